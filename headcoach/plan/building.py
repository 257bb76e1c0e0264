"""From a script's statements to the parts of a plan."""

import operator
from collections.abc import Iterator, Sequence
from itertools import pairwise

from headcoach.plan.model import (
    CHOICES,
    MEASURES,
    SIDES,
    SITUATIONS,
    Conditions,
    Man,
    Order,
    Plan,
    Sheet,
)
from headcoach.text.findings import TeamError, errors_among
from headcoach.text.script.formatting import spelled
from headcoach.text.script.model import Script, Statement, Token

PLAN_TAGS = (*SIDES, *CHOICES, "IF")

_RELATIONS = {
    **dict.fromkeys(("<=", "=<"), operator.le),
    **dict.fromkeys((">=", "=>"), operator.ge),
    **dict.fromkeys(("<>", "!="), operator.ne),
    **dict.fromkeys(("=", "=="), operator.eq),
    "<": operator.lt,
    ">": operator.gt,
}


def build_plan(script: Script) -> Plan:
    if errors := errors_among(script.findings()):
        raise TeamError(errors)
    sheets = {
        situation: sheet_of(statement.tokens)
        for statement in script.tagged(*SIDES)
        for situation in situations_of(statement)
    }
    settings = {each.tag: _man(each.tokens[1]) for each in script.tagged(*CHOICES)}
    return Plan(
        settings=tuple(settings.items()),
        sheets=tuple(sheets.get(situation, ()) for situation in SITUATIONS),
        orders=tuple(map(order_of, script.tagged("IF"))),
        text="".join(f".{spelled(each.tokens)}\n" for each in script.tagged(*PLAN_TAGS)),
    )


def situations_of(statement: Statement) -> list[tuple[str, int, str]]:
    side, down, distance = statement.tokens[:3]
    return [
        each
        for each in SITUATIONS
        if each[0] == side.word
        and _man(down) in ("ANY", each[1])
        and distance.word in ("ANY", each[2])
    ]


def sheet_of(tokens: Sequence[Token]) -> Sheet:
    weights: dict[str, int] = {}
    for token, following in zip(tokens, [*tokens[1:], tokens[0]], strict=True):
        if token.role == "Call":
            weight = following.number if following.role == "Weight" else 1
            weights[token.word] = weights.get(token.word, 0) + weight
    return tuple(weights.items())


def halves_of(statement: Statement) -> tuple[Sequence[Token], Sequence[Token]]:
    """An order's tokens before THEN, and after it."""
    then = [token.word for token in statement.tokens].index("THEN")
    return statement.tokens[1:then], statement.tokens[then + 1 :]


def order_of(statement: Statement) -> Order:
    tests, (verb, *values) = halves_of(statement)
    allowed = {measure: frozenset(its_range) for measure, its_range in MEASURES.items()}
    for measure, _, holds in comparisons(tests):
        allowed[measure] &= holds
    hurt = (_man(man) for word, man in pairwise(tests) if word.word == "HURT")
    if verb.word in SIDES:
        allowed["ON"] &= {SIDES.index(verb.word)}
    when = Conditions(tuple(allowed.values()), frozenset(hurt))
    order = Order(when, verb.word, spelled(statement.tokens))
    if verb.word in SIDES:
        return order._replace(sheet=sheet_of(values))
    if verb.word == "SUB":
        return order._replace(change=(values[1].number, values[0].number))
    if verb.word == "MOVE":
        return order._replace(change=(values[0].number, values[1].word))
    return order._replace(choice=_man(values[0]))


def comparisons(tests: Sequence[Token]) -> Iterator[tuple[str, Sequence[Token], frozenset[int]]]:
    """Each test of a measure: its name, its tokens, and the values for which it holds."""
    for index, token in enumerate(tests):
        if token.word == "ON":
            yield "ON", tests[index : index + 2], frozenset({SIDES.index(tests[index + 1].word)})
        elif token.role == "Relation":
            measure, _, limit = tokens = tests[index - 1 : index + 2]
            minutes, _, number = limit.text.rpartition(":")
            relation, value = _RELATIONS[token.text], 60 * int(minutes or 0) + int(number)
            holds = (each for each in MEASURES[measure.word] if relation(each, value))
            yield measure.word, tokens, frozenset(holds)


def _man(token: Token) -> Man:
    return token.number if token.text.isdigit() else token.word
