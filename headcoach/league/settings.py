"""What `league.toml` can say. The two templates beside this file explain each setting."""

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


Money = Annotated[int, 0, 1_000_000]
Percent = Annotated[int, 0, 100]
Ranks = Annotated[float, 0, 2]


@dataclass(frozen=True, kw_only=True)
class FranchiseSettings:
    on: bool = False

    young: Annotated[int, 20, 40] = 25
    decline: Annotated[int, 22, 45] = 29
    decline_a_year: Ranks = 0.07
    retirement: Annotated[int, 1, 100] = 12
    experience: Annotated[int, 50, 100_000] = 600
    training_points: Annotated[int, 0, 200] = 12
    coaching_points: Annotated[int, 0, 100] = 3
    lessons: Annotated[int, 0, 40] = 3
    retraining_near: Ranks = 0.3
    retraining_far: Ranks = 1.0

    cash: Money = 2_500
    gate: Money = 5_500
    television: Money = 6_200
    title_prize: Money = 600
    cup_prize: Money = 200
    least_salary: Money = 60
    starter_salary: Money = 300
    staff_cost: Money = 250
    interest: Percent = 1
    weeks_of_debt: Annotated[int, 1, 100] = 4
    forced_sale: Percent = 60

    draft_rounds: Annotated[int, 1, 12] = 5
    prospect_gap: Ranks = 0.9
    prospect_spread: Ranks = 0.35
    least_bid: Money = 10
    trade_deadline: Percent = 70

    noise: Annotated[float, 0.1, 2] = 0.4
    scouting_cost: Money = 10
    report_cost: Money = 25


@dataclass(frozen=True, kw_only=True)
class Settings:
    name: str = "League"
    cap: Annotated[float, 1, 5] = 5.0
    season: SeasonSettings = field(default_factory=SeasonSettings)
    groups: tuple[GroupSettings, ...] = ()
    cups: tuple[CupSettings, ...] = ()
    condition: ConditionSettings = field(default_factory=ConditionSettings)
    franchise: FranchiseSettings = field(default_factory=FranchiseSettings)
