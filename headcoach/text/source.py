"""A file's text, with enough about its bytes to write it back exactly."""

import math
import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import NamedTuple, Self

LATIN_1 = "latin-1"
UTF_8 = "utf-8"
WINDOWS_1252 = "cp1252"

# Not str.splitlines, which also splits at form feeds and U+0085.
LINE_END = re.compile(r"\r\n|\r|\n")

_ENCODINGS = ("utf_8", "cp1252", "latin_1", "utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be")
"""What people save these files in, the likeliest first. Latin-1 can decode any bytes."""
_PLAIN = re.compile(r"[ -~\t\r\n]")
_SAMPLE_BYTES = 4096
_LEADING_MARKS = re.compile("(?:\ufeff|\xef\xbb\xbf)*")
_CTRL_Z = "\x1a"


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
        """Decode any bytes at all, in a way that `to_bytes` undoes."""
        # Most files are ASCII, and `check` is quicker without importing charset_normalizer.
        if data.isascii() and b"\0" not in data:
            return cls.from_text(name, data.decode())
        import charset_normalizer

        matches = charset_normalizer.from_bytes(
            data, cp_isolation=list(_ENCODINGS), threshold=math.inf, preemptive_behaviour=False
        )
        possible = {each for match in matches for each in match.could_be_from_charset}
        encoding = max(
            (each for each in _ENCODINGS if each in possible), key=partial(_encoding_score, data)
        )
        return cls.from_text(name, data.decode(encoding), encoding.replace("_", "-"))

    def to_bytes(self) -> bytes:
        return (self.mark + self.text + self.trailer).encode(self.encoding, "surrogatepass")

    @property
    def is_eight_bit(self) -> bool:
        return self.encoding in (LATIN_1, WINDOWS_1252)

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

    def line_at(self, offset: int) -> Span:
        return self.lines[self.line_number(offset) - 1]

    def edited(self, edits: Iterable[Edit]) -> Self:
        """Apply edits. Of two that overlap, only the earlier one is made."""
        pieces, done = [], 0
        for span, text in sorted(edits, key=lambda edit: edit.span):
            if span.start >= done:
                pieces += [self.text[done : span.start], text]
                done = span.end
        return replace(self, text="".join(pieces) + self.text[done:])


def _encoding_score(data: bytes, encoding: str) -> tuple[bool, float]:
    """Prefer a byte-order mark, then the most ASCII. charset_normalizer's ranking assumes prose."""
    text = data[:_SAMPLE_BYTES].decode(encoding, "ignore")
    return text.startswith("\ufeff"), len(_PLAIN.findall(text)) / max(len(text), 1)
