"""The ball coming loose at the end of a run, a catch, a sack or a return."""

from collections.abc import Iterator

import numpy as np

from headcoach.engine import parameters as tuned
from headcoach.engine.arrays import rows_where
from headcoach.engine.dice import Purpose
from headcoach.engine.odds import Curves, chance, chances
from headcoach.engine.plays import Play
from headcoach.engine.resolution.snap import Part, Snap
from headcoach.engine.terms import GOAL_LINE, KIND_NAMES, Kind

_CARRY = {"run": "run", "pass": "catch", "sack": "sack", "punt": "return", "kickoff": "return"}
_RISK = chances(
    [tuned.FUMBLE_PERCENT[_CARRY[kind]] if kind in _CARRY else 0 for kind in KIND_NAMES]
)
_RETURN_YARDS = Curves.of(tuned.FUMBLE_RETURN_YARDS)


def loose_balls(snap: Snap, play: Play) -> Iterator[Part]:
    (grip,) = snap.dice.roll(Purpose.FUMBLE, 1)
    risk = _RISK.take(play.kind) * snap.sides.slippery.take(snap.offense)
    hitting = np.where(play.kind < Kind.KNEEL, snap.sides.tactics.turnovers(snap.defense), 100)
    rows = rows_where(grip * 10_000 < risk * hitting)
    if not len(rows):
        return
    kind, returned = play.kind[rows], play.returned[rows]
    carried = (kind == Kind.RUN) | (kind == Kind.SACK) | play.complete[rows] | returned
    tackled_at = snap.spot[rows] + play.yards[rows] - play.return_yards[rows]
    in_play = (tackled_at > 0) & (tackled_at < GOAL_LINE) & ~play.out_of_bounds[rows]
    loose = carried & in_play
    rows, returned, tackled_at = rows[loose], returned[loose], tackled_at[loose]
    _, pile, run_back = snap.dice.of(rows).roll(Purpose.FUMBLE, 3)
    lost = pile < chance(tuned.FUMBLE_LOST_PERCENT)
    run = np.minimum(_RETURN_YARDS.at(run_back), tackled_at)
    yield (
        rows,
        {
            "fumbled": True,
            "fumble_lost": lost,
            "return_yards": np.where(lost & ~returned, run, play.return_yards[rows]),
        },
    )
