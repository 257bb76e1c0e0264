import click

from headcoach.sources.working_copy import locked_copies, save_together
from headcoach.team.editing.lookup import jersey_of
from headcoach.team.editing.players import RemovePlayer
from headcoach.team.editing.transfers import signing
from headcoach.team.readable import name_in
from headcoach.ui.cli import options
from headcoach.ui.cli.saving import report_new_findings
from headcoach.ui.cli.terminal import print_err, print_lines


@click.command("move")
@options.team("origin", metavar="FROM")
@click.argument("player")
@options.team("target", metavar="TO")
@click.option("--swap", metavar="PLAYER", help="A player of TO who goes the other way.")
def command(origin: str, player: str, target: str, swap: str | None) -> None:
    """Take a player to another team, with his abilities and his comment.

    A player is given by his jersey or his name. He keeps his jersey if it is free, and the bench
    fills his slots. Two who swap and have one position take each other's slots. Both files
    change, or neither does.

    \b
    Example:
      headcoach move 1989/lions.team "Barry Sanders" mine.team
      headcoach move mine.team Archer play.adf:Data/BEARS --swap 9
    """
    with locked_copies(origin, target) as (giver, taker):
        old, new = giver.document, taker.document
        jersey, other = jersey_of(old, player), None if swap is None else jersey_of(new, swap)
        arrival = signing(old, jersey, new, other)
        departure = [RemovePlayer(jersey)] if other is None else signing(new, other, old, jersey)
        notes = [(giver, giver.apply(*departure)), (taker, taker.apply(*arrival))]
        save_together(taker, giver)  # if it is killed between the two, he is not lost
    print_err(f"Moved {name_in(old, jersey) or jersey} to {taker.file.name}")
    if other is not None:
        print_err(f"Moved {name_in(new, other) or other} to {giver.file.name}")
    for (copy, its_notes), before in zip(notes, (old, new), strict=True):
        print_lines((f"{copy.file.name}: {note}" for note in its_notes), err=True)
        report_new_findings(before, copy.document)
