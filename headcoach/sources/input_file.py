"""A file that has been read, wherever it lives: a team, or a plan or orders for one."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from headcoach.sources.scripts import parse_orders, script_in
from headcoach.team.document import Document
from headcoach.team.syntax.parser import parse
from headcoach.team.syntax.recognise import reads_as_orders
from headcoach.text.source import Source

if TYPE_CHECKING:
    from headcoach.text.script.model import Script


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
    def document(self) -> Document:
        return parse(Source.from_bytes(self.name, self.data))

    @cached_property
    def script(self) -> "Script | None":
        if self.within or self.name.lower().endswith(".team"):
            return None
        source = Source.from_bytes(self.name, self.data)
        return script_in(source) or (parse_orders(source) if reads_as_orders(source) else None)

    @property
    def is_on_amiga_disk(self) -> bool:
        return self.within is not None
