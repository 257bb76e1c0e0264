"""Taking the orders that are given to `league orders`, and saying what came of each."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from headcoach.league.mail.inbox import WRITTEN_BY_A_PROGRAM, Delivery, Inbox, latest_date
from headcoach.league.model.letters import Letter
from headcoach.league.model.turn import Turn
from headcoach.orders.mail import has_no_orders
from headcoach.orders.reading import understood_lines
from headcoach.text.findings import Finding, errors_among


class Receipt(NamedTuple):
    lines: Sequence[str] = ()
    remark: str = ""
    """Why a letter was passed over."""
    findings: Sequence[Finding] = ()
    is_refusal: bool = False


def receive(turn: Turn, deliveries: Sequence[Delivery]) -> list[Receipt]:
    """Leave the new letters in `turn.letters`. The receipts hold once the record has those."""
    inbox = Inbox(turn)
    opened = [(each, inbox.open(each)) for each in deliveries]
    given = {letter for _, letters in opened for letter in letters or ()}
    inbox.open_dropped(turn.inbox)
    rivals = {
        place: [each for each in letters if each not in given]
        for place, letters in inbox.valid_orders().items()
    }
    receipts, to_keep = [], {letter.source for letter in given}
    for delivery, letters in opened:
        if letters is None:
            receipts += _for_a_second_time(inbox, delivery)
        elif not letters:
            receipts.append(Receipt(remark=f"{delivery.name} {WRITTEN_BY_A_PROGRAM}."))
        for letter in letters or ():
            verdict = inbox.verdict(letter)
            if verdict.club and verdict.is_valid:
                earlier = rivals[verdict.club.key, letter.turn]
                receipts.append(Receipt([*_outcome(inbox, letter, earlier)], "", verdict.findings))
                if letter is inbox.winner([*earlier, letter]):
                    # A dropped file that has been beaten must not win by being touched.
                    to_keep |= {each.source for each in earlier}
                    letter.overrules = None if letter.date else latest_date(earlier)
                earlier.append(letter)
            elif has_no_orders(letter.script) and deliveries[1:] and not delivery.digest:
                receipts.append(Receipt(remark=f"{letter.name} has no orders in it."))
            else:
                receipts.append(_not_used(inbox, letter))
    turn.letters = inbox.unstored(to_keep)
    return receipts


def _for_a_second_time(inbox: Inbox, delivery: Delivery) -> list[Receipt]:
    its_letters = (each for each in inbox.pending if each.source == delivery.key)
    refusals = [_not_used(inbox, each) for each in its_letters if each.has_errors]
    remark = f"{delivery.name} was read before, so it does not count again."
    return refusals or [Receipt(remark=remark)]


def _not_used(inbox: Inbox, letter: Letter) -> Receipt:
    verdict = inbox.verdict(letter)
    if verdict.objection:
        return Receipt(remark=verdict.objection_to(letter), is_refusal=not verdict.is_a_repeat)
    return Receipt(findings=verdict.findings, is_refusal=bool(errors_among(verdict.findings)))


def _outcome(inbox: Inbox, letter: Letter, rivals: Sequence[Letter]) -> Iterator[str]:
    def orders_in(each: Letter) -> Iterator[str]:
        lines = [] if inbox.only_quotes_the_report(each) else understood_lines(each.script)
        return (f"    {line}" for line in lines or ["(no changes)"])

    club, earlier = inbox.verdict(letter).club, inbox.winner(rivals) if rivals else None
    assert club is not None
    if earlier and letter is not inbox.winner([*rivals, letter]):
        yield f"Passed over {inbox.described_as_beaten(letter, earlier)}."
        yield f"  {club.name} keep the orders in {earlier.title}:"
        yield from orders_in(earlier)
        return
    season, week = letter.turn
    yield f"Accepted {letter.name}"
    yield f"  Orders of {club.name} for week {week} of season {season}:"
    yield from orders_in(letter)
    if earlier:
        yield f"  They replace {inbox.described_as_beaten(earlier, letter)}:"
        yield from orders_in(earlier)
