"""What a club knows of players who are not its own, and of its next opponent."""

from functools import lru_cache
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from headcoach.analysis.tendencies import Tendencies
from headcoach.league.franchise.finances import pay, spare_cash, spend
from headcoach.league.model.clubs import Club, LeaguePlayer, by_id
from headcoach.league.model.league import League
from headcoach.league.model.turn import Turn, attempt
from headcoach.orders import franchise_rules
from headcoach.orders.franchise_rules import MoveRefusedError
from headcoach.team.abilities import within_ranks
from headcoach.text.tables import columns
from headcoach.text.wording import counted

MOST_LOOKS = 3

_GLIMPSES_A_LOOK = 3
_GAMES_WATCHED = 4


class Estimate(NamedTuple):
    rank: float
    margin: float
    """Two standard deviations."""

    def __str__(self) -> str:
        return f"{self.rank:.1f} +/- {self.margin:.1f}"


def estimate(league: League, club: Club, player: LeaguePlayer) -> Estimate:
    """Average a few glimpses, each with its own error. Asking again gives the same answer."""
    noise = league.settings.franchise.noise
    glimpses = 1 + _GLIMPSES_A_LOOK * club.office.looks.get(player.id, 0)
    error = _mean_error((league.seed, "glimpse", club.key, player.id), glimpses, noise)
    return Estimate(within_ranks(round(player.rank + error, 1)), 2 * noise / sqrt(glimpses))


@lru_cache(maxsize=2**15)
def _mean_error(purpose: tuple[object, ...], glimpses: int, noise: float) -> float:
    """Seeding a generator is slow, and every club asks about the same players week after week."""
    dice = Random(repr(purpose))
    return fmean(dice.gauss(0, noise) for _ in range(glimpses))


def send_the_scouts(turn: Turn) -> None:
    league = turn.league
    for club, moves in turn.moves_by_club():
        for player_id in moves.scouted:
            with attempt(f"scouting #{player_id}", club):
                _look_at(turn, club, player_id)
        if moves.scouts_opponent:
            with attempt("scouting your next opponent", club):
                _watch(turn, club)
    known = league.everyone()
    for office in (club.office for club in league.clubs.values()):
        for retired in office.looks.keys() - known.keys():
            del office.looks[retired]


def study(turn: Turn, club: Club, player: LeaguePlayer) -> int:
    """Take every remaining look at a player if the club can afford it, and return the cost."""
    looks = MOST_LOOKS - club.office.looks.get(player.id, 0)
    if (cost := looks * turn.league.settings.franchise.scouting_cost) > spare_cash(club):
        return 0
    pay(turn, club, None, cost, "scouting")
    club.office.looks[player.id] = MOST_LOOKS
    return cost


def _look_at(turn: Turn, club: Club, player_id: int) -> None:
    league, looks = turn.league, club.office.looks
    everyone = league.everyone()
    franchise_rules.check_scouting(player_id, everyone=everyone, own=by_id(club.players))
    player = everyone[player_id]
    if looks.get(player_id, 0) == MOST_LOOKS:
        raise MoveRefusedError("your scouts have seen all that there is to see")
    spend(turn, club, league.settings.franchise.scouting_cost, "scouting")
    looks[player_id] = looks.get(player_id, 0) + 1
    club.news.append(f"Your scout rates {player.label} at {estimate(league, club, player)}.")


def _watch(turn: Turn, club: Club) -> None:
    league, season = turn.league, turn.league.season
    by_week = sorted(season.matches, key=lambda match: match.week)
    ahead = [each for each in by_week if not each.score and club.key in each.teams]
    if not ahead:
        raise MoveRefusedError("you have no game scheduled")
    rival = league.clubs[ahead[0].home if ahead[0].away == club.key else ahead[0].away]
    past = [each for each in by_week if each.score and rival.key in each.teams]
    games = [
        (game, "home" if match.home == rival.key else "away")
        for match in past[-_GAMES_WATCHED:]
        if (game := turn.game_of(match))
    ]
    if not games:
        raise MoveRefusedError(f"{rival.name} have played no game to watch")
    spend(turn, club, league.settings.franchise.report_cost, f"report on {rival.name}")
    seen = Tendencies.of(games)
    club.news.append(f"Your scout watched {counted(len(games), 'game')} of {rival.name}:")
    club.news += [f"  {line}" for line in (*columns(seen.table(), "<>><"), *seen.sentences())]
