"""Whether to accept a penalty."""

import numpy as np

from headcoach.engine.arrays import Flags, Ints
from headcoach.engine.decisions import Offer
from headcoach.engine.parameters import coach as tuned
from headcoach.engine.rules.clock import ends_a_half
from headcoach.engine.rules.penalties import is_before_the_snap
from headcoach.engine.state import State
from headcoach.engine.terms import Phase

_GAME_WON = 10_000


def accepts(offer: Offer) -> Flags:
    if not len(offer.rows) or is_before_the_snap(offer.foul).all():
        return np.ones(len(offer.rows), bool)  # there is nothing to decide
    return _worth(offer.if_accepted, offer.chooser) >= _worth(offer.if_declined, offer.chooser)


def _worth(state: State, side: Ints) -> Ints:
    """The lead that a side can expect after the next score, in hundredths of a point."""
    spot, distance = state.spot.astype(np.int64), state.distance.astype(np.int64)
    per_yard, per_down, per_yard_to_go, at_own_goal = tuned.POSSESSION_WORTH
    with_ball = at_own_goal + per_yard * spot - per_yard_to_go * (distance - 10)
    with_ball -= per_down * state.down.astype(np.int64) * (state.down - 1) // 2
    is_out_of_time = (state.clock == 0) & ends_a_half(state.period) & ~state.is_owed_a_down
    hope = np.where(is_out_of_time | (state.phase != Phase.SCRIMMAGE), 0, with_ball)
    lead = state.lead.astype(np.int64)
    is_decided = (state.phase == Phase.OVER) | (is_out_of_time & (state.period > 2))
    worth = 100 * lead + hope + _GAME_WON * np.sign(lead) * is_decided
    to_the_side: Ints = np.where(state.offense == side, worth, -worth)
    return to_the_side
