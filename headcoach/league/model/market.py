"""What a franchise league holds outside its clubs."""

from dataclasses import dataclass, field

from headcoach.league.model.clubs import LeaguePlayer
from headcoach.orders.moves import Trade


@dataclass(slots=True)
class Pick:
    round: int
    origin: str
    holder: str


@dataclass(slots=True)
class TradeOffer:
    number: int
    proposer: str
    owner: str
    """Who owned the proposing club when it was sent."""
    trade: Trade


@dataclass(slots=True, kw_only=True)
class Market:
    level: float = 0
    """The starters' mean rank when the franchise began. Salaries and prospects are set by it."""
    prospects: list[LeaguePlayer] = field(default_factory=list)
    free_agents: list[LeaguePlayer] = field(default_factory=list)
    waivers: list[LeaguePlayer] = field(default_factory=list)
    picks: list[Pick] = field(default_factory=list)
    moves: list[tuple[int, str]] = field(default_factory=list)
    """This season's public news, by week. 0 is before the season."""
    offers: list[TradeOffer] = field(default_factory=list)
    """The offers that can be accepted in the coming turn."""
    vetoes: list[tuple[str, str]] = field(default_factory=list)
    """The pairs of clubs that may not trade in the coming turn."""
