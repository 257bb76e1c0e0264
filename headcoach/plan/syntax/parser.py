"""Any text to a script: finding its statements, and reading each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import count, takewhile

from headcoach.plan import rules
from headcoach.plan.syntax.grammar import ParseFailure, parse_statement
from headcoach.plan.syntax.script import Dialect, Script, Statement
from headcoach.plan.syntax.statements import read_statement
from headcoach.text.findings import Fault
from headcoach.text.limits import refusal
from headcoach.text.source import Edit, Source, Span

COMMENT = re.compile(r"\$[^\r\n]*")

_MOST_LINES_A_STATEMENT = 30
_MOST_TRIES = 3
_LOOK_BACK = 1000
_LOOKALIKES = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-") | dict.fromkeys("\u200b\ufeff", " ")
)
_ODD_BLANK = re.compile(r"[^\S\r\n]")
_STATEMENT = re.compile(r"\. ?[A-Za-z]")
_JUNK_BEFORE_A_TAG = re.compile(r"(?:\x1b\[[0-9;]*m|[^A-Za-z\x1b]){1,12}?\.([A-Za-z]+)")
"""A bullet, a number or a colour code, which must not make a statement pass for a greeting."""


def parse_script(dialect: Dialect, source: Source) -> Script:
    advice = f"write a line such as {dialect.example}"
    if refused := refusal(source, if_empty=advice) or dialect.refusal(source):
        return Script(dialect, source, (), (refused,))
    text = COMMENT.sub(lambda comment: " " * len(comment[0]), cleaned(dialect, source))
    lines, done = list(_lines(source, text)), 0
    statements: list[Statement] = []
    faults: list[Fault] = []
    for index, line in enumerate(lines):
        if line.start < done or line.start == line.end:
            continue
        if _is_statement(dialect, text, line):
            below = lines[index + 1 : index + _MOST_LINES_A_STATEMENT]
            statement, its_faults = _read_wrapped(dialect, text, line, below)
            statements.append(statement)
            faults += its_faults
            done = statement.span.end
        else:
            faults += _stray(dialect, text, line, statements[-1] if statements else None)
    return Script(dialect, source, tuple(statements), tuple(faults))


def cleaned(dialect: Dialect, source: Source) -> str:
    """The text without what word processors and mail programs add. No character moves."""
    source = with_plain_blanks(source)
    if dialect.without_wrapping:
        return dialect.without_wrapping(source, tags_of(dialect))
    return source.text


def with_plain_blanks(source: Source) -> Source:
    return replace(source, text=_ODD_BLANK.sub(" ", source.text.translate(_LOOKALIKES)))


def starts_a_statement(line: str) -> bool:
    return _STATEMENT.match(line.lstrip()) is not None


@cache
def tags_of(dialect: Dialect) -> tuple[str, ...]:
    failure = parse_statement(dialect, ".")
    assert isinstance(failure, ParseFailure)
    return tuple(failure.keywords)


def _lines(source: Source, text: str) -> Iterator[Span]:
    """Without their outer blanks. Comment lines are left out, so they may interrupt a statement."""
    for start, end in source.lines:
        if data := text[start:end].strip():
            first = text.index(data, start)
            yield Span(first, first + len(data))
        elif "$" not in source.text[start:end]:
            yield Span(start, start)


def _is_statement(dialect: Dialect, text: str, line: Span) -> bool:
    if dialect.allows_prose:  # where dots may also lead a sentence in
        return starts_a_statement(text[line.start : line.start + 3])
    return text[line.start] == "."


def _read_wrapped(
    dialect: Dialect, text: str, first: Span, below: Sequence[Span]
) -> tuple[Statement, list[Fault]]:
    """A statement together with the lines that continue it.

    A line in capitals always does. Any other could be a greeting, so it stays only if the statement
    has no fault up to its end. The text is parsed a few times at most, however many lines it has.
    """
    lines = [first, *takewhile(lambda line: _may_continue(dialect, text, line), below)]
    for tries in count(1):
        unsure = [each for each in lines[1:] if not _is_in_capitals(text[each.start : each.end])]
        faults = read_statement(dialect, text, first.through(unsure[-1]))[1] if unsure else []
        if not faults:
            break
        fault_start = faults[0].span.start if tries < _MOST_TRIES else 0
        lines = lines[: lines.index(next(each for each in unsure if each.end >= fault_start))]
    return read_statement(dialect, text, first.through(lines[-1]))


def _may_continue(dialect: Dialect, text: str, line: Span) -> bool:
    data = text[line.start : line.end]
    if not data or starts_a_statement(data) or _JUNK_BEFORE_A_TAG.match(data):
        return False
    return not _lost_its_dot(dialect, text, line)


def _is_in_capitals(data: str) -> bool:
    return data.upper() == data and data.lstrip("#")[:1].isalnum()


def _lost_its_dot(dialect: Dialect, text: str, line: Span) -> bool:
    """Whether a line would be a statement with a dot before it, and is no order of an `.IF`."""
    data, before = text[line.start : line.end], text[max(line.start - _LOOK_BACK, 0) : line.start]
    first = data.split()[0]
    is_prose = dialect.allows_prose and first.istitle()
    if before.rstrip()[-4:].upper() == "THEN" or is_prose or first.upper() not in tags_of(dialect):
        return False
    return data.isupper() or isinstance(parse_statement(dialect, f".{data}"), Statement)


def _stray(dialect: Dialect, text: str, line: Span, above: Statement | None) -> Iterator[Fault]:
    start = Span(line.start, line.start)
    if _lost_its_dot(dialect, text, line):
        hint, fix = "put a dot before it", Edit(start, ".")
        if above and above.tag == "IF" and not text[above.span.end : line.start].strip():
            hint = (
                "an .IF takes one order, so repeat the .IF; with just a dot, it would always hold"
            )
            yield Fault(rules.NO_DOT, line, "this line is not part of the order above", hint)
            return
    elif (junk := _JUNK_BEFORE_A_TAG.match(text, *line)) and junk[1].upper() in tags_of(dialect):
        hint, fix = "remove what stands before the dot", Edit(Span(line.start, junk.start(1)), ".")
    elif dialect.allows_prose:
        return
    else:
        hint, fix = "if it is a remark, put a $ before it", Edit(start, "$ ")
    yield Fault(rules.NO_DOT, line, "this line does not start with a dot", hint, fix=(fix,))
