"""The strictest reading of the manual, which is what goes on a disk."""

import math
import re
import textwrap
from collections.abc import Iterator, Sequence
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from headcoach.team.club_settings import is_a_setting
from headcoach.team.comments import comment_parts
from headcoach.team.document import Document, Kind, Line, Word
from headcoach.team.name_styles import club_name_within, player_name_within, title_within
from headcoach.team.syntax.names import amiga_name
from headcoach.team.syntax.shapes import ABILITY_FIELDS, SHAPES_BY_TAG, Field
from headcoach.team.syntax.spelling import name_as_word
from headcoach.team.tags import Tag
from headcoach.text.findings import ignored_codes
from headcoach.text.latin1 import transliterate
from headcoach.text.source import LATIN_1
from headcoach.text.wording import shortened, some_of

WIDEST_LINE = 79
"""With its line end, a line then fits a buffer of 80 bytes, and a row of the Amiga's screen."""

_PLACES = {tag: place for place, tag in enumerate(SHAPES_BY_TAG)}
_TENTH = Decimal("0.1")


class AmigaForm(NamedTuple):
    data: bytes
    notes: list[str]
    """A sentence for each way in which the team itself had to change."""


def amiga_form(document: Document, *, exact: bool = False) -> AmigaForm:
    """With `exact`, no number is rounded and no name is shortened."""
    writer = _Writer(document.players, exact)
    for line in in_manual_order(document):
        writer.add(line)
    return writer.form()


def in_manual_order(document: Document) -> list[Line]:
    """A comment or an unknown tag moves with the line below it, but never among the players."""
    places: dict[int, float] = {}
    below = math.inf
    for line in reversed(document.lines):
        if line.kind is Kind.TAGGED:
            places[line.number] = below = _PLACES[line.tag]
        elif line.kind is Kind.PLAYER:
            below = _PLACES[Tag.ROSTER]
            places[line.number] = below + 0.25
        elif line.kind in (Kind.COMMENT, Kind.TITLE, Kind.UNKNOWN_TAG):
            places[line.number] = below - 0.25
    place, in_heading = -1.0, True
    for line in document.lines:  # the heading stays on top, and a broken line behind its neighbour
        in_heading &= line.kind not in (Kind.TAGGED, Kind.PLAYER)
        place = places[line.number] = place if in_heading else places.get(line.number, place)
    return sorted(document.lines, key=lambda line: places[line.number])


def is_too_wide(line: Line) -> bool:
    return line.span.end - line.span.start > WIDEST_LINE


@lru_cache(maxsize=1024)  # a team repeats the same few numbers
def manuals_spelling(field: Field, text: str) -> str:
    """A number as the manual writes it: no leading zero, and one decimal in a rank or average."""
    if field.terminal == "Whole":
        return str(int(text))
    if field.terminal != "Decimal" or (field in ABILITY_FIELDS and len(text) == 1):
        return text
    return str(Decimal(text).quantize(_TENTH, ROUND_HALF_UP))


def fields_of(line: Line) -> Iterator[tuple[Field, Word, str]]:
    """Each of a line's fields that has a value, with its word and that word's clean spelling."""
    if line.kind in (Kind.TAGGED, Kind.PLAYER):
        pairs = zip(line.shape.fields, line.fields, strict=False)
        yield from ((field, word, word.clean) for field, word in pairs if word.clean)


class _Writer:
    def __init__(self, players: Sequence[Line], exact: bool) -> None:
        self._exact = exact
        self._is_roster_too_wide = any(map(is_too_wide, players))
        self._above_the_roster: list[str] = []
        self._from_the_roster_on: list[str] = []
        self._lines = self._above_the_roster  # the part that is being written
        self._notes: list[str] = []
        self._rounded: list[str] = []

    def form(self) -> AmigaForm:
        rounded = [f"rounded for the Amiga: {some_of(self._rounded)}"] if self._rounded else []
        lines = self._above_the_roster + self._from_the_roster_on
        data = "".join(f"{line}\n" for line in lines).encode(LATIN_1)
        return AmigaForm(data, self._notes + rounded)

    def add(self, line: Line) -> None:
        if line.tag == Tag.ROSTER or line.kind is Kind.PLAYER:
            self._lines = self._from_the_roster_on
        words = self._words(line)
        text = self._with_typed_gaps(line, words)
        if line.kind in (Kind.COMMENT, Kind.TITLE):
            self._lines += _wrapped(f"$ {text}" if line.kind is Kind.TITLE else text)
        elif len(text) > WIDEST_LINE or (line.kind is Kind.PLAYER and self._is_roster_too_wide):
            self._add_narrowed(line, words)
        elif text:
            self._lines.append(text)

    def _words(self, line: Line) -> dict[Word, str]:
        words = {word: transliterate(word.clean or word.text) for word in line.words}
        for field, word, clean in fields_of(line):
            words[word] = self._name(word) if field.is_name else self._number(field, clean)
        return words

    def _name(self, word: Word) -> str:
        if (name := amiga_name(word.unquoted)) != word.unquoted:
            self._notes.append(f"{word.unquoted} is spelled {name} for the Amiga")
        return name_as_word(name, quoted=(word.clean or "").startswith('"'))

    def _number(self, field: Field, text: str) -> str:
        spelled = manuals_spelling(field, text)
        if spelled == text or float(spelled) == float(text):
            return spelled
        if self._exact:
            return str(Decimal(text)).rstrip("0")
        self._rounded.append(f"{shortened(text)} to {spelled}")
        return spelled

    def _with_typed_gaps(self, line: Line, words: dict[Word, str]) -> str:
        if line.comment:
            words = words | {line.comment: transliterate(line.comment.text)}
        pieces = list(words.values())[:1]
        for before, word in pairwise(words):
            gap = word.span.start - before.span.end
            needs_blank = word is line.comment or None not in (before.clean, word.clean)
            pieces += [" " * max(gap, needs_blank), words[word]]
        return "".join(pieces).strip(" ")

    def _add_narrowed(self, line: Line, words: dict[Word, str]) -> None:
        """The padding goes first. Then comments move to lines of their own, ours last."""
        text, moved = self._narrowed_data(line, words), []
        parts = [transliterate(part) for part in comment_parts(line)]
        if len(" ".join([text, *parts])) <= WIDEST_LINE:
            self._lines.append(" ".join([text, *parts]))
            return
        for part in parts:
            if not _is_read_by_us(line, part):
                moved.append(part)
            elif len(f"{text} {part}") <= WIDEST_LINE:
                text = f"{text} {part}"
            else:
                moved.append(part)
                self._notes.append(f"{shortened(part)} no longer counts, as its line has no room")
        comment = " ".join(moved)
        if moved and line.kind is Kind.PLAYER:
            jersey = words[line.words[0]]
            self._above_the_roster += _wrapped(f"$ No. {jersey}: {comment[1:].lstrip()}")
        else:
            self._lines += _wrapped(comment)
        self._lines.append(text)

    def _narrowed_data(self, line: Line, words: dict[Word, str]) -> str:
        def excess() -> int:
            return len(" ".join(words.values())) - WIDEST_LINE

        if excess() > 0:  # the manual writes 1 for an ability of 1.0, too
            abilities = (word for field, word, _ in fields_of(line) if field in ABILITY_FIELDS)
            words |= {word: words[word].removesuffix(".0") for word in abilities}
        for field, word, _ in fields_of(line):
            if field.is_name and excess() > 0 and not self._exact:
                name = words[word].strip('"')
                short = name_within(line, name, len(words[word]) - excess() - len('""'))
                self._notes.append(f"{shortened(name)} is shortened to {short} for the Amiga")
                words[word] = name_as_word(short)
        return " ".join(words.values())


def name_within(line: Line, name: str, room: int) -> str:
    if line.kind is Kind.PLAYER:
        return player_name_within(name, room)
    return club_name_within(name, room) if line.tag == Tag.NAME else title_within(name, room)


def _is_read_by_us(line: Line, part: str) -> bool:
    return is_a_setting(line, part) or bool(ignored_codes(part))


def _wrapped(comment: str) -> Sequence[str]:
    if len(comment) <= WIDEST_LINE:
        return [comment] if comment else []
    text = re.sub(r"^\$ *", "", comment)
    return textwrap.wrap(
        text, WIDEST_LINE, initial_indent="$ ", subsequent_indent="$ ", break_on_hyphens=False
    )
