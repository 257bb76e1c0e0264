"""The starters, the front and the specialists follow the sheet."""

from pathlib import Path

import pytest

import headcoach
from tests.sheets.rosters import as_csv, by_name, roster, starters
from tests.support import write

PASSING = {
    "passing_att": {"First QB": 1, "Second QB": 600},
    "completions": {"First QB": 1, "Second QB": 300},
    "passing_yards": {"First QB": 19, "Second QB": 3400},
    "passing_tds": {"First QB": 1, "Second QB": 15},
    "interceptions": {"First QB": 0, "Second QB": 23},
}


def test_a_poor_starter_plays_and_outranks_a_backup_who_threw_once(imported):
    team = imported(roster(**PASSING))[0]
    assert starters(team)["QB"] == "Second QB"
    assert by_name(team)["Second QB"].rank > by_name(team)["First QB"].rank == 2.0


@pytest.mark.parametrize(
    ("columns", "slot", "name"),
    [
        pytest.param({"depth": {"First QB": 2, "Second QB": 1}}, "QB", "Second QB", id="depth"),
        pytest.param({"GS": {"First QB": 4, "Second QB": 12}}, "QB", "Second QB", id="starts"),
        pytest.param({"carries": {"First HB": 9, "Second HB": 99}}, "HB", "Second HB", id="runs"),
        pytest.param({"receptions": {"Third WR": 70}}, "FL", "Third WR", id="catches"),
    ],
)
def test_who_played_counts_before_who_is_rated_higher(imported, columns, slot, name):
    ratings = {row["name"]: 70 if row["name"] == name else 85 for row in roster()}
    assert starters(imported(roster(overall=ratings, **columns))[0])[slot] == name


def test_sides_are_kept(imported):
    rows = roster("LDE NT RDE LOLB LILB RILB ROLB", "RT RG LG LT SS FS")
    team = imported(rows)[0]
    wanted = {"LT": "LT", "LG": "LG", "RG": "RG", "RT": "RT", "WS": "FS", "SS": "SS"}
    wanted |= {"LE": "LDE", "NT": "NT", "RE": "RDE", "SO": "LOLB", "SI": "LILB", "WO": "ROLB"}
    assert {slot: starters(team)[slot].split()[1] for slot in wanted} == wanted


@pytest.mark.parametrize(
    ("front", "columns", "expected"),
    [
        ("DE DE DT DT LB LB LB", {}, 43),
        ("DE DE DT LB LB LB LB", {}, 34),
        ("DE DE DT DT NT LB LB LB LB", {}, 34),
        ("DE DE DT DT NT LB LB LB LB", {"GS": {"First DT": 16, "Second DT": 16}}, 43),
    ],
)
def test_the_front_follows_the_roster(imported, front, columns, expected):
    assert imported(roster(front, **columns))[0].defense == expected


def test_a_nose_tackle_plays_the_nose_before_a_better_tackle(imported):
    rows = roster("DE DE DT NT LB LB LB LB", AV={"First DT": 9, "First NT": 7, "First DE": 9})
    assert starters(imported(rows)[0])["NT"] == "First NT"


def test_a_player_at_two_places_on_a_chart_is_one_player(imported):
    rows = roster(depth=1)
    team = imported([*rows, rows[11] | {"position": "C", "depth": 2}])[0]
    assert [player.position for player in team.players if player.name == "First G"] == ["OG"]


def test_the_leading_returner_returns_with_the_teams_average(imported):
    rows = roster(
        kickoff_returns={"Second HB": 30, "Third WR": 10},
        kickoff_return_yards={"Second HB": 600, "Third WR": 320},
    )
    team = imported(rows)[0]
    assert (team.kick_returner.jersey, team.kick_returner.average) == (13, 23.0)
    assert team.lineups["LR"][-1] == by_name(team)["Second HB"].jersey == 13


def test_a_returners_place_on_the_chart_is_not_his_place_on_offense(run):
    chart = write("chart.csv", "name,pos,depth\nSecond HB,KR,1\nFirst QB,QB,1")
    run("import", write("s.csv", as_csv(roster(GS={"First HB": 15}))), chart, "-o", "x.team")
    team = headcoach.load("x.team")
    assert (starters(team)["HB"], team.kick_returner.jersey) == ("First HB", 13)


def test_a_leading_passer_whom_the_chart_lacks_stays_and_is_named(imported):
    chart = {"First QB": 1, "Third QB": 2, "Fourth QB": 3}
    team, notes = imported(roster(more="QB QB" + " LB WR CB DE HB" * 5, depth=chart, **PASSING))
    assert "Second QB" in by_name(team)
    assert "Second QB (QB) had the ball most" in notes


def test_a_guess_is_called_one(imported):
    notes = imported(roster(more="T G", **PASSING))[1]
    assert "reserves among the backs, wide receivers and offensive line, so the choice" in notes
    assert "does not show the kickoff returner or punt returner" in notes


def test_special_teams_spare_the_starters(run, imported):
    team = imported(roster(more="LB LB LB LB CB CB S S TE HB WR DE DE T G C", overall=80))[0]
    starting = {*team.lineups["LO"], *team.lineups["LD"]}
    for tag in ("LK", "LP", "LR", "LQ", "LF"):
        assert not starting & set(team.lineups[tag][:10]), tag


def test_defenders_are_ranked_by_their_plays(imported):
    rows = roster(
        sacks={"First DE": 16, "Second DE": 3},
        def_int={"First CB": 8, "Second CB": 1},
        tackles={"First LB": 150, "Second LB": 60},
    )
    ranks = {name: player.rank for name, player in by_name(imported(rows)[0]).items()}
    for position in ("DE", "CB", "LB"):
        assert ranks[f"First {position}"] > ranks[f"Second {position}"]
    assert ranks["First DE"] > 3.5 > 3.0 > ranks["Second DE"]


def test_into_says_when_a_better_player_is_left_on_the_bench(imported):
    team, notes = imported("Player,Pos,Rating\nMax Baird,QB,4.5", "--into", write("x.team"))
    assert team.lineups["LO"][-1] == 9
    assert "12 Baird,M (4.5) is on the bench" in notes
    assert "LO QB=12" in notes


def test_a_newcomer_in_a_leavers_jersey_is_not_a_new_name(run, imported):
    imported(roster())
    sheet = write("after.csv", as_csv(roster()).replace("First WR", "Zed Newcome"))
    notes = run("import", sheet, "--into", "out.team").stderr
    assert "Released 15 First WR" in notes
    assert "Signed 15 Zed Newcome" in notes
    assert "First WR" not in Path("out.team").read_text()
