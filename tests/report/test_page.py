import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

import headcoach
from headcoach.report.drives import drives
from tests.support import QUIET, needs, swap, write

HOSTILE = "<script>document.title='x'</script>" + "W" * 40


@needs("chromium")
@pytest.mark.slow
def test_the_page_reads_on_a_phone_needs_nothing_else_and_shows_names_as_text(run):
    write("x.team", swap("RIVER KINGS", HOSTILE, "Colby,R", "<img/src=x>"))
    run("play", "x.team", "comets", "--seed", 3, "--html", "game.html")
    game = headcoach.play("x.team", "comets", seed=3)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page, requests = browser.new_page(viewport={"width": 360, "height": 740}), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(Path("game.html").absolute().as_uri())
        assert [url.rpartition("/")[2] for url in requests] == ["game.html"]
        assert page.locator("script, img").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        hosts = page.locator("h1 .home")
        assert hosts.inner_text().split() == [HOSTILE, str(game.home.score)]
        assert hosts.evaluate("e => getComputedStyle(e).backgroundColor") == "rgb(0, 68, 170)"
        assert page.locator("li").count() == len(game.plays)
        points = page.locator("polyline").get_attribute("points").split()
        assert points[-1] == f"100.0,{100.0 * (game.away.score > game.home.score)}"
        assert page.locator("polyline").bounding_box()["width"] > 300
        page.locator(".drive:not(.return)").nth(5).click()
        charted = [drive for drive in drives(game) if drive.snaps]
        assert page.locator(":target").inner_text().endswith(charted[5].summary)


def test_a_page_replaces_only_another_game(run):
    for seed in (1, 2):
        run("play", "rebels", "rebels", "--seed", seed, "--html", "game.html")
        assert f"Seed {seed}," in Path("game.html").read_text("utf-8")
    mine = b"<!doctype html>\nmine"
    run("play", "rebels", "rebels", "--html", write("mine.html", mine), status=1)
    assert Path("mine.html").read_bytes() == mine


@pytest.mark.parametrize("seed", range(6))
def test_the_drives_hold_every_play_and_every_second(seed):
    game = headcoach.play("comets", "jackals", seed=seed)
    every = list(drives(game))
    assert tuple(play for drive in every for play in drive.plays) == game.plays
    assert sum(drive.seconds for drive in every) == sum(
        side.totals["possession_seconds"] for side in (game.home, game.away)
    )
    assert all(
        drive.start + drive.yards == 100
        for drive in every
        if drive.result == "touchdown" and drive.snaps
    )
    assert (
        sum(drive.result == "field goal" for drive in every)
        == game.home.totals["field_goals"] + game.away.totals["field_goals"]
    )
