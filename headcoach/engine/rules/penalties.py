"""Walking off a penalty. It is enforced from the previous spot, and the down is replayed."""

import numpy as np

from headcoach.engine.arrays import SMALL, Flags, Ints, rows_where
from headcoach.engine.resolution.fouls import Fouls
from headcoach.engine.rules.downs import begin_series
from headcoach.engine.state import State
from headcoach.engine.terms import FOULS, GOAL_LINE, Clock

BEFORE_THE_SNAP: Flags = np.array([foul.before_the_snap for foul in FOULS])
_FIRST_DOWN = np.array([foul.first_down for foul in FOULS])
_AT_THE_SPOT = np.array([foul.yards == 0 for foul in FOULS])


def enforced(before: State, fouls: Fouls, clock_at_whistle: Ints) -> tuple[State, Flags]:
    """The flagged games if each penalty is accepted, and where that gives a first down."""
    after, by_defense = before.copy(), fouls.by_defense
    room = np.where(by_defense, GOAL_LINE - before.spot, before.spot)
    # Interference in the end zone puts the ball on the 1; the rest stop at half the distance.
    walked = np.minimum(fouls.yards, np.where(_AT_THE_SPOT[fouls.foul], room - 1, room // 2))
    after.spot += np.where(by_defense, walked, -walked).astype(SMALL)
    first_down = by_defense & (_FIRST_DOWN[fouls.foul] | (after.spot >= before.line_to_gain))
    begin_series(after, rows_where(first_down))
    after.clock = np.where(BEFORE_THE_SNAP[fouls.foul], before.clock, clock_at_whistle)
    after.clock_status[:] = Clock.STOPPED
    after.is_owed_a_down = by_defense | BEFORE_THE_SNAP[fouls.foul]
    return after, first_down
