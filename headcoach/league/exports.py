"""A league's tables as JSON, and its results as CSV."""

import csv
import io
from collections.abc import Iterable, Iterator
from typing import Any

from headcoach.league.competitions.season import table_of
from headcoach.league.model.league import League
from headcoach.sheets.exporting import as_text, csv_bytes

CSV_COLUMNS = (
    *("season", "week", "competition", "stage", "home", "away"),
    *("home_score", "away_score", "overtime", "neutral", "amiga"),
)


def standings(league: League) -> Iterator[dict[str, Any]]:
    table = table_of(league)
    for group in league.season.groups:
        for rank, row in enumerate(table.ranked(group.teams), 1):
            yield {
                "group": group.name,
                "rank": rank,
                "team": league.clubs[row.team].name,
                "key": row.team,
                "tier": group.tier,
                "wins": row.wins,
                "losses": row.losses,
                "ties": row.ties,
                "points_for": row.points_for,
                "points_against": row.points_against,
                "tie_break": row.decided_by or None,
            }


def results_csv(seasons: Iterable[League]) -> bytes:
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(CSV_COLUMNS)
    for league in seasons:
        for match in sorted(league.season.matches, key=lambda match: match.week):
            if match.score:
                names = league.clubs[match.home].name, league.clubs[match.away].name
                labels = (match.competition, match.stage, *names)
                texts = (as_text(each) if each else "" for each in labels)
                flags = map(int, (match.went_to_overtime, match.neutral, match.on_amiga))
                writer.writerow([league.season.number, match.week, *texts, *match.score, *flags])
    return csv_bytes(output.getvalue())
