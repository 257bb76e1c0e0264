"""How each side is playing at the moment, and what that does to a play."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from headcoach.engine.arrays import Ints, numbered
from headcoach.engine.parameters import plays as tuned
from headcoach.engine.personnel import slot_number
from headcoach.plan.model import CHOICES
from headcoach.plan.playbook import Attack
from headcoach.plan.styles import STYLES
from headcoach.team.slots import LINEUP_SIZE

NO_KEY = 0
"""The left guard's slot, on whom nobody keys."""
QUARTERBACK = slot_number("LO", "QB")

_STYLE_EDGES = np.array(
    [
        ours.offense.get(attack, 0) - theirs.defense.get(attack, 0)
        for ours in STYLES.values()
        for theirs in STYLES.values()
        for attack in Attack
    ]
)
_COUNTER_EDGES = tuned.COUNTER_EDGE * np.array(
    [
        (STYLES[ours].counters == theirs) - (STYLES[theirs].counters == ours)
        for ours in STYLES
        for theirs in STYLES
    ]
)
_STYLE_RUSH = np.array([style.rush for style in STYLES.values()])
_KEY_EDGES = np.array(
    [
        0 if keyed == NO_KEY else -tuned.KEY_EDGE if keyed == slot else tuned.KEY_COST
        for keyed in range(LINEUP_SIZE)
        for slot in range(LINEUP_SIZE)
    ]
)
_KEY_RUSH = tuned.KEY_RUSH_EDGE * (np.arange(LINEUP_SIZE) == QUARTERBACK)


AGGRESSION_CODE = numbered(CHOICES["AGGRESSION"])


def by_aggression(effect: str) -> Ints:
    """One of the effects in `parameters.Aggression`, by code."""
    return np.array([getattr(tuned.AGGRESSION[level], effect) for level in CHOICES["AGGRESSION"]])


_STOPS, _TURNOVERS = by_aggression("stops"), by_aggression("turnovers")


@dataclass
class Tactics:
    """By side. A code is a place in `CHOICES`, so zeros play as the computer coach does."""

    style: Ints
    tempo: Ints
    fourth: Ints
    aggression: Ints
    keyed: Ints
    """The opponent's slot."""

    @classmethod
    def usual(cls, sides: int) -> Self:
        return cls(*np.zeros((5, sides), np.intp))

    def matchup(self, offense: Ints) -> Ints:
        """The offense's edge on any play, from the counters and the defense's aggression."""
        edge: Ints = _COUNTER_EDGES.take(self._styles(offense))
        return edge - _STOPS.take(self.aggression.take(offense ^ 1))

    def against(self, offense: Ints, attack: Ints, slot: Ints) -> Ints:
        """The offense's edge when it attacks in this way, through the man in this slot."""
        edge: Ints = _STYLE_EDGES.take(self._styles(offense) * len(Attack) + attack)
        return edge + self.key_edge(offense ^ 1, slot)

    def key_edge(self, defense: Ints, slot: Ints | int) -> Ints:
        return _KEY_EDGES.take(self.keyed.take(defense) * LINEUP_SIZE + slot)

    def rush(self, defense: Ints) -> Ints:
        edge: Ints = _STYLE_RUSH[self.style.take(defense)] + _KEY_RUSH[self.keyed.take(defense)]
        return edge

    def turnovers(self, defense: Ints) -> Ints:
        """In percent of the usual."""
        return _TURNOVERS.take(self.aggression.take(defense))

    def _styles(self, offense: Ints) -> Ints:
        pair: Ints = self.style.take(offense) * len(STYLES) + self.style.take(offense ^ 1)
        return pair
