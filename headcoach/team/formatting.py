"""Aligning a document's columns, and writing its abilities out or leaving them implied."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from headcoach.team.abilities import Abilities, derive
from headcoach.team.building import build_player
from headcoach.team.colors import COLORS
from headcoach.team.document import Document, Kind, Line
from headcoach.team.slots import LINEUPS
from headcoach.team.syntax.parser import parse
from headcoach.team.syntax.shapes import PLAYER, PLAYER_IN_FULL, Shape
from headcoach.team.tags import Tag
from headcoach.text.line_ends import with_line_ends_of
from headcoach.text.source import Edit, Source
from headcoach.text.tables import columns, width


class Row(NamedTuple):
    """A line that is to be laid out."""

    shape: Shape | None
    """None for a line that cannot be read, or has no values."""
    words: Sequence[str]
    comment: str = ""


def formatted(document: Document) -> Source:
    """The same words and comments in aligned columns. Only white space changes."""
    source = document.source
    if not document.lines:
        return source
    texts, previous = [], None
    rows = [_row(source, line) for line in document.lines]
    for line, text in zip(document.lines, laid_out(rows), strict=True):
        if previous and line.number > previous.number + 1:
            texts.append("")
        texts.append(text)
        previous = line
    return replace(source, text=with_line_ends_of(source, "".join(f"{text}\n" for text in texts)))


def laid_out(rows: Sequence[Row]) -> Iterator[str]:
    """The players share their columns, as do the colours and the lineups.

    The comments of neighbouring lines start in one column.
    """
    texts = [" ".join(row.words) for row in rows]
    # A player's jersey stays at the left, since the Amiga form has no indentation.
    for tags, left_aligned in (([PLAYER.tag], len(PLAYER.fields)), (COLORS, 1), (LINEUPS, 1)):
        family = [index for index, row in enumerate(rows) if row.shape and row.shape.tag in tags]
        aligned = columns((rows[index].words for index in family), "<" * left_aligned + ">", gap=1)
        for index, text in zip(family, aligned, strict=True):
            texts[index] = text
    lines = zip(texts, (row.comment for row in rows), strict=True)
    for has_both, group in groupby(lines, key=all):
        run = list(group)
        column = max(width(text) for text, _ in run) + 1 if has_both else 0
        yield from (text + " " * (column - width(text)) + comment for text, comment in run)


def abilities_text(abilities: Abilities) -> str:
    """What follows the rank on a line that has a `+`."""
    words = PLAYER_IN_FULL.words(abilities._asdict())[len(PLAYER.fields) :]
    return "".join(f" {word}" for word in words)


def expanded(document: Document) -> Document:
    """With the twelve abilities written out for every player."""
    edits = []
    for line in document.whole_players:
        if (player := build_player(line)).derived:
            edits.append(Edit(line.abilities_span, abilities_text(player.abilities)))
    return parse(document.source.edited(edits))


def collapsed(document: Document) -> Document:
    """Without the abilities that the rank would give anyway."""
    edits = []
    for line in document.whole_players:
        player = build_player(line)
        if player.abilities == derive(player.position, player.rank):
            edits.append(Edit(line.abilities_span, ""))
    return parse(document.source.edited(edits))


def _row(source: Source, line: Line) -> Row:
    comment = line.comment.text.rstrip(" \t") if line.comment else ""
    has_a_slash = line.tag == Tag.KICKER and "/" in source[line.data_span]
    if line.kind in (Kind.TAGGED, Kind.PLAYER) and line.is_whole and not has_a_slash:
        return Row(line.shape, [word.text for word in line.words], comment)
    return Row(None, [source[line.data_span]] if line.words else [], comment)
