"""The commands that look through many teams."""

import sys
from collections.abc import Iterator
from typing import TypedDict

import click

from headcoach.sources.addresses import shipped_teams
from headcoach.sources.input_file import InputFile
from headcoach.sources.lookup import find_teams
from headcoach.team.checks import findings_in
from headcoach.team.editing.lookup import name_words
from headcoach.team.model import ROOFS, SURFACES
from headcoach.team.readable import starters_rank_in
from headcoach.team.search import players_called
from headcoach.team.syntax.parser import parse
from headcoach.team.tags import Tag
from headcoach.text.findings import errors_among
from headcoach.text.progress import tracked
from headcoach.text.tables import cut_to
from headcoach.text.wording import counted, shortened
from headcoach.ui.cli import options
from headcoach.ui.cli.errors import ErrorReporter
from headcoach.ui.cli.terminal import print_err, print_json, print_lines, table, verdict

_NAME_ROOM = 24


class _Listed(TypedDict):
    path: str
    name: str
    players: int
    offense: float | None
    defense: float | None
    front: int | None
    errors: int
    warnings: int


@click.command("teams")
@options.teams("[PATH]...", required=False)
@click.option("--by-strength", is_flag=True, help="Put the strongest first.")
@options.as_json
def teams_command(addresses: tuple[str, ...], by_strength: bool, as_json: bool) -> None:
    """List the teams in folders and images, with their strength and their findings.

    Off and Def are the starters' mean ranks. Without a PATH it lists the teams that come with
    headcoach, which any command takes by name.

    \b
    Example:
      headcoach teams
      headcoach teams seasons/ play.adf --by-strength
    """
    reporter = ErrorReporter()
    files = list(find_teams(addresses, reporter.report)) if addresses else list(_shipped())
    teams = [_listed(file) for file in tracked(files, "Reading")]
    if by_strength:
        teams.sort(key=lambda team: -((team["offense"] or 0) + (team["defense"] or 0)))
    if as_json:
        print_json(teams)
    elif not addresses:
        print_lines(table(_shipped_rows(teams, files), "<>>><", header=True))
    elif teams:
        heading = ["File", "Team", "Players", "Off", "Def", "Front", "Check"]
        print_lines(table([heading, *map(_row, teams)], "<<>>>><", header=True))
        broken = sum(bool(team["errors"]) for team in teams)
        remark = f", {broken:,} with errors, which `headcoach check` lists" if broken else ""
        print_err(f"{counted(len(teams), 'team')}{remark}.")
    sys.exit(reporter.status)


def _shipped() -> Iterator[InputFile]:
    return (InputFile(name, path.read_bytes()) for name, path in shipped_teams().items())


def _listed(file: InputFile) -> _Listed:
    document = parse(file.source)
    findings = findings_in(document, amiga=file.within is not None)
    errors = len(errors_among(findings))
    return _Listed(
        path=file.name,
        name=document.team_name,
        players=len(document.players),
        offense=starters_rank_in(document, Tag.OFFENSE),
        defense=starters_rank_in(document, Tag.DEFENSE),
        front=document.front,
        errors=errors,
        warnings=len(findings) - errors,
    )


def _strength(team: _Listed) -> list[str]:
    ranks = ("" if rank is None else f"{rank:.1f}" for rank in (team["offense"], team["defense"]))
    return [*ranks, str(team["front"] or "")]


def _row(team: _Listed) -> list[str]:
    name, check = cut_to(team["name"], _NAME_ROOM), verdict(team["errors"], team["warnings"])
    return [team["path"], name, str(team["players"]), *_strength(team), check]


def _shipped_rows(teams: list[_Listed], files: list[InputFile]) -> Iterator[list[str]]:
    documents = {file.name: file.document for file in files}
    yield ["Name", "Off", "Def", "Front", "Home field", "Character"]
    for team in teams:
        document = documents[team["path"]]
        roof, surface = (document.field(Tag.FIELD, name).text for name in ("roof", "surface"))
        character = document.source[document.lines[0].span].strip("$ .")
        yield [team["path"], *_strength(team), f"{ROOFS[roof]} {SURFACES[surface]}", character]


@click.command("find")
@click.argument("text")
@options.teams("PATH...")
@options.as_json
def find_command(text: str, addresses: tuple[str, ...], as_json: bool) -> None:
    """Look for a player in folders and images, whatever the case, accents or order of his names.

    The start of a name is enough, and a first name finds its initial.

    \b
    Example:
      headcoach find "joe montana" seasons/ play.adf
      headcoach find munoz seasons/ --json
    """
    if not name_words(text):
        raise click.BadParameter("it needs a letter or a digit", param_hint="TEXT")
    reporter = ErrorReporter()
    files = list(find_teams(addresses, reporter.report))
    found = [
        (file.name, player)
        for file in tracked(files, "Searching")
        for player in players_called(text, file.source)
    ]
    if as_json:
        print_json([{"path": path, **player._asdict()} for path, player in found])
    elif found:
        rows = ([path, *("" if e is None else str(e) for e in player)] for path, player in found)
        print_lines(
            table([["File", "Team", "No", "Name", "Pos", "Rank"], *rows], "<<><<>", header=True)
        )
    elif files:
        print_err(f"Nobody in {counted(len(files), 'team')} is called {shortened(text)}.")
    sys.exit(reporter.status)
