"""What a text editor asks about a team file."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass

from headcoach.team.abilities import ABILITY_HEADINGS, ABILITY_TITLES, Abilities
from headcoach.team.building import build_player
from headcoach.team.completion import completions
from headcoach.team.cursor import Cursor, cursor_at, setting_at
from headcoach.team.document import Document, Kind, Line
from headcoach.team.editing.edit import apply
from headcoach.team.editing.jerseys import Renumber, jersey_words, renumbering
from headcoach.team.editing.mending import fix_for
from headcoach.team.positions import POSITIONS
from headcoach.team.readable import lineup_in, slots_in
from headcoach.team.slots import LINEUPS, SLOT_FIELDS
from headcoach.team.syntax import shapes
from headcoach.team.tags import KICKER_TAGS
from headcoach.text.errors import HeadcoachError
from headcoach.text.findings import Fault
from headcoach.text.language import Assistant, Completions
from headcoach.text.source import Edit, Source, Span
from headcoach.text.wording import listed

_KIND_OF_TERMINAL = {"Name": "string", "Whole": "number", "Decimal": "number", "Plus": "operator"}


@dataclass
class TeamAssistant(Assistant):
    document: Document

    def complete(self, offset: int) -> Completions | None:
        return completions(self.document, offset)

    def describe(self, offset: int) -> tuple[Span, str] | None:
        cursor = cursor_at(self.document, offset)
        if cursor and cursor.word and (text := "\n".join(_about(self.document, cursor))):
            return cursor.word.span, text
        if found := setting_at(self.document, offset):
            setting, comment = found
            value = setting.spelled(comment.value_of(setting))
            meaning = f"{value} ({setting.meanings[value]})" if value else setting.wanted
            return comment.span, f"{setting.title.capitalize()}: {meaning}\nThe Amiga ignores it."
        return None

    def highlights(self) -> Iterator[tuple[Span, str]]:
        for line in self.document.lines:
            if line.kind is Kind.TAGGED:
                yield line.words[0].span, "keyword"
            for index, word in enumerate(line.fields):
                field = Cursor(line, index, word).field
                if field and field.is_jersey:
                    yield word.span, "variable"
                elif field:
                    yield word.span, _KIND_OF_TERMINAL.get(field.terminal, "type")
            if line.comment:
                yield line.comment.span, "comment"

    def labels(self) -> Iterator[tuple[int, str]]:
        for line in self.document.lines:
            if line.tag in LINEUPS:
                slots = zip(SLOT_FIELDS, slots_in(self.document, line.tag), strict=True)
                labels = {name: slot.code for name, slot in slots if not slot.code.isdigit()}
            elif line.kind is Kind.PLAYER and line.field("plus").text == "+":
                labels = dict(zip(Abilities._fields, ABILITY_HEADINGS, strict=True))
            else:
                continue
            for field, word in zip(line.shape.fields, line.fields, strict=False):
                if field.name in labels:
                    yield word.span.start, labels[field.name]

    def references(self, offset: int) -> list[Span]:
        jersey, words = self._jersey_at(offset), jersey_words(self.document)
        return [word.span for word in words if jersey is not None and word.whole == jersey]

    def definition(self, offset: int) -> Span | None:
        """The player's line, or for a kicker without one, the line that names him."""
        if (jersey := self._jersey_at(offset)) is None:
            return None
        if player := self.document.player(jersey):
            return player.field("jersey").span
        kickers = (self.document.field(tag, "jersey") for tag in KICKER_TAGS)
        return next((word.span for word in kickers if word.whole == jersey), None)

    def rename(self, offset: int, new_name: str) -> list[Edit]:
        if (jersey := self._jersey_at(offset)) is None:
            return []
        edit = Renumber(jersey, new_name)
        apply(self.document, edit)  # which refuses a bad or a taken number
        return list(renumbering(self.document, edit.new_jerseys()))

    def repairs(self, faults: Collection[Fault]) -> Iterator[tuple[str, Fault, Source]]:
        offers = {fix.title: (fault, fix) for fault in faults if (fix := fix_for(fault))}
        for fault, fix in offers.values():
            if not fault.fix:
                with suppress(HeadcoachError):  # the roster itself is not ready yet
                    yield fix.title, fault, apply(self.document, fix.edit).document.source

    def _jersey_at(self, offset: int) -> int | None:
        words = (word for word in jersey_words(self.document) if word.whole is not None)
        return next(
            (word.whole for word in words if word.span.start <= offset <= word.span.end), None
        )


def _about(document: Document, cursor: Cursor) -> Iterator[str]:
    line, field = cursor.line, cursor.field
    if slot := cursor.slot(document.front or 43):
        yield f"{LINEUPS[line.tag].capitalize()}: {slot.label}"
    elif line.kind is Kind.TAGGED:
        title = shapes.SHAPES_BY_TAG[line.tag].title.capitalize()
        yield f"{title}: {field.title}, {field.wanted}" if field else title
    elif field and field in shapes.ABILITY_FIELDS:
        yield field.title.capitalize()
    if line.kind is Kind.PLAYER:
        yield from _about_player(document, line)
    elif field and field.is_jersey and cursor.word:
        player = document.player(cursor.word.whole)
        yield from _about_player(document, player) if player else ["Not on the roster"]


def _about_player(document: Document, line: Line) -> Iterator[str]:
    if not line.is_whole:
        yield f"{line.name} (line {line.number} has an error)"
        return
    player = build_player(line)
    yield f"{player.jersey} {player.name}, {POSITIONS[player.position]}, rank {player.rank}"
    if plays := [
        title for tag, title in LINEUPS.items() if player.jersey in lineup_in(document, tag)
    ]:
        yield f"Plays on {listed(plays)}"
    yield ""
    yield "Abilities, derived from his rank:" if player.derived else "Abilities, set on his line:"
    yield from (
        f"  {value:.1f} {title}"
        for title, value in zip(ABILITY_TITLES, player.abilities, strict=True)
    )
