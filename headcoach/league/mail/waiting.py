"""Who has not sent orders for the next turn."""

from typing import NamedTuple

from headcoach.league.model.turn import Turn
from headcoach.league.week.caretaker import has_a_game
from headcoach.league.week.orders import read_orders_due
from headcoach.text.wording import counted


class MissingOrders(NamedTuple):
    """The names of its fields are the keys of `league waiting --json`."""

    team: str
    key: str
    owner: str
    email: str
    has_game: bool
    has_unused_orders: bool
    """Whether something came that cannot be used for this turn."""
    silent_weeks: int
    has_caretaker: bool

    @property
    def remark(self) -> str:
        remarks = {
            "sent orders that do not count": self.has_unused_orders,
            f"silent for {counted(self.silent_weeks, 'week')}": self.silent_weeks,
            "the computer acts": self.has_caretaker,
            "has no game": not self.has_game,
        }
        return "; ".join(remark for remark, applies in remarks.items() if applies)


def clubs_without_orders(turn: Turn) -> list[MissingOrders]:
    """Read the inbox as the next turn will, into a league that is not going to be saved."""
    league = turn.league
    read_orders_due(turn)
    return [
        MissingOrders(
            team=club.name,
            key=club.key,
            owner=club.owner,
            email=club.email,
            has_game=has_a_game(league, club),
            has_unused_orders=bool(club.news),
            silent_weeks=club.silent_weeks,
            has_caretaker=club.has_caretaker,
        )
        for club in league.clubs.values()
        if league.takes_orders(club) and club.key not in turn.orders
    ]
