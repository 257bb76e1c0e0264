"""A league's results and statistics as CSV."""

import csv
import io
from collections.abc import Iterable

from headcoach.league.model.league import League
from headcoach.league.model.season import REGULAR_SEASON
from headcoach.league.statistics.rows import spell_rows, team_rows
from headcoach.league.statistics.stat_lines import is_player
from headcoach.report.stat_tables import TOPICS
from headcoach.sheets.exporting import as_text, csv_bytes

CSV_MARKS = tuple(
    start.encode(encoding)
    for start in ("season,week,competition,stage,", "season,competition,team,")
    for encoding in ("ascii", "utf-8-sig")
)
"""How the files that are written here begin."""

_RESULT_COLUMNS = (
    *("season", "week", "competition", "stage", "home", "away"),
    *("home_score", "away_score", "overtime", "neutral", "amiga"),
)


def results_csv(seasons: Iterable[League]) -> bytes:
    rows: list[Iterable[object]] = [_RESULT_COLUMNS]
    for league in seasons:
        for match in sorted(league.season.matches, key=lambda match: match.week):
            if match.score:
                names = league.clubs[match.home].name, league.clubs[match.away].name
                labels = (match.competition, match.stage, *names)
                flags = map(int, (match.went_to_overtime, match.neutral, match.on_amiga))
                rows.append([league.season.number, match.week, *labels, *match.score, *flags])
    return _csv(rows)


def statistics_csv(seasons: Iterable[League], topic: str, *, by_team: bool) -> bytes:
    """A row for each season, competition and club, and unless `by_team` for each player."""
    tables = TOPICS[topic]
    titles = [column.name for table in tables for column in table.columns]
    of_a_player = () if by_team else ("id", "player", "position")
    rows: list[Iterable[object]] = [
        ("season", "competition", "team", *of_a_player, "games", *titles)
    ]
    for league in seasons:
        every = team_rows(league.season) if by_team else spell_rows(league.season)
        listed = [row for row in every if any(table.includes(row.stats) for table in tables)]
        listed.sort(key=lambda row: tables[0].rank_of(row.stats))
        listed.sort(key=lambda row: (row.competition != REGULAR_SEASON, row.competition))
        for row in listed:
            where = league.season.number, row.competition, league.clubs[row.team].name
            player_id = row.player_id if is_player(row.player_id) else None
            who = () if by_team else (player_id, row.name, row.position)
            figures = (figure for table in tables for figure in table.figures(row.stats))
            rows.append([*where, *who, row.games, *figures])
    return _csv(rows)


def _csv(rows: Iterable[Iterable[object]]) -> bytes:
    output = io.StringIO()
    csv.writer(output).writerows(
        [as_text(cell) if cell and isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return csv_bytes(output.getvalue())
