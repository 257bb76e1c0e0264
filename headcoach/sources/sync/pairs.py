"""Which file in the folder goes with which on the disk, and where a missing one belongs."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from headcoach.disk.drives import Drive
from headcoach.disk.host_names import host_name
from headcoach.disk.names import AmigaPath, folded_path, nearest_name
from headcoach.disk.placement import named_like, top_drawer
from headcoach.disk.teams import (
    is_template,
    is_template_name,
    team_bytes,
    team_drawers,
    teams_in_use,
)
from headcoach.disk.volume import Entry
from headcoach.sources.input_file import InputFile
from headcoach.sources.lookup import teams_in_folder
from headcoach.sources.pairing import drawer_key, paired
from headcoach.sources.sync.memory import Remembered
from headcoach.team.versions import are_versions, have_one_name
from headcoach.text.limits import MAX_BYTES
from headcoach.text.reading import read_at_most

Parts = tuple[str, ...]


@dataclass
class Pair:
    home_path: Parts
    """Within the folder."""
    disk_path: AmigaPath
    home: InputFile | None
    disk: InputFile | None
    known: Remembered | None = None
    obstacle: str | None = None
    """Why the missing file cannot be written."""


def pairs_of(
    drive: Drive, folder: Path, known: Sequence[Remembered], drawer: AmigaPath | None
) -> list[Pair]:
    return _Pairing(drive, folder, drawer).pairs(known)


class _Pairing:
    def __init__(self, drive: Drive, folder: Path, drawer: AmigaPath | None) -> None:
        self._drive, self._folder, self._drawer = drive, folder, drawer
        top = folded_path(drawer or ())
        self._entries = [e for e in teams_in_use(drive) if folded_path(e.path[: len(top)]) == top]
        self._home_files = list(teams_in_folder(folder)) if folder.exists() else []
        # These two lose each file as it is paired.
        self._at_home = {_path_of(file): file for file in self._home_files}
        self._on_disk = {entry.path: self._disk_file(entry) for entry in self._entries}

    def pairs(self, known: Sequence[Remembered]) -> list[Pair]:
        pairs = [self._known_pair(each) for each in known]
        for pair in pairs:
            self._follow_rename(pair)
        for home, disk in paired(list(self._at_home.values()), list(self._on_disk.values())):
            if home and disk:
                del self._at_home[_path_of(home)], self._on_disk[_path_of(disk)]
                pairs.append(Pair(_path_of(home), _path_of(disk), home, disk))
        pairs = [pair for pair in pairs if pair.home or pair.disk]
        going = list(self._going_to_the_disk(pairs))
        return [*pairs, *going, *self._coming_home(pairs)]

    def _disk_file(self, entry: Entry) -> InputFile:
        name = f"{self._drive.name}:{entry.name}"
        return InputFile(name, team_bytes(entry), entry.path[-1], folders=entry.path[:-1])

    def _known_pair(self, known: Remembered) -> Pair:
        """A file that no longer reads as a team has not gone, but is broken."""
        home = self._at_home.pop(known.home_path, None)
        path = self._folder.joinpath(*known.home_path)
        if home is None and path.is_file():
            same = [key for key, file in self._at_home.items() if path.samefile(file.name)]
            home = self._at_home.pop(same[0]) if same else _read(path, known.home_path)
        if (entry := self._drive.find(known.disk_path)) is None or entry.kind != "file":
            obstacle = f"{entry.name} is a {entry.kind} on the disk" if entry else None
            return Pair(known.home_path, known.disk_path, home, None, known, obstacle)
        disk = self._on_disk.pop(entry.path, None) or self._disk_file(entry)
        return Pair(_path_of(home) if home else known.home_path, entry.path, home, disk, known)

    def _follow_rename(self, pair: Pair) -> None:
        if pair.known and pair.home is None:
            pair.home = _renamed(pair.home_path, pair.known.home, self._at_home)
            pair.home_path = _path_of(pair.home) if pair.home else pair.home_path
        if pair.known and pair.disk is None:
            pair.disk = _renamed(pair.disk_path, pair.known.disk, self._on_disk)
            pair.disk_path = _path_of(pair.disk) if pair.disk else pair.disk_path

    def _going_to_the_disk(self, pairs: Sequence[Pair]) -> Iterator[Pair]:
        if not self._at_home:
            return
        placed = [(pair.home_path[:-1], pair.disk_path[:-1]) for pair in pairs]
        places = _Places(placed, (), self._usual_drawer())
        names = _Names(entry.path for entry in self._entries if not is_template(entry))
        taken = {folded_path(pair.disk_path): "/".join(pair.home_path) for pair in pairs}
        for home_path, file in self._at_home.items():
            drawer = tuple(map(nearest_name, places.of(file.folders)))
            path = (*drawer, names.for_file(drawer, home_path[-1]))
            pair, entry = Pair(home_path, path, file, None), self._drive.find(path)
            if entry and entry.path in self._on_disk:
                pair.disk_path, pair.disk = entry.path, self._on_disk.pop(entry.path)
            elif entry:
                pair.obstacle = f"{entry.name} on the disk is something else; rename this file"
            elif (first := taken.setdefault(folded_path(path), file.name)) != file.name:
                pair.obstacle = f"it and {first} would both be {path[-1]} on the disk; rename one"
            yield pair

    def _coming_home(self, pairs: Sequence[Pair]) -> Iterator[Pair]:
        placed = [(pair.disk_path[:-1], pair.home_path[:-1]) for pair in pairs]
        places = _Places(placed, self._drawer or self._shared_drawer(), ())
        names = _Names(map(_path_of, self._home_files))
        taken = {folded_path(pair.home_path) for pair in pairs}
        for entry in self._entries:
            if entry.path in self._on_disk and not is_template(entry):
                folders = tuple(map(host_name, places.of(entry.path[:-1])))
                path = (*folders, host_name(names.for_file(folders, entry.path[-1])))
                pair = Pair(path, entry.path, None, self._on_disk[entry.path])
                if (
                    os.path.lexists(at := self._folder.joinpath(*path))
                    or folded_path(path) in taken
                ):
                    pair.obstacle = f"{at} is something else; rename that"
                taken.add(folded_path(path))
                yield pair

    def _shared_drawer(self) -> AmigaPath:
        """The deepest drawer that holds all of the disk's teams."""
        drawers = team_drawers(self._entries)
        shared = [len(set(level)) == 1 for level in zip(*drawers, strict=False)]
        return drawers[0][: [*shared, False].index(False)] if shared else ()

    def _usual_drawer(self) -> AmigaPath:
        """Where a team from the top of the folder goes, if no other shows the way."""
        if self._drawer is not None:
            return self._drawer
        return next(iter(team_drawers(self._entries)), None) or top_drawer(self._drive)


class _Places:
    """Leads from one side's folders to the other's, as the files that are paired already do."""

    def __init__(self, placed: Sequence[tuple[Parts, Parts]], top: Parts, other_top: Parts) -> None:
        self._leads: dict[Parts, Parts] = {}
        pairs = [pair for pair, _ in Counter(placed).most_common()]
        while pairs:  # if 1972 goes with Teams/1972, the folder above goes with Teams
            for ours, theirs in pairs:
                self._leads.setdefault(drawer_key(ours), theirs)
            pairs = [
                (ours[:-1], theirs[:-1])
                for ours, theirs in pairs
                if ours and drawer_key(ours[-1:]) == drawer_key(theirs[-1:])
            ]
        self._leads.setdefault(drawer_key(top), other_top)

    def of(self, folders: Parts) -> Parts:
        key = drawer_key(folders)
        for depth in range(len(folders), -1, -1):
            if key[:depth] in self._leads:
                return self._leads[key[:depth]] + folders[depth:]
        return folders


class _Names:
    """Names a new file like its neighbours, or else like all the files on its side."""

    def __init__(self, paths: Iterable[Parts]) -> None:
        self._by_folder: dict[Parts, list[str]] = defaultdict(list)
        for path in paths:
            self._by_folder[folded_path(path[:-1])].append(path[-1])
        self._all = [name for names in self._by_folder.values() for name in names]

    def for_file(self, folders: Parts, name: str) -> str:
        return named_like(self._by_folder.get(folded_path(folders), self._all), name)


def _path_of(file: InputFile) -> Parts:
    return (*file.folders, file.file_name or "")


def _read(path: Path, parts: Parts) -> InputFile:
    return InputFile(str(path), read_at_most(path, MAX_BYTES), path.name, path, folders=parts[:-1])


def _renamed(path: Parts, data: bytes, files: dict[Parts, InputFile]) -> InputFile | None:
    """Take out the one file that has these bytes, or is a version of them in another folder."""
    old = InputFile("", data)
    found = [key for key, file in files.items() if file.data == data] or [
        key
        for key, file in files.items()
        if key[-1] == path[-1]
        if have_one_name(old.document, file.document) and are_versions(old.document, file.document)
    ]
    return files.pop(found[0]) if len(found) == 1 and not is_template_name(found[0][-1]) else None
