"""Making the copies that an emulator runs from, and backing up all that it may overwrite."""

import hashlib
import io
import os
import re
import zipfile
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from headcoach.disk.device import FileStorage, Storage, chunks
from headcoach.disk.emulator_drives import Mount
from headcoach.disk.folder import open_folder
from headcoach.disk.host_names import host_name
from headcoach.disk.teams import team_bytes, team_entries
from headcoach.text.backups import back_up, write_sparsely
from headcoach.text.files import atomic_file, make_folder
from headcoach.text.locking import refuse_if_in_use


def make_ready(mounts: Sequence[Mount], copies: Path) -> Iterator[str]:
    """Make the copies and the backups, and say where they are."""
    for mount in mounts:
        refuse_if_in_use(mount.path)  # two emulators would overwrite each other's saves
    for mount in mounts:
        if mount.kind == "folder":
            archive = _archive_teams(mount.path, copies)
            kept = f"; its teams as they are now are in {archive}" if archive else "."
            yield f"The emulator writes to the files in {mount.path}{kept}"
        elif mount.contents:
            yield from _make_copy(mount, mount.contents, mounts)
        elif not mount.is_as_packed:
            yield backup_remark(mount.path)


def backup_remark(path: Path) -> str:
    """Back up a file that the emulator is about to write to."""
    return f"The emulator writes to {path}; as it is now, it is in {back_up(path)}"


def copy_file(contents: Storage, path: Path, original: Path | None) -> None:
    make_folder(path.parent)
    with atomic_file(path, copy_of=original) as file:
        write_sparsely(chunks(contents), file)


def _make_copy(mount: Mount, contents: Storage, mounts: Sequence[Mount]) -> Iterator[str]:
    path = mount.path
    saves = "only the emulator can read what you save" if mount.is_raw else "your saves go there"
    yield f"{mount.copy_of} runs as a copy, {path}; {saves}."
    if path.exists():
        if any(a != b for a, b in zip_longest(chunks(contents), chunks(FileStorage(path)))):
            yield backup_remark(path)
        return
    copy_file(contents, path, mount.original)
    pattern = re.escape(path.stem[:-8]) + "[0-9a-f]{8}" + re.escape(path.suffix)
    unused = set(path.parent.iterdir()) - {each.path for each in mounts}
    if older := [each for each in unused if re.fullmatch(pattern, each.name)]:
        yield (
            f"{mount.copy_of} has changed, so this copy is new. What you saved before is in"
            f" {max(older, key=os.path.getmtime)}."
        )


def _archive_teams(folder: Path, copies: Path) -> Path | None:
    """A folder may hold a whole Workbench, so only its teams are kept, once for each state."""
    teams, buffer = team_entries(open_folder(folder)), io.BytesIO()
    if not teams:
        return None
    with zipfile.ZipFile(buffer, "w") as archive:
        for team in teams:
            name = "/".join(map(host_name, team.path)).encode(errors="replace").decode()
            archive.writestr(zipfile.ZipInfo(name), team_bytes(team), zipfile.ZIP_DEFLATED)
    digest = hashlib.sha256(buffer.getvalue()).hexdigest()[:8]
    path = copies / host_name(f"{folder.resolve().name}-teams-{digest}.zip")
    if not path.exists():
        with atomic_file(path, private=True) as file:
            file.write(buffer.getvalue())
    return path
