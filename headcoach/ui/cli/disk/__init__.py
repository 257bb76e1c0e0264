import click

from headcoach.ui.cli.lazy_group import LazyGroup

SECTIONS = {
    "A new disk": {"pack": "Check teams and write them to a new image."},
    "Your own disk": {
        "ls": "List an image's files, and say which are teams.",
        "add": "Put teams on an image or in a folder, beside those that are there.",
        "rm": "Remove files from an image.",
        "verify": "Say what is wrong with an image.",
        "repair": "Write a sound copy of a floppy whose only fault is its bitmap.",
        "extract": "Copy every file that can be read into a folder.",
    },
    "The emulator": {"launch": "Start an emulator with images in its drives."},
}


@click.group("disk", cls=LazyGroup, package=__name__, sections=SECTIONS)
def command() -> None:
    """Pack, list, change and rescue floppy and hard-drive images.

    A damaged image is never written to.

    \b
    Example:
      headcoach disk pack mine.team rebels -o teams.adf
      headcoach disk add game.adf mine.team -o game-copy.adf
    """
