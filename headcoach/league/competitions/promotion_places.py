"""The places that lead up and down between tiers, and the playoffs for one more promotion."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from headcoach.league.competitions.draws import rounds_for
from headcoach.league.competitions.groups import teams_in, tiers_of
from headcoach.league.competitions.standings import Table
from headcoach.league.model.league import League
from headcoach.league.model.season import Knockout
from headcoach.league.settings import CupSettings
from headcoach.text.toml import SettingError


class Border(NamedTuple):
    """Who would cross between two neighbouring tiers, as the table stands."""

    down: list[str]
    """The worst come first. With promotion playoffs, there is one more than in `up`."""
    up: list[str]
    contenders: list[str]
    """The teams in the promotion playoffs, best first."""


def borders(league: League, table: Table) -> Iterator[Border]:
    rules = league.settings.season
    orders = (table.order(teams_in(tier)) for tier in tiers_of(league.season.groups).values())
    for upper, lower in pairwise(orders):
        count = min(rules.promoted, len(upper) // 2, len(lower) // 2)
        contenders = lower[count : count + rules.promotion_playoff_teams]
        yield Border(upper[::-1][: count + 1 if contenders else count], lower[:count], contenders)


def playoff_names(league: League) -> list[str]:
    """The name of each lower tier's promotion playoffs. Settings that do not fit are refused."""
    rules, tiers = league.settings.season, tiers_of(league.season.groups)
    if not rules.promotion_playoff_teams:
        return []
    setting = "season", "promotion_playoff_teams"
    if rules.promotion_playoff_teams == 1 or len(tiers) == 1:
        raise SettingError(setting, "promotion playoffs take two teams and two tiers at least")
    for number, tier in tiers.items():
        rising = 0 if number == min(tiers) else rules.promoted + rules.promotion_playoff_teams
        falling = 0 if number == max(tiers) else rules.promoted + 1
        needed, teams = max(rising + falling, 2 * rules.promoted, falling + 1), len(teams_in(tier))
        if teams < needed:
            message = f"with promoted = {rules.promoted}, tier {number} needs {needed} teams"
            raise SettingError(setting, f"{message} for these playoffs, and it has {teams}")
    if len(tiers) == 2:
        return ["Promotion playoffs"]
    return [f"Tier {number} promotion playoffs" for number in list(tiers)[1:]]


def weeks_for(league: League) -> int:
    return rounds_for(league.settings.season.promotion_playoff_teams)


def set_up(name: str, league: League, weeks: list[int]) -> Knockout:
    neutral_final = league.settings.season.neutral_final
    rules = CupSettings(name=name, draw="seeded", neutral_final=neutral_final)
    return Knockout(rules=rules, weeks=weeks)
