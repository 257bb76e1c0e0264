import json

import numpy as np
import pytest

import headcoach
from headcoach.analysis import advice
from headcoach.analysis.trials import Trials
from headcoach.engine.fixtures import Entrant
from tests.support import AVERAGE, swap, write

BETTER_PASSER = swap("Baird,M QB 3.0", "Baird,M QB 4.8", "32 81 9", "32 81 12")


def test_a_trial_is_the_game_that_play_plays():
    (margins,) = Trials(
        [Entrant(headcoach.load(name)) for name in ("otters", "comets")], 5
    ).margins([Entrant(AVERAGE)], range(2, 4))
    at_home, away = (
        headcoach.play(AVERAGE, "comets", seed=5, game=2),
        headcoach.play("comets", AVERAGE, seed=5, game=3),
    )
    assert margins.tolist() == [
        at_home.home.score - at_home.away.score,
        away.away.score - away.home.score,
    ]


def test_compare_finds_what_an_edit_is_worth(run):
    arguments = (
        write("old.team"),
        write("new.team", BETTER_PASSER),
        "--against",
        "herons",
        "jackals",
        "-n",
        1999,
        "--seed",
        1,
    )
    result = json.loads(run("compare", *arguments, "--json").stdout)
    overall = result["overall"]
    assert (result["games"], [each["opponent"] for each in result["opponents"]]) == (
        2000,
        ["HERONS", "JACKALS"],
    )
    assert 0 < overall["wins"]["low"] < overall["wins"]["value"] < overall["wins"]["high"]
    assert overall["wins"]["value"] == pytest.approx(
        16 * (overall["new_share"] - overall["old_share"])
    )
    unpaired = 16 * 1.96 * np.sqrt(0.5 / 2000)
    assert overall["wins"]["high"] - overall["wins"]["value"] < 0.9 * unpaired
    assert "The new version is better" in run("compare", *arguments).stdout


def test_a_change_that_does_not_play_is_worth_exactly_nothing(run):
    printed = run(
        "compare", write("a.team"), write("b.team", swap("Baird", "Byrd")), "-n", 200
    ).stdout
    assert "+0.00 +/- 0.00" in printed
    assert "No clear difference" in printed
    run("compare", "a.team", "b.team", "rebels", status=2)


def test_advise_finds_the_benched_star_and_the_weak_slot(run, monkeypatch):
    monkeypatch.setattr(advice, "SCREENING_GAMES", 7000)
    monkeypatch.setattr(advice, "MEASURING_GAMES", 5000)
    write(
        "x.team",
        swap(
            "Baird,M QB 3.0",
            "Baird,M QB 4.8",
            "Crane,M CB 3.0",
            "Crane,M CB 1.0",
            "Eads,P CB 3.0",
            "Eads,P CB 1.0",
            "Hale,W DB 3.0",
            "Hale,W DB 1.0",
        ),
    )
    result = json.loads(
        run("advise", "x.team", "--against", "herons", "--seed", 1, "--json").stdout
    )
    assert (result["swaps"][0]["slot"], result["swaps"][0]["jersey"]) == ("QB", 12)
    assert "RC" in [each["slot"] for each in result["weak_slots"][:2]]


@pytest.mark.slow
def test_advise_has_nothing_to_tell_a_perfect_team(run, monkeypatch):
    monkeypatch.setattr(advice, "SCREENING_GAMES", 100)
    write("x.team", headcoach.dumps(AVERAGE).replace(" 3.0", " 5.0"))
    assert {player.rank for player in headcoach.load("x.team").players} == {5.0}
    assert "no weaker starter" in run("advise", "x.team").stdout
