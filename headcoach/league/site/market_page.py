"""What the page of the market shows."""

from headcoach.league.franchise.trades import deadline
from headcoach.league.model.league import League


def context(league: League) -> dict[str, object]:
    return {"deadline": deadline(league)}
