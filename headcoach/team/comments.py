"""The comments at the end of a line, each of which stands behind its own `$`."""

import re

from headcoach.team.document import Line
from headcoach.text.source import Edit, Span


def comment_parts(line: Line) -> list[str]:
    """A `$` inside quotes starts no comment."""
    parts = re.findall(r'\$(?:"[^"]*"|[^$])*', line.comment.text) if line.comment else []
    return [part.rstrip() for part in parts]


def comment_added(line: Line, text: str) -> Edit:
    """It goes before the line's other comments."""
    if line.comment is None:
        return Edit(Span(line.data_span.end, line.data_span.end), f" {text}")
    return Edit(Span(line.comment.span.start, line.comment.span.start), f"{text} ")


def comment_replaced(line: Line, old: Span, text: str) -> Edit:
    """Put `text` in the place of a part of the line's comment. With "", that part is removed."""
    if text or line.comment is None:
        return Edit(old, text)
    (start, end), comment = line.comment.span, line.comment.text
    before, after = comment[: old.start - start], comment[old.end - start :].lstrip()
    if after and not after.startswith("$"):
        after = f"$ {after}"
    rest = (before + after).rstrip()
    return Edit(Span(start if rest else line.data_span.end, end), rest)
