"""Changing and filling lineups, and making a file whole."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from headcoach.team.building import build_player
from headcoach.team.checks import all_faults
from headcoach.team.checks.places import fielded_front
from headcoach.team.checks.team_lines import color_in
from headcoach.team.colors import readable_on
from headcoach.team.document import NAME, Document, name_in
from headcoach.team.editing.edits import Value, checked_text, edit_error, with_edits
from headcoach.team.editing.records import known_tag, line_edits, set_line
from headcoach.team.kicker_names import kicker_names
from headcoach.team.model import Player
from headcoach.team.selection import (
    EMPTY,
    SPECIALIST_LINES,
    Lineups,
    best_front,
    filled,
    ranked_for,
)
from headcoach.team.slots import (
    FEWEST_PLAYERS,
    KICKER,
    LINEUP_SIZE,
    LINEUPS,
    PUNTER,
    RETURNER,
    Slot,
    slots_of,
)
from headcoach.team.syntax import shapes
from headcoach.team.syntax.shapes import SHAPES_BY_TAG, TEAM_LINES
from headcoach.text.findings import TeamError, locate
from headcoach.text.source import Edit
from headcoach.text.wording import counted, listed

# A league's averages in the late 1980s.
USUAL_FIGURES: dict[str, tuple[Value, ...]] = {
    "PU": (41.1,),
    "FG": (18, 25),
    "KR": (20.2,),
    "PR": (9.1,),
}
_USUAL_LINES: dict[str, tuple[Value, ...]] = {
    "NA": ("UNNAMED",),
    "HF": ("HOME FIELD", "O", "N"),
    "HJ": (0, 4, 10),
    "HL": (15, 15, 15),
    "VJ": (15, 15, 15),
    "VL": (0, 4, 10),
}
_LETTERS_ON = {"HL": "HJ", "VL": "VJ"}


class DocumentWithNotes(NamedTuple):
    document: Document
    notes: list[str]
    """What was assumed or decided on the user's behalf."""


def roster_of(document: Document) -> list[Player]:
    """The players whose lines can be read, each jersey once."""
    return [build_player(lines[0]) for lines in document.roster.values() if lines[0].is_whole]


def front_of(document: Document) -> int:
    return document.field("ND", 0).whole or 43


def lineup_in(document: Document, tag: str) -> list[int | None]:
    return [document.field(tag, index).whole for index in range(LINEUP_SIZE)]


def starting_slots(document: Document) -> dict[int | None, str]:
    """By jersey, the slot in which a player starts. The offense counts if he plays both ways."""
    front = front_of(document)
    return {
        jersey: slot.code
        for tag in ("LD", "LO")
        for slot, jersey in zip(slots_of(tag, front), lineup_in(document, tag), strict=True)
        if jersey is not None
    }


def surname_in_slot(document: Document, slot: Slot, jersey: int | None) -> str:
    """A question mark stands for a player who should be on the roster, and is not."""
    player = document.player(jersey)
    unknown = "" if slot in (KICKER, PUNTER) else "?"
    name = name_in(player.field(NAME)) if player else unknown
    if jersey is not None:
        name = kicker_names(document).get(jersey, name)
    return name.partition(",")[0] if "," in name else name.rpartition(" ")[2]


def set_named_slot(document: Document, tag: str, code: str, jersey: Value) -> Document:
    if (tag := known_tag(document, tag)) not in LINEUPS:
        raise edit_error(document, f".{tag} is not a lineup")
    codes = [slot.code for slot in slots_of(tag, front_of(document))]
    if (code := str(code).upper()) not in codes:
        raise edit_error(document, f".{tag} has no slot {code}; its slots are {listed(codes)}")
    return set_slot(document, tag, codes.index(code), jersey)


def candidates(document: Document, tag: str, slot: Slot) -> list[Player]:
    """The roster, best for this slot first."""
    return ranked_for(roster_of(document), tag, slot)


def set_slot(document: Document, tag: str, index: int, jersey: Value) -> Document:
    """Put a player in a slot. If he is elsewhere in the lineup, the two change places."""
    new = int(checked_text(document, shapes.JERSEY, jersey))
    lineup = lineup_in(document, tag)
    if new in lineup and lineup[index] != new:
        lineup[lineup.index(new)] = lineup[index]
    lineup[index] = new
    return with_lineups(document, {tag: lineup})


def with_lineups(document: Document, lineups: Lineups) -> Document:
    """Write these lineups with their empty slots filled, and name the players who now return."""
    has_holes = any(None in jerseys for jerseys in lineups.values())
    roster = roster_of(document)
    if has_holes and len(roster) < FEWEST_PLAYERS:
        raise edit_error(
            document, f"lineups need {FEWEST_PLAYERS} players, and there are {len(roster)}"
        )
    named = {tag: document.field(tag, 0).whole for tag in SPECIALIST_LINES.values()}
    # Starters that are not being changed still tell who would have to play both ways.
    others = {
        tag: players for tag in ("LO", "LD") if None not in (players := lineup_in(document, tag))
    }
    result = filled(roster, front_of(document), named, others | dict(lineups))
    edits: list[Edit] = []
    for tag in sorted(lineups, key=list(LINEUPS).index):
        edits += line_edits(document, tag, result[tag])
        line = SPECIALIST_LINES.get(tag, "")
        was_in = named.get(line) in lineup_in(document, tag) or lineups[tag][-1] is None
        returns = slots_of(tag, 43)[-1] is RETURNER and named[line] is not None
        if returns and was_in and named[line] not in result[tag]:
            edits += line_edits(document, line, [result[tag][-1], document.field(line, 1).text])
    return with_edits(document, edits)


def auto_lineups(
    document: Document, *, defense: int | None = None, tags: Collection[str] = LINEUPS
) -> DocumentWithNotes:
    """Fill these lineups afresh, and add whatever other line is missing."""
    _require_a_roster(document)
    notes, chosen = [], set(tags) | (LINEUPS.keys() - document.records.keys())
    if defense is not None and defense != document.field("ND", 0).whole:
        document = set_line(document, "ND", [defense])
        chosen.add("LD")
    for tag, values in _missing_lines(document):
        document = set_line(document, tag, values)
        line = document.records[tag][0]
        if tag != "PL":
            notes.append(f"Assumed {document.source[line.data_span]} ({SHAPES_BY_TAG[tag].title}).")
    before, document = document, with_lineups(document, dict.fromkeys(chosen, EMPTY))
    for tag in ("KR", "PR"):
        if (old := before.field(tag, 0).whole) != (new := document.field(tag, 0).whole):
            notes.append(
                f"Made {new} the {SHAPES_BY_TAG[tag].title}, since {old} is not on the roster."
            )
    changed = [f".{tag}" for tag in LINEUPS if lineup_in(before, tag) != lineup_in(document, tag)]
    if changed:
        notes.append(f"Filled {counted(len(changed), 'lineup')}: {listed(changed)}.")
    return DocumentWithNotes(document, notes)


def _require_a_roster(document: Document) -> None:
    if not document.lines or len(roster_of(document)) != len(document.players):
        faults = [fault for fault in all_faults(document) if fault.is_error]
        numbers = {line.number for line in document.players}
        findings = [locate(document.source, fault) for fault in faults]
        raise TeamError([each for each in findings if each.line in numbers] or findings)
    if (count := len(document.players)) < FEWEST_PLAYERS:
        raise edit_error(document, f"lineups need {FEWEST_PLAYERS} players, and there are {count}")


def _missing_lines(document: Document) -> Iterator[tuple[str, tuple[Value, ...]]]:
    roster = roster_of(document)
    taken = {*document.roster, document.field("PU", 0).whole, document.field("FG", 0).whole}
    free = (jersey for jersey in (*range(1, 100), 0) if jersey not in taken)

    def specialist(tag: str) -> int:
        lineup = next(each for each, line in SPECIALIST_LINES.items() if line == tag)
        if (listed_there := lineup_in(document, lineup)[-1]) is not None:
            return listed_there
        return next(free) if tag in ("PU", "FG") else ranked_for(roster, lineup, RETURNER)[0].jersey

    for tag in (*TEAM_LINES, "PL"):
        if tag in document.records:
            continue
        if tag == "ND":
            yield tag, (fielded_front(document) or best_front(roster),)
        elif tag in USUAL_FIGURES:
            yield tag, (specialist(tag), *USUAL_FIGURES[tag])
        elif tag in _LETTERS_ON and (jersey := color_in(document, _LETTERS_ON[tag])):
            yield tag, readable_on(jersey)
        else:
            yield tag, _USUAL_LINES.get(tag, ())
