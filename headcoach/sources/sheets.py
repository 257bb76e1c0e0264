"""Finding the sheets to import, and saving a league's teams."""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from headcoach.sheets.cells import MAX_SHEET_BYTES, SheetFile
from headcoach.sources.addresses import STANDARD_INPUT
from headcoach.sources.lookup import Address
from headcoach.text.errors import OpenError
from headcoach.text.reading import read_at_most, read_standard_input
from headcoach.text.shipped import shipped_folder
from headcoach.text.wording import slug

_SUFFIXES = (".csv", ".tsv", ".xlsx")


def find_sheet(address: Address) -> SheetFile:
    """A sheet by its path, from standard input, or by a shipped sheet's name."""
    name = os.fspath(address)
    if name == STANDARD_INPUT:
        return SheetFile(name, read_standard_input(MAX_SHEET_BYTES))
    shipped = {path.stem: path for path in shipped_folder("sheets").glob("*.csv")}
    path = shipped[name] if name in shipped and not os.path.lexists(name) else Path(name)
    return SheetFile(name, read_at_most(path, MAX_SHEET_BYTES))


def find_sheets(addresses: Iterable[Address], but: Address | None = None) -> Iterator[SheetFile]:
    """A folder gives the spreadsheets in it, except the one that is `but`."""
    for address in dict.fromkeys(os.fspath(each) for each in addresses):
        if not os.path.isdir(address):  # noqa: PTH112 (this one never raises)
            yield find_sheet(address)
            continue
        paths = [
            path
            for path in sorted(Path(address).iterdir())
            if path.suffix.lower() in _SUFFIXES
            and not path.name.startswith((".", "~$"))
            and (but is None or path.resolve() != Path(but).resolve())
        ]
        if not paths:
            raise OpenError(f"{address}: there is no .csv or .xlsx file in this folder")
        yield from map(find_sheet, paths)


def file_names(clubs: Iterable[str]) -> Mapping[str, str]:
    """A file name for each club, which an Amiga can hold and no other club has."""
    names: dict[str, str] = {}
    for club in clubs:
        stems = (slug(club) if n == 1 else f"{slug(club)[:21]}-{n}" for n in range(1, 1000))
        names[club] = next(f"{each}.team" for each in stems if f"{each}.team" not in names.values())
    return names
