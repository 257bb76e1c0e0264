"""Each call does what its name says."""

import numpy as np
import pytest

from headcoach.engine.fixtures import Batch, Entrant, Fixture, Situation
from headcoach.engine.terms import FOULS, NOBODY, Phase
from headcoach.plan.playbook import OFFENSIVE_CALLS, PASSES, RUNS, calls_at
from headcoach.report.playing import play_games
from tests.engine.situations import one_snap
from tests.support import AVERAGE, plan

SNAPS = 20_000
FOURTH = {"down": 4, "distance": 3, "spot": 45}


def jerseys(column):
    return {AVERAGE.players[each].jersey for each in np.unique(column) if 0 <= each < 33}


def test_both_backs_have_holes_0_to_8_and_each_type_of_pass_has_two_sides():
    assert {f"R{back}{hole}" for back in ("HB", "FB") for hole in range(9)} <= RUNS.keys()
    types = ("STRONG", "WEAK", "MID", "BOMB", "SCREEN", "HBPASS")
    assert {f"{kind}{side}" for kind in types for side in "LR"} <= PASSES.keys()


def test_every_call_is_played_and_told():
    orders = ".IF DOWN = 4 THEN FAKE ALWAYS\n.OFFENSE ANY ANY " + " ".join([*RUNS, *PASSES])
    fixture = Fixture(Entrant(AVERAGE, plan=plan(orders)), Entrant(AVERAGE))
    plays = [p for game in play_games(Batch.repeating(fixture, 1, range(60))) for p in game.plays]
    assert {play.call for play in plays} == set(OFFENSIVE_CALLS) > set(calls_at("scrimmage"))
    assert not [play.text for play in plays if "None" in play.text or "on a draw" in play.text]


@pytest.mark.parametrize(("call", "deep_threat"), [("BOMBL", 80), ("BOMBR", 81)])
def test_a_pass_goes_to_its_side(call, deep_threat):
    play = one_snap(SNAPS, call)[0].play
    assert jerseys(play.carrier[play.complete]) & {80, 81} == {deep_threat}


def test_a_sneak_is_the_surest_yard_and_little_more():
    sneak, dive = (one_snap(SNAPS, call, "RUSH")[0].play for call in ("SNEAK", "DIVER"))
    assert jerseys(sneak.carrier) == {9}
    assert (sneak.yards >= 1).mean() > 0.7
    assert (sneak.yards >= 4).mean() < (dive.yards >= 4).mean() / 3
    assert (sneak.yards < 0).mean() < (dive.yards < 0).mean()


def test_a_reverse_is_run_by_a_receiver_for_all_or_nothing():
    reverse, sweep = (one_snap(SNAPS, call)[0].play for call in ("REVERSEL", "SWEEPL"))
    assert jerseys(reverse.carrier) == {81}
    assert (reverse.yards < -3).mean() > 2 * (sweep.yards < -3).mean()
    assert (reverse.yards > 12).mean() > 1.5 * (sweep.yards > 12).mean()


def test_play_action_gains_most_against_a_defense_that_plays_the_run():
    def gain_against_the_run(call):
        stacked, usual = (one_snap(SNAPS, call, each)[0].play for each in ("RUSH", "REGL"))
        return stacked.yards.mean() - usual.yards.mean()

    assert gain_against_the_run("PLAYACT") > gain_against_the_run("FLOODS") + 0.3


def test_a_spike_costs_a_down_and_a_second():
    log, after = one_snap(50, "SPIKE", flags=True, clock=40, period=2)
    assert set(zip(after.down, after.spot, after.clock, strict=True)) == {(2, 20, 39)}
    assert set(log.play.carrier) == {NOBODY}


@pytest.mark.parametrize(("call", "usual"), [("FAKEPUNT", "RETURN"), ("FAKEFG", "BLOCK")])
def test_a_fake_often_works_unless_the_defense_is_watching(call, usual):
    surprised, watching = (one_snap(SNAPS, call, each, **FOURTH)[0] for each in (usual, "SAFE"))
    assert 0.7 > surprised.ruling.first_down.mean() > 0.5 > watching.ruling.first_down.mean()
    kept = ~surprised.play.fumble_lost
    assert (surprised.ruling.first_down != surprised.ruling.turnover_on_downs)[kept].all()


def test_a_punt_rush_blocks_more_kicks_but_fouls_and_returns_less():
    usual, rushed = (
        one_snap(SNAPS, "PUNT", each, flags=True)[0] for each in ("RETURN", "PUNTRUSH")
    )
    assert rushed.play.blocked.mean() > 3 * usual.play.blocked.mean()
    assert rushed.play.return_yards.mean() < 0.8 * usual.play.return_yards.mean()
    assert {FOULS[each].name for each in rushed.flag.foul[rushed.flag.foul != NOBODY]} == {
        "roughing the kicker"
    }
    assert (rushed.flag.foul != NOBODY).mean() > 4 * (usual.flag.foul != NOBODY).mean()


@pytest.mark.parametrize(
    ("call", "situation"), [("PUNT", {}), ("KICKOFF", {"phase": Phase.KICKOFF, "spot": 35})]
)
def test_a_foul_on_a_return_is_walked_off_and_wipes_out_a_touchdown(call, situation):
    log, after = one_snap(SNAPS, call, "RETURN", **situation)
    play, fouled = log.play, log.play.flagged_blocker != NOBODY
    assert 0.04 < fouled.sum() / play.returned.sum() < 0.12
    assert not log.ruling.return_touchdown[fouled].any()
    tackled_at = 100 - log.setting.spot - play.yards + play.return_yards
    assert (after.spot == tackled_at - np.minimum(10, tackled_at // 2))[fouled].all()
    assert (after.distance[fouled] == 10).all()


def test_the_reader_is_told_of_a_foul_on_a_return():
    fixture = Fixture(Entrant(AVERAGE), Entrant(AVERAGE), start=Situation())
    for game in play_games(Batch.repeating(fixture, 1, range(20))):
        told = [play for play in game.plays if "Flag on the return" in play.text]
        sides = (game.home, game.away)
        fouls = len(told) + sum(play.kind == "penalty" for play in game.plays)
        assert sum(side.totals["penalties"] for side in sides) == fouls
        assert sum(p.stats.get("penalties", 0) for side in sides for p in side.players) == fouls
        assert all(play in told for play in game.plays if play.return_penalty_yards)
