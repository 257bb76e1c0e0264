"""Diagnostics and their fixes."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from lsprotocol import types as lsp

from headcoach.team import rules
from headcoach.team.checks import active_faults
from headcoach.team.editing.lineups import auto_lineups
from headcoach.team.fixing import fix_title, fixed
from headcoach.text.errors import HeadcoachError
from headcoach.text.findings import Fault, silencing
from headcoach.ui.lsp.view import Columns, View

_SEVERITIES = {"error": lsp.DiagnosticSeverity.Error, "warning": lsp.DiagnosticSeverity.Warning}


def diagnostic(view: Columns, fault: Fault) -> lsp.Diagnostic:
    return lsp.Diagnostic(
        view.range(fault.span),
        f"{fault.message}\nhint: {fault.hint}",
        severity=_SEVERITIES[fault.rule.severity],
        code=fault.rule.code,
        source="headcoach",
    )


def quick_fixes(
    view: Columns, faults: Iterable[Fault], where: lsp.Range
) -> Iterator[lsp.CodeAction]:
    for fault in _within(view, faults, where):
        if fault.fix:
            yield _action(view, fix_title(fault), list(map(view.text_edit, fault.fix)), fault)
        if not fault.is_error:
            edits = [view.text_edit(silencing(view.source, fault))]
            yield _action(view, f"Ignore {fault.rule.code} on this line", edits, fault)


def team_actions(view: View, where: lsp.Range) -> Iterator[lsp.CodeAction]:
    document, faults = view.document, active_faults(view.document)
    yield from quick_fixes(view, faults, where)
    if missing := [
        each for each in _within(view, faults, where) if each.rule is rules.MISSING_LINE
    ]:
        with suppress(HeadcoachError):  # the roster itself is not ready yet
            edits = view.edits_to(auto_lineups(document, tags=()).document.source)
            yield _action(view, "Add every missing line", edits, missing[0])
    if any(fault.rule.safe_fix for fault in faults):
        yield _action(view, "Apply every safe fix", view.edits_to(fixed(document).source))


def _within(view: Columns, faults: Iterable[Fault], where: lsp.Range) -> list[Fault]:
    lines = range(where.start.line, where.end.line + 1)
    return [fault for fault in faults if view.position(fault.span.start).line in lines]


def _action(
    view: Columns, title: str, edits: list[lsp.TextEdit], fault: Fault | None = None
) -> lsp.CodeAction:
    return lsp.CodeAction(
        title,
        kind=lsp.CodeActionKind.QuickFix if fault else lsp.CodeActionKind.SourceFixAll,
        diagnostics=[diagnostic(view, fault)] if fault else None,
        edit=view.workspace_edit(edits),
    )
