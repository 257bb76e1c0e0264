"""Wiring requests to their answers."""

from dataclasses import replace
from functools import lru_cache

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

from headcoach import __version__
from headcoach.sources.checking import script_faults
from headcoach.sources.scripts import script_in
from headcoach.team.checks import active_faults
from headcoach.team.document import Document
from headcoach.team.formatting import formatted
from headcoach.team.syntax.parser import parse
from headcoach.text.errors import HeadcoachError
from headcoach.text.findings import Fault
from headcoach.text.script.formatting import formatted_script
from headcoach.text.script.model import Script
from headcoach.text.source import Source
from headcoach.ui.lsp import completion, hints, jerseys, problems, scripts
from headcoach.ui.lsp.view import View

# Whole texts, since a team is small and pygls would count its lines differently.
server = LanguageServer("headcoach", __version__, lsp.TextDocumentSyncKind.Full)


@lru_cache(maxsize=16)
def _parsed(name: str, text: str) -> tuple[Document, Script | None]:
    """A script has an empty team, so that what only teams can answer finds nothing in it."""
    source = Source.from_text(name, text)
    script = script_in(source)
    if script and script.source != source:  # an encoded e-mail, whose places are not the editor's
        script = replace(script, source=source, statements=(), faults=())
    return (Document(source, (), ()) if script else parse(source)), script


def _opened(uri: str) -> tuple[View, Script | None]:
    opened = server.workspace.get_text_document(uri)
    encoding = lsp.PositionEncodingKind(server.workspace.position_encoding or "utf-16")
    document, script = _parsed(opened.path or uri, opened.source)
    return View(uri, document.source, encoding.value, document), script


def _view(uri: str) -> View:
    return _opened(uri)[0]


def _script_faults(script: Script) -> list[Fault]:
    try:
        return script_faults(script)
    except HeadcoachError:  # its desk is unreadable, which `check` explains
        return script.active_faults()


@server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
@server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
def _check(params: lsp.DidOpenTextDocumentParams | lsp.DidChangeTextDocumentParams) -> None:
    document = params.text_document
    view, script = _opened(document.uri)
    faults = _script_faults(script) if script else active_faults(view.document)
    found = [problems.diagnostic(view, fault) for fault in faults]
    server.text_document_publish_diagnostics(
        lsp.PublishDiagnosticsParams(document.uri, found, document.version)
    )


@server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
def _forget(params: lsp.DidCloseTextDocumentParams) -> None:
    server.text_document_publish_diagnostics(
        lsp.PublishDiagnosticsParams(params.text_document.uri, [])
    )


@server.feature(lsp.TEXT_DOCUMENT_CODE_ACTION)
def _code_actions(params: lsp.CodeActionParams) -> list[lsp.CodeAction]:
    view, script = _opened(params.text_document.uri)
    if script:
        actions = problems.quick_fixes(view, _script_faults(script), params.range)
    else:
        actions = problems.team_actions(view, params.range)
    kinds = tuple(params.context.only or [""])
    return [action for action in actions if (action.kind or "").startswith(kinds)]


@server.feature(lsp.TEXT_DOCUMENT_FORMATTING)
def _format(params: lsp.DocumentFormattingParams) -> list[lsp.TextEdit]:
    view, script = _opened(params.text_document.uri)
    return view.edits_to(formatted_script(script) if script else formatted(view.document))


@server.feature(lsp.TEXT_DOCUMENT_HOVER)
def _hover(params: lsp.HoverParams) -> lsp.Hover | None:
    view, script = _opened(params.text_document.uri)
    if script:
        return scripts.hover(view, script, params.position)
    return hints.hover(view, params.position)


@server.feature(lsp.TEXT_DOCUMENT_COMPLETION, lsp.CompletionOptions(trigger_characters=[".", " "]))
def _complete(params: lsp.CompletionParams) -> list[lsp.CompletionItem]:
    view, script = _opened(params.text_document.uri)
    if script:
        return scripts.completions(view, script, params.position)
    return completion.completions(view, params.position)


@server.feature(lsp.TEXT_DOCUMENT_DEFINITION)
def _definition(params: lsp.DefinitionParams) -> lsp.Location | None:
    return jerseys.definition(_view(params.text_document.uri), params.position)


@server.feature(lsp.TEXT_DOCUMENT_REFERENCES)
def _references(params: lsp.ReferenceParams) -> list[lsp.Location]:
    return jerseys.references(_view(params.text_document.uri), params.position)


@server.feature(lsp.TEXT_DOCUMENT_PREPARE_RENAME)
def _prepare_rename(params: lsp.PrepareRenameParams) -> lsp.Range | None:
    view = _view(params.text_document.uri)
    word = jerseys.jersey_at(view, params.position)
    return view.range(word.span) if word else None


@server.feature(lsp.TEXT_DOCUMENT_RENAME)
def _rename(params: lsp.RenameParams) -> lsp.WorkspaceEdit | None:
    try:
        return jerseys.rename(_view(params.text_document.uri), params.position, params.new_name)
    except HeadcoachError as error:
        raise JsonRpcException(str(error), lsp.LSPErrorCodes.RequestFailed) from None


@server.feature(lsp.TEXT_DOCUMENT_INLAY_HINT)
def _inlay_hints(params: lsp.InlayHintParams) -> list[lsp.InlayHint]:
    return list(hints.inlay_hints(_view(params.text_document.uri), params.range))


@server.feature(
    lsp.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, lsp.SemanticTokensLegend(hints.TOKEN_TYPES, [])
)
def _semantic_tokens(params: lsp.SemanticTokensParams) -> lsp.SemanticTokens:
    view, script = _opened(params.text_document.uri)
    words = scripts.coloured(script) if script else hints.coloured(view.document)
    return hints.semantic_tokens(view, words)
