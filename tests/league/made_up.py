"""Franchise seasons with made-up games, which take a small part of the time of played ones."""

from pathlib import Path

from headcoach.league.competitions.season import advance
from headcoach.league.model.turn import ClubGame, PlayedMatch
from headcoach.league.settings import FranchiseSettings, Settings, settings_in, settings_text
from headcoach.league.teams.clubs import starters_in
from headcoach.league.week import matches
from headcoach.league.week.phases import FRANCHISE_WEEK, next_season, run_phases
from headcoach.report.game import PlayerLine
from headcoach.sheets.totals import POINTS_A_RANK

NEW_FRANCHISE = settings_in(
    Path(), settings_text(Settings(franchise=FranchiseSettings(on=True)))
).franchise
"""The settings that `league new --franchise` writes."""

_SPREAD_OF_MARGINS = 13
_A_STARTERS_GAME = PlayerLine(jersey=0, name="", position="", stats={"tackles": 4})


def starters(club):
    jerseys = starters_in(club.lineups)
    return [player for player in club.members if player.jersey in jerseys]


def strength(club):
    """In points a game, by what a rank at each position is worth in the engine."""
    return sum(POINTS_A_RANK[player.position] * (player.rank - 3) for player in starters(club))


def make_up_the_games(turn):
    league = turn.league
    for match in league.season.in_week(league.season.week):
        home, away = (league.clubs[key] for key in match.teams)
        dice = league.dice("score", match.number)
        margin = round(dice.gauss(strength(home) - strength(away), _SPREAD_OF_MARGINS)) or 1
        match.score = 20 + max(margin, 0), 20 + max(-margin, 0)
        turn.played.append(PlayedMatch(match, None))
        for club, its_margin in ((home, margin), (away, -margin)):
            players = [(player, _A_STARTERS_GAME) for player in starters(club)]
            turn.club_games.append(ClubGame(club, its_margin, players))
    advance(league)


def take_turn(turn):
    """Play a week, or roll over if the season has ended."""
    league = turn.league
    if league.season.is_over:
        next_season(turn, league.settings)
        return turn
    turn.title, turn.week = "A made-up week", league.season.week
    phases = (
        make_up_the_games if each is matches.play_matches else each for each in FRANCHISE_WEEK
    )
    run_phases(turn, phases)
    return turn
