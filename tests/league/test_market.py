"""Offers, the computer's trading, retirements, scouted ranks and the veto."""

import json
import re
import textwrap
from dataclasses import replace
from pathlib import Path

import pytest

import headcoach
from headcoach.league.franchise import offers, proposals, trades, veto
from headcoach.league.franchise.prices import Appraisal
from headcoach.league.franchise.reports import front_office, market_report
from headcoach.league.franchise.retirement import retiring
from headcoach.league.franchise.scouting import estimate
from headcoach.league.mail.desks import desk_of
from headcoach.league.mail.owner_report import report_for
from headcoach.league.model.letters import InboxFile
from headcoach.league.model.turn import Turn
from headcoach.league.site import market_page
from headcoach.league.week.phases import BEFORE_THE_GAMES, run_phases
from tests.league.franchises import (
    franchise,
    free_agent,
    give_a_caretaker,
    holdings,
    over,
    quick_moves,
    refusals,
    roll_over,
    turn_with,
    warnings_for,
)
from tests.league.leagues import FOUR, stored
from tests.league.made_up import take_turn
from tests.support import write


def swap_order(league, extra="", jersey=35):
    ours, theirs = (league.clubs[key].wearing(jersey).id for key in ("t0", "t1"))
    return f".TRADE t1 GIVE #{ours} {extra} GET #{theirs}"


def offered(league, extra="CASH 100"):
    """t0 offers t1 a swap of halfbacks. Return the offer's number."""
    quick_moves(league, t0=swap_order(league, extra))
    (number,) = offers.offers_to(league, league.clubs["t1"])
    return number


def test_an_offer_reaches_the_other_owners_report_and_one_line_accepts_it():
    league = franchise()
    one, other, third, _ = league.clubs.values()
    runner, before = one.wearing(35), holdings(league)
    number = offered(league)
    assert (holdings(league), refusals(one)) == (before, "")
    report = report_for(league, other)
    seen = re.escape(f"{runner.label}, age {runner.age}, rank {estimate(league, other, runner)}")
    assert re.search(rf"offer from T0.*\n  You get {seen}\n  You get 100 in cash", report)
    assert str(number) not in report_for(league, third)
    assert warnings_for(league, "t1", f".ACCEPT {number}") == ""
    assert "no offer" in warnings_for(league, "t2", f".ACCEPT {number}")
    turn = quick_moves(league, t1=f".ACCEPT {number}\n.ACCEPT {number}", t2=f".ACCEPT {number}")
    assert (runner in other.members, other.office.cash - one.office.cash) == (True, 200)
    assert f"you have no offer {number}" in refusals(third)
    assert (refusals(other), league.market.offers) == ("", [])
    assert any(notice.startswith("T0 trade") for notice in turn.notices)


@pytest.mark.parametrize("marks", ["", "> ", ">> "])
def test_a_quoted_report_accepts_nothing_however_it_is_wrapped(marks):
    league = franchise(contracts=4, sponsor=500, stand_cost=1000)
    number, club = offered(league), league.clubs["t1"]
    lines = [*front_office(league, club), "", ".TEAM t1"]

    def moves_in(lines):
        text = "".join(f"{marks}{line}\n" for line in lines)
        league.orders_read = []
        turn = Turn(league, inbox=[InboxFile("t1.orders", text.encode())])
        run_phases(turn, BEFORE_THE_GAMES)
        return turn.moves["t1"]

    for width in (20, 33, 50, 72):
        moves = moves_in(part for line in lines for part in textwrap.wrap(line, width) or [""])
        assert moves == type(moves)()
    assert moves_in(line.replace("$ ", "") for line in lines).accepted == [number]


def test_an_offer_lapses_after_one_turn_and_its_mirror_accepts_it_just_once():
    league = franchise()
    number, before = offered(league), holdings(league)
    quick_moves(league)
    assert "Your offer to T1 has lapsed." in league.clubs["t0"].news
    quick_moves(league, t1=f".ACCEPT {number}")
    assert holdings(league) == before
    gift = ".TRADE t1 GIVE CASH 100 GET"
    quick_moves(league, t0=gift)
    turn = quick_moves(league, t0=gift, t1=".TRADE t0 GIVE GET CASH 100")
    assert ([entry.amount for entry in turn.entries], league.market.offers) == ([100], [])


def test_orders_that_differ_make_two_offers_and_no_trade():
    league = franchise()
    before = holdings(league)
    quick_moves(
        league, t0=".TRADE t1 GIVE PICK 1 GET CASH 900", t1=".TRADE t0 GIVE CASH 9 GET PICK 1"
    )
    assert (holdings(league), len(league.market.offers)) == (before, 2)


def test_an_offer_does_not_bind_a_new_owner_and_a_team_may_send_only_ten():
    league = franchise()
    number, before = offered(league), holdings(league)
    league.clubs["t0"].owner = "Someone else"
    many = "\n".join(f".TRADE t0 GIVE CASH {cash} GET PICK 1" for cash in range(1, 12))
    quick_moves(league, t1=f".ACCEPT {number}\n{many}")
    assert (holdings(league), len(league.market.offers)) == (before, 10)
    assert re.search("no offer.*10 offers in a turn", refusals(league.clubs["t1"]))


def test_an_offer_that_could_not_be_answered_in_time_is_withdrawn():
    league = franchise(trade_deadline=1)
    take_turn(turn_with(league, t0=swap_order(league)))
    assert league.market.offers == []
    assert "the deadline was week 1" in refusals(league.clubs["t0"])
    while league.season.week < len(league.season.timetable):
        take_turn(Turn(league))
    for club in league.clubs.values():
        club.wearing(35).age = club.wearing(80).age = 25
    take_turn(turn_with(league, t0=swap_order(league)))
    assert len(league.market.offers) == 1
    with_pick, without = swap_order(league, "PICK 1", 80), swap_order(league, "CASH 5", 80)
    roll_over(league, t0=f"{with_pick}\n{without}")
    assert [offer.trade.gives.cash for offer in league.market.offers] == [5]
    assert "the draft was held" in refusals(league.clubs["t0"])


def against_the_computer():
    """The computer runs t1, whose players are all 27, with reserves of 2.4."""
    league = franchise(cash=50_000)
    club = league.clubs["t1"]
    club.owner = ""
    for player in (*club.members, *league.clubs["t0"].members):
        player.age = 27
    for player in club.members:
        player.rank = 3.0 if player.jersey in club.lineups["LO"] + club.lineups["LD"] else 2.4
    return league, club


def test_the_computer_says_what_it_wants_and_takes_it():
    league, _ = against_the_computer()
    quick_moves(league, t0=".TRADE t1 GIVE CASH 725 GET PICK 1")
    wanted = re.search(r"T1 want about ([\d,]+) more", refusals(league.clubs["t0"]))
    quick_moves(
        league, t0=f".TRADE t1 GIVE CASH {725 + int(wanted[1].replace(',', ''))} GET PICK 1"
    )
    assert [pick.holder for pick in league.market.picks[:2]] == ["t0", "t0"]


def test_no_cash_buys_a_starting_quarterback_unless_his_club_is_in_debt():
    league, club = against_the_computer()
    passer, ours = club.wearing(9), league.clubs["t0"]
    order = f".TRADE t1 GIVE #{ours.wearing(28).id} CASH 40000 GET #{passer.id}"
    quick_moves(league, t0=order)
    assert "at most half of a starter's price in cash" in refusals(ours)
    club.office.cash = -1
    quick_moves(league, t0=order)
    assert passer in ours.members


def test_the_computer_gives_a_starter_for_a_better_one_but_no_cash_that_it_lacks():
    league, club = against_the_computer()
    runner = league.clubs["t0"].wearing(35)
    runner.rank = 4.0
    quick_moves(league, t0=f"{swap_order(league)} CASH 49000")
    assert "T1 cannot afford it" in refusals(league.clubs["t0"])
    quick_moves(league, t0=swap_order(league))
    assert runner in club.members


def test_a_refusal_names_its_trade_and_the_part_that_may_be_cash():
    league, club = against_the_computer()
    ours, theirs = league.clubs["t0"].wearing(28).id, club.wearing(9).id
    quick_moves(league, t0=f".TRADE t1 GIVE #{ours} PICK 5 CASH 100 GET #{theirs}")
    trade = f"with t1 of #{ours}, pick 5 and 100 in cash for #{theirs}"
    assert re.search(
        rf"{trade}, .* more, of which [\d,]+ may be cash", refusals(league.clubs["t0"])
    )


def test_the_computer_pays_in_cash_a_quarter_of_the_worth_and_says_how_much():
    league, club = against_the_computer()
    ours, pick = league.clubs["t0"], league.market.picks[0]
    worth = Appraisal(league, club).of_picks([pick])
    quick_moves(league, t0=f".TRADE t1 GIVE PICK 1 GET CASH {int(worth)}")
    most = int(re.search(r"T1 would pay about (\d+)\.", refusals(ours))[1])
    quick_moves(league, t0=f".TRADE t1 GIVE PICK 1 GET CASH {most}")
    assert (pick.holder, worth / 4 - 50 < most <= worth / 4) == ("t1", True)


def test_a_player_sold_to_the_computer_cannot_be_bought_back_until_he_has_played_out_a_season():
    league, club = against_the_computer()
    ours = over(league).clubs["t0"]
    sold, spare = ours.wearing(12), club.wearing(12)
    for player in ours.members:
        player.rank = 2.9 if player is sold else 2.0
    rules = league.settings.franchise
    league.settings = replace(league.settings, franchise=replace(rules, noise=0.1))
    roll_over(league, t0=f".TRADE t1 GIVE #{sold.id} GET #{spare.id}")
    buy_back = f".TRADE t1 GIVE #{ours.wearing(35).id} CASH 20000 GET #{sold.id}"
    quick_moves(league, t0=buy_back)
    assert f"{sold.label} has just changed teams" in refusals(ours)
    club.lineups["LO"][-1] = next(
        each.jersey for each in club.members if each.position == "QB" and each is not sold
    )
    quick_moves(over(league), t0=buy_back)
    assert sold in ours.members


def test_a_starter_costs_more_where_he_matters_more_and_has_no_good_reserve():
    league, club = against_the_computer()

    def loss(jersey):
        return Appraisal(league, club).loss([club.wearing(jersey)])

    alone = loss(9)
    assert alone > 5 * loss(35) > 5 * loss(12) / 6
    club.wearing(12).rank = 3.0
    assert loss(9) < alone / 2


def test_a_pick_is_worth_more_the_earlier_it_will_fall():
    league = franchise()

    def worths():
        appraisal = Appraisal(league, league.clubs["t0"])
        return {
            (each.round, each.origin): appraisal.of_picks([each]) for each in league.market.picks
        }

    league.ranking = ["t3", "t2", "t1", "t0"]
    before, after = worths(), over(league) and worths()
    assert before[1, "t0"] > 1.5 * before[1, "t3"] > 1.5 * before[2, "t0"]
    assert (after[1, "t3"], after[1, "t0"]) == (before[1, "t0"], before[1, "t3"])


def test_the_computer_proposes_trades_to_owners_and_makes_them_among_its_clubs(monkeypatch):
    monkeypatch.setattr(proposals, "_CHANCE_FOR_AN_OWNER", 1)
    monkeypatch.setattr(proposals, "_CHANCE_FOR_THE_COMPUTER", 1)
    league = franchise()
    for at, club in enumerate(league.clubs.values()):
        club.owner = "Ann" if at == 0 else ""
        for player in club.members:
            is_strong = player.position == ("CB" if at % 2 else "WR")
            player.age, player.rank = 27, 3.4 if is_strong else 2.4
    ours = league.clubs["t0"]
    for league.season.week in (1, 2, 3):
        proposals.approach_the_owners(Turn(league))
    number = next(iter(offers.offers_to(league, ours)))
    before = list(ours.members)
    quick_moves(league, t0=f".ACCEPT {number}")
    assert [player.position for player in ours.members if player not in before] == ["CB"]
    for league.season.week in (1, 2, 3):
        proposals.trade_among_computers(Turn(league))
    assert any(re.match(r"T[123] trade .* to T[123] ", news) for _, news in league.market.moves)


def test_a_caretaker_trades_nothing_lets_nobody_go_and_leaves_offers_to_the_owner():
    league = franchise(cash=50_000, sponsor=500, stand_cost=1000)
    club = league.clubs["t1"]
    before = {player.id for player in club.members}
    give_a_caretaker(league, "t1")
    free_agent(league).rank = 5.0
    turn = quick_moves(over(league), t0=".TRADE t1 GIVE CASH 9000 GET PICK 5")
    assert ({player.id for player in club.members}, turn.entries) == (before, [])
    assert len(offers.offers_to(league, club)) == 1
    assert club.office.training == 0


def test_retirements_are_announced_with_the_last_week_and_then_happen():
    league = franchise()
    while not league.season.is_over:
        assert retiring(league) == []
        take_turn(Turn(league))
    news = (re.search(r"#(\d+).* will retire", text) for _, text in league.market.moves)
    announced = {int(each[1]) for each in news if each}
    assert announced == {player.id for player in roll_over(league).retired} != set()


def test_nobody_can_buy_a_retiring_player_even_in_a_season_that_ended_unannounced():
    league = over(franchise())
    ours, old, free = league.clubs["t0"], league.clubs["t1"].wearing(35), free_agent(league)
    old.age = free.age = 45
    assert f"  {old.label}, aged 45" in report_for(league, league.clubs["t1"])
    assert re.search(rf"(?s)\nRetiring\n.*#{old.id} ", market_report(league, ours))
    orders = f".TRADE t1 GIVE CASH 500 GET #{old.id}", f".BID #{free.id} 10 DROP 12"
    assert warnings_for(league, "t0", "\n".join(orders)).count("is retiring") == 2
    turn = roll_over(league, t0="\n".join(orders), t1=f".TRADE t0 GIVE #{old.id} GET CASH 500")
    assert refusals(ours).count("is retiring") == 2
    assert {entry.reason for entry in turn.entries} == {"coaching staff"}
    assert (old in turn.retired, free in turn.retired) == (True, True)


def test_an_offer_for_a_retiring_player_is_refused_and_not_sent():
    league = over(franchise())
    ours, old = league.clubs["t0"], league.clubs["t1"].wearing(35)
    old.age = 45
    roll_over(league, t0=f".TRADE t1 GIVE CASH 500 GET #{old.id}")
    assert f"#{old.id} is retiring" in refusals(ours)
    assert not any("offered" in line for line in ours.news)


def test_a_scouted_rank_stays_known_across_turns_and_seasons():
    league = franchise()
    club, player = league.clubs["t0"], league.clubs["t1"].wearing(9)
    player.age = 23
    assert f"#{player.id} " not in market_report(league, club)
    quick_moves(league, t0=f".SCOUT #{player.id} #{player.id}")
    roll_over(over(league))
    known = re.escape(str(estimate(league, club, player)))
    assert re.search(rf"#{player.id} .* {known} +2  t1\n", market_report(league, club))


def test_the_deadline_is_told_truly_in_every_week():
    league = franchise(trade_deadline=50)
    told = []
    for league.season.week in (1, 2, 3, 6):
        told.append(trades.deadline_in_words(league))
    closing = "Trades close after week 2, until the season is over."
    assert told == [
        f"{closing} An offer to an owner must be sent by week 1.",
        f"{closing} It is too late for a new offer to an owner.",
        "Trades closed after week 2, and open again when the season is over.",
        "Trades are open until the next season starts.",
    ]


def test_the_market_page_files_each_move_under_its_heading():
    league = franchise(contracts=4, stand_cost=1000)
    first = league.clubs["t1"]
    first.wearing(9).contract = first.wearing(12).contract = 1
    first.wearing(9).age = first.wearing(12).age = 25
    free = free_agent(league)
    roll_over(
        over(league),
        t0=f".BID #{first.wearing(12).id} 10\n.TRADE t1 GIVE CASH 1 GET\n.BUILD STAND",
        t1=f".RENEW 9\n.TRADE t0 GIVE GET CASH 1\n.BID #{free.id} 10 DROP 15",
    )
    (kinds,) = market_page.context(league)["weeks"].values()
    few = {kind: len(kinds.pop(kind)) for kind in ("trades", "renewals", "the auction", "signings")}
    assert (set(few.values()), len(kinds.pop("the draft"))) == ({1}, 20)
    assert set(kinds) == {"stadiums", "retirements", "players let go"}


def test_a_veto_stops_one_turns_trades_between_two_teams_on_any_terms():
    league = franchise()
    number, before = offered(league), holdings(league)
    veto.cast(Turn(league), league.clubs["t1"], league.clubs["t0"])
    mirrored = {"t0": ".TRADE t1 GIVE CASH 1 GET", "t1": ".TRADE t0 GIVE GET CASH 1"}
    quick_moves(league, t0=mirrored["t0"], t1=f".ACCEPT {number}\n{mirrored['t1']}")
    assert holdings(league) == before
    assert [refusals(league.clubs[key]).count("has vetoed") for key in mirrored] == [2, 2]
    assert len(quick_moves(league, **mirrored).entries) == 1


def test_the_commissioner_lists_trades_and_vetoes_one(run):
    run("league", "new", "L", *FOUR, "--franchise", "--seed", 1)
    assert "No trade" in run("league", "veto", "L").stdout
    write("L/orders/a.orders", ".TEAM rebels\n.TRADE comets GIVE PICK 1 GET CASH 5\n")
    write("L/orders/b.orders", ".TEAM comets\n.TRADE rebels GIVE CASH 5 GET PICK 1\n")
    assert re.fullmatch(
        r"(?i)Agreed: rebels trade .* 5 in cash\.\n", run("league", "veto", "L").stdout
    )
    run("league", "veto", "L", "rebels", status=2)
    assert "themselves" in run("league", "veto", "L", "rebels", "rebels", status=1).stderr
    run("league", "veto", "L", "comets", "rebels")
    assert "already" in run("league", "veto", "L", "rebels", "comets", status=1).stderr
    assert run("league", "veto", "L").stdout.startswith("Vetoed: ")
    run("league", "play", "L")
    assert "has vetoed it" in refusals(stored().clubs["rebels"])
    run("league", "site", "L")
    page = Path("L/site/market.html").read_text()
    assert all(words in page for words in ("vetoes", "in thousands", "close after week 3"))


def test_a_desk_from_before_offers_and_contracts_still_opens():
    league = franchise()
    desk = json.loads(desk_of(league, league.clubs["t0"]).to_bytes())
    keys = list(desk["business"])
    desk["business"] = {key: desk["business"][key] for key in keys[: keys.index("picks") + 1]}
    write("t0.desk", json.dumps(desk))
    (warning,) = headcoach.check(write("t0.orders", ".TEAM t0\n.STAFF 1\n.RENEW 9\n"))
    assert "has no contracts" in warning.hint


def test_an_offer_warns_if_it_would_overfill_the_roster():
    league = franchise()
    quick_moves(league, t0=f".TRADE t1 GIVE #{league.clubs['t0'].wearing(15).id} GET CASH 1")
    (number,), club = offers.offers_to(league, league.clubs["t1"]), league.clubs["t1"]
    assert "it will be refused: T1 would have 46 players, over 45." in report_for(league, club)
    assert "46 players" in warnings_for(league, "t1", f".ACCEPT {number}")
    assert warnings_for(league, "t1", f".ACCEPT {number}\n.WAIVE 15") == ""
    quick_moves(league, t1=f".ACCEPT {number}\n.WAIVE 15")
    assert (refusals(club), len(league.clubs["t0"].members)) == ("", 44)
