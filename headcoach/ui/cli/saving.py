"""Saving changed files and new output, and saying what was written."""

import sys
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from headcoach.disk.formats import has_foreign_suffix
from headcoach.sources.addresses import split_image
from headcoach.sources.input_file import InputFile
from headcoach.sources.saving import save
from headcoach.sources.working_copy import WorkingCopy
from headcoach.team.checks import findings_in
from headcoach.team.document import Document
from headcoach.text.errors import HeadcoachError
from headcoach.text.files import write_new
from headcoach.text.findings import errors_among, tally
from headcoach.text.wording import as_argument
from headcoach.ui.cli.errors import FOUND_ERRORS, ErrorReporter
from headcoach.ui.cli.findings import as_text
from headcoach.ui.cli.terminal import print_bytes, print_err, print_lines


def save_all(
    changes: Sequence[tuple[InputFile, bytes]], reporter: ErrorReporter, *, keep_old: bool
) -> list[InputFile]:
    """Save what can be saved, and give those files. The teams of one image stand or fall as one."""

    def home(change: tuple[InputFile, bytes]) -> str:
        file, _ = change
        return str(file.within.image.resolve()) if file.within else file.name

    saved = []
    for _, grouped in groupby(sorted(changes, key=home), home):
        group = list(grouped)
        try:
            save(group, keep_old=keep_old)
        except HeadcoachError as error:
            reporter.report(error)
        else:
            saved += [file for file, _ in group]
    return saved


def write_output(
    output: Path, data: bytes, *, force: bool, keep_old: bool = True, remark: str = ""
) -> None:
    """Write what `-o` asked for, where `-` is standard output."""
    if str(output) == "-":
        print_bytes(data)
        if remark:
            print_err(f"Written{remark}")
    elif (split := split_image(str(output))) is not None:
        add = f"headcoach disk add {as_argument(split[0])} FILE"
        raise HeadcoachError(f"{output}: write a file, then `{add}`")
    else:
        write_new(output, data, force=force, keep_old=keep_old)
        print_err(f"Wrote {output}{remark}")


def refuse_unless_a_folder(output: Path) -> None:
    """Refuse a name for -o that promises an image or one team, where a folder would be made."""
    if split_image(str(output)):
        raise HeadcoachError(f"{output}: to put teams on an image, use `disk add` or `disk pack`")
    if (has_foreign_suffix(output) or output.suffix == ".team") and not output.is_dir():
        raise HeadcoachError(f"{output}: this would be a folder; name it without that suffix")
    if str(output) == "-":
        raise HeadcoachError("several teams need the name of a folder, not -")


def save_and_exit(copy: WorkingCopy) -> None:
    """Save the change, and show the findings that it has brought."""
    before = copy.file.document
    if copy.file.file_name is None:
        print_bytes(copy.document.source.to_bytes())
    elif copy.is_modified:
        copy.save()
        print_err(f"Changed {copy.file.name}")
    else:
        print_err(f"No changes to {copy.file.name}.")
    sys.exit(report_new_findings(before, copy.document))


def report_new_findings(before: Document, after: Document) -> int:
    """Gives the exit status."""
    old = {(each.code, each.message) for each in findings_in(before)}
    findings = findings_in(after)
    new = [each for each in findings if (each.code, each.message) not in old]
    print_lines((line for each in new for line in as_text(each)), err=True)
    if errors_among(findings):
        print_err(f"It has {tally(findings)}; `headcoach check` lists them.")
    return FOUND_ERRORS if errors_among(new) else 0
