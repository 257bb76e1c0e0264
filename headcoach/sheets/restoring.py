"""From our own CSV or JSON export back to a team file, which keeps its lines and comments."""

from collections.abc import Mapping, Sequence

from headcoach.sheets.account import Account
from headcoach.sheets.joining_players import could_be_one_name, surname_and_initial
from headcoach.sheets.model import SheetClub, SheetPlayer
from headcoach.sheets.roster_limits import cut_down, settle_jerseys
from headcoach.sheets.specialists import Specialist, find_specialists, usual_figures
from headcoach.sheets.style_comments import with_style
from headcoach.sheets.styles import complete_style
from headcoach.team.document import Document
from headcoach.team.editing.edit import apply
from headcoach.team.editing.filling import FillLineups
from headcoach.team.editing.lineups import Slots, slots_held_by, with_slots
from headcoach.team.editing.team_lines import USUAL_FIGURES, SetLine
from headcoach.team.kicker_names import name_on
from headcoach.team.model import Value
from headcoach.team.readable import lineup_in
from headcoach.team.slots import LINEUPS
from headcoach.team.syntax.parser import parse
from headcoach.team.syntax.shapes import SHAPES_BY_TAG
from headcoach.team.tags import KICKER_TAGS, Tag
from headcoach.team.writing import player_line
from headcoach.text.source import LINE_END, Source
from headcoach.text.wording import listed

_PLAIN_SLOTS = dict.fromkeys(LINEUPS, 11) | {Tag.KICKOFF: 10, Tag.PUNT: 10, Tag.FIELD_GOAL: 9}


def restored(club: SheetClub, file_name: str, account: Account) -> Document:
    """The exported team, mended for the rows that were added or deleted since."""
    specialists = find_specialists(club.players, account)
    named = [specialist.player for specialist in specialists.values()]
    roster = cut_down(club.players, account, needed=named)
    settle_jerseys([*named, *roster], (), account)
    if unranked := [player for player in roster if player.rank is None]:
        account.warn(f"Gave 3.0 to {listed(unranked)}, whom the sheet does not rate.")
    in_order = [player for player in club.players if player in roster]
    document = parse(Source(file_name, _text(club.team_lines, in_order)))
    document = mended_lineups(with_specialists(document, specialists, account), account)
    document, assumed = apply(document, FillLineups())
    for note in assumed:
        account.note(note)
    return document


def mended_lineups(document: Document, account: Account) -> Document:
    """Fill the slots of players whom the roster no longer has, as after deleting a row."""
    # A kicker, a punter or a holder may be off the roster.
    used = {each for tag in LINEUPS for each in lineup_in(document, tag)[: _PLAIN_SLOTS[tag]]}
    gone = {jersey for jersey in used if jersey is not None and jersey not in document.roster}
    return refilled(document, slots_held_by(document, gone), account)


def refilled(document: Document, holes: Slots, account: Account) -> Document:
    if not holes:
        return document
    account.note(f"Filled the empty slots of {listed(f'.{tag}' for tag in holes)}.")
    return with_slots(document, holes)


def with_specialists(
    document: Document, specialists: Mapping[str, Specialist], account: Account
) -> Document:
    for tag, (player, figures, is_from_rank) in specialists.items():
        known = document.line(tag)
        kept = known is not None and known.is_whole
        values: dict[str, Value] = {"jersey": player.jersey or 0}
        if figures or not kept:
            values |= zip(USUAL_FIGURES[tag], figures or usual_figures(tag), strict=True)
        if tag in KICKER_TAGS and player.jersey not in document.roster:
            values["name"] = _kicker_name(name_on(known), player.name)
        document = SetLine(tag, values).made_in(document)
        line = document.source[document.tagged[tag][0].data_span]
        basis = "" if figures or kept else ", with figures made up from a league's average"
        if figures and is_from_rank:
            basis = ", with figures made up from his rank"
        account.note(f"Made {player.name} the {SHAPES_BY_TAG[tag].title}{basis}: {line}")
    return document


def _kicker_name(known: str, name: str) -> str:
    """Like any other player, a kicker who stays keeps the file's spelling of his name."""
    if surname_and_initial(known) == surname_and_initial(name) and could_be_one_name(known, name):
        return known or name
    return name


def line_for(player: SheetPlayer) -> str:
    complete_style(player)
    mark = "" if player.comment[:1] in ("", "$") else "$ "
    comment = f"{mark}{player.comment}"
    if style := player.written_style():
        comment = with_style(comment, style)
    return f"{player_line(player.as_player())} {comment}".rstrip(" ")


def _text(team_lines: Sequence[str], players: Sequence[SheetPlayer]) -> str:
    lines = [LINE_END.sub(" ", line) for line in team_lines]
    tags = [line[1:3].upper() if line.startswith(".") else "" for line in lines]
    if Tag.ROSTER not in tags:
        at = next((index for index, tag in enumerate(tags) if tag in LINEUPS), len(lines))
        lines.insert(at, ".PL")
        tags.insert(at, Tag.ROSTER)
    # Sorting the sheet may have put lineups above the roster.
    split = tags.index(Tag.ROSTER) + 1
    early = [line for line, tag in zip(lines[:split], tags, strict=False) if tag in LINEUPS]
    head = [line for line in lines[:split] if line not in early]
    roster = [line for player in players for line in (*player.comments_above, line_for(player))]
    return "".join(f"{line}\n" for line in (*head, *roster, *early, *lines[split:]))
