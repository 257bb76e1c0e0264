"""Measuring the engine's games, and tables that set the results beside real football's."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from headcoach.analysis import real_football as real
from headcoach.analysis import usage
from headcoach.engine.arrays import Flags, Ints, is_one_of
from headcoach.engine.fixtures import Batch, Entrant, Fixture
from headcoach.engine.games import play_out
from headcoach.engine.log import Log
from headcoach.engine.series import chunks_of, play_chunk
from headcoach.engine.terms import CONTESTED, Kind, call_test, is_a_pass, is_run_or_pass
from headcoach.engine.totals import TOTAL_KEYS, fold_totals
from headcoach.report.game import Game
from headcoach.team.abilities import derive
from headcoach.team.building import build_team
from headcoach.team.model import Team
from headcoach.team.syntax.parser import parse
from headcoach.text.shipped import shipped_folder
from headcoach.text.source import Source

_GAMES_FOR_STRENGTH = 4000
_GAMES_FOR_PLAYS = 10_000
_EARLY_SECONDS = 300


class Measurements(NamedTuple):
    figures: dict[str, float]
    """Each field has the same keys as its counterpart in `real_football`."""
    yards_at_percentiles: dict[str, list[int]]
    unbanded: dict[str, list[float]]
    score_shares: list[float]

    @property
    def misses(self) -> list[str]:
        return [
            title
            for title, band in (real.BANDS | real.USAGE).items()
            if not band.lowest <= self.figures[title] <= band.highest
        ]


def uniform_team(rank: float) -> Team:
    """The template team, which has average special teams, with every player at one rank."""
    path = shipped_folder("teams") / "template.team"
    team = build_team(parse(Source.from_bytes(path.name, path.read_bytes())))
    players = (replace(p, rank=rank, abilities=derive(p.position, rank)) for p in team.players)
    return replace(team, players=tuple(players))


def measure(games: int, seed: int, season: Iterable[Game]) -> Measurements:
    """Scores and totals come from all the games, and figures for plays from the first 10,000.

    The players' shares come from `season`, since injuries that last for weeks need a league.
    """
    average = Entrant(uniform_team(3.0))
    fixture, first = Fixture(average, average), range(min(games, _GAMES_FOR_PLAYS))
    log = play_out(Batch.repeating(fixture, seed, first)).log
    tables = [fold_totals(log, len(first)).table]
    yards, unbanded = _yards(log), dict(zip(real.UNBANDED, _unbanded(log, len(first)), strict=True))
    tries = int((log.play.kind == Kind.EXTRA_POINT).sum())
    made = int(tables[0][:, :, TOTAL_KEYS.index("extra_points")].sum())
    third_and_one = _pass_percent(log, 3, 1)
    del log
    rest = range(len(first), games)
    tables += [
        play_chunk(fixture, seed, rest[each.start : each.stop]).table
        for each in chunks_of(len(rest))
    ]
    totals = dict(zip(TOTAL_KEYS, np.concatenate(tables).T, strict=True))
    scores = Counter(np.minimum(totals["points"], len(real.SCORE_COUNTS) - 1).ravel().tolist())
    shares = [scores[points] / (2 * games) for points in range(len(real.SCORE_COUNTS))]
    stronger = Fixture(Entrant(uniform_team(3.5)), average, neutral=True)
    points = play_chunk(stronger, seed, range(min(games, _GAMES_FOR_STRENGTH))).of("points")
    figures = {
        **_scoring(totals["points"], shares),
        **_statistics({key: float(column.mean()) for key, column in totals.items()}),
        "Extra points made, %": 100 * made / max(tries, 1),
        "Rushes that lose yards, %": _percent(yards["Rush"] < 0),
        "Rushes of 10 or more, %": _percent(yards["Rush"] >= 10),
        "Rushes of 20 or more, %": _percent(yards["Rush"] >= 20),
        "Passes on third and one, %": third_and_one,
        "Points by which 3.5 beats 3.0": float((points[:, 0] - points[:, 1]).mean()),
        **usage.shares(usage.season_of(season)),
    }
    percentiles = {
        title: np.percentile(values, real.PERCENTILES, method="nearest").tolist()
        for title, values in yards.items()
    }
    return Measurements(figures, percentiles, unbanded, shares)


def _percent(flags: Flags) -> float:
    return 100 * float(flags.mean()) if flags.size else 0


def _scoring(points: Ints, shares: list[float]) -> dict[str, float]:
    margin = points[0] - points[1]
    real_shares = np.array(real.SCORE_COUNTS) / sum(real.SCORE_COUNTS)
    return {
        "Points": float(points.mean()),
        "Standard deviation of points": float(points.std()),
        "Standard deviation of the margin": float(margin.std()),
        "Home advantage, points": float(margin.mean()),
        "Games decided by exactly 3, %": _percent(abs(margin) == 3),
        "Games decided by exactly 7, %": _percent(abs(margin) == 7),
        "Games tied, %": _percent(margin == 0),
        "Shutouts, %": _percent(points == 0),
        "Distance from the real scores": float(abs(real_shares - shares).sum() / 2),
    }


def _statistics(mean: dict[str, float]) -> dict[str, float]:
    return {
        **{key.replace("_", " ").capitalize(): value for key, value in mean.items()},
        "Yards per rush": mean["rush_yards"] / mean["rushes"],
        "Completed, %": 100 * mean["completions"] / mean["passes"],
        "Yards per pass": mean["pass_yards"] / mean["passes"],
        "Yards lost per sack": mean["sack_yards"] / mean["sacks"],
        "Field goals tried": mean["field_goal_attempts"],
        "Field goals made, %": 100 * mean["field_goals"] / mean["field_goal_attempts"],
        "Yards per punt": mean["punt_yards"] / mean["punts"],
        "Yards per kickoff return": mean["kick_return_yards"] / mean["kick_returns"],
        "Yards per punt return": mean["punt_return_yards"] / mean["punt_returns"],
        "Third downs made, %": 100 * mean["third_downs_made"] / mean["third_downs"],
    }


def _yards(log: Log) -> dict[str, Ints]:
    play = log.play
    punt = play.kind == Kind.PUNT
    return {
        "Rush": play.yards[(play.kind == Kind.RUN) | (play.kind == Kind.KNEEL)],
        "Completion": play.yards[play.complete],
        "Punt": play.yards[punt & ~play.blocked],
        "Punt return": play.return_yards[punt & play.returned],
        "Kickoff return": play.return_yards[~punt & play.returned],
        "Interception return": play.return_yards[play.intercepted],
    }


def _unbanded(log: Log, games: int) -> Iterator[list[float]]:
    """The figures of `real_football.UNBANDED`, in its order."""
    setting, play, ruling = log.setting, log.play, log.ruling
    thrown, sack = play.kind == Kind.PASS, play.kind == Kind.SACK
    for down in (1, 2, 3):
        snaps = is_one_of(play.kind, *CONTESTED) & (setting.down == down)
        yield [
            _percent((thrown | sack)[snaps & which])
            for which in _within(setting.distance, 1, 4, 7, 11, 100)
        ]
    kicks = play.kind == Kind.FIELD_GOAL
    yield [_percent(play.good[kicks & which]) for which in _within(play.yards, 20, 30, 40, 50, 100)]
    points = np.bincount(setting.period, ruling.points + ruling.defense_points)
    yield (100 * points[1:5] / points.sum()).tolist()
    carried = (play.kind == Kind.RUN) | play.complete
    keeps_the_ball = ~ruling.touchdown & ~play.fumble_lost & (setting.down < 4)
    unhurried = keeps_the_ball & (setting.clock > _EARLY_SECONDS)
    seconds = play.seconds + log.interval.seconds
    endings = (carried & ~play.out_of_bounds, sack, play.out_of_bounds, thrown & ~play.complete)
    yield [float(seconds[unhurried & ending].mean()) for ending in endings]
    punt, kickoff = play.kind == Kind.PUNT, play.kind == Kind.KICKOFF
    returns = (play.intercepted, play.fumble_lost, punt, kickoff)
    yield [50 * int((ruling.return_touchdown & kind).sum()) / games for kind in returns]
    yield [float(abs(play.yards[play.kind == Kind.PENALTY]).mean())]
    yield [_pass_percent(log, 3, 2), _pass_percent(log, 4, 1)]
    calls = (["SPIKE"], ["FAKEPUNT", "FAKEFG"])
    yield [50 * int(call_test(each)(setting.call).sum()) / games for each in calls]


def _pass_percent(log: Log, down: int, distance: int) -> float:
    setting = log.setting
    snaps = (setting.down == down) & (setting.distance == distance) & is_run_or_pass(setting.call)
    return _percent(is_a_pass(setting.call[snaps]))


def _within(values: Ints, *edges: int) -> list[Flags]:
    return [(values >= low) & (values < high) for low, high in pairwise(edges)]


def tables(measured: Measurements) -> list[list[list[str]]]:
    """Tables of real against simulated figures, as rows of text."""
    return [
        list(_band_rows(measured, "For each team in a game", real.BANDS)),
        list(_band_rows(measured, "Percent of a club's season", real.USAGE)),
        list(_percentile_rows(measured)),
        list(_unbanded_rows(measured)),
    ]


def _band_rows(
    measured: Measurements, heading: str, bands: dict[str, real.Band]
) -> Iterator[list[str]]:
    yield [heading, "Real", "Engine", "Band", "Source"]
    for title, band in bands.items():
        value = f"{measured.figures[title]:.3g}{' MISS' if title in measured.misses else ''}"
        known = "" if band.source == "ours" else f"{band.real:g}"
        yield [title, known, value, f"{band.lowest:g} to {band.highest:g}", band.source]


def _percentile_rows(measured: Measurements) -> Iterator[list[str]]:
    yield ["Yards at percentile", *map(str, real.PERCENTILES)]
    for title, yards in real.YARDS_AT_PERCENTILES.items():
        yield [f"{title}, real", *map(str, yards)]
        yield [f"{title}, engine", *map(str, measured.yards_at_percentiles[title])]


def _unbanded_rows(measured: Measurements) -> Iterator[list[str]]:
    def spaced(values: Iterable[float], digits: int) -> str:
        return " ".join(f"{value:.{digits}f}" for value in values)

    yield ["Without a band", "Real", "Engine"]
    for title, values in real.UNBANDED.items():
        digits = 1 if len(values) == 1 else 0
        yield [title, spaced(values, digits), spaced(measured.unbanded[title], digits)]
