"""Aligning a document's columns, and writing its abilities out or leaving them implied."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from headcoach.team.abilities import derive
from headcoach.team.building import build_player
from headcoach.team.colors import COLORS
from headcoach.team.document import PLUS, RANK, Document, Kind, Line
from headcoach.team.slots import LINEUPS
from headcoach.team.syntax.parser import parse
from headcoach.text.source import Edit, Source, Span
from headcoach.text.tables import columns, width


def formatted(document: Document) -> Source:
    """The same words and comments in aligned columns. Only white space changes."""
    source = document.source
    if not document.lines:
        return source
    data = {line.number: _as_typed(source, line) for line in document.lines}
    for family in _families(document):
        data.update(_aligned(family))
    rows, previous = [], None
    for line, text in _with_comments(document.lines, data):
        if previous and line.number > previous.number + 1:
            rows.append("")
        rows.append(text)
        previous = line
    return replace(source, text="".join(row + source.newline for row in rows))


def in_columns(rows: Iterable[Sequence[str]], kind: Kind) -> Iterator[str]:
    """The words of lines that share their columns, such as the roster's or the lineups'."""
    # A player's jersey stays at the left, since the Amiga form has no indentation.
    return columns(rows, "<" * (PLUS if kind is Kind.PLAYER else 1) + ">", gap=1)


def expanded(document: Document) -> Document:
    """With the twelve abilities written out for every player."""
    edits = []
    for line in document.whole_players:
        if (player := build_player(line)).derived:
            end = line.field(RANK).span.end
            edits.append(Edit(Span(end, end), " + " + " ".join(map(str, player.abilities))))
    return parse(document.source.edited(edits))


def collapsed(document: Document) -> Document:
    """Without the abilities that the rank would give anyway."""
    edits = []
    for line in document.whole_players:
        player = build_player(line)
        if player.abilities == derive(player.position, player.rank):
            edits.append(Edit(Span(line.field(RANK).span.end, line.data_span.end), ""))
    return parse(document.source.edited(edits))


def _as_typed(source: Source, line: Line) -> str:
    if line.kind is Kind.RECORD and line.is_whole:
        return " ".join(word.text for word in line.words)
    return source[line.data_span] if line.words else ""


def _families(document: Document) -> Iterator[list[Line]]:
    """The sets of lines that share their columns."""
    yield document.whole_players
    for tags in (COLORS, LINEUPS):
        yield [line for line in document.lines if line.tag in tags and line.is_whole]


def _aligned(family: Sequence[Line]) -> Iterator[tuple[int, str]]:
    rows = ([word.text for word in line.words] for line in family)
    texts = in_columns(rows, family[0].kind if family else Kind.RECORD)
    return zip((line.number for line in family), texts, strict=True)


def _with_comments(lines: Iterable[Line], data: dict[int, str]) -> Iterator[tuple[Line, str]]:
    """Each line's full text. The comments of neighbouring lines start in one column."""
    for trailing, group in groupby(lines, key=lambda line: bool(line.words and line.comment)):
        run = list(group)
        column = max(width(data[line.number]) for line in run) + 1 if trailing else 0
        for line in run:
            comment = line.comment.text.rstrip(" \t") if line.comment else ""
            text = data[line.number]
            yield line, text + " " * (column - width(text)) + comment
