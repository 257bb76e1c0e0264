import json
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import headcoach
from headcoach.engine.fixtures import Batch, Entrant, Fixture, Situation
from headcoach.engine.games import play_out, totals_of
from headcoach.engine.parameters.coach import LAST_KICK_SECONDS
from headcoach.engine.terms import Kind
from headcoach.plan.model import CHOICES, distance_class
from headcoach.plan.playbook import DEFENSES, PASSES, RUNS
from headcoach.plan.styles import STYLES
from headcoach.report.playing import play_games
from tests.support import AVERAGE, plan, ranked, write


def match(ours, theirs=None, **settings):
    home, away = (Entrant(AVERAGE, plan=plan(each) if each else None) for each in (ours, theirs))
    return Fixture(home, away, neutral=True, **settings)


def games(ours, count=20, theirs=None, **settings):
    return play_games(Batch.repeating(match(ours, theirs, **settings), 1, range(count)))


def snaps(played, side="home"):
    """Runs and passes, each with the hosts' lead before it."""
    return [
        (play, before[0] - before[1])
        for game in played
        for play, before in zip(game.plays, [(0, 0), *(p.score for p in game.plays)], strict=False)
        if play.offense == side and play.call in RUNS | PASSES and play.clock > LAST_KICK_SECONDS
    ]


def means(ours, count=1500):
    totals = totals_of(Batch.repeating(match(ours), 1, range(count)))
    return lambda key: totals.of(key).mean(axis=0)


def win_shares(pairs, count):
    """For the first of each pair of plans."""
    fixtures = [Fixture(*(Entrant(AVERAGE, plan=each) for each in pair), True) for pair in pairs]
    fixture = np.arange(len(pairs)).repeat(count)
    batch = Batch(fixtures, fixture, np.ones_like(fixture), np.tile(np.arange(count), len(pairs)))
    home, away = totals_of(batch).of("points").T
    return ((np.sign(home - away) + 1) / 2).reshape(len(pairs), count).mean(axis=1)


def test_a_plan_that_says_nothing_plays_as_the_computer_does():
    assert games("$ nothing\n.OFFENSE ANY ANY COACH\n.STYLE NONE", 5) == games(None, 5)


def test_a_planned_game_is_the_same_alone_and_among_others():
    air, power = (headcoach.load_plan(name) for name in ("air", "power"))
    fixtures = [match(".KEY 35"), Fixture(Entrant(AVERAGE, plan=air), Entrant(AVERAGE, plan=power))]
    mixed = play_games(Batch(fixtures, np.array([0, 1, 0]), np.full(3, 4), np.array([0, 7, 1])))
    assert mixed[1] == headcoach.play(
        AVERAGE, AVERAGE, seed=4, game=7, home_plan=air, away_plan=power
    )


def test_a_sheet_gives_its_calls_by_weight_and_only_in_its_situations():
    played = games(".OFFENSE 1 NORMAL POP 3 DRAW\n.OFFENSE 3 LONG RUN\n.DEFENSE ANY SHORT RDWS", 40)

    def calls(side, downs, distance, field="call"):
        return Counter(
            getattr(play, field)
            for play, _ in snaps(played, side)
            if play.down in downs and distance_class(play.down, play.distance) == distance
        )

    first_down = calls("home", [1], "NORMAL")
    assert first_down.keys() == {"POP", "DRAW"}
    assert 0.7 < first_down["POP"] / first_down.total() < 0.8
    assert calls("home", [3], "LONG").keys() <= RUNS.keys()
    assert len(calls("home", [2], "NORMAL")) > 15
    assert calls("away", [1, 2, 3, 4], "SHORT", "defense_call").keys() == {"RDWS"}
    assert len(calls("away", [1], "NORMAL")) > 15


def test_the_last_true_order_wins_and_ends_with_its_conditions():
    text = """.OFFENSE ANY ANY POP
    .IF LEAD < 0 THEN OFFENSE DRAW
    .IF LEAD < 0 DOWN = 2 SPOT < 50 THEN OFFENSE BOMB
    .IF PERIOD = 3 CLOCK > 10:00 DISTANCE <> 10 THEN OFFENSE SCREEN"""
    seen = Counter()
    for play, lead in snaps(games(text)):
        expected = "DRAW" if lead < 0 else "POP"
        expected = "BOMB" if lead < 0 and play.down == 2 and play.spot < 50 else expected
        is_screen = play.period == 3 and play.clock > 600 and play.distance != 10
        assert play.call == ("SCREEN" if is_screen else expected)
        seen[play.call] += 1
    assert len(seen) == 4


def test_the_lead_is_the_plans_own_on_defense_too():
    for play, lead in snaps(
        games(None, theirs=".DEFENSE ANY ANY REGL\n.IF LEAD > 0 THEN DEFENSE ZONE4")
    ):
        assert play.defense_call == ("ZONE4" if lead < 0 else "REGL")


def passers(game):
    return {
        player.jersey
        for player in game.home.players
        if player.stats.get("passes") and player.position == "QB"
    }


def injured(game):
    return {player.jersey for player in game.home.players if player.stats.get("injuries")}


def test_a_substitution_is_made_once_and_told():
    start = Situation(period=3, clock=900)
    for game in games(".IF PERIOD >= 3 THEN SUB 9 12", start=start):
        fired = [(at, order) for at, play in enumerate(game.plays) for order in play.orders]
        assert [(at, order.side, order.text) for at, order in fired] == [
            (0, "home", "IF PERIOD >= 3 THEN SUB 9 12")
        ]
        assert 12 in passers(game)
        assert 9 not in passers(game) or 12 in injured(game)


def test_a_move_within_the_lineup_exchanges_two_players():
    text = ".IF PERIOD >= 1 THEN MOVE 32 HB\n.OFFENSE 1 ANY SWEEPR\n.OFFENSE 2 ANY DIVER"
    text += "\n.ROTATION NONE"
    surname = {player.jersey: player.name.split(",")[0] for player in AVERAGE.players}
    openings = (play for game in games(text, 8, start=Situation()) for play in game.plays[:2])
    backs = re.compile(f"{surname[32]}|{surname[35]}")
    runners = {(play.call, backs.findall(play.text)[0]) for play in openings if play.kind == "run"}
    assert runners == {("SWEEPR", surname[32]), ("DIVER", surname[35])}


@pytest.mark.parametrize("condition", ["HURT 35", "HURT HB", "INJURIES >= 1"])
def test_an_order_on_injury_fires_at_the_next_snap_and_never_without(condition):
    # The visitors get other names, so that the commentary shows whose player is hurt.
    visitors = tuple(replace(each, name=f"Visitor{each.jersey}") for each in AVERAGE.players)
    fixture = match(f".IF {condition} THEN STYLE AIR")
    fixture = Fixture(fixture.home, Entrant(replace(AVERAGE, players=visitors)), neutral=True)
    watched = [each for each in AVERAGE.players if each.jersey == 35 or "INJURIES" in condition]
    surnames = "|".join(each.name.split(",")[0] for each in watched)
    injury = re.compile(rf"\b({surnames}) (is hurt|limps off|is helped from the field)")
    outcomes = Counter()
    for game in play_games(Batch.repeating(fixture, 1, range(150))):
        hurt_at = [at for at, play in enumerate(game.plays) if injury.search(play.text)]
        is_true = any(each.jersey in injured(game) for each in watched)
        assert bool(hurt_at) == is_true
        later = [at for at, play in enumerate(game.plays) if is_true and at > hurt_at[0]]
        next_snap = [at for at in later if game.plays[at].down][:1]
        fired = [at for at, play in enumerate(game.plays) for _ in play.orders]
        assert fired == next_snap
        outcomes[is_true, len(fired)] += 1
        if injured(game) and not is_true:
            outcomes["only a teammate was hurt"] += 1
    assert outcomes[True, 1] > 5 * outcomes[True, 0]
    assert outcomes[False, 0]
    assert outcomes["only a teammate was hurt"] or "INJURIES" in condition


def test_an_order_for_a_player_whom_the_team_lacks_changes_nothing():
    text = ".IF PERIOD >= 1 THEN SUB 9 13\n.IF HURT 13 THEN STYLE AIR\n.IF DOWN = 1 THEN MOVE 12 NT"
    assert games(text, 3) == games(None, 3)


def test_aggression_buys_stops_and_turnovers_with_penalties_and_injuries():
    low, high = (means(f".AGGRESSION {level}") for level in ("LOW", "HIGH"))
    assert high("rush_yards")[1] / high("rushes")[1] < low("rush_yards")[1] / low("rushes")[1]
    for key, side in (("interceptions", 1), ("fumbles", 1), ("penalties", 0), ("injuries", 0)):
        assert high(key)[side] > 1.15 * low(key)[side]


@pytest.mark.slow
def test_tempo_and_nerve_do_what_they_say():
    usual = means(None, 300)
    assert means(".TEMPO FAST", 300)("plays").sum() > usual("plays").sum() + 6
    assert means(".TEMPO SLOW", 300)("plays").sum() < usual("plays").sum() - 3
    punts = [means(f".FOURTH {each}", 300)("punts")[0] for each in ("CAUTIOUS", "BOLD", "ALWAYS")]
    assert punts[0] > usual("punts")[0] > punts[1] > punts[2] == 0


@pytest.mark.slow
def test_a_key_stops_one_player_and_frees_the_others():
    def yards_a_run(key, call):
        fixture = match(f".OFFENSE 1 ANY {call} COACH 2", key)
        totals = totals_of(Batch.repeating(fixture, 1, range(6000)))
        return totals.of("rush_yards")[:, 0].sum() / totals.of("rushes")[:, 0].sum()

    assert yards_a_run(".KEY HB", "RHB3") < yards_a_run(None, "RHB3") - 0.2
    assert yards_a_run(".KEY SE", "RHB3") > yards_a_run(None, "RHB3") + 0.05
    by_jersey, by_slot = (games(".ROTATION NONE", 1, f".KEY {key}")[0] for key in (35, "HB"))
    assert by_jersey.plays[:20] == by_slot.plays[:20]
    assert games(None, 3, ".KEY 13") == games(None, 3)


def test_the_defense_adjusts_to_a_call_that_is_overused():
    played = games(".OFFENSE ANY ANY SWEEPR", 150)
    gains = [
        [p.yards for p in game.plays if p.offense == "home" and p.kind == "run"] for game in played
    ]
    assert np.mean([each[:4] for each in gains]) > np.mean([each[20:24] for each in gains]) + 1


@pytest.mark.slow
def test_each_shipped_plan_beats_one_other_and_so_loses_to_one():
    counters = {name: style.counters for name, style in STYLES.items() if style.counters}
    assert sorted(counters) == sorted(counters.values())
    pairs = [map(headcoach.load_plan, pair) for pair in counters.items()]
    assert win_shares(pairs, 2500).min() > 0.53  # three standard errors above a half


@pytest.mark.slow
def test_no_plan_of_a_single_call_beats_the_computer_coach():
    texts = [f".OFFENSE ANY ANY {call}" for call in (*RUNS, *PASSES, "RUN", "PASS")]
    texts += [f".DEFENSE ANY ANY {call}" for call in DEFENSES]
    assert win_shares([(plan(text), None) for text in texts], 400).max() < 0.425


def test_the_play_by_play_says_when_an_order_fired(run):
    write("x.plan", ".IF PERIOD = 3 THEN TEMPO FAST\n")
    command = ("play", "rebels", "comets", "--seed", 1, "--away-plan", "x.plan")
    assert run(*command, "--html", "g.html").stdout.count("Order, COMETS: IF PERIOD = 3 THEN") == 1
    assert "Order, COMETS" in Path("g.html").read_text("utf-8")
    (play,) = [
        each for each in json.loads(run(*command, "--json").stdout)["plays"] if each["orders"]
    ]
    assert (play["period"], play["orders"][0]["side"]) == (3, "away")


@pytest.mark.slow
def test_a_first_leg_counts_toward_winning_but_is_not_in_the_score():
    second_legs = games(None, 200, needs_winner=True, head_start=(0, 3))
    assert all(game.home.score != game.away.score + 3 for game in second_legs)
    assert any(game.home.score == game.away.score for game in second_legs)
    first_legs = games(None, 200, overtime=False)
    assert all(game.plays[-1].period == 4 for game in first_legs)
    assert any(game.home.score == game.away.score for game in first_legs)


@pytest.mark.parametrize("condition", ["HURT THEIR 35", "HURT THEIR HB", "THEIR INJURIES >= 2"])
def test_an_order_can_wait_for_the_opponents_injuries(condition):
    outcomes = Counter()
    for game in games(f".IF {condition} THEN AGGRESSION HIGH", 150):
        hurt = {player.jersey for player in game.away.players if player.stats.get("injuries")}
        is_true = len(hurt) >= 2 if "INJURIES" in condition else 35 in hurt
        outcomes[is_true, any(play.orders for play in game.plays)] += 1
    assert outcomes[False, True] == 0
    assert outcomes[True, True] > 5 * outcomes[True, False]


def test_a_marker_takes_a_receiver_away_and_leaves_his_own_to_another():
    corners = {34: 1.0, 29: 5.0}  # the right one has the split end, and the left the flanker
    players = (ranked(corners.get(p.jersey, 3.0)).players[n] for n, p in enumerate(AVERAGE.players))
    defense = replace(AVERAGE, players=tuple(players))

    def completions(orders):
        away = Entrant(defense, plan=plan(orders))
        fixture = Fixture(Entrant(AVERAGE, plan=plan(".ROTATION NONE")), away, neutral=True)
        log = play_out(Batch.repeating(fixture, 1, range(400))).log
        thrown = (log.play.kind == Kind.PASS) & (log.setting.offense % 2 == 0)
        index = {player.jersey: at for at, player in enumerate(AVERAGE.players)}
        return [log.play.complete[thrown & (log.play.carrier == index[n])].mean() for n in (80, 81)]

    split_end, flanker = completions(".MARK NOBODY")
    assert completions(".MARK 80 WITH 29") == pytest.approx([flanker, split_end], abs=0.04)
    assert completions(".MARK SE WITH LC") == pytest.approx([flanker, split_end], abs=0.04)
    assert split_end > flanker + 0.1


def test_switching_style_at_every_snap_is_worse_than_keeping_one():
    switching = """.STYLE AIR
    .IF DOWN = 2 THEN STYLE POWER
    .IF ON DEFENSE THEN STYLE NONE
    .IF ON DEFENSE DISTANCE >= 6 THEN STYLE CONTAIN
    .IF ON DEFENSE DISTANCE <= 3 THEN STYLE PRESSURE"""
    once = ".STYLE POWER\n.IF PERIOD >= 3 THEN STYLE AIR"
    shares = win_shares([(plan(text), None) for text in (switching, once)], 3000)
    assert shares[0] < 0.46 < 0.47 < shares[1]


@pytest.mark.slow
def test_no_new_setting_or_trick_is_a_free_lunch():
    verbs = ("FORMATION", "PACKAGE", "ROTATION", "FAKE", "PUNTS")
    texts = [f".{verb} {choice}" for verb in verbs for choice in CHOICES[verb][1:]]
    texts += [f".OFFENSE ANY ANY {call} COACH 5" for call in ("REVERSEL", "PLAYACT", "HBPASSL")]
    assert win_shares([(plan(text), None) for text in texts], 1200).max() < 0.55
