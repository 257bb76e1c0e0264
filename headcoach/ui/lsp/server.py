"""The requests of the Language Server Protocol, each answered by the file's own language."""

from collections.abc import Iterator
from functools import lru_cache

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

from headcoach import __version__
from headcoach.sources.languages import CheckOptions, parse_any
from headcoach.text.errors import HeadcoachError
from headcoach.text.findings import Fault, silencing
from headcoach.text.language import ParsedFile
from headcoach.text.source import Source
from headcoach.ui.lsp.view import View

# Whole texts, since a team is small and pygls would count its lines differently.
server = LanguageServer("headcoach", __version__, lsp.TextDocumentSyncKind.Full)

_TOKEN_TYPES = ["keyword", "variable", "string", "type", "number", "operator", "comment"]
_SEVERITIES = {"error": lsp.DiagnosticSeverity.Error, "warning": lsp.DiagnosticSeverity.Warning}


@lru_cache(maxsize=16)
def _parsed(name: str, text: str) -> ParsedFile:
    source = Source.from_text(name, text)
    parsed = parse_any(source, CheckOptions(needs_desk=False))
    if parsed.source == source:
        return parsed
    # The places in an e-mail's decoded body are not the editor's, so an empty plan stands in.
    return parse_any(Source(".plan", "$\n"))


def _opened(document: lsp.TextDocumentIdentifier) -> tuple[View, ParsedFile]:
    opened = server.workspace.get_text_document(document.uri)
    encoding = lsp.PositionEncodingKind(server.workspace.position_encoding or "utf-16")
    parsed = _parsed(opened.path or document.uri, opened.source)
    return View(document.uri, parsed.source, encoding.value), parsed


def _diagnostic(view: View, fault: Fault) -> lsp.Diagnostic:
    return lsp.Diagnostic(
        view.range(fault.span),
        f"{fault.message}\nhint: {fault.hint}",
        severity=_SEVERITIES[fault.rule.severity],
        code=fault.rule.code,
        source="headcoach",
    )


@server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
@server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
def _check(params: lsp.DidOpenTextDocumentParams | lsp.DidChangeTextDocumentParams) -> None:
    uri, version = params.text_document.uri, params.text_document.version
    view, parsed = _opened(lsp.TextDocumentIdentifier(uri))
    found = [_diagnostic(view, fault) for fault in parsed.faults()]
    server.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(uri, found, version))


@server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
def _forget(params: lsp.DidCloseTextDocumentParams) -> None:
    cleared = lsp.PublishDiagnosticsParams(params.text_document.uri, [])
    server.text_document_publish_diagnostics(cleared)


@server.feature(lsp.TEXT_DOCUMENT_CODE_ACTION)
def _code_actions(params: lsp.CodeActionParams) -> list[lsp.CodeAction]:
    view, parsed = _opened(params.text_document)
    actions = (
        lsp.CodeAction(
            title,
            kind=lsp.CodeActionKind.QuickFix if fault else lsp.CodeActionKind.SourceFixAll,
            diagnostics=[_diagnostic(view, fault)] if fault else None,
            edit=view.workspace_edit(edits),
        )
        for title, fault, edits in _fixes(view, parsed, params.range)
    )
    kinds = tuple(params.context.only or [""])
    return [action for action in actions if (action.kind or "").startswith(kinds)]


def _fixes(
    view: View, parsed: ParsedFile, where: lsp.Range
) -> Iterator[tuple[str, Fault | None, list[lsp.TextEdit]]]:
    faults = parsed.faults()
    here = [fault for fault in faults if view.is_on_lines(fault.span.start, where)]
    for fault in here:
        if fault.fix:
            yield fault.fix_title, fault, list(map(view.text_edit, fault.fix))
        if not fault.is_error:
            comment = view.text_edit(silencing(view.source, fault))
            yield f"Ignore {fault.rule.code} on this line", fault, [comment]
    for title, fault, mended in parsed.assistant().repairs(here):
        yield title, fault, view.edits_to(mended)
    if any(fault.has_safe_fix for fault in faults):
        yield "Apply every safe fix", None, view.edits_to(parsed.fix())


@server.feature(lsp.TEXT_DOCUMENT_FORMATTING)
def _format(params: lsp.DocumentFormattingParams) -> list[lsp.TextEdit]:
    view, parsed = _opened(params.text_document)
    return view.edits_to(parsed.format())


@server.feature(lsp.TEXT_DOCUMENT_HOVER)
def _hover(params: lsp.HoverParams) -> lsp.Hover | None:
    view, parsed = _opened(params.text_document)
    if (found := parsed.assistant().describe(view.offset(params.position))) is None:
        return None
    span, text = found
    # In plain text, so that a name is never taken for markup.
    return lsp.Hover(lsp.MarkupContent(lsp.MarkupKind.PlainText, text), view.range(span))


@server.feature(lsp.TEXT_DOCUMENT_COMPLETION, lsp.CompletionOptions(trigger_characters=[".", " "]))
def _complete(params: lsp.CompletionParams) -> list[lsp.CompletionItem]:
    view, parsed = _opened(params.text_document)
    if (found := parsed.assistant().complete(view.offset(params.position))) is None:
        return []
    # Until the dot of a tag is typed, the editor must match what is typed against the letters.
    has_dot = view.source[found.replaces].startswith(".")
    return [
        lsp.CompletionItem(
            text,
            detail=meaning,
            sort_text=f"{order:03}",
            filter_text=text if has_dot else text.removeprefix("."),
            text_edit=lsp.TextEdit(view.range(found.replaces), text),
        )
        for order, (text, meaning) in enumerate(found.choices)
    ]


@server.feature(lsp.TEXT_DOCUMENT_DEFINITION)
def _definition(params: lsp.DefinitionParams) -> lsp.Location | None:
    view, parsed = _opened(params.text_document)
    span = parsed.assistant().definition(view.offset(params.position))
    return lsp.Location(view.uri, view.range(span)) if span else None


@server.feature(lsp.TEXT_DOCUMENT_REFERENCES)
def _references(params: lsp.ReferenceParams) -> list[lsp.Location]:
    view, parsed = _opened(params.text_document)
    spans = parsed.assistant().references(view.offset(params.position))
    return [lsp.Location(view.uri, view.range(span)) for span in spans]


@server.feature(lsp.TEXT_DOCUMENT_PREPARE_RENAME)
def _prepare_rename(params: lsp.PrepareRenameParams) -> lsp.Range | None:
    view, parsed = _opened(params.text_document)
    offset = view.offset(params.position)
    spans = parsed.assistant().references(offset)
    return next((view.range(span) for span in spans if span.start <= offset <= span.end), None)


@server.feature(lsp.TEXT_DOCUMENT_RENAME)
def _rename(params: lsp.RenameParams) -> lsp.WorkspaceEdit | None:
    view, parsed = _opened(params.text_document)
    try:
        edits = parsed.assistant().rename(view.offset(params.position), params.new_name)
    except HeadcoachError as error:
        raise JsonRpcException(str(error), lsp.LSPErrorCodes.RequestFailed) from None
    return view.workspace_edit(list(map(view.text_edit, edits))) if edits else None


@server.feature(lsp.TEXT_DOCUMENT_INLAY_HINT)
def _inlay_hints(params: lsp.InlayHintParams) -> list[lsp.InlayHint]:
    view, parsed = _opened(params.text_document)
    return [
        lsp.InlayHint(view.position(offset), f"{label}:", kind=lsp.InlayHintKind.Parameter)
        for offset, label in parsed.assistant().labels()
        if view.is_on_lines(offset, params.range)
    ]


@server.feature(lsp.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, lsp.SemanticTokensLegend(_TOKEN_TYPES, []))
def _semantic_tokens(params: lsp.SemanticTokensParams) -> lsp.SemanticTokens:
    view, parsed = _opened(params.text_document)
    data: list[int] = []
    last = lsp.Position(0, 0)
    for span, kind in parsed.assistant().highlights():
        at, length = view.position(span.start), view.length(view.source[span])
        column = at.character - (last.character if at.line == last.line else 0)
        data += [at.line - last.line, column, length, _TOKEN_TYPES.index(kind), 0]
        last = at
    return lsp.SemanticTokens(data)
