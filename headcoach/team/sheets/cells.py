"""A CSV file or a workbook as rows of text, however it was saved."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from headcoach.text.errors import HeadcoachError
from headcoach.text.source import Source

MAX_SHEET_BYTES = 20 * 1024 * 1024
MAX_UNZIPPED_BYTES = 100 * 1024 * 1024
MAX_ROWS = 100_000
_MOST_COLUMNS = 1000
_SEPARATORS = ",;\t|"
_SAMPLE_CHARACTERS = 65_536


class Row(NamedTuple):
    number: int
    cells: list[str]


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def tables(name: str, data: bytes) -> Iterator[list[Row]]:
    """Each table that a file might hold: one for each worksheet, or for each CSV separator."""
    if len(data) > MAX_SHEET_BYTES:
        raise HeadcoachError(f"{name}: the sheet is larger than 20 MB, which is the limit")
    if is_workbook(data):
        yield from _worksheets(name, data)
        return
    text = Source.from_bytes(name, data).text
    if data.startswith(b"\xd0\xcf\x11\xe0") or "\0" in text:
        raise HeadcoachError(f"{name}: this is not CSV or .xlsx; save it as one of those")
    sample = text[:_SAMPLE_CHARACTERS]
    for separator in sorted(_SEPARATORS, key=sample.count, reverse=True):
        reader = csv.reader(
            io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True
        )
        try:
            yield _rows(name, reader)
        except csv.Error as error:
            raise HeadcoachError(
                f"{name}: row {reader.line_num}: a quote is never closed"
            ) from error


def number_in(cell: str) -> float | None:
    """A cell's number, with a decimal point or comma and perhaps marks for thousands."""
    text = re.sub(r"[\s'’#%]", "", unicodedata.normalize("NFKC", cell)).replace("−", "-")
    if re.fullmatch(r"-?[0-9]{1,3}(,[0-9]{3})+(\.[0-9]+)?", text):
        text = text.replace(",", "")
    text = text.replace(",", ".")
    is_number = re.fullmatch(r"[-+]?([0-9]{1,9}\.?[0-9]*|\.[0-9]+)([eE][-+]?0?[0-9])?", text)
    return float(text) if is_number else None


def count_in(cell: str) -> float | None:
    """A whole number, where `1.234` can only mean thousands."""
    grouped = re.fullmatch(r"\s*[0-9]{1,3}(\.[0-9]{3})+\s*", cell) and not cell.endswith("000")
    return number_in(cell.replace(".", "") if grouped else cell)


def _rows(name: str, lines: Iterable[Iterable[object]]) -> list[Row]:
    rows = []
    for number, line in enumerate(lines, 1):
        if number > MAX_ROWS:
            raise HeadcoachError(f"{name}: the sheet has more than {MAX_ROWS:,} rows, the limit")
        cells = ["" if cell is None else str(cell) for cell in islice(line, _MOST_COLUMNS)]
        if "".join(cells).strip():
            rows.append(Row(number, cells))
    return rows


def _worksheets(name: str, data: bytes) -> list[list[Row]]:
    import openpyxl  # slow to import, and most sheets are CSV

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNZIPPED_BYTES:
                raise HeadcoachError(f"{name}: the workbook unzips to more than 100 MB, the limit")
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            for sheet in book.worksheets:
                sheet.reset_dimensions()
            return [_rows(name, sheet.iter_rows(values_only=True)) for sheet in book.worksheets]
    except HeadcoachError:
        raise
    except Exception as error:  # openpyxl raises whatever its zip and XML readers do
        message = "this is not a workbook that can be read; save it as .xlsx or CSV"
        raise HeadcoachError(f"{name}: {message}") from error
