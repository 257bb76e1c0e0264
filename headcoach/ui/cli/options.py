"""Arguments and options that several commands share."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from headcoach.engine import MAX_GAMES, MAX_JOBS, MAX_SEED, OUTDOOR_WEATHER
from headcoach.sources.addresses import shipped_teams
from headcoach.sources.catalogue import BY_CODE

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

Command = TypeVar("Command", bound=Callable[..., Any])


def _expanded(typed: str) -> list[str]:
    """What a Unix shell makes of a path with `~`, a variable or a wildcard. Windows' do nothing."""
    if os.name != "nt" or os.path.lexists(typed):
        return [typed]
    import glob

    path = os.path.expandvars(os.path.expanduser(typed))  # noqa: PTH111 (Path would change / to \)
    return sorted(glob.glob(path, recursive=True)) or [path]  # noqa: PTH207


def _one_path(_ctx: click.Context | None, _param: object, typed: str | None) -> str | None:
    """A wildcard that fits several files is left as it is, and is then not found."""
    matches = _expanded(typed) if typed else []
    return matches[0] if len(matches) == 1 else typed


def _all_paths(_ctx: click.Context, _param: object, typed: Iterable[str]) -> tuple[str, ...]:
    return tuple(path for each in typed for path in _expanded(each))


def host_path(typed: str) -> Path:
    return Path(_one_path(None, None, typed) or "")


class _File(click.Path):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Path:
        return host_path(os.fspath(value))


FILE = _File()
"""Unchecked, because our own messages say better what is wrong with a file."""


def files(name: str, metavar: str) -> Callable[[Command], Command]:
    def as_paths(ctx: click.Context, param: object, typed: Iterable[Path]) -> tuple[Path, ...]:
        return tuple(map(Path, _all_paths(ctx, param, map(str, typed))))

    return click.argument(
        name, nargs=-1, required=True, type=FILE, metavar=metavar, callback=as_paths
    )


def _complete_team(
    _ctx: click.Context, _param: click.Parameter, typed: str
) -> "list[CompletionItem]":
    from click.shell_completion import CompletionItem

    # A shell offers either files or words, so shipped names wait until no file fits.
    shipped = [name for name in shipped_teams() if typed and name.startswith(typed)]
    if shipped and not any(Path().glob(f"{typed}*")):
        return list(map(CompletionItem, shipped))
    return [CompletionItem(typed, type="file")]


def complete_code(_ctx: click.Context, _param: click.Parameter, typed: str) -> list[str]:
    return [code for code in BY_CODE if code.startswith(typed.upper())]


def team(name: str = "team", metavar: str | None = None) -> Callable[[Command], Command]:
    return click.argument(name, metavar=metavar, callback=_one_path, shell_complete=_complete_team)


def teams(metavar: str = "TEAM...", *, required: bool = True) -> Callable[[Command], Command]:
    return click.argument(
        "addresses",
        nargs=-1,
        required=required,
        metavar=metavar,
        callback=_all_paths,
        shell_complete=_complete_team,
    )


def games(default: int, text: str, fewest: int = 1) -> Callable[[Command], Command]:
    count = click.IntRange(fewest, MAX_GAMES)
    return click.option(
        "-n", "--games", type=count, default=default, show_default=True, metavar="N", help=text
    )


def against(default: str) -> Callable[[Command], Command]:
    """`--against A B C`, which click can only take as an option and further arguments."""
    first = click.option(
        "--against",
        multiple=True,
        metavar="TEAM...",
        callback=_all_paths,
        shell_complete=_complete_team,
        help=f"The opponents.  [default: {default}]",
    )
    more = click.argument(
        "more", nargs=-1, metavar="", callback=_all_paths, shell_complete=_complete_team
    )
    return lambda command: first(more(command))


def output(metavar: str, text: str, *, required: bool = True) -> Callable[[Command], Command]:
    return click.option("-o", "--output", type=FILE, required=required, metavar=metavar, help=text)


def team_option(flag: str, text: str) -> Callable[[Command], Command]:
    return click.option(
        flag, metavar="TEAM", callback=_one_path, shell_complete=_complete_team, help=text
    )


def plan(flag: str, text: str) -> Callable[[Command], Command]:
    return click.option(flag, metavar="PLAN", callback=_one_path, help=text)


def plans(command: Command) -> Command:
    home = plan("--home-plan", "The hosts' game plan: a file, or a name from `plan ls`.")
    return home(plan("--away-plan", "The visitors' game plan.")(command))


as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON instead.")
force = click.option(
    "--force", is_flag=True, help="Replace a file that is in the way, keeping a backup."
)
unchecked = click.option("--unchecked", is_flag=True, help="Write a team in spite of its errors.")
skip_others = click.option(
    "--skip-others",
    is_flag=True,
    help="Pass over a named file that is no team, plan or orders, as in a folder.",
)
neutral = click.option("--neutral", is_flag=True, help="Play where neither team is at home.")
weather = click.option(
    "--weather",
    type=click.Choice(OUTDOOR_WEATHER, case_sensitive=False),
    help="Play in this weather, which needs an open field.  [default: by the hosts' climate]",
)
jobs = click.option(
    "--jobs",
    type=click.IntRange(1, MAX_JOBS),
    default=1,
    metavar="J",
    help="Processes to play in. The result is the same.",
)
keep_abilities = click.option(
    "--keep-abilities", is_flag=True, help="Do not shift a + line with its rank."
)
defense = click.option("--defense", type=click.Choice([34, 43]), help="The front to field.")
seed = click.option(
    "--seed",
    type=click.IntRange(0, MAX_SEED),
    metavar="N",
    help="The same seed gives the same result. By default one is chosen and printed.",
)
