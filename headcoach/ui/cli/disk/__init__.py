import click

from headcoach.ui.cli.lazy_group import LazyGroup, Verb

SECTIONS = {
    "A new disk": {"pack": Verb("pack", "Check teams and write them to a new image.")},
    "Your own disk": {
        "ls": Verb("ls", "List an image's files, and say which are teams."),
        "add": Verb(
            "changes", "Put teams on an image or in a folder, beside those that are there."
        ),
        "sync": Verb("sync", "Carry changes both ways between an image and a folder."),
        "rm": Verb("changes", "Remove files from an image."),
        "verify": Verb("rescue", "Say what is wrong with an image."),
        "repair": Verb("rescue", "Write a sound copy of a floppy whose only fault is its bitmap."),
        "extract": Verb("rescue", "Copy every file that can be read into a folder."),
    },
    "The emulator": {"launch": Verb("launch", "Start an emulator with images in its drives.")},
}


@click.group("disk", cls=LazyGroup, package=__name__, sections=SECTIONS)
def command() -> None:
    """Pack, sync, change and rescue floppy and hard-drive images.

    A damaged image is never written to.

    \b
    Example:
      headcoach disk pack mine.team rebels -o teams.adf
      headcoach disk add game.adf mine.team -o game-copy.adf
      headcoach disk sync game-copy.adf teams/
    """
