"""Each side adjusts to a call that the other overuses."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from headcoach.engine.arrays import SMALL, Ints, clamp
from headcoach.engine.parameters import plays as tuned
from headcoach.plan.playbook import DEFENSES, DEFENSIVE_CALLS, OFFENSIVE_CALLS, PASSES, RUNS

# A side's tally has a column for each offensive call, for each call of the defense that it faces,
# for all its runs, all its passes and all its kicks.
_FIRST_DEFENSE = len(OFFENSIVE_CALLS)
_RUNS, _PASSES, _KICKS = (_FIRST_DEFENSE + len(DEFENSIVE_CALLS) + each for each in range(3))
_COLUMNS = _KICKS + 1
_FAMILY = np.array(
    [_RUNS if call in RUNS else _PASSES if call in PASSES else _KICKS for call in OFFENSIVE_CALLS]
)
_DEFENSE_COLUMN = np.array(
    [
        _FIRST_DEFENSE + code if call in DEFENSES else _KICKS
        for code, call in enumerate(DEFENSIVE_CALLS)
    ]
)


@dataclass
class Habits:
    tallies: Ints
    snaps: Ints
    """Runs and passes, by side."""

    @classmethod
    def none_yet(cls, sides: int) -> Self:
        return cls(np.zeros(sides * _COLUMNS, SMALL), np.zeros(sides, SMALL))

    def note(self, offense: Ints, call: Ints, defense_call: Ints) -> Ints:
        """Count these calls, and give what their overuse adds to the offense's edge."""
        family, first = _FAMILY.take(call), offense * _COLUMNS
        is_play = family != _KICKS
        self.snaps[offense] = snaps = self.snaps.take(offense) + is_play

        def overuse(column: Ints, habit: tuned.Habit) -> Ints:
            cell = first + column
            self.tallies[cell] = uses = self.tallies.take(cell) + is_play
            excess = uses - snaps * habit.percent // 100 - habit.grace
            return clamp(excess * habit.edge, 0, tuned.MOST_READ_EDGE)

        read = overuse(call, tuned.CALL_HABIT) + overuse(family, tuned.RUN_OR_PASS_HABIT)
        edge: Ints = (overuse(_DEFENSE_COLUMN[defense_call], tuned.DEFENSE_HABIT) - read) * is_play
        return edge
