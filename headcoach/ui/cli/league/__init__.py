import click

from headcoach.ui.cli.lazy_group import LazyGroup, Verb

SECTIONS = {
    "Set it up": {
        "new": Verb("setup", "Start a league in a folder."),
        "owner": Verb("owners", "Give a team an owner, or remove its owner."),
        "join": Verb("setup", "Add clubs before a season's first week."),
    },
    "Each week": {
        "orders": Verb("weekly", "Check owners' orders, and keep them for their turn."),
        "waiting": Verb("post", "Show who has not sent orders."),
        "friendly": Verb("friendly", "Play a game that counts for nothing."),
        "veto": Verb("market", "Stop a trade that two teams have agreed."),
        "play": Verb("weekly", "Play the next week, and write the owners' reports."),
        "mail": Verb("post", "Write or send each owner's message."),
        "site": Verb("site", "Write the league as a web site."),
        "undo": Verb("weekly", "Take back the last step."),
        "restore": Verb("weekly", "Replace a damaged record by its sound copy."),
        "next-season": Verb("weekly", "Roll over to a new season."),
    },
    "On real Amigas": {
        "amiga": Verb("amiga", "Mark a fixture as one to play on an Amiga."),
        "disk": Verb("amiga", "Pack the week's rosters as an ADF."),
        "record": Verb("amiga", "Enter the score of a game from an Amiga."),
    },
    "Look at it": {
        "table": Verb("standings", "Print the standings."),
        "schedule": Verb("standings", "Print fixtures and results."),
        "report": Verb("reports", "Print an owner's private report."),
        "ledger": Verb("reports", "Print a franchise's accounts."),
        "odds": Verb("standings", "Give each team's chances, by simulation."),
        "export": Verb("exports", "Write results or statistics as CSV."),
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
