"""What happened on one snap of each game: first on the field, then by the rules."""

from dataclasses import dataclass, fields
from typing import Self

import numpy as np

from headcoach.engine.arrays import SMALL, Columns, Flags, Ints
from headcoach.engine.terms import NOBODY


@dataclass
class Play(Columns):
    """What the 22 men did."""

    kind: Ints
    yards: Ints
    """The offense's gain, or a kick's length."""
    flight: Ints
    """How far beyond that the ball went before the defense had it."""
    return_yards: Ints
    seconds: Ints
    passer: Ints
    carrier: Ints
    """The runner, the receiver or the kicker."""
    defender: Ints
    """Whoever tackled, covered, took the ball away or returned the kick."""
    scramble: Flags
    complete: Flags
    intercepted: Flags
    out_of_bounds: Flags
    fumbled: Flags
    """On a kick, by the returner."""
    fumble_lost: Flags
    good: Flags
    blocked: Flags
    returned: Flags
    fair_catch: Flags
    touchback: Flags
    onside_recovered: Flags

    @classmethod
    def blank(cls, rows: int) -> Self:
        kinds = {field.name: bool if field.type is Flags else SMALL for field in fields(cls)}
        play = cls(**{name: np.zeros(rows, kind) for name, kind in kinds.items()})
        for men in (play.passer, play.carrier, play.defender):
            men.fill(NOBODY)
        return play


@dataclass
class Ruling(Columns):
    """What the rules made of it."""

    first_down: Flags
    touchdown: Flags
    return_touchdown: Flags
    safety: Flags
    turnover_on_downs: Flags
    points: Ints
    defense_points: Ints


@dataclass
class Interval(Columns):
    """What passed between the whistle and the next snap."""

    seconds: Ints
    timeout: Ints
    """The side that took one, or `NOBODY`."""
    two_minute_warning: Flags
