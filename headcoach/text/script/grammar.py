"""One statement through its grammar: its tokens, or what the grammar wanted instead."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

import textx

from headcoach.text.script.model import KEYWORD, Language, Token
from headcoach.text.shipped import shipped_folder
from headcoach.text.source import Span

_PUNCTUATION = (".", ",")


class ParseFailure(NamedTuple):
    """Where the grammar could go no further, and what would have let it."""

    offset: int
    keywords: list[str]
    roles: list[str]


def compile_grammar(name: str) -> Any:
    path = shipped_folder("grammar") / f"{name}.tx"
    return textx.metamodel_from_file(str(path), ignore_case=True, autokwd=True)


_metamodel = cache(compile_grammar)


def tokens_of(language: Language, text: str, start: int = 0) -> tuple[Token, ...] | ParseFailure:
    """`start` is where the text stands in its source."""
    # The parse tree, since textX's model keeps no place for a plain value.
    parser = _metamodel(language.name)._parser_blueprint.clone()
    try:
        tree = parser.parse(text)
    except textx.TextXSyntaxError as error:
        wanted = [rule for rule in error.expected_rules if rule.rule_name not in ("EOF", "Comment")]
        keywords = (str(rule) for rule in wanted if rule.rule_name not in language.terms)
        roles = (rule.rule_name for rule in wanted if rule.rule_name in language.terms)
        return ParseFailure(
            start + error.__cause__.position,
            [each for each in dict.fromkeys(keywords) if each not in _PUNCTUATION],
            list(dict.fromkeys(roles)),
        )
    return tuple(
        Token(
            leaf.rule_name if leaf.rule_name in language.terms else KEYWORD,
            text[leaf.position : leaf.position_end],
            Span(start + leaf.position, start + leaf.position_end),
        )
        for leaf in _leaves(tree)
    )


def _leaves(node: Any) -> Iterator[Any]:
    if isinstance(node, list):
        for child in node:
            yield from _leaves(child)
    elif node.value:
        yield node
