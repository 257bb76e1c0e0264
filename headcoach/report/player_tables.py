"""The players' part of a box score: a table each for passing, rushing, kicking and so on."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from headcoach.engine.terms import FIELD_GOAL_POINTS
from headcoach.report.game import PlayerLine, Side
from headcoach.report.statistics import TOUCHDOWN_KINDS, unrecorded

Stats = Mapping[str, int]


class _Column(NamedTuple):
    heading: str
    key: str
    shown: Callable[[Stats], str] | None = None
    """For a cell that is more than the one figure."""
    is_rare: bool = False
    """A rare column is left out when it has only zeros."""


class _Table(NamedTuple):
    title: str
    needs_one_of: tuple[str, ...]
    """The statistics that put a player in the table."""
    order: tuple[str, ...]
    columns: tuple[_Column, ...]


def _made_of(heading: str, made: str, tried: str) -> _Column:
    return _Column(heading, tried, lambda stats: f"{stats.get(made, 0)}/{stats.get(tried, 0)}")


def _longest(key: str) -> _Column:
    return _Column("Long", key, lambda stats: str(stats.get(key, "-")))


def _kicking_points(stats: Stats) -> str:
    return str(FIELD_GOAL_POINTS * stats.get("field_goals", 0) + stats.get("extra_points", 0))


def _gains(title: str, heading: str, count: str, yards: str, *more: _Column) -> _Table:
    average = _Column("Avg", yards, lambda stats: f"{stats[yards] / stats[count]:z.1f}")
    columns = (_Column(heading, count), _Column("Yds", yards), average, *more)
    return _Table(title, (count,), (yards, count), columns)


def _carries(title: str, heading: str, count: str, yards: str, scores: str, longest: str) -> _Table:
    return _gains(title, heading, count, yards, _Column("TD", scores), _longest(longest))


_TABLES = (
    _Table(
        "Passing",
        ("passes", "sacks"),
        ("passes", "pass_yards"),
        (
            _made_of("C/Att", "completions", "passes"),
            _Column("Yds", "pass_yards"),
            _Column("TD", "touchdown_passes"),
            _Column("Int", "interceptions"),
            _longest("longest_pass"),
            _Column("Sk", "sacks"),
        ),
    ),
    _carries("Rushing", "Att", "rushes", "rush_yards", "rush_touchdowns", "longest_rush"),
    _carries(
        "Receiving",
        "Rec",
        "receptions",
        "receiving_yards",
        "receiving_touchdowns",
        "longest_reception",
    ),
    _carries(
        "Kickoff returns",
        "Ret",
        "kick_returns",
        "kick_return_yards",
        "kick_return_touchdowns",
        "longest_kick_return",
    ),
    _carries(
        "Punt returns",
        "Ret",
        "punt_returns",
        "punt_return_yards",
        "punt_return_touchdowns",
        "longest_punt_return",
    ),
    _Table(
        "Kicking",
        ("field_goal_attempts", "extra_point_attempts"),
        ("field_goals", "extra_points"),
        (
            _made_of("FG", "field_goals", "field_goal_attempts"),
            _longest("longest_field_goal"),
            _made_of("XP", "extra_points", "extra_point_attempts"),
            _Column("Pts", "points", _kicking_points),
        ),
    ),
    _gains(
        "Punting",
        "Punts",
        "punts",
        "punt_yards",
        _Column("TB", "punt_touchbacks"),
        _longest("longest_punt"),
    ),
    _Table(
        "Defense",
        (
            *("tackles", "sacks_made", "interceptions_made"),
            *("fumbles_recovered", "defense_touchdowns", "safeties"),
        ),
        ("tackles", "sacks_made", "interceptions_made"),
        (
            _Column("Tkl", "tackles"),
            _Column("Sk", "sacks_made"),
            _Column("Int", "interceptions_made"),
            _Column("Yds", "interception_return_yards", is_rare=True),
            _Column("FR", "fumbles_recovered"),
            _Column("TD", "defense_touchdowns", is_rare=True),
            _Column("Saf", "safeties", is_rare=True),
        ),
    ),
    _Table(
        "Fumbles",
        ("fumbles",),
        ("fumbles_lost", "fumbles"),
        (_Column("Fum", "fumbles"), _Column("Lost", "fumbles_lost")),
    ),
)
_ALL_TOUCHDOWNS = _Table(
    "Touchdowns", ("touchdowns",), ("touchdowns",), (_Column("TD", "touchdowns"),)
)


def player_tables(side: Side) -> Iterator[list[list[str]]]:
    """Each table that has a player in it. The first row is its title and its columns' headings."""
    played = [player for player in side.players if player.stats]
    scorers = [player.stats for player in played if player.stats.get("touchdowns")]
    by_kind = sum(stats.get(key, 0) for stats in scorers for key in TOUCHDOWN_KINDS)
    # A game stored by an earlier release counted each player's touchdowns, but not by kind.
    is_split = by_kind == sum(stats["touchdowns"] for stats in scorers)
    unknown = {key for player in played for key in unrecorded(player.stats)}
    for table in _TABLES if is_split else (*_TABLES, _ALL_TOUCHDOWNS):
        if listed := [each for each in played if any(map(each.stats.get, table.needs_one_of))]:
            yield _rows(table, listed, unknown)


def injured(side: Side) -> list[str]:
    return [player.short_name for player in side.players if player.stats.get("injuries")]


def _rows(table: _Table, players: Sequence[PlayerLine], unknown: set[str]) -> list[list[str]]:
    columns = [
        column
        for column in table.columns
        if column.key not in unknown
        and (not column.is_rare or any(player.stats.get(column.key) for player in players))
    ]
    best_first = sorted(players, key=lambda each: [-each.stats.get(key, 0) for key in table.order])
    rows = ([player.short_name, *_cells(player.stats, columns)] for player in best_first)
    return [[table.title, *(column.heading for column in columns)], *rows]


def _cells(stats: Stats, columns: Sequence[_Column]) -> list[str]:
    return [each.shown(stats) if each.shown else str(stats.get(each.key, 0)) for each in columns]
