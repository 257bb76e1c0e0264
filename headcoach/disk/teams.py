"""Teams on a disk: which files they are, and in which drawers."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from headcoach.disk.names import AmigaPath, folded, folded_path
from headcoach.disk.volume import Entry, Listing
from headcoach.team.document import Document
from headcoach.team.syntax.parser import parse
from headcoach.team.syntax.recognise import is_team_file, is_visible
from headcoach.text.limits import MAX_BYTES
from headcoach.text.source import Source

_TRASH = "TRASHCAN"


class PreparedTeam(NamedTuple):
    """A team on its way to a disk."""

    origin: str
    file_name: str
    data: bytes
    folders: tuple[str, ...] = ()
    """Where it lies within the folder or the image that it was found in."""
    is_fitted: bool = False
    """Whether it was held against the game's own teams."""


def teams_in_use(drive: Listing) -> list[Entry]:
    return [each for each in team_entries(drive) if _TRASH not in folded_path(each.path[:-1])]


def team_entries(drive: Listing, under: AmigaPath = ()) -> list[Entry]:
    """A file that cannot be read counts if its name says that it is a team."""
    return [
        entry
        for entry in drive.files
        if entry.path[: len(under)] == under and all(map(is_visible, entry.path[len(under) :]))
        if is_team_file(entry.path[-1], team_bytes(entry) if entry.size <= MAX_BYTES else b"")
    ]


def team_bytes(entry: Entry) -> bytes:
    """A file's bytes, but little more than a team may have, since it could fill a hard drive."""
    data = bytearray()
    for piece in entry.pieces() if entry.pieces else ():
        data += piece
        if len(data) > MAX_BYTES:
            break
    return bytes(data)


def document_of(drive: Listing, entry: Entry) -> Document:
    return parse(Source.from_bytes(f"{drive.name}:{entry.name}", team_bytes(entry)))


def team_drawers(teams: Sequence[Entry]) -> list[AmigaPath]:
    """The busiest first. The template may lie apart, so it counts only when it is alone."""
    real = [each for each in teams if not is_template(each)]
    return [drawer for drawer, _ in Counter(each.path[:-1] for each in real or teams).most_common()]


def is_template(team: Entry) -> bool:
    return is_template_name(team.path[-1])


def is_template_name(name: str) -> bool:
    return folded(name).startswith("TEMPLATE")
