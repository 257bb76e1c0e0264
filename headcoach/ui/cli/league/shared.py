"""What the league's commands share."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path

import click

from headcoach.league.folder import LeagueFolder
from headcoach.league.matches import result_line
from headcoach.league.model import League, Match
from headcoach.league.turn import Turn
from headcoach.ui.cli import options
from headcoach.ui.cli.findings import as_text
from headcoach.ui.cli.terminal import heading, print_err, print_lines, print_out


def folder_argument(command: options.Command) -> options.Command:
    def as_folder(_ctx: click.Context, _param: click.Parameter, path: Path) -> LeagueFolder:
        return LeagueFolder(path)

    argument: Callable[[options.Command], options.Command] = click.argument(
        "folder", metavar="DIR", type=options.FILE, callback=as_folder
    )
    return argument(command)


@contextmanager
def one_step(folder: LeagueFolder) -> Iterator[Turn]:
    with folder.step() as turn:
        yield turn
    report_notices(turn)
    print_out(f"{turn.title}.")
    bring_up_to_date(folder, "The step")


def report_notices(turn: Turn) -> None:
    print_lines((line for each in turn.findings for line in (*as_text(each), "")), err=True)
    print_lines(turn.notices, err=True)


def bring_up_to_date(folder: LeagueFolder, step: str) -> None:
    if folder.refresh_after(step):
        print_err(f"The site in {folder.site} is up to date.")


def print_matches(league: League, matches: Iterable[Match]) -> None:
    for (week, title), its_matches in groupby(matches, lambda match: (match.week, match.title)):
        heading(f"Week {week}: {title}")
        print_lines(f"  {result_line(league, match)}" for match in its_matches)
