import click

from headcoach.ui.cli.lazy_group import LazyGroup, Verb

SECTIONS = {
    "Commands": {
        "ls": Verb("shipped", "List the plans that come with headcoach."),
        "copy": Verb("shipped", "Write one of them to a file, to start from."),
        "suggest": Verb("suggest", "Search for a plan against an opponent, by simulation."),
    }
}


@click.group("plan", cls=LazyGroup, package=__name__, sections=SECTIONS)
def command() -> None:
    """Write game plans for our engine. The Amiga game does not read them.

    \b
    Example:
      headcoach plan copy air -o mine.plan
      headcoach sim mine.team rebels --home-plan mine.plan
    """
