"""Checking teams on their way to an Amiga, and saying what was found and changed."""

from collections.abc import Iterable

from headcoach.disk.teams import Cargo
from headcoach.sources.shipment import prepare
from headcoach.sources.team_file import TeamFile
from headcoach.text.errors import HeadcoachError
from headcoach.text.findings import TeamError
from headcoach.ui.cli.findings import tally
from headcoach.ui.cli.terminal import say_lines
from headcoach.ui.cli.trouble import Trouble


def checked_cargo(files: Iterable[TeamFile], *, unchecked: bool) -> list[Cargo]:
    try:
        shipment = prepare(files, unchecked=unchecked)
    except TeamError as error:
        Trouble().report(error)
        advice = "" if unchecked else "; --unchecked writes a team in spite of its errors"
        raise HeadcoachError(f"{tally(error.findings)}, so nothing was written{advice}") from None
    # What the Amiga form has mended no longer matters.
    say_lines((str(each) for each in shipment.findings if not each.fixable), err=True)
    say_lines(shipment.respelled, err=True)
    return shipment.cargo
