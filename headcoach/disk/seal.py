"""Knowing an image that we packed and nobody has changed, which is safe to pack over.

The icon's file comment holds a digest of the disk's name, date and files.
"""

import hashlib
from collections.abc import Iterable

from headcoach.disk.blocks import Date
from headcoach.disk.changes import NewFile
from headcoach.disk.icon import ICON_NAME, disk_icon
from headcoach.disk.volume import Volume

_BOOT_CODE_START = 12
_PREFIX = "Packed by headcoach: "


def digest(parts: Iterable[str | bytes]) -> bytes:
    hasher = hashlib.sha256()
    for part in parts:
        data = part.encode() if isinstance(part, str) else part
        hasher.update(len(data).to_bytes(4) + data)
    return hasher.digest()


def seal_for(volume_name: str, date: Date, files: Iterable[NewFile]) -> str:
    parts: list[str | bytes] = [volume_name, " ".join(map(str, date))]
    for file in sorted(files):
        parts += ["/".join(file.path), file.data, file.comment]
    return _PREFIX + digest(parts).hex()[:32]


def was_packed_by_us(volume: Volume) -> bool:
    icon = volume.find((ICON_NAME,))
    return icon is not None and icon.comment.startswith(_PREFIX)


def was_packed_from(volume: Volume, files: Iterable[NewFile]) -> bool:
    """Whether the disk once held just these files, whatever has changed since."""
    icon = volume.find((ICON_NAME,))
    return icon is not None and icon.comment == seal_for(volume.name, icon.date, files)


def is_as_packed(volume: Volume) -> bool:
    icon = volume.find((ICON_NAME,))
    if icon is None or icon.data != disk_icon() or volume.damage or volume.notes:
        return False
    files = [
        NewFile(each.path, each.data or b"", each.comment)
        for each in volume.files
        if each is not icon
    ]
    drawers = {file.path[:depth] for file in files for depth in range(1, len(file.path))}
    return (
        was_packed_from(volume, files)
        and len(volume.entries) == len(volume.files) + len(drawers)
        and all((each.date, each.protection) == (icon.date, 0) for each in volume.entries)
        and not any(volume.device.read(0)[_BOOT_CODE_START:] + volume.device.read(1))
    )
