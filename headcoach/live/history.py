"""Joining what was played before a starting situation to what was played after it."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import zip_longest

from headcoach.engine.fixtures import Situation
from headcoach.engine.terms import LAST_PERIOD
from headcoach.report.game import Game, Side


def so_far_at(start: Situation, game: Game) -> Game:
    """A game of which only the score is known. Its points count to the period of the start."""
    home, away = (
        replace(
            side,
            score=score,
            periods=(0,) * (min(start.period, LAST_PERIOD) - 1) + (score,),
            totals={"points": score},
            players=(),
        )
        for side, score in zip((game.home, game.away), start.score, strict=True)
    )
    return replace(game, home=home, away=away, plays=())


def continued(earlier: Game, later: Game) -> Game:
    """`later` has all the plays already."""
    return replace(
        later, home=_both(earlier.home, later.home), away=_both(earlier.away, later.away)
    )


def _both(earlier: Side, later: Side) -> Side:
    before = {man.jersey: man.stats for man in earlier.players}
    return replace(
        later,
        score=earlier.score + later.score,
        periods=tuple(map(sum, zip_longest(earlier.periods, later.periods, fillvalue=0))),
        totals=_added(earlier.totals, later.totals),
        players=tuple(
            replace(man, stats=_added(before.get(man.jersey, {}), man.stats))
            for man in later.players
        ),
    )


def _added(one: Mapping[str, int], other: Mapping[str, int]) -> dict[str, int]:
    return {key: one.get(key, 0) + other.get(key, 0) for key in {**other, **one}}
