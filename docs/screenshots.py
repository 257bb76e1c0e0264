"""Draw the pictures in the docs from the real editor: python docs/screenshots.py"""

import asyncio
import contextlib
import shutil
import tempfile
from pathlib import Path

from headcoach.sources.addresses import shipped_teams
from headcoach.sources.working_copy import WorkingCopy
from headcoach.ui.editor.app import Editor

DOCS = Path(__file__).resolve().parent
KEYS_FOR_PICTURE = {"editor": ["tab", *["down"] * 7], "lineups": ["f2", "right", "right", "right"]}


async def picture(keys: list[str]) -> str:
    editor = Editor(WorkingCopy(shutil.copy(shipped_teams()["pilots"], "pilots.team")))
    async with editor.run_test(size=(80, 24)) as pilot:
        await pilot.press(*keys)
        await pilot.wait_for_scheduled_animations()
        return editor.export_screenshot(title="headcoach edit pilots.team")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for name, keys in KEYS_FOR_PICTURE.items():
            (DOCS / f"{name}.svg").write_text(asyncio.run(picture(keys)), "utf-8", newline="\n")
