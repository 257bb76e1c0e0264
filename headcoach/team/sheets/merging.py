"""Updating a team file from a sheet, keeping everything that the sheet does not mention."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from headcoach.team.building import build_team
from headcoach.team.difference import differences
from headcoach.team.document import Document, name_in
from headcoach.team.editing.edits import (
    checked_text,
    edit_error,
    line_after,
    line_removed,
    with_edits,
)
from headcoach.team.editing.lineups import DocumentWithNotes, lineup_in
from headcoach.team.editing.players import line_of, place_for, renumbering, set_player, vacated
from headcoach.team.editing.records import set_line
from headcoach.team.model import Player, Team
from headcoach.team.positions import OFFENSIVE_LINE
from headcoach.team.sheets.columns import simplified
from headcoach.team.sheets.importing import line_for, mended_lineups, refilled, with_kickers
from headcoach.team.sheets.players import SheetPlayer, SheetTeam
from headcoach.team.sheets.positions import KICKER, LINE_POSITIONS, PUNTER
from headcoach.team.sheets.roster_limits import Selection, best_first, cut_down, settle_jerseys
from headcoach.team.slots import FEWEST_PLAYERS, LINEUPS, MOST_PLAYERS
from headcoach.team.syntax import shapes
from headcoach.team.syntax.parser import parse
from headcoach.text.source import Source
from headcoach.text.wording import listed

_ON_OFFENSE = (*OFFENSIVE_LINE, "OL", "TE", "WR", "HB", "FB", "QB")

Known = dict[SheetPlayer, Player]
"""For each player in the sheet who is on the team already, his entry in the team."""


def merged(document: Document, imported: SheetTeam, name: str | None) -> DocumentWithNotes:
    team, notes = build_team(document), list(imported.notes)
    known = _matches(team.players, imported)
    selection = _selection(document, team, imported.players, known, notes)
    staying = {player: known[player] for player in selection.players if player in known}
    numbers = _jerseys(team, selection, staying, notes)
    leavers = {player.jersey for player in team.players} - numbers.keys()
    holes = {
        tag: [None if jersey is None else numbers.get(jersey, jersey) for jersey in jerseys]
        for tag, jerseys in vacated(document, leavers).items()
    }
    for player in selection.players:
        if current := staying.get(player):
            document = set_player(
                document,
                current.jersey,
                name=player.name if imported.team_lines else None,
                position=player.position,
                rank=player.rank,
                abilities=player.abilities,
                keep_abilities=True,
            )
            keeps_abilities = not (current.derived or player.abilities)
            if keeps_abilities and player.rank not in (None, current.rank):
                notes.append(
                    f"Kept the abilities on {current.name}'s line, which decide how he plays."
                )
    newcomers = [player for player in selection.players if player not in staying]
    document = _with_roster(document, numbers, leavers, newcomers)
    document = with_kickers(refilled(document, holes, notes), selection, notes)
    document = mended_lineups(_with_team_lines(document, imported.team_lines), notes)
    if name:
        document = set_line(document, "NA", [name])
    return DocumentWithNotes(document, notes + differences(team, build_team(document)))


def _surname_and_initial(name: str) -> str:
    """The same for `Alder,A`, `A. Alder` and `Al Alder Jr.`."""
    if "," in name:
        surname, _, given = name.partition(",")
    else:
        given, _, surname = re.sub(r" (Jr|Sr|II|III|IV)\.?$", "", name).partition(" ")
    return f"{simplified(surname)},{simplified(given)[:1]}"


def _matches(on_team: Sequence[Player], imported: SheetTeam) -> Known:
    players = imported.players
    keys: list[Callable[[Player | SheetPlayer], object]] = [
        lambda player: (simplified(player.name) or player.name, player.jersey),
        lambda player: (simplified(player.name) or player.name, player.position),
        lambda player: simplified(player.name) or player.name,
        # An initial is weak evidence, so he must play on the same side of the ball too.
        lambda player: (_surname_and_initial(player.name), player.position),
        lambda player: (_surname_and_initial(player.name), player.position in _ON_OFFENSE),
    ]
    if not any(player.position for player in players):
        keys.append(lambda player: _surname_and_initial(player.name))
    if imported.team_lines:  # our own export, where a player may have been renamed
        keys.append(lambda player: (player.jersey, player.position))
    known: Known = {}
    for key in keys:
        free = [player for player in on_team if player not in known.values()]
        unmatched = [player for player in players if player not in known]
        their_keys = list(map(key, unmatched))
        for current in free:
            is_unique = sum(key(each) == key(current) for each in free) == 1
            if is_unique and their_keys.count(key(current)) == 1:
                known[unmatched[their_keys.index(key(current))]] = current
    return known


def _selection(
    document: Document, team: Team, players: list[SheetPlayer], known: Known, notes: list[str]
) -> Selection:
    """Who is on the roster afterwards. Only a sheet with a whole team in it releases anyone."""
    for player in players:
        current = known.get(player)
        has_no_position = player.position in (None, KICKER, PUNTER)
        if current and (has_no_position or current.position in player.may_be):
            player.position = current.position
        elif current and player.position in LINE_POSITIONS:
            player.position = LINE_POSITIONS[player.position][0]
    positions = [player.position for player in players]
    linemen = sum(position in (*OFFENSIVE_LINE, "OL") for position in positions)
    if len(players) >= FEWEST_PLAYERS and linemen >= 5 and "LB" in positions:
        selection = cut_down(players, notes, favoured=known)
        if len(selection.players) >= FEWEST_PLAYERS:
            return selection
    newcomers = cut_down([player for player in players if player not in known], notes)
    room = MOST_PLAYERS - len(team.players)
    signed, turned_away = best_first(newcomers.players)[:room], best_first(newcomers.players)[room:]
    if turned_away:
        notes.append(f"Had no room for {listed(turned_away)}.")
    in_both = [player for player in players if player in known]
    unlisted = {SheetPlayer(name=p.name): p for p in team.players if p not in known.values()}
    known |= unlisted
    if not (in_both or signed or newcomers.kickers):
        raise edit_error(document, "the sheet names none of its players")
    return Selection([*in_both, *unlisted, *signed], newcomers.kickers)


def _jerseys(team: Team, selection: Selection, staying: Known, notes: list[str]) -> dict[int, int]:
    """Give everyone a jersey, and map the old jersey of each player who stays to his new one."""
    lines = {"FG": team.kicker.jersey, "PU": team.punter.jersey}
    for tag, player in selection.kickers.items():
        player.jersey = lines[tag] if player.jersey is None else player.jersey
    worn = {player.jersey for player in team.players}
    reserved = {jersey for tag, jersey in lines.items() if tag not in selection.kickers} - worn
    unnumbered = [each for each in selection.players if each.jersey is None and each in staying]
    for player in unnumbered:
        player.jersey = staying[player].jersey
        player.position = player.position or staying[player].position
    # A jersey in the sheet wins over one in the file, but a newcomer takes nobody's jersey.
    order = sorted(selection.players, key=lambda each: (each not in staying, each in unnumbered))
    settle_jerseys([*selection.kickers.values(), *order], reserved, notes)
    return {
        staying[player].jersey: player.jersey or 0
        for player in selection.players
        if player in staying
    }


def _with_roster(
    document: Document, numbers: dict[int, int], leavers: set[int], newcomers: Sequence[SheetPlayer]
) -> Document:
    """Make all the changes at once, since a leaver's jersey may go straight to another player."""
    source, edits = document.source, list(renumbering(document, numbers))
    gone = [line_of(document, jersey) for jersey in leavers]
    staying = replace(document, lines=tuple(line for line in document.lines if line not in gone))
    for player in newcomers:
        checked_text(document, shapes.NAME, player.name)
        place = place_for(staying, player.position or "")
        edits.append(line_after(source, place, line_for(player)))
    edits += [line_removed(source, line) for line in gone]
    return with_edits(document, edits)


def _with_team_lines(document: Document, lines: Sequence[str]) -> Document:
    given = parse(Source(document.source.name, "".join(f"{line}\n" for line in lines)))
    for fault in given.faults if given.lines else ():
        if fault.is_error:
            raise edit_error(document, f"in the sheet's team lines, {fault.message}")
    for tag, (line, *_) in given.records.items():
        values = list(map(name_in, line.fields))
        is_stale = tag in LINEUPS and not set(lineup_in(given, tag)[:9]) <= document.roster.keys()
        if not is_stale:
            document = set_line(document, tag, values)
    return document
