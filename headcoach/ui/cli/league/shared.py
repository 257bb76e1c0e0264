"""What the league's commands share."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path

import click

from headcoach.league.matches import result_line
from headcoach.league.model import League, Match
from headcoach.league.office import Office
from headcoach.league.turn import Turn
from headcoach.ui.cli import options
from headcoach.ui.cli.findings import as_text
from headcoach.ui.cli.terminal import heading, print_err, print_lines, print_out


def folder(command: options.Command) -> options.Command:
    def as_office(_ctx: click.Context, _param: click.Parameter, path: Path) -> Office:
        return Office(path)

    argument: Callable[[options.Command], options.Command] = click.argument(
        "office", metavar="DIR", type=options.FILE, callback=as_office
    )
    return argument(command)


@contextmanager
def one_step(office: Office) -> Iterator[Turn]:
    with office.step() as turn:
        yield turn
    report_notices(turn)
    print_out(f"{turn.title}.")
    bring_up_to_date(office, "The step")


def report_notices(turn: Turn) -> None:
    print_lines((line for each in turn.findings for line in (*as_text(each), "")), err=True)
    print_lines(turn.notices, err=True)


def bring_up_to_date(office: Office, step: str) -> None:
    if office.refresh_after(step):
        print_err(f"The site in {office.site} is up to date.")


def print_matches(league: League, matches: Iterable[Match]) -> None:
    for (week, title), its_matches in groupby(matches, lambda match: (match.week, match.title)):
        heading(f"Week {week}: {title}")
        print_lines(f"  {result_line(league, match)}" for match in its_matches)
