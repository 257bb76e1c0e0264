"""Men getting hurt, and the bench taking their places."""

from typing import NamedTuple

import numpy as np

from headcoach.engine.arrays import Flags, Ints, is_one_of, rows_where
from headcoach.engine.bench import NO_MAN, STARTING_SLOTS
from headcoach.engine.dice import FACES, Purpose
from headcoach.engine.odds import chance
from headcoach.engine.parameters import plays as tuned
from headcoach.engine.plays import Injury, Play
from headcoach.engine.sides import Sides
from headcoach.engine.state import State
from headcoach.engine.tactics import by_aggression
from headcoach.engine.terms import CONTESTED, Kind
from headcoach.team.abilities import Abilities
from headcoach.team.slots import LINEUP_SIZE, LINEUPS

_TENDENCY = Abilities._fields.index("injury_tendency")
_HIGHEST_TENDENCY = 500
_KNOCKS = chance(tuned.KNOCK_PERCENT) * by_aggression("injuries") // 100
"""By the aggression of a defense. An offense takes the usual number."""


class Changes(NamedTuple):
    """A row for each slot that changes hands."""

    side: Ints
    slot: Ints
    man: Ints


_NO_CHANGES = Changes(*np.zeros((3, 0), np.intp))


def injuries(state: State, sides: Sides, play: Play) -> tuple[Injury, Changes]:
    """Who is hurt on this snap. A man whom nobody could replace plays on, and is not counted."""
    dice = state.dice
    (knock,) = dice.roll(Purpose.INJURY, 1)
    rows = rows_where((knock < _KNOCKS.max()) & is_one_of(play.kind, *CONTESTED))
    injury = Injury.blank(len(state))
    if not len(rows):
        return injury, _NO_CHANGES
    _, role, slot, frailty = dice.of(rows).roll(Purpose.INJURY, 4)
    slot = slot * STARTING_SLOTS // FACES
    has_ball = role < chance(tuned.KNOCKS_ON_THE_BALL_PERCENT)
    with_ball = np.where(
        play.complete[rows] | (play.kind[rows] == Kind.RUN), play.carrier[rows], play.passer[rows]
    )
    side = state.offense[rows] ^ (~has_ball & (slot >= LINEUP_SIZE))
    man = np.where(has_ball, with_ball, sides.player(side, slot)).astype(np.int64)
    tendency = sides.benches.abilities[sides.squad[side], man, _TENDENCY]
    hurt = frailty * _HIGHEST_TENDENCY < tendency.astype(np.int64) * FACES
    hurt &= knock[rows] < _KNOCKS[sides.tactics.aggression[side] * (side != state.offense[rows])]
    rows, side, man = rows[hurt], side[hurt], man[hurt]
    if not len(rows):
        return injury, _NO_CHANGES

    changes, leaves, substitute = replacements(sides, side, man)
    rows = rows[leaves]
    injury.injured[rows] = man[leaves]
    injury.substitute[rows] = substitute[leaves]
    injury.injured_on_defense[rows] = side[leaves] != state.offense[rows]
    return injury, changes


def replacements(sides: Sides, side: Ints, man: Ints) -> tuple[Changes, Flags, Ints]:
    """The changes that take these men out; which of them can go; and who starts for each."""
    men = sides.men[:, side].T
    which, slot = (men == man[:, None]).nonzero()
    by_lineup = men.astype(np.int64).reshape(len(men), len(LINEUPS), LINEUP_SIZE)
    lineups = np.bitwise_or.reduce(1 << by_lineup, axis=2)
    starters = lineups[:, 0] | lineups[:, 1]
    busy = np.where(slot < STARTING_SLOTS, starters[which], lineups[which, slot // LINEUP_SIZE])
    chart = sides.benches.charts[sides.squad[side[which]], slot]
    is_free = (busy | sides.out[side[which]])[:, None] >> chart & 1 == 0
    chosen = np.where(
        is_free.any(axis=1), chart[np.arange(len(chart)), is_free.argmax(axis=1)], NO_MAN
    )
    leaves = np.ones(len(man), bool)
    leaves[which[chosen == NO_MAN]] = False
    substitute = np.zeros_like(man)
    substitute[which[slot < STARTING_SLOTS]] = chosen[slot < STARTING_SLOTS]
    made = leaves[which]
    return Changes(side[which[made]], slot[made], chosen[made]), leaves, substitute
