"""Finding the files that addresses name."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from headcoach.sources.addresses import STANDARD_INPUT, shipped_teams, split_image
from headcoach.sources.input_file import InputFile
from headcoach.team.syntax.recognise import is_script, is_team_file, is_visible, reads_as_mail
from headcoach.text.errors import HeadcoachError, OpenError, open_error
from headcoach.text.limits import MAX_BYTES, MAX_MAIL_BYTES
from headcoach.text.reading import read_at_most, read_standard_input
from headcoach.text.wording import counted, listed

Address = str | os.PathLike[str]
OnError = Callable[[HeadcoachError], None]


def _give_up(error: HeadcoachError) -> None:
    raise error


def find_teams(
    addresses: Iterable[Address],
    on_error: OnError = _give_up,
    base: Path = Path(),
    *,
    any_language: bool = False,
) -> Iterator[InputFile]:
    """Each team at these addresses, once. `on_error` hears of whatever cannot be read.

    With `any_language`, a folder yields its plans and orders too.
    """
    seen = set()
    for address in addresses:
        try:
            for file in _at(os.fspath(address), on_error, base, any_language):
                identity = os.path.realpath(file.path) if file.path else file.name
                if identity not in seen:
                    seen.add(identity)
                    yield file
        except HeadcoachError as error:
            on_error(error)


def find_team(address: Address) -> InputFile:
    first, *others = find_teams([address])
    if others:
        names = listed([first.name, *(each.name for each in others[:2])], "or")
        held = counted(len(others) + 1, "team")
        raise OpenError(f"{os.fspath(address)}: it holds {held}; name one, such as {names}")
    return first


def teams_to_pack(addresses: Iterable[Address], base: Path = Path()) -> list[InputFile]:
    """If two of the folders that are named have files of one name, each is kept in a folder."""
    named = list(addresses)
    files = list(find_teams(named, base=base))
    places = {(*file.folders, (file.file_name or file.name).casefold()) for file in files}
    if len(places) == len(files):
        return files
    folders = {Path(base, address) for address in named}

    def kept_apart(file: InputFile) -> InputFile:
        if not file.path or (top := file.path.parents[len(file.folders)]) not in folders:
            return file
        return replace(file, folders=(top.resolve().name, *file.folders))

    return list(map(kept_apart, files))


def is_collection(address: str) -> bool:
    """Whether an address names a folder, an image or a drawer, and not one file."""
    if (split := split_image(address)) is None:
        return os.path.isdir(address)  # noqa: PTH112 (this one never raises)
    from headcoach.sources.images import is_drawer

    return is_drawer(*split)


def teams_within(collection: str, on_error: OnError = _give_up) -> list[InputFile]:
    """The teams of a folder, an image or a drawer, which may have none."""
    if (split := split_image(collection)) is None:
        return list(teams_in_folder(Path(collection), on_error))
    from headcoach.sources.images import teams_in_image

    return list(teams_in_image(*split, on_error))


def without_strangers(addresses: Iterable[str]) -> Iterator[str]:
    """Leave out each file that a folder would not yield, such as a README or an image."""

    def is_stranger(path: Path) -> bool:
        if not os.path.isfile(path) or is_script(path.name) or is_team_file(path.name, b""):  # noqa: PTH113
            return False
        return not (
            is_visible(path.name) and is_team_file(path.name, read_at_most(path, MAX_BYTES))
        )

    return (address for address in addresses if not is_stranger(Path(address)))


def _at(address: str, on_error: OnError, base: Path, any_language: bool) -> Iterator[InputFile]:
    if address == STANDARD_INPUT:
        yield InputFile("<stdin>", _cut_unless_mail(read_standard_input(MAX_MAIL_BYTES)))
    elif not address or "\0" in address:
        raise OpenError(f"{address!r} is not the name of a file")
    elif split := split_image(address if base == Path() else os.path.join(base, address)):  # noqa: PTH118
        from headcoach.sources.images import teams_in_image  # most teams are plain files

        yield from _at_least_one(address, teams_in_image(*split, on_error))
    elif os.path.isdir(path := base / address):  # noqa: PTH112 (this one never raises)
        yield from _at_least_one(address, teams_in_folder(path, on_error, any_language))
    elif os.path.lexists(path):
        yield _read(path)
    else:
        yield _shipped(address, path)


def _at_least_one(address: str, files: Iterator[InputFile]) -> Iterator[InputFile]:
    first = next(files, None)
    if first is None:
        raise OpenError(f"{address}: there are no team files in it")
    yield first
    yield from files


def _read(path: Path, limit: int = MAX_MAIL_BYTES) -> InputFile:
    return InputFile(str(path), _cut_unless_mail(read_at_most(path, limit)), path.name, path)


def _cut_unless_mail(data: bytes) -> bytes:
    return data if len(data) <= MAX_BYTES or reads_as_mail(data) else data[: MAX_BYTES + 1]


def teams_in_folder(
    folder: Path, on_error: OnError = _give_up, any_language: bool = False
) -> Iterator[InputFile]:
    def unreadable(error: OSError) -> None:
        on_error(open_error(error.filename, "read", error))

    def is_wanted(name: str, data: bytes) -> bool:
        return is_team_file(name, data) or (any_language and is_script(name))

    for parent, folders, names in os.walk(folder, onerror=unreadable):
        folders[:] = sorted(filter(is_visible, folders))
        for name in sorted(filter(is_visible, names)):
            path, limit = Path(parent, name), MAX_MAIL_BYTES if is_script(name) else MAX_BYTES
            try:
                # Reading a pipe or a device would wait for ever.
                file = None if path.exists() and not path.is_file() else _read(path, limit)
            except OpenError as error:
                if is_wanted(name, b""):
                    on_error(error)
                continue
            if file and is_wanted(name, file.data):
                yield replace(file, folders=Path(parent).relative_to(folder).parts)


def _shipped(address: str, path: Path) -> InputFile:
    teams = shipped_teams()
    if shipped := teams.get(address.lower()):
        return InputFile(shipped.stem, shipped.read_bytes(), shipped.name)
    if Path(address).stem != address:
        raise OpenError(f"{path}: there is no such file")
    if os.path.lexists(f"{path}.team"):
        raise OpenError(f"{path}: there is no such file; did you mean {path}.team?")
    raise OpenError(f"{path}: there is no such file, and the shipped teams are {listed(teams)}")
