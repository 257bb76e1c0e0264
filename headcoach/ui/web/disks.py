"""A floppy as the page holds it: what it started as, and a list of changes that are made anew."""

import io
import zipfile
from base64 import b64encode
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple, TypedDict

from headcoach.disk import dates
from headcoach.disk.changes import NewFile, changed, renamed, with_teams
from headcoach.disk.formats import has_compressed_name, refuse_misleading_name
from headcoach.disk.host_names import extraction_remarks, host_paths
from headcoach.disk.image import Image, floppy_image
from headcoach.disk.image_file import floppy_bytes
from headcoach.disk.names import AmigaPath, split_path, valid_drawer
from headcoach.disk.own_teams import conventions_of
from headcoach.disk.packing import build_disk
from headcoach.disk.placement import files_for, files_for_new_disk, fresh_files
from headcoach.disk.repair import repair_remarks, repaired
from headcoach.disk.teams import PreparedTeam, team_bytes, team_entries
from headcoach.disk.volume import Entry
from headcoach.sources.for_amiga import PreparedTeams, prepare
from headcoach.sources.input_file import InputFile
from headcoach.team.checks import findings_in
from headcoach.team.conventions import Conventions
from headcoach.text.errors import HeadcoachError
from headcoach.text.findings import errors_among, tally
from headcoach.text.source import Source
from headcoach.text.wording import listed
from headcoach.ui.web.files import editable_text
from headcoach.ui.web.values import Download, FileData, TeamText, as_download, bytes_of

_CACHED_TEAMS = 512


class DiskDraft(TypedDict):
    """A disk as it was opened, or a new one, with the changes that its copy will have."""

    name: str
    """The name of the file to download."""
    image: FileData | None
    """The disk that was opened, or none for a new one."""
    volume: str
    filesystem: Literal["ofs", "ffs"]
    hd: bool
    repair: bool
    removed: list[str]
    renamed: Mapping[str, str]
    """The new name of each file, by its path on the disk that was opened."""
    edited: list[TeamText]
    """Each is named by its path on the disk."""
    added: list[TeamText]
    drawer: str
    force: bool
    unchecked: bool
    no_fit: bool


class Verdict(TypedDict):
    name: str
    tally: str
    severity: Literal["error", "warning"] | None
    form_findings: list[str]
    """What is wrong only with how the file is written, which the Amiga form would mend."""


class DiskEntry(TypedDict):
    path: str
    kind: Literal["file", "drawer", "link"]
    size: int
    is_lost: bool
    team: Verdict | None


class AddedTeam(TypedDict):
    team: Verdict
    path: str | None
    """Where it goes, unless a problem stands in the way."""
    replaces: bool


class DiskView(TypedDict):
    description: str
    entries: list[DiskEntry]
    """Those of the disk that was opened, removed or not."""
    added: list[AddedTeam]
    damage: list[str]
    can_repair: bool
    remarks: list[str]
    problem: str | None
    """Why the changes cannot be made."""


class TeamOnDisk(TypedDict):
    text: str
    original: str
    """The file, in base64."""


class _Result(NamedTuple):
    image: Image
    placed: list[NewFile]


def view_disk(draft: DiskDraft) -> DiskView:
    start, remarks = _start(draft)
    result, problem = None, None
    try:
        result = _changed(draft, start)
    except HeadcoachError as error:
        problem = str(error)
    image = result.image if result else start
    paths = [file.path for file in result.placed] if result else [None] * len(draft["added"])
    edited, added = _edited_and_added(draft)
    remarks += (note for each in (*edited, *added) for note in each.notes)
    gone = [] if start is None else [start.find(split_path(each)) for each in draft["renamed"]]
    moved = [_path_after(draft, each) for each in draft["renamed"]]

    def replaces(path: AmigaPath | None) -> bool:
        return bool(path and start and (path in moved or start.find(path) not in (None, *gone)))

    return DiskView(
        description=image.volumes[0].description if image else "",
        entries=_entries(start, draft) if start else [],
        added=[
            AddedTeam(
                team=_verdict(team.teams[0].data),
                path="/".join(path) if path else None,
                replaces=replaces(path),
            )
            for team, path in zip(added, paths, strict=True)
        ],
        damage=start.damage if start else [],
        can_repair=bool(start and start.damage and start.can_be_repaired),
        remarks=remarks,
        problem=problem,
    )


def is_damaged(draft: DiskDraft) -> bool:
    start, _ = _start(draft)
    return bool(start and start.damage)


def disk_file(draft: DiskDraft) -> Download:
    image = _changed(draft, _start(draft)[0]).image
    data = floppy_bytes(image, compressed=has_compressed_name(Path(draft["name"])))
    edited, added = _edited_and_added(draft)
    changed_for_it = (each.teams[0].origin for each in (*edited, *added) if each.notes)
    return as_download(draft["name"], data, inexact=changed_for_it)


def team_on_disk(image: FileData, path: str) -> TeamOnDisk:
    data = team_bytes(_opened(image).entry_at(path))
    text = editable_text(InputFile(f"{image['name']}:{path}", data))
    return TeamOnDisk(text=text, original=b64encode(data).decode())


def files_of_disk(draft: DiskDraft) -> Download:
    """A zip archive of the disk's files with their changes, or of what a damaged disk has left."""
    start, _ = _start(draft)
    disk = start if start and start.damage else _changed(draft, start).image
    written, buffer = list(host_paths(disk, Path())), io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for entry, path, _ in written:
            if entry.data is None:
                archive.mkdir(path.as_posix())
            else:
                archive.writestr(path.as_posix(), entry.data)
    name = f"{Path(disk.name).stem}-files.zip"
    return as_download(name, buffer.getvalue(), extraction_remarks(disk, written))


def _opened(image: FileData) -> Image:
    return floppy_image(image["name"], bytes_of(image))


def _start(draft: DiskDraft) -> tuple[Image | None, list[str]]:
    """The disk that was opened, repaired if that was asked for, and what to know about it."""
    if draft["image"] is None:
        return None, []
    old = _opened(draft["image"])
    if not draft["repair"]:
        return old, old.notes
    new = repaired(old)
    return new, [*new.notes, *repair_remarks(old)]


def _changed(draft: DiskDraft, image: Image | None) -> _Result:
    """The same steps as `disk pack`, or as `disk rm` and then `disk add`, so the bytes agree."""
    if not draft["name"].strip():
        raise HeadcoachError("the file needs a name, such as teams.adf")
    refuse_misleading_name(Path(draft["name"]), is_floppy=True)
    edited, added = (_checked(teams, draft) for teams in _edited_and_added(draft))
    if image is None:
        if not added:
            raise HeadcoachError("a new disk needs at least one team")
        files = files_for_new_disk(added, valid_drawer(draft["drawer"]))
        settings = draft["volume"], draft["filesystem"], draft["hd"]
        return _Result(build_disk(draft["name"], files, *settings), files)
    image.refuse_if_damaged()
    start, date, force = image, dates.now(), draft["force"]
    image = changed(image, date, remove=list(map(image.entry_at, draft["removed"])), force=force)
    rewritten = [NewFile(split_path(team.origin), team.data) for team in edited]
    image = changed(image, date, put=fresh_files(image, rewritten), force=force)
    for path, name in draft["renamed"].items():
        if path not in draft["removed"]:
            image = renamed(image, date, image.entry_at(path), name, force=force)
    drawer = image.new_drawer(draft["drawer"]) if draft["drawer"].strip() else None
    placed = files_for(image, added, drawer, force=force, earlier=lambda: start).files
    if both := {file.path for file in placed} & {
        _path_after(draft, team.origin) for team in edited
    }:
        raise HeadcoachError(
            f"{listed(map('/'.join, sorted(both)))} has been changed here, and a team that was"
            " added would replace it; take that team off the disk, or close the changed one"
        )
    return _Result(with_teams(image, date, fresh_files(image, placed), force=force), placed)


def _path_after(draft: DiskDraft, path: str) -> AmigaPath:
    *drawer, name = split_path(path)
    return (*drawer, draft["renamed"].get(path, name))


def _conventions(draft: DiskDraft) -> Conventions | None:
    image = draft["image"]
    is_needed = draft["added"] and not draft["no_fit"]
    return _learned(image["name"], image["data"]) if image and is_needed else None


@lru_cache(maxsize=4)
def _learned(name: str, data: str) -> Conventions | None:
    return conventions_of(_opened(FileData(name=name, data=data)))


def _edited_and_added(draft: DiskDraft) -> tuple[list[PreparedTeams], list[PreparedTeams]]:
    """Only the teams that are added are fitted to the game's own."""
    conventions = _conventions(draft)
    added = [_prepare(team, conventions) for team in draft["added"]]
    return list(map(_prepare, draft["edited"])), added


def _checked(prepared: list[PreparedTeams], draft: DiskDraft) -> list[PreparedTeam]:
    broken = [each.teams[0].origin for each in prepared if errors_among(each.findings)]
    if broken and not draft["unchecked"]:
        raise HeadcoachError(f"mend the errors in {listed(broken)} first")
    return [each.teams[0] for each in prepared]


def _prepare(team: TeamText, conventions: Conventions | None = None) -> PreparedTeams:
    return _prepared(team["name"], team["text"], conventions)


@lru_cache(maxsize=_CACHED_TEAMS)  # each change to a disk would else check all its teams again
def _prepared(name: str, text: str, conventions: Conventions | None) -> PreparedTeams:
    file = InputFile(name, Source(name, text).to_bytes(), name)
    return prepare([file], unchecked=True, conventions=conventions)


def _entries(image: Image, draft: DiskDraft) -> list[DiskEntry]:
    teams = {entry for entry in team_entries(image) if not entry.is_lost}
    edited = {team["name"]: _prepare(team).teams[0].data for team in draft["edited"]}

    def verdict(entry: Entry) -> Verdict | None:
        return _verdict(edited.get(entry.name) or team_bytes(entry)) if entry in teams else None

    return [
        DiskEntry(
            path=each.name, kind=each.kind, size=each.size, is_lost=each.is_lost, team=verdict(each)
        )
        for each in image.entries
    ]


@lru_cache(maxsize=_CACHED_TEAMS)
def _verdict(data: bytes) -> Verdict:
    document = InputFile("", data).document
    findings, anywhere = findings_in(document, amiga=True), findings_in(document)
    return Verdict(
        name=document.team_name,
        tally=tally(findings),
        severity="error" if errors_among(findings) else "warning" if findings else None,
        form_findings=list(dict.fromkeys(f.message for f in findings if f not in anywhere)),
    )
