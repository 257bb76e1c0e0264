"""What the league's commands share."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby

import click

from headcoach.league.competitions.season import result_line
from headcoach.league.folder import LeagueFolder
from headcoach.league.model.league import League
from headcoach.league.model.season import Match
from headcoach.league.model.turn import Turn
from headcoach.league.owners import plain_address
from headcoach.text.errors import HeadcoachError
from headcoach.text.findings import Finding
from headcoach.ui.cli import options
from headcoach.ui.cli.findings import as_text
from headcoach.ui.cli.terminal import heading, print_err, print_lines, print_out

folder_argument = click.argument(
    "folder", metavar="DIR", type=options.FILE, callback=lambda _, __, path: LeagueFolder(path)
)


def address_option(flag: str, name: str, text: str) -> Callable[[options.Command], options.Command]:
    """An e-mail address. An empty one stays empty."""

    def checked(_ctx: click.Context, _param: object, typed: str | None) -> str | None:
        try:
            return plain_address(typed) if typed else typed
        except HeadcoachError as error:
            raise click.BadParameter(str(error)) from None

    return click.option(flag, name, metavar="ADDRESS", callback=checked, help=text)


@contextmanager
def one_step(folder: LeagueFolder) -> Iterator[Turn]:
    with folder.step() as turn:
        yield turn
    report_step(folder, turn)


def report_step(folder: LeagueFolder, turn: Turn) -> None:
    report_notices(turn)
    print_out(f"{turn.title or 'No changes'}.")
    bring_up_to_date(folder, "The step")


def report_notices(turn: Turn) -> None:
    print_findings(turn.findings)
    print_lines(turn.notices, err=True)


def print_findings(findings: Iterable[Finding]) -> None:
    print_lines((line for each in findings for line in (*as_text(each), "")), err=True)


def bring_up_to_date(folder: LeagueFolder, step: str) -> None:
    if folder.refresh_after(step):
        print_err(f"The site in {folder.site} is up to date.")


def print_matches(league: League, matches: Iterable[Match]) -> None:
    for (week, title), its_matches in groupby(matches, lambda match: (match.week, match.title)):
        heading(f"Week {week}: {title}")
        print_lines(f"  {result_line(league, match)}" for match in its_matches)
