"""Players getting hurt, and the bench taking their places."""

import numpy as np

from headcoach.engine.arrays import Ints, opponent, rows_where
from headcoach.engine.bench import STARTING_SLOTS
from headcoach.engine.decisions import Calls, OnField
from headcoach.engine.dice import FACES, Purpose
from headcoach.engine.odds import chance, one_in
from headcoach.engine.parameters import plays as tuned
from headcoach.engine.plays import Injury, Play
from headcoach.engine.sides import Sides
from headcoach.engine.state import State
from headcoach.engine.tactics import by_aggression
from headcoach.engine.terms import Kind, is_run_or_pass
from headcoach.team.abilities import HIGHEST_RANK
from headcoach.team.slots import LINEUP_SIZE

_KNOCK = chance(tuned.KNOCK_PERCENT)
_MORE_KNOCKS = by_aggression("injuries")
_MOST_KNOCKS = _KNOCK * max(each.injuries for each in tuned.AGGRESSION.values()) // 100


def injure(
    state: State, sides: Sides, calls: Calls, on_field: OnField, play: Play, knock: Ints
) -> Injury:
    """Take out whoever is hurt on this snap. One whom nobody could replace plays on."""
    injury, rows = Injury.blank(len(state)), rows_where(knock < _MOST_KNOCKS)
    rows = rows[is_run_or_pass(calls.offense[rows]) & (play.kind[rows] != Kind.PENALTY)]
    if not len(rows):
        return injury
    role, slot, frailty = state.dice.of(rows).roll(Purpose.INJURY, 3)
    slot, has_ball = one_in(STARTING_SLOTS, slot), role < chance(tuned.KNOCKS_ON_THE_BALL_PERCENT)
    on_defense = ~has_ball & (slot >= LINEUP_SIZE)
    side = opponent(state.offense[rows], on_defense)
    unit = np.where(on_defense, on_field.defense[rows], on_field.offense[rows])
    player = np.where(has_ball, _with_the_ball(play, rows, slot), sides.units.player(unit, slot))
    tendency = sides.units.ability(unit, player, "injury_tendency")
    harder = np.where(on_defense, _MORE_KNOCKS(sides.tactics.choice("AGGRESSION", side)), 100)
    is_hard = knock[rows] < _KNOCK * harder // 100
    if len(hurt := rows_where(is_hard & (frailty * int(100 * HIGHEST_RANK) < tendency * FACES))):
        leaves, substitute = sides.take_out(side[hurt], player[hurt])
        hurt = hurt[leaves]
        injury.injured[rows[hurt]] = player[hurt]
        injury.substitute[rows[hurt]] = substitute[leaves]
        injury.injured_on_defense[rows[hurt]] = on_defense[hurt]
    return injury


def _with_the_ball(play: Play, rows: Ints, draw: Ints) -> Ints:
    """On a completion, the passer takes half of the hits and the receiver the rest."""
    carried = (play.complete[rows] & (draw % 2 == 0)) | (play.kind[rows] == Kind.RUN)
    return np.where(carried, play.carrier[rows], play.passer[rows])
