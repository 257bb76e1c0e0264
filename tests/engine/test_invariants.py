"""What must hold in every one of thousands of games between random legal teams."""

import random
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

import headcoach
from headcoach.engine.bench import SLOT_COUNT
from headcoach.engine.coaching import ComputerCoach
from headcoach.engine.fixtures import Batch, Entrant, Fixture
from headcoach.engine.games import Games
from headcoach.engine.log import Log
from headcoach.engine.personnel import muster
from headcoach.engine.strengths import COLUMN_COUNT
from headcoach.engine.terms import FROM_SCRIMMAGE, NOBODY, Kind
from headcoach.engine.totals import fold_totals
from headcoach.engine.units import UNITS_A_CHART, Units
from headcoach.team.model import ByTag
from headcoach.team.positions import POSITIONS
from headcoach.team.slots import LINEUPS
from tests.engine.situations import totals
from tests.support import AVERAGE, ranked

GAMES = 4000


def random_team(dice):
    """Any legal file: any positions and ranks, anyone anywhere, and absurd figures."""
    jerseys = dice.sample(range(100), dice.choice([22, 23, 30, 45]))

    def ranks(count):
        return " ".join(f"{dice.uniform(1, 5):.1f}" for _ in range(count))

    attempts = dice.choice([0, 1, 30, 9999])
    lines = [
        f".NA T\n.HF F {dice.choice('IO')} {dice.choice('NA')}\n.ND {dice.choice([34, 43])}",
        *(f".{tag} 0 0 0" for tag in ("HJ", "HL", "VJ", "VL")),
        f".FG {dice.randrange(100)} {dice.randint(0, attempts)} {attempts}",
        *(
            f".{tag} {dice.randrange(100)} {dice.choice([0, 9, 20, 41, 399])}"
            for tag in ("PU", "KR", "PR")
        ),
        ".PL",
        *(
            f"{n} P{n} {dice.choice(list(POSITIONS))} {ranks(1)}" + f" + {ranks(12)}" * (n % 2)
            for n in jerseys
        ),
        *(f".{tag} " + " ".join(map(str, dice.choices(jerseys, k=11))) for tag in LINEUPS),
    ]
    return headcoach.loads("\n".join(lines))


@pytest.fixture(scope="module")
def played():
    dice = random.Random(1)
    teams = [random_team(dice) for _ in range(16)]
    teams += [headcoach.new("T", rank=dice.uniform(1, 5), seed=seed) for seed in range(8)]
    entrants = [
        Entrant(team, frozenset(player.jersey for player in dice.sample(team.players, 3)))
        for team in teams
    ]
    fixtures = [
        Fixture(*dice.sample(entrants, 2), dice.random() < 0.2, dice.random() < 0.5)
        for _ in range(80)
    ]
    rows = np.arange(GAMES)
    games, coach = (
        Games(Batch(fixtures, rows % len(fixtures), np.ones(GAMES, int), rows)),
        ComputerCoach(),
    )
    while not games.are_over:
        games.step(coach)
    order = np.argsort(games.log.setting.offense >> 1, kind="stable")
    columns = {name: column[order] for table in games.log for name, column in vars(table).items()}
    wide = {
        name: column if column.dtype == bool else column.astype(int)
        for name, column in columns.items()
    }
    log = SimpleNamespace(
        **wide | {"seconds": (games.log.play.seconds + games.log.interval.seconds)[order]}
    )
    log.game = log.offense >> 1
    return SimpleNamespace(log=log, sides=games.sides, totals=fold_totals(Log(*games.log), GAMES))


@pytest.fixture(scope="module")
def pairs(played):
    """Each play and the next one of its game."""
    same_game = np.flatnonzero(np.diff(played.log.game) == 0)
    columns = vars(played.log).items()
    return [
        SimpleNamespace(**{name: column[rows] for name, column in columns})
        for rows in (same_game, same_game + 1)
    ]


def test_the_score_is_the_sum_of_the_scoring_plays(played):
    of = played.totals.of
    assert (
        of("points")
        == 6 * of("touchdowns") + 3 * of("field_goals") + 2 * of("safeties") + of("extra_points")
    ).all()
    assert all(of(key).any() for key in ("safeties", "injuries", "penalties", "fumbles_lost"))
    assert all((of(key) >= 0).all() for key in ("penalty_yards", "sack_yards", "punt_yards"))


def test_possession_fills_the_hour(played):
    seconds = played.totals.of("possession_seconds").sum(axis=1)
    assert (seconds[~played.totals.overtime] == 3600).all()
    assert (seconds[played.totals.overtime] > 3600).all()


def test_the_ball_is_always_on_the_field(played):
    log = played.log
    assert ((log.spot >= 1) & (log.spot <= 99)).all()
    has_down = (log.kind != Kind.KICKOFF) & (log.kind != Kind.EXTRA_POINT)
    assert (
        (log.down >= 1) & (log.down <= 4) & (log.distance >= 1) & (log.spot + log.distance <= 100)
    )[has_down].all()


def test_the_clock_follows_from_the_play_before(pairs):
    play, following = pairs
    left = play.clock - play.seconds
    assert np.where(
        following.period == play.period,
        following.clock == left,
        (left == 0) & (following.clock == 900),
    ).all()


def test_down_distance_and_spot_follow_from_the_play_before(pairs):
    play, following = pairs
    goes_on = (following.kind != Kind.KICKOFF) & (following.kind != Kind.EXTRA_POINT)
    lost = play.intercepted | play.fumble_lost | play.turnover_on_downs
    kept = goes_on & ((np.isin(play.kind, FROM_SCRIMMAGE) & ~lost) | (play.kind == Kind.PENALTY))
    fresh = np.minimum(10, 100 - following.spot)
    assert (following.offense == play.offense)[kept].all()
    assert (following.spot == play.spot + play.yards)[kept].all()
    assert (
        following.down == np.where(play.first_down, 1, play.down + (play.kind != Kind.PENALTY))
    )[kept].all()
    assert (following.distance == np.where(play.first_down, fresh, play.distance - play.yards))[
        kept
    ].all()
    assert ((following.down == 1) & (following.distance == fresh))[goes_on & ~kept].all()
    given_up = goes_on & (following.offense != play.offense) & (play.kind != Kind.FIELD_GOAL)
    ran_to = 100 - play.spot - play.yards - play.flight + play.return_yards - play.walked_off
    assert (following.spot == np.where(play.touchback, 20, ran_to))[given_up].all()


def test_a_score_is_followed_by_its_kick_and_ends_overtime(pairs):
    play, following = pairs
    touchdown = play.touchdown | play.return_touchdown
    assert (touchdown == (following.kind == Kind.EXTRA_POINT)).all()
    assert (following.period == play.period)[touchdown].all()
    assert ((following.offense == play.offense) == play.touchdown)[touchdown].all()
    assert (following.kind == Kind.KICKOFF)[play.good | play.safety].all()
    assert not (play.points + play.defense_points)[play.period > 4].any()


def test_no_side_has_more_than_three_timeouts_a_half(played):
    log = played.log
    taken = (log.timeout != NOBODY) & (log.period <= 4)
    assert np.bincount(((2 * log.game + log.timeout) * 2 + (log.period > 2))[taken]).max() == 3


def test_nobody_plays_after_he_is_injured(played):
    log, rows = played.log, np.arange(len(played.log.game))
    left_at = np.full((2 * GAMES, 64), len(rows))
    hurt = log.injured != NOBODY
    left_at[(log.offense ^ log.injured_on_defense)[hurt], log.injured[hurt]] = rows[hurt]
    assert (left_at < len(rows)).sum() == hurt.sum() > GAMES
    for players, side in (
        (log.passer, log.offense),
        (log.carrier, log.offense),
        (log.defender, log.offense ^ 1),
    ):
        assert (rows <= left_at[side, players])[players != NOBODY].all()
    for side in range(2 * GAMES):
        playing = set(played.sides.chart_of(side).players)
        assert not playing & set(np.flatnonzero(left_at[side] < len(rows)).tolist())


def test_nobody_is_in_two_places_at_once(played):
    units = played.sides.units
    every_unit = np.arange(len(units.charts) * UNITS_A_CHART)[:, None]
    lineups = np.sort(units.player(every_unit, np.arange(SLOT_COUNT)).reshape(-1, 7, 11), axis=2)
    assert (np.diff(lineups, axis=2) > 0).all()
    assert ((played.log.passer != played.log.carrier) | (played.log.passer == NOBODY)).all()


def test_strengths_after_substitutions_are_those_of_the_players_now_playing(played):
    sides, jobs = played.sides, np.arange(COLUMN_COUNT)
    for side in range(200):
        squad = sides.squads[sides.squad[side]]
        jerseys = [squad.players[each].jersey for each in sides.chart_of(side).players]
        lineups = {tag: tuple(jerseys[11 * n :][:11]) for n, tag in enumerate(LINEUPS)}
        # The team lines would otherwise move a returner to the end of his lineup.
        returners = {
            "kick_returner": replace(squad.team.kick_returner, jersey=lineups["LR"][-1]),
            "punt_returner": replace(squad.team.punt_returner, jersey=lineups["LQ"][-1]),
        }
        afresh = muster(Entrant(replace(squad.team, lineups=ByTag(lineups), **returners)))
        units = Units([afresh.bench])
        units.number_of(0, afresh.chart)
        units.work_out()
        now = sides.units.strength(sides.starters(np.array([side])), jobs)
        assert (now == units.strength(np.array([0]), jobs)).all()


def test_a_player_without_a_substitute_plays_on():
    starters = {*AVERAGE.lineups["LO"], *AVERAGE.lineups["LD"]}
    draft = headcoach.Draft("template")
    for player in AVERAGE.players:
        if player.jersey not in starters:
            draft.remove_player(player.jersey)
    result = totals(500, draft.team)
    assert result.of("injuries").sum(axis=0)[0] == 0 < result.of("injuries").sum(axis=0)[1]
    assert 17 < result.of("points")[:, 0].mean() < 25


@pytest.mark.parametrize(
    ("home", "away", "least", "most"), [(1, 1, 17, 25), (5, 5, 17, 25), (5, 1, 45, 100)]
)
def test_the_worst_and_the_best_teams_play_sane_games(home, away, least, most):
    result = totals(300, ranked(home), replace(ranked(away), defense=34), neutral=True)
    assert least < result.of("points")[:, 0].mean() < most
    assert 110 < result.of("plays").sum(axis=1).mean() < 140
