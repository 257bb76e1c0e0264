"""The whole league."""

from dataclasses import dataclass, field
from itertools import chain
from random import Random

from headcoach.league.model.clubs import KICKING_JOBS, Club, LeaguePlayer, by_id
from headcoach.league.model.market import Market
from headcoach.league.model.season import Honours, Season
from headcoach.league.settings import Settings
from headcoach.team.abilities import AVERAGE_RANK
from headcoach.text.errors import HeadcoachError
from headcoach.text.wording import listed, shortened, slug


@dataclass(slots=True, kw_only=True)
class League:
    seed: int
    settings: Settings
    """The settings in force. `league.toml` may have changes that wait for the next season."""
    clubs: dict[str, Club]
    ranking: list[str]
    """The clubs, best first: by last season's finish, or in the first season by strength."""
    season: Season
    next_id: int
    honours: list[Honours] = field(default_factory=list)
    orders_read: list[str] = field(default_factory=list)
    """Digests of the text files that the last turn found in the inbox, and that have been read."""
    needs_codes: bool = False
    """Whether it has ever had an owner."""
    market: Market = field(default_factory=Market)

    @property
    def is_franchise(self) -> bool:
        return self.market.level > 0

    def takes_orders(self, club: Club) -> bool:
        """Until a league has its first owner, every team does."""
        return bool(club.owner) or not self.needs_codes

    def level_of(self, position: str) -> float:
        """The rank of an ordinary starter. A kicker's does not depend on the league's strength."""
        return AVERAGE_RANK if position in KICKING_JOBS else self.market.level

    def everyone(self) -> dict[int, LeaguePlayer]:
        """Every player who has not retired, by id."""
        market, rosters = self.market, (club.players for club in self.clubs.values())
        return by_id(chain(*rosters, market.prospects, market.free_agents, market.waivers))

    def dice(self, *purpose: object) -> Random:
        """A random generator for one purpose, which no earlier draw can affect."""
        return Random(repr((self.seed, self.season.number, *purpose)))

    def refuse_if_over(self) -> None:
        if self.season.is_over:
            advice = "`league next-season` starts another"
            raise HeadcoachError(f"season {self.season.number} is over; {advice}")

    def club_called(self, typed: str) -> Club:
        """Find a club by its key or its name, in capitals or not."""
        by_name = {club.name.casefold(): club for club in self.clubs.values()}
        if club := by_name.get(typed.casefold()) or self.clubs.get(slug(typed)):
            return club
        raise HeadcoachError(f"there is no team {shortened(typed)}; there are {listed(self.clubs)}")
