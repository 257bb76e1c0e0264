"""All that checking a team's orders needs to know of its league.

The commissioner checks against a desk, and the owner gets the same desk as a file. It holds
nothing that its owner may not know.
"""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

import msgspec

from headcoach.text.errors import HeadcoachError
from headcoach.text.files import read_at_most

FORMAT = 1
_MAX_BYTES = 1024 * 1024


@dataclass(frozen=True, kw_only=True)
class Man:
    jersey: int
    name: str
    position: str
    absence: str = ""
    """Why he cannot play this week."""
    age: int = 0


@dataclass(frozen=True, kw_only=True)
class Business:
    """Of a franchise. Men are ids."""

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
    """The round, whose it was, and whose it is."""


@dataclass(frozen=True, kw_only=True)
class Desk:
    team: str
    name: str
    code: str
    """Empty while the team has no owner."""
    takes_orders: bool
    """Not a team without an owner in a league with owners, since anyone could sign for it."""
    season: int
    week: int
    defense: int
    roster: list[Man]
    specialists: list[int]
    """The jerseys of kickers and holders who have no player line."""
    business: Business | None = None

    def to_bytes(self) -> bytes:
        return json.dumps({"headcoach_desk": FORMAT, **asdict(self)}).encode()


def read_desk(path: Path) -> Desk:
    data = read_at_most(path, _MAX_BYTES)
    try:
        stored = json.loads(data)
        if stored["headcoach_desk"] > FORMAT:
            raise HeadcoachError(f"{path}: a newer headcoach wrote this desk; upgrade to use it")
        desk = msgspec.convert(stored, Desk)
        if desk.defense not in (34, 43):
            raise ValueError("there is no such defense")
    except (ValueError, KeyError, TypeError, RecursionError, msgspec.ValidationError) as error:
        raise HeadcoachError(
            f"{path}: this is no desk; ask the commissioner for it again"
        ) from error
    return desk
