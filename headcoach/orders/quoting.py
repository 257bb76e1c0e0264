"""Finding the newest orders in a message's text, among its quotations and older messages."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise, takewhile
from typing import NamedTuple

from headcoach.orders.reading import HEADING_TAGS
from headcoach.text.limits import MAX_BYTES
from headcoach.text.source import Source, Span

REPORT_TITLE = "Report to "
ORDERS_HEADING = "Your orders as they stand"
AS_SENT = "$ As sent:"

_QUOTATION = re.compile(r"(?:[ |]|>(?!=))*")
# Mail servers double a dot at the start of a line, and not every program takes it off again.
_STUFFED_DOT = re.compile(r"\.(?=\.[A-Za-z])")
_TAG = re.compile(r"\. ?([A-Za-z]+)")
_RULE = re.compile(r"[-_=]{3}")
_OLDER_MESSAGE = re.compile(
    r"-{2,} ?(?i:original|forwarded) (?i:message)|On .* wrote:$"
    r"|\*?(From|Von|De|Da|Van|Från|Fra|Od) ?:\*? "
    rf"|{REPORT_TITLE}.*, "
)
_BROKEN_SENTENCE = re.compile(r"(.* )?(the|is|and|its|an?|one|no|as|with)")
"""A mail program may wrap the news so that a tag that they mention starts the next line."""
_NEAR_ENOUGH = 0.7


class Place(NamedTuple):
    """Which of the messages in a text a line belongs to. A lower place is a newer message."""

    depth: int
    """The number of its quotation marks."""
    message: int
    """How many older messages have begun above it at that depth."""


class Line(NamedTuple):
    span: Span
    """The line without its quotation marks and outer blanks."""
    text: str

    @property
    def tag(self) -> str:
        tag = _TAG.match(self.text)
        return tag[1].upper() if tag else ""


class Layout(NamedTuple):
    read: list[Line]
    """The lines that are parsed."""
    remarks: list[Line]
    """Lines that are newer than the orders, such as a greeting above a quotation."""
    passed_over: list[list[Line]]
    """Each other message that has orders."""
    is_quoted: bool
    """Whether even the newest orders are part of a quotation or of an older message."""


def newest_message(source: Source, tags: tuple[str, ...]) -> str:
    """The text with blanks in place of quotation marks, older messages and signatures."""
    characters = list(re.sub(r"[^\r\n]", " ", source.text))
    for (start, end), text in layout_of(source, tags).read:
        characters[start:end] = text
    return "".join(characters)


@lru_cache(maxsize=8)
def layout_of(source: Source, tags: tuple[str, ...]) -> Layout:
    messages = {
        place: _without_signature(_without_report(lines), tags)
        for place, lines in sorted(_messages(source).items())
    }
    with_orders = [place for place, lines in messages.items() if any(each.tag for each in lines)]
    newest, *older = with_orders or [Place(0, 0)]
    read, passed_over = messages.get(newest, []), [messages[place] for place in older]
    remarks = [line for place, lines in messages.items() if place < newest for line in lines]
    signed = next((lines for lines in passed_over if _team_line(lines)), None)
    if signed and not _team_line(read):
        if signed[0].span < next(line.span for line in read if line.tag):
            # Orders that are typed into a quotation, or under it, are added to it.
            passed_over.remove(signed)
            read = sorted(read + signed)
        else:
            lacking = set(HEADING_TAGS) - {line.tag for line in read}
            read = sorted(read + [line for line in signed if line.tag in lacking])
    return Layout(read, remarks, passed_over, newest != Place(0, 0))


def split_by_team(source: Source) -> list[Source]:
    """Cut a text before each forwarded message of a further team. Its lines keep their numbers."""
    if len(source.text) > MAX_BYTES:
        return [source]
    teams: list[str] = []
    cuts, last_start = [0], None
    for _, line in _unquoted_lines(source):
        if last_start is None and teams and _OLDER_MESSAGE.match(line.text):
            last_start = source.lines[source.line_number(line.span.start) - 1].start
        if line.tag == "TEAM":
            key = "".join(line.text.lower().split()[1:2])
            if key not in teams and last_start is not None:
                cuts.append(last_start)
            teams.append(key)
            last_start = None
    pieces = (
        "\n" * (source.line_number(start) - 1) + source.text[start:end]
        for start, end in pairwise([*cuts, len(source.text)])
    )
    return [Source(source.name, piece) for piece in pieces] if cuts[1:] else [source]


def is_near(word: str, words: Sequence[str]) -> bool:
    """Whether a word is one of these, or could be a misspelling of one."""
    return bool(get_close_matches(word.upper(), words, 1, _NEAR_ENOUGH))


def _messages(source: Source) -> dict[Place, list[Line]]:
    messages: dict[Place, list[Line]] = defaultdict(list)
    begun: Counter[int] = Counter()
    team_lines: dict[Place, list[str]] = {}
    is_after_a_rule = False
    for depth, line in _unquoted_lines(source):
        # This finds an older message whose header is in a language that we do not know.
        signs_again = team_lines.get(Place(depth, begun[depth])) == line.text.upper().split()
        if _OLDER_MESSAGE.match(line.text) or (signs_again and is_after_a_rule):
            begun[depth] += 1
        place = Place(depth, begun[depth])
        messages[place].append(line)
        if line.tag == "TEAM":
            team_lines[place] = line.text.upper().split()
        is_after_a_rule = bool(_RULE.match(line.text)) or (is_after_a_rule and not line.tag)
    return messages


def _unquoted_lines(source: Source) -> Iterator[tuple[int, Line]]:
    for start, end in source.lines:
        marks = _QUOTATION.match(source.text, start, end)
        assert marks is not None
        first = marks.end() + bool(_STUFFED_DOT.match(source.text, marks.end(), end))
        text = source.text[first:end].rstrip()
        yield len(marks[0].replace(" ", "")), Line(Span(first, first + len(text)), text)


def _without_report(lines: list[Line]) -> list[Line]:
    """Of a report's news and tables, keep only the orders that an owner has put among them."""
    heading = next((line for line in lines if line.text.startswith(ORDERS_HEADING)), None)
    if heading is None or not lines[0].text.startswith(REPORT_TITLE):
        return lines
    end = lines.index(heading)
    kept: list[Line] = []
    for above, line in pairwise(lines[:end]):
        is_in_a_sentence = _BROKEN_SENTENCE.fullmatch(above.text)
        goes_on = kept[-1:] == [above] and line.text in (line.text.upper(), line.text.lower())
        if (line.tag and not is_in_a_sentence) or (goes_on and line.text):
            kept.append(line)
    return kept + lines[end:]


def _without_signature(lines: list[Line], tags: Sequence[str]) -> list[Line]:
    """Two dashes start a signature, unless there are orders below them."""

    def is_no_order(line: Line) -> bool:
        return not (line.tag and is_near(line.tag, tags))

    ending = list(takewhile(is_no_order, reversed(lines)))[::-1]
    signature = next((line for line in ending if line.text == "--"), None)
    return lines[: lines.index(signature)] if signature else lines


def _team_line(lines: Sequence[Line]) -> Line | None:
    return next((line for line in lines if line.tag == "TEAM"), None)
