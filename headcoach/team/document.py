"""A team file as text with spans. However broken the file is, it has a document."""

from collections import defaultdict
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from headcoach.text.findings import Fault
from headcoach.text.source import Source, Span

# Where each value stands among a player's fields.
JERSEY, NAME, POSITION, RANK, PLUS = range(5)


class Word(NamedTuple):
    span: Span
    text: str
    """As typed."""
    clean: str | None = None
    """As the grammar spells it, or None if it has no valid value."""

    @property
    def whole(self) -> int | None:
        return None if self.clean is None else int(self.clean)

    @property
    def number(self) -> float | None:
        return None if self.clean is None else float(self.clean)


NO_WORD = Word(Span(0, 0), "")


class Kind(Enum):
    RECORD = auto()
    """A line with a known tag."""
    PLAYER = auto()
    COMMENT = auto()
    TITLE = auto()
    """Free text above the first tag."""
    UNKNOWN_TAG = auto()
    STRAY = auto()
    """A line that is none of the above."""
    OVERFLOW = auto()
    """The rest of something whose start has been reported."""


class Line(NamedTuple):
    """A line that is not blank."""

    kind: Kind
    number: int
    span: Span
    """The whole line, without its line end."""
    words: tuple[Word, ...]
    comment: Word | None
    is_miscounted: bool = False
    """Whether its words could not be matched to its fields."""

    @property
    def tag(self) -> str:
        """A record's tag without its dot, such as `LO`."""
        return (self.words[0].clean or "")[1:] if self.kind is Kind.RECORD else ""

    @property
    def fields(self) -> tuple[Word, ...]:
        return self.words[1:] if self.kind is Kind.RECORD else self.words

    def field(self, index: int) -> Word:
        """A field, or one without a value if the line is too short."""
        fields = self.fields
        return fields[index] if index < len(fields) else NO_WORD

    @property
    def is_whole(self) -> bool:
        """Whether every field is there and has a value."""
        return not self.is_miscounted and all(word.clean is not None for word in self.words)

    @property
    def data_span(self) -> Span:
        return self.words[0].span.through(self.words[-1].span)


@dataclass(frozen=True, eq=False)
class Document:
    source: Source
    lines: tuple[Line, ...]
    """Empty if the file was refused as a whole."""
    faults: tuple[Fault, ...]
    """What is wrong within single lines. The checks add what is wrong between them."""

    @cached_property
    def records(self) -> dict[str, list[Line]]:
        by_tag = defaultdict(list)
        for line in self.of_kind(Kind.RECORD):
            by_tag[line.tag].append(line)
        return dict(by_tag)

    @cached_property
    def players(self) -> list[Line]:
        return self.of_kind(Kind.PLAYER)

    @cached_property
    def whole_players(self) -> list[Line]:
        return [line for line in self.players if line.is_whole]

    @cached_property
    def roster(self) -> dict[int, list[Line]]:
        """The player lines that claim each jersey."""
        by_jersey = defaultdict(list)
        for line in self.players:
            if (jersey := line.field(JERSEY).whole) is not None:
                by_jersey[jersey].append(line)
        return dict(by_jersey)

    def of_kind(self, *kinds: Kind) -> list[Line]:
        return [line for line in self.lines if line.kind in kinds]

    def record(self, tag: str) -> Line | None:
        """The line with this tag. If there are several, none can be trusted."""
        lines = self.records.get(tag, [])
        return lines[0] if len(lines) == 1 else None

    def field(self, tag: str, index: int) -> Word:
        line = self.record(tag)
        return line.field(index) if line else NO_WORD

    def player(self, jersey: int | None) -> Line | None:
        """The one player with this jersey."""
        lines = [] if jersey is None else self.roster.get(jersey, [])
        return lines[0] if len(lines) == 1 else None


def name_in(word: Word) -> str:
    """A name field's value, without its quotes."""
    return (word.clean or word.text).strip('"')


def name_as_word(name: str, *, quoted: bool = False) -> str:
    """A name as a file must spell it."""
    return f'"{name}"' if quoted or not name or " " in name or "$" in name else name
