"""Warnings of lines that were not read, although they may be orders."""

import re
from collections.abc import Iterator
from functools import cache

from headcoach.orders import rules
from headcoach.orders.quoting import Layout, Line, is_near, layout_of
from headcoach.orders.reading import HEADING_TAGS, is_unchanged_report, last_number, team_key_in
from headcoach.plan.syntax.formatting import one_line
from headcoach.plan.syntax.parser import COMMENT, parse_script, tags_of, with_plain_blanks
from headcoach.plan.syntax.script import Dialect, Script, Statement
from headcoach.text.findings import Fault
from headcoach.text.source import Source
from headcoach.text.wording import counted

_WORD = re.compile(r"[0-9]+\.[0-9]+|\w+")
_TAG_IN_A_SENTENCE = re.compile(r"(?<![\w.])\.([A-Za-z]+)")
_HEADER_OR_DIVIDER = re.compile(r"\*?([^\W\d][\w-]*) ?:|[-_=*]{3}")
"""A header of a forwarded message, in any language."""


def layout_in(script: Script) -> Layout:
    return layout_of(with_plain_blanks(script.source), tags_of(script.dialect))


def lost_statements(other: Script, read: Script) -> list[Statement]:
    """The statements of `other` that the owner could miss, if only `read` counts."""
    if is_unchanged_report(other):
        return []
    if team_key_in(other) not in (None, team_key_in(read)):
        return list(other.statements)
    if _is_for_an_earlier_turn(other, read):
        return []
    known = {one_line(each.tokens) for each in read.statements if each.tokens}

    def is_lost(statement: Statement) -> bool:
        if statement.tokens:
            return statement.tag not in HEADING_TAGS and one_line(statement.tokens) not in known
        return is_near(_WORD.findall(other.source[statement.span])[0], tags_of(read.dialect))

    return list(filter(is_lost, other.statements))


def older_orders(script: Script) -> Iterator[Fault]:
    lost: list[Line] = []
    for lines in layout_in(script).passed_over:
        source = Source(script.source.name, "\n".join(line.text for line in lines))
        statements = lost_statements(parse_script(script.dialect, source), script)
        lost += (lines[source.line_number(each.span.start) - 1] for each in statements)
    if lost:
        more = f", nor {counted(len(lost) - 1, 'more line')} like it" if lost[1:] else ""
        message = f"this line is quoted or part of an older message, so it was not read{more}"
        hint = "if you mean it, write it among your new orders"
        yield Fault(rules.PASSED_OVER, min(lost).span, message, hint)


def lines_like_orders(script: Script) -> Iterator[Fault]:
    layout, line_number = layout_in(script), script.source.line_number
    explained = {line_number(fault.span.start) for fault in script.faults}
    in_statements = {
        number
        for start, end in (each.span for each in script.statements)
        for number in range(line_number(start), line_number(end) + 1)
    }
    follows_an_order = False
    for line in sorted(layout.read + layout.remarks):
        number, text = line_number(line.span.start), COMMENT.sub("", line.text)
        if number in in_statements or number in explained:
            follows_an_order = True
        elif text and _looks_like_an_order(script, text, follows_an_order):
            hint = "give an order a line of its own that starts with a dot"
            if follows_an_order:
                hint = (
                    "to go on with the order above, spell each word right and leave no blank line"
                )
            message = "this line looks like an order, but it was not read as one"
            hint += "; if it is a remark, put a $ before it"
            yield Fault(rules.LOOKS_LIKE_AN_ORDER, line.span, message, hint)
        elif text:
            follows_an_order = False


def _looks_like_an_order(script: Script, text: str, follows_an_order: bool) -> bool:
    words, tags = _WORD.findall(text), tags_of(script.dialect)
    if any(tag.upper() in tags for tag in _TAG_IN_A_SENTENCE.findall(text)):
        return True
    if (header := _HEADER_OR_DIVIDER.match(text)) and (header[1] or "").upper() not in tags:
        return False
    if not words or (len(words) == 1 and text.istitle()):
        return False  # a name such as Mark may be all that is on a line
    first = words[0].upper()
    if first in HEADING_TAGS and script.tagged(first):
        return False
    vocabulary = _vocabulary(script.dialect)
    unknown = [word for word in words if not word.isdigit() and word.upper() not in vocabulary]
    starts_like_one = is_near(first, tags) and len(words) > 1
    if not follows_an_order and not starts_like_one and len(words) < 3:
        return False
    if len(unknown) <= 2:
        unknown = [word for word in unknown if word.istitle() or not is_near(word, vocabulary)]
    if follows_an_order and not any(map(str.istitle, unknown)):
        return 2 * len(unknown) <= len(words)
    return 2 * len(unknown) < len(words) and any(map(str.isalpha, words))


@cache
def _vocabulary(dialect: Dialect) -> tuple[str, ...]:
    keywords = (word for key in dialect.keywords for word in key.split())
    return (*keywords, *(word for each in dialect.types.values() for word in each.words))


def _is_for_an_earlier_turn(other: Script, read: Script) -> bool:
    for tag in ("SEASON", "WEEK"):
        theirs, ours = last_number(other, tag), last_number(read, tag)
        if theirs and ours and theirs != ours:
            return theirs < ours
    return False
