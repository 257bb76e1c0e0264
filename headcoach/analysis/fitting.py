"""Fit the win-probability table to the engine: python -m headcoach.analysis.fitting"""

import json
from typing import NamedTuple

import numpy as np

from headcoach.analysis.calibration import uniform_team
from headcoach.engine import RULES_VERSION
from headcoach.engine.arrays import Ints
from headcoach.engine.fixtures import Batch, Entrant, Fixture
from headcoach.engine.games import play_out
from headcoach.engine.terms import Kind
from headcoach.report.win_probability import SECONDS_LEFT, TABLE, Floats, features, stretch

_GAMES = 20_000
_SEED = 0
_NEWTON_STEPS = 12
_RIDGE = 0.1


class Snaps(NamedTuple):
    stretches: Ints
    situations: Floats
    won: Floats
    """1 if the offense went on to win, 0.5 for a tie and 0 for a loss."""


def snaps_of(games: int, seed: int) -> Snaps:
    average = Entrant(uniform_team(3.0))
    log = play_out(Batch.repeating(Fixture(average, average, neutral=True), seed, range(games))).log
    order = np.argsort(log.setting.offense >> 1, kind="stable")
    setting, kind, ruling = log.setting[order], log.play.kind[order], log.ruling[order]
    game, toward_home = setting.offense >> 1, 1 - 2 * (setting.offense & 1)
    swing = (ruling.points - ruling.defense_points) * toward_home
    final = np.bincount(game, swing).astype(int)
    before = np.cumsum(swing) - swing - (np.cumsum(final) - final)[game]
    has_down = (kind != Kind.KICKOFF) & (kind != Kind.EXTRA_POINT)
    setting, lead = setting[has_down], (before * toward_home)[has_down]
    won = (np.sign(final[game] * toward_home)[has_down] + 1) / 2
    situations = features(lead, setting.spot, setting.down, setting.distance)
    return Snaps(stretch(setting.period, setting.clock), situations, won)


def logistic_fit(situations: Floats, won: Floats) -> Floats:
    weights = np.zeros(situations.shape[1])
    for _ in range(_NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-situations @ weights))
        curvature = (situations.T * chances * (1 - chances)) @ situations
        slope = situations.T @ (won - chances) - _RIDGE * weights
        weights += np.linalg.solve(curvature + _RIDGE * np.eye(len(weights)), slope)
    return weights


def main() -> None:
    snaps, rows = snaps_of(_GAMES, _SEED), []
    for each in range(len(SECONDS_LEFT) + 1):
        chosen = snaps.stretches == each
        weights = logistic_fit(snaps.situations[chosen], snaps.won[chosen])
        rows.append(json.dumps(weights.round(3).tolist()))
    table = ",\n".join(rows)
    TABLE.write_text(f'{{"rules": {RULES_VERSION}, "coefficients": [\n{table}\n]}}\n', "ascii")


if __name__ == "__main__":
    main()
