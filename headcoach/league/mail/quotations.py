"""Telling new orders from a quotation of those that the league has received or sent."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from headcoach.league.model.clubs import Club
from headcoach.league.model.letters import Letter
from headcoach.orders.language import parse_orders
from headcoach.orders.mail import Submission
from headcoach.orders.moves import MOVE_TAGS
from headcoach.orders.quoting import AS_SENT, REPORT_TITLE
from headcoach.orders.reading import is_unchanged_report, read_orders
from headcoach.orders.unread import layout_in
from headcoach.plan.syntax.formatting import one_line
from headcoach.plan.syntax.script import Statement
from headcoach.text.source import Edit

_WORD = re.compile(r"\w+")
_ONE_OFF_TAGS = ("JERSEY", *MOVE_TAGS)
"""A plan or a lineup can be ordered twice without harm, and these cannot."""


def only_quotes_the_report(letter: Letter, club: Club) -> bool:
    """Whether it has the report's orders, or a part of them, and changes nothing."""
    script = letter.script
    if not layout_in(script).is_quoted or script.tagged(*_ONE_OFF_TAGS):
        return False
    if letter.has_errors or not script.tagged("WEEK"):
        return is_unchanged_report(script)
    orders = read_orders(script)
    is_same = orders.defense in (None, club.defense) and orders.plan in (None, club.plan)
    return is_unchanged_report(script) or (
        is_same and orders.lineups.items() <= club.lineups.items()
    )


class SeenLetters:
    def __init__(self, letters: Sequence[Letter]) -> None:
        """The list may grow afterwards."""
        self._letters = letters
        self._words_in = cache(lambda letter: set(_WORD.findall(letter.text.upper())))

    def original_of(self, letter: Letter) -> Letter | None:
        """The letter that this one only quotes: one that was typed, or an earlier quotation."""
        is_a_report = letter.text.lstrip().startswith(REPORT_TITLE)
        has_a_typo = any(fault.is_error for fault in letter.script.faults)
        if is_a_report or has_a_typo or not layout_in(letter.script).is_quoted:
            return None
        lines, is_earlier = _lines(letter.script.statements), True
        for other in self._having(lines):
            is_earlier &= other is not letter
            # To delete a line of a report is to change it, and not to quote less.
            is_changed = AS_SENT in letter.text and lines != _lines(other.script.statements)
            is_first = is_earlier or not layout_in(other.script).is_quoted
            if is_first and other.turn <= letter.turn and not is_changed:
                return other
        return None

    def without_spent_moves(self, submission: Submission, turn: tuple[int, int]) -> Submission:
        """Orders that are typed under a quotation take its lines in, but for moves once made."""
        script, source = submission.script, submission.script.source

        def is_quoted(statement: Statement) -> bool:
            line = source.lines[source.line_number(statement.span.start) - 1]
            return ">" in source.text[line.start : statement.span.start]

        quoted = list(filter(is_quoted, script.statements))
        spent = [each for each in quoted if each.tag in _ONE_OFF_TAGS]
        if not spent or len(quoted) == len(script.statements):
            return submission
        if not any(other.turn < turn for other in self._having(_lines(quoted))):
            return submission
        remarks = (f"the quoted .{line} is from an earlier turn" for line in sorted(_lines(spent)))
        return submission._replace(
            script=parse_orders(source.edited(Edit(each.span, "") for each in spent)),
            passed_over=(*submission.passed_over, *remarks),
        )

    def _having(self, lines: set[str]) -> Iterator[Letter]:
        """Their words are compared first, since parsing all of a league's letters would be slow."""
        words = set(_WORD.findall(" ".join(lines)))
        alike = (it for it in self._letters if not it.has_errors and words <= self._words_in(it))
        return (each for each in alike if lines <= _lines(each.script.statements))


def _lines(statements: Iterable[Statement]) -> set[str]:
    return {one_line(each.tokens).upper() for each in statements if each.tokens}
