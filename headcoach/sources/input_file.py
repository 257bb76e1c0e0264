"""A file that has been read, wherever it lives, and which language it is in."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from headcoach.team.document import Document
from headcoach.team.language import TeamFile
from headcoach.team.syntax.parser import parse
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


class PlaceInImage(NamedTuple):
    image: Path
    path: tuple[str, ...]


@dataclass(frozen=True)
class InputFile:
    name: str
    """What messages call it."""
    data: bytes
    file_name: str | None = None
    """Its own name without a folder, if it has one."""
    path: Path | None = None
    """Where to save it, unless it is in an image, shipped, or from standard input."""
    within: PlaceInImage | None = None

    @cached_property
    def source(self) -> Source:
        return Source.from_bytes(self.name, self.data)

    @cached_property
    def document(self) -> Document:
        """For a command that takes teams alone."""
        return parse(self.source)

    def parse(self, options: CheckOptions = CheckOptions()) -> ParsedFile:  # noqa: B008 (a tuple)
        """For a command that takes any language. A file on an Amiga's disk is always a team."""
        if self.within:
            return TeamFile(self.document, amiga=True)
        return parse_any(self.source, options)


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
