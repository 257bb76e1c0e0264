"""Writing changed teams back to where they came from."""

import unicodedata
from collections.abc import Sequence
from pathlib import Path

from headcoach.sources.team_file import TeamFile
from headcoach.team.amiga_form import amiga_form
from headcoach.team.syntax.parser import parse
from headcoach.text.errors import HeadcoachError
from headcoach.text.files import write_atomically
from headcoach.text.latin1 import fits_latin1
from headcoach.text.source import LATIN_1, Source


def bytes_to_save(file: TeamFile, source: Source) -> bytes:
    """A file keeps its encoding, except that an edit inside an image is saved as Latin-1."""
    if source == file.document.source or not file.is_on_amiga_disk:
        return source.to_bytes()
    if fits_latin1(source.text):
        return unicodedata.normalize("NFC", source.text).encode(LATIN_1)
    return amiga_form(parse(source)).data


def save(changes: Sequence[tuple[TeamFile, bytes]]) -> Path | None:
    """Save one file, or several of one image in one change. Gives the backup, if one was made."""
    (file, data), *_ = changes
    if file.within:
        from headcoach.disk import dates  # amitools is slow to import
        from headcoach.disk.changes import NewFile, changed

        image, _ = file.within
        files = [NewFile(each.within[1].path, new) for each, new in changes if each.within]
        return image.save(changed(image.volume, dates.now(), put=files))
    refuse_if_homeless(file)
    if file.path:
        write_atomically(file.path, data)
    return None


def refuse_if_homeless(file: TeamFile) -> None:
    if file.path is None and file.within is None:
        what = "a shipped team stays as it is" if file.file_name else "it cannot be saved"
        copy = f"headcoach export {file.name if file.file_name else '-'} -o NAME.team"
        raise HeadcoachError(f"{file.name}: {what}; copy it with `{copy}`")
