"""When to hurry, when to dawdle and when to stop the clock."""

import numpy as np

from headcoach.engine.arrays import Flags, Ints, Lookup, numbered
from headcoach.engine.decisions import ClockOrders
from headcoach.engine.parameters import coach as tuned
from headcoach.engine.rules.clock import ends_a_half
from headcoach.engine.sides import Sides
from headcoach.engine.state import State
from headcoach.engine.terms import LAST_PERIOD, TWO_MINUTES, Tempo
from headcoach.plan.model import CHOICES

ONE_SCORE = 7
"""There is no two-point try."""

_TEMPOS = {"NORMAL": Tempo.NORMAL, "FAST": Tempo.BRISK, "SLOW": Tempo.SLOW}
_PLANNED_TEMPO = Lookup(_TEMPOS.__getitem__, numbered(CHOICES["TEMPO"]))


def scores_behind(lead: Ints) -> Ints:
    return (ONE_SCORE - 1 - lead) // ONE_SCORE


def is_pressing(state: State) -> Flags:
    """Whether the clock or sudden death may change the call on any down."""
    return (ends_a_half(state.period) & (state.clock <= TWO_MINUTES)) | state.in_overtime


def tempo(state: State) -> Ints:
    clock, lead, spot = state.clock, state.lead, state.spot
    closing = state.period >= LAST_PERIOD
    last_two_minutes = ends_a_half(state.period) & (clock <= TWO_MINUTES)
    pace = np.full(len(state), Tempo.NORMAL)
    if not (closing | last_two_minutes).any():
        return pace
    chasing = closing & (clock <= scores_behind(lead) * tuned.SECONDS_FOR_A_SCORE)
    protecting = closing & (lead > 0) & (clock <= tuned.PROTECT_LEAD_SECONDS)
    worth_a_drive = spot + clock * tuned.DRIVE_YARDS_IN_TEN_SECONDS // 10 >= tuned.DRIVE_GOAL_SPOT
    # With the winning kick in hand, leave the other side no time.
    kick_wins = closing & (lead > -3) & (spot >= tuned.SAFE_KICK_SPOT)
    can_wait = (clock > tuned.LAST_HUDDLE_SECONDS) | (state.timeouts > 0)
    waiting = kick_wins & (clock <= tuned.PLAY_FOR_THE_KICK_SECONDS) & can_wait
    pace[chasing | last_two_minutes & (worth_a_drive | closing)] = Tempo.HURRY
    pace[protecting | waiting] = Tempo.SLOW
    return pace


def orders(state: State, sides: Sides) -> ClockOrders:
    pace = tempo(state)
    closing = state.period >= LAST_PERIOD
    last_seconds = state.clock <= tuned.OFFENSE_TIMEOUT_SECONDS
    chasing = closing & (state.lead < 0) & (state.clock <= TWO_MINUTES)
    about_to_lose = (state.lead > 0) | (state.spot >= tuned.SAFE_KICK_SPOT) & (state.lead > -3)
    winds_it_down = (pace == Tempo.SLOW) & (state.lead <= 0)
    planned = _PLANNED_TEMPO(sides.tactics.tempo.take(state.offense))
    return ClockOrders(
        tempo=np.where(pace == Tempo.NORMAL, planned, pace),
        offense_timeout=(pace == Tempo.HURRY) & (last_seconds | chasing) | winds_it_down,
        lets_it_run_to=np.where(winds_it_down, tuned.WINNING_KICK_CLOCK, state.clock),
        defense_timeout=closing & about_to_lose & (state.clock <= tuned.DEFENSE_TIMEOUT_SECONDS),
    )
