"""Saving changed teams, and saying where the backups are."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from headcoach.sources.addresses import split_image
from headcoach.sources.input_file import InputFile
from headcoach.sources.saving import save
from headcoach.text.errors import HeadcoachError
from headcoach.text.files import write_new
from headcoach.ui.cli.errors import ErrorReporter
from headcoach.ui.cli.terminal import print_bytes, print_err


def save_all(
    changes: Sequence[tuple[InputFile, bytes]], reporter: ErrorReporter
) -> list[InputFile]:
    """Save what can be saved, and give those files. The teams of one image stand or fall as one."""

    def home(change: tuple[InputFile, bytes]) -> str:
        file, _ = change
        return str(file.within.image.resolve()) if file.within else file.name

    saved = []
    for _, grouped in groupby(sorted(changes, key=home), home):
        group = list(grouped)
        try:
            report_backup(save(group))
        except HeadcoachError as error:
            reporter.report(error)
        else:
            saved += [file for file, _ in group]
    return saved


def write_output(output: Path, data: bytes, *, force: bool, remark: str = "") -> None:
    """Write what `-o` asked for, where `-` is standard output."""
    if str(output) == "-":
        print_bytes(data)
        if remark:
            print_err(f"Written{remark}")
    elif (split := split_image(str(output))) is not None:
        raise HeadcoachError(f"{output}: write a file, then `headcoach disk add {split[0]} FILE`")
    else:
        write_new(output, data, force=force)
        print_err(f"Wrote {output}{remark}")


def report_backup(backup: Path | None) -> None:
    if backup:
        print_err(f"The image as it was is in {backup}")
