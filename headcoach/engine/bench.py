"""Depth charts, and how one changes when a player is hurt or a coach moves him."""

from collections.abc import Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple

import numpy as np

from headcoach.engine.arrays import Ints
from headcoach.engine.terms import NOBODY
from headcoach.plan.model import named_slots
from headcoach.plan.roles import ROLES, THIRD_DOWN_BACK
from headcoach.team.abilities import Abilities
from headcoach.team.fit import Weights, weights
from headcoach.team.model import Player
from headcoach.team.positions import POSITIONS
from headcoach.team.selection import handicap
from headcoach.team.slots import LINEUP_SIZE, LINEUPS, Slot, slots_of

# A chart's places are the slots of the seven lineups, one lineup after another, and then the roles.
FIRST_SLOT = {tag: index * LINEUP_SIZE for index, tag in enumerate(LINEUPS)}
STARTING_SLOTS = 2 * LINEUP_SIZE
SLOT_COUNT = len(LINEUPS) * LINEUP_SIZE
ROLE_PLACE = {code: SLOT_COUNT + index for index, code in enumerate(ROLES)}
MOST_PLAYERS = 62
"""A set of players is the bits of an integer."""

_SHARED_ROLE = ROLE_PLACE[THIRD_DOWN_BACK]
_UNTHINKABLE = -5 * 10_000


class DepthChart(NamedTuple):
    players: tuple[int, ...]
    """Who has each place. A role may have `NOBODY`."""
    out: frozenset[int]
    """Those who are absent or hurt."""
    benched: frozenset[int] = frozenset()
    """Those whom the coach has taken off. Only an injury brings them back."""


def slot_number(lineup: str, code: str, defense: int = 43) -> int:
    return FIRST_SLOT[lineup] + [slot.code for slot in slots_of(lineup, defense)].index(code)


@cache
def place_named(name: str, front: int) -> int | None:
    """The place of a slot or a role as a plan names it, if this front has it."""
    names = named_slots(front)
    return ROLE_PLACE.get(name, names.index(name)) if name in names else None


@cache
def places(front: int) -> list[tuple[Slot, Weights]]:
    """Each place of a chart, with the abilities that it needs."""
    slots = [(slot, weights(tag, slot)) for tag in LINEUPS for slot in slots_of(tag, front)]
    roles = ((role.slot, weights(role.lineup, role.job)) for role in ROLES.values())
    return [*slots, *roles]


class Bench:
    """A roster as it is today, with who is best for each place. Players go by their index."""

    def __init__(self, players: Sequence[Player], on_roster: int, front: int) -> None:
        self.front = front
        self.abilities = in_hundredths([player.abilities for player in players])
        self.positions = [list(POSITIONS).index(each.position) for each in players[:on_roster]]
        shares, handicaps = _place_tables(front)
        self.ratings: Ints = shares @ self.abilities[:on_roster].T
        """By place and player: `fit.rating`, times 10,000."""
        self._merits = self.ratings - handicaps[:, self.positions]
        self._candidates: dict[int, list[int]] = {}

    def opening_chart(self, slots: Sequence[int], absent: frozenset[int]) -> DepthChart:
        return self._with_roles([*slots, *[NOBODY] * len(ROLES)], absent, frozenset())

    def without(self, chart: DepthChart, hurt: int) -> DepthChart | None:
        """The chart after an injury, or None if he has a slot that nobody else could take."""
        players, out = list(chart.players), chart.out | {hurt}
        while hurt in players[:SLOT_COUNT]:
            slot = players.index(hurt)
            first, size = slot - slot % LINEUP_SIZE, LINEUP_SIZE
            if slot < STARTING_SLOTS:  # nobody starts both ways
                first, size = 0, STARTING_SLOTS
            players[slot] = self._best(slot, out.union(players[first : first + size]))
            if players[slot] == NOBODY:
                return None
        return self._with_roles(players, out, chart.benched)

    def with_player(self, chart: DepthChart, place: int, player: int) -> DepthChart | None:
        """The chart with a player in a place, or None if he cannot take it.

        If he starts in that lineup, the two change places. Otherwise the other is benched.
        """
        players, old, benched = list(chart.players), chart.players[place], chart.benched - {player}
        if place < STARTING_SLOTS:
            rivals = range(first := place - place % LINEUP_SIZE, first + LINEUP_SIZE)
        else:
            rivals = range(STARTING_SLOTS)
        his_slot = next((slot for slot in rivals if players[slot] == player), None)
        if player in chart.out or (his_slot is not None and old == NOBODY):
            return None
        if his_slot is not None:
            players[his_slot] = old
        elif place < STARTING_SLOTS:
            benched |= {old}
        elif place != _SHARED_ROLE:
            for role in ROLE_PLACE.values():
                if players[role] == player and role != _SHARED_ROLE:
                    players[role] = old
        players[place] = player
        return self._with_roles(players, chart.out, benched)

    def _with_roles(
        self, players: list[int], out: frozenset[int], benched: frozenset[int]
    ) -> DepthChart:
        """Give each role whose player is gone to the best who is free, or who has a later role."""
        barred = {*players[:STARTING_SLOTS], *out, *benched, NOBODY}
        taken = set(barred)
        for role in ROLE_PLACE.values():
            unavailable = barred if role == _SHARED_ROLE else taken
            if players[role] in unavailable:
                players[role] = self._best(role, unavailable)
            if role != _SHARED_ROLE:
                taken.add(players[role])
        return DepthChart(tuple(players), out, benched)

    def _best(self, place: int, unavailable: set[int] | frozenset[int]) -> int:
        if place not in self._candidates:
            merits = self._merits[place]
            best_first = (-merits).argsort(kind="stable")
            self._candidates[place] = best_first[merits[best_first] > _UNTHINKABLE].tolist()
        for player in self._candidates[place]:
            if player not in unavailable:
                return player
        return NOBODY


def in_hundredths(players: Sequence[Abilities]) -> Ints:
    ranks = np.fromiter(chain.from_iterable(players), float).reshape(len(players), -1)
    hundredths: Ints = np.rint(ranks * 100).astype(np.int32)
    return hundredths


@cache
def _place_tables(front: int) -> tuple[Ints, Ints]:
    shares = [[needs.get(name, 0) for name in Abilities._fields] for _, needs in places(front)]
    handicaps = [
        [round(handicap(position, slot) * 10_000) for position in POSITIONS]
        for slot, _ in places(front)
    ]
    return np.array(shares), np.array(handicaps)
