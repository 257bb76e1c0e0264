"""Writing each owner's files into his folder, after every step."""

import zlib
from pathlib import Path

import msgspec

from headcoach.league.mail.owner_report import owners_files
from headcoach.league.model.league import League
from headcoach.text.atomic import make_private
from headcoach.text.files import make_folder, write_atomically
from headcoach.text.limits import MAX_MAIL_BYTES
from headcoach.text.reading import read_at_most

_CHECKSUMS = ".headcoach-owners.json"
"""In the league's folder. It shows which of the owners' files somebody has edited."""


def write_owners_folders(league: League, owners: Path) -> None:
    """A file that is no longer as we wrote it is backed up."""
    checksums_path = owners.with_name(_CHECKSUMS)
    checksums = _read_checksums(checksums_path)
    try:
        for club in league.clubs.values():
            make_folder(owners / club.key)
            for file_name, data in owners_files(league, club).items():
                name = f"{club.key}/{file_name}"
                path = owners / name
                old = read_at_most(path, MAX_MAIL_BYTES) if path.is_file() else b""
                if old != data:
                    is_edited = zlib.crc32(old) != checksums.get(name)
                    write_atomically(path, data, keep_old=is_edited, private=True)
                make_private(path)
                checksums[name] = zlib.crc32(data)
    finally:
        write_atomically(checksums_path, msgspec.json.encode(checksums), keep_old=False)


def _read_checksums(path: Path) -> dict[str, int]:
    try:
        return msgspec.json.decode(path.read_bytes(), type=dict[str, int])
    except (OSError, msgspec.DecodeError):
        return {}
