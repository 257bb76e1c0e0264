"""Updating a team file from a sheet, keeping all that the sheet does not speak of."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from headcoach.team.building import build_team
from headcoach.team.difference import differences
from headcoach.team.document import Document, name_in
from headcoach.team.editing.lineups import Mended, lineup_in
from headcoach.team.editing.players import line_of, place_for, renumbering, set_player, vacated
from headcoach.team.editing.records import set_line
from headcoach.team.editing.text import applied, line_after, line_removed, refusal, spelled
from headcoach.team.model import Player, Team
from headcoach.team.positions import OFFENSIVE_LINE
from headcoach.team.sheets.columns import simplified
from headcoach.team.sheets.cutting import Squad, best_first, cut_down, settle_jerseys
from headcoach.team.sheets.importing import line_for, mended_lineups, refilled, with_kickers
from headcoach.team.sheets.positions import KICKER, PUNTER, UNSETTLED
from headcoach.team.sheets.recruits import Intake, Recruit
from headcoach.team.slots import LINEUPS
from headcoach.team.syntax import shapes
from headcoach.team.syntax.parser import parse
from headcoach.team.syntax.shapes import FEWEST_PLAYERS, MOST_PLAYERS
from headcoach.text.source import Source
from headcoach.text.wording import listed

_ON_OFFENSE = (*OFFENSIVE_LINE, "OL", "TE", "WR", "HB", "FB", "QB")

Known = dict[Recruit, Player]
"""The player that each recruit already is."""


def merged(document: Document, intake: Intake, name: str | None) -> Mended:
    team, notes = build_team(document), list(intake.notes)
    known = _matches(team.players, intake)
    squad = _squad(document, team, intake.recruits, known, notes)
    staying = {man: known[man] for man in squad.players if man in known}
    numbers = _jerseys(team, squad, staying, notes)
    leavers = {man.jersey for man in team.players} - numbers.keys()
    holes = {
        tag: [None if man is None else numbers.get(man, man) for man in men]
        for tag, men in vacated(document, leavers).items()
    }
    for man in squad.players:
        if player := staying.get(man):
            document = set_player(
                document,
                player.jersey,
                name=man.name if intake.team_lines else None,
                position=man.position,
                rank=man.rank,
                abilities=man.abilities,
                keep_abilities=True,
            )
            if man.rank not in (None, player.rank) and not (player.derived or man.abilities):
                notes.append(
                    f"Kept the abilities on {player.name}'s line, which decide how he plays."
                )
    newcomers = [man for man in squad.players if man not in staying]
    document = _with_roster(document, numbers, leavers, newcomers)
    document = with_kickers(refilled(document, holes, notes), squad, notes)
    document = mended_lineups(_with_team_lines(document, intake.team_lines), notes)
    if name:
        document = set_line(document, "NA", [name])
    return Mended(document, notes + differences(team, build_team(document)))


def _surname_and_initial(name: str) -> str:
    """The same for `Alder,A`, `A. Alder` and `Al Alder Jr.`."""
    if "," in name:
        surname, _, given = name.partition(",")
    else:
        given, _, surname = re.sub(r" (Jr|Sr|II|III|IV)\.?$", "", name).partition(" ")
    return f"{simplified(surname)},{simplified(given)[:1]}"


def _matches(players: Sequence[Player], intake: Intake) -> Known:
    recruits = intake.recruits
    keys: list[Callable[[Player | Recruit], object]] = [
        lambda man: (simplified(man.name) or man.name, man.jersey),
        lambda man: (simplified(man.name) or man.name, man.position),
        lambda man: simplified(man.name) or man.name,
        # An initial is weak evidence, so he must play on the same side of the ball too.
        lambda man: (_surname_and_initial(man.name), man.position),
        lambda man: (_surname_and_initial(man.name), man.position in _ON_OFFENSE),
    ]
    if not any(man.position for man in recruits):
        keys.append(lambda man: _surname_and_initial(man.name))
    if intake.team_lines:  # our own export, where a man may have been renamed
        keys.append(lambda man: (man.jersey, man.position))
    known: Known = {}
    for key in keys:
        free = [man for man in players if man not in known.values()]
        open_recruits = [man for man in recruits if man not in known]
        their_keys = list(map(key, open_recruits))
        for player in free:
            is_unique = sum(key(each) == key(player) for each in free) == 1
            if is_unique and their_keys.count(key(player)) == 1:
                known[open_recruits[their_keys.index(key(player))]] = player
    return known


def _squad(
    document: Document, team: Team, recruits: list[Recruit], known: Known, notes: list[str]
) -> Squad:
    """Who is on the roster afterwards. Only a sheet with a whole team in it releases anyone."""
    for man in recruits:
        player = known.get(man)
        if player and (man.position in (None, KICKER, PUNTER) or player.position in man.may_be):
            man.position = player.position
        elif player and man.position in UNSETTLED:
            man.position = UNSETTLED[man.position][0]
    positions = [man.position for man in recruits]
    linemen = sum(position in (*OFFENSIVE_LINE, "OL") for position in positions)
    if len(recruits) >= FEWEST_PLAYERS and linemen >= 5 and "LB" in positions:
        squad = cut_down(recruits, notes, favoured=known)
        if len(squad.players) >= FEWEST_PLAYERS:
            return squad
    newcomers = cut_down([man for man in recruits if man not in known], notes)
    room = MOST_PLAYERS - len(team.players)
    signed, turned_away = best_first(newcomers.players)[:room], best_first(newcomers.players)[room:]
    if turned_away:
        notes.append(f"Had no room for {listed(turned_away)}.")
    listed_men = [man for man in recruits if man in known]
    unlisted = {Recruit(name=man.name): man for man in team.players if man not in known.values()}
    known |= unlisted
    if not (listed_men or signed or newcomers.kickers):
        raise refusal(document, "the sheet names none of its players")
    return Squad([*listed_men, *unlisted, *signed], newcomers.kickers)


def _jerseys(team: Team, squad: Squad, staying: Known, notes: list[str]) -> dict[int, int]:
    """Settle the jerseys, and give the new one of each man who stays."""
    lines = {"FG": team.kicker.jersey, "PU": team.punter.jersey}
    for tag, man in squad.kickers.items():
        man.jersey = lines[tag] if man.jersey is None else man.jersey
    roster = {man.jersey for man in team.players}
    reserved = {jersey for tag, jersey in lines.items() if tag not in squad.kickers} - roster
    unnumbered = [man for man in squad.players if man.jersey is None and man in staying]
    for man in unnumbered:
        man.jersey, man.position = (
            staying[man].jersey,
            man.position or staying[man].position,
        )
    # The sheet has the last word on a man that it numbers, but a newcomer takes nobody's jersey.
    order = sorted(
        squad.players,
        key=lambda man: (man not in staying, man in unnumbered),
    )
    settle_jerseys([*squad.kickers.values(), *order], reserved, notes)
    return {staying[man].jersey: man.jersey or 0 for man in squad.players if man in staying}


def _with_roster(
    document: Document, numbers: dict[int, int], leavers: set[int], newcomers: Sequence[Recruit]
) -> Document:
    """All at once, since a leaver's jersey may go straight to another man."""
    source, edits = document.source, list(renumbering(document, numbers))
    gone = [line_of(document, jersey) for jersey in leavers]
    staying = replace(document, lines=tuple(line for line in document.lines if line not in gone))
    for man in newcomers:
        spelled(document, shapes.NAME, man.name)
        edits.append(line_after(source, place_for(staying, man.position or ""), line_for(man)))
    edits += [line_removed(source, line) for line in gone]
    return applied(document, edits)


def _with_team_lines(document: Document, lines: Sequence[str]) -> Document:
    given = parse(Source(document.source.name, "".join(f"{line}\n" for line in lines)))
    for fault in given.faults if given.lines else ():
        if fault.is_error:
            raise refusal(document, f"in the sheet's team lines, {fault.message}")
    for tag, (line, *_) in given.records.items():
        values = list(map(name_in, line.fields))
        is_stale = tag in LINEUPS and not set(lineup_in(given, tag)[:9]) <= document.roster.keys()
        if not is_stale:
            document = set_line(document, tag, values)
    return document
