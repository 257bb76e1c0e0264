"""A cup: perhaps a group stage, then a knockout, and perhaps a plate for the early losers."""

from dataclasses import replace
from itertools import zip_longest
from math import ceil
from string import ascii_uppercase

from headcoach.league import FEWEST_TEAMS
from headcoach.league.competitions import knockouts
from headcoach.league.competitions.draws import draw_groups, rounds_for
from headcoach.league.competitions.groups import teams_in
from headcoach.league.competitions.schedules import Rounds, round_robin, side_by_side
from headcoach.league.competitions.standings import Table
from headcoach.league.model.league import League
from headcoach.league.model.season import Cup, Group, Knockout
from headcoach.league.settings import CupSettings
from headcoach.text.toml import SettingError

GROUP_STAGE = "Group stage"
MOST_CUPS = 4


def entrants_of(league: League, rules: CupSettings) -> list[str]:
    """Best first, by last season's finish."""
    return league.ranking[rules.from_place - 1 : rules.to_place]


def check_cups(league: League, taken: set[str]) -> None:
    """`taken` are the names of the season's other competitions."""
    for index, cup in enumerate(league.settings.cups):
        teams = len(entrants_of(league, cup))
        if index == MOST_CUPS:
            raise SettingError(("cups", index), f"a season has room for {MOST_CUPS} cups")
        if taken & (names := {cup.name, f"{cup.name} plate"}):
            raise SettingError(("cups", index, "name"), f"the name {cup.name} is in use")
        taken = taken | names
        if teams < FEWEST_TEAMS:
            places = f"places {cup.from_place} to {cup.to_place} of {len(league.clubs)}"
            key = "from_place" if cup.from_place > 1 else "to_place"
            raise SettingError(("cups", index, key), f"{places} hold fewer than two teams")
        if cup.groups > teams // FEWEST_TEAMS:
            message = f"{teams} teams make at most {teams // FEWEST_TEAMS} groups"
            raise SettingError(("cups", index, "groups"), message)
        if cup.groups * cup.advance == 1:
            raise SettingError(("cups", index, "advance"), "a final takes two teams")


def weeks_for(league: League, rules: CupSettings) -> int:
    return max(each.stop for each in _week_ranges(rules, len(entrants_of(league, rules))))


def draw_cup(league: League, rules: CupSettings, weeks: list[int]) -> Cup:
    """`weeks` are the weeks set aside for this cup, as many as `weeks_for` asked for."""
    season, teams = league.season, entrants_of(league, rules)
    dice = league.dice(rules.name, "groups")
    drawn = draw_groups(teams, rules.groups, rules.draw, dice) if rules.groups else []
    groups = [Group(f"Group {_letters(at)}", its_teams) for at, its_teams in enumerate(drawn)]
    rounds: Rounds = side_by_side([round_robin(group.teams, rules.legs) for group in groups])
    for week, pairs in zip(weeks, rounds, strict=False):
        for home, away in pairs:
            knockouts.add_match(
                season, week=week, competition=rules.name, stage=GROUP_STAGE, home=home, away=away
            )
    stretches = _week_ranges(rules, len(teams))
    main, plate = ([weeks[each] for each in stretch] for stretch in stretches)
    plate_rules = replace(rules, name=f"{rules.name} plate", legs=1)
    return Cup(
        groups=groups,
        knockout=Knockout(rules=rules, weeks=main, seeds=[] if groups else teams),
        plate=Knockout(rules=plate_rules, weeks=plate) if plate else None,
    )


def group_table(league: League, cup: Cup) -> Table:
    name, season = cup.knockout.rules.name, league.season
    matches = (each for each in season.matches_of(name) if each.stage == GROUP_STAGE)
    return Table(cup.groups, matches, league.settings.season.tie_breaks, season.lots)


def advance(league: League, cup: Cup) -> None:
    season, main = league.season, cup.knockout
    to_play = season.matches_of(main.rules.name)
    if not main.seeds and all(match.score for match in to_play):
        table = group_table(league, cup)
        places = zip_longest(*(table.order(group.teams) for group in cup.groups))
        main.seeds = [
            team
            for place in list(places)[: main.rules.advance]
            for team in table.order(filter(None, place))
        ]
        main.origin = {team: group.name for group in cup.groups for team in group.teams}
    knockouts.advance(season, main, league.dice)
    if cup.plate and not cup.plate.seeds and main.seeds:
        out = set(teams_in(cup.groups)) - set(main.seeds) or set(knockouts.losers(main.rounds))
        if len(out) == _plate_entrants(main.rules, len(entrants_of(league, main.rules))):
            cup.plate.seeds = [team for team in league.ranking if team in out]
    if cup.plate:
        knockouts.advance(season, cup.plate, league.dice)


def _qualifiers(rules: CupSettings, teams: int) -> int:
    return min(rules.groups * rules.advance, teams) if rules.groups else teams


def _feeding_rounds(rules: CupSettings, teams: int) -> int:
    """How many knockout rounds send their losers to the plate. One with byes has too few."""
    if _qualifiers(rules, teams) < teams:
        return 0
    return min(1 if teams.bit_count() == 1 else 2, rounds_for(teams) - 1)


def _plate_entrants(rules: CupSettings, teams: int) -> int:
    rounds = _feeding_rounds(rules, teams)
    survivors: int = 2 ** (rounds_for(teams) - rounds) if rounds else _qualifiers(rules, teams)
    return teams - survivors


def _week_ranges(rules: CupSettings, teams: int) -> tuple[range, range]:
    """Which of the cup's weeks are for its knockout, and which are for its plate."""
    largest = ceil(teams / rules.groups) if rules.groups else 0
    start = (largest - 1 + largest % 2) * rules.legs if largest else 0
    main = range(start, start + knockouts.weeks_for(_qualifiers(rules, teams), rules))
    start += _feeding_rounds(rules, teams) * rules.legs
    plate_rounds = rounds_for(_plate_entrants(rules, teams)) if rules.plate else 0
    return main, range(start, start + plate_rounds) if plate_rounds else range(0)


def _letters(index: int) -> str:
    return ascii_uppercase[index % 26] * (1 + index // 26)
