"""Where a file differs from its Amiga form. Each kind of difference is reported once."""

import re
from collections.abc import Iterator

from headcoach.team import rules
from headcoach.team.amiga_form import comments_to_move
from headcoach.team.document import Document
from headcoach.text.findings import Fault
from headcoach.text.latin1 import fits_latin1
from headcoach.text.source import Span
from headcoach.text.wording import counted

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
    found = [
        (line, what)
        for line in source.lines[: source.line_count]
        if (what := _needless_blanks(source[line]))
    ]
    if found:
        line, what = found[0]
        others = f" (and {counted(len(found) - 1, 'more line')})" if found[1:] else ""
        yield Fault(rules.AMIGA_BLANKS, line, f"the Amiga form has no {what}{others}", _HINT)


def comments_among_players(document: Document) -> Iterator[Fault]:
    if comments := comments_to_move(document):
        message = "the manual wants the players on consecutive lines, with no comment between"
        yield Fault(rules.AMIGA_COMMENT, comments[0].span, message, _HINT)


def _needless_blanks(line: str) -> str | None:
    if not line.strip(" \t"):
        return "blank lines"
    if line[0] in " \t":
        return "indentation"
    if "\t" in line:
        return "tabs"
    return "blanks at the end of a line" if line.endswith(" ") else None
