"""Contracts, sponsors and stands: the parts of a franchise that its settings switch on."""

from dataclasses import replace

import pytest

from headcoach.league.franchise.prices import Appraisal
from headcoach.league.franchise.reports import market_report
from headcoach.league.mail.owner_report import report_for
from headcoach.league.model.turn import Turn
from tests.league.franchises import (
    FULL,
    franchise,
    give_a_caretaker,
    over,
    quick_moves,
    refusals,
    roll_over,
    turn_with,
    warnings_for,
)
from tests.league.invariants import assert_legal_rosters
from tests.league.made_up import take_turn

ALL_ON = {"contracts": 4, "sponsor": 500, "stand_cost": 1000}


def with_ending_contracts(*jerseys):
    """The season is over, nobody retires, and only these players of t1 are out of contract."""
    league = over(franchise(**ALL_ON))
    for club in league.clubs.values():
        for player in club.members:
            player.age = 26
            player.contract = 1 if club.key == "t1" and player.jersey in jerseys else 3
    return league, *(league.clubs["t1"].wearing(jersey) for jersey in jerseys)


def play_season(league, **orders):
    entries = take_turn(turn_with(league, **orders)).entries
    while not league.season.is_over:
        entries += take_turn(Turn(league)).entries
    return entries


def test_without_their_settings_they_move_no_money_and_their_orders_are_refused():
    league, orders = franchise(), ".RENEW 9\n.SPONSOR WINS\n.BUILD STAND"
    assert warnings_for(league, "t0", orders).count("this league has no") == 3
    quick_moves(league, t0=orders)
    assert refusals(league.clubs["t0"]).count("this league has no") == 3
    for club in league.clubs.values():
        club.owner = ""
    reasons = {each.reason for each in play_season(league) + roll_over(league).entries}
    assert not any(word in reason for reason in reasons for word in ("sponsor", "stand", "renew"))
    assert {player.contract for player in league.everyone().values()} == {0}


def test_contracts_start_staggered_when_switched_on_and_go_when_switched_off():
    league = franchise()
    for seasons, ends in ((4, {2, 3, 4, 5}), (0, {0})):
        rules = replace(league.settings.franchise, contracts=seasons)
        over(league).settings = replace(league.settings, franchise=rules)
        roll_over(league)
        assert {player.contract for player in league.clubs["t0"].members} == ends


def test_the_highest_bid_takes_a_player_out_of_contract_and_one_without_bids_stays():
    league, star, kept, unwanted = with_ending_contracts(9, 35, 80)
    buyer, home = league.clubs["t0"], league.clubs["t1"]
    star.rank = 4.0
    assert f"#{star.id} " in market_report(league, buyer)
    bids = f".BID #{star.id} 300 DROP 12\n.BID #{kept.id} 99"
    assert warnings_for(league, "t0", bids) == ""
    turn = roll_over(league, t0=bids, t1=f".BID #{star.id} 299\n.BID #{kept.id} 100")
    assert (star in buyer.members, kept in home.members, unwanted in home.members) == (True,) * 3
    assert (star.contract, kept.contract, unwanted.contract) == (5, 5, 2)
    paid = [(each.payer, each.amount) for each in turn.entries if "signing" in each.reason]
    assert paid == [("t0", 299), ("t1", 99)]
    assert [refusals(club).count("outbid") for club in (buyer, home)] == [1, 1]
    assert_legal_rosters(league, by_the_checker=True)


def test_a_winner_pays_the_best_bid_that_a_rival_could_have_paid_or_else_the_least():
    league, first, second = with_ending_contracts(9, 35)
    league.clubs["t2"].office.cash = 500
    turn = roll_over(
        league,
        t0=f".BID #{first.id} 900\n.BID #{first.id} 800\n.BID #{second.id} 700",
        t2=f".BID #{first.id} 600",
        t3=f".BID #{first.id} 400",
    )
    assert [each.amount for each in turn.entries if "signing" in each.reason] == [400, 10]


def test_bidding_for_everyone_wins_only_four_players_of_other_teams():
    league, *players = with_ending_contracts(9, 12, 28, 35, 80, 81)
    own = league.clubs["t0"].wearing(9)
    own.contract = 1
    turn = roll_over(league, t0="\n".join(f".BID #{each.id} 10" for each in (*players, own)))
    assert turn.transfers == {each.id: "t0" for each in (*players[:4], own)}
    assert refusals(league.clubs["t0"]).count("may sign only 4") == 2


def test_the_computer_does_not_lose_its_starters_to_the_least_bid():
    league, *players = with_ending_contracts(*FULL.lineups["LO"])
    club = league.clubs["t1"]
    club.owner, club.office.cash = "", 6000
    turn = roll_over(league, t0="\n".join(f".BID #{each.id} 20" for each in players))
    assert refusals(league.clubs["t0"]).count("outbid") == len(players) - 2
    assert "t0" not in turn.transfers.values()


def test_waiving_a_player_and_claiming_him_back_does_not_renew_his_contract():
    league = franchise(**ALL_ON)
    club = league.clubs["t0"]
    claimed, unclaimed = club.wearing(12), club.wearing(28)
    claimed.contract = unclaimed.contract = 1
    take_turn(turn_with(league, t0=".WAIVE 12 28"))
    take_turn(turn_with(league, t0=f".CLAIM #{claimed.id}", t1=f".BID #{unclaimed.id} 10 DROP 12"))
    assert (claimed in club.members, claimed.contract, unclaimed.contract) == (True, 1, 4)


def test_the_computer_pays_less_for_a_player_whose_contract_is_ending_and_asks_no_less():
    league = franchise(**ALL_ON)
    buyer, seller = league.clubs["t0"], league.clubs["t1"]
    player, prices = seller.wearing(9), []
    player.rank = 4.0
    for player.contract in (2, 1):
        gain, loss = Appraisal(league, buyer).gain, Appraisal(league, seller).loss
        prices.append((gain([player]), loss([player])))
    (gain, loss), (last_gain, last_loss) = prices
    assert (0 < last_gain < gain / 2, last_loss) == (True, loss)


def test_a_club_that_loses_every_quarterback_at_auction_finds_another():
    league, *passers = with_ending_contracts(9, 12, 15)
    roll_over(league, t0="\n".join(f".BID #{player.id} 10" for player in passers))
    club = league.clubs["t1"]
    assert not any(player in club.members for player in passers)
    assert club.wearing(club.lineups["LO"][-1]).position == "QB"


def test_two_contracts_a_season_can_be_renewed_for_a_fee():
    league, first, second, third = with_ending_contracts(9, 35, 80)
    club, orders = league.clubs["t1"], ".RENEW 81 9 35 80"
    assert "You can renew 2 more" in report_for(league, club)
    hints = warnings_for(league, "t1", orders)
    turn = roll_over(league, t1=orders, t0=f".BID #{first.id} 900")
    for reason in ("does not end with this season", "no renewals left"):
        assert (hints.count(reason), refusals(club).count(reason)) == (1, 1)
    assert [each.amount for each in turn.entries if "renewing" in each.reason] == [150, 150]
    assert [player.contract for player in (first, second, third)] == [5, 5, 2]
    assert "he is under contract with T1" in refusals(league.clubs["t0"])
    assert (first in club.members, club.office.renewed) == (True, 0)


@pytest.mark.parametrize("renewal", ["", ".RENEW 35"])
def test_a_player_out_of_contract_is_traded_only_if_he_is_renewed(renewal):
    league, player = with_ending_contracts(35)
    ours = league.clubs["t0"].wearing(35)
    sale = f".TRADE t0 GIVE #{player.id} GET #{ours.id}\n{renewal}"
    assert ("goes to auction" in warnings_for(league, "t1", sale)) == (not renewal)
    quick_moves(league, t0=f".TRADE t1 GIVE #{ours.id} GET #{player.id}", t1=sale)
    assert (player in league.clubs["t0"].members) == bool(renewal)


def test_the_computer_keeps_its_best_bids_for_a_star_and_builds():
    league, *stars = with_ending_contracts(9, 80, 81)
    for player in stars:
        player.rank = 4.5
    give_a_caretaker(league, "t1")
    league.clubs["t2"].owner = ""
    league.clubs["t2"].office.cash = 20_000
    roll_over(league)
    keys = [key for player in stars for key, club in league.clubs.items() if player in club.members]
    assert keys == ["t1", "t1", "t2"]
    assert [club.office.stands for club in league.clubs.values()] == [0, 0, 1, 0]


def test_sponsors_pay_on_the_terms_that_were_chosen_the_season_before():
    league = over(franchise(**ALL_ON))
    roll_over(league, t1=".SPONSOR WINS", t2=".SPONSOR TITLE", t3=".SPONSOR title")
    for player in league.clubs["t2"].members:
        player.rank = 5.0
    paid = {
        e.payee: e.amount for e in play_season(league, t0=".SPONSOR WINS") if e.reason == "sponsor"
    }
    games = [each for each in league.season.matches[:6] if "t1" in each.teams]
    wins = sum((each.score[0] > each.score[1]) == (each.home == "t1") for each in games)
    assert paid == {"t0": 500, "t1": 1000 * wins // 3, "t2": 250 + 1000, "t3": 250}
    assert 0 < wins < 3


def test_a_stand_earns_from_the_next_season_and_each_costs_more():
    league = franchise(**ALL_ON)
    club, seasons = league.clubs["t0"], []
    for _ in range(2):
        entries = play_season(league, t0=".BUILD STAND")
        matches = league.season.matches
        seasons.append([each for each in entries if "stand" in each.reason])
        assert "building one already" in warnings_for(league, "t0", ".BUILD STAND")
        roll_over(league, t0=".BUILD STAND")
        assert "building one already" in refusals(club)
    (first,), (second, *takings) = seasons
    assert (first.amount, second.amount) == (1000, 1500)
    hosted = [each for each in matches if each.home == "t0" and not each.neutral]
    assert len(takings) == len(hosted) > 0
    assert all(each.payee == "t0" and 100 <= each.amount <= 300 for each in takings)
    club.office.stands = 4
    quick_moves(league, t0=".BUILD STAND")
    assert "room for only 4" in refusals(club)
