"""Finding the orders in an e-mail, among its headers, quotations and signature."""

import email
import email.policy
import re
from dataclasses import replace

from headcoach.plan.syntax.parser import starts_a_statement
from headcoach.text.limits import MAX_BYTES
from headcoach.text.source import Source

_MIME_HEADER = re.compile(
    r"^(MIME-Version|Content-Transfer-Encoding):", re.IGNORECASE | re.MULTILINE
)
_BLANK_LINE = re.compile(r"\r?\n\r?\n")
_QUOTATION = re.compile(r"(?:[ |]|>(?!=))*")
# Mail servers double a dot at the start of a line, and not every program takes it off again.
_STUFFED_DOT = re.compile(r"\.(?=\.[A-Za-z])")
_END_OF_THE_MESSAGE = re.compile(r"\s*(--\s*$|-{3,}\s*\w.*-{3,}|_{8,}|From: |Report to )")
"""A signature, or the start of an older message that is quoted without marks."""


def body_of(source: Source) -> Source:
    """The text that the sender typed. Any other source is given back as it is."""
    data = source.to_bytes()
    if len(data) > MAX_BYTES or not _MIME_HEADER.search(_BLANK_LINE.split(source.text, 1)[0]):
        return source
    try:
        body = email.message_from_bytes(data, policy=email.policy.default).get_body(("plain",))
        return Source.from_text(source.name, body.get_content()) if body else source
    except (LookupError, ValueError, IndexError, AttributeError):  # the parser meets any bytes
        return source


def newest_message(source: Source) -> Source:
    """With blanks in place of quotation marks, older messages and the signature."""
    lines = [_unquoted(source[line]) for line in source.lines]
    # A reply quotes last week's orders more deeply than this week's.
    newest = min((depth for depth, line in lines if starts_a_statement(line)), default=0)
    characters, has_begun, has_ended = list(source.text), False, False
    for (start, end), (depth, line) in zip(source.lines, lines, strict=True):
        if depth == newest:
            has_ended |= has_begun and _END_OF_THE_MESSAGE.match(line) is not None
            has_begun |= starts_a_statement(line)
        characters[start:end] = line if depth == newest and not has_ended else " " * len(line)
    return replace(source, text="".join(characters))


def _unquoted(line: str) -> tuple[int, str]:
    """How deeply a line is quoted, and the line with blanks in place of its marks."""
    marks = _QUOTATION.match(line)
    assert marks is not None
    rest = line[marks.end() :]
    if _STUFFED_DOT.match(rest):
        rest = rest[1:]
    return len(marks[0].replace(" ", "")), rest.rjust(len(line))
