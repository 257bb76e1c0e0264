"""A season's timetable, and its way from the first week to a champion."""

from headcoach.league import FEWEST_TEAMS
from headcoach.league.competitions import cups, knockouts
from headcoach.league.competitions.draws import rounds_for
from headcoach.league.competitions.groups import teams_in, tiers_of
from headcoach.league.competitions.schedules import interleaved, side_by_side, tier_schedule
from headcoach.league.competitions.standings import Table
from headcoach.league.model.league import League
from headcoach.league.model.season import PLAYOFFS, REGULAR_SEASON, Group, Knockout, Season
from headcoach.league.settings import CupSettings, Settings
from headcoach.text.toml import SettingError

MOST_CUPS = 4


def open_season(league: League, number: int, groups: list[Group]) -> None:
    """Give the league a new season, with its fixtures and first draws."""
    settings, teams = league.settings, len(league.clubs)
    _check_cups(settings, teams)
    season = league.season = Season(number=number, timetable=[], groups=groups, lots=[])
    dice = league.dice("schedule")
    season.lots = dice.sample(sorted(league.clubs), teams)
    rounds = side_by_side(
        [
            tier_schedule(
                [dice.sample(group.teams, len(group.teams)) for group in tier],
                settings.season.round_robins,
                settings.season.weeks,
            )
            for tier in tiers_of(groups).values()
        ]
    )
    season.timetable = interleaved(
        [REGULAR_SEASON] * len(rounds),
        *([cup.name] * cups.weeks_for(cup, teams) for cup in settings.cups),
    )
    entrants = [min(settings.season.playoff_teams, len(group.teams)) for group in top_tier(season)]
    if sum(entrants) >= FEWEST_TEAMS:
        season.timetable += [PLAYOFFS] * (rounds_for(max(entrants)) + rounds_for(len(entrants)))
        rules = CupSettings(
            name=PLAYOFFS, draw="seeded", neutral_final=settings.season.neutral_final
        )
        season.playoffs = Knockout(rules=rules, weeks=season.weeks_of(PLAYOFFS), by_origin=True)
    for week, pairs in zip(season.weeks_of(REGULAR_SEASON), rounds, strict=True):
        for home, away in pairs:
            knockouts.add_match(
                season, week=week, competition=REGULAR_SEASON, stage="", home=home, away=away
            )
    season.cups = [cups.draw_cup(league, cup, season.weeks_of(cup.name)) for cup in settings.cups]
    advance(league)


def table_of(league: League) -> Table:
    season = league.season
    matches = season.matches_of(REGULAR_SEASON)
    return Table(season.groups, matches, league.settings.season.tie_breaks, season.lots)


def top_tier(season: Season) -> list[Group]:
    return next(iter(tiers_of(season.groups).values()))


def advance(league: League) -> None:
    """Draw whatever the results so far allow, and crown the champion when there is one."""
    season, playoffs = league.season, league.season.playoffs
    for cup in season.cups:
        cups.advance(league, cup)
    regular = season.matches_of(REGULAR_SEASON)
    if not (playoffs and playoffs.seeds) and all(match.score for match in regular):
        table, groups = table_of(league), top_tier(season)
        if not playoffs:
            season.champion = table.order(teams_in(groups))[0]
            return
        count = league.settings.season.playoff_teams
        orders = [table.order(group.teams)[:count] for group in groups]
        playoffs.seeds = _merged(orders, table.order(team for each in orders for team in each))
        playoffs.origin = {team: group.name for group in groups for team in group.teams}
    if playoffs:
        knockouts.advance(season, playoffs, league.dice)
        season.champion = playoffs.winner


def final_ranking(league: League) -> list[str]:
    """Rank the clubs by tier, then by how far each got in the playoffs, then by record."""
    season, table = league.season, table_of(league)
    by_record = [
        team for tier in tiers_of(season.groups).values() for team in table.order(teams_in(tier))
    ]
    rounds = season.playoffs.rounds if season.playoffs else []
    reached = {
        team: at for at, each in enumerate(rounds, 1) for tie in each.ties for team in tie.teams
    }
    return sorted(by_record, key=lambda team: (team != season.champion, -reached.get(team, 0)))


def _merged(orders: list[list[str]], overall: list[str]) -> list[str]:
    """The overall order says which conference gets each seed, and its own order which team."""
    queues = [(each, iter(each)) for each in orders]
    return [next(queue) for team in overall for teams, queue in queues if team in teams]


def _check_cups(settings: Settings, teams: int) -> None:
    taken = {REGULAR_SEASON, PLAYOFFS, settings.name}
    for index, cup in enumerate(settings.cups):
        if index == MOST_CUPS:
            raise SettingError(("cups", index), f"a season has room for {MOST_CUPS} cups")
        if taken & (names := {cup.name, f"{cup.name} plate"}):
            raise SettingError(("cups", index, "name"), f"the name {cup.name} is in use")
        taken |= names
        if cup.groups > teams // FEWEST_TEAMS:
            message = f"{teams} teams make at most {teams // FEWEST_TEAMS} groups"
            raise SettingError(("cups", index, "groups"), message)
        if cup.groups * cup.advance == 1:
            raise SettingError(("cups", index, "advance"), "a final takes two teams")
