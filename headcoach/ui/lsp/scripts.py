"""Answers for plans and orders, which their grammars and vocabularies give between them."""

import re
from collections.abc import Iterator

from lsprotocol import types as lsp

from headcoach.text.script.grammar import ParseFailure, tokens_of
from headcoach.text.script.model import KEYWORD, Language, Script, Token
from headcoach.text.script.tidying import tidied
from headcoach.text.source import Span
from headcoach.ui.lsp.view import Columns

_NO_WORD = "\N{REPLACEMENT CHARACTER}"
_WORD_SO_FAR = re.compile(r"\w*\Z")
_WORD_REST = re.compile(r"\w*")
_DOT_AT_LINE_START = re.compile(r"(?:\A|[\r\n]) *(\.)")


def hover(view: Columns, script: Script, position: lsp.Position) -> lsp.Hover | None:
    offset = view.offset(position)
    for statement in script.statements:
        for before, token in zip((None, *statement.tokens), statement.tokens, strict=False):
            if token.span.start <= offset < token.span.end and (
                meaning := _meaning(script.language, before.word if before else "", token)
            ):
                content = lsp.MarkupContent(lsp.MarkupKind.PlainText, f"{token.word}: {meaning}")
                return lsp.Hover(content, view.range(token.span))
    return None


def completions(view: Columns, script: Script, position: lsp.Position) -> list[lsp.CompletionItem]:
    """Whatever the grammar would take next."""
    language, offset = script.language, view.offset(position)
    text = tidied(script.source, mail=language.comes_by_mail)
    line = script.source.lines[script.source.line_number(offset) - 1]
    typed, rest = _WORD_SO_FAR.search(text, line.start, offset), _WORD_REST.match(text, offset)
    if typed is None or rest is None or "$" in text[line.start : offset]:
        return []
    dots = [dot.start(1) for dot in _DOT_AT_LINE_START.finditer(text, 0, offset)]
    is_new = not dots or typed.start() == line.start
    before = "." if is_new else text[dots[-1] : typed.start()]
    failure = tokens_of(language, before + _NO_WORD)
    if not isinstance(failure, ParseFailure) or failure.offset < len(before):
        return []
    where = view.range(Span(typed.start(), rest.end()))
    return [
        lsp.CompletionItem(
            "." * is_new + word,
            detail=meaning,
            sort_text=f"{order:03}",
            filter_text=word,
            text_edit=lsp.TextEdit(where, "." * is_new + word),
        )
        for order, (word, meaning) in enumerate(_choices(language, before, failure))
    ]


def coloured(script: Script) -> Iterator[tuple[Span, str]]:
    """Each word and comment, with its kind of semantic token."""
    source = script.source
    words = [
        (token.span, _colour(script.language, token))
        for statement in script.statements
        for token in statement.tokens
    ]
    comments = [(Span(*each.span()), "comment") for each in re.finditer(r"\$[^\r\n]*", source.text)]
    yield from sorted(words + comments)


def _choices(language: Language, before: str, failure: ParseFailure) -> Iterator[tuple[str, str]]:
    said = re.findall(r"\w+", before.upper())
    for keyword in failure.keywords:
        token = Token(KEYWORD, keyword, Span(0, 0))
        yield keyword, _meaning(language, said[-1] if said else "", token)
    for role in failure.roles:
        term = language.terms[role]
        fitting = next((term.after[word] for word in reversed(said) if word in term.after), None)
        yield from ((word, term.words[word]) for word in fitting or term.words)


def _meaning(language: Language, before: str, token: Token) -> str:
    if token.role == KEYWORD:
        return language.keywords.get(
            f"{before} {token.word}", language.keywords.get(token.word, "")
        )
    term = language.terms[token.role]
    return term.words.get(token.word, term.title)


def _colour(language: Language, token: Token) -> str:
    if token.role == KEYWORD:
        return "keyword"
    if language.terms[token.role].words:
        return "type"
    if token.text[-1].isdigit():
        return "number"
    return "operator" if token.role == "Relation" else "string"
