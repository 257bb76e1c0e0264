import sys
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import click

from headcoach.disk.drives import Drive, drawer_on, open_drive
from headcoach.disk.image import Image
from headcoach.sources.sync.memory import remembered
from headcoach.sources.sync.pairs import Pair, pairs_of
from headcoach.sources.sync.selection import selected
from headcoach.sources.sync.steps import IfMissing, Planner, Step, left_alone
from headcoach.sources.sync.writing import Writes
from headcoach.team.copies.merging import Side
from headcoach.text.progress import tracked
from headcoach.text.wording import as_argument, counted, some_of
from headcoach.ui.cli import options
from headcoach.ui.cli.disk.shared import conventions_for, like_option, no_fit_option
from headcoach.ui.cli.errors import FOUND_ERRORS
from headcoach.ui.cli.terminal import has_a_screen, print_err, print_lines, print_out, styled

_ANSWERS: dict[str, Side | None] = {"folder": "folder", "disk": "disk", "neither": None}


@click.command("sync")
@click.argument("image", type=options.FILE)
@click.argument("folder", type=options.FILE)
@click.argument("names", nargs=-1, metavar="[TEAM]...")
@click.option("--dry-run", is_flag=True, help="Change nothing; say what would change.")
@click.option("--prefer", type=click.Choice(["folder", "disk"]), help="Who wins a conflict.")
@click.option("--restore", is_flag=True, help="Copy back a team that has gone from one side.")
@click.option("--delete", is_flag=True, help="Remove such a team from the other side too.")
@click.option("--dir", "drawer", metavar="DIR", help="The drawer that goes with the folder.")
@like_option
@no_fit_option
@options.unchecked
def command(
    image: Path,
    folder: Path,
    names: tuple[str, ...],
    dry_run: bool,
    prefer: Side | None,
    restore: bool,
    delete: bool,
    drawer: str | None,
    like: Path | None,
    no_fit: bool,
    unchecked: bool,
) -> None:
    """Bring home what was changed on the Amiga, and take out what was changed in the folder.

    IMAGE may be a hard-drive folder. Your files keep their comments and layout, and changes to
    different parts of a team are merged. A team with a conflict is left alone on both sides, and
    the exit status is 1. Name teams or subfolders to sync only those.

    \b
    Example:
      headcoach disk sync play.adf teams/
      headcoach disk sync play.adf teams/ bears --prefer disk
    """
    if restore and delete:
        raise click.UsageError("--restore and --delete are opposites; choose one")
    drive = _opened(image, folder)
    pairs = pairs_of(drive, folder, remembered(folder, drive), drawer_on(drive, drawer))
    if_missing: IfMissing = "restore" if restore else "delete" if delete else None
    learn = cache(lambda: conventions_for(drive, like, no_fit))  # an idle sync never needs it
    if like:
        learn()  # so that a wrong name stops the sync at once
    planner = Planner(drive, pairs, learn, if_missing, unchecked)
    report = _Report(drive, folder, dry_run)
    wanted = list(zip(pairs, selected(pairs, names, folder), strict=True))
    steps = [
        planner.step_for(pair, prefer) if is_wanted else left_alone(pair, "not named")
        for pair, is_wanted in tracked(wanted, "Comparing")
    ]
    if has_a_screen() and not dry_run:
        steps = [_settled(step, planner, report) for step in steps]
    writes = Writes(drive, folder, steps)
    if not dry_run:
        writes.make()
    report.print(writes.steps)
    sys.exit(FOUND_ERRORS if any(s.outcome in ("conflict", "refused") for s in writes.steps) else 0)


def _opened(image: Path, folder: Path) -> Drive:
    if folder.exists() and not folder.is_dir():
        raise click.UsageError(f"{folder} is not a folder; the image comes first")
    one, other = image.resolve(), folder.resolve()
    if image.is_dir() and (one.is_relative_to(other) or other.is_relative_to(one)):
        raise click.UsageError(f"{image} and {folder} must not lie within each other")
    drive = open_drive(image)
    if isinstance(drive, Image):
        drive.refuse_if_damaged()
    return drive


def _settled(step: Step, planner: Planner, report: "_Report") -> Step:
    if step.outcome != "conflict" or not (step.pair.home and step.pair.disk):
        return step
    report.print_conflict(step)
    answers = click.Choice(list(_ANSWERS), case_sensitive=False)
    try:
        answer = click.prompt("Which is right", type=answers, default="neither", err=True)
    except click.Abort:  # which is what click makes of Ctrl-C
        raise KeyboardInterrupt from None
    return planner.step_for(step.pair, winner) if (winner := _ANSWERS[answer]) else step


class _Report:
    def __init__(self, drive: Drive, folder: Path, dry_run: bool) -> None:
        self._drive, self._folder, self._dry_run = drive, folder, dry_run

    def print(self, steps: Sequence[Step]) -> None:
        refused = defaultdict(list)
        for step in steps:
            print_lines(step.notes, err=True)
            self._print_changes(step)
            if step.outcome == "refused":
                refused[tuple(step.reasons)].append(self._name(step.pair))
        for reasons, names in refused.items():
            _print_entry(styled("Left alone:", "red", bold=True), some_of(names), reasons)
        for step in steps:
            if step.outcome == "conflict":
                self.print_conflict(step)
        self._print_summary(steps)

    def print_conflict(self, step: Step) -> None:
        both = f"{self._at_home(step.pair)} and {self._on_disk(step.pair)}"
        _print_entry(styled("Conflict:", "red", bold=True), both, step.reasons)

    def _print_changes(self, step: Step) -> None:
        pair = step.pair
        if step.to_folder is not None:
            title = "To the folder:" if pair.home else "New in the folder:"
            _print_entry(styled(title, "green"), self._at_home(pair), step.came_home)
        if step.to_disk:
            title = "To the disk:" if pair.disk else "New on the disk:"
            _print_entry(styled(title, "green"), self._on_disk(pair), step.went_out)
        if step.outcome == "deleted":
            _print_entry(styled("Removed:", "yellow"), self._name(pair))
        if step.outcome == "missing":
            title = "Gone from the disk:" if pair.home else "Gone from the folder:"
            _print_entry(styled(title, "yellow"), self._name(pair))

    def _print_summary(self, steps: Sequence[Step]) -> None:
        outcomes = Counter(step.outcome for step in steps)
        counts = {
            "to the folder": sum(step.to_folder is not None for step in steps),
            "to the disk": sum(step.to_disk is not None for step in steps),
            "removed": outcomes["deleted"],
            "in step": sum(step.was_in_step for step in steps),
            "gone from one side": outcomes["missing"],
            "left alone": outcomes["refused"],
            "in conflict": outcomes["conflict"],
        }
        told = ", ".join(f"{count:,} {words}" for words, count in counts.items() if count)
        teams = counted(len(steps) - outcomes["not named"], "team")
        ending = " Nothing was written." if self._dry_run else ""
        print_out(f"{teams}: {told or 'nothing to do'}.{ending}")
        if first := next((step.pair for step in steps if step.outcome == "conflict"), None):
            words = map(as_argument, (self._drive.name, self._folder, "/".join(first.home_path)))
            print_err(f"To choose: headcoach disk sync {' '.join(words)} --prefer folder (or disk)")
        if outcomes["missing"]:
            print_err(
                "--restore copies back what has gone, and --delete removes its other copy too."
            )

    def _name(self, pair: Pair) -> str:
        return self._at_home(pair) if pair.home else self._on_disk(pair)

    def _at_home(self, pair: Pair) -> str:
        return str(self._folder.joinpath(*pair.home_path))

    def _on_disk(self, pair: Pair) -> str:
        if isinstance(self._drive, Image):
            return f"{self._drive.name}:{'/'.join(pair.disk_path)}"
        return str(Path(self._drive.name, *pair.disk_path))


def _print_entry(title: str, name: str, details: Sequence[str] = ()) -> None:
    print_out(title, f" {name}")
    print_lines(f"  {detail}" for detail in details)
