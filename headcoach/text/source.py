"""A file's text, with enough about its bytes to write it back exactly."""

import codecs
import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

LATIN_1 = "latin-1"
UTF_8 = "utf-8"

# Not str.splitlines, which also splits at form feeds and U+0085.
LINE_END = re.compile(r"\r\n|\r|\n")

# The UTF-32 marks come first because one of them starts with a UTF-16 mark.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_LEADING_MARKS = re.compile("(?:\ufeff|\xef\xbb\xbf)*")
_CTRL_Z = "\x1a"

# Latin-1 with Windows' punctuation in the slots that it leaves to control codes.
_EIGHT_BIT = "".join(bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256))


class Span(NamedTuple):
    """A stretch of a source's text, as character offsets."""

    start: int
    end: int

    def through(self, last: "Span") -> "Span":
        return Span(self.start, last.end)


class Edit(NamedTuple):
    span: Span
    text: str


@dataclass(frozen=True)
class Source:
    name: str
    text: str
    encoding: str = UTF_8
    mark: str = ""
    """The byte-order mark in front of the text."""
    trailer: str = ""
    """The DOS end-of-file mark behind the text."""

    @classmethod
    def from_text(cls, name: str, text: str, encoding: str = UTF_8) -> Self:
        marks = _LEADING_MARKS.match(text)
        start = marks.end() if marks else 0
        end = text.find(_CTRL_Z, len(text.rstrip(_CTRL_Z + " \t\r\n")))
        if end < 0:
            end = len(text)
        return cls(name, text[start:end], encoding, text[:start], text[end:])

    @classmethod
    def from_bytes(cls, name: str, data: bytes) -> Self:
        """Decode any bytes at all: what is not Unicode is read one byte to a character."""
        encoding = _unicode_encoding(data)
        try:
            return cls.from_text(name, data.decode(encoding), encoding)
        except UnicodeDecodeError:
            return cls.from_text(name, data.decode(LATIN_1).translate(_EIGHT_BIT), LATIN_1)

    def to_bytes(self) -> bytes:
        whole = self.mark + self.text + self.trailer
        if self.encoding == LATIN_1:
            return whole.translate(_EIGHT_BIT_CODES).encode(LATIN_1)
        return whole.encode(self.encoding, "surrogatepass")

    def __getitem__(self, span: Span) -> str:
        return self.text[span.start : span.end]

    @cached_property
    def lines(self) -> list[Span]:
        """Each line without its line end. Text that ends in one has an empty last line."""
        ends = list(LINE_END.finditer(self.text))
        starts = [0, *(end.end() for end in ends)]
        return list(map(Span, starts, [*(end.start() for end in ends), len(self.text)]))

    @property
    def line_count(self) -> int:
        return len(self.lines) - (self.lines[-1].start == len(self.text))

    @property
    def newline(self) -> str:
        """The line end that this file uses."""
        first = LINE_END.search(self.text)
        return first.group() if first else "\n"

    def line_number(self, offset: int) -> int:
        """The line, counted from 1, that holds an offset."""
        return bisect_right(self.lines, (offset, len(self.text)))

    def edited(self, edits: Iterable[Edit]) -> Self:
        """Apply edits. Of two that overlap, only the earlier one is made."""
        pieces, done = [], 0
        for span, text in sorted(edits, key=lambda edit: edit.span):
            if span.start >= done:
                pieces += [self.text[done : span.start], text]
                done = span.end
        return replace(self, text="".join(pieces) + self.text[done:])


_EIGHT_BIT_CODES = {ord(character): byte for byte, character in enumerate(_EIGHT_BIT)}


def _unicode_encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # UTF-16 without a mark starts with ASCII, so every other byte is zero.
    even, odd = data[0:8:2], data[1:8:2]
    if len(odd) == 4 and all(even) and not any(odd):
        return "utf-16-le"
    if len(odd) == 4 and all(odd) and not any(even):
        return "utf-16-be"
    return UTF_8
