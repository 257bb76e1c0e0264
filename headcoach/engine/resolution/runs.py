"""Blockers and a runner against the front at one hole."""

from collections.abc import Iterator

import numpy as np

from headcoach.engine import parameters as tuned
from headcoach.engine import strengths
from headcoach.engine.arrays import Ints
from headcoach.engine.dice import Purpose
from headcoach.engine.odds import Curves, chance, chances, tilted
from headcoach.engine.personnel import slot_number
from headcoach.engine.resolution.snap import Part, Snap, defenders, running_time
from headcoach.engine.sides import Sides
from headcoach.engine.tactics import QUARTERBACK
from headcoach.engine.terms import Kind
from headcoach.plan.playbook import RUNS, Attack, Hole

_PAST_THE_FRONT = 6
"""The gain from which a pursuer makes the tackle."""

# By call: the runs come first among the codes.
_CARRIER = np.array([slot_number("LO", run.carrier) for run in RUNS.values()])
_HOLE = np.array([list(Hole).index(run.hole) for run in RUNS.values()])
_ATTACK = np.array([run.attack for run in RUNS.values()])
_RUNNING = np.array(
    [
        strengths.RUNNING + 2 * strengths.BACKS.index(run.carrier) + (run.attack != Attack.INSIDE)
        for run in RUNS.values()
    ]
)
_OUT_OF_BOUNDS = chances([tuned.RUN_OUT_OF_BOUNDS[run.attack] for run in RUNS.values()])

_YARDS = Curves.of(*tuned.RUN_YARDS.values())
_SCRAMBLE_YARDS = Curves.of(tuned.SCRAMBLE_YARDS)
_QUARTERBACK_RUNNING = strengths.RUNNING + 2 * strengths.BACKS.index("QB") + 1
_TACKLERS = defenders(*strengths.RUN_STOPPERS.values(), strengths.PURSUERS)
_PURSUERS = len(Hole)


def run_edge(sides: Sides, offense: Ints, call: Ints) -> Ints:
    """How far the men who run this call outrank the men who defend it."""
    hole, defense = _HOLE[call], offense ^ 1
    blockers, runner, front, pursuit = tuned.RUN_SHARES
    return (
        blockers * sides.strength(offense, strengths.BLOCKING + hole)
        + runner * sides.strength(offense, _RUNNING[call])
        - front * sides.strength(defense, strengths.RUN_STOPPING + hole)
        - pursuit * sides.strength(defense, strengths.PURSUIT)
    ) // 100


def hand_off(snap: Snap) -> Iterator[Part]:
    gain, sideline, tackler = snap.dice.roll(Purpose.SNAP, 3)
    attack = _ATTACK[snap.call]
    edge = run_edge(snap.sides, snap.offense, snap.call) + snap.setting_edge(
        attack, _CARRIER[snap.call], tuned.RED_ZONE_RUN_EDGE
    )
    yards = snap.within_field(_YARDS.at(tilted(gain, edge, tuned.RUN_TILT), attack))
    tacklers = np.where(yards < _PAST_THE_FRONT, _HOLE[snap.call], _PURSUERS)
    yield snap.part(
        kind=Kind.RUN,
        yards=yards,
        seconds=running_time(yards),
        carrier=snap.our_man(_CARRIER[snap.call]),
        defender=snap.their_man(_TACKLERS.pick(tackler, 2 * tacklers + snap.front)),
        out_of_bounds=sideline < _OUT_OF_BOUNDS[snap.call],
    )


def scramble(snap: Snap) -> Iterator[Part]:
    gain, sideline, tackler = snap.dice.roll(Purpose.BALL_IN_AIR, 3)
    edge = snap.ours(_QUARTERBACK_RUNNING) - snap.theirs(strengths.PURSUIT)
    edge += snap.sides.tactics.key_edge(snap.defense, QUARTERBACK)
    yards = snap.within_field(_SCRAMBLE_YARDS.at(tilted(gain, edge, tuned.RUN_TILT)))
    yield snap.part(
        kind=Kind.RUN,
        scramble=True,
        yards=yards,
        seconds=running_time(yards),
        carrier=snap.our_man(QUARTERBACK),
        defender=snap.their_man(_TACKLERS.pick(tackler, 2 * _PURSUERS + snap.front)),
        out_of_bounds=sideline < chance(tuned.SCRAMBLE_OUT_OF_BOUNDS),
    )


def kneel(snap: Snap) -> Iterator[Part]:
    yield snap.part(
        kind=Kind.KNEEL,
        yards=np.maximum(tuned.KNEEL_YARDS, 1 - snap.spot),
        seconds=tuned.KNEEL_SECONDS,
        carrier=snap.our_man(QUARTERBACK),
    )
