"""Protection against the rush, then arm and receiver against the cover."""

from collections.abc import Iterator

import numpy as np

from headcoach.engine import parameters as tuned
from headcoach.engine import strengths
from headcoach.engine.arrays import Ints, rows_where
from headcoach.engine.dice import FACES, Purpose
from headcoach.engine.odds import Choices, Curves, chance, chances, scaled, tilted
from headcoach.engine.personnel import slot_number
from headcoach.engine.resolution.runs import scramble
from headcoach.engine.resolution.snap import Part, Snap, defenders, running_time
from headcoach.engine.terms import END_ZONE, GOAL_LINE, Kind
from headcoach.plan.playbook import DEFENSES, PASSES, RUNS, Attack

# By pass: its call's code less the number of runs.
_FIRST_PASS = len(RUNS)
_PASSER = np.array([slot_number("LO", call.passer) for call in PASSES.values()])
_SACKED = chances([tuned.SACK_PERCENT * call.exposure / 100 for call in PASSES.values()])
_SCRAMBLES = chances(
    [
        tuned.SCRAMBLE_PERCENT * each.exposure / 100 * (each.passer == "QB")
        for each in PASSES.values()
    ]
)

# By route: those of every pass, one after another.
_ROUTES = [(call, route) for call in PASSES.values() for route in call.routes]
_READS = Choices.of(
    *(
        {number: route.share for number, (owner, route) in enumerate(_ROUTES) if owner is call}
        for call in PASSES.values()
    )
)
_DEPTH = np.array([route.depth for _, route in _ROUTES])
_FAR = _DEPTH >= Attack.MEDIUM
_RECEIVER = np.array([strengths.RECEIVERS.index(route.receiver) for _, route in _ROUTES])
_RECEIVER_SLOT = np.array([slot_number("LO", route.receiver) for _, route in _ROUTES])
_MATCHUP = 2 * _RECEIVER + _FAR
_THROWING = _FAR + [
    strengths.THROWING + 2 * strengths.PASSERS.index(call.passer) for call, _ in _ROUTES
]
# Strengths count from an average man at the position, and a halfback is no average passer.
_TRICK_EDGE = np.array([tuned.HALFBACK_PASS_EDGE * (call.passer != "QB") for call, _ in _ROUTES])
_CAUGHT = chances([tuned.COMPLETION_PERCENT[route.depth] for _, route in _ROUTES])
_PICKED_OFF = chances([tuned.INTERCEPTION_PERCENT[route.depth] for _, route in _ROUTES])
_OUT_OF_BOUNDS = chances([call.sideline for call, _ in _ROUTES])
_EXTRA_COVER = np.array(
    [
        {"SE": call.wide_receivers, "FL": call.wide_receivers, "TE": call.tight_end}.get(
            receiver, 0
        )
        for call in DEFENSES.values()
        for receiver in strengths.RECEIVERS
    ]
)

_BLITZ = np.array([call.rush for call in DEFENSES.values()])
_FRONT_RUSH = np.array(tuned.FRONT_RUSH_EDGES)
_SACK_YARDS = Curves.of(tuned.SACK_YARDS)
_CATCH_YARDS = Curves.of(*tuned.CATCH_YARDS.values())
_THROW_DEPTH = Curves.of(*tuned.THROW_DEPTH.values())
_RETURN_YARDS = Curves.of(tuned.INTERCEPTION_RETURN_YARDS)
_RUSHERS = defenders(strengths.PASS_RUSHERS)
_COVER_MEN = defenders(*(strengths.COVER_MEN[each] for each in strengths.RECEIVERS))
_SHALLOWEST = int(Attack.SCREEN)


def drop_back(snap: Snap) -> Iterator[Part]:
    pressure, read, second_read = snap.dice.roll(Purpose.SNAP, 3)
    call = snap.call - _FIRST_PASS
    rush = snap.theirs(strengths.PASS_RUSH) + _BLITZ[snap.defense_call] + _FRONT_RUSH[snap.front]
    rush += snap.sides.tactics.rush(snap.defense)
    protection = snap.ours(strengths.PROTECTION) + snap.momentum - rush
    restless = snap.ours(strengths.SCRAMBLING)
    escape = restless * tuned.SACKS_ESCAPED_PER_RANK // 100
    sacked = pressure < scaled(_SACKED[call], protection + escape, tuned.SACK_PER_RANK)
    runs = pressure >= FACES - scaled(_SCRAMBLES[call], restless, tuned.SCRAMBLE_PER_RANK)
    if len(rows := rows_where(sacked)):
        yield from _sack(snap.of(rows))
    if len(rows := rows_where(runs)):
        yield from scramble(snap.of(rows))
    if len(rows := rows_where(~(sacked | runs))):
        throws, call = snap.of(rows), call[rows]
        first, second = _READS.pick(read[rows], call), _READS.pick(second_read[rows], call)
        is_open = _separation(throws, second) - _separation(throws, first) > tuned.SECOND_READ_EDGE
        yield from _throw(throws, np.where(is_open, second, first), protection[rows])


def _separation(snap: Snap, route: Ints) -> Ints:
    matchup = _MATCHUP[route]
    return snap.ours(strengths.RECEIVING + matchup) - snap.theirs(strengths.COVERAGE + matchup)


def _sack(snap: Snap) -> Iterator[Part]:
    loss, rusher = snap.dice.roll(Purpose.BALL_IN_AIR, 2)
    yield snap.part(
        kind=Kind.SACK,
        yards=snap.within_field(_SACK_YARDS.at(loss)),
        seconds=tuned.PLAY_SECONDS,
        passer=snap.our_man(_PASSER[snap.call - _FIRST_PASS]),
        defender=snap.their_man(_RUSHERS.pick(rusher, snap.front)),
    )


def _throw_edge(snap: Snap, route: Ints, protection: Ints) -> Ints:
    passer, receiver, pocket = tuned.PASS_SHARES
    matchup = _MATCHUP[route]
    attack = (
        passer * snap.ours(_THROWING[route])
        + receiver * snap.ours(strengths.RECEIVING + matchup)
        + pocket * protection
    ) // 100
    help_over_top = _EXTRA_COVER[snap.defense_call * len(strengths.RECEIVERS) + _RECEIVER[route]]
    cover = snap.theirs(strengths.COVERAGE + matchup) + help_over_top
    edge: Ints = attack + _TRICK_EDGE[route] - cover
    return edge + snap.setting_edge(_DEPTH[route], _RECEIVER_SLOT[route], tuned.RED_ZONE_PASS_EDGE)


def _throw(snap: Snap, route: Ints, protection: Ints) -> Iterator[Part]:
    accuracy, gain, sideline, cover_man = snap.dice.roll(Purpose.BALL_IN_AIR, 4)
    edge = _throw_edge(snap, route, protection)
    depth = _DEPTH[route] - _SHALLOWEST
    picked_off = scaled(_PICKED_OFF[route], edge, tuned.INTERCEPTION_PER_RANK)
    picked_off = picked_off * snap.sides.tactics.turnovers(snap.defense) // 100
    intercepted = accuracy >= FACES - picked_off
    caught = _CAUGHT[route] + edge * chance(tuned.COMPLETION_POINTS_PER_RANK) // 100
    complete = (accuracy < caught) & ~intercepted
    gained = _CATCH_YARDS.at(tilted(gain, edge, tuned.CATCH_TILT), depth)
    yards = snap.within_field(gained) * complete
    yield snap.part(
        kind=Kind.PASS,
        complete=complete,
        yards=yards,
        seconds=running_time(yards),
        passer=snap.our_man(_PASSER[snap.call - _FIRST_PASS]),
        carrier=snap.our_man(_RECEIVER_SLOT[route]),
        defender=snap.their_man(_COVER_MEN.pick(cover_man, 2 * _RECEIVER[route] + snap.front)),
        out_of_bounds=complete & (sideline < _OUT_OF_BOUNDS[route]),
    )
    if len(rows := rows_where(intercepted)):
        yield from _interception(snap.of(rows), depth[rows])


def _interception(snap: Snap, depth: Ints) -> Iterator[Part]:
    thrown, run_back = snap.dice.roll(Purpose.RETURN, 2)
    caught_at = np.maximum(snap.spot + _THROW_DEPTH.at(thrown, depth), 1)
    caught_at = np.minimum(caught_at, GOAL_LINE + thrown % END_ZONE)
    run = np.minimum(_RETURN_YARDS.at(run_back), caught_at)
    touchback = (caught_at >= GOAL_LINE) & (run < tuned.END_ZONE_RETURN_YARDS)
    return_yards = np.where(touchback, 0, np.maximum(run, caught_at - (GOAL_LINE - 1)))
    yield snap.part(
        intercepted=True,
        flight=caught_at - snap.spot,
        touchback=touchback,
        return_yards=return_yards,
        seconds=running_time(return_yards),
    )
