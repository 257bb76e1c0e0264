"""The fixtures of the regular season: drawn, or taken from a real schedule."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from headcoach.league import MOST_WEEKS
from headcoach.league.competitions.full_weeks import with_full_weeks
from headcoach.league.competitions.groups import conferences_of, teams_in, tiers_of
from headcoach.league.competitions.hosts import unreturned, with_fair_hosts, with_short_runs
from headcoach.league.competitions.schedules import (
    Rounds,
    interleaved,
    return_games,
    round_robin,
    side_by_side,
)
from headcoach.league.model.league import League
from headcoach.league.model.season import REGULAR_SEASON, Group, Pair, Season
from headcoach.league.settings import SeasonSettings
from headcoach.sheets.model import Schedule, ScheduledGame
from headcoach.text.errors import HeadcoachError

Weeks = list[list[ScheduledGame]]


def regular_season(league: League, old: Season, schedule: Schedule | None, dice: Random) -> Weeks:
    """The games of the league's new season, which follows `old` or is drawn in its place."""
    season = league.season
    is_drawn_again = old.number == season.number
    hosted = (match.teams for match in old.matches_of(REGULAR_SEASON) if not match.neutral)
    season.last_hosts = old.last_hosts if is_drawn_again else unreturned(hosted)
    if schedule:
        season.sheet = schedule.name
        return _by_keys(league, schedule)
    if is_drawn_again and old.sheet:
        season.sheet = old.sheet
        weeks = map(old.in_week, old.weeks_of(REGULAR_SEASON))
        return [[ScheduledGame(*x.teams, x.neutral, x.real_score) for x in week] for week in weeks]
    return _drawn(league, dice)


def _by_keys(league: League, schedule: Schedule) -> Weeks:
    if len(schedule.weeks) > MOST_WEEKS:
        raise HeadcoachError(f"{schedule.name}: it has more than {MOST_WEEKS} weeks, the limit")
    key_of = {club.name: key for key, club in league.clubs.items()}
    return [
        [game._replace(home=key_of[game.home], away=key_of[game.away]) for game in week]
        for week in schedule.weeks
    ]


def _drawn(league: League, dice: Random) -> Weeks:
    season = league.season
    groups = [
        replace(each, teams=dice.sample(each.teams, len(each.teams))) for each in season.groups
    ]
    tiers = [
        tier_schedule(tier, league.settings.season, season.last_hosts, dice)
        for tier in tiers_of(groups).values()
    ]
    return [[ScheduledGame(*pair) for pair in pairs] for pairs in side_by_side(tiers)]


def tier_schedule(
    groups: Sequence[Group], rules: SeasonSettings, last_hosts: Collection[Pair], dice: Random
) -> Rounds:
    """Teams meet their own group first, then their conference, and then the rest of the tier."""
    by_group = [round_robin(group.teams) for group in groups]
    own = side_by_side(by_group)
    # Each group starts its rematches at another round, so that other teams are idle together.
    turned = [return_games(each[at:] + each[:at]) for at, each in enumerate(by_group)]
    rematches = side_by_side(turned) if rules.round_robins > 1 else []
    conferences = side_by_side(
        [round_robin(teams_in(each)) for each in conferences_of(groups).values()]
    )
    everyone = round_robin(teams_in(groups)) + rematches
    if not rules.weeks:
        rounds = conferences + rematches
    elif rules.weeks >= len(everyone):
        rounds = everyone
    else:
        first = conferences if len(conferences + rematches) <= rules.weeks else own
        rounds = (first + rematches)[: rules.weeks]
        if groups[1:]:
            added: Rounds = [[] for _ in range(rules.weeks - len(rounds))]
            rounds = with_full_weeks(interleaved(rounds, added), groups, rules.round_robins, dice)
    return with_short_runs(with_fair_hosts(rounds, last_hosts), dice)
