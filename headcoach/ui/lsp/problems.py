"""Diagnostics and their fixes."""

from collections.abc import Iterator
from contextlib import suppress

from lsprotocol import types as lsp

from headcoach.team import rules
from headcoach.team.checks import active_faults
from headcoach.team.editing.lineups import auto_lineups
from headcoach.team.fixing import fix_title, fixed, silenced
from headcoach.text.errors import HeadcoachError
from headcoach.text.findings import Fault
from headcoach.ui.lsp.view import View

_SEVERITIES = {"error": lsp.DiagnosticSeverity.Error, "warning": lsp.DiagnosticSeverity.Warning}


def diagnostics(view: View) -> list[lsp.Diagnostic]:
    return [_diagnostic(view, fault) for fault in active_faults(view.document)]


def code_actions(view: View, where: lsp.Range) -> Iterator[lsp.CodeAction]:
    document, faults = view.document, active_faults(view.document)

    def action(title: str, edits: list[lsp.TextEdit], fault: Fault | None = None) -> lsp.CodeAction:
        return lsp.CodeAction(
            title,
            kind=lsp.CodeActionKind.QuickFix if fault else lsp.CodeActionKind.SourceFixAll,
            diagnostics=[_diagnostic(view, fault)] if fault else None,
            edit=view.workspace_edit(edits),
        )

    here = [
        each
        for each in faults
        if where.start.line <= view.position(each.span.start).line <= where.end.line
    ]
    for fault in here:
        if fault.fix:
            yield action(fix_title(fault), list(map(view.text_edit, fault.fix)), fault)
        if not fault.is_error:
            edits = view.edits_to(silenced(document, fault))
            yield action(f"Ignore {fault.rule.code} on this line", edits, fault)
    if missing := [fault for fault in here if fault.rule is rules.MISSING_LINE]:
        with suppress(HeadcoachError):  # the roster itself is not ready yet
            edits = view.edits_to(auto_lineups(document, tags=()).document)
            yield action("Add every missing line", edits, missing[0])
    if any(fault.rule.safe_fix for fault in faults):
        yield action("Apply every safe fix", view.edits_to(fixed(document)))


def _diagnostic(view: View, fault: Fault) -> lsp.Diagnostic:
    return lsp.Diagnostic(
        view.range(fault.span),
        f"{fault.message}\nhint: {fault.hint}",
        severity=_SEVERITIES[fault.rule.severity],
        code=fault.rule.code,
        source="headcoach",
    )
