"""Where new teams go on a disk, under what names, and which files they may replace."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from headcoach.disk.changes import NewFile
from headcoach.disk.image import Image
from headcoach.disk.marks import is_marked, mark_for
from headcoach.disk.names import AmigaPath, folded, folded_path, nearest_name, split_suffix
from headcoach.disk.teams import (
    PreparedTeam,
    document_of,
    is_template,
    team_bytes,
    team_drawers,
    teams_in_use,
)
from headcoach.disk.volume import Entry, Listing
from headcoach.team.syntax.parser import parse
from headcoach.team.versions import are_versions, have_one_name, share_in_common
from headcoach.text.advice import advice
from headcoach.text.errors import HeadcoachError
from headcoach.text.source import Source
from headcoach.text.wording import counted, listed


class Placement(NamedTuple):
    files: list[NewFile]
    other_drawers: list[AmigaPath]
    """Drawers that hold teams too, and were not chosen."""


class _DoubtError(Exception):
    """A team has no place that is surely right. The message names the choices."""


def files_for_new_disk(
    prepared: Sequence[PreparedTeam], drawer: AmigaPath, *, flat: bool = False
) -> list[NewFile]:
    """Each folder becomes a drawer, unless `flat`. The seal tells that the teams are ours."""
    files = [
        NewFile(
            (*drawer, *map(nearest_name, (*(() if flat else team.folders), team.file_name))),
            team.data,
            mark_for(team.data, is_fitted=True) if team.is_fitted else "",
        )
        for team in prepared
    ]
    _refuse_shared_names(prepared, files)
    return files


def marked_file(drive: Listing, path: AmigaPath, team: PreparedTeam) -> NewFile:
    """A file comment that is somebody else's stays."""
    if (old := drive.find(path)) and old.comment and not is_marked(old.comment):
        return NewFile(path, team.data)
    return NewFile(path, team.data, mark_for(team.data, is_fitted=team.is_fitted))


def files_for(
    drive: Listing,
    prepared: Sequence[PreparedTeam],
    drawer: AmigaPath | None,
    *,
    force: bool,
    earlier: Callable[[], Listing | None] = lambda: None,
) -> Placement:
    """Place teams beside those that the drive has, and name them as those are named.

    If its teams have all been removed, the drive as it was `earlier` shows where they belong.
    """
    teams = models = teams_in_use(drive)
    if all(map(is_template, teams)) and (before := earlier()):
        drawers = {(), *(each.path for each in drive.entries if each.kind == "drawer")}
        models = [each for each in teams_in_use(before) if each.path[:-1] in drawers] or teams
    searched = teams if drawer is None else []
    others: list[AmigaPath] = []
    if drawer is None:
        drawer, *others = team_drawers(models) or [top_drawer(drive)]
    elif known := drive.find(drawer):
        drawer = known.path
    neighbours = [each for each in models if each.path[:-1] == drawer] or models
    their_names = [each.path[-1] for each in neighbours]
    files, doubts = [], []
    for team in prepared:
        names = nearest_name(team.file_name), named_like(their_names, team.file_name)
        try:
            path = _place(drive, team, [(*drawer, name) for name in names], searched, force=force)
            files.append(marked_file(drive, path, team))
        except _DoubtError as doubt:
            doubts.append(doubt)
    if doubts:
        more = f" ({counted(len(doubts) - 1, 'more team')} cannot be placed either)"
        raise HeadcoachError(f"{drive.name}: {doubts[0]}{more if doubts[1:] else ''}")
    _refuse_shared_names(prepared, files)
    return Placement(files, [] if _is_floppy(drive) else others)


def fresh_files(drive: Listing, files: Sequence[NewFile]) -> list[NewFile]:
    """The files that the drive does not hold already."""
    pairs = ((file, drive.find(file.path)) for file in files)
    return [file for file, old in pairs if not old or team_bytes(old) != file.data]


def has_a_version_of(drive: Listing, old: Entry) -> bool:
    """Whether the drive has another disk's file at the same path, or a version of that team."""
    new = drive.find(old.path)
    return new is not None and (
        new.data == old.data or are_versions(document_of(drive, old), document_of(drive, new))
    )


def _place(
    drive: Listing,
    team: PreparedTeam,
    paths: Sequence[AmigaPath],
    searched: Sequence[Entry],
    *,
    force: bool,
) -> AmigaPath:
    """The path of the team's one clear earlier version, or else the last of `paths`."""
    obstacle, names = drive.find(paths[-1]), {folded(path[-1]) for path in paths}
    here = [old for old in map(drive.find, paths) if old]
    elsewhere = [old for old in searched if folded(old.path[-1]) in names and old not in here]
    # A hard drive's other drawers may hold drafts and old copies, which the game never reads.
    if not (here or _is_floppy(drive)):
        return paths[-1]
    shares = _versions_among(drive, team, here, elsewhere)
    if len(shares) == 1:
        return next(iter(shares)).path
    if shares:
        closest = [old for old in shares if shares[old] == max(shares.values())]
        is_there = len(closest) == 1 and team_bytes(closest[0]) == team.data
        if len(closest) == 1 and (closest[0] in here or is_there):
            return closest[0].path
        if not force:
            raise _several_versions(team, list(shares))
        return next((old.path for old in here if old in shares), paths[-1])
    if obstacle and not force:
        raise _in_the_way(drive, team, obstacle)
    return paths[-1]


def _versions_among(
    drive: Listing, team: PreparedTeam, here: Sequence[Entry], elsewhere: Sequence[Entry]
) -> dict[Entry, float]:
    """The team's earlier versions, each with how alike it is.

    One in another drawer must have the team's name too, since copies of the template share players.
    """
    if not (here or elsewhere):
        return {}
    new, shares = parse(Source.from_bytes(team.origin, team.data)), {}
    for entry in (*here, *elsewhere):
        old = document_of(drive, entry)
        if are_versions(old, new) and (entry in here or have_one_name(old, new)):
            shares[entry] = share_in_common(old, new)
    return shares


def _several_versions(team: PreparedTeam, versions: Sequence[Entry]) -> _DoubtError:
    drawers = dict.fromkeys("/".join(each.path[:-1]) or "/" for each in versions)
    choose = advice("choose its drawer with --dir")
    return _DoubtError(
        f"{team.origin} could be a new version of {listed((v.name for v in versions), 'or')};"
        f" {choose}: {listed(drawers, 'or')}"
    )


def _in_the_way(drive: Listing, team: PreparedTeam, obstacle: Entry) -> _DoubtError:
    is_team = bool(document_of(drive, obstacle).players)
    what = "another team, with mostly other players" if is_team else "something else"
    choices = advice("put it in another drawer with --dir, or replace that file with --force")
    return _DoubtError(f"{obstacle.name} is {what}; rename {team.origin}, {choices}")


def _is_floppy(drive: Listing) -> bool:
    return isinstance(drive, Image) and drive.is_floppy


def top_drawer(drive: Listing) -> AmigaPath:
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


def named_like(neighbours: Sequence[str], file_name: str) -> str:
    """A file's name with the suffix and the capitals that these others have."""
    if not neighbours:
        return nearest_name(file_name)
    stems, suffixes = zip(*map(split_suffix, neighbours), strict=True)
    stems = tuple(each for each in stems if each.lower() != each.upper()) or ("",)
    stem, _ = split_suffix(file_name)
    if all(map(str.isupper, stems)):
        stem = stem.upper()
    elif all(map(str.islower, stems)):
        stem = stem.lower()
    elif all(each[:1].isupper() for each in stems):
        stem = stem[:1].upper() + stem[1:]
    return nearest_name(stem + Counter(suffixes).most_common(1)[0][0])


def _refuse_shared_names(prepared: Sequence[PreparedTeam], files: Sequence[NewFile]) -> None:
    first: dict[AmigaPath, int] = {}
    for index, file in enumerate(files):
        if (earlier := first.setdefault(folded_path(file.path), index)) != index:
            both = f"{prepared[earlier].origin} and {prepared[index].origin}"
            raise HeadcoachError(f"{both} would both be {file.path[-1]} on the disk; rename one")
