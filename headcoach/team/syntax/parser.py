"""Any text to a document, in one pass of the grammar."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from headcoach.team import rules
from headcoach.team.document import Document, Kind, Line, Word
from headcoach.team.syntax.grammar import is_a, metamodel
from headcoach.team.syntax.lines import odd_blanks, read_loose, read_strict
from headcoach.team.syntax.recognise import other_text
from headcoach.team.syntax.shapes import RECORDS
from headcoach.team.syntax.splitting import position_index
from headcoach.team.syntax.values import is_number
from headcoach.text.findings import Fault
from headcoach.text.limits import refusal
from headcoach.text.source import Source, Span

_HOW_TO_START = "start from the template: headcoach export template -o NAME.team"
_TAGS = {f".{tag}": tag for tag in RECORDS}


def parse(source: Source) -> Document:
    if refused := refusal(source, if_empty=_HOW_TO_START) or other_text(source):
        return Document(source, (), (refused,))
    model = metamodel().model_from_str(source.text)
    nodes = [node for node in model.lines if source.text[node._tx_position] not in "\r\n"]
    typed = [_line(source, node) for node in nodes]
    first_team = _first_team(typed)
    lines: list[Line] = []
    faults: list[Fault] = []
    for node, line in zip(nodes, _classified(first_team), strict=False):
        if _continues(line, lines, faults):
            line = line._replace(kind=Kind.OVERFLOW)
        line, its_faults = _read(source, line, strict=type(node).__name__ != "Loose")
        lines.append(line)
        faults += its_faults
    if rest := typed[len(first_team) :]:
        lines += [line._replace(kind=Kind.OVERFLOW) for line in rest]
        hint = "give each team a file of its own"
        faults.append(
            Fault(rules.SECOND_TEAM, rest[0].data_span, "a second team starts here", hint)
        )
    return Document(source, tuple(lines), tuple(faults))


def _line(source: Source, node: Any) -> Line:
    """A grammar node as words with spans. An object for each token would double the time."""
    words, offset = [], node._tx_position
    for text in _texts(node):
        start = source.text.index(text, offset)
        offset = start + len(text)
        words.append(Word(Span(start, offset), text))
    number = source.line_number(node._tx_position)
    span, comment = source.lines[number - 1], None
    if (dollar := source.text.find("$", offset, span.end)) >= 0:
        comment_span = Span(dollar, span.end)
        comment = Word(comment_span, source[comment_span])
    return Line(Kind.STRAY, number, span, tuple(words), comment)


def _texts(node: Any) -> Iterator[str]:
    for attribute in node._tx_attrs:
        value = getattr(node, attribute)
        if attribute == "words":
            yield from (text for text in value if not is_a("OddBlank", text))
        elif attribute in ("jerseys", "ranks"):
            yield from value.split()
        elif attribute != "end":
            yield value


def _known_tag(line: Line) -> str | None:
    return _TAGS.get(line.words[0].text.upper()) if line.words else None


def _first_team(lines: list[Line]) -> list[Line]:
    """The lines before a second name that has a second roster behind it."""
    tags = [_known_tag(line) for line in lines]
    for index, tag in enumerate(tags):
        if tag == "NA" and {"NA", "PL"} <= set(tags[:index]) and "PL" in tags[index:]:
            return lines[:index]
    return lines


def _classified(lines: Sequence[Line]) -> Iterator[Line]:
    missing_tags = RECORDS.keys() - {_known_tag(line) for line in lines}
    in_heading = True
    for line in lines:
        kind = _kind(line, missing_tags, in_heading)
        in_heading &= kind in (Kind.COMMENT, Kind.TITLE)
        yield Line(kind, *line[1:])


def _kind(line: Line, missing_tags: set[str], in_heading: bool) -> Kind:
    if not line.words:
        return Kind.COMMENT
    if _known_tag(line):
        return Kind.RECORD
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


def _read(source: Source, line: Line, *, strict: bool) -> tuple[Line, list[Fault]]:
    if line.kind in (Kind.RECORD, Kind.PLAYER):
        return read_strict(line) if strict else read_loose(source, line)
    if line.kind is Kind.COMMENT and not strict:
        return line, list(odd_blanks(source, line))
    return line, []
