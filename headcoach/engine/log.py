"""The event log: the only record of a game. Totals, box scores and commentary are folds of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self, TypeVar

import numpy as np

from headcoach.engine.arrays import SMALL, Columns, Ints
from headcoach.engine.plays import Interval, Play, Ruling

_Table = TypeVar("_Table", bound=Columns)
_SIDE_COLUMNS = ("offense", "timeout")


@dataclass
class Setting(Columns):
    """The situation at a snap, and the two calls."""

    offense: Ints
    period: Ints
    clock: Ints
    down: Ints
    distance: Ints
    spot: Ints
    call: Ints
    defense_call: Ints


class Log(NamedTuple):
    """A row for each play. The plays of one game are in order, among those of the others."""

    setting: Setting
    play: Play
    ruling: Ruling
    interval: Interval

    @classmethod
    def joined(cls, steps: Sequence["Log"]) -> Self:
        return cls._make(map(_joined, zip(*steps, strict=True)))

    def compact(self) -> Self:
        return self._make(map(_narrowed, self))

    def of_game(self, row: int) -> Self:
        its_plays = self.setting.offense >> 1 == row
        return self._make(table[its_plays] for table in self)


def _narrowed(table: _Table) -> _Table:
    def narrow(name: str, column: Ints) -> Ints:
        if column.dtype == bool:
            return column
        return column.astype(np.int32 if name in _SIDE_COLUMNS else SMALL, copy=False)

    return type(table)(**{name: narrow(name, column) for name, column in vars(table).items()})


def _joined(tables: Sequence[_Table]) -> _Table:
    columns = [vars(table) for table in tables]
    joined = {name: np.concatenate([each[name] for each in columns]) for name in columns[0]}
    return type(tables[0])(**joined)
