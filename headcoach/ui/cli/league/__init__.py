import click

from headcoach.ui.cli.lazy_group import LazyGroup

SECTIONS = {
    "Set it up": {
        "new": "Start a league in a folder.",
        "owner": "Give a team an owner, or remove its owner.",
    },
    "Each week": {
        "orders": "Check owners' orders, and put them in the inbox.",
        "play": "Play the next week, and write the owners' reports.",
        "site": "Write the league as a web site.",
        "undo": "Take back the last step.",
        "restore": "Replace a damaged record by its sound copy.",
        "next-season": "Roll over to a new season.",
    },
    "On real Amigas": {
        "amiga": "Mark a fixture as one to play on an Amiga.",
        "disk": "Pack the week's rosters as an ADF.",
        "record": "Enter the score of a game from an Amiga.",
    },
    "Look at it": {
        "table": "Print the standings.",
        "schedule": "Print fixtures and results.",
        "report": "Print an owner's private report.",
        "ledger": "Print a franchise's accounts.",
        "odds": "Give each team's chances, by simulation.",
        "export": "Write every result as CSV.",
    },
}


@click.group("league", cls=LazyGroup, package=__name__, sections=SECTIONS)
def command() -> None:
    """Run a league with friends, on our engine or on real Amigas.

    \b
    Example:
      headcoach league new sunday mine.team rebels comets otters
      headcoach league play sunday
      headcoach league site sunday
    """
