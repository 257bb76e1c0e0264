"""What a game leaves behind: form, wear, injuries and suspensions."""

from collections.abc import Mapping
from math import ceil

from headcoach.league.model import FULLY_FIT, Club, League, Match, Member
from headcoach.league.turn import Outing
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


def take_toll(league: League, match: Match, outing: Outing) -> None:
    club, margin = outing.club, outing.margin
    result = 1 if margin > 0 else -1 if margin < 0 else 0
    club.results = [*club.results, result][-_FORM_GAMES:]
    for man in club.members:
        man.suspended = max(man.suspended - 1, 0)
    for man, line in outing.men:
        stats = line.stats if line else {}
        if wear := league.settings.condition.wear:
            wear += sum(stats.get(key, 0) for key in _CONTACT) // _CONTACTS_A_PERCENT
        man.fitness = max(man.fitness - wear, _LEAST_FITNESS)
        if stats.get("injuries"):
            _injure(league, match, club, man)
        _book(league.settings.condition.suspension_points, club, man, stats)


def rest(league: League) -> None:
    """A week passes. It heals a week of an injury, or half of a man's wear."""
    for man in league.everyone().values():
        man.injured = max(man.injured - 1, 0)
        if not man.injured:
            man.fitness = FULLY_FIT - (FULLY_FIT - man.fitness) // 2


def start_afresh(club: Club) -> None:
    club.results = []
    for man in club.members:
        man.fitness, man.injured, man.discipline = FULLY_FIT, 0, 0


def _injure(league: League, match: Match, club: Club, man: Member) -> None:
    dice = league.dice("injury", match.number, man.id)
    (severity,) = dice.choices(list(_WEEKS_OUT), list(_WEEKS_OUT.values()))
    weeks = ceil(severity * league.settings.condition.longest_injury / max(_WEEKS_OUT))
    if weeks:
        man.injured, man.fitness = weeks + 1, _FITNESS_WHEN_HURT  # this week counts too
    outlook = f"is out for {counted(weeks, 'week')}" if weeks else "can play the next game"
    club.news.append(f"{man.jersey} {man.name} was hurt, and {outlook}.")


def _book(limit: int, club: Club, man: Member, stats: Mapping[str, int]) -> None:
    before = man.discipline
    man.discipline += stats.get("penalties", 0)
    man.discipline += _PERSONAL_FOUL_POINTS * stats.get("personal_fouls", 0)
    if limit and (games := man.discipline // limit - before // limit):
        man.suspended += games
        reason = f"has {man.discipline} discipline points"
        club.news.append(f"{man.jersey} {man.name} {reason}, and misses {counted(games, 'game')}.")
