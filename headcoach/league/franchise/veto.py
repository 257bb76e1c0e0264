"""The commissioner's veto, which stops any trade between two clubs in the coming turn.

It names the clubs and not the terms, so that they cannot get round it by adding a little cash.
"""

from headcoach.league.model.clubs import Club
from headcoach.league.model.league import League
from headcoach.league.model.turn import Turn
from headcoach.orders.franchise_rules import MoveRefusedError
from headcoach.text.errors import HeadcoachError


def cast(turn: Turn, one: Club, other: Club) -> None:
    league = turn.league
    if one is other:
        raise HeadcoachError(f"{one.name} cannot trade with themselves; name two teams")
    if stands(league, one, other):
        raise HeadcoachError(f"a trade between {one.name} and {other.name} is vetoed already")
    league.market.vetoes.append((one.key, other.key))
    turn.title = f"The commissioner vetoes a trade between {one.name} and {other.name}"
    turn.announce(f"{turn.title}.", one, other)


def stands(league: League, one: Club, other: Club) -> bool:
    return any({one.key, other.key} == set(pair) for pair in league.market.vetoes)


def check(league: League, one: Club, other: Club) -> None:
    if stands(league, one, other):
        raise MoveRefusedError("the commissioner has vetoed it")


def lift_all(turn: Turn) -> None:
    turn.league.market.vetoes = []
