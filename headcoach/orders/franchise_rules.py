"""The rules for a franchise's moves that both the league and an owner's checker apply.

The league calls them to refuse a move. `move_checks` calls them to warn an owner of that refusal,
with the facts that the league sent in his desk file. The other rules are in `league/franchise/`.
Players are given by id, and `team` is the name to use in the message.
"""

from collections.abc import Collection, Container
from typing import Literal

from headcoach.orders.moves import MOST_STANDS, Goods
from headcoach.team.slots import FEWEST_PLAYERS, MOST_PLAYERS

Status = Literal["a free agent", "on waivers", "a prospect", "in the league"]


class MoveRefusedError(Exception):
    """A move breaks a rule, which the message states. It is raised before anything has changed."""


def takes_training(age: int, oldest_trainee: int) -> bool:
    """Whether a player of this age takes .TRAIN. An older one takes .COACH."""
    return age <= oldest_trainee


def check_lesson_kind(is_training: bool, age: int, oldest_trainee: int) -> None:
    if is_training != takes_training(age, oldest_trainee):
        raise MoveRefusedError(
            f"he is {age}; .TRAIN is for players up to {oldest_trainee}, and .COACH for the rest"
        )


def check_points_left(is_training: bool, points: int) -> None:
    if not points:
        kind = "training" if is_training else "coaching"
        raise MoveRefusedError(f"you have no {kind} points left this season")


def check_status(player: int, status: Status, players_with_it: Container[int]) -> None:
    if player not in players_with_it:
        raise MoveRefusedError(f"#{player} is not {status}")


def check_not_retiring(player: int, retiring: Container[int]) -> None:
    if player in retiring:
        raise MoveRefusedError(f"#{player} is retiring")


def check_under_contract(player: int, auctioned: Container[int]) -> None:
    if player in auctioned:
        raise MoveRefusedError(f"#{player} is out of contract, and goes to auction")


def check_league_has(feature: str, setting: int) -> None:
    if not setting:
        raise MoveRefusedError(f"this league has no {feature}")


def check_offer(number: int, offers: Container[int]) -> None:
    if number not in offers:
        raise MoveRefusedError(f"you have no offer {number} in this turn")


def check_renewal(is_in_last_season: bool, renewals_left: int) -> None:
    if not is_in_last_season:
        raise MoveRefusedError("his contract does not end with this season")
    if renewals_left <= 0:
        raise MoveRefusedError("you have no renewals left this season")


def check_building(stands: int, is_building: bool) -> None:
    if is_building:
        raise MoveRefusedError("you are building one already")
    if stands >= MOST_STANDS:
        raise MoveRefusedError(f"your stadium has room for only {MOST_STANDS}")


def check_cash(team: str, amount: int, cash: int) -> None:
    """What costs nothing is allowed even in debt."""
    if amount > max(cash, 0):
        raise MoveRefusedError(f"{team} do not have {amount:,} in cash")


def check_least_bid(amount: int, least_bid: int) -> None:
    if amount < least_bid:
        raise MoveRefusedError(f"the least bid is {least_bid:,}")


def check_deadline(trades_are_open: bool, last_week: int = 0) -> None:
    if not trades_are_open:
        when = f"was week {last_week}" if last_week else "has passed"
        raise MoveRefusedError(f"the deadline {when}")


def check_partner(key: str, partner: str, keys: Container[str]) -> None:
    if partner == key or partner not in keys:
        raise MoveRefusedError(f"no other team has the key {partner}")


def check_holds_player(team: str, player: int, roster: Container[int]) -> None:
    if player not in roster:
        raise MoveRefusedError(f"#{player} is not with {team}")


def check_holds_goods(
    team: str, goods: Goods, roster: Container[int], picks: Collection[tuple[int, str]]
) -> None:
    for number, origin in sorted(set(goods.picks).difference(picks)):
        raise MoveRefusedError(f"{team} do not hold the pick of {origin} in round {number}")
    for player in goods.players:
        check_holds_player(team, player, roster)


def check_roster_has_room(team: str, size: int) -> None:
    if size > MOST_PLAYERS:
        raise MoveRefusedError(f"{team} would have {size} players, over {MOST_PLAYERS}")


def check_roster_has_enough(team: str, size: int) -> None:
    if size < FEWEST_PLAYERS:
        raise MoveRefusedError(f"{team} would have {size} players, under {FEWEST_PLAYERS}")
