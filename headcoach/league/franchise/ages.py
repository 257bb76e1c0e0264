"""The first age of a player who comes into a franchise from a team file."""

from headcoach.league.model.clubs import KICKING_JOBS, Club, LeaguePlayer
from headcoach.league.model.league import League
from headcoach.league.teams import kickers
from headcoach.team.generator import invent_name

_YOUNGEST = 22
_A_RESERVES_AGE = 25
"""The likeliest. A bench of 22-year-olds would all improve at once, and lift the whole league."""
_YEARS_INTO_DECLINE = 4


def first_age(league: League, player: LeaguePlayer, *, is_starter: bool) -> int:
    oldest = max(league.settings.franchise.decline + _YEARS_INTO_DECLINE, _YOUNGEST)
    likeliest = (_YOUNGEST + oldest) / 2 if is_starter else min(_A_RESERVES_AGE, oldest)
    return round(league.dice("born", player.id).triangular(_YOUNGEST, oldest, likeliest))


def introduce_new_kickers(league: League, club: Club) -> None:
    """Give an age to each who has none, and a name too, since he may now change clubs."""
    for player in (each for each in club.kickers if not each.age):
        player.age = first_age(league, player, is_starter=True)
        if player.name.lower() == KICKING_JOBS[player.position]:
            player.name = invent_name(league.dice("name", player.id))
        kickers.update_figures(club)
