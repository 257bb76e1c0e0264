"""Playing a week's matches, and entering their results and statistics."""

from collections.abc import Mapping, Sequence

import numpy as np

from headcoach.engine.fixtures import Batch, Entrant, Fixture
from headcoach.engine.terms import LAST_PERIOD
from headcoach.league.competitions.season import advance, result_line
from headcoach.league.model.clubs import Club
from headcoach.league.model.league import League
from headcoach.league.model.season import Match, Spell
from headcoach.league.model.turn import ClubGame, PlayedMatch, Turn
from headcoach.league.statistics.stat_lines import enter, enter_stand_ins
from headcoach.league.teams.available_players import entrant_of
from headcoach.league.teams.clubs import starters_in
from headcoach.league.week import condition
from headcoach.report.game import Game, Side
from headcoach.report.playing import play_games

_GAMES_A_SEASON = 100_000
"""More than any season has, so that each match of a league has its own luck."""


def fixture_of(match: Match, entrants: Mapping[str, Entrant]) -> Fixture:
    return Fixture(
        entrants[match.home],
        entrants[match.away],
        neutral=match.neutral,
        needs_winner=match.if_level == "play on",
        overtime=match.if_level != "stands",
        head_start=match.head_start,
    )


def play_matches(turn: Turn) -> None:
    """Play the week's matches in one batch, and then any replays in another."""
    league = turn.league
    while due := [each for each in league.season.in_week(league.season.week) if not each.score]:
        keys = (key for match in due for key in match.teams)
        entrants = {key: entrant_of(league.clubs[key], league.settings.condition) for key in keys}
        games = _games(league, [match for match in due if not match.recorded], entrants)
        for match in due:
            game = games.get(match.number)
            match.score = (game.home.score, game.away.score) if game else match.recorded
            match.went_to_overtime = bool(game and game.plays[-1].period > LAST_PERIOD)
            turn.played.append(PlayedMatch(match, game))
            sides = (game.home, game.away) if game else (None, None)
            for key, side in zip(match.teams, sides, strict=True):
                club_game = _club_game(league, match, entrants[key], league.clubs[key], side)
                turn.club_games.append(club_game)
                _enter_lines(league, match, club_game, side)
                condition.update_after_game(league, match, club_game)
        advance(league)


def _games(
    league: League, matches: Sequence[Match], entrants: Mapping[str, Entrant]
) -> dict[int, Game]:
    if not matches:
        return {}
    numbers = [match.number for match in matches]
    batch = Batch(
        [fixture_of(match, entrants) for match in matches],
        np.arange(len(matches)),
        np.full(len(matches), league.seed),
        np.array(numbers) + league.season.number * _GAMES_A_SEASON,
    )
    return dict(zip(numbers, play_games(batch), strict=True))


def _club_game(
    league: League, match: Match, entrant: Entrant, club: Club, side: Side | None
) -> ClubGame:
    assert match.score is not None
    home, away = match.score
    margin = home - away if club.key == match.home else away - home
    club.news.append(f"Week {match.week}, {match.title}: {result_line(league, match)}")
    starters = starters_in(entrant.team.lineups)
    lines = {line.jersey: line for line in side.players if line.stats} if side else {}
    if amateurs := [each for each in entrant.team.players if not club.wearing(each.jersey)]:
        club.news.append(f"Amateurs who filled in: {len(amateurs)}.")
    played = (each for each in club.players if each.jersey in starters or each.jersey in lines)
    return ClubGame(club, margin, [(player, lines.get(player.jersey)) for player in played])


def _enter_lines(league: League, match: Match, club_game: ClubGame, side: Side | None) -> None:
    lines, key = league.season.lines, club_game.club.key
    for player, line in club_game.players:
        stats = dict(line.stats) if line else {}
        game = Spell(team=key, competition=match.competition, games=1, stats=stats)
        enter(lines, player.id, player.name, player.position, game)
    known = {player.jersey for player, _ in club_game.players}
    others = (line.stats for line in side.players if line.jersey not in known) if side else ()
    enter_stand_ins(lines, league.clubs, key, match.competition, others)
