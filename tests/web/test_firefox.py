"""A short visit in Firefox. Playwright cannot drive its releases, so Mozilla's own driver does."""

import shutil
from pathlib import Path

import pytest
from marionette_driver import By, Wait
from marionette_driver.errors import NoSuchElementException
from marionette_driver.marionette import Marionette

from tests.disk.images import unadf
from tests.support import PLAIN, needs, swap, write
from tests.web.visitor import PATIENCE_MS, SOUND

pytestmark = [pytest.mark.install, needs("firefox-esr", "npm", "unadf")]


@pytest.fixture
def firefox(tmp_path):
    preferences = {"browser.download.folderList": 2, "browser.download.dir": str(tmp_path)}
    browser = Marionette(
        bin=shutil.which("firefox-esr"), headless=True, port=0, prefs=preferences, gecko_log="log"
    )
    browser.start_session()
    browser.set_window_rect(width=1366, height=900)
    yield browser
    browser.quit(in_app=False, clean=True)


def test_a_team_is_mended_packed_and_played(firefox, built_page, run):
    def wait_for(condition):
        # A Wait's time runs from when it is made, so one cannot serve the whole visit.
        patience = Wait(firefox, PATIENCE_MS / 1000, ignored_exceptions=NoSuchElementException)
        return patience.until(lambda _: condition())

    def find(path):
        return wait_for(lambda: firefox.find_element(By.XPATH, path))

    def press(words):
        find(f'//*[self::button[not(@disabled)] or self::a or self::summary][.="{words}"]').click()

    def download(words, name):
        press(words)
        wait_for(lambda: Path(name).exists() and Path(name).stat().st_size)
        return Path(name)

    firefox.navigate(built_page.as_uri())
    typed = write("typed/mine.team", swap('"RIVER KINGS"', "“RIVER KINGS”"))
    chooser = find('//input[@type="file"]')
    firefox.execute_script("arguments[0].hidden = false", [chooser])  # so that it takes keys
    chooser.send_keys(str(typed.absolute()))
    press("Make the safe fix")
    find(f'//p[.="{SOUND}"]')
    press("Put on a disk")
    press("A new disk")
    disk = download("Download the disk", "teams.adf")
    run("disk", "pack", write("mine.team"), "-o", "ours.adf")
    assert disk.read_bytes() == Path("ours.adf").read_bytes()
    assert unadf(disk)["mine.team"] == PLAIN.encode()

    firefox.refresh()
    press("Play a game")
    find('//label[span="Seed"]/input').send_keys("7")
    press("Play one game")
    game = download("Download the game's page", "game-7.html")
    run("play", "mine.team", "rebels", "--seed", 7, "--html", "ours.html")
    assert game.read_bytes() == Path("ours.html").read_bytes()
