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


# As arrays: numpy converts a Python number anew for each operation, which tells in a small batch.
_SALTS = {purpose: np.array(purpose * _GOLDEN % 2**64, np.uint64) for purpose in Purpose}
_STRIDE = np.array(_GOLDEN, np.uint64)
_SHIFTS = [np.array(each, np.uint64) for each in (30, 27, 31)]
_FACTORS = [np.array(each, np.uint64) for each in (0xBF58476D1CE4E5B9, 0x94D049BB133111EB)]


class Dice(NamedTuple):
    keys: Bits
    """One for each row, standing for a play of a game."""

    @classmethod
    def for_plays(cls, game_keys: Bits, counters: Ints) -> Self:
        return cls(game_keys + counters.view(np.uint64) * _STRIDE)

    def of(self, rows: Ints) -> "Dice":
        return Dice(self.keys[rows])

    def roll(self, purpose: Purpose, draws: int) -> Ints:
        """Up to four independent draws for each row, all cut from one hash."""
        bits = _mix(self.keys + _SALTS[purpose]).astype("<u8", copy=False)
        return bits.view("<u2").reshape(-1, 4).T[:draws].astype(np.int64, order="C")


def game_keys(seeds: Ints, games: Ints) -> Bits:
    golden = np.uint64(_GOLDEN)
    return _mix(_mix(seeds.astype(np.uint64) + golden) + games.astype(np.uint64) * golden)


def possession_counter(side: Ints, possession: Ints) -> Ints:
    """The counter of the first play of a side's nth possession."""
    return (2 * possession.astype(np.int64) + side) << _POSSESSION_SHIFT


def _mix(bits: Bits) -> Bits:
    """The output function of SplitMix64 (Steele, Lea and Flood, 2014)."""
    bits = bits ^ bits >> _SHIFTS[0]
    bits *= _FACTORS[0]
    bits ^= bits >> _SHIFTS[1]
    bits *= _FACTORS[1]
    bits ^= bits >> _SHIFTS[2]
    return bits
