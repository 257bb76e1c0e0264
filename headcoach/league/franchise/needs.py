"""How the computer values players, for its own teams and for owners who sent no orders."""

from collections.abc import Sequence

from headcoach.league.franchise import rosters
from headcoach.league.franchise.ageing import years_in_decline
from headcoach.league.franchise.scouting import estimate
from headcoach.league.model import Club, League, Member
from headcoach.team.generator import roster_plan

# These values are in ranks.
_PROMISE_A_YEAR, _LOSS_A_YEAR = 0.1, 0.12
_FOR_A_MISSING_MAN, _FOR_A_MISSING_STARTER = 0.25, 2.0
_PASSERS_BONUS, _FOR_A_NEEDED_STARTER = 0.1, 9


def outlook(league: League, man: Member, rank: float) -> float:
    """The rank that he is likely to have in the next few years."""
    promise = max(league.settings.franchise.young + 1 - man.age, 0)
    decline = max(years_in_decline(league, man) + 1, 0)
    return rank + _PROMISE_A_YEAR * promise - _LOSS_A_YEAR * decline


def seen_by(league: League, club: Club, man: Member) -> float:
    """His outlook by the club's scouts, since the computer knows no more than an owner would."""
    return outlook(league, man, estimate(league, club, man).rank)


def need_for(club: Club, men: Sequence[Member]) -> dict[str, float]:
    """For each job, what one more player is worth beyond his rank to a club with this roster."""
    jobs = [rosters.job_of(club, man.position) for man in men]
    return {
        job: _FOR_A_MISSING_MAN * (wanted - jobs.count(job))
        + (_FOR_A_MISSING_STARTER if jobs.count(job) < starters else 0)
        + (_PASSERS_BONUS if job == "QB" else 0)
        for job, (starters, wanted) in roster_plan(club.defense).items()
    }


def least_needed(league: League, club: Club, men: Sequence[Member]) -> tuple[Member, float]:
    """The man whom the club would miss least, and his worth to it."""
    needs = need_for(club, men)
    jobs = [rosters.job_of(club, man.position) for man in men]

    def worth(man: Member) -> float:
        job = rosters.job_of(club, man.position)
        value = outlook(league, man, man.rank) + needs[job] + _FOR_A_MISSING_MAN
        starters, _ = roster_plan(club.defense)[job]
        return value + _FOR_A_NEEDED_STARTER if jobs.count(job) <= starters else value

    weakest = min(men, key=worth)
    return weakest, worth(weakest)
