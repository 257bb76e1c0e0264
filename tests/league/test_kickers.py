from dataclasses import replace

import pytest

import headcoach
from headcoach.league.franchise.draft import new_player
from headcoach.league.teams import kickers
from headcoach.league.teams.clubs import team_of
from headcoach.team.model import ByTag, Kicker
from tests.league.franchises import (
    FULL,
    franchise,
    over,
    quick_moves,
    refusals,
    roll_over,
    warnings_for,
)
from tests.league.leagues import league_of
from tests.support import codes


def newcomer(league, pool, position, rank=4.0):
    pool.append(player := new_player(league, position, rank, league.dice(position)))
    return player


def assert_fit_for_the_amiga(club):
    assert codes(headcoach.dumps(team_of(club)), amiga=True) == []


def test_a_league_has_its_kickers_from_the_start_and_their_figures_stay():
    teams = [headcoach.load("pilots"), headcoach.load("otters")]
    clubs = league_of(teams).clubs.values()
    assert [(it.kicker, it.punter) for it in clubs] == [(it.kicker, it.punter) for it in teams]
    assert [[player.rank for player in club.kickers] for club in clubs] == [[5.0, 2.7], [1.3, 1.6]]


def test_a_player_who_kicks_too_is_replaced_as_he_leaves():
    lineups = ByTag({**FULL.lineups, "LP": (*FULL.lineups["LP"][:-1], 12)})
    punter = replace(FULL.punter, jersey=12, name="")
    league = franchise([replace(FULL, name="T0", punter=punter, lineups=lineups), FULL])
    quick_moves(league, t0=".WAIVE 12")
    _, new = league.clubs["t0"].kickers
    assert (new.position, new.jersey, 22 <= new.age <= 33) == ("P", 12, True)
    assert_fit_for_the_amiga(league.clubs["t0"])


def test_kickers_age_and_their_figures_follow():
    league = over(franchise())
    (young, _), (old, ancient) = (league.clubs[key].kickers for key in ("t0", "t1"))
    young.age, old.age, ancient.age = 22, 32, 60
    turn = roll_over(league)
    assert (young.age, young.rank) == (23, 3.1)
    assert league.clubs["t0"].kicker == Kicker(jersey=3, good=36, attempts=50, name=young.name)
    assert ancient in turn.retired
    assert league.clubs["t1"].punter.name == league.clubs["t1"].kickers[1].name != ancient.name
    old.rank = 2.0
    kickers.update_figures(league.clubs["t1"])
    assert league.clubs["t1"].kicker.good == 32


def test_a_drafted_kicker_takes_the_old_ones_place_and_jersey():
    league = over(franchise())
    club, player = league.clubs["t3"], newcomer(league, league.market.prospects, "K")
    old = club.kickers[0]
    old.age = 27
    roll_over(league, t3=f".DRAFT #{player.id}")
    assert (club.kickers[0], old in club.players, old.id in league.everyone()) == (
        player,
        False,
        True,
    )
    assert (club.kicker.jersey, club.kicker.name, club.kicker.good) == (3, player.name, 40)
    assert_fit_for_the_amiga(club)


def test_kickers_are_traded_with_their_figures_and_no_club_is_left_without():
    league = franchise()
    one, other = league.clubs["t0"], league.clubs["t1"]
    ours, theirs = one.kickers[1], other.kickers[1]
    theirs.rank = 4.0

    def trade(give):
        get = f"#{theirs.id}"
        quick_moves(
            league, t0=f".TRADE t1 GIVE {give} GET {get}", t1=f".TRADE t0 GIVE {get} GET {give}"
        )

    trade("PICK 1")
    assert "T1 would be short of a starting punter" in refusals(one)
    trade(f"#{ours.id} PICK 1")
    assert (one.kickers[1], one.punter.average, other.punter.average) == (theirs, 43.1, 41.1)
    assert_fit_for_the_amiga(one)


@pytest.mark.parametrize("punter", [12, 3], ids=["a quarterback", "the kicker"])
def test_a_club_whose_punter_has_another_job_can_sign_one(punter):
    lineups = ByTag({**FULL.lineups, "LP": (*FULL.lineups["LP"][:-1], punter)})
    odd = replace(
        FULL, name="T0", punter=replace(FULL.punter, jersey=punter, name=""), lineups=lineups
    )
    league = franchise([odd, FULL])
    club, old = league.clubs["t0"], league.clubs["t0"].kickers[0]
    assert [player.position for player in club.kickers] == ["K"]
    new = [newcomer(league, league.market.free_agents, position) for position in "KP"]
    bids = "\n".join(f".BID #{player.id} 10" for player in new)
    assert warnings_for(league, "t0", bids) == ""
    quick_moves(league, t0=bids)
    assert (club.kickers, league.market.waivers, len(club.members)) == (new, [old], 45)
    assert club.lineups["LP"][-1] == club.punter.jersey != punter
    assert_fit_for_the_amiga(club)
