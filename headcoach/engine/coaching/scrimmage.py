"""The usual calls, by down, distance and tempo."""

import numpy as np

from headcoach.engine import strengths
from headcoach.engine.arrays import Flags, Ints, Lookup, clamp, own_codes, rows_where
from headcoach.engine.coaching.clock import is_pressing
from headcoach.engine.decisions import Calls
from headcoach.engine.dice import FACES, Purpose
from headcoach.engine.odds import Choices, chance
from headcoach.engine.parameters import coach as tuned
from headcoach.engine.parameters.coach import Case
from headcoach.engine.parameters.plays import RED_ZONE_YARDS, SAFE_LEAD
from headcoach.engine.resolution.runs import run_edge
from headcoach.engine.sides import Sides
from headcoach.engine.state import State
from headcoach.engine.strengths import CLOSE_IN
from headcoach.engine.terms import (
    DEFENSE_CODE,
    GOAL_LINE,
    HALF_TIME,
    LAST_DOWN,
    OFFENSE_CODE,
    Tempo,
    Wish,
)
from headcoach.plan.model import distance_class

_MOST_YARDS = 11
_DOWNS, _YARDS = own_codes(range(1, LAST_DOWN + 1)), own_codes(range(_MOST_YARDS + 1))


def _sheets(sheets: dict[Case, dict[str, int]], codes: dict[str, int]) -> Choices:
    coded = {case: {codes[call]: n for call, n in each.items()} for case, each in sheets.items()}
    return Choices.by_code(coded)


def _usual_case(down: int, yards: int) -> Case:
    if yards <= tuned.SHORT_YARDS:
        return Case.SHORT
    return Case.LONG if distance_class(down, yards) == "LONG" else Case.NORMAL


def _usual_pass_chance(down: int, yards: int) -> int:
    return chance(tuned.PASS_PERCENT[down - 1][sum(yards > most for most in (3, 6, 10))])


_RUNS, _PASSES = _sheets(tuned.RUN_SHEETS, OFFENSE_CODE), _sheets(tuned.PASS_SHEETS, OFFENSE_CODE)
_DEFENSES = _sheets(tuned.DEFENSE_SHEETS, DEFENSE_CODE)
_CASE = Lookup(_usual_case, _DOWNS, _YARDS)
_PASS_CHANCE = Lookup(_usual_pass_chance, _DOWNS, _YARDS)


def usual_calls(state: State, sides: Sides, tempo: Ints, wishes: Calls | None) -> Calls:
    mix, offense, defense, second_thought = state.dice.roll(Purpose.CALLS, 4)
    case, passing = _case(state, tempo), _pass_chance(state, sides, tempo)
    if wishes:
        passing[wishes.offense == Wish.RUN] = 0
        passing[wishes.offense == Wish.PASS] = FACES
    calls = _PASSES.pick(offense, case)
    runs = rows_where(mix >= passing)
    first, second = (_RUNS.pick(draw[runs], case[runs]) for draw in (offense, second_thought))
    calls[runs] = np.where(_is_better(second, first, sides, state.offense[runs]), second, first)
    usual = Calls(calls, _DEFENSES.pick(defense, case))
    if not wishes:
        return usual
    return Calls(
        *(np.where(wish < 0, call, wish) for wish, call in zip(wishes, usual, strict=True))
    )


def _down_and_yards(state: State) -> tuple[Ints, Ints]:
    """A kickoff's down and distance mean nothing, but must find a place in the tables too."""
    return np.minimum(state.down, LAST_DOWN), np.minimum(np.abs(state.distance), _MOST_YARDS)


def _case(state: State, tempo: Ints) -> Ints:
    case = _CASE(*_down_and_yards(state))
    case[(tempo == Tempo.HURRY) & (state.spot < GOAL_LINE - RED_ZONE_YARDS)] = Case.HURRY
    case[state.spot >= tuned.GOAL_LINE_SPOT] = Case.GOAL_LINE
    case[state.spot <= tuned.BACKED_UP_SPOT] = Case.BACKED_UP
    return case


def _pass_chance(state: State, sides: Sides, tempo: Ints) -> Ints:
    hurrying, dawdling, early_down = tempo == Tempo.HURRY, tempo == Tempo.SLOW, state.down < 3
    passing = _PASS_CHANCE(*_down_and_yards(state)) + _lean(state, sides)
    passing[hurrying] = np.maximum(passing[hurrying], chance(tuned.HURRY_PASS_PERCENT))
    passing[dawdling] = passing[dawdling] * tuned.SLOW_PASS_PERCENT // 100
    passing[state.spot <= tuned.BACKED_UP_SPOT] //= 2
    passing[state.in_overtime & ~hurrying & early_down] //= tuned.OVERTIME_CAUTION
    passing[(state.down == LAST_DOWN) & (abs(state.distance) > tuned.TOO_FAR_TO_RUN)] = FACES
    if (last_minutes := is_pressing(state)).any():
        no_time_to_run = (state.timeouts == 0) | (state.clock <= tuned.OFFENSE_TIMEOUT_SECONDS)
        too_far_out = state.spot < tuned.GOAL_LINE_SPOT
        passing[hurrying & last_minutes & no_time_to_run & too_far_out] = FACES
        passing[dawdling & last_minutes & early_down] = 0
    return passing


def _is_better(run: Ints, other: Ints, sides: Sides, offense: Ints) -> Flags:
    """Whether one run plainly suits the players better than another."""
    gain = run_edge(sides, offense, run) - run_edge(sides, offense, other)
    return gain > tuned.SECOND_THOUGHT_EDGE


def _lean(state: State, sides: Sides) -> Ints:
    """How much more often than usual this offense should pass."""
    passer, catching, runner, blocking = (
        sides.strength(state.offense, column)
        for column in (
            strengths.THROWING["QB", CLOSE_IN],
            strengths.CATCHING,
            strengths.RUNNING["HB", CLOSE_IN],
            strengths.RUN_BLOCKING,
        )
    )
    by_talent = (
        clamp(passer + catching - runner - blocking, -tuned.MOST_LEAN_EDGE, tuned.MOST_LEAN_EDGE)
        * chance(tuned.PASS_LEAN_PER_RANK)
        // 200
    )
    late_lead = clamp(state.lead, -SAFE_LEAD, SAFE_LEAD) * (state.period > HALF_TIME)
    return by_talent - late_lead.astype(np.int64) * chance(tuned.PASS_LEAN_PER_POINT)
