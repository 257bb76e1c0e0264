"""What `league.toml` can say. `league.toml` beside this file explains each setting."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from headcoach.league import MOST_TEAMS

Draw = Literal["open", "seeded", "pots"]
TieBreak = Literal[
    "head_to_head",
    "head_to_head_points",
    "group_record",
    "strength_of_schedule",
    "points_difference",
    "points_for",
    "points_against",
    "away_wins",
]


@dataclass(frozen=True, kw_only=True)
class GroupSettings:
    name: str
    tier: Annotated[int, 1, 32] = 1
    teams: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class SeasonSettings:
    round_robins: Annotated[int, 1, 2] = 1
    weeks: Annotated[int, 0, 130] = 0
    playoff_teams: Annotated[int, 0, MOST_TEAMS] = 4
    neutral_final: bool = True
    promoted: Annotated[int, 0, 16] = 2
    tie_breaks: tuple[TieBreak, ...] = ("head_to_head", "points_difference", "points_for")


@dataclass(frozen=True, kw_only=True)
class CupSettings:
    name: str = "Cup"
    draw: Draw = "open"
    legs: Annotated[int, 1, 2] = 1
    replays: bool = False
    neutral_final: bool = True
    groups: Annotated[int, 0, 32] = 0
    advance: Annotated[int, 1, 32] = 2
    plate: bool = False


@dataclass(frozen=True, kw_only=True)
class ConditionSettings:
    form: Annotated[int, 0, 10] = 2
    wear: Annotated[int, 0, 30] = 4
    longest_injury: Annotated[int, 0, 52] = 8
    suspension_points: Annotated[int, 0, 1000] = 15
    amateur_rank: Annotated[float, 1, 5] = 1.5


@dataclass(frozen=True, kw_only=True)
class Settings:
    name: str = "League"
    cap: Annotated[float, 1, 5] = 5.0
    season: SeasonSettings = field(default_factory=SeasonSettings)
    groups: tuple[GroupSettings, ...] = ()
    cups: tuple[CupSettings, ...] = ()
    condition: ConditionSettings = field(default_factory=ConditionSettings)
