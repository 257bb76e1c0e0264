"""Money, in whole thousands. It only ever moves from one account to another, by an entry."""

from headcoach.league.model import Club
from headcoach.league.turn import Entry, Turn
from headcoach.orders import franchise_rules

OUTSIDE = "(outside)"
"""Fans, television, players, staff and the bank. No team's key has brackets."""


def pay(turn: Turn, payer: Club | None, payee: Club | None, amount: int, reason: str) -> None:
    """A payer or payee of None is the world outside the league."""
    if amount <= 0:
        return
    for club, change in ((payer, -amount), (payee, amount)):
        if club:
            club.office.cash += change
            club.office.statement.append((reason, change))
    source, target = (club.key if club else OUTSIDE for club in (payer, payee))
    turn.entries.append(Entry(source, target, amount, reason))


def spend(turn: Turn, club: Club, amount: int, reason: str) -> None:
    """Pay for something that a club may have only if it has the cash."""
    franchise_rules.check_cash(club.name, amount, club.office.cash)
    pay(turn, club, None, amount, reason)
