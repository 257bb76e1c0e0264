"""Teams on a disk: which files they are, and where and under what name new ones go."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from headcoach.disk.changes import NewFile
from headcoach.disk.image import Image
from headcoach.disk.names import AmigaPath, folded, folded_path, nearest_name, split_suffix
from headcoach.disk.volume import Entry, Listing
from headcoach.team.document import NAME, Document, name_in
from headcoach.team.syntax.parser import parse
from headcoach.team.syntax.recognise import is_team_file, is_visible
from headcoach.text.errors import HeadcoachError
from headcoach.text.limits import MAX_BYTES
from headcoach.text.source import Source
from headcoach.text.wording import listed

_TRASH = "TRASHCAN"


class PreparedTeam(NamedTuple):
    """A team on its way to a disk."""

    origin: str
    file_name: str
    data: bytes


class Placement(NamedTuple):
    files: list[NewFile]
    other_drawers: list[AmigaPath]
    """Drawers that hold teams too, and were not chosen."""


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


def files_for_new_disk(prepared: Sequence[PreparedTeam], drawer: AmigaPath) -> list[NewFile]:
    files = [NewFile((*drawer, nearest_name(each.file_name)), each.data) for each in prepared]
    _refuse_shared_names(prepared, files)
    return files


def files_for(
    drive: Listing, prepared: Sequence[PreparedTeam], drawer: AmigaPath | None, *, force: bool
) -> Placement:
    """Place teams beside those that the drive has, and name them as those are named."""
    teams = [each for each in team_entries(drive) if _TRASH not in folded_path(each.path[:-1])]
    is_floppy = isinstance(drive, Image) and drive.is_floppy
    # A hard drive's other drawers may hold drafts and old copies, which the game never reads.
    elsewhere = teams if drawer is None and is_floppy else []
    others: list[AmigaPath] = []
    if drawer is None:
        drawer, *others = team_drawers(teams) or [_top_drawer(drive)]
    elif known := drive.find(drawer):
        drawer = known.path
    neighbours = [each for each in teams if each.path[:-1] == drawer] or teams
    files = []
    for each in prepared:
        names = (nearest_name(each.file_name), _named_like(neighbours, each.file_name))
        olds = [drive.find((*drawer, name)) for name in names]
        olds += [old for old in elsewhere if folded(old.path[-1]) in map(folded, names)]
        same = next((old for old in olds if old and _is_same_team(drive, old, each)), None)
        path = same.path if same else (*drawer, names[-1])
        if not (same or force) and (old := drive.find(path)):
            what = "another team" if old in teams else "something else"
            message = f"{old.name} is {what}; rename {each.origin}, or replace it with --force"
            raise HeadcoachError(f"{drive.name}: {message}")
        files.append(NewFile(path, each.data))
    _refuse_shared_names(prepared, files)
    return Placement(files, [] if is_floppy else others)


def fresh_files(drive: Listing, files: Sequence[NewFile]) -> list[NewFile]:
    """The files that the drive does not hold already."""
    pairs = ((file, drive.find(file.path)) for file in files)
    return [file for file, old in pairs if not old or team_bytes(old) != file.data]


def team_drawers(teams: Sequence[Entry]) -> list[AmigaPath]:
    """The busiest first. The template may lie apart, so it counts only when it is alone."""
    real = [each for each in teams if not folded(each.path[-1]).startswith("TEMPLATE")]
    return [drawer for drawer, _ in Counter(each.path[:-1] for each in real or teams).most_common()]


def _top_drawer(drive: Listing) -> AmigaPath:
    """Where teams go on a drive that has none."""
    if not (isinstance(drive, Image) and drive.has_partitions):
        return ()
    if foreign := drive.foreign_error():
        raise HeadcoachError(f"{foreign}. No other partition has teams; --dir names one to use")
    if len(drive.volumes) > 1:
        names = listed((volume.top[0] for volume in drive.volumes), "or")
        raise HeadcoachError(
            f"{drive.name}: no partition has teams on it yet; start --dir with {names}"
        )
    return drive.volumes[0].top


def _named_like(neighbours: Sequence[Entry], file_name: str) -> str:
    if not neighbours:
        return nearest_name(file_name)
    stems, suffixes = zip(*(split_suffix(each.path[-1]) for each in neighbours), strict=True)
    stem, _ = split_suffix(file_name)
    if all(map(str.isupper, stems)):
        stem = stem.upper()
    elif all(map(str.islower, stems)):
        stem = stem.lower()
    elif all(each[0].isupper() for each in stems):
        stem = stem[:1].upper() + stem[1:]
    return nearest_name(stem + Counter(suffixes).most_common(1)[0][0])


def _is_same_team(drive: Listing, old: Entry, new: PreparedTeam) -> bool:
    """By its name, or by most of its players if it has been renamed."""
    if team_bytes(old) == new.data:
        return True
    documents = document_of(drive, old), parse(Source.from_bytes(new.origin, new.data))
    old_name, new_name = (name_in(each.field("NA", 0)).casefold() for each in documents)
    old_names, new_names = (
        {name_in(player.field(NAME)) for player in each.players} for each in documents
    )
    return bool(old_name and old_name == new_name) or 2 * len(old_names & new_names) > len(
        old_names
    )


def _refuse_shared_names(prepared: Sequence[PreparedTeam], files: Sequence[NewFile]) -> None:
    first: dict[str, int] = {}
    for index, file in enumerate(files):
        if (earlier := first.setdefault(folded(file.path[-1]), index)) != index:
            both = f"{prepared[earlier].origin} and {prepared[index].origin}"
            raise HeadcoachError(f"{both} would both be {file.path[-1]} on the disk; rename one")
