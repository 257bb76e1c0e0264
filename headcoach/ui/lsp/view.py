"""Turning offsets into the lines and columns of one client, and back."""

from dataclasses import dataclass

from lsprotocol import types as lsp

from headcoach.text.source import Edit, Source, Span

_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


@dataclass(frozen=True)
class View:
    """pygls has converters too, but they split lines at form feeds and U+0085."""

    uri: str
    source: Source
    encoding: str

    def position(self, offset: int) -> lsp.Position:
        source = self.source
        row = source.line_number(offset) - 1
        before = source[Span(source.lines[row].start, offset)]
        return lsp.Position(row, self.length(before if row else source.mark + before))

    def range(self, span: Span) -> lsp.Range:
        return lsp.Range(self.position(span.start), self.position(span.end))

    def is_on_lines(self, offset: int, where: lsp.Range) -> bool:
        return where.start.line <= self.source.line_number(offset) - 1 <= where.end.line

    def offset(self, position: lsp.Position) -> int:
        source = self.source
        if position.line >= len(source.lines):
            return len(source.text)
        line = source.lines[position.line]
        units = position.character - (0 if position.line else self.length(source.mark))
        for offset, character in enumerate(source[line], line.start):
            if units <= 0:
                return offset
            units -= self.length(character)
        return line.end

    def length(self, text: str) -> int:
        codec, unit = _CODECS[self.encoding]
        return len(text.encode(codec, "surrogatepass")) // unit

    def text_edit(self, edit: Edit) -> lsp.TextEdit:
        return lsp.TextEdit(self.range(edit.span), edit.text)

    def edits_to(self, changed: Source) -> list[lsp.TextEdit]:
        """One edit that spans all that differs, so that the cursor stays where it can."""
        old, new = self.source.text, changed.text
        if old == new:
            return []
        old_lines, new_lines = (_with_ends(each) for each in (self.source, changed))
        start = _shared(old_lines, new_lines)
        end = _shared(old_lines[start:][::-1], new_lines[start:][::-1])
        head, tail = (sum(map(len, lines)) for lines in (old_lines[:start], old_lines[::-1][:end]))
        return [self.text_edit(Edit(Span(head, len(old) - tail), new[head : len(new) - tail]))]

    def workspace_edit(self, edits: list[lsp.TextEdit]) -> lsp.WorkspaceEdit:
        return lsp.WorkspaceEdit(changes={self.uri: edits})


def _with_ends(source: Source) -> list[str]:
    starts = [line.start for line in source.lines]
    return [source.text[a:b] for a, b in zip(starts, [*starts[1:], len(source.text)], strict=True)]


def _shared(ones: list[str], others: list[str]) -> int:
    pairs = list(zip(ones, others, strict=False))
    return next((index for index, (one, other) in enumerate(pairs) if one != other), len(pairs))
