import pytest

from headcoach.engine.games import play_out
from headcoach.engine.terms import AWAY, HOME, Phase
from headcoach.engine.totals import fold_totals
from headcoach.plan.playbook import OFFENSIVE_CALLS, PASSES, RUNS
from tests.engine.situations import batch, one_snap

GOES_FOR_IT = {*RUNS, *PASSES}
LATE = {"period": 4, "clock": 100}


@pytest.mark.parametrize(
    ("situation", "calls"),
    [
        pytest.param({"down": 4, "distance": 1, "spot": 25}, {"PUNT"}, id="own end"),
        pytest.param({"down": 4, "distance": 7, "spot": 80}, {"FG"}, id="in range"),
        pytest.param(
            {"down": 4, "distance": 1, "spot": 60}, GOES_FOR_IT, id="inches past midfield"
        ),
        pytest.param(
            {"down": 4, "distance": 9, "spot": 25, "score": (0, 3), **LATE},
            GOES_FOR_IT,
            id="late and behind",
        ),
        pytest.param(
            {"down": 4, "distance": 7, "spot": 85, "score": (0, 4), **LATE},
            GOES_FOR_IT,
            id="late and needs a touchdown",
        ),
        pytest.param(
            {"down": 4, "distance": 1, "spot": 85, "score": (0, 2), **LATE},
            {"FG"},
            id="late and a kick wins",
        ),
        pytest.param({"period": 2, "clock": 4, "spot": 75}, {"FG"}, id="end of the half"),
        pytest.param(
            {"period": 4, "clock": 4, "spot": 50, "score": (0, 5)}, {"BOMB"}, id="last play"
        ),
        pytest.param(
            {"score": (7, 0), "timeouts": (3, 0), **LATE}, {"KNEE"}, id="victory formation"
        ),
        pytest.param({"score": (7, 0), **LATE}, set(RUNS), id="protects a lead"),
        pytest.param(
            {"period": 4, "clock": 16, "spot": 45, "score": (0, 4)},
            set(PASSES),
            id="no time to run",
        ),
        pytest.param(
            {"down": 4, "distance": 17, "score": (0, 13), **LATE}, set(PASSES), id="desperate"
        ),
        pytest.param({"period": 5, "spot": 90}, {"FG"}, id="overtime"),
        pytest.param(
            {"phase": Phase.KICKOFF, "spot": 35, "score": (7, 10), **LATE},
            {"ONSIDE"},
            id="kickoff when behind",
        ),
        pytest.param(
            {"phase": Phase.KICKOFF, "spot": 35, "score": (10, 7), **LATE},
            {"KICKOFF"},
            id="kickoff when ahead",
        ),
    ],
)
def test_the_call_fits_the_situation(situation, calls):
    log, _ = one_snap(200, **situation)
    assert {OFFENSIVE_CALLS[code] for code in log.setting.call} <= calls


def test_a_team_that_starts_kneeling_wins():
    log = play_out(batch(200, score=(1, 0), timeouts=(3, 0), **LATE)).log
    assert set(log.setting.offense & 1) == {HOME}
    assert not fold_totals(log, 200).of("points").any()


@pytest.mark.parametrize("offense", [HOME, AWAY])
def test_a_trailing_team_does_not_let_the_clock_run_with_timeouts_in_hand(offense):
    log, _ = one_snap(500, "DIVER", offense=offense, score=(0, 6), **LATE)
    assert not log.interval.seconds.any()
    assert (log.interval.timeout[log.interval.timeout >= 0] == HOME).all()


def test_the_winning_kick_is_the_last_play():
    log = play_out(
        batch(300, period=4, clock=52, spot=93, distance=7, score=(9, 10), timeouts=(3, 0))
    ).log
    assert (log.setting.call == OFFENSIVE_CALLS.index("FG")).sum() == 300
    assert set(log.setting.offense & 1) == {HOME}


def test_a_team_in_range_without_timeouts_gets_its_kick_away():
    log = play_out(batch(500, period=2, clock=26, spot=85, timeouts=(0, 0))).log
    first_half = log.setting.period == 2
    ended_well = (
        log.ruling.touchdown
        | log.play.intercepted
        | log.play.fumble_lost
        | (log.setting.call == OFFENSIVE_CALLS.index("FG"))
    )
    assert len(set(log.setting.offense[first_half & ended_well] >> 1)) > 490
