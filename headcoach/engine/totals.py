"""Each side's totals, folded from the log."""

from typing import NamedTuple

import numpy as np

from headcoach.engine.arrays import Flags, Ints, is_one_of, rows_where
from headcoach.engine.log import Log
from headcoach.engine.resolution.fouls import is_by_defense
from headcoach.engine.terms import FROM_SCRIMMAGE, LAST_PERIOD, NOBODY, Kind

TOTAL_KEYS = (
    *("points", "plays", "first_downs", "rushes", "rush_yards"),
    *("passes", "completions", "pass_yards", "sacks", "sack_yards", "interceptions"),
    *("fumbles", "fumbles_lost", "touchdowns", "extra_points"),
    *("field_goal_attempts", "field_goals", "safeties", "punts", "punt_yards"),
    *("kick_returns", "kick_return_yards", "punt_returns", "punt_return_yards"),
    *("penalties", "penalty_yards", "third_downs", "third_downs_made"),
    *("injuries", "possession_seconds"),
)


class Totals(NamedTuple):
    table: Ints
    """By game, side and key of `TOTAL_KEYS`."""
    overtime: Flags

    def plus(self, later: "Totals") -> "Totals":
        return Totals(self.table + later.table, self.overtime | later.overtime)

    def of(self, key: str) -> Ints:
        """One total, by game and side."""
        return self.table[:, :, TOTAL_KEYS.index(key)]


class _Plays(NamedTuple):
    """Some of a log's plays, to be summed by game and side."""

    offense: Ints
    rows: Ints | slice
    games: int

    def ours(self, column: Ints | Flags | None = None) -> Ints:
        """The sum of a column, or the number of plays, credited to the offense."""
        amounts = None if column is None else column[self.rows]
        summed = np.bincount(self.offense, amounts, 2 * self.games)
        return summed.astype(np.int32).reshape(self.games, 2)

    def theirs(self, column: Ints | Flags | None = None) -> Ints:
        return self.ours(column)[:, ::-1]


def fold_totals(log: Log, games: int) -> Totals:
    setting, play, ruling, flag, injury, interval, _ = log

    everything = _Plays(setting.offense, np.s_[:], games)

    def where(which: Flags) -> _Plays:
        rows = rows_where(which)
        return _Plays(setting.offense[rows].astype(np.intp), rows, games)

    scrimmage = is_one_of(play.kind, *FROM_SCRIMMAGE)
    rushes = where((play.kind == Kind.RUN) | (play.kind == Kind.KNEEL))
    catches, sacks = where(play.complete), where(play.kind == Kind.SACK)
    punts, kickoffs = where(play.kind == Kind.PUNT), where(play.kind == Kind.KICKOFF)
    field_goals = where(play.kind == Kind.FIELD_GOAL)
    scores = where((ruling.points | ruling.defense_points) > 0)
    fumbles, return_fumbles = where(play.fumbled & scrimmage), where(play.fumbled & ~scrimmage)
    third_downs = where(scrimmage & (setting.down == 3))
    penalty = play.kind == Kind.PENALTY
    by_defense = is_by_defense(flag.foul)
    offenses, defenses = where(penalty & ~by_defense), where(penalty & by_defense)
    hurt = where(injury.injured != NOBODY)
    seconds = play.seconds + interval.seconds
    totals = {
        "points": scores.ours(ruling.points) + scores.theirs(ruling.defense_points),
        "first_downs": where(ruling.first_down).ours(),
        "rushes": rushes.ours(),
        "rush_yards": rushes.ours(play.yards),
        "passes": where(play.kind == Kind.PASS).ours(),
        "completions": catches.ours(),
        "pass_yards": catches.ours(play.yards),
        "sacks": sacks.ours(),
        "sack_yards": -sacks.ours(play.yards),
        "interceptions": where(play.intercepted).ours(),
        "fumbles": fumbles.ours() + return_fumbles.theirs(),
        "fumbles_lost": fumbles.ours(play.fumble_lost) + return_fumbles.theirs(play.fumble_lost),
        "touchdowns": scores.ours(ruling.touchdown) + scores.theirs(ruling.return_touchdown),
        "extra_points": where(play.kind == Kind.EXTRA_POINT).ours(play.good),
        "field_goal_attempts": field_goals.ours(),
        "field_goals": field_goals.ours(play.good),
        "safeties": scores.theirs(ruling.safety),
        "punts": punts.ours(),
        "punt_yards": punts.ours(play.yards),
        "kick_returns": kickoffs.theirs(play.returned),
        "kick_return_yards": kickoffs.theirs(play.return_yards),
        "punt_returns": punts.theirs(play.returned),
        "punt_return_yards": punts.theirs(play.return_yards),
        "third_downs": third_downs.ours(),
        "third_downs_made": third_downs.ours(ruling.first_down),
        "penalties": offenses.ours() + defenses.theirs(),
        "penalty_yards": defenses.theirs(play.yards) - offenses.ours(play.yards),
        "injuries": hurt.ours(~injury.injured_on_defense) + hurt.theirs(injury.injured_on_defense),
        # The time of a kickoff is the receivers'.
        "possession_seconds": everything.ours(seconds)
        - kickoffs.ours(seconds)
        + kickoffs.theirs(seconds),
    }
    totals["plays"] = totals["rushes"] + totals["passes"] + totals["sacks"]
    overtime = where(setting.period > LAST_PERIOD).ours().sum(axis=1) > 0
    return Totals(np.array([totals[key] for key in TOTAL_KEYS]).transpose(1, 2, 0), overtime)
