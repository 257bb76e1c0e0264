"""Flags on plays from scrimmage."""

from typing import NamedTuple

import numpy as np

from headcoach.engine import parameters as tuned
from headcoach.engine.arrays import Flags, Ints, rows_where
from headcoach.engine.dice import FACES, Purpose
from headcoach.engine.odds import Choices, Curves, chance
from headcoach.engine.plays import Play
from headcoach.engine.sides import Sides
from headcoach.engine.state import State
from headcoach.engine.tactics import by_aggression
from headcoach.engine.terms import FOULS, Kind
from headcoach.team.slots import LINEUP_SIZE

_NO_FOUL = -1

_KINDS = (Kind.RUN, Kind.PASS, Kind.SACK)
_RATES = [
    [
        tuned.FOUL_PERCENT[foul.name][kind] * (percent / 100 if foul.by_defense else 1)
        for foul in FOULS
    ]
    for percent in by_aggression("fouls").tolist()
    for kind in _KINDS
]
_MOST_OFTEN = max(map(sum, _RATES))
_WHICH = Choices.of(
    *(
        {
            code: round(100 * rate)
            for code, rate in (*enumerate(rates), (_NO_FOUL, _MOST_OFTEN - sum(rates)))
        }
        for rates in _RATES
    )
)
_YARDS = np.array([foul.yards for foul in FOULS])
BY_DEFENSE = np.array([foul.by_defense for foul in FOULS])
_FIRST_SUSPECT = np.array([foul.suspects.start + LINEUP_SIZE * foul.by_defense for foul in FOULS])
_SUSPECTS = np.array([len(foul.suspects) for foul in FOULS])
_INTERFERENCE_YARDS = Curves.of(tuned.INTERFERENCE_YARDS)


class Fouls(NamedTuple):
    """The games with a flag down."""

    rows: Ints
    foul: Ints
    yards: Ints
    """In full, before the goal line shortens them."""
    offender: Ints

    @property
    def by_defense(self) -> Flags:
        flags: Flags = BY_DEFENSE[self.foul]
        return flags


def fouls(state: State, sides: Sides, play: Play) -> Fouls:
    dice = state.dice
    (whistle,) = dice.roll(Purpose.FOUL, 1)
    rows = rows_where((whistle < chance(_MOST_OFTEN)) & (play.kind < Kind.KNEEL))
    _, which, suspect, depth = dice.of(rows).roll(Purpose.FOUL, 4)
    aggression = sides.tactics.aggression[state.offense[rows] ^ 1]
    foul = _WHICH.pick(which, aggression * len(_KINDS) + play.kind[rows])
    flagged = foul != _NO_FOUL
    rows, foul, suspect, depth = rows[flagged], foul[flagged], suspect[flagged], depth[flagged]
    slot = _FIRST_SUSPECT[foul] + suspect * _SUSPECTS[foul] // FACES
    offender = sides.man(state.offense[rows] ^ BY_DEFENSE[foul], slot)
    return Fouls(
        rows, foul, np.where(_YARDS[foul], _YARDS[foul], _INTERFERENCE_YARDS.at(depth)), offender
    )
