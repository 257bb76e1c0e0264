"""Finding the sheets in a file: the table of a CSV file, or the tabs of a workbook."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from pathlib import PurePath

from headcoach.sheets.account import Account
from headcoach.sheets.cells import SheetFile, csv_readings, simplified, worksheets
from headcoach.sheets.columns import TEAM_LINE, Sheet, columns_titled, counts_the_rows, find_sheet
from headcoach.sheets.options import column_option
from headcoach.sheets.titles import CLUB_MEANINGS, PLAYER_MEANINGS, Meanings
from headcoach.text.advice import advice
from headcoach.text.errors import HeadcoachError
from headcoach.text.source import Source
from headcoach.text.wording import counted, listed, shortened, some_of


def csv_sheet(source: Source, meanings: Meanings, chosen: Mapping[str, str]) -> Sheet:
    club = PurePath(source.name).stem
    for rows in csv_readings(source):
        if sheet := find_sheet(source.name, club, rows, meanings, chosen):
            return sheet
    raise _no_titles(source.name, meanings)


def workbook_sheets(
    file: SheetFile,
    meanings: Meanings,
    chosen: Mapping[str, str],
    account: Account,
    *,
    tabs_are_clubs: bool,
) -> list[Sheet]:
    """Tabs for the offense and the defense are one club. Tabs with the same positions are not."""
    tabs, club = worksheets(file, account), PurePath(file.name).stem
    found: dict[str, Sheet] = {}
    for title, rows in tabs.items():
        name = f"{file.name} tab {title}" if found else file.name
        if sheet := find_sheet(name, club, rows, meanings, chosen):
            found[title] = sheet
        elif len(rows) > 1:
            account.note(f"Passed over the worksheet {title}, which has no column titles we know.")
    if not found:
        raise _no_titles(file.name, meanings)
    rivals = [a for a in found if any(_are_rivals(found[a], found[b]) for b in found if a != b)]
    if tabs_are_clubs:
        return [replace(each, club=tab) if tab in rivals else each for tab, each in found.items()]
    kept: list[Sheet] = []
    for title, sheet in found.items():
        if any(_are_rivals(sheet, other) for other in kept):
            size = counted(len(sheet.rows), "row")
            hint = f"{advice('--all')} reads each"
            account.warn(f"Passed over another worksheet, of {size}: {title}. {hint}.")
        else:
            kept.append(sheet)
    return kept


def refuse_unknown_meanings(chosen: Mapping[str, str]) -> None:
    meanings = PLAYER_MEANINGS | CLUB_MEANINGS
    for meaning in chosen.keys() - meanings.keys():
        close = get_close_matches(meaning, meanings, 3) or ["name", "position", "jersey", "rating"]
        raise HeadcoachError(
            f"{advice('--column')}: {shortened(meaning)} is not something that a column can mean;"
            f" write MEANING=TITLE, with a meaning such as {listed(close, 'or')}"
        )


def refuse_unused_choices(chosen: Mapping[str, str], sheets: Sequence[Sheet]) -> None:
    for meaning, title in chosen.items():
        found = ((each, columns_titled(each.header, title)) for each in sheets)
        if not any(column == sheet.columns.get(meaning, []) for sheet, column in found):
            raise HeadcoachError(
                f"{advice('--column')}: no sheet that can have a {meaning} has a column called"
                f" {shortened(title)}"
            )


def note_columns(sheets: Sequence[Sheet], chosen: Mapping[str, str], account: Account) -> None:
    """Say how each layout was read, unless it is our own export and all of it was used."""
    names: dict[str, list[str]] = {}
    for sheet in sheets:
        if TEAM_LINE not in sheet.columns or len(sheet.columns) < len(sheet.header):
            names.setdefault(sheet.use_of_columns(), []).append(sheet.name)
        if "jersey" not in chosen and counts_the_rows(sheet, "jersey"):
            account.warn(
                f"Took the jerseys from {sheet.title('jersey')} in {sheet.name}, although it counts"
                f" the rows. {column_option('jersey', '')} leaves it out."
            )
    for use, its_names in names.items():
        account.note(f"From {some_of(its_names)}, {use}")


def _are_rivals(one: Sheet, other: Sheet) -> bool:
    def positions(sheet: Sheet) -> set[str]:
        return {simplified(sheet.text(row, "position")) for row in sheet.rows} - {""}

    says_whose = one.kind & {"team", "week", "season"}
    return one.kind == other.kind and not says_whose and bool(positions(one) & positions(other))


def _no_titles(name: str, meanings: Meanings) -> HeadcoachError:
    needed = ("name", "position") if "name" in meanings else ("team", "points_for")
    return HeadcoachError(
        f"{name}: no row of column titles was found, with titles such as {listed(needed)}."
        f" {column_option(needed[0])} says what yours are called"
    )
