"""Finding a sheet's header, and knowing its columns by their usual names."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from headcoach.team.abilities import ABILITY_HEADINGS, Abilities
from headcoach.team.sheets.cells import Row, count_in, is_workbook, number_in, tables
from headcoach.text.errors import HeadcoachError
from headcoach.text.wording import counted, shortened

TEAM_LINE = "team_line"

# What a column means, and its names with the most reliable first.
_NAMES = {
    "name": "name fullname playerdisplayname playername player displayname",
    "first_name": "firstname first givenname",
    "last_name": "lastname last surname",
    "jersey": "jersey jerseynumber jerseynum jerseyno no number num # uniform uniformnumber nr",
    "fine_position": "depthchartposition depthposition",
    "position": "position pos primaryposition",
    "rating": "overall ovr overallrating rating rank",
    "team": "teamname team tm club recentteam teamshort",
    "team_code": "teamshort teamabbr abbr",
    "status": "status",
    "season": "season year",
    "week": "week",
    "starts": "gs gamesstarted starts",
    "experience": "yearsexp yearspro yrs exp experience",
    "value": "av",
    "comment": "comment",
    TEAM_LINE: "teamline",
    "passes": "passingatt passatt passattempts passingattempts",
    "completions": "passingcomp passingcmp passcmp passingcompletions completions cmp comp",
    "pass_yards": "passingyds passyds passingyards passyards",
    "pass_touchdowns": "passingtd passtd passingtds passtds passingtouchdowns",
    "interceptions": "passingint passint passinginterceptions interceptions int",
    "rushes": "rushingatt rushatt rushingattempts rushattempts carries rushes",
    "rush_yards": "rushingyds rushyds rushingyards rushyards",
    "receptions": "receivingrec receptions rec catches",
    "receiving_yards": "receivingyds recyds receivingyards recyards",
    "field_goals": "fgm fgmade fieldgoalsmade",
    "field_goal_attempts": "fga fgatt fieldgoalattempts",
    "punts": "puntingpnt pnt punts",
    "punt_yards": "puntingyds puntingyards puntyds puntyards",
    **{
        ability: f"{ability.replace('_', '')} {heading.lower()}"
        for ability, heading in zip(Abilities._fields, ABILITY_HEADINGS, strict=True)
    },
}
_GROUPS = ("passing", "rushing", "receiving", "punting")
_ATTEMPTS = ("att", "attempts")
_OPENS_GROUP = {
    **dict.fromkeys(("cmp", "comp", "completions"), "passing"),
    **dict.fromkeys(("carries", "rushes"), "rushing"),
    **dict.fromkeys(("tgt", "targets", "rec", "receptions", "catches"), "receiving"),
    **dict.fromkeys(("pnt", "punts"), "punting"),
}
_ROWS_ABOVE_A_HEADER = 50


class Sheet(NamedTuple):
    name: str
    titles: list[str]
    """Each column's title, in lower case without blanks or marks."""
    columns: dict[str, int]
    """The index of each known column, by its key in `_NAMES`."""
    rows: list[Row]

    def text(self, row: Row, column: str | int) -> str:
        index = column if isinstance(column, int) else self.columns.get(column, len(row.cells))
        return row.cells[index] if index < len(row.cells) else ""

    def number(self, row: Row, column: str | int, *, whole: bool = False) -> float | None:
        """A cell's number, or None if it is empty or says N/A. Any other text is an error."""
        cell = self.text(row, column)
        if simplified(cell) in ("", "na", "nan", "none", "null", "#", "#na"):
            return None
        value = count_in(cell) if whole else number_in(cell)
        if value is None:
            title = self.titles[column if isinstance(column, int) else self.columns[column]]
            raise self.error(row, f"{shortened(cell)} in the column {title} is not a number")
        return value

    def error(self, row: Row, problem: str) -> HeadcoachError:
        return HeadcoachError(f"{self.name}: row {row.number}: {problem}")


def simplified(text: str) -> str:
    """Lower case, without accents, blanks or marks: for comparing what people typed."""
    return re.sub(r"[^\w#]|_", "", unicodedata.normalize("NFKD", text).casefold())


def find_sheet(name: str, data: bytes) -> tuple[Sheet, list[str]]:
    """The roster in a file, and a note for each other roster that it has."""
    sheets = filter(None, (_with_header(name, rows) for rows in tables(name, data)))
    if (sheet := next(sheets, None)) is None:
        wanted = "a roster needs at least `name` and `position`"
        raise HeadcoachError(f"{name}: no row of column titles was found; {wanted}")
    notes = []
    for other in sheets if is_workbook(data) else ():
        # Tabs for the offense and the defense are one team; tabs with the same positions are not.
        if other.titles == sheet.titles and not _positions(other) & _positions(sheet):
            sheet = sheet._replace(rows=sheet.rows + other.rows)
        else:
            notes.append(f"Passed over another worksheet, of {counted(len(other.rows), 'row')}.")
    return sheet, notes


def _with_header(name: str, rows: list[Row]) -> Sheet | None:
    for index, row in enumerate(rows[:_ROWS_ABOVE_A_HEADER]):
        titles = _in_context(_titles(row, rows[index - 1] if index else None))
        columns = _meanings(titles)
        if len(columns) > 1 and ("name" in columns or "last_name" in columns):
            body = [each for each in rows[index + 1 :] if each.cells != row.cells]
            return Sheet(name, titles[: len(row.cells)], columns, body)
    return None


def _positions(sheet: Sheet) -> set[str]:
    return {simplified(sheet.text(row, "position")) for row in sheet.rows} - {""}


def _in_context(titles: list[str]) -> list[str]:
    """A bare Att, Yds or TD belongs to the statistic that it stands beside."""
    group, result = "", []
    for index, title in enumerate(titles):
        if title in _ATTEMPTS:
            beside = titles[max(index - 1, 0) : index + 2]
            group = "passing" if "passing" in map(_OPENS_GROUP.get, beside) else "rushing"
        group = _OPENS_GROUP.get(title, group)
        result.append(
            group + title if title in (*_ATTEMPTS, "yds", "yards", "td", "tds") else title
        )
    return result


def _titles(header: Row, above: Row | None) -> list[str]:
    """The column titles, each joined to any group title above it, such as Rushing over Yds."""
    groups, group = [], ""
    for cell in map(simplified, above.cells if above else []):
        group = (cell if cell in _GROUPS else "") if cell else group
        groups.append(group)
    groups += [group] * len(header.cells)
    titles = (simplified(re.sub(r"\(.*?\)", "", cell)) for cell in header.cells)
    return [group + title for group, title in zip(groups, titles, strict=False)]


def _meanings(titles: Sequence[str]) -> dict[str, int]:
    columns = {}
    for meaning, names in _NAMES.items():
        if found := [titles.index(name) for name in names.split() if name in titles]:
            columns[meaning] = found[0]
    # Beside passing statistics, a rating is the passer rating.
    if {"completions", "rating"} <= columns.keys() and titles[columns["rating"]] == "rating":
        del columns["rating"]
    return columns
