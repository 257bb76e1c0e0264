"""Draw the pictures in the docs from the real programs: python docs/screenshots.py [WEB-PAGE]"""

import asyncio
import contextlib
import re
import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from headcoach.api.games import fixture_of
from headcoach.engine.terms import HOME
from headcoach.live.game import LiveGame
from headcoach.live.sideline import Sideline
from headcoach.sources.addresses import shipped_teams
from headcoach.sources.working_copy import WorkingCopy
from headcoach.ui.coach.app import Coach
from headcoach.ui.editor.app import Editor

DOCS = Path(__file__).resolve().parent
KEYS_FOR_PICTURE = {"editor": ["tab", *["down"] * 7], "lineups": ["f2", "right", "right", "right"]}


async def picture(keys: list[str]) -> str:
    editor = Editor(WorkingCopy(shutil.copy(shipped_teams()["pilots"], "pilots.team")))
    async with editor.run_test(size=(80, 24)) as pilot:
        await pilot.press(*keys)
        await pilot.wait_for_scheduled_animations()
        return editor.export_screenshot(title="headcoach edit pilots.team")


async def sideline_picture() -> str:
    sideline = Sideline(LiveGame(fixture_of("rebels", "comets", neutral=False), seed=4), {HOME})
    coach = Coach(sideline, save=lambda: None)
    async with coach.run_test(size=(80, 24)) as pilot:
        while (
            len(sideline.game.plays) < 30
            or sideline.game.situation.offense != HOME
            or sideline.game.situation.down != 3
        ):
            await pilot.press("enter")
        await pilot.wait_for_scheduled_animations()
        return coach.export_screenshot(title="headcoach coach rebels comets")


def web_picture(built_page: Path) -> bytes:
    """The pilots' offense, with two digits of a jersey swapped."""
    before, line, after = re.split(r"(\n\.LO(?: +\d+){5})", shipped_teams()["pilots"].read_text())
    slipped = f"{before}{line[:-2]}{line[:-3:-1]}{after}"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 640}, offline=True)
        page.goto(built_page.resolve().as_uri())
        page.locator("[type=file]").first.set_input_files(
            {"name": "pilots.team", "mimeType": "text/plain", "buffer": slipped.encode()}
        )
        page.get_by_role("link", name="Lineups").click()
        page.get_by_role("radio", name="Right tackle").check()
        page.locator(".bench[aria-busy=false]").wait_for()
        return page.screenshot()


if __name__ == "__main__":
    if sys.argv[1:]:
        (DOCS / "web.png").write_bytes(web_picture(Path(sys.argv[1])))
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for name, keys in KEYS_FOR_PICTURE.items():
            (DOCS / f"{name}.svg").write_text(asyncio.run(picture(keys)), "utf-8", newline="\n")
    (DOCS / "coach.svg").write_text(asyncio.run(sideline_picture()), "utf-8", newline="\n")
