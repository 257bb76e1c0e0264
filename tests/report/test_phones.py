from pathlib import Path

import pytest

from tests.league.sites import layout_faults
from tests.support import needs, swap, write

NAMES = ("TAMPA BAY BUCCANEERS", "MASSACHUSETTS MINUTEMEN")


@pytest.mark.slow
@needs("chromium")
def test_no_word_breaks_and_nothing_overflows_on_a_phone(run):
    teams = [write(f"{name[0]}.team", swap("RIVER KINGS", name)) for name in NAMES]
    run("league", "new", "L", *teams, "rebels", "comets", "--seed", 1, "--weeks", 1)
    run("league", "play", "L", "--all")
    run("league", "site", "L")
    run("play", *teams, "--seed", 1, "--html", "game.html")
    site = Path("L/site")
    pages = [*site.glob("*.html"), *site.glob("teams/*"), *site.glob("seasons/1/games/*")]
    pages += [site / "seasons/1/statistics/passing.html", site / "players/1.html"]
    assert layout_faults([Path("game.html"), *pages]) == {}
