"""A table held as one array for each column."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.signedinteger[Any]]
"""Whole numbers of any width. With no floats in a snap, every processor plays the same game."""
Flags = NDArray[np.bool_]
Bits = NDArray[np.uint64]

SMALL = np.int16
"""For yards, seconds and codes: a quarter of the memory traffic of numpy's usual integers."""


@dataclass
class Columns:
    def __getitem__(self, rows: Ints | Flags) -> Self:
        rows = rows.nonzero()[0] if rows.dtype == bool else rows
        return type(self)(*[column.take(rows) for column in vars(self).values()])

    def __setitem__(self, rows: Ints, values: Self) -> None:
        for name, column in vars(self).items() if len(rows) else ():
            column[rows] = getattr(values, name)

    def __len__(self) -> int:
        return len(next(iter(vars(self).values())))

    def copy(self) -> Self:
        return type(self)(*[column.copy() for column in vars(self).values()])


def rows_where(flags: Flags) -> Ints:
    return flags.nonzero()[0]


def clamp(values: Ints, lowest: Ints | int, highest: Ints | int) -> Ints:
    """`np.clip`, without the overhead that dominates a single game."""
    return np.minimum(np.maximum(values, lowest), highest)
