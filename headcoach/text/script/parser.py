"""Any text to a script: finding its statements, and reading each."""

import re
from collections.abc import Iterator
from functools import cache

from headcoach.text.findings import Fault
from headcoach.text.limits import refusal
from headcoach.text.script import rules
from headcoach.text.script.grammar import ParseFailure, tokens_of
from headcoach.text.script.model import Language, Script, Statement
from headcoach.text.script.statements import read_statement
from headcoach.text.script.tidying import starts_a_statement, tidied, without_comments
from headcoach.text.source import Edit, Source, Span

_MOST_LINES_A_STATEMENT = 30
_LOOK_BACK = 1000
_JUNK_BEFORE_A_TAG = re.compile(r"(?:\x1b\[[0-9;]*m|[^A-Za-z\x1b]){1,12}?\.([A-Za-z]+)")
"""A bullet, a number or a colour code, which must not make a statement pass for a greeting."""


def parse_script(language: Language, source: Source) -> Script:
    advice = f"write a line such as {language.example}"
    if refused := refusal(source, if_empty=advice) or language.refusal(source):
        return Script(language, source, (), (refused,))
    text = without_comments(tidied(source, mail=language.comes_by_mail))
    statements: list[Statement] = []
    faults: list[Fault] = []
    for span in _stretches(language, source, text):
        if _is_statement(language, text, span):
            statement, its_faults = read_statement(language, text, span)
            statements.append(statement)
            faults += its_faults
        else:
            faults += _stray(language, text, span, statements[-1] if statements else None)
    return Script(language, source, tuple(statements), tuple(faults))


@cache
def tags_of(language: Language) -> list[str]:
    failure = tokens_of(language, ".")
    assert isinstance(failure, ParseFailure)
    return failure.keywords


def _is_statement(language: Language, text: str, span: Span) -> bool:
    if language.comes_by_mail:  # where dots may also lead a sentence in
        return starts_a_statement(text[span.start : span.start + 3])
    return text[span.start] == "."


def _stretches(language: Language, source: Source, text: str) -> Iterator[Span]:
    """Each statement with the lines that continue it, and each other line that is not blank."""
    stretch, lines = None, 0
    for start, end in source.lines:
        data = text[start:end]
        if not data.strip() and "$" in source.text[start:end]:
            continue  # a comment may stand among a statement's lines
        line = Span(end - len(data.lstrip()), start + len(data.rstrip()))
        is_open = (
            stretch and _is_statement(language, text, stretch) and lines < _MOST_LINES_A_STATEMENT
        )
        if stretch and is_open and _continues(language, text, stretch, line):
            stretch, lines = stretch.through(line), lines + 1
            continue
        if stretch:
            yield stretch
        stretch, lines = line if data.strip() else None, 1
    if stretch:
        yield stretch


def _continues(language: Language, text: str, statement: Span, line: Span) -> bool:
    """Whether a line is the wrapped end of the statement above it, and not, say, a greeting."""
    data = text[line.start : line.end]
    if (
        not data
        or starts_a_statement(data)
        or _JUNK_BEFORE_A_TAG.match(data)
        or _lost_its_dot(language, text, line)
    ):
        return False
    looks_like_ours = data.upper() == data and data.lstrip("#")[:1].isalnum()
    return looks_like_ours or not read_statement(language, text, statement.through(line))[1]


def _lost_its_dot(language: Language, text: str, line: Span) -> bool:
    """Whether a line would be a statement with a dot before it, and is no order of an `.IF`."""
    data = text[line.start : line.end]
    follows_then = (
        text[max(line.start - _LOOK_BACK, 0) : line.start].rstrip()[-4:].upper() == "THEN"
    )
    first = data.split()[0]
    is_prose = language.comes_by_mail and first.istitle()
    if follows_then or is_prose or first.upper() not in tags_of(language):
        return False
    return not isinstance(tokens_of(language, f".{data}"), ParseFailure) or data.isupper()


def _stray(language: Language, text: str, line: Span, above: Statement | None) -> Iterator[Fault]:
    start = Span(line.start, line.start)
    if _lost_its_dot(language, text, line):
        hint, fix = "put a dot before it", Edit(start, ".")
        if above and above.tag == "IF" and not text[above.span.end : line.start].strip():
            hint = (
                "an .IF takes one order, so repeat the .IF; with just a dot, it would always hold"
            )
            yield Fault(rules.NO_DOT, line, "this line is not part of the order above", hint)
            return
    elif (junk := _JUNK_BEFORE_A_TAG.match(text, *line)) and junk[1].upper() in tags_of(language):
        hint, fix = "remove what stands before the dot", Edit(Span(line.start, junk.start(1)), ".")
    elif language.comes_by_mail:
        return
    else:
        hint, fix = "if it is a remark, put a $ before it", Edit(start, "$ ")
    yield Fault(rules.NO_DOT, line, "this line does not start with a dot", hint, fix=(fix,))
