"""A desk: the facts about a league that are needed to check one team's orders.

The league checks orders against a desk, and the owner gets the same desk as a file. It holds
nothing that the owner may not know. The names of its fields are the keys of that file.
"""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

import msgspec

from headcoach.team.positions import POSITIONS
from headcoach.text.errors import HeadcoachError
from headcoach.text.reading import read_at_most

FORMAT = 1
_MAX_BYTES = 1024 * 1024


@dataclass(frozen=True, kw_only=True)
class DeskPlayer:
    jersey: int
    name: str
    position: str
    absence: str = ""
    """Why he cannot play this week."""
    age: int = 0


@dataclass(frozen=True, kw_only=True)
class DeskFranchise:
    """What an owner needs to know to order franchise moves. Players are given by id."""

    cash: int
    training: int
    coaching: int
    young: int
    least_bid: int
    trades_are_open: bool
    prospects: list[int]
    free_agents: list[int]
    waivers: list[int]
    rosters: dict[str, list[int]]
    picks: list[tuple[int, str, str]]
    """Each draft pick's round, the team that had it first, and the team that holds it now."""
    # Desk files that were written before these fields existed must still open.
    kickers: list[int] = field(default_factory=list)
    """The league's kickers and punters, who take no room on a roster."""
    retiring: list[int] = field(default_factory=list)
    offers: list[int] = field(default_factory=list)
    """The numbers of the offers that the team can accept."""
    ids: dict[int, int] = field(default_factory=dict)
    """The id of each of the team's jerseys."""
    contracts: int = 0
    auctioned: list[int] = field(default_factory=list)
    renewal_fees: dict[int, int] = field(default_factory=dict)
    """By jersey, for the players whose contracts end with this season."""
    renewals: int = 0
    sponsor: int = 0
    stand_price: int = 0
    stands: int = 0
    is_building: bool = False
    lessons_left: dict[int, int] = field(default_factory=dict)
    """By jersey."""
    players_gained: dict[int, int] = field(default_factory=dict)
    """By how much each offer would make the roster grow."""

    def everyone(self) -> set[int]:
        return {*self.prospects, *self.free_agents, *self.waivers}.union(*self.rosters.values())


@dataclass(frozen=True, kw_only=True)
class Desk:
    team: str
    name: str
    code: str
    """Empty while the team has no owner."""
    takes_orders: bool
    """False if other teams have owners and this one has none, since anyone could sign for it."""
    season: int
    week: int
    defense: int
    roster: list[DeskPlayer]
    specialists: list[int]
    """The jerseys of kickers and holders who have no player line."""
    business: DeskFranchise | None = None

    def to_bytes(self) -> bytes:
        return json.dumps({"headcoach_desk": FORMAT, **asdict(self)}).encode()


def read_desk(path: Path) -> Desk:
    data = read_at_most(path, _MAX_BYTES)
    try:
        stored = json.loads(data)
        if stored["headcoach_desk"] > FORMAT:
            raise HeadcoachError(f"{path}: a newer headcoach wrote this desk; upgrade to use it")
        desk = msgspec.convert(stored, Desk, str_keys=True)
        if desk.defense not in (34, 43):
            raise ValueError("there is no such defense")
        if any(player.position not in POSITIONS for player in desk.roster):
            raise ValueError("there is no such position")
    except (ValueError, KeyError, TypeError, RecursionError, msgspec.ValidationError) as error:
        advice = "ask your commissioner for a new one"
        raise HeadcoachError(f"{path}: this is not a desk file; {advice}") from error
    return desk
