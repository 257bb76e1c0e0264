"""The settings in `league.toml`. The two templates beside this file explain each one.

The record stores these dataclasses too, so their field names must not change.
"""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from string import Template
from typing import Annotated, Literal

from headcoach.league import MOST_TEAMS, MOST_WEEKS
from headcoach.league.franchise.settings import FranchiseSettings
from headcoach.text.toml import Must, between, parse_toml
from headcoach.text.wording import printable

Name = Annotated[str, Must("have 1 to 60 characters", pattern=r"(?s)\A\s*\S(.{0,58}\S)?\s*\Z")]
Draw = Literal["open", "seeded", "pots"]
TieBreak = Literal[
    "head_to_head",
    "head_to_head_points",
    "head_to_head_sweep",
    "group_record",
    "group_common_games",
    "group_points_difference",
    "conference_record",
    "common_games",
    "strength_of_victory",
    "strength_of_schedule",
    "points_difference",
    "points_for",
    "points_against",
    "away_wins",
]


@dataclass(frozen=True, kw_only=True)
class GroupSettings:
    name: Name
    tier: Annotated[int, between(1, 32)] = 1
    conference: Annotated[str, Must("have 60 characters at most", max_length=60)] = ""
    teams: tuple[Name, ...] = ()


@dataclass(frozen=True, kw_only=True)
class SeasonSettings:
    round_robins: Annotated[int, between(1, 2)] = 1
    weeks: Annotated[int, between(0, MOST_WEEKS)] = 0
    playoff_teams: Annotated[int, between(0, MOST_TEAMS)] = 4
    neutral_final: bool = True
    promoted: Annotated[int, between(0, 16)] = 2
    promotion_playoff_teams: Annotated[int, between(0, 16)] = 0
    tie_breaks: tuple[TieBreak, ...] = ("head_to_head", "points_difference", "points_for")


@dataclass(frozen=True, kw_only=True)
class CupSettings:
    name: Name = "Cup"
    draw: Draw = "open"
    legs: Annotated[int, between(1, 2)] = 1
    replays: bool = False
    neutral_final: bool = True
    groups: Annotated[int, between(0, 32)] = 0
    advance: Annotated[int, between(1, 32)] = 2
    plate: bool = False
    from_place: Annotated[int, between(1, MOST_TEAMS)] = 1
    to_place: Annotated[int, between(1, MOST_TEAMS)] = MOST_TEAMS


@dataclass(frozen=True, kw_only=True)
class ConditionSettings:
    form: Annotated[int, between(0, 10)] = 2
    wear: Annotated[int, between(0, 30)] = 4
    longest_injury: Annotated[int, between(0, 52)] = 8
    suspension_points: Annotated[int, between(0, 1000)] = 15
    amateur_rank: Annotated[float, between(1, 5)] = 1.5


@dataclass(frozen=True, kw_only=True)
class OwnerSettings:
    silent_weeks: Annotated[int, between(0, 100)] = 0


@dataclass(frozen=True, kw_only=True)
class Settings:
    name: Name = "League"
    cap: Annotated[float, between(1, 5)] = 5.0
    season: SeasonSettings = field(default_factory=SeasonSettings)
    groups: tuple[GroupSettings, ...] = ()
    cups: tuple[CupSettings, ...] = ()
    condition: ConditionSettings = field(default_factory=ConditionSettings)
    owners: OwnerSettings = field(default_factory=OwnerSettings)
    franchise: FranchiseSettings = field(default_factory=FranchiseSettings)


def settings_in(path: Path, text: str) -> Settings:
    """Read the text of `league.toml`. Names lose outer blanks, and are made safe to print."""

    def clean(name: str) -> str:
        return printable(name.strip())

    settings = parse_toml(path, text, Settings)
    groups = tuple(
        replace(
            group,
            name=clean(group.name),
            conference=clean(group.conference),
            teams=tuple(map(clean, group.teams)),
        )
        for group in settings.groups
    )
    cups = tuple(replace(cup, name=clean(cup.name)) for cup in settings.cups)
    return replace(settings, name=clean(settings.name), groups=groups, cups=cups)


def settings_text(settings: Settings) -> str:
    """The commented `league.toml`, filled in with the settings that `league new` can choose."""

    def quoted(value: str) -> str:
        return json.dumps(printable(value), ensure_ascii=False)

    def quoted_list(values: Iterable[str]) -> str:
        return f"[{', '.join(map(quoted, values))}]"

    def section(group: GroupSettings) -> Iterator[str]:
        yield f"\n[[groups]]\nname = {quoted(group.name)}\ntier = {group.tier}\n"
        if group.conference:
            yield f"conference = {quoted(group.conference)}\n"
        if group.teams:
            yield f"teams = {quoted_list(group.teams)}\n"

    numbers = Path(__file__).with_name("franchise.toml").read_text("ascii")
    text = Template(Path(__file__).with_name("league.toml").read_text("ascii")).substitute(
        vars(settings.season),
        name=quoted(settings.name),
        cap=settings.cap,
        franchise=str(settings.franchise.on).lower(),
        franchise_numbers=numbers if settings.franchise.on else "",
        tie_breaks=quoted_list(settings.season.tie_breaks),
        groups="".join(line for group in settings.groups for line in section(group)),
        cups="".join(f"\n[[cups]]\nname = {quoted(cup.name)}\n" for cup in settings.cups),
    )
    return text.rstrip() + "\n"
