"""Making a league a franchise: ages, corrected ranks, cash and a first draft class."""

from dataclasses import replace
from statistics import fmean

from headcoach.league.clubs import player_of, starters_in
from headcoach.league.franchise.draft import create_draft_class
from headcoach.league.franchise.finances import pay, salary_of, set_salaries_and_staff
from headcoach.league.model.clubs import LeaguePlayer
from headcoach.league.model.league import League
from headcoach.league.model.market import Market
from headcoach.league.turn import Turn
from headcoach.team.abilities import derive
from headcoach.team.fit import rating
from headcoach.team.slots import DEFENSES, FEWEST_PLAYERS, OFFENSE
from headcoach.text.toml import SettingError

_YOUNGEST = 22
_YEARS_INTO_DECLINE = 4
_SEASONS_CARRIED = 3
_TOLERATED = 0.5
_PLACES = [("LO", slot) for slot in OFFENSE] + [
    ("LD", slot) for front in DEFENSES.values() for slot in front
]


def open_if_switched_on(turn: Turn) -> None:
    """At the start of a season, make the league a franchise if its settings now say so."""
    league = turn.league
    if league.is_franchise and not league.settings.franchise.on:
        message = "a franchise cannot be switched off; start a new league without it"
        raise SettingError(("franchise", "on"), message)
    if league.settings.franchise.on and not league.is_franchise:
        _open(turn)


def start_over(turn: Turn) -> None:
    """Undo the start of a franchise that has played no week, so that new settings apply to it."""
    league = turn.league
    for club in league.clubs.values():
        pay(turn, club, None, club.office.cash, "new settings")
    league.next_id -= len(league.market.prospects)
    league.market = Market()


def starters_rank(league: League) -> float:
    return fmean(
        player.rank
        for club in league.clubs.values()
        for player in club.members
        if player.jersey in starters_in(club.lineups)
    )


def _open(turn: Turn) -> None:
    league, rules = turn.league, turn.league.settings.franchise
    for club in league.clubs.values():
        starters = starters_in(club.lineups)
        for player in club.members:
            oldest = max(rules.decline + _YEARS_INTO_DECLINE, _YOUNGEST)
            likeliest = (_YOUNGEST + oldest) / 2 if player.jersey in starters else _YOUNGEST
            dice = league.dice("born", player.id)
            player.age = round(dice.triangular(_YOUNGEST, oldest, likeliest))
            player.rank = _corrected_rank(player)
    league.market.level = round(starters_rank(league), 2)
    for club in league.clubs.values():
        # A team that was entered stronger than the rest gets time to shed salary.
        salaries = sorted(salary_of(league, player) for player in club.members)[-FEWEST_PLAYERS:]
        excess = max(sum(salaries) - len(salaries) * rules.starter_salary, 0)
        pay(turn, None, club, rules.cash + _SEASONS_CARRIED * excess, "opening balance")
    set_salaries_and_staff(turn)
    create_draft_class(turn)


def _corrected_rank(player: LeaguePlayer) -> float:
    """Salaries go by rank, so a rank that is far from a player's abilities is corrected."""
    if player.derived:
        return player.rank
    actual = player_of(player)
    place = next((tag, slot) for tag, slot in _PLACES if player.position in slot.natural)

    def error(rank: float) -> float:
        typical = replace(actual, abilities=derive(player.position, rank))
        return abs(rating(typical, *place) - rating(actual, *place))

    nearest = min((tenths / 10 for tenths in range(10, 51)), key=error)
    return player.rank if abs(nearest - player.rank) <= _TOLERATED else nearest
