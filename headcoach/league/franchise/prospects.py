"""New men: each season's draft class, and the walk-ons who fill a roster that nobody else would."""

from random import Random

from headcoach.league.franchise.finances import salary_of
from headcoach.league.model import League, Member, Pick
from headcoach.league.turn import Turn
from headcoach.team.abilities import derive, within_ranks
from headcoach.team.generator import invent_name, roster_plan

_NO_JERSEY = -1
_AGES = (21, 22, 22, 23)
_PROSPECTS_FOR_FOUR_PICKS = 5


def bring_on_a_class(turn: Turn) -> None:
    league, rules, market = turn.league, turn.league.settings.franchise, turn.league.market
    dice = league.dice("class")
    rounds = range(1, rules.draft_rounds + 1)
    market.picks = [Pick(number, key, key) for number in rounds for key in league.clubs]
    # Positions come as the league's rosters need them.
    positions = [
        position
        for club in league.clubs.values()
        for position, (_, wanted) in roster_plan(club.defense).items()
        for _ in range(wanted)
    ]
    market.prospects = []
    for position in dice.sample(positions, len(market.picks) * _PROSPECTS_FOR_FOUR_PICKS // 4):
        rank = dice.gauss(market.level - rules.prospect_gap, rules.prospect_spread)
        market.prospects.append(newcomer(league, position, rank, dice))


def newcomer(league: League, position: str, rank: float, dice: Random) -> Member:
    rank = within_ranks(round(rank, 1))
    man = Member(
        id=league.next_id,
        jersey=_NO_JERSEY,
        name=invent_name(dice),
        position=position,
        rank=rank,
        abilities=list(derive(position, rank)),
        derived=True,
        age=dice.choice(_AGES),
    )
    league.next_id += 1
    man.salary = salary_of(league, man)
    return man
