"""Any text to a document, in one pass of the grammar."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from headcoach.team import rules
from headcoach.team.document import Document, Kind, Line, Word
from headcoach.team.syntax.kicker_lines import kicker_on
from headcoach.team.syntax.lines import read_loose, read_strict
from headcoach.team.syntax.recognise import how_to_start, other_text
from headcoach.team.syntax.shapes import METAMODEL, SHAPES_BY_TAG, is_a
from headcoach.team.syntax.splitting import position_index
from headcoach.team.syntax.values import is_number
from headcoach.team.tags import Tag
from headcoach.text.findings import Fault
from headcoach.text.limits import refusal
from headcoach.text.source import Source, Span

_KINDS = {"Player": Kind.PLAYER, "Remark": Kind.COMMENT, "Loose": Kind.STRAY}
"""Every other rule of `Line` has a tag."""
_TAGS = {f".{tag}": tag for tag in SHAPES_BY_TAG}


def parse(source: Source) -> Document:
    if refused := refusal(source, if_empty=how_to_start()) or other_text(source):
        return Document(source, (), (refused,))
    model = METAMODEL.model_from_str(source.text)
    nodes = [node for node in model.lines if source.text[node._tx_position] not in "\r\n"]
    typed = [_line(source, node) for node in nodes]
    first_team = _first_team(typed)
    missing_tags = SHAPES_BY_TAG.keys() - {_known_tag(line) for line in first_team}
    lines: list[Line] = []
    faults: list[Fault] = []
    in_heading = True
    for line in first_team:
        if line.kind is Kind.STRAY:
            is_wrapped = _continues(line, lines, faults)
            kind = Kind.OVERFLOW if is_wrapped else _likely_kind(line, missing_tags, in_heading)
            if kind in (Kind.PLAYER, Kind.TITLE) and kicker_on(source, line):
                kind = Kind.KICKER
            line, its_faults = read_loose(source, line._replace(kind=kind))
        else:
            line, its_faults = read_strict(line)
        in_heading &= line.kind in (Kind.COMMENT, Kind.TITLE)
        lines.append(line)
        faults += its_faults
    if rest := typed[len(first_team) :]:
        lines += [line._replace(kind=Kind.OVERFLOW) for line in rest]
        message, hint = "a second team starts here", "give each team a file of its own"
        faults.append(Fault(rules.SECOND_TEAM, rest[0].data_span, message, hint))
    return Document(source, tuple(lines), tuple(faults))


def _line(source: Source, node: Any) -> Line:
    """A node of the model as words with spans. A loose one is a stray until its kind is guessed."""
    words, offset = [], node._tx_position
    for text in _texts(node):  # textX keeps no place for a plain value
        start = source.text.index(text, offset)
        offset = start + len(text)
        words.append(Word(Span(start, offset), text))
    number = source.line_number(node._tx_position)
    span, comment = source.lines[number - 1], None
    if (dollar := source.text.find("$", offset, span.end)) >= 0:
        comment_span = Span(dollar, span.end)
        comment = Word(comment_span, source[comment_span])
    return Line(_KINDS.get(type(node).__name__, Kind.TAGGED), number, span, tuple(words), comment)


def _texts(node: Any) -> Iterator[str]:
    for attribute in node._tx_attrs:
        value = getattr(node, attribute)
        if isinstance(value, list):
            yield from (text for text in value if not is_a("OddBlank", text))
        elif not isinstance(value, str):
            yield from _texts(value) if value else ()
        elif attribute != "end":
            yield value


def _known_tag(line: Line) -> str | None:
    return _TAGS.get(line.words[0].text.upper()) if line.words else None


def _first_team(lines: list[Line]) -> list[Line]:
    """The lines before a second name that has a second roster behind it."""
    tags = [_known_tag(line) for line in lines]
    for index, tag in enumerate(tags):
        if (
            tag == Tag.NAME
            and {Tag.NAME, Tag.ROSTER} <= set(tags[:index])
            and Tag.ROSTER in tags[index:]
        ):
            return lines[:index]
    return lines


def _likely_kind(line: Line, missing_tags: set[str], in_heading: bool) -> Kind:
    """What a line that the grammar took only as words was meant to be."""
    if not line.words:
        return Kind.COMMENT
    if _known_tag(line):
        return Kind.TAGGED
    first = line.words[0].text
    if first[0] == "." and first[1:2].isalpha():
        return Kind.UNKNOWN_TAG
    if (first[0].isdigit() and not in_heading) or position_index(line.words) is not None:
        return Kind.PLAYER
    lost_its_dot = tag_letters(line) in missing_tags
    return Kind.TITLE if in_heading and not lost_its_dot else Kind.STRAY


def tag_letters(line: Line) -> str:
    """The letters that stand where a tag would, whatever is around them."""
    start = " ".join(word.text for word in line.words[:2])
    letters = re.match(r"\W*([^\W\d]*)", re.sub(r"^(\.\w) (\w)$", r"\1\2", start))
    return letters[1].upper() if letters else ""


def _continues(line: Line, earlier: Sequence[Line], faults: Sequence[Fault]) -> bool:
    """Whether this is the wrapped end of the line before, which was reported as short."""
    if not (faults and line.words and faults[-1].rule is rules.FIELD_COUNT):
        return False
    return faults[-1].span.start >= earlier[-1].span.start and all(map(is_number, line.words))
