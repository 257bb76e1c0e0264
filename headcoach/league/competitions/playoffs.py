"""The playoffs for the championship: who is in them, and with which seed."""

from headcoach.league import FEWEST_TEAMS
from headcoach.league.competitions.draws import rounds_for
from headcoach.league.competitions.groups import conferences_of, teams_in, top_tier
from headcoach.league.competitions.standings import Standing, Table
from headcoach.league.model.league import League
from headcoach.league.model.season import PLAYOFFS, Group, Knockout
from headcoach.league.settings import CupSettings


def weeks_for(league: League) -> int:
    """A league without playoffs needs 0."""
    places = league.settings.season.playoff_teams
    entrants = [min(places, len(teams_in(each))) for each in conferences(league).values()]
    if sum(entrants) < FEWEST_TEAMS:
        return 0
    return rounds_for(max(entrants)) + rounds_for(len(entrants))


def set_up(league: League, weeks: list[int]) -> Knockout:
    settings = league.settings.season
    rules = CupSettings(name=PLAYOFFS, draw="seeded", neutral_final=settings.neutral_final)
    divisions = map(len, conferences(league).values())
    has_wild_cards = any(1 < count < settings.playoff_teams for count in divisions)
    return Knockout(rules=rules, weeks=weeks, by_origin=True, has_wild_cards=has_wild_cards)


def conferences(league: League) -> dict[str, list[Group]]:
    return conferences_of(top_tier(league.season.groups))


def seeding(divisions: list[Group], table: Table) -> list[Standing]:
    """A conference's teams in the order of their seeds: its division winners, and then the rest."""
    if len(divisions) == 1:
        return table.ranked(divisions[0].teams)
    orders = [table.ranked(division.teams) for division in divisions]
    return table.merged(each[:1] for each in orders) + table.merged(each[1:] for each in orders)


def seed(league: League, playoffs: Knockout, table: Table) -> None:
    """The overall order says which conference gets each seed, and its own order which team."""
    queues = {}
    for name, divisions in conferences(league).items():
        teams = [row.team for row in seeding(divisions, table)]
        playoffs.origin |= dict.fromkeys(teams, name)
        queues[name] = teams[: league.settings.season.playoff_teams]
    overall = table.order(team for queue in queues.values() for team in queue)
    playoffs.seeds = [queues[playoffs.origin[team]].pop(0) for team in overall]
