"""The tables and lines of a box score, as text for a terminal or a web page."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from headcoach.engine.terms import GOAL_LINE, LAST_PERIOD
from headcoach.report.game import FiredOrder, Game, Play, side_named
from headcoach.report.simulation import Simulation
from headcoach.text.wording import ordinal

_Result = TypeVar("_Result", Game, Simulation)

_MIDFIELD = 50


def period_name(period: int) -> str:
    if period <= LAST_PERIOD:
        return f"{ordinal(period)} quarter"
    return "Overtime" if period == LAST_PERIOD + 1 else f"Overtime {period - LAST_PERIOD}"


def minutes(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def situation(play: Play) -> str:
    """The down, distance and spot before a play, such as `3rd & 4, own 35`."""
    if play.down is None or play.distance is None:
        return ""
    return down_and_distance(play.down, play.distance, play.spot)


def down_and_distance(down: int, distance: int, spot: int) -> str:
    to_go = "goal" if spot + distance >= GOAL_LINE else distance
    if spot == _MIDFIELD:
        return f"{ordinal(down)} & {to_go}, the 50"
    half, line = ("own", spot) if spot < _MIDFIELD else ("opp", GOAL_LINE - spot)
    return f"{ordinal(down)} & {to_go}, {half} {line}"


def line_score(game: Game) -> list[list[str]]:
    periods = range(1, len(game.home.periods) + 1)
    heading = ["", *(str(each) if each <= LAST_PERIOD else "OT" for each in periods), "Final"]
    sides = (game.away, game.home)
    return [heading, *([side.name, *map(str, side.periods), str(side.score)] for side in sides)]


def with_distinct_names(result: _Result) -> _Result:
    """The result with (home) and (away) added to the names, if both teams have the same one."""
    home, away = result.home, result.away
    if home.name != away.name:
        return result
    return replace(
        result,
        home=replace(home, name=f"{home.name} (home)"),
        away=replace(away, name=f"{away.name} (away)"),
    )


def score_line(game: Game, score: tuple[int, int]) -> str:
    return f"{game.away.name} {score[1]}, {game.home.name} {score[0]}"


def order_line(game: Game, order: FiredOrder) -> str:
    return f"Order, {side_named(game, order.side).name}: {order.text}"


def averages_table(result: Simulation) -> list[list[str]]:
    home, away = result.home, result.away
    rows = team_statistics([home.totals, away.totals], digits=1)
    return [["An average game", home.name, away.name], *rows]


def team_statistics(sides: Sequence[Mapping[str, float]], digits: int = 0) -> list[list[str]]:
    """Rows of a title and each side's figure, from a game's totals or from mean totals."""

    def figure(value: float) -> str:
        return f"({value:.{digits}f})" if value < 0 else f"{value:.{digits}f}"

    def row(title: str, *keys: str) -> list[str]:
        return [title, *("-".join(figure(side[key]) for key in keys) for side in sides)]

    return [
        row("First downs", "first_downs"),
        row("Rushes-yards", "rushes", "rush_yards"),
        row("Completions-passes-intercepted", "completions", "passes", "interceptions"),
        row("Passing yards", "pass_yards"),
        row("Sacked-yards lost", "sacks", "sack_yards"),
        row("Third downs made-tried", "third_downs_made", "third_downs"),
        row("Field goals made-tried", "field_goals", "field_goal_attempts"),
        row("Punts-yards", "punts", "punt_yards"),
        row("Punt returns-yards", "punt_returns", "punt_return_yards"),
        row("Kickoff returns-yards", "kick_returns", "kick_return_yards"),
        row("Fumbles-lost", "fumbles", "fumbles_lost"),
        row("Penalties-yards", "penalties", "penalty_yards"),
        row("Injuries", "injuries"),
        ["Time of possession", *(minutes(side["possession_seconds"]) for side in sides)],
    ]
