import re
import shutil
from pathlib import Path
from urllib.parse import urldefrag

import pytest
from playwright.sync_api import sync_playwright

from tests.league.leagues import FOUR, stored
from tests.support import QUIET, needs, swap, write

SEED = 987654321987
CUP = '[[cups]]\nname = "<u>Cup"\ngroups = 2\nadvance = 1\nplate = true\n'


def busy_league(run, *options):
    odd = write(
        "odd.team",
        swap(
            ".NA ",
            ".NA <script>alert(1)</script>WWWWWWWWWWWWWWWWWWWWWWWWWW $",
            "Archer",
            "<b>Archer",
        ),
    )
    run("league", "new", "L", odd, *FOUR[1:], "herons", "--seed", SEED, "--weeks", 2, *options)
    write("L/league.toml", Path("L/league.toml").read_text("utf-8") + CUP)
    signature = run("league", "owner", "L", "rebels", "<i>Ann").stdout.split("with: ")[1]
    write("L/orders/a.orders", signature + ".STYLE PRESSURE\n.IF PERIOD = 2 THEN KEY QB\n")
    first = stored().season.in_week(1)[0]
    run("league", "record", "L", first.home, 3, first.away, 2)
    run("league", "play", "L", "--all")
    run("league", "site", "L")
    return signature.split()[-1]


def crawl(start):
    """Follow every link on a phone's screen, and give the pages that were reached."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_page(viewport={"width": 360, "height": 740})
        troubles, anchors, waiting, links = [], {}, [start.resolve().as_uri()], set()
        for event in ("pageerror", "requestfailed", "dialog"):
            page.on(event, lambda reporter: troubles.append(reporter))
        while waiting:
            if (url := waiting.pop()) not in anchors:
                page.goto(url)
                assert page.evaluate("document.documentElement.scrollWidth") <= 360, url
                assert page.locator("script, u, td b, td i:not(:empty)").count() == 0, url
                anchors[url] = page.eval_on_selector_all("[id]", "all => all.map(each => each.id)")
                found = page.eval_on_selector_all("a", "all => all.map(each => each.href)")
                links.update(map(urldefrag, found))
                waiting += [urldefrag(link).url for link in found]
        browser.close()
    assert troubles == []
    assert [
        link for link in links if link.fragment and link.fragment not in anchors[link.url]
    ] == []
    return set(anchors)


@needs("chromium")
@pytest.mark.parametrize("options", [[], ["--franchise"]], ids=["league", "franchise"])
@pytest.mark.slow
def test_the_site_works_from_a_folder_on_a_phone_with_no_broken_link(run, options):
    busy_league(run, *options)
    if options:
        run("league", "next-season", "L")
        run("league", "play", "L")
    moved = Path(shutil.move("L/site", "else where"))
    assert crawl(moved / "index.html") == {
        path.resolve().as_uri() for path in moved.rglob("*.html")
    }


def test_nothing_private_reaches_the_site_or_another_owner(run):
    code = busy_league(run)
    private = re.compile(rf"{code}|PRESSURE|THEN KEY|{SEED}")
    files = [path for folder in ("site", "owners") for path in Path("L", folder).rglob("*.*")]
    assert {path.parent.name for path in files if private.search(path.read_text("utf-8"))} == {
        "rebels"
    }
    assert str(SEED) not in Path("L/owners/rebels/report.txt").read_text("utf-8")


def test_the_site_follows_each_step_and_touches_only_its_own_pages(run):
    run("league", "new", "L", *FOUR)
    run("league", "site", "L")
    mine = write("L/site/seasons/1/games/99.html", "mine")
    run("league", "play", "L")
    assert sorted(path.name for path in mine.parent.iterdir()) == ["1.html", "2.html", "99.html"]
    run("league", "undo", "L")
    assert list(mine.parent.iterdir()) == [mine]
    write("public/index.html", "mine")
    assert "--force" in run("league", "site", "L", "-o", "public", status=1).stderr
    assert [path.name for path in Path("public").iterdir()] == ["index.html"]
