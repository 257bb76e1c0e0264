"""Writing changed teams back to where they came from."""

import unicodedata
from collections.abc import Sequence
from pathlib import Path

from headcoach.sources.input_file import InputFile
from headcoach.team.amiga_form import amiga_form
from headcoach.team.syntax.parser import parse
from headcoach.text.atomic import refuse_unwritable
from headcoach.text.backups import undone_on_failure
from headcoach.text.errors import ChangedOnDiskError, HeadcoachError
from headcoach.text.files import write_atomically, write_over
from headcoach.text.language import ParsedFile
from headcoach.text.latin1 import fits_latin1
from headcoach.text.locking import locked
from headcoach.text.notices import notices_sent_to, notify
from headcoach.text.source import LATIN_1, Source
from headcoach.text.wording import as_argument


def bytes_to_save(file: InputFile, source: Source) -> bytes:
    """A file keeps its encoding, except that an edit inside an image is saved as Latin-1."""
    if source == file.source or not file.within:
        return source.to_bytes()
    if fits_latin1(source.text):
        return unicodedata.normalize("NFC", source.text).encode(LATIN_1)
    form = amiga_form(parse(source), exact=True)
    for note in form.notes:
        notify(f"{file.name}: {note}")
    return form.data


def rewritten(file: InputFile, parsed: ParsedFile, source: Source) -> bytes:
    """Like `bytes_to_save`, but an e-mail stays as it is, since only its body was parsed."""
    return bytes_to_save(file, source) if parsed.source == file.source else file.data


def save(
    changes: Sequence[tuple[InputFile, bytes]], *, keep_old: bool = True, force: bool = False
) -> None:
    """Save one file, or several of one image in one change.

    Without `force`, a file that has changed since it was read is refused. An image, and a file
    that is overwritten by force, are backed up whatever `keep_old` says.
    """
    (file, data), *_ = changes
    refuse_if_unsaveable(file)
    if file.within:
        _save_in_image(file.within.image, changes, force=force)
    elif file.path and force:
        write_atomically(file.path, data)
    elif file.path:
        write_over(file.path, file.data, data, keep_old=keep_old)


def save_both(first: tuple[InputFile, bytes], second: tuple[InputFile, bytes]) -> None:
    """Save two files, whose locks the caller holds. If the second fails, the first is put back."""
    one, other = (_host_file(file) for file, _ in (first, second))
    if one.samefile(other):
        save([first, second])
        return
    refuse_unwritable(one)
    refuse_unwritable(other)
    notices: list[str] = []
    with notices_sent_to(notices.append), undone_on_failure(one):
        save([first])
        save([second])
    for notice in notices:
        notify(notice)


def is_one_file(one: InputFile, other: InputFile) -> bool:
    places = [file.within.path if file.within else None for file in (one, other)]
    return _host_file(one).samefile(_host_file(other)) and places[0] == places[1]


def _host_file(file: InputFile) -> Path:
    refuse_if_unsaveable(file)
    return file.within.image if file.within else Path(str(file.path))


def _save_in_image(path: Path, changes: Sequence[tuple[InputFile, bytes]], *, force: bool) -> None:
    """The image is read afresh, so that other changes to it are kept."""
    from headcoach.disk import dates  # amitools is slow to import
    from headcoach.disk.changes import NewFile, changed
    from headcoach.disk.image import open_image
    from headcoach.disk.saving import save_in_place
    from headcoach.disk.teams import team_bytes

    refuse_unwritable(path)
    with locked(path):
        image, files = open_image(path), []
        image.refuse_if_damaged()
        for file, data in changes:
            if file.within:
                entry = image.find(file.within.path)
                if not force and (entry is None or team_bytes(entry) != file.data):
                    raise ChangedOnDiskError(file.name)
                files.append(NewFile(file.within.path, data))
        save_in_place(image, changed(image, dates.now(), put=files))


def refuse_if_unsaveable(file: InputFile) -> None:
    if file.path is None and file.within is None:
        what = "a shipped team stays as it is" if file.file_name else "it cannot be saved"
        copy = f"headcoach export {as_argument(file.name) if file.file_name else '-'} -o NAME.team"
        raise HeadcoachError(f"{file.name}: {what}; copy it with `{copy}`")
