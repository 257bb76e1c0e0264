"""Finding the table of games in a file, and what its columns mean."""

from collections.abc import Iterable
from dataclasses import replace

from headcoach.sheets.account import Account
from headcoach.sheets.cells import (
    Row,
    SheetFile,
    csv_readings,
    decoded,
    refuse_if_too_large,
    simplified,
    worksheets,
)
from headcoach.sheets.columns import Sheet, find_sheet
from headcoach.text.errors import HeadcoachError
from headcoach.text.wording import listed

_ANY_SCORE = ["score", "points", "pts"]
_SHARED = {
    "season": ["season", "scheduleseason", "year"],
    "week": ["week", "wk", "scheduleweek", "weeknumber", "weekno", "round", "roundnumber"],
    "date": ["date", "gameday", "gamedate", "scheduledate"],
    "game_type": [
        *("gametype", "seasontype", "playoff", "playoffs", "scheduleplayoff", "postseason"),
        "competition",
    ],
    "neutral": ["neutral", "neutralsite", "neutralfield", "stadiumneutral"],
    "site": ["location", "site", "venue"],
}


def _side(meaning: str, *words: str) -> dict[str, list[str]]:
    """The titles of one side's team and score, such as Home, home_team and score_home."""

    def titles(*nouns: str) -> list[str]:
        return [each for noun in nouns for word in words for each in (word + noun, noun + word)]

    return {
        meaning: titles("team", "teamname", "tm", "club", ""),
        f"{meaning}_score": [*titles(*_ANY_SCORE, "teamscore"), "pts1", "score1", *_ANY_SCORE],
    }


_HOSTS_AND_VISITORS = _side("team", "home", "host", "hosts") | _side(
    "opponent", "away", "visitor", "visitors", "visiting", "vis", "road", "guest", "guests"
)
_WINNERS_AND_LOSERS = _side("team", "winnertie", "winner", "w") | _side(
    "opponent", "losertie", "loser", "l"
)
_FIRST_AND_SECOND = {
    "team": ["team1"],
    "team_score": ["score1", "team1score"],
    "opponent": ["team2"],
    "opponent_score": ["score2", "team2score"],
}
"""In each layout `team` are the hosts, unless the column `at` has an @."""


def schedule_sheet(file: SheetFile, account: Account) -> Sheet:
    refuse_if_too_large(file)
    if file.is_workbook:
        tabs = worksheets(file, account).items()
        found = {tab: sheet for tab, rows in tabs if (sheet := _games_in(file.name, [rows]))}
        if len(found) > 1:
            advice = "save the one that you want as a file of its own"
            raise HeadcoachError(f"{file.name}: the tabs {listed(found)} all have games; {advice}")
        sheet = next(iter(found.values()), None)
    else:
        # A wrong guess at the encoding needs no warning, since each name must then match a team.
        sheet = _games_in(file.name, csv_readings(decoded(file, None, Account())))
    if sheet is None:
        advice = "with titles such as Week, Home and Away"
        raise HeadcoachError(f"{file.name}: no row of column titles was found, {advice}")
    if not sheet.kind & {"week", "date"}:
        raise HeadcoachError(f"{file.name}: it needs a column Week, or a column Date")
    if simplified(sheet.title("team")) in _FIRST_AND_SECOND["team"] and "at" not in sheet.kind:
        account.note(f"Took the teams in the column {sheet.title('team')} as the hosts.")
    return sheet


def _games_in(name: str, readings: Iterable[list[Row]]) -> Sheet | None:
    for rows in readings:
        for layout in (_HOSTS_AND_VISITORS, _WINNERS_AND_LOSERS, _FIRST_AND_SECOND):
            sheet = find_sheet(name, "", rows, layout | _SHARED, {})
            if not sheet or "opponent" not in sheet.kind:
                continue
            columns = _with_paired_scores(sheet)
            if layout is not _HOSTS_AND_VISITORS and (at := _column_of_at_signs(sheet)):
                columns["at"] = [at]
            elif layout is _WINNERS_AND_LOSERS:
                advice = "put a column between the teams, with @ where the winners were away"
                raise HeadcoachError(f"{name}: it does not say who was at home; {advice}")
            return replace(sheet, columns=columns)
    return None


def _with_paired_scores(sheet: Sheet) -> dict[str, list[int]]:
    """Two columns that are both called Score are in the order of the teams. One alone is unused."""
    columns, scores = dict(sheet.columns), ["team_score", "opponent_score"]
    if not sheet.kind >= set(scores):
        return {meaning: at for meaning, at in columns.items() if meaning not in scores}
    if any(simplified(sheet.title(each)) in _ANY_SCORE for each in scores):
        is_reversed = columns["team"] > columns["opponent"]
        ordered = sorted((columns[each] for each in scores), reverse=is_reversed)
        columns.update(zip(scores, ordered, strict=True))
    return columns


def _column_of_at_signs(sheet: Sheet) -> int | None:
    between = range(sheet.columns["team"][0] + 1, sheet.columns["opponent"][0])
    for column in between:
        marks = {sheet.text(row, column).strip(" .").lower() for row in sheet.rows}
        if marks <= {"", "@", "at", "n", "v", "vs"}:
            return column
    return None
