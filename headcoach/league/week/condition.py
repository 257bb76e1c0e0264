"""What a game leaves behind: form, wear, injuries and suspensions."""

from collections.abc import Mapping
from math import ceil

from headcoach.league.model.clubs import FULLY_FIT, Club, LeaguePlayer
from headcoach.league.model.league import League
from headcoach.league.model.season import Match
from headcoach.league.model.turn import ClubGame
from headcoach.text.wording import counted

_FORM_GAMES = 4
_CONTACT = ("rushes", "receptions", "tackles", "sacks", "kick_returns", "punt_returns")
_CONTACTS_A_PERCENT = 4
_LEAST_FITNESS = 50
_FITNESS_WHEN_HURT = 60
_WEEKS_OUT = {0: 40, 1: 25, 2: 15, 3: 7, 4: 5, 6: 4, 8: 4}
"""The percentage of injuries that last each number of weeks, if the longest is eight."""
_PERSONAL_FOUL_POINTS = 2
"""These come on top of the one point for any foul."""


def update_after_game(league: League, match: Match, club_game: ClubGame) -> None:
    club, margin = club_game.club, club_game.margin
    result = 1 if margin > 0 else -1 if margin < 0 else 0
    club.results = [*club.results, result][-_FORM_GAMES:]
    for player in club.members:
        player.suspended = max(player.suspended - 1, 0)
    for player, line in club_game.players:
        if player.is_kicker:  # a club has no second one to stand in
            continue
        stats = line.stats if line else {}
        if wear := league.settings.condition.wear:
            wear += sum(stats.get(key, 0) for key in _CONTACT) // _CONTACTS_A_PERCENT
        player.fitness = max(player.fitness - wear, _LEAST_FITNESS)
        if stats.get("injuries"):
            _injure(league, match, club, player)
        _add_discipline(league.settings.condition.suspension_points, club, player, stats)


def rest(league: League) -> None:
    """A week passes. It heals a week of an injury, or half of a player's wear."""
    for player in league.everyone().values():
        player.injured = max(player.injured - 1, 0)
        if not player.injured:
            player.fitness = FULLY_FIT - (FULLY_FIT - player.fitness) // 2


def reset_for_new_season(club: Club) -> None:
    club.results = []
    for player in club.members:
        player.fitness, player.injured, player.discipline = FULLY_FIT, 0, 0


def _injure(league: League, match: Match, club: Club, player: LeaguePlayer) -> None:
    dice = league.dice("injury", match.number, player.id)
    (severity,) = dice.choices(list(_WEEKS_OUT), list(_WEEKS_OUT.values()))
    weeks = ceil(severity * league.settings.condition.longest_injury / max(_WEEKS_OUT))
    if weeks:
        player.injured, player.fitness = weeks + 1, _FITNESS_WHEN_HURT  # this week counts too
    outlook = f"is out for {counted(weeks, 'week')}" if weeks else "can play the next game"
    club.report(player, f"was hurt, and {outlook}")


def _add_discipline(limit: int, club: Club, player: LeaguePlayer, stats: Mapping[str, int]) -> None:
    before = player.discipline
    player.discipline += stats.get("penalties", 0)
    player.discipline += _PERSONAL_FOUL_POINTS * stats.get("personal_fouls", 0)
    if limit and (games := player.discipline // limit - before // limit):
        player.suspended += games
        reason = f"has {player.discipline} discipline points"
        club.report(player, f"{reason}, and misses {counted(games, 'game')}")
