"""From a sheet's ratings or statistics to ranks. docs/spreadsheets.md gives the formulas."""

from collections.abc import Sequence
from statistics import fmean, median

from headcoach.team.abilities import (
    AVERAGE_RANK,
    HIGHEST_RANK,
    LOWEST_RANK,
    SHARES,
    Abilities,
    derive,
    within_ranks,
)
from headcoach.team.sheets.cells import Row
from headcoach.team.sheets.columns import Sheet

_AVERAGE_RATING = 75
_POINTS_A_RANK = 12

# The skill columns that make each ability, and the rating that is average for one who uses it.
_SKILLS = {
    "pass_block": (("passblock",), _AVERAGE_RATING),
    "run_block": (("runblock",), _AVERAGE_RATING),
    "catch": (("catch", "catching"), 80),
    "speed": (("speed",), 88),
    "run_strength": (("breaktackle", "truck", "trucking"), _AVERAGE_RATING),
    "pass_strength": (("throwpower",), 89),
    "pass_accuracy": (("throwaccshort", "throwaccmid", "throwaccdeep", "throwaccuracy"), 80),
    "defend_run": (("tackle", "blockshed", "blockshedding"), _AVERAGE_RATING),
    "defend_pass": (("mancover", "zonecover", "mancoverage", "zonecoverage"), _AVERAGE_RATING),
    "rush_passer": (("powermoves", "finessemoves"), 72),
    "injury_tendency": (("injury",), 89),
}


class Ratings:
    """Reads the ranks of one sheet, whose scale it judges from all of its rows."""

    def __init__(self, sheet: Sheet, rows: Sequence[Row]) -> None:
        self._sheet = sheet
        overall = self._column(rows, "rating")
        is_league_table = len(overall) > 1 and overall == list(range(1, len(overall) + 1))
        is_league_table &= sheet.titles[sheet.columns.get("rating", 0)] == "rank"
        self.has_overall = bool(overall) and not is_league_table
        self.top = _top_of_scale(overall) if self.has_overall else HIGHEST_RANK
        self._own = [name for name in Abilities._fields if name in sheet.columns]
        if _top_of_scale([each for name in self._own for each in self._column(rows, name)]) > 10:
            self._own = []
        titles = [title.removesuffix("rating") for title in sheet.titles]
        self._skills = {
            ability: columns
            for ability, (names, _) in _SKILLS.items()
            if (columns := [titles.index(name) for name in names if name in titles])
            and ability not in self._own
        }

    @property
    def skill_count(self) -> int:
        return len(self._skills)

    def rank(self, row: Row) -> float | None:
        rating = self._sheet.number(row, "rating") if self.has_overall else None
        if rating is None:
            return None
        if self.top == HIGHEST_RANK:
            return self._as_rank(row, "rank", rating)
        if not 0 <= rating <= self.top:
            raise self._sheet.error(row, f"the rating {rating:g} is not from 0 to {self.top:g}")
        return _tenths(1 + (rating - 1) * 4 / 9 if self.top == 10 else _converted(rating))

    def abilities(self, row: Row, position: str | None, rank: float | None) -> dict[str, float]:
        skills = {}
        for name, columns in self._skills.items():
            values = [self._sheet.number(row, column) for column in columns]
            if known := [value for value in values if value is not None]:
                skill = _converted(fmean(known), _SKILLS[name][1])
                # A high injury rating means that he is seldom hurt.
                skills[name] = 2 * AVERAGE_RANK - skill if name == "injury_tendency" else skill
        if position in SHARES and rank is not None:
            skills = _anchored(skills, position, rank)
        own = {
            name: self._as_rank(row, name.replace("_", " "), value)
            for name in self._own
            if (value := self._sheet.number(row, name)) is not None
        }
        return {name: _tenths(value) for name, value in skills.items()} | own

    def rank_from_statistics(self, row: Row, position: str | None) -> float | None:
        def count(column: str) -> float:
            return self._sheet.number(row, column, whole=True) or 0

        def has(*columns: str) -> bool:
            return all(column in self._sheet.columns for column in columns)

        keys = ("completions", "pass_yards", "pass_touchdowns", "interceptions")
        if position == "QB" and has(*keys) and (passes := count("passes")) > 0:
            rating = _passer_rating(*(count(key) / passes for key in keys))
            return _pulled_to_average((rating - 75) / 12, passes, 150)
        if position in ("HB", "FB") and has("rush_yards") and (rushes := count("rushes")) > 0:
            yards = count("rush_yards")
            return _pulled_to_average(yards / rushes - 4 + (yards - 600) / 800, rushes, 80)
        if (
            position in ("WR", "TE")
            and has("receiving_yards")
            and (catches := count("receptions")) > 0
        ):
            usual = 650 if position == "WR" else 400
            return _pulled_to_average((count("receiving_yards") - usual) / 350, catches, 20)
        value = self._sheet.number(row, "value")
        return None if value is None else _tenths(2.2 + value / 7)

    def _column(self, rows: Sequence[Row], column: str) -> list[float]:
        return [value for row in rows if (value := self._sheet.number(row, column)) is not None]

    def _as_rank(self, row: Row, title: str, value: float) -> float:
        if not LOWEST_RANK <= value <= HIGHEST_RANK:
            raise self._sheet.error(row, f"the {title} {value:g} is not from 1.0 to 5.0")
        return round(value, 6)


def _anchored(skills: dict[str, float], position: str, rank: float) -> dict[str, float]:
    """Shift the main skills to average the rank, which also counts skills that we do not have."""
    shares = dict(zip(Abilities._fields, SHARES[position], strict=True))
    main = [value for name, value in skills.items() if shares[name] == 100]
    lift = rank - fmean(main) if main else 0
    derived = derive(position, rank)._asdict()
    return {
        name: value + lift if shares[name] == 100 else fmean([within_ranks(value), derived[name]])
        for name, value in skills.items()
    }


def _top_of_scale(ratings: Sequence[float]) -> float:
    """By the median, so that one mistyped rating is an error rather than a change of scale."""
    middle = median(ratings) if ratings else AVERAGE_RANK
    return HIGHEST_RANK if middle <= HIGHEST_RANK else 10 if middle <= 10 else 100


def _converted(rating: float, average: float = _AVERAGE_RATING) -> float:
    return AVERAGE_RANK + (rating - average) / _POINTS_A_RANK


def _tenths(rank: float) -> float:
    return round(within_ranks(rank), 1)


def _pulled_to_average(above_average: float, sample: float, prior: int) -> float:
    return _tenths(AVERAGE_RANK + above_average * sample / (sample + prior))


def _passer_rating(completed: float, yards: float, touchdowns: float, intercepted: float) -> float:
    """The NFL's formula, from rates per attempt."""
    parts = ((completed - 0.3) * 5, (yards - 3) / 4, touchdowns * 20, 2.375 - intercepted * 25)
    return sum(min(max(part, 0), 2.375) for part in parts) / 6 * 100
