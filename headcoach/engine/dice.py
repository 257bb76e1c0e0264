"""Counter-based randomness.

A draw is cut from a hash of the seed, the game, the possession, the play within it and the
draw's purpose. So a game is the same alone or in any batch, and two versions of a team meet
the same luck on their nth possession whatever happened before it.
"""

from enum import IntEnum, auto
from typing import NamedTuple, Self

import numpy as np

from headcoach.engine.arrays import Bits, Ints

FACES = 1 << 16
"""A draw is a whole number below this, and a chance is a number of faces."""

NEXT_PLAY = 1 << 8
_POSSESSION_SHIFT = 24
_GOLDEN = 0x9E3779B97F4A7C15


class Purpose(IntEnum):
    """Append only: a purpose's number is part of every seeded game."""

    TOSS = auto()
    CALLS = auto()
    SNAP = auto()
    BALL_IN_AIR = auto()
    RETURN = auto()
    FUMBLE = auto()
    CLOCK = auto()
    FOUL = auto()
    INJURY = auto()
    WEATHER = auto()
    FORM = auto()
    PLAN = auto()


class Dice(NamedTuple):
    keys: Bits
    """One for each row, standing for a play of a game."""

    @classmethod
    def for_plays(cls, game_keys: Bits, counters: Ints) -> Self:
        return cls(game_keys + counters.view(np.uint64) * np.uint64(_GOLDEN))

    def of(self, rows: Ints) -> "Dice":
        return Dice(self.keys[rows])

    def roll(self, purpose: Purpose, draws: int) -> Ints:
        """Up to four independent draws for each row, all cut from one hash."""
        bits = _mix(self.keys + np.uint64(purpose * _GOLDEN % 2**64)).astype("<u8", copy=False)
        return bits.view("<u2").reshape(-1, 4).T[:draws].astype(np.int64, order="C")


def game_keys(seeds: Ints, games: Ints) -> Bits:
    golden = np.uint64(_GOLDEN)
    return _mix(_mix(seeds.astype(np.uint64) + golden) + games.astype(np.uint64) * golden)


def possession_counter(side: Ints, possession: Ints) -> Ints:
    """The counter of the first play of a side's nth possession."""
    return (2 * possession.astype(np.int64) + side) << _POSSESSION_SHIFT


def _mix(bits: Bits) -> Bits:
    """The output function of SplitMix64 (Steele, Lea and Flood, 2014)."""
    bits = bits.copy()
    bits ^= bits >> 30
    bits *= 0xBF58476D1CE4E5B9
    bits ^= bits >> 27
    bits *= 0x94D049BB133111EB
    bits ^= bits >> 31
    return bits
