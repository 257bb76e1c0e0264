"""The chance of winning from a situation, between equal teams at a neutral field.

`win_probability.json` holds a logistic model for each stretch of time left. It is fitted to the
engine's own games by `python -m headcoach.analysis.fitting`.
"""

import json
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from headcoach.engine.arrays import Ints
from headcoach.engine.terms import LAST_PERIOD, PERIOD_SECONDS
from headcoach.report.game import Play

Floats = NDArray[np.float64]

TABLE = Path(__file__).with_name("win_probability.json")
SECONDS_LEFT = (
    15, 30, 60, 90, 120, 180, 240, 330, 450, 600, 900, 1200, 1500, 1800, 2400, 3000, 3600
)  # fmt: skip
"""The most time left in each stretch. Overtime is an extra stretch after these."""


def stretch(period: Ints, clock: Ints) -> Ints:
    left = (LAST_PERIOD - period.astype(int)) * PERIOD_SECONDS + clock
    return np.where(period > LAST_PERIOD, len(SECONDS_LEFT), np.searchsorted(SECONDS_LEFT, left))


def features(lead: Ints, spot: Ints, down: Ints, distance: Ints) -> Floats:
    """The model's inputs, from the offense's side."""
    field, behind = spot / 100, lead < 0
    # Late in a game, what matters most is whether a kick or a touchdown would be enough.
    kick_will_do, touchdown_will_do = (lead <= 0) & (lead >= -3), (lead < -3) & (lead >= -7)
    columns = [
        *(np.ones(len(lead)), lead / 7, lead > 0, behind, lead < -7, lead > 7),
        *(field, field * kick_will_do, field * touchdown_will_do, kick_will_do),
        *(down == 3, down == 4, np.minimum(distance, 20) / 10),
    ]
    return np.column_stack(columns).astype(np.float64)


def offense_wins(stretches: Ints, situations: Floats) -> Floats:
    log_odds = (_coefficients()[stretches] * situations).sum(axis=1)
    chances: Floats = 1 / (1 + np.exp(-log_odds))
    return chances


def home_wins(plays: list[tuple[Play, tuple[int, int]]]) -> list[float]:
    """The home team's chance before each scrimmage play, given the play and the score before it."""
    at_home = np.array([play.offense == "home" for play, _ in plays])
    rows = [(p.period, p.clock, p.spot, p.down, p.distance, *score) for p, score in plays]
    period, clock, spot, down, distance, home, away = np.array(rows).T
    lead = np.where(at_home, home - away, away - home)
    chances = offense_wins(stretch(period, clock), features(lead, spot, down, distance))
    return [float(each) for each in np.where(at_home, chances, 1 - chances)]


@cache
def _coefficients() -> Floats:
    return np.array(json.loads(TABLE.read_text("ascii"))["coefficients"])
