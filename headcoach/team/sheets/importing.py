"""From a sheet to a new team file."""

from pathlib import PurePath

from headcoach.team.abilities import AVERAGE_RANK, derive
from headcoach.team.document import Document
from headcoach.team.editing.lineups import (
    USUAL_FIGURES,
    DocumentWithNotes,
    auto_lineups,
    lineup_in,
    with_lineups,
)
from headcoach.team.editing.players import vacated
from headcoach.team.editing.records import set_line
from headcoach.team.formatting import formatted
from headcoach.team.model import Player
from headcoach.team.sheets.columns import find_sheet
from headcoach.team.sheets.from_json import read_json
from headcoach.team.sheets.players import SheetPlayer, SheetTeam, read_team
from headcoach.team.sheets.roster_limits import Selection, best_first, cut_down, settle_jerseys
from headcoach.team.slots import FEWEST_PLAYERS, LINEUPS
from headcoach.team.syntax.parser import parse
from headcoach.team.syntax.shapes import SHAPES_BY_TAG
from headcoach.team.writing import player_line
from headcoach.text.errors import HeadcoachError
from headcoach.text.source import LINE_END, Source
from headcoach.text.wording import counted, listed

_ROSTER_ORDER = ("QB", "HB", "FB", "WR", "TE", "OT", "OG", "CR", "DE", "DT", "NT", "LB", "CB", "DB")
_JSON_PEEK_BYTES = 4096
_PLAIN_SLOTS = dict.fromkeys(LINEUPS, 11) | {"LK": 10, "LP": 10, "LF": 9}


def read_sheet(name: str, data: bytes, team: str | None, *, insist: bool) -> SheetTeam:
    is_json = Source.from_bytes(name, data[:_JSON_PEEK_BYTES]).text.lstrip().startswith(("{", "["))
    if is_json or name.lower().endswith(".json"):
        return read_json(Source.from_bytes(name, data))
    sheet, notes = find_sheet(name, data)
    imported = read_team(sheet, team, insist=insist)
    imported.notes += notes
    return imported


def new_team(sheet_name: str, imported: SheetTeam, name: str | None) -> DocumentWithNotes:
    notes = list(imported.notes)
    selection = cut_down(imported.players, notes)
    if len(selection.players) < FEWEST_PLAYERS:
        has = counted(len(selection.players), "player")
        raise HeadcoachError(
            f"{sheet_name}: it has {has} with a position, and a team needs {FEWEST_PLAYERS};"
            " --into updates a team that you have"
        )
    settle_jerseys([*selection.kickers.values(), *best_first(selection.players)], (), notes)
    if unranked := [player for player in selection.players if player.rank is None]:
        notes.append(
            f"Gave 3.0 to {counted(len(unranked), 'player')} whom the sheet does not rate."
        )
    document = parse(Source(sheet_name, _text(imported, selection)))
    if name or "NA" not in document.records:
        chosen = name or (imported.team_name or PurePath(sheet_name).stem).upper().replace('"', "'")
        document = set_line(document, "NA", [chosen])
        if not name:
            notes.append(f"Named the team {chosen}; --name gives another name.")
    document = with_kickers(document, selection, notes)
    document, assumed = auto_lineups(mended_lineups(document, notes), tags=())
    return DocumentWithNotes(parse(formatted(document)), notes + assumed)


def mended_lineups(document: Document, notes: list[str]) -> Document:
    """Fill the slots of players whom the roster no longer has, as after deleting a row."""
    # A kicker, a punter or a holder may be off the roster.
    used = {each for tag in LINEUPS for each in lineup_in(document, tag)[: _PLAIN_SLOTS[tag]]}
    gone = {jersey for jersey in used if jersey is not None and jersey not in document.roster}
    return refilled(document, vacated(document, gone), notes)


def refilled(document: Document, holes: dict[str, list[int | None]], notes: list[str]) -> Document:
    if not holes:
        return document
    notes.append(f"Filled the empty slots of {listed(f'.{tag}' for tag in holes)}.")
    return with_lineups(document, holes)


def with_kickers(document: Document, selection: Selection, notes: list[str]) -> Document:
    for tag, player in selection.kickers.items():
        known = document.record(tag)
        kept = [word.text for word in known.fields[1:]] if known and known.is_whole else None
        figures = player.kicking or kept or USUAL_FIGURES[tag]
        document = set_line(document, tag, [player.jersey or 0, *figures])
        line = document.source[document.records[tag][0].data_span]
        basis = "" if player.kicking or kept else ", with a league's average figures"
        notes.append(f"Made {player.name} the {SHAPES_BY_TAG[tag].title}{basis}: {line}")
    return document


def line_for(player: SheetPlayer) -> str:
    position, rank = player.position or "", player.rank or AVERAGE_RANK
    complete = Player(
        jersey=player.jersey or 0,
        name=player.name,
        position=position,
        rank=rank,
        abilities=derive(position, rank)._replace(**player.abilities),
        derived=not player.abilities,
    )
    comment = LINE_END.sub(" ", player.comment)
    mark = "" if comment[:1] in ("", "$") else "$ "
    return f"{player_line(complete)} {mark}{comment}".rstrip(" ")


def _text(imported: SheetTeam, selection: Selection) -> str:
    players = selection.players
    if not imported.team_lines:
        players = sorted(best_first(players), key=lambda p: _ROSTER_ORDER.index(p.position or ""))
    lines = [LINE_END.sub(" ", line) for line in imported.team_lines]
    tags = [line[1:3].upper() if line.startswith(".") else "" for line in lines]
    if "PL" not in tags:
        at = next((index for index, tag in enumerate(tags) if tag in LINEUPS), len(lines))
        lines.insert(at, ".PL")
        tags.insert(at, "PL")
    # Sorting the sheet may have put lineups above the roster.
    split = tags.index("PL") + 1
    early = [line for line, tag in zip(lines[:split], tags, strict=False) if tag in LINEUPS]
    head = [line for line in lines[:split] if line not in early]
    roster = [line for player in players for line in (*player.comments_above, line_for(player))]
    return "".join(f"{line}\n" for line in (*head, *roster, *early, *lines[split:]))
