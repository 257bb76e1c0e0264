import sys
from pathlib import Path

import click

from headcoach.disk.scan import open_volume
from headcoach.text.prose import counted
from headcoach.ui.cli import options
from headcoach.ui.cli.disk.describing import describe
from headcoach.ui.cli.terminal import say, say_lines, styled, wrapped
from headcoach.ui.cli.trouble import FOUND_ERRORS


@click.command("verify")
@click.argument("image", type=options.FILE)
def command(image: Path) -> None:
    """Read all of an image, and say what is wrong with it. Exits 1 if it is damaged.

    \b
    Example:
      headcoach disk verify game.adf
    """
    volume = open_volume(image)
    say(f"{image}: {describe(volume)}")
    for remark in (*volume.damage, *(f"note: {note}" for note in volume.notes)):
        say_lines(wrapped(remark, "  - "))
    files = counted(len(volume.files), "file")
    if not volume.damage:
        say(styled("The disk is sound.", "green", bold=True), f" It has {files}.")
        return
    readable = sum(not entry.is_lost for entry in volume.files)
    verdict = styled("The disk is damaged.", "red", bold=True)
    say(verdict, f" `disk extract` can rescue {readable} of the {files} found.")
    sys.exit(FOUND_ERRORS)
