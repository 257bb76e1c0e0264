"""Undoing what word processors and mail programs do to text, without moving a character."""

import re

from headcoach.text.source import Source

_LOOKALIKES = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-") | dict.fromkeys("\u200b\ufeff", " ")
)
_COMMENT = re.compile(r"\$[^\r\n]*")
_ODD_BLANK = re.compile(r"[^\S\r\n]")
_QUOTATION = re.compile(r"(?:[ |]|>(?!=))*")
# Mail servers double a dot at the start of a line, and not every program takes it off again.
_STUFFED_DOT = re.compile(r"\.(?=\.[A-Za-z])")
_END_OF_THE_MESSAGE = re.compile(r"\s*(--\s*$|-{3,}\s*\w.*-{3,}|_{8,}|From: |Report to )")
"""A signature, or the start of an older message that is quoted without marks."""
_STATEMENT = re.compile(r"\. ?[A-Za-z]")


def tidied(source: Source, *, mail: bool) -> str:
    """The text as the grammar should see it, with every character where it was."""
    text = _ODD_BLANK.sub(" ", source.text.translate(_LOOKALIKES))
    if not mail:
        return text
    lines = [_unquoted(text[start:end]) for start, end in source.lines]
    # A reply quotes last week's orders more deeply than this week's.
    newest = min((depth for depth, line in lines if starts_a_statement(line)), default=0)
    characters, has_begun, has_ended = list(text), False, False
    for (start, end), (depth, line) in zip(source.lines, lines, strict=True):
        if depth == newest:
            has_ended |= has_begun and _END_OF_THE_MESSAGE.match(line) is not None
            has_begun |= starts_a_statement(line)
        characters[start:end] = line if depth == newest and not has_ended else " " * len(line)
    return "".join(characters)


def without_comments(text: str) -> str:
    return _COMMENT.sub(lambda comment: " " * len(comment[0]), text)


def starts_a_statement(line: str) -> bool:
    return _STATEMENT.match(line.lstrip()) is not None


def _unquoted(line: str) -> tuple[int, str]:
    marks = _QUOTATION.match(line)
    assert marks is not None
    rest = line[marks.end() :]
    if _STUFFED_DOT.match(rest):
        rest = rest[1:]
    return len(marks[0].replace(" ", "")), rest.rjust(len(line))
