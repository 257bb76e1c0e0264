import json

import numpy as np
import pytest

from headcoach.analysis import real_football
from headcoach.analysis.calibration import measure
from headcoach.analysis.fitting import snaps_of
from headcoach.engine import RULES_VERSION
from headcoach.league.competitions import trial_season as league
from headcoach.league.competitions.trial_season import trial_season
from headcoach.report.win_probability import TABLE, offense_wins


@pytest.mark.slow
def test_every_band_is_met_and_single_plays_have_the_real_shapes():
    measured = measure(20_000, 2, trial_season(2))
    assert measured.misses == []
    for title, yards in real_football.YARDS_AT_PERCENTILES.items():
        # The real punts are of a later era, and four yards longer.
        expected = np.array(yards) - 4 * (title == "Punt")
        assert measured.yards_at_percentiles[title] == pytest.approx(
            expected.tolist(), rel=0.15, abs=2
        ), title


@pytest.mark.slow
def test_the_command_prints_the_table_and_fails_on_a_miss(run, monkeypatch):
    monkeypatch.setitem(real_football.BANDS, "Plays", real_football.Band(5, 1, 9, "A"))
    monkeypatch.setattr(league, "WEEKS", 1)
    printed = run("calibration", "-n", 100, status=1).stdout
    assert "MISS" in next(line for line in printed.splitlines() if line.startswith("Plays"))
    assert "The first back's carries" in printed


def test_the_win_probabilities_come_true_in_games_that_they_were_not_fitted_to():
    assert json.loads(TABLE.read_text())["rules"] == RULES_VERSION
    snaps = snaps_of(4000, seed=77)
    chances = offense_wins(snaps.stretches, snaps.situations)
    for tenth in range(10):
        its = (chances * 10).astype(int) == tenth
        assert snaps.won[its].mean() == pytest.approx(chances[its].mean(), abs=0.03)
    assert ((chances - snaps.won) ** 2).mean() < 0.18
