"""Clubs that join a league, and friendlies between its clubs."""

import json
from collections import Counter
from pathlib import Path

import pytest

from headcoach.league.folder import LeagueFolder
from headcoach.league.model.season import REGULAR_SEASON
from tests.league.invariants import assert_sound
from tests.league.leagues import FOUR, edit_settings, stored
from tests.support import write


def found(run, *arguments):
    run("league", "new", "L", *arguments, "--seed", 1)
    return lambda verb, *arguments, **options: run("league", verb, "L", *arguments, **options)


def groups():
    return {group.name: group.teams for group in stored().season.groups}


@pytest.mark.slow
def test_a_club_joins_a_franchise_between_seasons_and_plays_the_next(run):
    league = found(run, "rebels", "comets", "--franchise")
    league("play")
    assert "first finish season 1 and run" in league("join", "otters", status=1).stderr
    league("play", "--all")
    assert "first run `league next-season`" in league("join", "otters", status=1).stderr
    league("next-season")
    before = stored()
    assert "OTTERS joined for season 2" in league("join", "otters").stdout
    after = stored()
    otters = after.clubs["otters"]
    assert otters.office.cash > 0
    assert all(player.age and player.salary for player in otters.members)
    picks = Counter(pick.holder for pick in after.market.picks)
    assert picks["otters"] == picks["rebels"] > 0
    assert after.clubs["rebels"] == before.clubs["rebels"]
    assert Path("L/owners/otters/report.txt").exists()
    league("play", "--all")
    league("next-season")
    assert_sound(LeagueFolder(Path("L")), by_the_checker=False)


def test_a_club_that_joins_before_the_first_season_survives_new_franchise_settings(run):
    league = found(run, "rebels", "comets", "--franchise")
    league("join", "otters")
    edit_settings("draft_rounds = ", "draft_rounds = 1 # ")
    after = stored()
    assert sorted(pick.holder for pick in after.market.picks) == ["comets", "otters", "rebels"]
    rosters = [player.id for club in after.clubs.values() for player in club.members]
    assert max(rosters) < min(player.id for player in after.market.prospects)


def test_newcomers_start_in_the_lowest_tier_or_the_group_that_is_named(run):
    league = found(run, *FOUR, "--tiers", 2)
    before = groups()
    assert "HERONS play in Division 2" in league("join", "herons").stderr
    assert (
        '"Division 1" and "Division 2"' in league("join", "anvils", "--group", "x", status=1).stderr
    )
    league("join", "anvils", "--group", "division 1")
    edit_settings('name = "Division 1"', 'name = "Division 1"\nteams = ["anvils"]')
    assert groups() == {
        "Division 1": [*before["Division 1"], "anvils"],
        "Division 2": [*before["Division 2"], "herons"],
    }
    assert len(list(stored().season.matches_of(REGULAR_SEASON))) == 6


@pytest.mark.slow
def test_a_refused_club_changes_nothing(run):
    run("new", "Giants", "-o", "giants.team", "--rank", 4.5, "--seed", 1)
    league = found(run, "otters", "template", "--cap", 3.6)
    before = stored()
    assert "worth more than the cap of 3.6" in league("join", "giants.team", status=1).stderr
    assert "two teams are called OTTERS" in league("join", "otters", status=1).stderr
    assert stored() == before


def test_a_friendly_leaves_no_trace_and_shows_neither_orders_nor_the_coming_game(run):
    league = found(run, "rebels", "comets", "--double")
    write("L/orders/a.orders", ".TEAM rebels\n.IF PERIOD = 2 THEN KEY QB\n")
    league("play")
    record, (match,) = Path("L/league.db").read_bytes(), stored().season.in_week(2)
    with_the_leagues_seed = (*match.teams, "--seed", 1)
    shown = league("friendly", *with_the_leagues_seed, "--html", "f.html").stdout
    assert "BOX SCORE" in shown
    assert "KEY QB" not in shown + Path("f.html").read_text("utf-8")
    plain, planned = (
        json.loads(league("friendly", *with_the_leagues_seed, "--json", *more).stdout)
        for more in ((), ("--home-plan", write("air.plan", ".STYLE AIR\n")))
    )
    assert plain["plays"] != planned["plays"]
    assert Path("L/league.db").read_bytes() == record
    league("play")
    with LeagueFolder(Path("L")).reading() as (turn, _):
        counted = turn.game_of(match).to_dict()
    assert [play["text"] for play in counted["plays"][:9]] != [
        x["text"] for x in plain["plays"][:9]
    ]
    assert "cannot play themselves" in league("friendly", "rebels", "REBELS", status=1).stderr
