"""How the computer judges a trade, and why it refuses one."""

from math import ceil

from headcoach.league.franchise import trades
from headcoach.league.franchise.finances import spare_cash
from headcoach.league.franchise.prices import Appraisal
from headcoach.league.franchise.scouting import study
from headcoach.league.franchise.signings import has_just_arrived
from headcoach.league.franchise.trades import Side
from headcoach.league.model.clubs import Club
from headcoach.league.model.turn import Turn
from headcoach.league.teams.clubs import starters_in
from headcoach.orders.franchise_rules import MoveRefusedError

_PROFIT = 1.2
_CASH_FOR_A_STARTER = 0.5
"""The share of a starter's price that may be paid in cash, since cash plays no games."""
_CASH_FOR_A_PURCHASE = 0.25
"""The share of their worth that it pays in cash for players and picks.

Its cash goes further in an auction. If it paid their whole worth, an owner could sell it his bench
and then outbid it with its own money.
"""
_ROUNDED_TO = 50


def trades_for(turn: Turn, club: Club) -> bool:
    """Whether the computer makes this club's trades. It makes none as an owner's caretaker."""
    return not club.owner and club.key not in turn.orders


def consider(turn: Turn, ours: Side, theirs: Side) -> None:
    """Refuse, with the reason, unless the computer wants this trade for the club of `ours`."""
    club = ours.club
    trades.check(turn, ours, theirs)
    for player in ours.players + theirs.players:
        # Or an owner could sell it a player whom its scouts overrate, and buy him back for less.
        if has_just_arrived(turn.league, player):
            raise MoveRefusedError(
                f"{player.label} has just changed teams,"
                f" and {club.name} make no trade with him in it until he has played out a season"
            )
    if not can_afford(ours, theirs):
        raise MoveRefusedError(f"{club.name} cannot afford it")
    for player in theirs.players:
        study(turn, club, player)
    appraisal = Appraisal(turn.league, club)
    if shortfall(appraisal, ours, theirs) > 0:
        raise MoveRefusedError(f"{club.name} {_demand(appraisal, ours, theirs)}")


def _demand(appraisal: Appraisal, ours: Side, theirs: Side) -> str:
    """What would make the club agree. Sums are rounded so that meeting them is enough."""
    is_paying = ours.cash > theirs.cash
    if is_paying:
        ours, theirs = ours._replace(cash=0), theirs._replace(cash=0)
    lacking = shortfall(appraisal, ours, theirs)
    if lacking <= 0:
        most = _rounded_down(-lacking * _CASH_FOR_A_PURCHASE)
        return f"would pay about {most:,}" if most else "would do it only without paying cash"
    wanted = f"want about {_ROUNDED_TO * ceil(lacking / _ROUNDED_TO):,} more"
    if is_paying:
        wanted = f"would pay nothing, and {wanted}"
    more_cash = _most_cash(appraisal, ours) - (theirs.cash - ours.cash)
    if lacking <= more_cash:
        return f"{wanted}, in cash, players or picks"
    part = _rounded_down(more_cash)
    how = f"of which {part:,} may be cash" if part > 0 else "in players or picks"
    return f"{wanted}, {how}; they take at most half of a starter's price in cash"


def _rounded_down(amount: float) -> int:
    return _ROUNDED_TO * int(amount / _ROUNDED_TO)


def can_afford(ours: Side, theirs: Side) -> bool:
    """The club must have the cash, and a season's rise in its payroll, to spare."""
    rise = sum(each.salary for each in theirs.players) - sum(each.salary for each in ours.players)
    return ours.cash - theirs.cash + rise <= max(spare_cash(ours.club), 0)


def shortfall(appraisal: Appraisal, ours: Side, theirs: Side) -> float:
    """How much more the club of `ours` must get, for the trade to be worth its while."""
    cash = min(theirs.cash - ours.cash, _most_cash(appraisal, ours))
    if cash < 0:
        cash /= _CASH_FOR_A_PURCHASE
    gain = appraisal.gain(theirs.players, ours.players) + appraisal.of_picks(theirs.picks)
    return _price(appraisal, ours) - gain - cash


def _price(appraisal: Appraisal, ours: Side) -> float:
    return _PROFIT * (appraisal.loss(ours.players) + appraisal.of_picks(ours.picks))


def _most_cash(appraisal: Appraisal, ours: Side) -> float:
    """A club in debt needs cash more than it needs a starter."""
    starters = starters_in(ours.club.lineups)
    if ours.club.office.cash >= 0 and any(each.jersey in starters for each in ours.players):
        return _CASH_FOR_A_STARTER * _price(appraisal, ours)
    return float("inf")
