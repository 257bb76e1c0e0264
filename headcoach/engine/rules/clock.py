"""The clock between snaps, timeouts, and the ends of periods."""

import numpy as np

from headcoach.engine import terms
from headcoach.engine.arrays import (
    SMALL,
    Flags,
    Ints,
    any_of,
    by_code,
    either,
    game_of,
    home_or_away,
    is_one_of,
    opponent,
    rows_where,
    side_in,
)
from headcoach.engine.decisions import ClockOrders
from headcoach.engine.dice import NEXT_PLAY, Dice, Purpose
from headcoach.engine.odds import one_in
from headcoach.engine.parameters import plays as tuned
from headcoach.engine.plays import Interval, Play
from headcoach.engine.state import State
from headcoach.engine.terms import (
    HALF_TIME,
    LAST_PERIOD,
    NOBODY,
    OVERTIME,
    TWO_MINUTES,
    Clock,
    Kind,
    Phase,
    Tempo,
    by_period,
    clock_limit,
    is_from_scrimmage,
)

_LATE_IN_THE_GAME = 300
_HUDDLE_SECONDS = by_code(tuned.HUDDLE_SECONDS)
_LATE_IN_THE_HALF = clock_limit(
    {HALF_TIME: TWO_MINUTES, LAST_PERIOD: _LATE_IN_THE_GAME, OVERTIME: _LATE_IN_THE_GAME}
)

ends_a_half = by_period(lambda period: period == HALF_TIME or period >= LAST_PERIOD)


def status_after(play: Play, state: State) -> Ints:
    """What the clock does after a play, if the ball stays with the offense and nobody scores."""
    incomplete = (play.kind == Kind.PASS) & ~play.complete
    stays_stopped = play.out_of_bounds & (state.clock <= _LATE_IN_THE_HALF(state.period))
    running = is_from_scrimmage(play.kind) & ~(incomplete | stays_stopped)
    waits_for_spot = play.out_of_bounds | (play.kind == Kind.SACK)
    from_when = either(waits_for_spot, SMALL(Clock.RUNNING_FROM_SPOT), SMALL(Clock.RUNNING))
    return either(running, from_when, SMALL(Clock.STOPPED))


def is_running(state: State, snapped_at: Ints) -> tuple[Flags, Flags]:
    """Whether the clock runs after the whistle, and whether the two-minute warning is to come."""
    playing = state.phase != Phase.OVER
    warning_due = ends_a_half(state.period) & (snapped_at > TWO_MINUTES) & playing
    running = (state.clock_status != Clock.STOPPED) & (state.clock > 0) & playing
    return running & ~(warning_due & (state.clock <= TWO_MINUTES)), warning_due


def run_clock(
    before: State, orders: ClockOrders, snapped_at: Ints, dawdle: Ints
) -> tuple[State, Interval]:
    """Take the games from the whistle to the next snap, or to their end."""
    running, warning_due = is_running(before, snapped_at)
    huddle = (_HUDDLE_SECONDS(orders.tempo) + one_in(tuned.HUDDLE_SPREAD, dawdle)).astype(SMALL)
    huddle -= SMALL(tuned.RESPOT_SECONDS) * (before.clock_status == Clock.RUNNING_FROM_SPOT)
    until_it_stops = before.clock - SMALL(TWO_MINUTES) * warning_due
    huddle[(orders.tempo == Tempo.HURRY) & (before.clock <= tuned.SPRINT_CLOCK)] = (
        tuned.SPRINT_SECONDS
    )
    to_spike = running & (orders.tempo == Tempo.TO_SPIKE)
    huddle[to_spike] = tuned.HUDDLE_SECONDS[Tempo.TO_SPIKE]
    seconds = np.minimum(huddle, until_it_stops) * running

    after, timeout = before.copy(), np.full(len(before), NOBODY, np.int8)
    if any_of(orders.offense_timeout | orders.defense_timeout):
        wait = np.maximum(before.clock - orders.lets_it_run_to, 0).astype(SMALL)
        ours = running & orders.offense_timeout & (before.timeouts > 0)
        theirs = running & orders.defense_timeout & (before.defense_timeouts > 0)
        theirs &= ~(ours & (wait == 0))
        ours &= ~theirs & (wait <= seconds)
        seconds = np.where(ours, wait, seconds) * ~theirs
        after.timeouts -= ours
        after.defense_timeouts -= theirs
        taken = rows_where(ours | theirs)
        timeout[taken] = home_or_away(opponent(before.offense[taken], theirs[taken]))
    after.clock -= seconds
    if any_of(to_spike):
        is_rushed = to_spike & (timeout == NOBODY) & (seconds < until_it_stops)
        after.clock_status[is_rushed] = Clock.RUSHED
    after.play_key += NEXT_PLAY
    interval = Interval(
        seconds=seconds,
        timeout=timeout,
        two_minute_warning=warning_due & (after.clock <= TWO_MINUTES),
    )
    if len(rows := rows_where(after.clock == 0)):
        # A period goes on for a try, and after a foul by the defense.
        may_end = is_one_of(after.phase[rows], Phase.SCRIMMAGE, Phase.KICKOFF)
        _end_period(after, rows[may_end & ~after.is_owed_a_down[rows]])
    return after, interval


def _end_period(state: State, rows: Ints) -> None:
    period, level = state.period[rows], state.lead[rows] == 0
    decided = (period >= LAST_PERIOD) & ~level
    tie_stands = period >= state.last_period[rows]
    over = decided | tie_stands
    state.phase[rows[over]] = Phase.OVER
    state.period[rows[~over]] += 1
    state.clock[rows[~over]] = terms.PERIOD_SECONDS

    if len(second_half := rows[period == HALF_TIME]):
        _kick_off(state, second_half, state.second_half_kicker[second_half], terms.TIMEOUTS)
    if len(overtime := rows[(period == LAST_PERIOD) & ~over]):
        _, toss = Dice(state.game_key[overtime]).roll(Purpose.TOSS, 2)
        loses_toss = side_in(game_of(state.offense[overtime]), toss % 2)
        _kick_off(state, overtime, loses_toss, terms.OVERTIME_TIMEOUTS)


def _kick_off(state: State, rows: Ints, kicker: Ints, timeouts: int) -> None:
    state.change_sides(rows[state.offense[rows] != kicker])
    state.phase[rows] = Phase.KICKOFF
    state.spot[rows] = terms.KICKOFF_SPOT
    state.timeouts[rows] = state.defense_timeouts[rows] = timeouts
    state.fatigue[rows] = state.defense_fatigue[rows] = 0
