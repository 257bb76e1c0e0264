"""Friendlies: games between a league's clubs that leave no trace in it."""

from dataclasses import replace

from headcoach.engine.fixtures import Fixture
from headcoach.league.model.league import League
from headcoach.league.teams.available_players import entrant_of
from headcoach.report.game import Game
from headcoach.report.playing import play_game
from headcoach.text.errors import HeadcoachError


def friendly_between(league: League, home: str, away: str, *, neutral: bool) -> Fixture:
    """Orders that wait in the inbox are left out, so nobody sees a rival's plan for the week."""
    hosts, visitors = league.club_called(home), league.club_called(away)
    if hosts is visitors:
        raise HeadcoachError(f"{hosts.name} cannot play themselves")
    rules = league.settings.condition
    return Fixture(entrant_of(hosts, rules), entrant_of(visitors, rules), neutral)


def play_friendly(fixture: Fixture, seed: int) -> Game:
    """No match of a league is game 0, so even the league's own seed gives none of their luck.

    The game goes to both owners, so it does not say which of their orders applied.
    """
    game = play_game(fixture, seed, 0)
    return replace(game, plays=tuple(replace(play, orders=()) for play in game.plays))
