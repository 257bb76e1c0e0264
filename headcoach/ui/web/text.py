"""A team as text: its findings and their fixes, and what an editor asks while the user types."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import TypedDict

from headcoach.sources.catalogue import catalogue
from headcoach.team import rules
from headcoach.team.assistant import TeamAssistant
from headcoach.team.document import Document
from headcoach.team.editing.edits import with_edits
from headcoach.team.editing.lineups import auto_lineups
from headcoach.team.language import TeamFile
from headcoach.text.errors import HeadcoachError
from headcoach.text.findings import Fault, Severity, locate, silencing
from headcoach.text.source import Span
from headcoach.ui.web.values import Edited, TeamText, document_of, edited


class Marked(TypedDict):
    """A stretch of the text, counted in UTF-16 units, as JavaScript counts."""

    start: int
    end: int


class Problem(Marked):
    line: int
    code: str
    severity: Severity
    message: str
    hint: str
    label: str
    fix: str | None
    """What its fix does, if it has one."""
    is_safe: bool


class Highlight(Marked):
    kind: str


class Review(TypedDict):
    findings: list[Problem]
    highlights: list[Highlight]


class Completions(Marked):
    choices: list[tuple[str, str]]
    """What to type, each with its meaning, the likeliest first."""


class Description(Marked):
    text: str


class Explanation(TypedDict):
    title: str
    text: str
    examples: list[tuple[str, list[str]]]


def review(team: TeamText) -> Review:
    document, units = document_of(team), _Units(team["text"])

    def problem(fault: Fault) -> Problem:
        finding = locate(document.source, fault)
        return {
            **units.marked(fault.span),
            "line": finding.line,
            "code": finding.code,
            "severity": finding.severity,
            "message": finding.message,
            "hint": finding.hint,
            "label": finding.label,
            "fix": _fix_title(fault),
            "is_safe": fault.has_safe_fix,
        }

    words = TeamAssistant(document).highlights()
    return Review(
        findings=list(map(problem, TeamFile(document).faults())),
        highlights=[{**units.marked(span), "kind": kind} for span, kind in words],
    )


def complete(team: TeamText, at: int) -> Completions | None:
    units = _Units(team["text"])
    found = TeamAssistant(document_of(team)).complete(units.offset(at))
    return {**units.marked(found.replaces), "choices": list(found.choices)} if found else None


def describe(team: TeamText, at: int) -> Description | None:
    units = _Units(team["text"])
    found = TeamAssistant(document_of(team)).describe(units.offset(at))
    return {**units.marked(found[0]), "text": found[1]} if found else None


def explain(code: str) -> Explanation:
    entry = catalogue()[code]
    return Explanation(title=entry.title, text=entry.explanation, examples=list(entry.examples()))


def fix(team: TeamText, code: str, start: int) -> Edited:
    fault = _fault_at(team, code, start)
    if fault.rule is rules.MISSING_LINE:
        return edited(team, lambda document: auto_lineups(document, tags=()))
    return edited(team, lambda document: with_edits(document, fault.fix))


def fix_safely(team: TeamText) -> Edited:
    return Edited(text=TeamFile(document_of(team)).fix().text, notes=[])


def ignore(team: TeamText, code: str, start: int) -> Edited:
    fault = _fault_at(team, code, start)

    def silenced(document: Document) -> Document:
        return with_edits(document, [silencing(document.source, fault)])

    return edited(team, silenced)


def format_text(team: TeamText) -> Edited:
    return Edited(text=TeamFile(document_of(team)).format().text, notes=[])


def _fix_title(fault: Fault) -> str | None:
    if fault.rule is rules.MISSING_LINE:
        return "Add every missing line"
    return fault.fix_title if fault.fix else None


def _fault_at(team: TeamText, code: str, start: int) -> Fault:
    offset = _Units(team["text"]).offset(start)
    for fault in TeamFile(document_of(team)).faults():
        if (fault.rule.code, fault.span.start) == (code, offset):
            return fault
    raise HeadcoachError("the text has changed, and that finding is no longer there")


class _Units:
    """Converts between Python's offsets and JavaScript's, which count an emoji as two."""

    def __init__(self, text: str) -> None:
        self._wide: Sequence[int] = [at for at, each in enumerate(text) if each > "\uffff"]

    def marked(self, span: Span) -> Marked:
        start, end = (offset + bisect_left(self._wide, offset) for offset in span)
        return Marked(start=start, end=end)

    def offset(self, units: int) -> int:
        return units - sum(at + before < units for before, at in enumerate(self._wide))
