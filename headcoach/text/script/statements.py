"""Reading one statement, and saying what is wrong with it."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches

from headcoach.text.findings import Fault, Rule
from headcoach.text.prose import listed, shortened
from headcoach.text.script import rules
from headcoach.text.script.grammar import Stumble, tokens_of
from headcoach.text.script.model import Language, Statement, Token
from headcoach.text.source import Edit, Span

_WORD = re.compile(r"[^\s$]*")
_COMMENT = re.compile(r"\$[^\r\n]*")
_MOST_LISTED = 16


def read_statement(language: Language, text: str, span: Span) -> tuple[Statement, list[Fault]]:
    """`text` is the whole source, tidied."""
    tokens = tokens_of(language, text[span.start : span.end], span.start)
    if isinstance(tokens, Stumble):
        return Statement(span, ()), [_stumbled(language, text, span, tokens)]
    _, *words = tokens
    faults = [fault for token in words for fault in _wrong_value(language, token)]
    if second := next((token for token in words if token.text == "."), None):
        message, hint = "a second statement starts here", "give each a line of its own"
        faults = [Fault(rules.UNREADABLE_STATEMENT, second.span, message, hint)]
    return Statement(span.through(words[-1].span), () if faults else tuple(words)), faults


def unknown_word(
    rule: Rule, span: Span, typed: str, message: str, words: Collection[str], hint: str = ""
) -> Fault:
    """A fault whose hint and fix are the nearest of `words`, if one is near."""
    by_upper = {word.upper(): word for word in words}
    for guess in get_close_matches(shortened(typed).upper(), by_upper, 1, 0.65):
        word = by_upper[guess]
        return Fault(rule, span, message, f"did you mean {word}?", fix=(Edit(span, word),))
    return Fault(rule, span, message, hint or f"write {_some_of(words)}")


def _some_of(words: Collection[str]) -> str:
    shown = list(words)
    return listed([*shown[:_MOST_LISTED], *["another"] * (len(shown) > _MOST_LISTED)], "or")


def _wrong_value(language: Language, token: Token) -> Iterator[Fault]:
    if (term := language.terms.get(token.role)) is None:
        return
    if term.words and token.word not in term.words:
        message = f"{shortened(token.text)} is not {term.title}"
        if hint := language.hints.get(token.word):
            yield Fault(rules.UNKNOWN_WORD, token.span, message, hint)
        else:
            yield unknown_word(rules.UNKNOWN_WORD, token.span, token.text, message, term.words)
    if term.values and token.number not in term.values:
        hint = f"{term.title} is from {term.values[0]:,} to {term.values[-1]:,}"
        yield Fault(rules.OUT_OF_RANGE, token.span, f"{token.text} is out of range", hint)


def _stumbled(language: Language, text: str, span: Span, stumble: Stumble) -> Fault:
    titles = dict.fromkeys(language.terms[role].title for role in stumble.roles)
    wanted = [*titles, *stumble.keywords]
    word = _WORD.match(text, stumble.offset, span.end)
    assert word is not None
    if not word[0]:
        data = _COMMENT.sub(lambda comment: " " * len(comment[0]), text[span.start : span.end])
        end = span.start + len(data.rstrip())
        hint = f"go on with {_some_of(wanted)}"
        return Fault(rules.UNREADABLE_STATEMENT, Span(end, end), "the line ends too soon", hint)
    where, typed = Span(*word.span()), word[0]
    if not wanted:
        message = f"{shortened(typed)} is more than this line takes"
        return Fault(rules.UNREADABLE_STATEMENT, where, message, "remove it, or put a $ before it")
    is_tag = not text[span.start + 1 : stumble.offset].strip()
    message = (
        f"there is no .{shortened(typed)} line"
        if is_tag
        else f"{shortened(typed)} cannot stand here"
    )
    if hint := language.hints.get(typed.upper(), ""):
        return Fault(rules.UNREADABLE_STATEMENT, where, message, hint)
    hint = f"write {_some_of(wanted)}"
    return unknown_word(rules.UNREADABLE_STATEMENT, where, typed, message, stumble.keywords, hint)
