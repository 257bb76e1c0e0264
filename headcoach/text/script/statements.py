"""Reading one statement, and saying what is wrong with it."""

import re
from collections.abc import Collection, Iterator
from difflib import SequenceMatcher

from headcoach.text.findings import Fault, Rule
from headcoach.text.script import rules
from headcoach.text.script.grammar import ParseFailure, tokens_of
from headcoach.text.script.model import Language, Statement, Token
from headcoach.text.source import Edit, Span
from headcoach.text.wording import listed, shortened

_WORD = re.compile(r"\S*")
_NEXT_WORD = re.compile(r" +(\w+)")
_NEAR_ENOUGH = 0.7
_MOST_LISTED = 16


def read_statement(language: Language, text: str, span: Span) -> tuple[Statement, list[Fault]]:
    """`text` is the whole source, tidied."""
    tokens = tokens_of(language, text[span.start : span.end], span.start)
    if isinstance(tokens, ParseFailure):
        return Statement(span, ()), [_syntax_fault(language, text, span, tokens)]
    _, *words = tokens
    faults = [fault for token in words for fault in _wrong_value(language, text, token)]
    # Words that resemble nothing are likely the rest of the first one's slip.
    faults[1:] = [each for each in faults[1:] if each.fix or each.rule is rules.OUT_OF_RANGE]
    if second := next((token for token in words if token.text == "."), None):
        message, hint = "a second statement starts here", "give each a line of its own"
        faults = [Fault(rules.UNREADABLE_STATEMENT, second.span, message, hint)]
    return Statement(span.through(words[-1].span), () if faults else tuple(words)), faults


def _unknown_word(
    rule: Rule, text: str, span: Span, message: str, words: Collection[str], hint: str
) -> Fault:
    """A fault whose hint and fix are the word that was meant, if that is plain."""
    typed = shortened(text[span.start : span.end]).upper()
    if (rest := _NEXT_WORD.match(text, span.end)) and typed + rest[1].upper() in words:
        span, guesses = Span(span.start, rest.end()), [typed + rest[1].upper()]
    else:
        likeness = {word: SequenceMatcher(None, typed, word).ratio() for word in words}
        best = max([*likeness.values(), _NEAR_ENOUGH])
        guesses = [word for word in words if likeness[word] == best]
    if not guesses:
        return Fault(rule, span, message, hint)
    fix = (Edit(span, guesses[0]),) if len(guesses) == 1 else ()
    return Fault(rule, span, message, f"did you mean {_some_of(guesses)}?", fix=fix)


def _some_of(words: Collection[str]) -> str:
    shown = list(words)
    return listed([*shown[:_MOST_LISTED], *["another"] * (len(shown) > _MOST_LISTED)], "or")


def _wrong_value(language: Language, text: str, token: Token) -> Iterator[Fault]:
    if (term := language.terms.get(token.role)) is None:
        return
    if term.words and token.word not in term.words:
        message = f"{shortened(token.text)} is not {term.title}"
        if hint := language.hints.get(token.word):
            yield Fault(rules.UNKNOWN_WORD, token.span, message, hint)
        else:
            hint = f"write {_some_of(term.words)}"
            yield _unknown_word(rules.UNKNOWN_WORD, text, token.span, message, term.words, hint)
    if term.values and token.number not in term.values:
        hint = f"{term.title} is from {term.values[0]:,} to {term.values[-1]:,}"
        yield Fault(rules.OUT_OF_RANGE, token.span, f"{token.text} is out of range", hint)


def _starts_an_order(language: Language, word: str) -> bool:
    failure = tokens_of(language, ".IF DOWN = 1 THEN")
    return isinstance(failure, ParseFailure) and word.upper() in failure.keywords


def _syntax_fault(language: Language, text: str, span: Span, failure: ParseFailure) -> Fault:
    titles = dict.fromkeys(language.terms[role].title for role in failure.roles)
    wanted = [*titles, *failure.keywords]
    word = _WORD.match(text, failure.offset, span.end)
    assert word is not None
    if not word[0]:
        end = span.end
        if text[end - 1] == "." and end - 1 > span.start:
            where, hint = Span(end - 1, end), "remove it"
            return Fault(rules.UNREADABLE_STATEMENT, where, "a line does not end with a dot", hint)
        hint = f"go on with {_some_of(wanted)}"
        return Fault(rules.UNREADABLE_STATEMENT, Span(end, end), "the line ends too soon", hint)
    where, typed = Span(*word.span()), word[0]
    lacks_then = "THEN" in failure.keywords and _starts_an_order(language, typed)
    advice = "put THEN before it" if lacks_then else language.hints.get(typed.upper(), "")
    if not wanted:
        message = f"{shortened(typed)} is more than this line takes"
        return Fault(
            rules.UNREADABLE_STATEMENT, where, message, advice or "remove it, or put a $ before it"
        )
    is_tag = not text[span.start + 1 : failure.offset].strip()
    message = (
        f"there is no .{shortened(typed)} line"
        if is_tag
        else f"{shortened(typed)} cannot stand here"
    )
    if advice:
        return Fault(rules.UNREADABLE_STATEMENT, where, message, advice)
    hint = f"write {_some_of(wanted)}"
    return _unknown_word(rules.UNREADABLE_STATEMENT, text, where, message, failure.keywords, hint)
