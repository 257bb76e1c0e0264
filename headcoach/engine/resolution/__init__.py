"""What the 22 players make of the two calls. Nothing here knows of downs or the clock."""

import numpy as np

from headcoach.engine.arrays import Ints, Lookup, clamp, rows_where
from headcoach.engine.decisions import Calls
from headcoach.engine.parameters import plays as tuned
from headcoach.engine.plays import Play
from headcoach.engine.resolution import fumbles, kicks, passes, runs
from headcoach.engine.resolution.snap import RESOLVERS, Scene, Snap
from headcoach.engine.sides import Sides
from headcoach.engine.state import State
from headcoach.engine.terms import OFFENSE_CODE

__all__ = ["kicks", "passes", "resolve", "runs"]  # importing a module registers its resolvers

_RESOLVERS = list(dict.fromkeys(RESOLVERS.values()))
_RESOLVER = Lookup(lambda call: _RESOLVERS.index(RESOLVERS[call]), OFFENSE_CODE)


def resolve(state: State, sides: Sides, calls: Calls, habit_edge: Ints) -> Play:
    momentum = _momentum(state, sides) + sides.tactics.matchup(state.offense) + habit_edge
    play, spot = Play.blank(len(state)), state.spot.astype(np.int64)
    scene = Scene(sides, state.offense, spot, calls, momentum, state.dice, play)
    chosen = _RESOLVER(calls.offense).astype(np.int8)
    for number in rows_where(np.bincount(chosen) > 0).tolist():
        _RESOLVERS[number](Snap(scene, rows_where(chosen == number)))
    fumbles.shake_loose(scene)
    return play


def _momentum(state: State, sides: Sides) -> Ints:
    """A team that is ahead eases off, and one that is behind presses."""
    lead = clamp(state.lead, -tuned.SAFE_LEAD, tuned.SAFE_LEAD)
    easing = (
        (lead - clamp(lead, -tuned.CLOSE_LEAD, tuned.CLOSE_LEAD)) * tuned.EASING_IN_TENTHS // 10
    )
    momentum: Ints = sides.edge_on_the_day.take(state.offense) + (
        state.defense_fatigue // 10 - easing - tuned.USUAL_FATIGUE
    )
    return momentum
