"""Files that are refused before parsing: too large, or not the plain text that we read."""

import re

from headcoach.text.advice import advice
from headcoach.text.findings import Fault, Rule
from headcoach.text.source import Source, Span

MAX_BYTES = 64 * 1024
MAX_LINES = 2000
MAX_MAIL_BYTES = 64 * 1024 * 1024
"""For a saved e-mail or an mbox. The orders inside it have the limits above."""

EMPTY_FILE = Rule("HC001", "error")
NOT_PLAIN_TEXT = Rule("HC002", "error")
TOO_LARGE = Rule("HC005", "error")

START = Span(0, 0)

_SAVE_AS_TEXT = "save it again as plain text, or use a text editor such as Notepad"
_SIGNATURES = (
    (rb"\{\\rtf", "an RTF document", _SAVE_AS_TEXT + "; in TextEdit, use Format > Make Plain Text"),
    (rb"PK\x03\x04", "a word-processor file, a workbook or a zip archive", _SAVE_AS_TEXT),
    (
        rb"\xd0\xcf\x11\xe0",
        "a word-processor file, a workbook or an Outlook message",
        _SAVE_AS_TEXT,
    ),
    (rb"%PDF-", "a PDF document", _SAVE_AS_TEXT),
    (rb"(?i)\s*<(!doctype|html|\?xml)", "a web page or an XML document", _SAVE_AS_TEXT),
    (
        rb"DOS[\x00-\x07]",
        "an Amiga disk image",
        "name its file, as IMAGE or IMAGE:PATH",
    ),
)


def refusal(source: Source, *, if_empty: str) -> Fault | None:
    """Why this file is not worth parsing, if it is not."""
    data = source.to_bytes()
    for signature, kind, hint in _SIGNATURES:
        if re.match(signature, data):
            return Fault(NOT_PLAIN_TEXT, START, f"this is {kind}, not plain text", hint)
    if "\0" in source.text:
        zero = source.text.index("\0")
        hint = advice("check that this is the right file, and that it was saved as plain text")
        return Fault(NOT_PLAIN_TEXT, Span(zero, zero + 1), "this is binary data, not text", hint)
    if len(data) > MAX_BYTES:
        return _too_large(f"larger than {MAX_BYTES // 1024} KB")
    if source.line_count > MAX_LINES:
        return _too_large(f"longer than {MAX_LINES:,} lines")
    if not source.text.strip():
        return Fault(EMPTY_FILE, START, "the file is empty", if_empty)
    return None


def _too_large(excess: str) -> Fault:
    hint = "even a full team takes only about 70 lines; check that this is the right file"
    return Fault(TOO_LARGE, START, f"the file is {excess}, which is the limit", hint)
