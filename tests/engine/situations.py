"""Setting a situation, and playing it many times."""

import numpy as np

from headcoach.engine.coaching import ComputerCoach
from headcoach.engine.decisions import Calls
from headcoach.engine.fixtures import Batch, Entrant, Fixture, Situation
from headcoach.engine.games import Games
from headcoach.engine.log import Log
from headcoach.engine.series import play_chunk
from headcoach.engine.terms import DEFENSE_CODE, OFFENSE_CODE, Kind
from tests.support import AVERAGE


def fixture(home=AVERAGE, away=AVERAGE, **settings):
    return Fixture(Entrant(home), Entrant(away), **settings)


def batch(games, *, needs_winner=False, home=AVERAGE, away=AVERAGE, **situation):
    start = Situation(**situation)
    match = fixture(home, away, neutral=True, needs_winner=needs_winner, start=start)
    return Batch.repeating(match, 1, range(games))


def one_snap(games, call=None, defense="REGL", *, flags=False, **situation):
    """The log of a single play, and the state after it. Without a call, the computer chooses."""
    playing, coach = Games(batch(games, **situation)), ComputerCoach()
    calls, _ = playing.advice(coach)
    if call:
        calls = Calls(np.full(games, OFFENSE_CODE[call]), np.full(games, DEFENSE_CODE[defense]))
    offer = playing.snap(calls)
    playing.settle(coach.judge_penalties(offer))
    after = playing.state
    playing.huddle(coach.manage_clock(playing.state, playing.sides))
    # A penalty wipes the play out, which only the tests of penalties are interested in.
    stands = (playing.log.play.kind != Kind.PENALTY) | flags
    return Log(*(table[stands] for table in playing.log)), after[stands]


def totals(games, home=AVERAGE, away=AVERAGE, seed=1, **settings):
    return play_chunk(fixture(home, away, **settings), seed, range(games))
