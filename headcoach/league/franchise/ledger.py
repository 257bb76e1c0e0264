"""Money, in whole thousands. It only ever moves from one account to another, by an entry."""

from headcoach.league.model import Club
from headcoach.league.turn import Entry, Turn

OUTSIDE = "(outside)"
"""Fans, television, players, staff and the bank. No team's key has brackets."""


class Refusal(Exception):  # noqa: N818 (it is an answer to an owner, not an error)
    """A move cannot be made. It is raised before anything has changed."""


def pay(turn: Turn, payer: Club | None, payee: Club | None, amount: int, reason: str) -> None:
    """None is the world outside."""
    if amount <= 0:
        return
    for club, change in ((payer, -amount), (payee, amount)):
        if club:
            club.office.cash += change
            club.office.statement.append((reason, change))
    source, target = (club.key if club else OUTSIDE for club in (payer, payee))
    turn.entries.append(Entry(source, target, amount, reason))


def afford(club: Club, amount: int) -> None:
    if amount > 0 and amount > club.office.cash:
        raise Refusal(f"{club.name} do not have {amount:,}")
