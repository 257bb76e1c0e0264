"""The usual calls, by down, distance and tempo."""

import numpy as np

from headcoach.engine import parameters as tuned
from headcoach.engine import strengths
from headcoach.engine.arrays import Ints, clamp, rows_where
from headcoach.engine.coaching.clock import is_pressing
from headcoach.engine.decisions import Calls
from headcoach.engine.dice import FACES, Purpose
from headcoach.engine.odds import Choices, chance, chances
from headcoach.engine.resolution.runs import run_edge
from headcoach.engine.sides import Sides
from headcoach.engine.state import State
from headcoach.engine.terms import DEFENSE_CODE, GOAL_LINE, OFFENSE_CODE, Tempo, Wish

# The cases that the call sheets tell apart.
_NORMAL, _SHORT, _LONG, _GOAL_LINE, _HURRY, _BACKED_UP = range(6)
_BACKED_UP_SPOT = 7
_TOO_FAR_TO_RUN = 5
_GOAL_LINE_SPOT = 96


def _holes(back: str, weight: int) -> dict[str, int]:
    return {f"R{back}{hole}": weight for hole in range(1, 7)}


def _runs(*, sweep: int, dive: int, draw: int, halfback: int, fullback: int) -> dict[str, int]:
    named = {"SWEEPR": sweep, "SWEEPL": sweep, "DIVER": dive, "DIVEL": dive, "DRAW": draw}
    return named | _holes("HB", halfback) | _holes("FB", fullback)


_POWER_RUNS = _runs(sweep=6, dive=12, draw=0, halfback=7, fullback=4)
_SPREAD_RUNS = _runs(sweep=12, dive=2, draw=36, halfback=5, fullback=1)
_RUN_SHEETS = (
    _runs(sweep=10, dive=4, draw=6, halfback=8, fullback=3),
    _POWER_RUNS,
    _SPREAD_RUNS,
    _POWER_RUNS,
    _SPREAD_RUNS,
    _runs(sweep=0, dive=14, draw=0, halfback=7, fullback=5),
)
_PASS_SHEETS = (
    {"BOMB": 13, "FLOODS": 24, "FLOODW": 24, "POP": 23, "SCREEN": 9, "OBPASS": 6, "HBPASS": 1},
    {"BOMB": 7, "FLOODS": 20, "FLOODW": 20, "POP": 40, "SCREEN": 5, "OBPASS": 8},
    {"BOMB": 17, "FLOODS": 31, "FLOODW": 31, "POP": 5, "SCREEN": 9, "OBPASS": 7},
    {"FLOODS": 20, "FLOODW": 20, "POP": 60},
    {"BOMB": 14, "FLOODS": 22, "FLOODW": 22, "POP": 8, "SCREEN": 4, "OBPASS": 30},
    {"POP": 60, "OBPASS": 22, "FLOODS": 6, "FLOODW": 6, "BOMB": 6},
)
_DEFENSE_SHEETS = (
    {"REGL": 38, "RUSH": 16, "ZONE3": 17, "ZONE4": 3, "RDWS": 6, "RDWM": 6}
    | {"DBLW": 2, "ECHW": 6, "DBLT": 2, "ECHT": 4},
    {"REGL": 22, "RUSH": 40, "ZONE3": 6, "RDWS": 7, "RDWM": 10, "ECHT": 7, "GOAL": 8},
    {"REGL": 10, "ZONE3": 24, "ZONE4": 16, "RDWS": 10, "RDWM": 10}
    | {"DBLW": 13, "ECHW": 13, "DBLT": 2, "ECHT": 2},
    {"RUSH": 10, "RDWM": 8, "GOAL": 46, "GOALDW": 18, "GOALDT": 18},
    {"REGL": 8, "ZONE3": 24, "ZONE4": 40, "RDWS": 5, "RDWM": 5, "DBLW": 10, "ECHW": 8},
    {"REGL": 45, "RUSH": 25, "ZONE3": 18, "RDWS": 6, "RDWM": 6},
)


def _choices(codes: dict[str, int], *sheets: dict[str, int]) -> Choices:
    return Choices.of(*({codes[call]: share for call, share in each.items()} for each in sheets))


_OFFENSE = _choices(OFFENSE_CODE, *_RUN_SHEETS, *_PASS_SHEETS)
_DEFENSE = _choices(DEFENSE_CODE, *_DEFENSE_SHEETS)

# By down and yards to go. A kick's down and distance mean nothing, but must find a row.
_MOST_YARDS = 11
_DOWNS_AND_DISTANCES = [(down, yards) for down in range(1, 5) for yards in range(_MOST_YARDS + 1)]
_PASS_CHANCE = chances(
    [
        tuned.PASS_PERCENT[down - 1][(yards > 3) + (yards > 6) + (yards > 10)]
        for down, yards in _DOWNS_AND_DISTANCES
    ]
)
_CASE = np.array(
    [
        _SHORT if yards <= 2 else _LONG if yards > (6 if down > 2 else 10) else _NORMAL
        for down, yards in _DOWNS_AND_DISTANCES
    ]
)


def usual_calls(state: State, sides: Sides, tempo: Ints, wishes: Calls | None) -> Calls:
    mix, offense, defense, second_thought = state.dice.roll(Purpose.CALLS, 4)
    yards = np.minimum(np.abs(state.distance), _MOST_YARDS)
    situation = ((np.minimum(state.down, 4) - 1) * (_MOST_YARDS + 1) + yards).astype(np.intp)
    hurrying, dawdling = tempo == Tempo.HURRY, tempo == Tempo.SLOW

    passing = _PASS_CHANCE[situation] + _lean(state, sides)
    passing[hurrying] = np.maximum(passing[hurrying], chance(tuned.HURRY_PASS_PERCENT))
    passing[dawdling] = passing[dawdling] * tuned.SLOW_PASS_PERCENT // 100
    passing[state.spot <= _BACKED_UP_SPOT] //= 2
    passing[state.in_overtime & ~hurrying & (state.down < 3)] //= tuned.OVERTIME_CAUTION
    passing[(state.down == 4) & (yards > _TOO_FAR_TO_RUN)] = FACES
    if (last_minutes := is_pressing(state)).any():
        no_time_to_run = (state.timeouts == 0) | (state.clock <= tuned.OFFENSE_TIMEOUT_SECONDS)
        passing[hurrying & last_minutes & no_time_to_run & (state.spot < _GOAL_LINE_SPOT)] = FACES
        passing[dawdling & last_minutes & (state.down < 3)] = 0
    if wishes:
        passing[wishes.offense == Wish.RUN] = 0
        passing[wishes.offense == Wish.PASS] = FACES
    case = _CASE[situation]
    case[hurrying & (state.spot < GOAL_LINE - tuned.RED_ZONE_YARDS)] = _HURRY
    case[state.spot >= _GOAL_LINE_SPOT] = _GOAL_LINE
    case[state.spot <= _BACKED_UP_SPOT] = _BACKED_UP
    calls = _OFFENSE.pick(offense, case + len(_RUN_SHEETS) * (mix < passing))
    # Of two runs from the sheet, take the second if it plainly suits the men better.
    rows = rows_where(mix >= passing)
    side, first, second = (
        state.offense[rows],
        calls[rows],
        _OFFENSE.pick(second_thought[rows], case[rows]),
    )
    gain = run_edge(sides, side, second) - run_edge(sides, side, first)
    calls[rows] = np.where(gain > tuned.SECOND_THOUGHT_EDGE, second, first)
    usual = Calls(calls, _DEFENSE.pick(defense, case))
    if not wishes:
        return usual
    return Calls(
        *(np.where(wish < 0, call, wish) for wish, call in zip(wishes, usual, strict=True))
    )


def _lean(state: State, sides: Sides) -> Ints:
    """How much more often than usual this offense should pass."""
    passer, catching, runner, blocking = (
        sides.strength(state.offense, column)
        for column in (
            strengths.THROWING,
            strengths.CATCHING,
            strengths.RUNNING,
            strengths.RUN_BLOCKING,
        )
    )
    by_talent = (
        clamp(passer + catching - runner - blocking, -300, 300)
        * chance(tuned.PASS_LEAN_PER_RANK)
        // 200
    )
    late_lead = clamp(state.lead, -tuned.SAFE_LEAD, tuned.SAFE_LEAD) * (state.period > 2)
    return by_talent - late_lead.astype(np.int64) * chance(tuned.PASS_LEAN_PER_POINT)
