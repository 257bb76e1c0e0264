"""A team file as text with spans. However broken the file is, it has a document."""

from collections import defaultdict
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from headcoach.team.colors import LEVELS, Color
from headcoach.team.model import Value
from headcoach.team.slots import SLOT_FIELDS
from headcoach.team.syntax.shapes import PLAYER, PLAYER_IN_FULL, SHAPES_BY_TAG, Shape
from headcoach.team.tags import Tag
from headcoach.text.findings import Fault
from headcoach.text.source import Source, Span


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

    @property
    def unquoted(self) -> str:
        """Its value as text, or what was typed if it has none."""
        return (self.clean or self.text).strip('"')


NO_WORD = Word(Span(0, 0), "")


class Kind(Enum):
    TAGGED = auto()
    """A line with a known tag."""
    PLAYER = auto()
    KICKER = auto()
    """A kicker or a punter who is listed as a player."""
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
        """A tagged line's tag without its dot, such as `LO`."""
        return (self.words[0].clean or "")[1:] if self.kind is Kind.TAGGED else ""

    @property
    def fields(self) -> tuple[Word, ...]:
        return self.words[1:] if self.kind is Kind.TAGGED else self.words

    @property
    def shape(self) -> Shape:
        """Of a tagged line or a player's."""
        if self.kind is Kind.TAGGED:
            return SHAPES_BY_TAG[self.tag]
        after_the_name = self.words[PLAYER.places["name"] + 1 :]
        return PLAYER_IN_FULL if "+" in [word.text for word in after_the_name] else PLAYER

    def field(self, name: str) -> Word:
        """A field by its name in the grammar. If the line is too short, it has no value."""
        shape = SHAPES_BY_TAG[self.tag] if self.kind is Kind.TAGGED else PLAYER_IN_FULL
        fields, place = self.fields, shape.places[name]
        return fields[place] if place < len(fields) else NO_WORD

    @property
    def values(self) -> dict[str, Value]:
        """The value of each field that has one, by its name."""
        pairs = zip(self.shape.fields, self.fields, strict=False)
        return {field.name: field.value_of(word.clean) for field, word in pairs if word.clean}

    @property
    def jersey(self) -> int | None:
        return self.field("jersey").whole

    @property
    def name(self) -> str:
        return self.field("name").unquoted

    @property
    def position(self) -> str | None:
        return self.field("position").clean

    @property
    def is_whole(self) -> bool:
        """Whether every field is there and has a value."""
        return not self.is_miscounted and all(word.clean is not None for word in self.words)

    @property
    def data_span(self) -> Span:
        return self.words[0].span.through(self.words[-1].span)

    @property
    def abilities_span(self) -> Span:
        """A player's `+` and all that follows it. Without one, it is empty, where one would go."""
        return Span(self.words[: len(PLAYER.fields)][-1].span.end, self.data_span.end)


@dataclass(frozen=True, eq=False)
class Document:
    source: Source
    lines: tuple[Line, ...]
    """Empty if the file was refused as a whole."""
    faults: tuple[Fault, ...]
    """What is wrong within single lines. The checks add what is wrong between them."""

    @cached_property
    def tagged(self) -> dict[str, list[Line]]:
        by_tag = defaultdict(list)
        for line in self.of_kind(Kind.TAGGED):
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
            if (jersey := line.jersey) is not None:
                by_jersey[jersey].append(line)
        return dict(by_jersey)

    def of_kind(self, *kinds: Kind) -> list[Line]:
        return [line for line in self.lines if line.kind in kinds]

    def line(self, tag: str) -> Line | None:
        """The line with this tag. If there are several, none can be trusted."""
        lines = self.tagged.get(tag, [])
        return lines[0] if len(lines) == 1 else None

    def field(self, tag: str, name: str) -> Word:
        line = self.line(tag)
        return line.field(name) if line else NO_WORD

    @property
    def team_name(self) -> str:
        return self.field(Tag.NAME, "name").unquoted

    @property
    def front(self) -> int | None:
        """The defense that the file declares."""
        return self.field(Tag.FRONT, "defense").whole

    def jersey_on(self, tag: str) -> int | None:
        """The jersey of the kicker, the punter or a returner."""
        return self.field(tag, "jersey").whole

    def color(self, tag: str) -> Color | None:
        red, green, blue = (self.field(tag, level).whole for level in LEVELS)
        return None if red is None or green is None or blue is None else (red, green, blue)

    def slots(self, tag: str) -> list[Word]:
        """A lineup's eleven words."""
        return [self.field(tag, name) for name in SLOT_FIELDS]

    def player(self, jersey: int | None) -> Line | None:
        """The one player with this jersey."""
        lines = [] if jersey is None else self.roster.get(jersey, [])
        return lines[0] if len(lines) == 1 else None
