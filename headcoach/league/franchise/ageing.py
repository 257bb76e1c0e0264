"""Growing a year older: decline, and retirement."""

from headcoach.league.franchise.development import STEP, change_rank
from headcoach.league.model import League, Member
from headcoach.league.turn import Turn

_YEARS_LATER = {"QB": 2, "HB": -1}
"""Quarterbacks decline later than others, and halfbacks earlier."""


def years_in_decline(league: League, man: Member) -> int:
    """This is 1 in his first year of decline, and 0 or less before it."""
    return man.age - league.settings.franchise.decline - _YEARS_LATER.get(man.position, 0) + 1


def grow_older(turn: Turn) -> None:
    """Players who retire stay on their rosters until the draft has replaced them."""
    league, rules, market = turn.league, turn.league.settings.franchise, turn.league.market
    turn.retired += [man for man in market.free_agents if man.is_unwanted]
    still_hoping = [man for man in market.free_agents if not man.is_unwanted]
    market.free_agents, market.waivers = still_hoping + market.waivers, []
    for club in (*league.clubs.values(), None):
        for man in club.members if club else market.free_agents:
            dice = league.dice("age", man.id)
            man.age += 1
            if (years := years_in_decline(league, man)) > 0:
                steps = round(dice.uniform(0, 2) * years * rules.decline_a_year / STEP)
                change_rank(man, -STEP * steps)
            if club and dice.randrange(100) < (years - 1) * rules.retirement:
                turn.retired.append(man)
                turn.announce(f"{man.label} of {club.name} retires at {man.age}.", club)
