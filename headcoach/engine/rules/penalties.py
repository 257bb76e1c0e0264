"""Walking off a penalty. It is enforced from the previous spot, and the down is replayed."""

import numpy as np

from headcoach.engine.arrays import SMALL, Flags, Ints, Lookup, rows_where
from headcoach.engine.resolution.fouls import Fouls, is_by_defense
from headcoach.engine.rules.downs import begin_series
from headcoach.engine.state import State
from headcoach.engine.terms import FOUL_CODE, GOAL_LINE, Clock

_BEFORE_THE_SNAP = Lookup(lambda foul: foul.before_the_snap, FOUL_CODE)
_AUTOMATIC_FIRST_DOWN = Lookup(lambda foul: foul.first_down, FOUL_CODE)
_AT_THE_SPOT = Lookup(lambda foul: foul.yards == 0, FOUL_CODE)


def is_before_the_snap(foul: Ints) -> Flags:
    return _BEFORE_THE_SNAP(foul) > 0


def enforced(before: State, fouls: Fouls, clock_at_whistle: Ints) -> tuple[State, Flags]:
    """The flagged games if each penalty is accepted, and where that gives a first down."""
    after, by_defense = before.copy(), is_by_defense(fouls.foul)
    no_play = is_before_the_snap(fouls.foul)
    room = np.where(by_defense, GOAL_LINE - before.spot, before.spot)
    # Interference in the end zone puts the ball on the 1; the rest stop at half the distance.
    walked = np.minimum(fouls.yards, np.where(_AT_THE_SPOT(fouls.foul), room - 1, room // 2))
    after.spot += np.where(by_defense, walked, -walked).astype(SMALL)
    is_automatic = _AUTOMATIC_FIRST_DOWN(fouls.foul) > 0
    first_down = by_defense & (is_automatic | (after.spot >= before.line_to_gain))
    begin_series(after, rows_where(first_down))
    after.clock = np.where(no_play, before.clock, clock_at_whistle)
    after.clock_status[:] = Clock.STOPPED
    after.is_owed_a_down = by_defense | no_play
    return after, first_down
