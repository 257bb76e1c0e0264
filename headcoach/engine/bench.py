"""Who replaces whom: each squad's depth chart, and what its men bring to a slot."""

from dataclasses import dataclass
from functools import cache
from typing import Self

import numpy as np

from headcoach.engine.arrays import Ints
from headcoach.engine.parameters import plays as tuned
from headcoach.engine.personnel import FIRST_SLOT, SLOT_COUNT, Squad
from headcoach.engine.strengths import in_hundredths
from headcoach.team.abilities import Abilities
from headcoach.team.fit import weights
from headcoach.team.positions import POSITIONS
from headcoach.team.selection import handicap
from headcoach.team.slots import LINEUP_SIZE, LINEUPS, slots_of

NO_MAN = 62
"""Pads the depth charts. A set of men is the bits of an integer, and this one is always out."""

STARTING_SLOTS = 2 * LINEUP_SIZE
_CHART_DEPTH = 14
_FRONT_SEVEN = slice(FIRST_SLOT["LD"], FIRST_SLOT["LD"] + 7)
_UNTHINKABLE = 5 * 10_000


@dataclass(frozen=True)
class Benches:
    """Each array has a row for each squad."""

    abilities: Ints
    """By man and ability, in hundredths."""
    charts: Ints
    """By slot: the men who could play it, best first."""
    absent: Ints
    tiring: Ints
    """How much a snap takes out of the defense, which a strong bench relieves."""

    @classmethod
    def of(cls, squads: list[Squad]) -> Self:
        abilities = np.zeros((len(squads), NO_MAN + 1, len(Abilities._fields)), np.int32)
        charts, tiring = [], []
        for number, squad in enumerate(squads):
            abilities[number, : len(squad.men)] = in_hundredths(
                [man.abilities for man in squad.men]
            )
            merits = _merits(squad, abilities[number])
            order = np.argsort(-merits, axis=1, kind="stable")[:, :_CHART_DEPTH]
            is_thinkable = np.take_along_axis(merits, order, axis=1) > -_UNTHINKABLE
            charts.append(np.where(is_thinkable, order, NO_MAN))
            tiring.append(_tiring(squad, merits))
        absent = [sum(1 << man for man in (*squad.absent, NO_MAN)) for squad in squads]
        return cls(abilities, np.array(charts), np.array(absent), np.array(tiring))


def _merits(squad: Squad, abilities: Ints) -> Ints:
    """By slot and man of the roster: `selection.merit`, times 10,000."""
    shares, handicaps = _slot_tables(squad.team.defense)
    positions = [list(POSITIONS).index(man.position) for man in squad.team.players]
    merits: Ints = shares @ abilities[: len(positions)].T - handicaps[:, positions]
    return merits


@cache
def _slot_tables(front: int) -> tuple[Ints, Ints]:
    slots = [(tag, slot) for tag in LINEUPS for slot in slots_of(tag, front)]
    assert len(slots) == SLOT_COUNT
    shares = [[weights(*each).get(name, 0) for name in Abilities._fields] for each in slots]
    handicaps = [
        [round(handicap(position, slot) * 10_000) for position in POSITIONS] for _, slot in slots
    ]
    return np.array(shares), np.array(handicaps)


def _tiring(squad: Squad, merits: Ints) -> int:
    starters = squad.slots[:STARTING_SLOTS]
    reserves = [man for man in range(merits.shape[1]) if man not in (*starters, *squad.absent)]
    front = merits[_FRONT_SEVEN]
    relief = front[:, reserves].max(axis=1, initial=10_000)
    gap = np.maximum(front[range(len(front)), squad.slots[_FRONT_SEVEN]] - relief, 0).sum()
    return tuned.TIRING + tuned.TIRING_PER_RANK * int(gap) // (len(front) * 10_000)
