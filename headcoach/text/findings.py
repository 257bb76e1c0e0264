"""What a checker has to say: a `Fault` at a span, and the `Finding` that a user sees."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from headcoach.text.errors import HeadcoachError
from headcoach.text.source import Edit, Source, Span

Severity = Literal["error", "warning"]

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
    """A guess for the user to accept, unless the rule calls it safe."""

    @property
    def is_error(self) -> bool:
        return self.rule.severity == "error"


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
        fixable=fault.rule.safe_fix,
    )


def codes_ignored_by(comment: str) -> set[str]:
    """The codes that a `$ ignore HC305` comment silences."""
    lists = _IGNORE_COMMENT.findall(comment)
    return {code for listed in lists for code in re.findall(r"HC[0-9]+", listed.upper())}


def silencing(source: Source, fault: Fault) -> Edit:
    """A comment on the fault's line that says it is meant."""
    end = source.lines[source.line_number(fault.span.start) - 1].end
    return Edit(Span(end, end), f" $ ignore {fault.rule.code}")


def errors_among(findings: Iterable[Finding]) -> Sequence[Finding]:
    return [finding for finding in findings if finding.severity == "error"]
