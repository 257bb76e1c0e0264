"""For each of a franchise's moves, the one function that says why it cannot be made.

The league calls it to refuse the move, and `move_checks` to warn an owner of that, with the facts
in his desk file. What a desk cannot show, such as a rival's bid, is in `league/franchise/`.
Players are given by id, and `team` is the name to use in the message.
"""

from collections.abc import Callable, Collection, Container
from typing import NamedTuple

from headcoach.orders.moves import MOST_STANDS, Offer, Trade
from headcoach.team.slots import FEWEST_PLAYERS, MOST_PLAYERS


class MoveRefusedError(Exception):
    """A move breaks a rule, which the message states. It is raised before anything has changed."""

    def __init__(self, reason: str, advice: str = "") -> None:
        super().__init__(reason)
        self.advice = advice
        """What an owner can still do about it, before he sends his orders."""


class Holdings(NamedTuple):
    team: str
    players: Container[int]
    picks: Collection[tuple[int, str]]


def takes_training(age: int, oldest_trainee: int) -> bool:
    """Whether a player of this age takes .TRAIN. An older one takes .COACH."""
    return age <= oldest_trainee


def check_lesson(
    is_training: bool, *, age: int, oldest_trainee: int, can_learn: bool, points: int
) -> None:
    if is_training != takes_training(age, oldest_trainee):
        raise MoveRefusedError(
            f"he is {age}; .TRAIN is for players up to {oldest_trainee}, and .COACH for the rest"
        )
    _require(can_learn, "he can learn no more this season")
    kind = "training" if is_training else "coaching"
    _require(points > 0, f"you have no {kind} points left this season")


def check_retraining(position: str, *, plays: str, points: int) -> None:
    _require(position != plays, "he plays there already")
    _require(points > 0, "you have no coaching points left this season")


def check_renewal(
    team: str,
    player: int,
    *,
    contracts: int,
    retiring: Container[int],
    fee: int | None,
    left: int,
    cash: int,
) -> None:
    """There is a `fee` only for a player in the last season of his contract."""
    _require(contracts, "this league has no contracts")
    _require(player not in retiring, f"#{player} is retiring")
    _require(fee is not None, "his contract does not end with this season")
    _require(left > 0, "you have no renewals left this season")
    check_cash(team, fee or 0, cash)


def check_bid(
    team: str,
    bid: Offer,
    *,
    on_sale: Container[int],
    retiring: Container[int],
    least_bid: int,
    cash: int,
) -> None:
    _check_available(bid.player, "a free agent", on_sale, retiring)
    _require(bid.amount >= least_bid, f"the least bid is {least_bid:,}")
    _require(bid.drop != bid.player, "he is also the player whom you would drop")
    check_cash(team, bid.amount, cash)


def check_claim(player: int, *, waivers: Container[int], retiring: Container[int]) -> None:
    _check_available(player, "on waivers", waivers, retiring)


def check_draft_wish(player: int, *, prospects: Container[int]) -> None:
    _check_available(player, "a prospect", prospects)


def check_scouting(player: int, *, everyone: Container[int], own: Container[int]) -> None:
    _check_available(player, "in the league", everyone)
    _require(player not in own, "he is your own player")


def check_trade(
    key: str,
    trade: Trade,
    *,
    is_open: bool,
    deadline: int,
    teams: Container[str],
    holdings_of: Callable[[str], Holdings],
    retiring: Container[int],
    auctioned: Container[int],
) -> None:
    """Nobody may be bought in the turn that would take him away again."""
    _require(
        is_open, f"the deadline was week {deadline}" if deadline else "the deadline has passed"
    )
    is_a_rival = trade.partner != key and trade.partner in teams
    _require(is_a_rival, f"no other team has the key {trade.partner}")
    for giver, goods in ((key, trade.gives), (trade.partner, trade.gets)):
        team, players, picks = holdings_of(giver)
        for number, origin in sorted(set(goods.picks).difference(picks)):
            raise MoveRefusedError(f"{team} do not hold the pick of {origin} in round {number}")
        for player in goods.players:
            _require(player in players, f"#{player} is not with {team}")
            _require(player not in retiring, f"#{player} is retiring")
            at_auction = f"#{player} is out of contract, and goes to auction"
            _require(player not in auctioned, at_auction, ".RENEW him first")


def check_acceptance(number: int, *, offers: Container[int]) -> None:
    advice = "your report lists those that you have"
    _require(number in offers, f"you have no offer {number} in this turn", advice)


def check_sponsor(*, fee: int) -> None:
    _require(fee, "this league has no sponsors")


def check_stand(team: str, *, price: int, stands: int, is_building: bool, cash: int) -> None:
    _require(price, "this league has no stadium building")
    _require(not is_building, "you are building one already")
    _require(stands < MOST_STANDS, f"your stadium has room for only {MOST_STANDS}")
    check_cash(team, price, cash)


def check_cash(team: str, amount: int, cash: int) -> None:
    """What costs nothing is allowed even in debt."""
    _require(amount <= max(cash, 0), f"{team} do not have {amount:,} in cash", f"you have {cash:,}")


def check_roster_size(team: str, size: int) -> None:
    """Every move that changes a roster ends with this."""
    has = f"{team} would have {size} players"
    _require(size <= MOST_PLAYERS, f"{has}, over {MOST_PLAYERS}", ".WAIVE or DROP a player")
    _require(size >= FEWEST_PLAYERS, f"{has}, under {FEWEST_PLAYERS}")


def _check_available(
    player: int, status: str, players_with_it: Container[int], retiring: Container[int] = ()
) -> None:
    advice = "market.txt lists those who are"
    _require(player in players_with_it, f"#{player} is not {status}", advice)
    _require(player not in retiring, f"#{player} is retiring")


def _require(condition: object, reason: str, advice: str = "") -> None:
    if not condition:
        raise MoveRefusedError(reason, advice)
