"""One statement through its grammar: its model, or what the grammar wanted instead."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

import textx

from headcoach.plan.syntax.script import KEYWORD, Dialect, Statement, Token
from headcoach.text.language import compile_grammar
from headcoach.text.source import Span

GRAMMAR_OPTIONS = {"ignore_case": True, "autokwd": True}

_PUNCTUATION = (".", ",")
_KEYWORD = re.compile(r"\w+|\S")


class ParseFailure(NamedTuple):
    """Where the grammar could go no further, and what would have let it."""

    offset: int
    keywords: list[str]
    types: list[str]


def parse_statement(dialect: Dialect, text: str, start: int = 0) -> Statement | ParseFailure:
    """`text` starts with the dot and has no comments. `start` is its offset in the source."""
    values: list[Token] = []
    try:
        model = _metamodel(dialect).model_from_str(text, start=start, values=values)
    except textx.TextXSyntaxError as error:
        return _failure(dialect, error, text, start)
    tokens = tuple(_with_keywords(sorted(values, key=lambda token: token.span), text, start))
    return Statement(Span(start, tokens[-1].span.end), tokens[1:], model.statements[0].line)


@cache
def _metamodel(dialect: Dialect) -> Any:
    metamodel = compile_grammar(dialect.name, **GRAMMAR_OPTIONS)
    metamodel.model_param_defs.add("start", "The offset of the text in its source")
    metamodel.model_param_defs.add("values", "A list that collects each value's token")
    metamodel.register_obj_processors(dict.fromkeys(dialect.types, _as_token))
    return metamodel


def _as_token(value: Any) -> Token:
    """textX puts the token in the value's place in the model."""
    parameters = textx.get_model(value)._tx_model_params
    span = Span(*(parameters["start"] + at for at in (value._tx_position, value._tx_position_end)))
    token = Token(type(value).__name__, value.text, span)
    parameters["values"].append(token)
    return token


def _with_keywords(values: list[Token], text: str, start: int) -> Iterator[Token]:
    """The model keeps no keywords, but they are all that stands between its values."""
    done = 0
    for value in (*values, None):
        end = value.span.start - start if value else len(text)
        for word in _KEYWORD.finditer(text, done, end):
            yield Token(KEYWORD, word[0], Span(start + word.start(), start + word.end()))
        if value:
            yield value
            done = value.span.end - start


def _failure(dialect: Dialect, error: Any, text: str, start: int) -> ParseFailure:
    types = _types_by_terminal(dialect)
    wanted = [rule for rule in error.expected_rules if rule.rule_name not in ("EOF", "Comment")]
    keywords = dict.fromkeys(str(rule) for rule in wanted if id(rule) not in types)
    lines_above = text.split("\n")[: error.line - 1]
    return ParseFailure(
        start + sum(len(line) + 1 for line in lines_above) + error.col - 1,
        [each for each in keywords if each not in _PUNCTUATION],
        list(dict.fromkeys(types[id(rule)] for rule in wanted if id(rule) in types)),
    )


@cache
def _types_by_terminal(dialect: Dialect) -> dict[int, str]:
    """A syntax error lists the terminals that it expected, and not the rules that hold them."""

    def terminal_of(rule: Any) -> Any:
        return terminal_of(rule.nodes[0]) if rule.nodes else rule

    return {id(terminal_of(_metamodel(dialect)[name]._tx_peg_rule)): name for name in dialect.types}
