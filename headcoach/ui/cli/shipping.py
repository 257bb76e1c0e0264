"""Checking teams on their way to an Amiga, and saying what was found and changed."""

from collections.abc import Iterable

from headcoach.disk.teams import PreparedTeam
from headcoach.sources.for_amiga import prepare
from headcoach.sources.input_file import InputFile
from headcoach.text.errors import HeadcoachError
from headcoach.text.findings import TeamError
from headcoach.ui.cli.errors import ErrorReporter
from headcoach.ui.cli.findings import tally
from headcoach.ui.cli.terminal import print_lines


def prepare_and_report(files: Iterable[InputFile], *, unchecked: bool) -> list[PreparedTeam]:
    try:
        shipment = prepare(files, unchecked=unchecked)
    except TeamError as error:
        ErrorReporter().report(error)
        advice = "" if unchecked else "; --unchecked writes a team in spite of its errors"
        raise HeadcoachError(f"{tally(error.findings)}, so nothing was written{advice}") from None
    # What the Amiga form has mended no longer matters.
    print_lines((str(each) for each in shipment.findings if not each.fixable), err=True)
    print_lines(shipment.respelled, err=True)
    return shipment.prepared
