"""A short visit to the page and to a league's site in WebKit, which iPhones use."""

import os
import shutil
import subprocess
from base64 import b64decode
from pathlib import Path

import pytest
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import Keys, WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.league.sites import BROKEN_WORDS, OVERFLOWING, UNFOLD, one_of_each_kind
from tests.support import TEMPLATE, needs, swap, write
from tests.web.visitor import PATIENCE_MS, ROWS_IN_SIGHT, SOUND

pytestmark = [
    pytest.mark.install,
    needs("WebKitWebDriver", "Xvfb", "npm"),
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),  # in Selenium's own code
]

# WebKit is the slowest of the three browsers to start the engine.
_PATIENCE_SECONDS = 3 * PATIENCE_MS / 1000
# The driver's browser asks in a window of its own where to save a file, so the link is read.
_CATCH_DOWNLOADS = """
    const blobs = [], makeAddress = URL.createObjectURL;
    URL.createObjectURL = blob => (blobs.push(blob), makeAddress(blob));
    HTMLAnchorElement.prototype.click = function () {
        const reader = new FileReader();
        reader.onload = () => (window.caught = [this.download, reader.result.split(",")[1]]);
        reader.readAsDataURL(blobs.pop());
    };
"""
# WebKit gives a word that starts a line an empty box at the end of the line before.
_BROKEN_WORDS = BROKEN_WORDS.replace("getClientRects()]", "getClientRects()].filter(b => b.width)")
_TAKE_DOWNLOAD = "const file = window.caught; window.caught = null; return file"


@pytest.fixture(scope="module")
def display():
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True
    ) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture
def webkit(display, tmp_path):
    folders = {f"XDG_{each}_HOME": str(tmp_path / each) for each in ("CACHE", "CONFIG", "DATA")}
    # Without a graphics card, compositing takes the processor time that Python needs to start.
    screen = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = WebKitGTKService(shutil.which("WebKitWebDriver"), env=os.environ | folders | screen)
    with WebKitGTK(options=WebKitGTKOptions(), service=service) as browser:
        yield browser
        # pytest shows this if the test fails, since a timeout says nothing of what was on screen.
        print(browser.find_element(By.TAG_NAME, "body").text)


def show_on_a_phone(webkit, path):
    """The browser's own window cannot be made so narrow, so the page is put in a frame."""
    frame = f'<iframe src="{path.resolve().as_uri()}" width="390" height="664"></iframe>'
    webkit.get(write("phone.html", frame).resolve().as_uri())
    webkit.switch_to.frame(0)


def test_a_team_is_changed_kept_and_played(webkit, built_page, run):
    patience = WebDriverWait(
        webkit, _PATIENCE_SECONDS, 0.1, ignored_exceptions=[StaleElementReferenceException]
    )

    def find(path):
        return patience.until(lambda _: webkit.find_element(By.XPATH, path))

    def press(words):
        find(f'//*[self::button or self::a][.="{words}"]').click()

    def download(words):
        webkit.execute_script(_CATCH_DOWNLOADS)
        press(words)
        name, data = patience.until(lambda _: webkit.execute_script(_TAKE_DOWNLOAD))
        return name, b64decode(data)

    show_on_a_phone(webkit, built_page)
    press("Use the template")
    find(f'//p[.="{SOUND}"]')
    rank = find('//input[@aria-label="Rank of 12 Baird,M"]')
    assert webkit.execute_script(f"return {ROWS_IN_SIGHT}") >= 7
    rank.click()
    rank.send_keys(Keys.END, Keys.BACKSPACE * 3, "4.4")
    press("Club and jerseys")
    find('//fieldset[legend="Team name"]//input').send_keys(" SÜD")
    text = swap("M       QB 3.0", "M       QB 4.4", "KINGS", "KINGS SÜD", text=TEMPLATE)
    name, data = download("Download")
    assert (name, data.decode().split()) == ("river-kings-sud.team", text.split())

    show_on_a_phone(webkit, built_page)
    press("Menu")
    press("Play a game")
    find('//label[span="Seed"]/input').send_keys("7")
    press("Play one game")
    run("play", write(name, data), "rebels", "--seed", 7, "--html", "ours.html")
    assert download("Download the game's page") == ("game-7.html", Path("ours.html").read_bytes())


def test_a_leagues_site_fits_a_phone(webkit, run):
    team = write("mine.team", swap("RIVER KINGS", "MÖNCHENGLADBACH MAVERICKS"))
    run("league", "new", "L", team, "rebels", "comets", "otters", "--seed", 1, "--weeks", 1)
    run("league", "play", "L", "--all")
    run("league", "site", "L")
    show_on_a_phone(webkit, Path("L/site/index.html"))
    assert "MÖNCHENGLADBACH" in webkit.find_element(By.TAG_NAME, "main").text.upper()
    faults = {}
    for path in [Path("L/site/index.html"), *one_of_each_kind("L/site")]:
        show_on_a_phone(webkit, path)
        webkit.execute_script(UNFOLD)
        for check in (_BROKEN_WORDS, OVERFLOWING):
            if found := webkit.execute_script(f"return ({check})()"):
                faults[path.as_posix()] = found
    assert faults == {}
