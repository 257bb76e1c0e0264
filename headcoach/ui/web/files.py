"""Where the page's teams come from, and the files that they leave as."""

from base64 import b64decode
from contextlib import chdir, suppress
from dataclasses import replace
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from typing import Literal, TypedDict

from headcoach.api.arguments import seed_or_any
from headcoach.disk.floppy import MAX_FLOPPY_BYTES
from headcoach.disk.formats import (
    START_BYTES,
    is_amiga_dos,
    other_filesystem,
    partition_table_in,
    refuse_other_formats,
)
from headcoach.disk.image import open_image
from headcoach.sheets import tecmo
from headcoach.sheets.cells import MAX_SHEET_BYTES, SheetFile
from headcoach.sheets.exporting import to_csv
from headcoach.sheets.layouts.nflverse.tables import table_in
from headcoach.sheets.reading import is_club_sheet
from headcoach.sources.addresses import shipped_teams, split_image
from headcoach.sources.for_amiga import prepare
from headcoach.sources.input_file import InputFile
from headcoach.team import rules, versions
from headcoach.team.building import build_team
from headcoach.team.checks import findings_in
from headcoach.team.editing.words import blank_document, checked_text
from headcoach.team.generator import STYLES, invent
from headcoach.team.syntax import shapes
from headcoach.team.syntax.recognise import is_script, other_text, reads_as_orders
from headcoach.text.errors import HeadcoachError
from headcoach.text.limits import MAX_BYTES
from headcoach.text.line_ends import with_line_ends_of
from headcoach.text.source import LINE_END, Source
from headcoach.text.wording import slug
from headcoach.ui.web.seasons import Published, published_as
from headcoach.ui.web.values import (
    Download,
    FileData,
    TeamText,
    as_download,
    as_file,
    bytes_of,
    document_of,
)

_SHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods", ".json")
_NOT_HERE = "which only the installed headcoach opens, not this page"


class OpenedSheet(TypedDict):
    most_bytes: int
    """The page need read only one byte more than this."""
    published: Published | None


class Opened(TypedDict):
    kind: Literal["team", "disk", "players", "clubs"]
    """A sheet has a row for each player, or one for each club."""
    text: str
    """A team's text."""
    sheet: OpenedSheet | None


def open_file(file: FileData) -> Opened:
    """Tell what a file is. Of a file over 20 MB, the page sends one byte more than that."""
    name, data = file["name"], bytes_of(file)
    if _is_floppy(name, data):
        return Opened(kind="disk", text="", sheet=None)
    if name.lower().endswith(".zip"):
        refuse_other_formats(name, data[:START_BYTES])
    team = InputFile(name, data[: MAX_BYTES + 1])
    published = published_as(SheetFile(name, data))
    if published or _is_sheet(team):
        return _opened_sheet(SheetFile(name, data), published)
    if is_script(name) or (not name.lower().endswith(".team") and reads_as_orders(team.source)):
        raise HeadcoachError(f"{name}: this is a game plan or a league's orders, {_NOT_HERE}")
    return Opened(kind="team", text=editable_text(team), sheet=None)


def editable_text(file: InputFile) -> str:
    """The text of a file, unless the checker refuses it as a whole."""
    if not file.document.lines:
        finding = findings_in(file.document)[0]
        raise HeadcoachError(f"{file.name}: {finding.message}; {finding.hint}")
    return LINE_END.sub("\n", file.source.text)


def shipped() -> list[FileData]:
    return [as_file(path.name, path.read_bytes()) for path in shipped_teams().values()]


def invention_styles() -> list[str]:
    return list(STYLES)


def invent_team(name: str, rank: str, style: str, defense: int | None) -> TeamText:
    checked_rank = float(checked_text(blank_document("the rank"), shapes.RANK, rank))
    document = invent(name, rank=checked_rank, seed=seed_or_any(None), defense=defense, style=style)
    return TeamText(name=file_name_for(name), text=document.source.text)


def are_versions(one: TeamText, other: TeamText) -> bool:
    return versions.are_versions(document_of(one), document_of(other))


def team_file(
    team: TeamText, original: str | None, form: Literal["text", "amiga", "csv"]
) -> Download:
    """A team to download. `original` is the file that it was opened from, in base64."""
    name = team["name"]
    if form == "csv":
        build_team(document_of(team))  # which refuses a team with errors
        return as_download(f"{PurePath(name).stem}.csv", to_csv(document_of(team)), inexact=[name])
    data = _encoded(team, None if original is None else b64decode(original))
    if form == "text":
        return as_download(name, data)
    (prepared,), _, notes = prepare([InputFile(name, data)])
    return as_download(name, prepared.data, notes, [name] if notes else [])


def file_name_for(club: str) -> str:
    return f"{slug(club)}.team"


def _encoded(team: TeamText, original: bytes | None) -> bytes:
    """Each line keeps its end, and the file its encoding if that can spell the new text."""
    if original is None:
        return document_of(team).source.to_bytes()
    source = Source.from_bytes(team["name"], original)
    if LINE_END.sub("\n", source.text) == team["text"]:
        return original
    text = with_line_ends_of(source, team["text"])
    with suppress(UnicodeEncodeError):
        return replace(source, text=text).to_bytes()
    return Source(team["name"], text).to_bytes()


def _is_floppy(name: str, data: bytes) -> bool:
    """Refuses any other kind of image. The readers take a path, so the file is written out."""
    is_drive = partition_table_in(data) is not None or other_filesystem(data) is not None
    if not (is_drive or (is_amiga_dos(data) and len(data) > MAX_FLOPPY_BYTES)):
        with TemporaryDirectory() as folder, chdir(folder):
            Path(name).write_bytes(data)
            if not split_image(name):
                return False
            if open_image(Path(name)).is_floppy:
                return True
    raise HeadcoachError(f"{name}: this is a hard-drive image, {_NOT_HERE}")


def _opened_sheet(file: SheetFile, published: Published | None) -> Opened:
    # A season's schedule names clubs, but is read together with the season's players.
    is_of_a_season = published and published["is_needed"]
    is_about_clubs = (
        not is_of_a_season and len(file.data) <= MAX_SHEET_BYTES and is_club_sheet(file)
    )
    table = table_in(file)
    sheet = OpenedSheet(
        most_bytes=table.most_bytes if table else MAX_SHEET_BYTES, published=published
    )
    return Opened(kind="clubs" if is_about_clubs else "players", text="", sheet=sheet)


def _is_sheet(file: InputFile) -> bool:
    if file.name.lower().endswith(_SHEET_SUFFIXES):
        return True
    fault = other_text(file.source)
    return fault is not None and (fault.rule is rules.SPREADSHEET or tecmo.is_tecmo(file.source))
