"""The shape of each line, read from `grammar/team.tx`, and the words that messages use for it."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from headcoach.team import rules
from headcoach.team.abilities import HIGHEST_RANK, LOWEST_RANK
from headcoach.team.colors import COLORS
from headcoach.team.slots import LINEUPS
from headcoach.text.findings import Rule
from headcoach.text.language import compile_grammar

METAMODEL = compile_grammar("team")


class Field(NamedTuple):
    title: str
    terminal: str
    """The grammar's rule for its text."""
    rule: Rule
    """What a wrong value is reported as."""
    wanted: str
    """The right values, in words."""
    bounds: tuple[float, float] | None = None


class Shape(NamedTuple):
    title: str
    fields: tuple[Field, ...]
    example: str


_TYPES: dict[str, tuple[Rule, str, tuple[float, float] | None]] = {
    "Jersey": (rules.BAD_JERSEY, "a number from 0 to 99", (0, 99)),
    "Level": (rules.BAD_COLOR, "a whole number from 0 to 15", (0, 15)),
    "Rank": (rules.BAD_RANK, "a number from 1.0 to 5.0", (LOWEST_RANK, HIGHEST_RANK)),
    "Yards": (rules.BAD_STATISTIC, "a number of yards", None),
    "Whole": (rules.BAD_STATISTIC, "a whole number", None),
    "Name": (rules.STRAY_QUOTE, "a name", None),
    "Position": (rules.BAD_POSITION, "one of Head Coach's fourteen positions", None),
    "Roof": (rules.BAD_CHOICE, "I (indoor) or O (outdoor)", None),
    "Surface": (rules.BAD_CHOICE, "N (natural) or A (artificial)", None),
    "Front": (rules.BAD_CHOICE, "34 or 43", None),
    "Plus": (rules.FIELD_COUNT, "a plus sign", None),
}
"""For each type: the finding for a wrong value, the right values, and their range."""
_TITLED_BY_TYPE = {"Jersey": "jersey", "Name": "name", "Plus": "+"}
_TITLES_AND_EXAMPLES = {
    "NA": ("team name", '.NA "RIVER KINGS"'),
    "HF": ("home field", '.HF "LEVEE PARK" O N'),
    "ND": ("normal defense", ".ND 43"),
    "HJ": (COLORS["HJ"], ".HJ 0 4 10"),
    "HL": (COLORS["HL"], ".HL 15 15 15"),
    "VJ": (COLORS["VJ"], ".VJ 15 15 15"),
    "VL": (COLORS["VL"], ".VL 0 4 10"),
    "PU": ("punter", ".PU 8 41.1"),
    "FG": ("kicker", ".FG 3 18 25"),
    "KR": ("kickoff returner", ".KR 28 20.2"),
    "PR": ("punt returner", ".PR 83 9.1"),
    "PL": ("start of the players", ".PL"),
    **{tag: (f"{title} lineup", f".{tag} and eleven jerseys") for tag, title in LINEUPS.items()},
}


@cache
def terminal(name: str) -> re.Pattern[str]:
    """The pattern of one of the grammar's terminals."""
    pattern: re.Pattern[str] = METAMODEL[name]._tx_peg_rule.regex
    return pattern


def is_a(name: str, text: str) -> bool:
    return terminal(name).fullmatch(text) is not None


@cache  # so that equal fields are one object, and can be told by `is`
def _field(title: str, type_name: str) -> Field:
    meaning = _TYPES.get(type_name, (rules.BAD_CHOICE, f"a valid {type_name.lower()}", None))
    return Field(title, METAMODEL[type_name]._tx_peg_rule.rule_name, *meaning)


def _fields(rule: Any, *, with_optional: bool = False) -> Iterator[Field]:
    """A rule's attributes, in order. One whose type has attributes is an optional group."""
    for name, attribute in rule._tx_attrs.items():
        type_name = attribute.cls.__name__
        if attribute.cls._tx_attrs:
            yield from _fields(attribute.cls) if with_optional else ()
        elif name != "tag":
            yield _field(_TITLED_BY_TYPE.get(type_name, name.replace("_", " ")), type_name)


def _tags(expression: Any) -> Iterator[str]:
    """The literals with a dot that a rule spells out, without the dot."""
    if str(getattr(expression, "to_match", "")).startswith("."):
        yield expression.to_match[1:]
    for part in expression.nodes:
        yield from _tags(part)


def _record(tag: str, rule: Any) -> Shape:
    fields = tuple(_fields(rule))
    outline = " ".join([f".{tag}", *(field.title.upper() for field in fields)])
    title, example = _TITLES_AND_EXAMPLES.get(tag, (rule.__name__.lower(), outline))
    return Shape(title, fields, example)


SHAPES_BY_TAG = {
    tag: _record(tag, rule)
    for rule in METAMODEL["Record"]._tx_inh_by
    for tag in _tags(rule._tx_peg_rule)
}
"""The shape of each tagged line, in the usual order of a file."""
TEAM_LINES = {tag: shape for tag, shape in SHAPES_BY_TAG.items() if tag not in (*LINEUPS, "PL")}

PLAYER = Shape("a player line", tuple(_fields(METAMODEL["Player"])), '71 "James, B" OT 3.6')
PLAYER_IN_FULL = Shape(
    "a player line",
    tuple(_fields(METAMODEL["Player"], with_optional=True)),
    "7 Jones,W QB 4.0 + 1.1 1.1 1.3 3.8 2.8 4 4.0 3.0 1 1 1 3",
)

# The fields that the error recovery and the editors treat in their own ways.
JERSEY, NAME = _field("jersey", "Jersey"), _field("name", "Name")
POSITION, RANK = _field("position", "Position"), _field("rank", "Rank")
ROOF, SURFACE = _field("roof", "Roof"), _field("surface", "Surface")
FRONT, AVERAGE = _field("defense", "Front"), _field("average", "Yards")
