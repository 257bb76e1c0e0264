"""What a checker reports. It finds a `Fault` at a span; a user sees it as a `Finding` on a line."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from headcoach.text.errors import HeadcoachError
from headcoach.text.source import Edit, Source, Span
from headcoach.text.wording import counted, listed, shortened

Severity = Literal["error", "warning"]

_FIX_TITLES = {"$ ": "Make it a comment", ".": "Put a dot before it"}
_BEFORE_A_COMMENT = re.compile(r'(?:"[^"]*"|[“”„][^"“”„]*["“”]|[^$])*+')
_IGNORE_COMMENT = re.compile(r"\$\s*ignore\b((?:[\s,:]+HC[0-9]+)+)", re.IGNORECASE)


class Rule(NamedTuple):
    code: str
    severity: Severity
    safe_fix: bool = False
    """Whether its fix can never change what the file means."""


class Fault(NamedTuple):
    rule: Rule
    span: Span
    message: str
    hint: str
    label: str = ""
    """What the marked text is, such as the slot that a jersey stands in."""
    fix: tuple[Edit, ...] = ()
    """A guess for the user to accept, unless it is safe."""
    is_sure: bool = False
    """Whether this fix is safe, although others under the same rule are guesses."""

    @property
    def has_safe_fix(self) -> bool:
        return self.rule.safe_fix or self.is_sure

    @property
    def is_error(self) -> bool:
        return self.rule.severity == "error"

    @property
    def fix_title(self) -> str:
        """What its fix does, for a menu."""
        text = shortened(self.fix[0].text)
        if text in _FIX_TITLES:
            return _FIX_TITLES[text]
        if not text.strip():
            return "Use an ordinary blank" if text or self.rule.safe_fix else "Remove it"
        if len(self.fix) > 1:
            return f"Write {listed(edit.text for edit in self.fix[:4])}"
        return f"Write {text.strip()}"


@dataclass(frozen=True, kw_only=True)
class Finding:
    """One thing that is wrong with a file. Lines and columns count characters from 1."""

    path: str
    line: int
    column: int
    end_column: int
    code: str
    severity: Severity
    message: str
    hint: str
    label: str
    source_line: str
    fixable: bool

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}: {self.severity} {self.code} {self.message}"


class TeamError(HeadcoachError):
    """A team, a plan or orders have errors, which `findings` lists."""

    def __init__(self, findings: Sequence[Finding]) -> None:
        super().__init__(findings)
        self.findings = tuple(findings)

    def __str__(self) -> str:
        return "\n".join(map(str, self.findings))


def locate(source: Source, fault: Fault) -> Finding:
    number = source.line_number(fault.span.start)
    line = source.lines[number - 1]
    return Finding(
        path=source.name,
        line=number,
        column=fault.span.start - line.start + 1,
        end_column=min(fault.span.end, line.end) - line.start + 1,
        code=fault.rule.code,
        severity=fault.rule.severity,
        message=fault.message,
        hint=fault.hint,
        label=fault.label,
        source_line=source[line],
        fixable=fault.has_safe_fix,
    )


def unsilenced(
    source: Source, faults: Iterable[Fault], ignore: Collection[str] = ()
) -> list[Fault]:
    """The faults that neither `ignore` nor a `$ ignore HC305` comment on their line silences."""

    @cache
    def ignored_on(line: Span) -> list[str]:
        return ignored_codes(_BEFORE_A_COMMENT.sub("", source[line], count=1))

    return [
        fault
        for fault in faults
        if fault.rule.code not in (*ignore, *ignored_on(source.line_at(fault.span.start)))
    ]


def ignored_codes(comment: str) -> list[str]:
    return re.findall(r"HC[0-9]+", " ".join(_IGNORE_COMMENT.findall(comment)).upper())


def silencing(source: Source, fault: Fault) -> Edit:
    """A comment on the fault's line that says it is meant."""
    end = source.line_at(fault.span.start).end
    return Edit(Span(end, end), f" $ ignore {fault.rule.code}")


def errors_among(findings: Iterable[Finding]) -> Sequence[Finding]:
    return [finding for finding in findings if finding.severity == "error"]


def tally(findings: Sequence[Finding]) -> str:
    errors = len(errors_among(findings))
    return tally_of(errors, len(findings) - errors)


def tally_of(errors: int, warnings: int) -> str:
    counts = ((errors, "error"), (warnings, "warning"))
    return ", ".join(counted(*each) for each in counts if each[0]) or "no findings"
