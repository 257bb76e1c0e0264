"""Filling lineups with the best players, and making a file whole."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from headcoach.team.checks import all_faults
from headcoach.team.checks.places import fielded_front
from headcoach.team.colors import COLORS, LEVELS, readable_on
from headcoach.team.document import Document, Kind
from headcoach.team.editing.edit import TeamEdit
from headcoach.team.editing.lineups import require_enough_players, with_lineups
from headcoach.team.editing.listed_kickers import with_kickers_moved
from headcoach.team.editing.notes import Owner
from headcoach.team.editing.team_lines import USUAL_FIGURES, SetLine
from headcoach.team.editing.words import with_line
from headcoach.team.model import Value
from headcoach.team.readable import lineup_in, roster_of
from headcoach.team.selection import EMPTY, best_front, ranked_for
from headcoach.team.slots import LINEUPS, RETURNER
from headcoach.team.syntax.shapes import SHAPES_BY_TAG, TEAM_LINES
from headcoach.team.tags import KICKER_TAGS, LETTERS_ON, SPECIALIST_LINES, Tag
from headcoach.text.findings import TeamError, locate
from headcoach.text.wording import counted, listed

_JERSEY_UNDER = {letters: jersey for jersey, letters in LETTERS_ON.items()}


@dataclass(frozen=True)
class FillLineups(TeamEdit):
    """Fill these lineups afresh, and add whatever line is missing."""

    tags: Sequence[str] = ()
    defense: int | None = None
    """A front to change to first."""

    def made_in(self, document: Document) -> Document:
        document = with_kickers_moved(document)
        _require_a_roster(document)
        if self.defense is not None:
            document = SetLine(Tag.FRONT, {"defense": self.defense}).made_in(document)
        for tag in (*TEAM_LINES, Tag.ROSTER):
            if tag not in document.tagged:
                defaults = {field.name: field.default for field in SHAPES_BY_TAG[tag].fields}
                document = with_line(document, tag, {**defaults, **_assumed(document, tag)})
        missing = LINEUPS.keys() - document.tagged.keys()
        return with_lineups(document, dict.fromkeys({*self.tags, *missing}, EMPTY))

    def asks_for(self, owner: Owner, field: str) -> bool:
        if owner in LINEUPS:
            return owner in self.tags or not field
        return owner == Tag.FRONT and self.defense is not None

    def summary(self, before: Document, after: Document) -> Iterator[str]:
        filled = (tag for tag in LINEUPS if tag in self.tags or tag not in before.tagged)
        changed = [f".{tag}" for tag in filled if lineup_in(before, tag) != lineup_in(after, tag)]
        if changed:
            yield f"Filled {counted(len(changed), 'lineup')}: {listed(changed)}."
        elif self.tags:
            yield "The best players are already in place."


def _require_a_roster(document: Document) -> None:
    lines = document.of_kind(Kind.PLAYER, Kind.KICKER)
    if not document.lines or len(roster_of(document)) != len(lines):
        faults = [fault for fault in all_faults(document) if fault.is_error]
        numbers = {line.number for line in lines}
        findings = [locate(document.source, fault) for fault in faults]
        raise TeamError([each for each in findings if each.line in numbers] or findings)
    require_enough_players(document)


def _assumed(document: Document, tag: str) -> Mapping[str, Value]:
    """The values of a missing line, where something better than its fields' defaults is known."""
    if tag == Tag.FIELD:
        return {"name": "HOME FIELD"}
    if tag == Tag.FRONT:
        return {"defense": fielded_front(document) or best_front(roster_of(document))}
    if tag in USUAL_FIGURES:
        return {"jersey": _likely_specialist(document, tag), **USUAL_FIGURES[tag]}
    if tag in _JERSEY_UNDER and (jersey := document.color(_JERSEY_UNDER[tag])):
        return dict(zip(LEVELS, readable_on(jersey), strict=True))
    return SHAPES_BY_TAG[tag].example_values if tag in COLORS else {}


def _likely_specialist(document: Document, tag: str) -> int:
    lineup = next(each for each, line in SPECIALIST_LINES.items() if line == tag)
    if (last := lineup_in(document, lineup)[-1]) is not None:
        return last
    if tag not in KICKER_TAGS:
        return ranked_for(roster_of(document), lineup, RETURNER)[0].jersey
    taken = {*document.roster, *map(document.jersey_on, KICKER_TAGS)}
    return next(jersey for jersey in (*range(1, 100), 0) if jersey not in taken)
