"""A file that has been read, wherever it lives."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from headcoach.team.document import Document
from headcoach.team.syntax.parser import parse
from headcoach.text.source import Source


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
    folders: tuple[str, ...] = ()
    """Where it lies within the folder or the image that it was found in."""

    @cached_property
    def source(self) -> Source:
        return Source.from_bytes(self.name, self.data)

    @cached_property
    def document(self) -> Document:
        """For a command that takes teams alone."""
        return parse(self.source)
