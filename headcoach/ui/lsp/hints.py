"""Hovers, inlay hints and semantic colours."""

from collections.abc import Iterable, Iterator

from lsprotocol import types as lsp

from headcoach.team.abilities import ABILITY_HEADINGS, ABILITY_TITLES
from headcoach.team.building import build_player
from headcoach.team.document import NAME, PLUS, Document, Kind, Line, Word, name_in
from headcoach.team.editing.lineups import front_of, lineup_in
from headcoach.team.navigation import Cursor, cursor_at
from headcoach.team.positions import POSITIONS
from headcoach.team.slots import LINEUPS, slots_of
from headcoach.team.syntax import shapes
from headcoach.text.source import Span
from headcoach.text.wording import listed
from headcoach.ui.lsp.view import Columns, View

TOKEN_TYPES = ["keyword", "variable", "string", "type", "number", "operator", "comment"]
_TOKEN_OF_TERMINAL = {"Name": "string", "Whole": "number", "Decimal": "number", "Plus": "operator"}


def hover(view: View, position: lsp.Position) -> lsp.Hover | None:
    """In plain text, so that a name is never taken for markup."""
    cursor = cursor_at(view.document, view.offset(position))
    if cursor is None or cursor.word is None or not (lines := list(_about(view.document, cursor))):
        return None
    content = lsp.MarkupContent(lsp.MarkupKind.PlainText, "\n".join(lines))
    return lsp.Hover(content, view.range(cursor.word.span))


def inlay_hints(view: View, where: lsp.Range) -> Iterator[lsp.InlayHint]:
    for line in view.document.lines:
        if where.start.line <= line.number - 1 <= where.end.line:
            for word, label in _labels(view.document, line):
                at = view.position(word.span.start)
                yield lsp.InlayHint(at, f"{label}:", kind=lsp.InlayHintKind.Parameter)


def coloured(document: Document) -> Iterator[tuple[Span, str]]:
    return ((word.span, token) for line in document.lines for word, token in _tokens(line))


def semantic_tokens(view: Columns, words: Iterable[tuple[Span, str]]) -> lsp.SemanticTokens:
    data: list[int] = []
    last = lsp.Position(0, 0)
    for span, token in words:
        at = view.position(span.start)
        column = at.character - (last.character if at.line == last.line else 0)
        length = view.length(view.source[span])
        data += [at.line - last.line, column, length, TOKEN_TYPES.index(token), 0]
        last = at
    return lsp.SemanticTokens(data)


def _about(document: Document, cursor: Cursor) -> Iterator[str]:
    line, field = cursor.line, cursor.field
    if slot := cursor.slot(front_of(document)):
        yield f"{LINEUPS[line.tag].capitalize()}: {slot.label}"
    elif line.kind is Kind.RECORD:
        title = shapes.RECORDS[line.tag].title.capitalize()
        yield f"{title}: {field.title}, {field.wanted}" if field else title
    elif field and cursor.at > PLUS:
        yield field.title.capitalize()
    if line.kind is Kind.PLAYER:
        yield from _about_player(document, line)
    elif field is shapes.JERSEY and cursor.word:
        player = document.player(cursor.word.whole)
        yield from _about_player(document, player) if player else ["Not on the roster"]


def _about_player(document: Document, line: Line) -> Iterator[str]:
    if not line.is_whole:
        yield f"{name_in(line.field(NAME))} (line {line.number} has an error)"
        return
    man = build_player(line)
    yield f"{man.jersey} {man.name}, {POSITIONS[man.position]}, rank {man.rank}"
    if plays := [title for tag, title in LINEUPS.items() if man.jersey in lineup_in(document, tag)]:
        yield f"Plays on {listed(plays)}"
    yield ""
    yield "Abilities, derived from his rank:" if man.derived else "Abilities, set on his line:"
    yield from (
        f"  {value:.1f} {title}" for title, value in zip(ABILITY_TITLES, man.abilities, strict=True)
    )


def _labels(document: Document, line: Line) -> Iterator[tuple[Word, str]]:
    if line.tag in LINEUPS:
        slots = zip(line.fields, slots_of(line.tag, front_of(document)), strict=False)
        yield from ((word, slot.code) for word, slot in slots if not slot.code.isdigit())
    elif line.kind is Kind.PLAYER and line.field(PLUS).text == "+":
        yield from zip(line.fields[PLUS + 1 :], ABILITY_HEADINGS, strict=False)


def _tokens(line: Line) -> Iterator[tuple[Word, str]]:
    if line.kind is Kind.RECORD:
        yield line.words[0], "keyword"
    for index, word in enumerate(line.fields):
        if field := Cursor(line, index, word).field:
            is_jersey = field is shapes.JERSEY
            yield word, "variable" if is_jersey else _TOKEN_OF_TERMINAL.get(field.terminal, "type")
    if line.comment:
        yield line.comment, "comment"
