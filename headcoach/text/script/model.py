"""A script as text with spans, and the description of its language."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from headcoach.text.findings import Fault, Finding, codes_ignored_by, locate
from headcoach.text.source import Source, Span

KEYWORD = ""
"""The role of a word that the grammar spells out."""


class Token(NamedTuple):
    role: str
    """The name of its terminal in the grammar."""
    text: str
    span: Span

    @property
    def word(self) -> str:
        return self.text.upper()

    @property
    def number(self) -> int:
        return int(self.text.lstrip("#"))


class Statement(NamedTuple):
    span: Span
    tokens: tuple[Token, ...]
    """From its tag on. Empty if it has an error, so that no check builds on it."""

    @property
    def tag(self) -> str:
        return self.tokens[0].word if self.tokens else ""

    def having(self, role: str) -> list[Token]:
        return [token for token in self.tokens if token.role == role]


class Term(NamedTuple):
    """What a terminal stands for, and what values it may have."""

    title: str
    words: Mapping[str, str] = {}
    """Each with its meaning."""
    values: range | None = None
    after: Mapping[str, Collection[str]] = {}
    """The words to offer in a statement that has said this keyword."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Language:
    name: str
    """Also the suffix of its files, and the name of its grammar."""
    example: str
    terms: Mapping[str, Term]
    keywords: Mapping[str, str]
    """Meanings. A word that means several things is listed behind the word before it."""
    checks: tuple[Callable[["Script"], Iterable[Fault]], ...]
    refusal: Callable[[Source], Fault | None]
    """Why a text is no script of this language at all."""
    hints: Mapping[str, str] = field(default_factory=dict)
    """For words that people are likely to try, but that do not exist."""
    comes_by_mail: bool = False
    """Whether greetings, signatures and quotation marks may stand around the statements."""


@dataclass(frozen=True, eq=False)
class Script:
    """However broken a file is, it has a script."""

    language: Language
    source: Source
    statements: tuple[Statement, ...]
    faults: tuple[Fault, ...]
    """What is wrong within single statements. The checks add what is wrong between them."""

    def tagged(self, *tags: str) -> list[Statement]:
        return [each for each in self.statements if each.tag in tags]

    def line_of(self, statement: Statement) -> int:
        return self.source.line_number(statement.span.start)

    def all_faults(self, more: Iterable[Fault] = ()) -> list[Fault]:
        """In the order of the file. `more` come from what the caller knows, such as the team."""
        checks = self.language.checks if self.statements else ()
        faults = [*self.faults, *(fault for check in checks for fault in check(self)), *more]
        return sorted(faults, key=lambda fault: fault.span.start)

    def active_faults(
        self, more: Iterable[Fault] = (), ignore: Collection[str] = ()
    ) -> list[Fault]:
        """The faults that neither `ignore` nor a comment on their line silences."""

        def is_silenced(fault: Fault) -> bool:
            line = self.source.lines[self.source.line_number(fault.span.start) - 1]
            is_meant = not fault.is_error and fault.rule.code in codes_ignored_by(self.source[line])
            return is_meant or fault.rule.code in ignore

        return [fault for fault in self.all_faults(more) if not is_silenced(fault)]

    def findings(self, more: Iterable[Fault] = (), ignore: Collection[str] = ()) -> list[Finding]:
        return [locate(self.source, fault) for fault in self.active_faults(more, ignore)]
