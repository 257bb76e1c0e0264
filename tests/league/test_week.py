from dataclasses import replace
from random import Random

import pytest

import headcoach
from headcoach.analysis.worth import TOLERANCE, worth_of
from headcoach.engine.fixtures import Entrant, Fixture
from headcoach.engine.series import play_chunk
from headcoach.league.model.turn import ClubGame
from headcoach.league.settings import ConditionSettings, SeasonSettings
from headcoach.league.teams.available_players import entrant_of, fielded
from headcoach.league.teams.clubs import strength, team_of
from headcoach.league.week import condition
from headcoach.report.game import PlayerLine
from headcoach.team.model import ByTag
from headcoach.text.toml import SettingError
from tests.league.leagues import league_of, week
from tests.support import AVERAGE, codes, ranked

BACKUP_AT_QB = ".TEAM t0\n.LO 61 74 60 66 71 88 80 35 32 81 12\n"
RULES = ConditionSettings()


def long_league(**settings):
    return league_of(4, season=SeasonSettings(round_robins=2), **settings)


def side_of(turn, key):
    ((match, game),) = (each for each in turn.played if key in (each.match.home, each.match.away))
    return game.home if match.home == key else game.away


def passers(turn):
    return [
        player.jersey for player in side_of(turn, "t0").players if player.stats.get("passes", 0) > 5
    ]


def test_orders_stand_through_missing_and_invalid_ones_and_the_report_says_so():
    league = long_league(condition=ConditionSettings(longest_injury=0))
    club = league.clubs["t0"]
    assert 12 in passers(week(league, t0=BACKUP_AT_QB + ".STYLE AIR\n"))
    assert "were accepted" in club.news[0]
    turn = week(league, t0=".TEAM t0\n.LO 61 74 60 66 71 88 80 35 32 81 9\n.STYLE AIRR\n")
    assert 12 in passers(turn)
    assert [each.code for each in turn.findings] == ["HC702"]
    assert "did you mean AIR?" in club.news[1]
    assert club.news[2].startswith("No valid orders came, so your last ones stood")
    assert 12 in passers(week(league))
    assert (club.news[0][:18], club.plan) == ("No new orders came", ".STYLE AIR\n")


def test_a_file_has_one_turn_and_orders_sent_ahead_wait_for_theirs():
    league = long_league()
    files = {"a": ".TEAM t0\n.JERSEY 9 7\n", "b": ".TEAM t1\n.WEEK 3\n.STYLE AIR\n"}
    assert [list(week(league, **files).orders) for _ in range(4)] == [["t0"], [], ["t1"], []]


def test_nobody_gives_another_teams_orders_or_learns_anything_by_trying():
    league = long_league()
    league.clubs["t0"].code, league.clubs["t1"].code = "AAAA-AAAA", "BBBB-BBBB"
    turn = week(
        league,
        a=".TEAM t0 aaaa-aaaa\n.STYLE AIR\n",
        b=".TEAM t0 BBBB-BBBB\n.STYLE POWER\n.LO 1 2 3 4 5 6 7 8 9 10 11\n",
        c=".TEAM t0\n.STYLE POWER\n",
        d=".TEAM t1 BBBB-BBBB\n.TEAM t0 BBBB-BBBB\n.STYLE POWER\n",
        e=".TEAM nobody\n",
        t2=".TEAM t3\n.STYLE POWER\n",
    )
    assert [each.code for each in turn.findings] == ["HC802"] * 4
    assert [club.plan for club in league.clubs.values()] == [".STYLE AIR\n", "", "", ""]
    assert not any("b.orders" in line for line in league.clubs["t0"].news)


@pytest.mark.parametrize(
    ("cheat", "found"),
    [(".PL\n9 Archer QB 5.0", ["HC710"]), (".FG 3 99 99", ["HC701"]), ("9 Archer QB 5.0", [])],
)
def test_orders_cannot_raise_a_rank(cheat, found):
    league = long_league()
    assert [each.code for each in week(league, t0=f".TEAM t0\n{cheat}\n").findings] == found
    assert team_of(league.clubs["t0"]) == replace(AVERAGE, name="T0")


@pytest.mark.slow
def test_the_cap_counts_abilities_wherever_they_hide():
    stars = ranked(4.5).players
    disguised = [replace(player, rank=1.0, position="OT", derived=False) for player in stars]
    assert strength(disguised) == strength(stars) > 4 > 3 > strength(AVERAGE.players) - 0.2
    cheats = replace(AVERAGE, name="CHEATS", players=tuple(disguised))
    with pytest.raises(SettingError, match=r"CHEATS \(4"):
        league_of([AVERAGE, cheats], cap=3.5)


def test_a_player_keeps_his_identity_his_slots_and_his_orders_under_a_new_jersey():
    league = long_league(condition=ConditionSettings(longest_injury=0))
    club = league.clubs["t0"]
    archer = club.wearing(9)
    week(league, t0=".TEAM t0\n.IF LEAD >= 50 THEN SUB 9 12\n.KEY 9\n")
    passes = league.season.lines[archer.id].stats["passes"]
    turn = week(league, t0=".TEAM t0\n.JERSEY 9 12\n.JERSEY 12 9\n")
    assert (archer.jersey, club.lineups["LO"][-1]) == (12, 12)
    assert club.plan == ".IF LEAD >= 50 THEN SUB 12 9\n.KEY 9\n"
    (line,) = (player for player in side_of(turn, "t0").players if player.jersey == 12)
    assert league.season.lines[archer.id].stats["passes"] == passes + line.stats["passes"]


def test_a_new_front_without_a_lineup_gets_one():
    league = long_league()
    week(league, t0=".TEAM t0\n.ND 34\n")
    team = fielded(league.clubs["t0"], RULES)
    assert (team.defense, codes(headcoach.dumps(team))) == (34, [])


def test_the_absent_miss_their_games_and_get_their_slots_back():
    league = long_league(condition=ConditionSettings(longest_injury=0))
    club = league.clubs["t0"]
    club.wearing(9).injured, club.wearing(35).suspended = 2, 1
    played = [
        {player.jersey for player in side_of(week(league), "t0").players if player.stats}
        for _ in range(3)
    ]
    assert [(9 in each, 35 in each) for each in played] == [
        (False, False),
        (False, True),
        (True, True),
    ]


def test_injuries_wear_and_form_carry_from_week_to_week():
    league = long_league()
    out = 0
    for _ in range(6):
        absent = {
            key: {player.jersey for player in club.members if not player.can_play}
            for key, club in league.clubs.items()
        }
        turn = week(league)
        for key, jerseys in absent.items():
            assert not jerseys & {
                player.jersey for player in side_of(turn, key).players if player.stats
            }
            out += len(jerseys)
    assert out > 5
    club = league.clubs["t0"]
    entrant = entrant_of(club, RULES)
    margins = [
        (m.score[0] - m.score[1]) * (1 if m.home == "t0" else -1)
        for m in league.season.matches
        if m.score and "t0" in (m.home, m.away)
    ]
    assert entrant.form == 2 * sum((each > 0) - (each < 0) for each in margins[-4:])
    assert len(entrant.fitness) >= 22
    for _ in range(15):
        condition.rest(league)
    assert {(player.fitness, player.injured) for player in club.members} == {(100, 0)}


def test_form_is_worth_points():
    points = play_chunk(
        Fixture(Entrant(AVERAGE, form=8), Entrant(AVERAGE, form=-8), True), 1, range(2000)
    ).of("points")
    assert 1.5 < (points[:, 0] - points[:, 1]).mean() < 4


def test_fouls_earn_a_suspension_each_time_they_pass_the_limit():
    league = long_league()
    club, match = league.clubs["t0"], league.season.matches[0]
    player, history = club.wearing(74), []
    for stats in ({"penalties": 14}, {"penalties": 1, "personal_fouls": 1}, {}, {"penalties": 13}):
        line = PlayerLine(jersey=74, name="", position="", stats=stats)
        condition.update_after_game(league, match, ClubGame(club, 0, [(player, line)]))
        history.append((player.discipline, player.suspended))
    assert history == [(14, 0), (17, 1), (17, 0), (30, 1)]


@pytest.mark.parametrize("name", ["template", "otters", "rebels"])
@pytest.mark.parametrize("absent", [1, 6, 20, 35, 45])
def test_a_team_never_lacks_22_fit_players_and_always_passes_check(name, absent):
    club = league_of([headcoach.load(name), headcoach.load("comets")]).clubs
    club = next(iter(club.values()))
    for player in Random(absent).sample(club.members, min(absent, len(club.members))):
        player.injured = 1
    team = fielded(club, RULES)
    hurt = {player.jersey for player in club.members if player.injured}
    assert not hurt & {jersey for lineup in team.lineups.values() for jersey in lineup}
    assert len({*team.lineups["LO"], *team.lineups["LD"]}) == 22
    assert codes(headcoach.dumps(team)) == []


@pytest.mark.parametrize(("hurt", "misplaced", "scarce"), [(1, 3, "OT"), (3, 1, "OG")])
def test_a_substitute_does_not_leave_a_guard_and_a_tackle_crossed(hurt, misplaced, scarce):
    club = long_league().clubs["t0"]
    offense = club.lineups["LO"]
    mover, *others = (p for p in club.members if p.position == scarce and p.jersey not in offense)
    for player in (club.wearing(offense[hurt]), *others):
        player.injured = 1
    starter, offense[misplaced] = offense[misplaced], mover.jersey
    team = fielded(club, RULES)
    assert (team.lineups["LO"][hurt], team.lineups["LO"][misplaced]) == (mover.jersey, starter)
    assert codes(headcoach.dumps(team)) == []


def test_linemen_whom_the_owner_crossed_stay_crossed():
    club = long_league().clubs["t0"]
    offense = club.lineups["LO"]
    offense[0], offense[1] = offense[1], offense[0]
    club.wearing(offense[-1]).injured = 1
    assert list(fielded(club, RULES).lineups["LO"][:5]) == offense[:5]


def test_a_kicker_on_the_roster_gets_a_stand_in_and_amateurs_play():
    quarterback_kicks = {
        tag: (*players[:-1], 12) for tag, players in AVERAGE.lineups.items() if tag == "LK"
    }
    team = replace(AVERAGE, name="T0", kicker=replace(AVERAGE.kicker, jersey=12))
    field_goal = tuple(9 if jersey == 12 else jersey for jersey in AVERAGE.lineups["LF"][:-1])
    team = replace(team, lineups={**team.lineups, **quarterback_kicks, "LF": (*field_goal, 12)})
    league = league_of([team, AVERAGE])
    for player in league.clubs["t0"].members:
        player.injured = 5 * (player.position == "QB")
    team = fielded(league.clubs["t0"], RULES)
    assert codes(headcoach.dumps(team)) == []
    assert team.lineups["LK"][-1] == team.kicker.jersey != 12
    (passer, *_) = (
        player
        for player in side_of(week(league), "t0").players
        if player.stats.get("passes", 0) > 5
    )
    assert passer.name.startswith("Amateur")


def ranked_by_position(team, ranks, others):
    players = (
        ranked(ranks.get(each.position, others), team).players[n]
        for n, each in enumerate(team.players)
    )
    return replace(team, players=tuple(players))


@pytest.mark.slow
def test_the_cap_weighs_players_by_what_they_are_worth_in_wins():
    def with_stars(positions):
        return ranked_by_position(AVERAGE, dict.fromkeys(positions, 5.0), others=2.4)

    passers, blockers = with_stars({"QB", "WR", "CB"}), with_stars({"OG", "CR", "DT"})
    hidden = replace(passers, lineups=ByTag({**passers.lineups, "LO": passers.lineups["LO"][::-1]}))
    flat, *others = worth_of([AVERAGE, passers, hidden, blockers], 3.0)
    assert abs(flat - 3.0) <= TOLERANCE
    assert min(others[:2]) > 3.0 + TOLERANCE > 3.0 > others[2]


@pytest.mark.slow
def test_the_cap_counts_what_a_passing_plan_makes_of_a_team_without_runners():
    ranks = {"QB": 4.44, "WR": 4.44, "HB": 1.0, "FB": 1.0}
    team = ranked_by_position(headcoach.new("Flat", seed=1, defense=43), ranks, others=2.44)
    assert worth_of([team], 3.0)[0] > 3.0 + TOLERANCE
