from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from headcoach.league.competitions.draws import draw_groups, draw_round
from headcoach.league.competitions.promotion import exchanges
from headcoach.league.competitions.season import table_of
from headcoach.league.competitions.standings import Table
from headcoach.league.model.season import Group
from headcoach.league.settings import CupSettings, GroupSettings, SeasonSettings
from headcoach.text.toml import SettingError
from tests.league.leagues import assert_whole, matches_from, reason_of, season_of

SIZES = range(2, 65)


@pytest.mark.parametrize("size", SIZES)
def test_cups_of_every_size_find_one_winner(size):
    cups = (
        CupSettings(name="A", draw="open", replays=True, plate=True),
        CupSettings(name="B", draw="seeded", legs=2, plate=True, neutral_final=False),
        CupSettings(name="C", draw="pots", groups=max(size // 4, 1), plate=True),
    )
    league = season_of(size, size, cups=cups, season=SeasonSettings(weeks=3))
    assert_whole(league)
    for cup in league.season.cups:
        if cup.plate:
            assert cup.knockout.winner not in cup.plate.seeds
    assert size < 4 or league.season.cups[0].plate


CUPS = st.builds(
    CupSettings,
    draw=st.sampled_from(["open", "seeded", "pots"]),
    legs=st.integers(1, 2),
    replays=st.booleans(),
    groups=st.integers(0, 9),
    advance=st.integers(1, 5),
    plate=st.booleans(),
)


@settings(max_examples=200)
@given(
    st.integers(2, 24),
    st.lists(st.integers(1, 3), max_size=5),
    st.integers(0, 7),
    st.integers(0, 9),
    CUPS,
)
def test_any_settings_are_refused_or_give_a_whole_season(size, tiers, playoff_teams, weeks, cup):
    groups = tuple(GroupSettings(name=f"G{at}", tier=tier) for at, tier in enumerate(tiers))
    season = SeasonSettings(playoff_teams=playoff_teams, weeks=weeks)
    try:
        league = season_of(size, groups=groups, cups=(cup,), season=season)
    except SettingError:
        assume(False)
    assert_whole(league)


def test_a_seeded_draw_gives_the_best_the_byes_and_the_worst_opponents():
    assert draw_round(list("abcdef"), 4, "seeded", Random(1), {}) == [
        ["a"],
        ["b"],
        ["c", "f"],
        ["d", "e"],
    ]


def test_pots_keep_the_seeds_and_the_groups_apart():
    origin = dict(zip("abcdefgh", "12341234", strict=True))
    draws = [draw_round(list("abcdefgh"), 4, "pots", Random(seed), origin) for seed in range(30)]
    for ties in draws:
        assert all(one in "abcd" and origin[one] != origin[other] for one, other in ties)
    assert len({str(ties) for ties in draws}) > 4
    for group in draw_groups(list(range(16)), 4, "pots", Random(1)):
        assert [team // 4 for team in group] == [0, 1, 2, 3]


def test_two_legs_go_by_total_points_and_a_level_game_is_replayed():
    cups = (CupSettings(name="Legs", legs=2), CupSettings(name="Replays", replays=True))
    season = season_of(32, cups=cups, season=SeasonSettings(weeks=1)).season
    legs, replays = (
        [tie for each in cup.knockout.rounds[:-1] for tie in each.ties] for cup in season.cups
    )
    for tie in legs:
        first, second = (season.matches[number] for number in tie.matches)
        assert (first.home, first.week < second.week) == (second.away, True)
        lead = second.score[0] + first.score[1] - second.score[1] - first.score[0]
        assert tie.winner == (second.home if lead > 0 else second.away)
    for tie in replays:
        first, *again = (season.matches[number] for number in tie.matches)
        assert [match.home for match in again] == [first.away] * (first.score[0] == first.score[1])
    assert any(len(tie.matches) == 2 for tie in replays)


def test_conference_champions_meet_only_in_the_final():
    league = season_of(12, groups=(GroupSettings(name="East"), GroupSettings(name="West")))
    playoffs, table = league.season.playoffs, table_of(league)
    assert [each.title for each in playoffs.rounds] == [
        "Conference semi-final",
        "Conference final",
        "Final",
    ]
    conferences = [
        {len({playoffs.origin[team] for team in tie.teams}) for tie in each.ties}
        for each in playoffs.rounds
    ]
    assert conferences == [{1}, {1}, {2}]
    for group in league.season.groups:
        first, second, third, fourth, *_ = table.order(group.teams)
        ties = [tie.teams for tie in playoffs.rounds[0].ties]
        assert [first, fourth] in ties
        assert [second, third] in ties


def test_tiers_are_dealt_by_strength_and_exchange_their_worst_and_best():
    league = season_of(10, groups=(GroupSettings(name="Low", tier=2), GroupSettings(name="Top")))
    (top, low), table = league.season.groups, table_of(league)
    assert (top.name, sorted(top.teams)) == ("Top", [f"t{number}" for number in range(5)])
    assert set(league.season.playoffs.seeds) < set(top.teams)
    down, up = zip(*exchanges(league), strict=True)
    assert (sorted(down), list(up)) == (
        sorted(table.order(top.teams)[-2:]),
        table.order(low.teams)[:2],
    )


def standings(results, *tie_breaks):
    matches = matches_from(results)
    teams = sorted({team for match in matches for team in match.teams})
    return Table([Group("G", teams)], matches, tie_breaks, teams[::-1]).ranked(teams)


def ranked(results, *tie_breaks):
    rows = standings(results, *tie_breaks)
    return " ".join(f"{row.team}:{row.decided_by}".rstrip(":") for row in rows)


def test_each_place_has_the_one_tie_break_that_parted_it_from_its_neighbour():
    rows = standings("ab3-0 bc3-2 ca9-0", "head_to_head", "points_for")
    assert list(map(reason_of, rows)) == [
        "ahead of a by points for, 11 to 3",
        "ahead of b by head to head, 1-0 to 0-1",
        "behind a by head to head, 0-1 to 1-0",
    ]


def test_a_tie_counts_as_half_a_win():
    assert ranked("ab1-0 ac0-0 bc1-0") == "a b c"


def test_head_to_head_comes_before_points_when_it_is_listed_first():
    results = "ab1-0 ac1-0 da1-0 bc9-0 bd9-0 cd1-0"
    assert ranked(results, "head_to_head", "points_difference").startswith(
        "a:head_to_head b:head_to_head"
    )
    assert ranked(results, "points_difference", "head_to_head").startswith("b:points_difference a:")


def test_a_circle_of_three_falls_to_the_next_and_the_last_two_start_again():
    # All 1-1 among themselves; c has the most points, and then a has beaten b.
    results = "ab3-0 bc3-2 ca9-0"
    assert (
        ranked(results, "head_to_head", "points_for")
        == "c:points_for a:head_to_head b:head_to_head"
    )


def test_head_to_head_is_skipped_unless_all_the_tied_have_met():
    results = "ab1-0 xa1-0 by1-0 cy9-0 xc1-0"
    assert ranked(results, "head_to_head", "points_for").startswith(
        "x c:points_for a:head_to_head b"
    )


@pytest.mark.parametrize(
    ("results", "order"),
    [
        ("ab1-0 ac1-0 xa1-0 ya1-0 bx1-0 by9-0 yb1-0 cx1-0 cy5-0 yc1-0", "abc"),  # a beat both
        ("ba1-0 ca1-0 ax9-0 ay9-0 xb1-0 yb1-0 by5-0 xc1-0 yc1-0 cy1-0", "bca"),  # a lost to both
        ("ab1-0 xa1-0 by5-0 cy9-0 xc1-0", "cba"),  # a has not met c
    ],
)
def test_a_sweep_counts_although_the_other_tied_teams_have_not_met(results, order):
    rows = standings(results, "head_to_head", "head_to_head_sweep", "points_for")
    assert "".join(row.team for row in rows if row.team in "abc") == order


@pytest.mark.parametrize(
    ("tie_break", "results", "first"),
    [
        ("points_against", "ab3-1 ba9-8", "a"),
        ("head_to_head_points", "ab3-1 ba9-8", "a"),
        ("away_wins", "xa0-1 bx1-0", "a"),
        ("strength_of_schedule", "ax1-0 by1-0 xy1-0", "a"),
        ("strength_of_victory", "ax1-0 by1-0 xy1-0", "a"),
    ],
)
def test_the_other_tie_breaks(tie_break, results, first):
    assert ranked(results, tie_break).startswith(f"{first}:{tie_break} ")
    assert ranked(results).startswith("b:lot a:lot")
