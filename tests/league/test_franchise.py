import json
import re
import shutil
from dataclasses import replace
from pathlib import Path
from statistics import fmean, pstdev

import pytest

import headcoach
from headcoach.league.folder import LeagueFolder
from headcoach.league.franchise import development, finances
from headcoach.league.franchise.opening import starters_rank
from headcoach.league.franchise.scouting import estimate
from headcoach.league.mail.desks import desk_of
from headcoach.league.model.turn import ClubGame, Turn
from headcoach.league.settings import (
    FranchiseSettings,
    SeasonSettings,
    Settings,
    settings_in,
    settings_text,
)
from headcoach.league.statistics.leaders import season_lines
from headcoach.league.week.phases import next_season, play_week
from headcoach.report.game import PlayerLine
from headcoach.team.abilities import derive
from tests.league.franchises import (
    FULL,
    franchise,
    free_agent,
    holdings,
    make_moves,
    over,
    refusals,
    turn_with,
)
from tests.league.invariants import assert_legal_rosters, assert_sound
from tests.league.leagues import FOUR, stored, week
from tests.league.made_up import NEW_FRANCHISE
from tests.support import AVERAGE, ranked, swap, write


@pytest.mark.slow
def test_ten_seasons_of_a_small_league_stay_sound_and_level():
    teams = [headcoach.new(f"T{number}", seed=number) for number in range(6)]
    folder = LeagueFolder(Path("L"))
    settings = Settings(season=SeasonSettings(weeks=2, playoff_teams=2), franchise=NEW_FRANCHISE)
    first = starters_rank(folder.found_league(teams, settings, seed=1))
    for _ in range(10):
        for number in range(4):
            with folder.step() as turn:
                next_season(turn, settings) if turn.league.season.is_over else play_week(turn)
            league = assert_sound(folder, by_the_checker=number > 1)
        assert abs(starters_rank(league) - first) <= 0.2
    assert len({each.winners["Championship"] for each in league.honours}) >= 3
    assert (
        sum(player.id > 6 * 45 for club in league.clubs.values() for player in club.members) > 200
    )


def test_a_league_without_the_switch_stays_simple(run):
    run("league", "new", "L", *FOUR)
    run("league", "play", "L", "--all")
    run("league", "next-season", "L")
    run("league", "site", "L")
    assert stored().clubs["rebels"].members[0].rank == headcoach.load("rebels").players[0].rank
    assert not re.search("Salary|Age|cash", run("league", "report", "L", "rebels").stdout)
    assert list(Path("L").rglob("market.*")) == []
    assert "television" not in Path("L/league.toml").read_text()
    assert "only a franchise" in run("league", "ledger", "L", status=1).stderr


def test_the_commented_numbers_are_the_defaults_and_count_until_the_first_week(run):
    wanted = Settings(franchise=FranchiseSettings(on=True))
    written = settings_in(Path(), settings_text(wanted)).franchise
    assert (written.contracts, written.sponsor, written.stand_cost) == (4, 500, 1000)
    assert replace(written, contracts=0, sponsor=0, stand_cost=0) == wanted.franchise
    assert all(f"\n{name} = " in settings_text(wanted) for name in vars(wanted.franchise))
    run("league", "new", "L", *FOUR, "--franchise")
    write(
        "L/league.toml", swap("cash = 2500", "cash = 90000", text=Path("L/league.toml").read_text())
    )
    run("league", "play", "L", "--all")
    assert assert_sound(LeagueFolder(Path("L"))).clubs["otters"].office.cash > 30_000
    write("L/league.toml", swap("on = true", "on = false", text=Path("L/league.toml").read_text()))
    before = Path("L/league.db").read_bytes()
    assert "cannot be switched off" in run("league", "next-season", "L", status=1).stderr
    assert Path("L/league.db").read_bytes() == before


def test_a_league_of_the_first_format_keeps_its_careers_and_can_become_a_franchise(run):
    Path("L").mkdir()
    shutil.copy(Path(__file__).with_name("format-1-two-seasons.sqlite"), "L/league.db")
    with LeagueFolder(Path("L")).reading() as (turn, record):
        lines, first = (
            list(season_lines(record.seasons(turn.league))),
            record.league(1).season.lines,
        )
    assert {each.player_id: each.line for each in lines if each.season == 1} == first != {}
    run("league", "play", "L", "--all")
    write("L/league.toml", "[franchise]\non = true\n")
    run("league", "next-season", "L")
    run("league", "play", "L")
    assert assert_sound(LeagueFolder(Path("L"))).clubs["rebels"].members[0].age >= 22
    run("league", "site", "L")
    assert "Career: games" in Path("L/site/teams/rebels.html").read_text()


def test_a_rank_that_hides_a_players_abilities_is_put_right_for_his_salary():
    hidden = [replace(player, rank=1.0, derived=False) for player in ranked(4.0).players]
    league = franchise([replace(AVERAGE, name="T0", players=tuple(hidden)), AVERAGE])
    assert all(abs(player.rank - 4) <= 0.1 for player in league.clubs["t0"].members)


def test_points_raise_a_rank_by_age_and_within_their_limits():
    league = franchise(training_points=4)
    club = league.clubs["t0"]
    young, other, old = (club.wearing(jersey) for jersey in (9, 35, 80))
    young.age, other.age, old.age = 22, 25, 26
    make_moves(league, t0=".TRAIN 9 9 9 9 80 35 35\n.COACH 80 9")
    assert (young.rank, other.rank, old.rank) == (3.3, 3.1, 3.1)
    assert young.abilities == list(derive("QB", 3.3))
    assert (club.office.training, club.office.coaching) == (0, 5)
    assert re.search("no more this season.*he is 26.*no training points.*he is 22", refusals(club))


def test_the_young_who_play_well_improve_most():
    league = franchise()
    club = league.clubs["t0"]
    players = [club.wearing(jersey) for jersey in (9, 12, 35, 80)]
    great = PlayerLine(jersey=0, name="", position="", stats={"rush_yards": 150, "touchdowns": 2})
    for player, age in zip(players, (22, 22, 27, 31), strict=True):
        player.age, player.rank = age, 3.0
    club_game = ClubGame(club, 7, list(zip(players, (great, None, great, great), strict=True)))
    development.learn_from_the_games(Turn(league, club_games=[club_game] * 4))
    star, plodder, prime, veteran = (player.rank for player in players)
    assert star > max(plodder, prime) >= min(plodder, prime) > veteran == 3.0


def test_retraining_costs_rank_and_mends_the_lineups():
    league = franchise()
    club = league.clubs["t0"]
    make_moves(league, t0=".RETRAIN 35 FB\n.RETRAIN 9 LB\n.RETRAIN 12 LB\n.RETRAIN 15 LB")
    assert [(club.wearing(j).position, club.wearing(j).rank) for j in (35, 9)] == [
        ("FB", 2.7),
        ("LB", 2.0),
    ]
    assert club.wearing(club.lineups["LO"][-1]).position == "QB"
    assert "short of a starting quarterback" in refusals(club)


def test_the_old_decline_and_retire_and_their_slots_are_filled():
    league = over(franchise())
    club = league.clubs["t0"]
    for player in club.members:
        player.age = 24
    ancient, *veterans = (club.wearing(jersey) for jersey in (9, 80, 81, 61, 74, 60, 66))
    ancient.age = 45
    for player in veterans:
        player.age = 31
    young = club.wearing(35)
    turn = Turn(league)
    next_season(turn, league.settings)
    assert ancient in turn.retired
    assert ancient.id not in league.everyone()
    assert fmean(player.rank for player in veterans) < 2.9
    assert (young.age, young.rank) == (25, 3.0)
    assert_legal_rosters(league, by_the_checker=True)


def test_a_seasons_money_adds_up_and_success_fills_the_stands():
    league = franchise(
        [replace(ranked(rank), name=f"T{at}") for at, rank in enumerate((4.5, 3, 3, 1.5))],
        cash=90_000,
    )
    payrolls = {key: club.payroll for key, club in league.clubs.items()}
    entries = []
    while not league.season.is_over:
        entries.append(week(league).entries)

    def total(key, reason, weeks=slice(None)):
        return sum(
            e.amount
            for its in entries[weeks]
            for e in its
            if key in (e.payer, e.payee) and e.reason == reason
        )

    assert {key: total(key, "salaries") for key in league.clubs} == payrolls
    assert payrolls["t0"] > 3 * payrolls["t1"] > 3 * payrolls["t3"]
    assert {total(key, "television") for key in league.clubs} == {6200}
    assert total("t0", "gate", slice(3)) > 5500 > total("t3", "gate", slice(3))
    assert total(league.season.champion, "prize: championship") == 600


def test_debt_costs_interest_stops_spending_and_in_the_end_a_star():
    league = franchise()
    club, player = league.clubs["t0"], free_agent(league)
    club.office.cash, club.wearing(80).salary = -1000, 900
    make_moves(league, t0=f".BID #{player.id} 10 DROP 12\n.SCOUT #{player.id}")
    assert refusals(club).count("do not have 10") == 2
    for _ in range(3):
        finances.charge_for_debt(Turn(league))
    assert (club.office.cash, league.market.waivers) == (-1032, [])
    finances.charge_for_debt(Turn(league))
    assert (club.office.cash, [each.salary for each in league.market.waivers]) == (
        -1043 + 540,
        [900],
    )
    assert_legal_rosters(league, by_the_checker=True)


def test_the_highest_bid_wins_and_a_tie_goes_to_the_lower_team():
    league = franchise()
    one, other = free_agent(league), free_agent(league, "LB")
    best, *_, worst = league.ranking
    cash = league.clubs[best].office.cash
    orders = {
        key: f".BID #{one.id} 50 DROP 12\n.BID #{other.id} {50 + (key == best)} DROP 28"
        for key in (best, worst)
    }
    make_moves(league, **orders)
    assert (one in league.clubs[worst].members, other in league.clubs[best].members) == (True, True)
    assert league.clubs[best].office.cash == cash - 51
    assert (len(league.market.waivers), league.market.free_agents) == (2, [])
    assert "outbid" in refusals(league.clubs[best])


def test_a_bid_that_breaks_a_limit_is_refused_whole_and_the_next_wins():
    league = franchise()
    player = free_agent(league)
    make_moves(
        league,
        t0=f".BID #{player.id} 999999 DROP 12",
        t1=f".BID #{player.id} 90",
        t2=f".BID #{player.id} 20 DROP 12",
        t3=f".BID #{player.id} 9 DROP 12",
    )
    assert "do not have 999,999" in refusals(league.clubs["t0"])
    assert "would have 46 players" in refusals(league.clubs["t1"])
    assert "the least bid is 10" in refusals(league.clubs["t3"])
    assert player in league.clubs["t2"].members
    assert league.clubs["t0"].wearing(12)


def test_a_waived_player_goes_to_the_lowest_claimant_next_turn_or_becomes_free():
    league = franchise()
    best, middle, _, worst = league.ranking
    wanted, unwanted = (league.clubs[best].wearing(jersey) for jersey in (9, 80))
    claim = f".CLAIM #{wanted.id} DROP 28"
    make_moves(league, **{best: ".WAIVE 9 80", middle: claim})
    assert league.market.waivers == [wanted, unwanted]
    make_moves(league, **{middle: claim, worst: claim})
    assert wanted in league.clubs[worst].members
    assert wanted.jersey != 9
    assert league.market.free_agents == [unwanted]


def trade(league, give, get, *, answer=None):
    ids = {
        f"{key}:{player.jersey}": f"#{player.id}"
        for key, club in league.clubs.items()
        for player in club.members
    }

    def spelled(text):
        return re.sub(r"t\d:\d+", lambda each: ids[each[0]], text)

    theirs = answer or f"GIVE {get} GET {give}"
    return make_moves(
        league, t0=spelled(f".TRADE t1 GIVE {give} GET {get}"), t1=spelled(f".TRADE t0 {theirs}")
    )


def test_a_matched_trade_moves_players_picks_and_cash_and_mends_jerseys_and_lineups():
    league = franchise()
    one, other = league.clubs["t0"], league.clubs["t1"]
    passer, runner, cash = one.wearing(9), other.wearing(35), one.office.cash
    turn = trade(
        league, "t0:9 PICK 1 CASH 100", "t1:35", answer="GIVE t1:35 GET CASH 100 PICK 1 OF t0 t0:9"
    )
    assert (passer in other.members, runner in one.members) == (True, True)
    assert (passer.jersey != 9, runner.jersey != 35) == (True, True)
    assert (one.office.cash, other.office.cash) == (cash - 100, cash + 100)
    assert [entry[:3] for entry in turn.entries] == [("t0", "t1", 100)]
    assert [
        pick.origin for pick in league.market.picks if (pick.round, pick.holder) == (1, "t1")
    ] == ["t0", "t1"]


@pytest.mark.parametrize(
    ("give", "get", "reason"),
    [
        ("t0:9 t0:80", "t1:35 CASH 5", "T1 would have 46 players"),
        ("t0:9 CASH 99999", "t1:35", "T0 do not have 99,999"),
        ("t0:9 t0:12 t0:15", "t1:35 t1:80 t1:81", "short of a starting quarterback"),
        ("t0:9 PICK 1 OF t2", "t1:9", "do not hold the pick"),
        ("t2:9", "t1:9", "is not with T0"),
    ],
)
def test_a_trade_that_cannot_be_made_whole_is_refused_whole(give, get, reason):
    league = franchise()
    before = holdings(league)
    trade(league, give, get)
    assert holdings(league) == before
    assert all(reason in refusals(league.clubs[key]) for key in ("t0", "t1"))


def test_trades_close_at_the_deadline_and_open_after_the_season():
    league = franchise(trade_deadline=50)
    league.season.week = 3
    trade(league, "t0:9", "t1:9")
    assert "the deadline was week 2" in refusals(league.clubs["t0"])
    assert any("HC810" in line for line in league.clubs["t0"].news)
    trade(over(league), "t0:9", "t1:9")
    assert refusals(league.clubs["t0"]) == ""


MOVES = {
    "training the young": (".TRAIN 9", None),
    "training the old": (".TRAIN 80", "he is 26"),
    "coaching the young": (".COACH 9", "he is 25"),
    "a lesson too many": (".TRAIN 9 9 9", "no training points left"),
    "retraining as what he is": (".RETRAIN 9 QB", "plays there already"),
    "scouting one's own": (".SCOUT {ours}", "your own player"),
    "drafting a free agent": (".DRAFT {prospect} {free}", "not a prospect"),
    "the least bid": (".BID {free} 10 DROP 12", None),
    "too low a bid": (".BID {free} 9 DROP 12", "the least bid is 10"),
    "a bid of all the cash": (".BID {free} 500 DROP 12", None),
    "too high a bid": (".BID {free} 501 DROP 12", "do not have 501"),
    "a bid without room": (".BID {free} 10", "46 players"),
    "a bid for a prospect": (".BID {prospect} 10 DROP 12", "not a free agent"),
    "a claim": (".CLAIM {waived} DROP 12", None),
    "a claim of a free agent": (".CLAIM {free} DROP 12", "not on waivers"),
    "scouting a prospect": (".SCOUT {prospect}", None),
    "scouting nobody": (".SCOUT #99999", "not in the league"),
    "a trade": (".TRADE t1 GIVE {ours} PICK 1 GET {theirs}", None),
    "a trade with oneself": (".TRADE t0 GIVE CASH 1 GET", "no other team"),
    "a trade without room": (".TRADE t1 GIVE GET {theirs}", "46 players"),
    "a trade of another's player": (".TRADE t1 GIVE {free} GET {theirs}", "is not with"),
    "a trade of another's pick": (".TRADE t1 GIVE PICK 1 OF t2 GET", "do not hold the pick"),
}


@pytest.mark.parametrize(("move", "reason"), MOVES.values(), ids=MOVES)
def test_the_checker_warns_of_a_move_in_the_words_with_which_the_league_refuses_it(move, reason):
    league = franchise(training_points=2)
    club, market = league.clubs["t0"], league.market
    club.office.cash, club.wearing(9).age, club.wearing(80).age = 500, 25, 26
    market.waivers.append(market.prospects.pop())
    players = {
        "free": free_agent(league),
        "waived": market.waivers[0],
        "prospect": market.prospects[0],
        "ours": club.wearing(35),
        "theirs": league.clubs["t1"].wearing(35),
    }
    move = move.format_map({name: f"#{player.id}" for name, player in players.items()})
    write("t0.desk", desk_of(league, club).to_bytes())
    warnings = headcoach.check(write("t0.orders", f".TEAM t0\n{move}\n"))
    mirrored = re.sub(r"t1 GIVE(.*) GET(.*)", r"t0 GIVE\2 GET\1", move)
    make_moves(league, t0=move, t1=mirrored if mirrored != move else "")
    if reason is None:
        assert (warnings, refusals(club)) == ([], "")
        return
    (warning,) = warnings
    assert (warning.code, reason in warning.hint) == ("HC810", True)
    assert warning.hint.split(";")[0].lower() in refusals(club).lower()


def test_the_draft_goes_in_reverse_order_by_the_owners_lists_and_traded_picks():
    league = franchise()
    first, second, third, *_ = (player.id for player in league.market.prospects)
    make_moves(league, t2=f".DRAFT #{first} #{second} #{third}")
    league.market.picks[3].holder = "t0"  # the first of t3's
    turn = turn_with(over(league), t0=f".DRAFT #{first}", t1=f".DRAFT #{first} #{second} #{third}")
    next_season(turn, league.settings)
    picks = [
        re.search(r": (T\d) draft .*#(\d+)", text)
        for _, text in league.market.moves
        if " draft " in text
    ]
    assert [(each[1], int(each[2])) for each in picks[:3]] == [
        ("T0", first),
        ("T2", second),
        ("T1", third),
    ]
    assert [each[1] for each in picks[3:8]] == ["T0", "T3", "T2", "T1", "T0"]
    assert {len(club.members) for club in league.clubs.values()} <= set(range(40, 46))
    assert len(league.market.prospects) == 25


def test_paid_looks_narrow_the_noise_and_each_club_has_its_own():
    league = franchise(16)
    club, players = league.clubs["t0"], league.market.prospects

    def error(club):
        return pstdev(estimate(league, club, player).rank - player.rank for player in players)

    assert 0.3 < error(club) < 0.5
    assert [estimate(league, club, player) for player in players] != [
        estimate(league, league.clubs["t1"], player) for player in players
    ]
    cash = club.office.cash
    make_moves(league, t0=".SCOUT " + " ".join(f"#{player.id}" for player in players * 2))
    assert (error(club) < 0.2, error(league.clubs["t1"]) > 0.3) == (True, True)
    assert club.office.cash == cash - 2000


def test_a_paid_report_shows_the_next_opponents_calls(run):
    run("league", "new", "L", *FOUR, "--franchise", "--seed", 1)
    (match,) = (each for each in stored().season.in_week(3) if "rebels" in (each.home, each.away))
    rival = ({match.home, match.away} - {"rebels"}).pop()
    write("L/orders/a.orders", f".TEAM {rival}\n.OFFENSE 1 ANY DRAW\n")
    write("L/orders/b.orders", ".TEAM rebels\n.WEEK 2\n.SCOUT OPPONENT\n")
    for _ in range(2):
        run("league", "play", "L")
    report = run("league", "report", "L", "rebels").stdout
    assert re.search(r"watched 2 games.*\n.*\n  1st +\d+ +\d% +DRAW (9\d|100)%", report)
    entries = json.loads(run("league", "ledger", "L", "rebels", "--json").stdout)
    assert [each["amount"] for each in entries if each["reason"].startswith("report")] == [25]
    assert (
        f"{stored().clubs['rebels'].office.cash:,}" in run("league", "ledger", "L", "rebels").stdout
    )


def test_true_ranks_reach_neither_the_site_nor_another_owner(run):
    run("league", "new", "L", *FOUR, "--franchise", "--seed", 1)
    folder = LeagueFolder(Path("L"))
    with folder.step() as turn:
        turn.title = "Marked"
        for player in (*turn.league.market.prospects, *turn.league.clubs["rebels"].members):
            player.rank, player.salary = 4.4, 77777
    run("league", "report", "L")
    run("league", "site", "L")
    files = [path for folder in ("site", "owners") for path in Path("L", folder).rglob("*.*")]
    reports = [path for path in files if path.suffix != ".team"]
    telling = [path for path in reports if re.search(r"(?<![\d.])4\.4(?! \+/-)", path.read_text())]
    assert telling == [Path("L/owners/rebels/report.txt")]
    assert {path.parent.name for path in files if "77777" in path.read_text()} == {"rebels"}
    guesses = re.findall(r"(\d\.\d) \+/- 0\.8", Path("L/owners/comets/market.txt").read_text())
    assert len(guesses) == 25 > 4 * guesses.count("4.4")


@pytest.mark.slow
def test_one_person_can_play_alone_and_every_roster_packs(run):
    run("league", "new", "L", *FOUR, "--franchise", "--seed", 2)
    run("league", "owner", "L", "otters", "Me")
    for _ in range(2):
        run("league", "play", "L", "--all")
        run("league", "next-season", "L")
    league = assert_sound(LeagueFolder(Path("L")))
    assert league.clubs["otters"].office.training == 12
    assert any(player.lessons == 0 < player.experience for player in league.clubs["rebels"].members)
    run("league", "disk", "L", "--all", "-o", "w.adf")
    run("check", "--strict", "w.adf", "L/owners")
    run("league", "undo", "L")
    assert assert_sound(LeagueFolder(Path("L"))).season.number == 2


def test_a_free_agent_has_a_whole_season_to_find_a_team():
    league = franchise()
    player = league.clubs["t0"].wearing(80)
    player.age = 22
    make_moves(league, t0=".WAIVE 80")
    for is_still_there in (True, False):
        next_season(Turn(over(league)), league.settings)
        assert (player in league.market.free_agents) == is_still_there


def test_a_waiver_makes_room_for_a_trade_in_the_same_turn():
    league = franchise()
    player = league.clubs["t1"].wearing(80)
    deal = {"t0": f".TRADE t1 GIVE GET #{player.id}", "t1": f".TRADE t0 GIVE #{player.id} GET"}
    make_moves(league, **deal)
    assert any("46 players, over 45" in line for line in league.clubs["t0"].news)
    make_moves(league, **deal | {"t0": deal["t0"] + "\n.WAIVE 12"})
    assert player in league.clubs["t0"].members


def test_reserves_add_nothing_to_the_opening_balance():
    stars = ranked(4.0, FULL)
    thin = replace(stars, name="THIN", players=stars.players[: len(AVERAGE.players)])
    league = franchise([stars, thin, replace(AVERAGE, name="POOR")])
    full, thin, poor = (club.office.cash for club in league.clubs.values())
    assert full == thin > poor == 2000
