"""Small franchises to test with, and turns without games."""

import pickle
from copy import deepcopy
from dataclasses import replace
from functools import cache, partial

import headcoach
from headcoach.league.mail.desks import desk_of
from headcoach.league.model.letters import InboxFile
from headcoach.league.model.turn import Turn
from headcoach.league.settings import FranchiseSettings, OwnerSettings
from headcoach.league.week.phases import BEFORE_THE_GAMES, FRANCHISE_MOVES, next_season, run_phases
from tests.league.invariants import assert_legal_rosters
from tests.league.leagues import league_of
from tests.support import AVERAGE, write

FREE_JERSEYS = [
    15,
    *(n for n in range(40, 100) if all(n != player.jersey for player in AVERAGE.players)),
]
RESERVES = (
    replace(player, jersey=jersey)
    for player, jersey in zip(AVERAGE.players[::2], FREE_JERSEYS, strict=False)
)
FULL = replace(AVERAGE, players=(*AVERAGE.players, *RESERVES)[:45])
"""The template with 45 players, of whom 9, 12 and 15 are the quarterbacks."""


def franchise(teams=4, **numbers):
    """Every team has an owner, so that only a test's orders happen."""
    if isinstance(teams, int):
        return pickle.loads(_founded(teams, **numbers))
    league = league_of(teams, franchise=FranchiseSettings(on=True, **numbers))
    for club in league.clubs.values():
        club.owner = "Someone"
    return league


@cache
def _founded(count, **numbers):
    teams = [replace(FULL, name=f"T{number}") for number in range(count)]
    return pickle.dumps(franchise(teams, **numbers))


def give_a_caretaker(league, key):
    """The other owners have not been silent for long enough."""
    league.settings = replace(league.settings, owners=OwnerSettings(silent_weeks=100))
    league.clubs[key].has_caretaker = True


def turn_with(league, **orders):
    files = [
        InboxFile(f"{key}.orders", f".TEAM {key}\n{text}\n".encode())
        for key, text in orders.items()
    ]
    league.orders_read = []
    return Turn(league, inbox=files)


def make_moves(league, *, by_the_checker=True, **orders):
    """A turn without its games."""
    turn = turn_with(league, **orders)
    run_phases(turn, (*BEFORE_THE_GAMES, *FRANCHISE_MOVES))
    assert turn.findings == []
    assert_legal_rosters(league, by_the_checker=by_the_checker)
    return turn


quick_moves = partial(make_moves, by_the_checker=False)


def roll_over(league, **orders):
    turn = turn_with(league, **orders)
    next_season(turn, league.settings)
    assert turn.findings == []
    assert_legal_rosters(league, by_the_checker=False)
    return turn


def warnings_for(league, key, orders):
    """The hints that `headcoach check` gives with the team's desk file."""
    write(f"{key}.desk", desk_of(league, league.clubs[key]).to_bytes())
    found = headcoach.check(write(f"{key}.orders", f".TEAM {key}\n{orders}\n"))
    assert {each.code for each in found} <= {"HC810"}
    return " ".join(each.hint for each in found)


def refusals(club):
    return " ".join(line for line in club.news if line.startswith("Refused"))


def free_agent(league, position="WR"):
    player = next(each for each in league.market.prospects if each.position == position)
    league.market.prospects.remove(player)
    league.market.free_agents.append(player)
    return player


def holdings(league):
    return deepcopy(
        [(club.members, club.lineups, club.office.cash) for club in league.clubs.values()]
        + league.market.picks
    )


def over(league):
    """The season is over at once, and t0 has finished first and t3 last."""
    season = league.season
    for match in season.matches:
        match.score = (1, 0) if match.home < match.away else (0, 1)
    season.week, season.playoffs, season.champion = len(season.timetable) + 1, None, "t0"
    return league
