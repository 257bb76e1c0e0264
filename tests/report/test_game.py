from collections import Counter
from itertools import pairwise

import pytest

import headcoach
from headcoach.report.simulation import share_interval

MATCHES = [("rebels", "otters"), ("comets", "jackals"), ("anvils", "lancers"), ("herons", "herons")]


@pytest.fixture(scope="module", params=range(12))
def game(request):
    return headcoach.play(*MATCHES[request.param % len(MATCHES)], seed=request.param)


def test_the_score_is_the_sum_of_its_parts(game):
    assert game.plays[-1].score == (game.home.score, game.away.score)
    for side in (game.home, game.away):
        values = {"touchdowns": 6, "field_goals": 3, "safeties": 2, "extra_points": 1}
        parts = sum(points * side.totals[key] for key, points in values.items())
        assert side.score == sum(side.periods) == side.totals["points"] == parts


def test_the_players_lines_add_up_to_the_totals(game):
    for side, other in ((game.home, game.away), (game.away, game.home)):
        summed = Counter()
        for player in side.players:
            summed.update(player.stats)
        team_only = {
            "plays",
            "first_downs",
            "third_downs",
            "third_downs_made",
            "possession_seconds",
        }
        for key in side.totals.keys() - team_only:
            assert summed[key] == side.totals[key], key
        assert summed["receiving_yards"] == side.totals["pass_yards"]
        assert summed["sacks_made"] == other.totals["sacks"]
        assert summed["interceptions_made"] == other.totals["interceptions"]


def test_the_totals_add_up_to_the_plays(game):
    for name, side in (("home", game.home), ("away", game.away)):

        def yards(*kinds, name=name):
            return [
                each.yards for each in game.plays if each.offense == name and each.kind in kinds
            ]

        rushes, passes, sacks = yards("run", "kneel"), yards("pass"), yards("sack")
        assert (len(rushes), sum(rushes)) == (side.totals["rushes"], side.totals["rush_yards"])
        assert (len(passes), sum(passes)) == (side.totals["passes"], side.totals["pass_yards"])
        assert (len(sacks), -sum(sacks)) == (side.totals["sacks"], side.totals["sack_yards"])
        assert side.totals["plays"] == len(rushes + passes + sacks)
    possession = game.home.totals["possession_seconds"] + game.away.totals["possession_seconds"]
    assert possession == 3600 or (possession > 3600 and len(game.home.periods) > 4)


def test_each_down_follows_from_the_one_before(game):
    for play, following in pairwise(game.plays):
        assert (following.period, -following.clock) >= (play.period, -play.clock)
        continues = following.down and following.offense == play.offense and not play.turnover
        if continues and play.kind in ("run", "pass", "sack", "kneel"):
            assert following.spot == play.spot + play.yards
            made = play.yards >= play.distance
            assert following.down == (1 if made else play.down + 1)
            assert following.distance == (
                min(10, 100 - following.spot) if made else play.distance - play.yards
            )


def test_every_play_is_told_with_its_players(game):
    assert all(play.text and "None" not in play.text for play in game.plays)
    assert all(
        (play.down is None) == (play.kind in ("kickoff", "extra_point"))
        for play in game.plays
        if play.kind != "penalty"
    )


def test_the_interval_is_wilsons():
    assert share_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert share_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
