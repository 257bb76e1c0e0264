import csv
import json
from pathlib import Path

import click
import pytest

import headcoach
from headcoach.ui.cli.main import command
from tests.support import PLAIN, TEMPLATE, swap, write

TOTALS = """points plays first_downs rushes rush_yards passes completions pass_yards
sacks sack_yards
interceptions fumbles fumbles_lost touchdowns extra_points field_goal_attempts field_goals safeties
punts punt_yards kick_returns kick_return_yards punt_returns punt_return_yards penalties
penalty_yards third_downs third_downs_made injuries possession_seconds"""


def verbs(group=command, path=()):
    yield path
    if isinstance(group, click.Group):
        for name in group.list_commands(None):
            yield from verbs(group.get_command(None, name), (*path, name))


def has_keys(value, keys):
    return value.keys() >= set(keys.split())


@pytest.mark.parametrize("path", list(verbs()), ids=" ".join)
def test_every_help_has_an_example_of_its_own_command(run, path):
    _, _, example = run(*path, "--help").stdout.partition("Example:")
    assert " ".join(["headcoach", *path]) in example


def test_the_version(run):
    assert run("--version").stdout == f"headcoach {headcoach.__version__}\n"


def test_show_prints_the_roster_the_slots_and_the_colours(run):
    words = " ".join(run("show", "template").stdout.split())
    assert "74 Van Kirk, B OT 3.0 3.0 3.0 1.1 1.6" in words
    assert "LT 74 Van Kirk, B OT 3.0 RT 99 Upshur,O" in words
    assert "jersey 0 4 10 (#0044aa)" in words


def test_show_json(run):
    team = json.loads(run("show", "template", "--json").stdout)
    assert team == headcoach.load("template").to_dict()
    assert has_keys(
        team, "name field defense colors punter kicker kick_returner punt_returner players lineups"
    )
    assert team["kicker"] == {"jersey": 3, "good": 18, "attempts": 25, "name": "Lund,K"}
    assert team["players"][1] == {
        "jersey": 12,
        "name": "Baird,M",
        "position": "QB",
        "rank": 3.0,
        "derived": True,
        "abilities": [1.1, 1.1, 1.2, 2.9, 2.2, 3, 3, 3, 1, 1, 1, 3],
    }


def test_teams_lists_what_can_be_named(run):
    names = [line.split()[0] for line in run("teams").stdout.splitlines()[1:]]
    assert len({headcoach.load(name) for name in names}) == 9


def test_play_prints_a_seed_that_plays_the_game_again(run):
    first = run("play", "rebels", "rebels", "--neutral").stdout
    assert run("play", "rebels", "rebels", *first.split()[-3:]).stdout == first
    assert "REBELS (away) against REBELS (home)" in first
    assert all(part in first for part in ("4TH QUARTER", "1st & 10, own", "BOX SCORE", "Rushing"))


def test_play_json(run):
    game = json.loads(run("play", "rebels", "comets", "--seed", 4, "--json").stdout)
    assert game == headcoach.play("rebels", "comets", seed=4).to_dict()
    assert has_keys(game, "seed game rules home away plays")
    assert has_keys(game["home"], "name score periods totals players")
    assert has_keys(game["home"]["totals"], TOTALS)
    assert has_keys(game["home"]["players"][0], "jersey name position stats")
    assert has_keys(game["plays"][0], "period clock offense down distance spot kind call")
    assert has_keys(game["plays"][0], "defense_call yards return_yards turnover score text")


def test_a_row_of_sim_is_the_game_that_play_plays(run):
    arguments = ("sim", "rebels", "comets", "-n", 30, "--seed", 4, "--csv", "g.csv")
    result = json.loads(run(*arguments, "--json").stdout)
    rows = list(csv.DictReader(Path("g.csv").read_text().splitlines()))
    game = headcoach.play("rebels", "comets", seed=4, game=23)
    assert rows[23]["game"] == "23"
    assert {key: int(rows[23][f"away_{key}"]) for key in game.away.totals} == game.away.totals
    assert has_keys(result, "games seed rules home_wins away_wins ties home away")
    assert result["home_wins"] == sum(
        int(row["home_points"]) > int(row["away_points"]) for row in rows
    )
    assert result["home"]["totals"]["punts"] == sum(int(row["home_punts"]) for row in rows) / 30
    assert "95% interval" in run(*arguments).stdout


def test_sim_does_not_replace_an_unrelated_file(run):
    write("x.csv", "my,own,sheet\n")
    run("sim", "rebels", "comets", "-n", 1, "--csv", "x.csv", status=1)
    assert Path("x.csv").read_text() == "my,own,sheet\n"
    assert (
        "name of a file" in run("sim", "rebels", "comets", "-n", 1, "--csv", "-", status=1).stderr
    )


@pytest.mark.parametrize(
    "options", [("-n", 0), ("-n", 10**8), ("--seed", -1), ("--seed", 2**63), ("--jobs", 0)]
)
def test_counts_and_seeds_have_ranges(run, options):
    assert "not in the range" in run("sim", "rebels", "comets", *options, status=2).stderr


def test_a_team_with_errors_does_not_play(run):
    result = run("play", write("x.team", swap(".ND 43", ".ND 44")), "rebels", "--json", status=1)
    assert (result.stdout, "HC205" in result.stderr) == ("", True)


def test_export_writes_the_amiga_form_and_leaves_the_original(run):
    typed = swap("Baird", "Łukasz", ".ND", "\n.nd")
    result = run("export", write("x.team", typed), "-o", "out.team")
    assert Path("out.team").read_text() == swap("Baird", "Lukasz")
    assert "Łukasz,M is spelled Lukasz,M" in result.stderr
    run("export", "x.team", "-o", "x.team", status=1)
    assert Path("x.team").read_bytes() == typed.encode()
    assert run("export", "template", "-o", "-").stdout == TEMPLATE


def test_export_stops_at_errors_unless_unchecked(run):
    write("x.team", PLAIN + "what is this\n")
    run("export", "x.team", "-o", "out.team", status=1)
    assert not Path("out.team").exists()
    run("export", "x.team", "-o", "out.team", "--unchecked")
    assert Path("out.team").read_text().endswith("what is this\n")
    run("export", write("empty.team", ""), "-o", "e.team", "--unchecked", status=1)
