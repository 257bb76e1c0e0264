import json
from dataclasses import replace
from pathlib import Path

import pytest

import headcoach
from headcoach.team.abilities import derive
from tests.support import AVERAGE, write


def test_scout_finds_the_strength_the_weak_slot_and_the_plans_habits(run):
    ranks = {9: 5.0, 74: 1.2}
    players = (
        replace(
            player,
            rank=ranks[player.jersey],
            abilities=derive(player.position, ranks[player.jersey]),
        )
        if player.jersey in ranks
        else player
        for player in AVERAGE.players
    )
    write("x.team", headcoach.dumps(replace(AVERAGE, players=tuple(players))))
    write("x.plan", ".OFFENSE 1 ANY DRAW 3 POP\n")
    command = ("scout", "x.team", "--plan", "x.plan", "--seed", 1)
    report = json.loads(run(*command, "--json").stdout)
    assert set(list(report["units"])[:2]) == {"Short passing", "Long passing"}
    assert list(report["units"])[-1] == "Run blocking, left"
    assert (report["weak_slots"][0]["slot"], report["weak_slots"][0]["jersey"]) == ("LT", 74)
    first_down = report["tendencies"]["offense"][0]
    assert 0.7 < first_down["calls"]["DRAW"] < 0.8
    assert report["tendencies"]["carriers"][0]["jersey"] == 35
    assert "left tackle (LT): 74" in run(*command).stdout


@pytest.mark.slow
def test_suggest_finds_the_counter_and_reports_a_gain_that_compare_confirms(run):
    rival = ("--against", "template")
    found = run(
        "plan", "suggest", "template", *rival, "--their-plan", "air", "-o", "x.plan",
        "-n", 24_000, "--seed", 1, "--json",
    )  # fmt: skip
    report = json.loads(found.stdout)
    assert ".STYLE CONTAIN" in Path("x.plan").read_text()
    assert report["test_seed"] != report["seed"]
    assert report["gain"]["points"]["low"] > 0
    run("check", "--strict", "x.plan")
    run("fmt", "--check", "x.plan")
    again = run(
        "compare", "template", "template", *rival, "--new-plan", "x.plan", "--away-plan", "air",
        "-n", report["test_games"], "--seed", report["test_seed"], "--json",
    )  # fmt: skip
    assert json.loads(again.stdout)["overall"] == report["gain"]


def test_suggest_refuses_a_file_in_the_way_before_it_searches(run):
    write("x.plan", ".STYLE AIR\n")
    assert "--force" in run("plan", "suggest", "rebels", "-o", "x.plan", status=1).stderr
