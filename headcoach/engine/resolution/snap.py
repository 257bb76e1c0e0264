"""The games that chose one kind of play, and what every kind needs to know about them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from headcoach.engine import parameters as tuned
from headcoach.engine.arrays import Flags, Ints, clamp, rows_where
from headcoach.engine.dice import Dice
from headcoach.engine.odds import Choices
from headcoach.engine.personnel import slot_number
from headcoach.engine.sides import Sides
from headcoach.engine.strengths import FRONTS, Shares
from headcoach.engine.terms import GOAL_LINE
from headcoach.plan.playbook import DEFENSES, Attack

Part = tuple[Ints, Mapping[str, Ints | Flags | int]]
"""Some rows, and their values for some columns of `Play`."""

_CALL_EDGE = np.array([call[: len(Attack)] for call in DEFENSES.values()])
_FRONT_EDGE = np.array([tuned.FRONT_EDGES.get(attack, (0, 0)) for attack in Attack]).T
_SCHEME_EDGE = (_FRONT_EDGE[:, None, :] + _CALL_EDGE).ravel()


class Snap(NamedTuple):
    sides: Sides
    rows: Ints
    offense: Ints
    defense: Ints
    spot: Ints
    call: Ints
    defense_call: Ints
    momentum: Ints
    """The edge that the crowd, form, tired legs, the score, tactics and habits give the offense."""
    dice: Dice

    def of(self, some: Ints) -> "Snap":
        return Snap(
            self.sides,
            self.rows.take(some),
            self.offense.take(some),
            self.defense.take(some),
            self.spot.take(some),
            self.call.take(some),
            self.defense_call.take(some),
            self.momentum.take(some),
            self.dice.of(some),
        )

    def part(self, **columns: Ints | Flags | int) -> Part:
        return self.rows, columns

    @property
    def front(self) -> Ints:
        return self.sides.front[self.defense]

    def ours(self, column: Ints | int) -> Ints:
        return self.sides.strength(self.offense, column)

    def theirs(self, column: Ints | int) -> Ints:
        return self.sides.strength(self.defense, column)

    def our_man(self, slot: Ints | int) -> Ints:
        return self.sides.man(self.offense, slot)

    def their_man(self, slot: Ints | int) -> Ints:
        return self.sides.man(self.defense, slot)

    def setting_edge(self, attack: Ints, slot: Ints, red_zone_edge: int) -> Ints:
        """All that is not the men: the call and front against it, tactics, ground and momentum."""
        scheme = (self.front * len(DEFENSES) + self.defense_call) * len(Attack) + attack
        cramped = np.maximum(self.spot - (GOAL_LINE - tuned.RED_ZONE_YARDS), 0)
        ground = self.sides.attack_edges.take(self.offense * len(Attack) + attack)
        edge: Ints = self.momentum + ground + cramped * red_zone_edge - _SCHEME_EDGE[scheme]
        return edge + self.sides.tactics.against(self.offense, attack, slot)

    def within_field(self, yards: Ints) -> Ints:
        """A man with his back to his goal line fights to get out, and loses less."""
        if len(cornered := rows_where(self.spot + yards <= 0)):
            yards = yards.copy()
            yards[cornered] = -(-yards[cornered] * tuned.CORNERED_LOSS_PERCENT // 100)
        return clamp(yards, -self.spot, GOAL_LINE - self.spot)


def defenders(*groups: Sequence[Shares]) -> Choices:
    """A choice of defensive slot. The case is twice the group's number, plus the front."""
    return Choices.of(
        *(
            {slot_number("LD", code, front): share for code, share in shares.items()}
            for group in groups
            for front, shares in zip(FRONTS, group, strict=True)
        )
    )


def running_time(yards: Ints) -> Ints:
    return tuned.PLAY_SECONDS + abs(yards) // tuned.YARDS_A_SECOND
