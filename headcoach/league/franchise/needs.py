"""How the computer values men: for its own teams, and for an owner who gave no word."""

from collections.abc import Sequence

from headcoach.league.franchise import rosters
from headcoach.league.franchise.ageing import years_in_decline
from headcoach.league.franchise.scouting import estimate
from headcoach.league.model import Club, League, Member
from headcoach.team.generator import roster_plan

# In ranks.
_PROMISE_A_YEAR, _LOSS_A_YEAR = 0.1, 0.12
_FOR_A_MISSING_MAN, _FOR_A_MISSING_STARTER = 0.25, 2.0
_PASSERS_BONUS = 0.1


def outlook(league: League, man: Member, rank: float) -> float:
    """The rank that he is likely to have in the next few years."""
    promise = max(league.settings.franchise.young + 1 - man.age, 0)
    return (
        rank + _PROMISE_A_YEAR * promise - _LOSS_A_YEAR * max(years_in_decline(league, man) + 1, 0)
    )


def seen_by(league: League, club: Club, man: Member) -> float:
    """Of another's man, the computer knows no more than an owner would."""
    return outlook(league, man, estimate(league, club, man).rank)


def need_for(club: Club, men: Sequence[Member]) -> dict[str, float]:
    """By job: what one more man is worth beyond his rank, to a club that has these."""
    jobs = [rosters.job_of(club, man.position) for man in men]
    return {
        job: _FOR_A_MISSING_MAN * (wanted - jobs.count(job))
        + _FOR_A_MISSING_STARTER * (jobs.count(job) < starters)
        + _PASSERS_BONUS * (job == "QB")
        for job, (starters, wanted) in roster_plan(club.defense).items()
    }


def least_needed(league: League, club: Club, men: Sequence[Member]) -> tuple[Member, float]:
    """The man whom the club would miss least, and his worth to it."""
    needs = need_for(club, men)
    jobs = [rosters.job_of(club, man.position) for man in men]

    def worth(man: Member, job: str) -> float:
        is_vital = jobs.count(job) <= roster_plan(club.defense)[job][0]
        return outlook(league, man, man.rank) + needs[job] + _FOR_A_MISSING_MAN + 9 * is_vital

    return min(
        ((man, worth(man, job)) for man, job in zip(men, jobs, strict=True)),
        key=lambda each: each[1],
    )
