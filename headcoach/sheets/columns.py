"""Finding a sheet's row of titles, and reading its cells by what their columns mean."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from statistics import median

from headcoach.sheets import titles
from headcoach.sheets.cells import Row, number_in, simplified
from headcoach.sheets.titles import ABILITIES, CLUB_TOTALS, SKILLS, STATISTICS, Meanings
from headcoach.text.errors import HeadcoachError
from headcoach.text.wording import listed, shortened

TEAM_LINE = "team_line"
SEASONS = range(1869, 2101)
_ROWS_ABOVE_A_HEADER = 50
_NO_VALUE = ("", "na", "nan", "none", "null")
_DOTTED_THOUSANDS = re.compile(r"\s*-?[1-9][0-9]{0,2}(\.[0-9]{3})+\s*")
_HIGHEST_OWN_ABILITY = 10
"""Above 5.0 is an error, but this much is still nearer to our scale than to 0-99."""
_LOWEST_USUAL_SKILL = 15


@dataclass(frozen=True)
class Sheet:
    name: str
    club: str
    """The club of a sheet that has no team column: the name of its file or its tab."""
    header: list[str]
    columns: dict[str, list[int]]
    """The columns of each meaning. Only a skill has more than one."""
    rows: list[Row]

    @cached_property
    def kind(self) -> frozenset[str]:
        """Sheets of one kind tell the same things, such as two clubs' rosters do."""
        return frozenset(self.columns)

    def text(self, row: Row, column: str | int) -> str:
        if isinstance(column, str):
            return self.text(row, self.columns[column][0]) if column in self.columns else ""
        return row.cells[column] if column < len(row.cells) else ""

    def title(self, column: str | int) -> str:
        index = self.columns[column][0] if isinstance(column, str) else column
        return shortened(" ".join(self.header[index].split())) or f"number {index + 1}"

    def number(self, row: Row, column: str | int) -> float | None:
        """A cell's number, or None if it is empty or says N/A. Any other text is an error."""
        cell = self.text(row, column)
        if simplified(cell) in _NO_VALUE:
            return None
        if column in self._counts and _DOTTED_THOUSANDS.fullmatch(cell):
            cell = cell.replace(".", "")
        if (value := number_in(cell)) is None:
            problem = f"{shortened(cell)} in the column {self.title(column)} is not a number"
            raise self.error(row, problem)
        return value

    def numbers(self, row: Row, meanings: Collection[str]) -> dict[str, float]:
        values = ((each, self.number(row, each)) for each in self.columns if each in meanings)
        return {meaning: value for meaning, value in values if value is not None}

    def values(self, column: str | int) -> list[float]:
        """Every number in a column."""
        numbers = (number_in(self.text(row, column)) for row in self.rows)
        return [number for number in numbers if number is not None]

    def place(self, row: Row) -> str:
        return f"{self.name} row {row.number}"

    def error(self, row: Row, problem: str) -> HeadcoachError:
        return HeadcoachError(f"{self.name}: row {row.number}: {problem}")

    def use_of_columns(self) -> str:
        """A sentence or two on which columns are used for what, and which are not used."""
        meaning_of = {index: each for each, indices in self.columns.items() for index in indices}
        used, unused = [], []
        for index, title in enumerate(self.header):
            meaning = meaning_of.get(index)
            if meaning and simplified(meaning) == simplified(title):
                used.append(self.title(index))
            elif meaning:
                used.append(f"{self.title(index)} as {meaning}")
            elif title.strip():
                unused.append(self.title(index))
        return f"used {listed(used)}." + (f" Did not use {listed(unused)}." if unused else "")

    @cached_property
    def _counts(self) -> set[str]:
        """The columns where 4.000 is four thousand. There are none if every count has decimals."""
        counts = {each for each in self.columns if each in STATISTICS or each in CLUB_TOTALS}
        cells = (self.text(row, column) for row in self.rows for column in counts)
        return counts if any(cell.strip().isdigit() for cell in cells) else set()


def find_sheet(
    name: str, club: str, rows: list[Row], meanings: Meanings, chosen: Mapping[str, str]
) -> Sheet | None:
    """The sheet in these rows, if one of them has titles. `chosen` is what --column says."""
    needed = {"name", "last_name"} if "name" in meanings else {"team"}
    for index, row in enumerate(rows[:_ROWS_ABOVE_A_HEADER]):
        forms = titles.spellings(row.cells, rows[index - 1].cells if index else [])
        by_user = {
            meaning: indices
            for meaning, title in chosen.items()
            if meaning in meanings and (indices := columns_titled(row.cells, title)) is not None
        }
        by_title = titles.match_columns(forms, meanings, by_user, lambda *_: True)
        if len(by_title) > 1 and needed & by_title.keys():
            _refuse_tables_side_by_side(name, row, by_title)
            body = list(_in_the_order_of(name, row, rows[index + 1 :]))
            guess = Sheet(name, club, row.cells, by_title, body)
            columns = titles.match_columns(forms, meanings, by_user, partial(_fits, guess))
            return Sheet(name, club, row.cells, _corrected(columns, by_user), body)
    return None


def _refuse_tables_side_by_side(name: str, header: Row, columns: dict[str, list[int]]) -> None:
    who = [columns[each][0] for each in ("name", "position") if columns.get(each)]
    if len(who) == 2 and all(header.cells.count(header.cells[each]) > 1 for each in who):
        problem = "it has two tables side by side; put one below the other, or on a tab of its own"
        raise HeadcoachError(f"{name}: row {header.number}: {problem}")


def _in_the_order_of(name: str, header: Row, rows: list[Row]) -> Iterator[Row]:
    """The rows below a header. Where it is repeated in another order, their cells are put back."""
    titles = [cell.strip() for cell in header.cells]
    known, order = set(titles) - {""}, None
    for row in rows:
        if len(known.intersection(row.cells)) <= max(len(known) / 2, 1):
            yield row if order is None else row._replace(cells=_picked(row.cells, order))
            continue
        again = [cell.strip() for cell in row.cells]
        if again == titles:
            order = None
        elif set(again) - {""} <= known and len(known) == len(list(filter(None, titles))):
            order = [again.index(title) if title in again else len(again) for title in titles]
        else:
            problem = "a table with other columns starts here; give it a file or a tab of its own"
            raise HeadcoachError(f"{name}: row {row.number}: {problem}")


def _picked(cells: list[str], order: list[int]) -> list[str]:
    return [cells[index] if index < len(cells) else "" for index in order]


def columns_titled(header: list[str], title: str) -> list[int] | None:
    """The column that a user names by title or number. No title means no column at all."""
    if not title.strip():
        return []
    for spell in (str.strip, simplified):
        if spell(title) and spell(title) in (spelled := list(map(spell, header))):
            return [spelled.index(spell(title))]
    is_number = title.isdecimal() and len(title) < 5 and 1 <= int(title) <= len(header)
    return [int(title) - 1] if is_number else None


def _fits(sheet: Sheet, meaning: str, column: int) -> bool:
    """Whether a column's values suit a meaning that its title alone does not prove."""
    title = simplified(sheet.header[column])
    is_passing = bool({"completions", "passes"} & sheet.kind)
    if meaning in ABILITIES:
        return median(sheet.values(column) or [0]) <= _HIGHEST_OWN_ABILITY
    if meaning in SKILLS:
        return max(sheet.values(column), default=0) > _LOWEST_USUAL_SKILL
    if meaning in ("kick_returns", "punt_returns"):
        return f"{meaning[:-1]}_yards" in sheet.kind or title.endswith("returns")
    if meaning == "interceptions_thrown":
        return is_passing
    if meaning == "season" and title == "year":
        return _is_a_season(sheet, column)
    if meaning == "rating" and title == "rating":
        return not is_passing  # or it is the passer rating
    if meaning == "rating" and title == "rank":  # or it is his place in a table
        places = sheet.values(column)
        return not (counts_the_rows(sheet, column) or (1 in places and max(places) > 10))
    return not (meaning == "jersey" and len(sheet.rows) > 99 and counts_the_rows(sheet, column))


def counts_the_rows(sheet: Sheet, column: str | int) -> bool:
    values = sheet.values(column)
    return len(values) > 1 and values == list(range(1, len(values) + 1))


def _is_a_season(sheet: Sheet, column: int) -> bool:
    """A Year may also be a class or the year of a draft. Only seasons list the players again."""
    years = sheet.values(column)
    if not years or not all(year in SEASONS for year in years):
        return False
    who = ("name", "first_name", "last_name") if sheet.kind & {"name", "last_name"} else ("team",)
    names = {tuple(sheet.text(row, each) for each in who) for row in sheet.rows}
    return len(set(years)) == 1 or len(names) < 0.8 * len(sheet.rows)


def _corrected(columns: dict[str, list[int]], chosen: Collection[str]) -> dict[str, list[int]]:
    """The columns, with the meanings that only the others beside them reveal."""
    if "name" in columns and "last_name" in columns and "first_name" not in columns:
        columns["first_name"] = columns.pop("name")
    if "points_against" in columns and "points_for" not in columns:  # a table of defenses
        for meaning in ("pass_yards", "rush_yards"):
            if meaning in columns and meaning not in chosen:
                columns.setdefault(f"{meaning}_allowed", columns.pop(meaning))
    return columns
