"""Draw the pictures in the docs from the real applications: python docs/screenshots.py"""

import asyncio
import contextlib
import shutil
import tempfile
from pathlib import Path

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


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for name, keys in KEYS_FOR_PICTURE.items():
            (DOCS / f"{name}.svg").write_text(asyncio.run(picture(keys)), "utf-8", newline="\n")
    (DOCS / "coach.svg").write_text(asyncio.run(sideline_picture()), "utf-8", newline="\n")
