"""Drawn fixtures: who meets whom, in which week, and who is at home."""

from collections import Counter
from itertools import combinations, groupby, pairwise
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from headcoach.league.competitions.hosts import unreturned
from headcoach.league.competitions.regular_season import tier_schedule
from headcoach.league.competitions.season import open_season
from headcoach.league.model.season import REGULAR_SEASON, Group
from headcoach.league.settings import GroupSettings, SeasonSettings
from tests.league.leagues import roll_out, season_of

SIZES = range(2, 65)


def groups_of(*sizes, conferences=""):
    return [
        Group(file, [f"{file}{number}" for number in range(size)], 1, conferences[at : at + 1])
        for at, (size, file) in enumerate(zip(sizes, "abcdefgh", strict=False))
    ]


def drawn(groups, times=1, weeks=0, last_hosts=(), seed=1):
    rules = SeasonSettings(round_robins=times, weeks=weeks)
    return tier_schedule(groups, rules, last_hosts, Random(seed))


def games_in(rounds):
    return [pair for pairs in rounds for pair in pairs]


def games_a_team(rounds):
    return Counter(team for pair in games_in(rounds) for team in pair)


def meetings(rounds):
    return Counter(map(frozenset, games_in(rounds)))


def longest_run(games, team):
    venues = (pair[0] == team for pair in games if team in pair)
    return max(len(list(run)) for _, run in groupby(venues))


def home_surplus(games):
    surplus = Counter(home for home, _ in games)
    surplus.subtract(away for _, away in games)
    return surplus


def assert_sound(rounds):
    for pairs in rounds:
        playing = [team for pair in pairs for team in pair]
        assert len(playing) == len(set(playing)) > 0
    games = games_in(rounds)
    assert len(games) == len(set(games)), "teams that meet twice host one game each"
    assert max(map(abs, home_surplus(games).values())) <= 1


@pytest.mark.parametrize("size", SIZES)
def test_a_round_robin_of_every_size(size):
    (group,) = groups_of(size)
    once, twice = (drawn([group], times) for times in (1, 2))
    assert len(once) == size - 1 + size % 2
    assert meetings(once) == dict.fromkeys(map(frozenset, combinations(group.teams, 2)), 1)
    assert meetings(twice) == dict.fromkeys(meetings(once), 2)
    for rounds in (once, twice, drawn([group], 1, size // 2)):
        assert_sound(rounds)
    games = games_in(once)
    assert max(longest_run(games, team) for team in group.teams) <= 2


@given(st.lists(st.integers(2, 9), min_size=2, max_size=5), st.integers(1, 30))
@example([7, 7], 12)
@example([8, 6], 9)
def test_every_team_plays_every_week_and_nobody_meets_twice(sizes, weeks):
    rounds, teams = drawn(groups_of(*sizes), 1, weeks), sum(sizes)
    assert_sound(rounds)
    assert set(meetings(rounds).values()) == {1}
    weeks = min(weeks, teams - 1 + teams % 2)
    assert [len(pairs) for pairs in rounds] == [teams // 2] * weeks
    assert min(games_a_team(rounds).values()) >= weeks - teams % 2


@given(st.integers(4, 20), st.integers(2, 4), st.integers(1, 2), st.data())
def test_evenly_dealt_conferences_play_equally_many_games(teams, count, times, data):
    count = min(count, teams // 2)
    groups = groups_of(*(teams // count + (at < teams % count) for at in range(count)))
    weeks = data.draw(st.integers(2, teams - 1 + (teams // count - 1) * (times - 1)))
    rounds = drawn(groups, times, weeks)
    assert_sound(rounds)
    assert [len(pairs) for pairs in rounds] == [teams // 2] * weeks
    games = games_a_team(rounds).values()
    assert max(games) - min(games) <= teams % 2


@pytest.mark.parametrize(
    ("sizes", "times", "weeks"),
    [((7, 7), 1, 12), ((7, 7), 1, 7), ((7, 7), 2, 14), ((5, 5, 4), 1, 8), ((14, 14), 1, 16)],
)
def test_full_weeks_keep_each_groups_own_round_robin(sizes, times, weeks):
    groups = groups_of(*sizes)
    rounds = drawn(groups, times, weeks)
    assert list(games_a_team(rounds).values()) == [weeks] * sum(sizes)
    met = meetings(rounds)
    assert {met[frozenset(x)] for each in groups for x in combinations(each.teams, 2)} == {times}


def test_groups_that_cannot_fill_their_weeks_still_play_all_their_games():
    rounds = drawn(groups_of(6, 2), 2, 11)
    assert_sound(rounds)
    assert [games_a_team(rounds)[team] for team in ("b0", "b1")] == [8, 8]


@pytest.mark.parametrize("weeks", [0, 16])
def test_divisions_meet_twice_and_the_rest_of_their_conference_once(weeks):
    groups = groups_of(4, 4, 4, 4, conferences="XXYY")
    rounds = drawn(groups, 2, weeks)
    met = meetings(rounds)
    assert [met[frozenset(("a0", other))] for other in ("a1", "a2", "b0", "b3")] == [2, 2, 1, 1]
    assert set(games_a_team(rounds).values()) == {weeks or 10}
    assert not any(meetings([one]) & meetings([other]) for one, other in pairwise(rounds))


def hosts_by_season(size, seasons, **settings):
    league = season_of(size, **settings)
    for number in range(2, seasons + 2):
        yield [match.teams for match in league.season.matches_of(REGULAR_SEASON)]
        open_season(league, number, league.season.groups)
        open_season(league, number, league.season.groups)  # as a change of settings does
        roll_out(league, Random(number))


@pytest.mark.parametrize("size", [2, 3, 4, 7, 8, 14])
def test_a_round_robin_swaps_every_host_from_season_to_season(size):
    for last, games in pairwise(hosts_by_season(size, 4)):
        assert sorted(games) == sorted(pair[::-1] for pair in last)
        assert max(longest_run(games, f"t{number}") for number in range(size)) <= 3


def test_the_odd_home_game_alternates_too():
    for last, games in pairwise(hosts_by_season(14, 4, season=SeasonSettings(weeks=5))):
        assert set(home_surplus(last + games).values()) == {0}


def test_between_conferences_nearly_all_hosts_alternate_and_home_games_stay_level():
    groups = (GroupSettings(name="East"), GroupSettings(name="West"))
    seasons = hosts_by_season(14, 4, groups=groups, season=SeasonSettings(weeks=12))
    for last, games in pairwise(seasons):
        assert set(Counter(home for home, _ in games).values()) == {6}
        # A team meets one new opponent, so level home games can force one of its hosts to stay.
        assert len(set(games) & set(last)) <= 7 < 70 <= len(set(games) & {x[::-1] for x in last})


@settings(max_examples=30)
@given(st.lists(st.integers(2, 7), min_size=1, max_size=3), st.integers(1, 2), st.integers(0, 20))
def test_a_second_season_is_sound_whatever_the_first_was(sizes, times, weeks):
    first = drawn(groups_of(*sizes), times, weeks)
    assert_sound(drawn(groups_of(*sizes), times, weeks, unreturned(games_in(first)), seed=2))
