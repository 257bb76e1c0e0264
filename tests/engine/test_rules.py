"""The rules, each tested by setting its situation."""

import numpy as np
import pytest

from headcoach.engine.fixtures import Batch
from headcoach.engine.games import play_out
from headcoach.engine.terms import AWAY, HOME, NOBODY, OFFENSE_CODE, Kind, Phase
from headcoach.engine.totals import fold_totals
from tests.engine.situations import batch, fixture, one_snap

GAMES = 3000


def test_a_touchdown_is_six_points_and_a_try():
    log, after = one_snap(GAMES, "DIVER", spot=99, distance=1)
    scored = after[log.ruling.touchdown]
    assert len(scored) > GAMES / 3
    assert set(zip(scored.points, scored.phase, scored.offense & 1, strict=True)) == {
        (6, Phase.TRY, HOME)
    }


def test_a_lost_fumble_is_never_the_offenses_touchdown():
    log, after = one_snap(GAMES * 4, "DIVER", spot=96, distance=4)
    lost = log.play.fumble_lost
    assert lost.any()
    assert not log.ruling.points[lost].any()
    assert (after.offense[lost] & 1 == AWAY).all()


def test_a_safety_is_two_points_and_a_free_kick_from_the_20():
    log, after = one_snap(GAMES, "BOMB", "RDWM", spot=1)
    trapped = after[log.ruling.safety]
    assert len(trapped) > 100
    outcomes = zip(
        trapped.defense_points, trapped.phase, trapped.spot, trapped.offense & 1, strict=True
    )
    assert set(outcomes) == {(2, Phase.KICKOFF, 20, HOME)}


def test_failing_on_fourth_down_gives_the_ball_up_on_the_spot():
    log, after = one_snap(GAMES, "DIVEL", spot=60, down=4, distance=8)
    failed = log.ruling.turnover_on_downs
    assert (failed == ((log.play.yards < 8) & ~log.play.fumble_lost)).all()
    assert (after.spot[failed] == 40 - log.play.yards[failed]).all()
    assert (after.down[failed] == 1).all()


@pytest.mark.parametrize(("spot", "length", "taken_over_at"), [(65, 52, 35), (88, 29, 20)])
def test_a_field_goal_counts_the_end_zone_and_the_hold(spot, length, taken_over_at):
    log, after = one_snap(GAMES, "FG", spot=spot, down=4)
    assert set(log.play.yards) == {length}
    assert set(after.spot[~log.play.good]) == {taken_over_at}
    assert set(after.points[log.play.good]) == {3}


@pytest.mark.parametrize(
    ("call", "situation"),
    [
        pytest.param("PUNT", {"spot": 60}, id="punt"),
        pytest.param("KICKOFF", {"spot": 35, "phase": Phase.KICKOFF}, id="kickoff"),
        pytest.param("BOMB", {"spot": 75}, id="interception"),
    ],
)
def test_a_touchback_comes_out_to_the_20(call, situation):
    log, after = one_snap(GAMES, call, **situation)
    taken = after[log.play.touchback]
    assert set(zip(taken.spot, taken.offense & 1, strict=True)) == {(20, AWAY)}


def test_an_onside_kick_is_sometimes_kept():
    log, after = one_snap(GAMES, "ONSIDE", spot=35, phase=Phase.KICKOFF)
    assert 0.1 < log.play.onside_recovered.mean() < 0.3
    assert ((after.offense & 1 == HOME) == log.play.onside_recovered).all()


def test_overtime_ends_at_the_first_score_without_an_extra_point():
    log = play_out(batch(GAMES, period=5, spot=50)).log
    points = fold_totals(log, GAMES).of("points")
    assert set(points.sum(axis=1)) == {0, 2, 3, 6}
    assert Kind.EXTRA_POINT not in log.play.kind
    assert log.setting.period.max() == 5


def test_overtime_goes_on_after_a_turnover_on_downs():
    log, after = one_snap(GAMES, "DIVEL", period=5, down=4, distance=9, spot=50)
    assert set(after.phase[log.ruling.turnover_on_downs]) == {Phase.SCRIMMAGE}


def test_a_game_that_needs_a_winner_goes_on_until_it_has_one():
    log = play_out(batch(500, period=5, clock=30, needs_winner=True)).log
    home, away = fold_totals(log, 500).of("points").T
    assert (home != away).all()
    assert log.setting.period.max() > 5


@pytest.mark.parametrize("period", [1, 3, 4])
def test_the_try_after_a_periods_last_play_belongs_to_that_period(period):
    log = play_out(batch(200, period=period, clock=1, spot=99, distance=1, score=(0, 6))).log
    scored = log.setting.offense[log.ruling.touchdown & (log.setting.period == period)]
    tries = log.setting[(log.play.kind == Kind.EXTRA_POINT) & (log.setting.period == period)]
    assert len(scored) > 50
    assert set(scored) <= set(tries.offense)


def test_the_clock_stops_for_the_two_minute_warning():
    log, _ = one_snap(GAMES, "DIVER", period=4, clock=140, score=(7, 0), timeouts=(0, 0))
    kept = ~log.play.fumble_lost & ~log.ruling.touchdown & ~log.play.out_of_bounds
    assert set((log.play.seconds + log.interval.seconds)[kept]) == {20}
    assert log.interval.two_minute_warning[kept].all()


def test_an_incomplete_pass_stops_the_clock_and_costs_no_timeout():
    log, _ = one_snap(GAMES, "BOMB", period=4, clock=50, score=(0, 7))
    missed = (log.play.kind == Kind.PASS) & ~log.play.complete
    assert set(log.interval.seconds[missed]) == {0}
    assert set(log.interval.timeout[missed]) == {NOBODY}


def test_the_side_that_received_first_kicks_off_the_second_half():
    log = play_out(Batch.repeating(fixture(), 1, range(50))).log
    kickers = []
    for period in (1, 3):
        opening = (log.setting.period == period) & (log.setting.clock == 900)
        kicks = log.setting.offense[opening & (log.setting.call == OFFENSE_CODE["KICKOFF"])]
        kickers.append(np.sort(kicks))
    assert (kickers[0] ^ 1 == kickers[1]).all()
    assert 10 < (kickers[0] & 1).sum() < 40


@pytest.mark.parametrize(("call", "phase"), [("XP", Phase.SCRIMMAGE), ("BOMB", Phase.KICKOFF)])
def test_a_call_that_the_rules_forbid_is_refused(call, phase):
    with pytest.raises(ValueError, match=f"{call} cannot be called now"):
        one_snap(1, call, phase=phase)
