"""What the 22 men make of the two calls. Nothing here knows of downs or the clock."""

from collections.abc import Callable, Iterable

import numpy as np

from headcoach.engine import parameters as tuned
from headcoach.engine.arrays import Ints, clamp, rows_where
from headcoach.engine.decisions import Calls
from headcoach.engine.plays import Play
from headcoach.engine.resolution import fumbles, kicks, passes, runs
from headcoach.engine.resolution.snap import Part, Snap
from headcoach.engine.sides import Sides
from headcoach.engine.state import State
from headcoach.plan.playbook import OFFENSIVE_CALLS, PASSES, RUNS

_RESOLVERS: dict[Callable[[Snap], Iterable[Part]], Iterable[str]] = {
    runs.hand_off: RUNS,
    passes.drop_back: PASSES,
    runs.kneel: ["KNEE"],
    kicks.punt: ["PUNT"],
    kicks.field_goal: ["FG"],
    kicks.extra_point: ["XP"],
    kicks.kickoff: ["KICKOFF"],
    kicks.onside_kick: ["ONSIDE"],
}
_NUMBERS = {call: number for number, calls in enumerate(_RESOLVERS.values()) for call in calls}
_RESOLVER_OF_CALL = np.array([_NUMBERS[call] for call in OFFENSIVE_CALLS], np.int8)


def resolve(state: State, sides: Sides, calls: Calls, habit_edge: Ints) -> Play:
    spot = state.spot.astype(np.int64)
    everyone = Snap(
        sides,
        np.arange(len(state)),
        state.offense,
        state.defense,
        spot,
        *calls,
        _momentum(state, sides) + sides.tactics.matchup(state.offense) + habit_edge,
        state.dice,
    )
    play = Play.blank(len(state))
    chosen = _RESOLVER_OF_CALL[calls.offense]
    for number, (resolver, count) in enumerate(
        zip(_RESOLVERS, np.bincount(chosen).tolist(), strict=False)
    ):
        if count:
            _record(play, resolver(everyone.of(rows_where(chosen == number))))
    _record(play, fumbles.loose_balls(everyone, play))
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


def _record(play: Play, parts: Iterable[Part]) -> None:
    for rows, columns in parts:
        for name, values in columns.items():
            getattr(play, name)[rows] = values
