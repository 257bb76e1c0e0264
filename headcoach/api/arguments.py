"""Checking the counts and seeds that callers give."""

import operator
import random

from headcoach.engine import MAX_SEED

_SEEDS_EASY_TO_TYPE = 1_000_000


def seed_or_any(seed: int | None) -> int:
    if seed is None:
        return random.SystemRandom().randrange(_SEEDS_EASY_TO_TYPE)
    return within("seed", seed, 0, MAX_SEED)


def within(name: str, value: int, lowest: int, highest: int) -> int:
    if not lowest <= operator.index(value) <= highest:
        raise ValueError(f"{name} must be from {lowest} to {highest:,}, not {value}")
    return operator.index(value)
