"""Where a file differs from its Amiga form. Each kind of difference is reported once."""

import re
from collections.abc import Iterator, Sized

from headcoach.team import rules
from headcoach.team.amiga_form import (
    WIDEST_LINE,
    amiga_form,
    fields_of,
    in_manual_order,
    is_too_wide,
    manuals_spelling,
)
from headcoach.team.checks import order
from headcoach.team.document import Document, Kind, Line
from headcoach.team.tags import Tag
from headcoach.text.findings import Fault
from headcoach.text.latin1 import fits_latin1
from headcoach.text.source import Span
from headcoach.text.wording import counted, shortened

_HINT = "`disk pack` and `export` mend this on their copy; `check --amiga --fix` mends it here"


def encoding(document: Document) -> Iterator[Fault]:
    source = document.source
    foreign = r"[^\t\n\r -~\xa0-\xff]" if source.is_eight_bit else r"[^\t\n\r -~]"
    first = re.search(foreign, source.text)
    hint = (
        _HINT if fits_latin1(source.text) else "`disk pack` and `export` respell it on their copy"
    )
    if source.mark or source.encoding.startswith(("utf-16", "utf-32")):
        mark = " with a byte-order mark" if source.mark else ""
        message = f"the file is {source.encoding.upper()}{mark}; the Amiga reads Latin-1"
        yield Fault(rules.AMIGA_ENCODING, Span(0, 0), message, hint)
    elif first:
        message = f"the Amiga reads Latin-1, and will not see {first[0]} here"
        yield Fault(rules.AMIGA_ENCODING, Span(*first.span()), message, hint)


def line_ends(document: Document) -> Iterator[Fault]:
    source = document.source
    if "\r" in source.text:
        at, message = source.text.index("\r"), "lines end in CR; on the Amiga they end in LF alone"
    elif source.trailer:
        at, message = document.lines[-1].span.end, "the file ends in a Ctrl-Z"
    elif not source.text.endswith("\n"):
        at, message = len(source.text), "the last line has no line end"
    else:
        return
    yield Fault(rules.AMIGA_LINE_ENDS, Span(at, at), message, _HINT)


def blanks(document: Document) -> Iterator[Fault]:
    source = document.source
    touching = {line.span for line in document.lines if _comment_touches(line)}
    found = [
        (line, what or "$ without a blank before it")
        for line in source.lines[: source.line_count]
        if (what := _needless_blanks(source[line])) or line in touching
    ]
    if found:
        line, what = found[0]
        message = f"the Amiga form has no {what}{_and_more(found, 'line')}"
        yield Fault(rules.AMIGA_BLANKS, line, message, _HINT)


def comments_among_players(document: Document) -> Iterator[Fault]:
    if not document.players:
        return
    first = min(line.number for line in (*document.tagged.get(Tag.ROSTER, ()), document.players[0]))
    for line in document.of_kind(Kind.COMMENT):
        if line.comment and first < line.number < document.players[-1].number:
            message = "the manual wants the players on consecutive lines, with no comment between"
            yield Fault(rules.AMIGA_COMMENT, line.span, message, _HINT)
            return


def long_lines(document: Document) -> Iterator[Fault]:
    found = [line.span for line in document.lines if is_too_wide(line)]
    if found:
        start, end = found[0]
        message = f"this line is over {WIDEST_LINE} columns wide{_and_more(found, 'line')}"
        narrowed = amiga_form(document, exact=True).data.split(b"\n")
        is_sure = max(map(len, narrowed)) <= WIDEST_LINE
        hint = _HINT if is_sure else "`disk pack` and `export` shorten the name on their copy"
        yield Fault(
            rules.AMIGA_WIDTH, Span(start + WIDEST_LINE, end), message, hint, is_sure=is_sure
        )


def numbers(document: Document) -> Iterator[Fault]:
    found = [
        (word, clean, spelled)
        for line in document.lines
        for field, word, clean in fields_of(line)
        if (spelled := manuals_spelling(field, clean)) != clean
    ]
    if found:
        word, _, spelled = found[0]
        message = f"the manual would write {shortened(word.text)} as {spelled}"
        is_sure = all(float(clean) == float(spelled) for _, clean, spelled in found)
        hint = _HINT if is_sure else "`disk pack` and `export` round to one decimal on their copy"
        message += _and_more(found, "number")
        yield Fault(rules.AMIGA_NUMBER, word.span, message, hint, is_sure=is_sure)


def line_order(document: Document) -> Iterator[Fault]:
    """An order that is an error has been reported as that."""
    typed, wanted = (
        [line for line in lines if line.kind not in (Kind.COMMENT, Kind.TITLE)]
        for lines in (document.lines, in_manual_order(document))
    )
    if typed == wanted or any(fault for check in order.CHECKS for fault in check(document)):
        return
    here, line = next(pair for pair in zip(typed, wanted, strict=True) if pair[0] is not pair[1])
    message = f"in the manual's order, this line comes before line {here.number}"
    yield Fault(rules.AMIGA_ORDER, line.words[0].span, message, _HINT)


def _and_more(found: Sized, noun: str) -> str:
    return f" (and {counted(len(found) - 1, f'more {noun}')})" if len(found) > 1 else ""


def _comment_touches(line: Line) -> bool:
    return bool(line.comment and line.words and line.comment.span.start == line.data_span.end)


def _needless_blanks(line: str) -> str | None:
    if not line.strip(" \t"):
        return "blank lines"
    if line[0] in " \t":
        return "indentation"
    if "\t" in line:
        return "tabs"
    return "blanks at the end of a line" if line.endswith(" ") else None
