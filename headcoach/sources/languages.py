"""Telling which language a file is in, and parsing it as that."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from headcoach.sources.input_file import InputFile
from headcoach.team.language import TeamFile
from headcoach.team.syntax.recognise import reads_as_mail, reads_as_orders
from headcoach.text.language import ParsedFile
from headcoach.text.source import Source

if TYPE_CHECKING:
    from headcoach.team.model import Team


class CheckOptions(NamedTuple):
    """What a file is checked against. Each language takes what applies to it."""

    amiga: bool = False
    team: "Team | None" = None
    desk: Path | None = None
    needs_desk: bool = True
    """Whether a desk file that cannot be read is an error, and not just passed over."""


def parse_file(file: InputFile, options: CheckOptions = CheckOptions()) -> ParsedFile:  # noqa: B008 (a tuple)
    """A file on an Amiga's disk is always a team."""
    if file.within:
        return TeamFile.parse(file.source, amiga=True)
    return parse_any(file.source, options)


def parse_any(source: Source, options: CheckOptions = CheckOptions()) -> ParsedFile:  # noqa: B008
    """The language goes by the name. Under any other name, orders are known by their content."""
    name = source.name.lower()
    # These are imported only if they are wanted, so that checking a team stays quick.
    if name.endswith(".plan"):
        from headcoach.plan.language import PlanFile, parse_plan

        return PlanFile(parse_plan(source), options.team)
    if not name.endswith(".team") and reads_as_mail(source.to_bytes()):
        from headcoach.orders.mail import MailFile

        return MailFile.parse(source, options.team, options.desk)
    if name.endswith(".orders") or (not name.endswith(".team") and reads_as_orders(source)):
        from headcoach.orders.language import OrdersFile, parse_orders

        return OrdersFile(parse_orders(source), options.team, options.desk, options.needs_desk)
    return TeamFile.parse(source, amiga=options.amiga)
