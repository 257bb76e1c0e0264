import numpy as np
import pytest

from headcoach.engine.coaching import ComputerCoach
from headcoach.engine.games import Games, play_out
from headcoach.engine.resolution.fouls import is_by_defense
from headcoach.engine.rules.penalties import is_before_the_snap
from headcoach.engine.terms import FOULS, NOBODY, Kind
from tests.engine.situations import batch, one_snap

GAMES = 6000
NAMES = [foul.name for foul in FOULS]


def penalties(name, call="FLOODS", **situation):
    log, after = one_snap(GAMES, call, flags=True, **situation)
    accepted = (log.play.kind == Kind.PENALTY) & (log.flag.foul == NAMES.index(name))
    assert accepted.any()
    return set(
        zip(
            *(column[accepted].tolist() for column in (after.spot, after.down, after.distance)),
            strict=True,
        )
    )


@pytest.mark.parametrize(
    ("name", "situation", "next_down"),
    [
        pytest.param(
            "holding", {"spot": 40, "down": 2, "distance": 6}, (30, 2, 16), id="full distance"
        ),
        pytest.param("holding", {"spot": 8}, (4, 1, 14), id="half the distance"),
        pytest.param("false start", {"spot": 1}, (1, 1, 10), id="at the 1"),
        pytest.param(
            "offside",
            {"spot": 40, "down": 3, "distance": 8},
            (45, 3, 3),
            id="short of a first down",
        ),
        pytest.param(
            "offside", {"spot": 40, "down": 4, "distance": 4}, (45, 1, 10), id="gives a first down"
        ),
        pytest.param(
            "defensive holding",
            {"spot": 40, "down": 3, "distance": 20},
            (45, 1, 10),
            id="automatic first down",
        ),
        pytest.param(
            "roughing the passer", {"spot": 88}, (94, 1, 6), id="half the distance to score"
        ),
        pytest.param(
            "pass interference", {"spot": 97, "distance": 3}, (99, 1, 1), id="up to the 1"
        ),
    ],
)
def test_a_penalty_is_walked_off(name, situation, next_down):
    assert penalties(name, **situation) == {next_down}


def test_the_coach_keeps_a_touchdown_and_a_turnover_and_wipes_out_the_other_sides():
    log, _ = one_snap(GAMES * 3, "BOMB", flags=True, spot=70)
    declined = (log.flag.foul != NOBODY) & (log.play.kind != Kind.PENALTY)
    by_defense = is_by_defense(log.flag.foul)
    assert (declined & by_defense & log.ruling.touchdown).any()
    assert (declined & ~by_defense & log.play.intercepted).any()
    assert not (declined & ~by_defense & log.ruling.touchdown).any()
    assert not (declined & by_defense & log.play.intercepted).any()


def test_the_answer_comes_from_outside_but_a_foul_before_the_snap_stands():
    games, coach = Games(batch(GAMES)), ComputerCoach()
    offer = games.snap(*games.advice(coach))
    games.settle(np.zeros(len(offer.rows), bool))
    games.huddle(coach.manage_clock(games.state, games.sides))
    assert (
        (games.log.play.kind[offer.rows] == Kind.PENALTY) == is_before_the_snap(offer.foul)
    ).all()


def test_a_half_does_not_end_on_a_defensive_penalty():
    log = play_out(batch(GAMES, period=4, clock=2, spot=50, score=(0, 5))).log
    first = slice(GAMES)
    owed = (log.play.kind[first] == Kind.PENALTY) & is_by_defense(log.flag.foul[first])
    plays = np.bincount(log.setting.offense >> 1)
    assert (owed & (log.play.seconds[first] == 2)).any()
    assert (plays[owed] > 1).all()
    assert (
        plays[
            (log.play.kind[first] == Kind.PASS)
            & ~log.play.complete[first]
            & ~log.ruling.return_touchdown[first]
        ]
        == 1
    ).all()
