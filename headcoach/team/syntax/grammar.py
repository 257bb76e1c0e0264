"""`grammar/team.tx`, compiled. Nothing else defines what a valid line is."""

import re
from functools import cache
from typing import Any

import textx

from headcoach.text.shipped import shipped_folder


def compile_grammar() -> Any:
    return textx.metamodel_from_file(str(shipped_folder("grammar") / "team.tx"))


metamodel = cache(compile_grammar)


@cache
def terminal(name: str) -> re.Pattern[str]:
    """The pattern of one of the grammar's terminals."""
    pattern: re.Pattern[str] = metamodel()[name]._tx_peg_rule.regex
    return pattern


def is_a(name: str, text: str) -> bool:
    return terminal(name).fullmatch(text) is not None
