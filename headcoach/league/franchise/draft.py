"""The draft, and then the cuts and signings that leave every roster legal."""

from headcoach.league.franchise import rosters
from headcoach.league.franchise.needs import least_needed, need_for, seen_by
from headcoach.league.franchise.prospects import newcomer
from headcoach.league.model import Club, Member, by_id
from headcoach.league.turn import Turn
from headcoach.team.syntax.shapes import FEWEST_PLAYERS, MOST_PLAYERS


def note_the_wishes(turn: Turn) -> None:
    for club, moves in turn.moves_by_club():
        if moves.draft is not None:
            club.office.wishes = moves.draft


def hold_the_draft(turn: Turn) -> None:
    league, market = turn.league, turn.league.market
    retired = by_id(turn.retired)
    squads = {
        key: [man for man in club.members if man.id not in retired]
        for key, club in league.clubs.items()
    }
    boards = {
        key: {man.id: seen_by(league, club, man) for man in market.prospects}
        for key, club in league.clubs.items()
    }
    order = sorted(market.picks, key=lambda pick: (pick.round, -league.ranking.index(pick.origin)))
    for number, pick in enumerate(order, 1):
        club = league.clubs[pick.holder]
        man = _choice(club, market.prospects, boards[club.key], squads[club.key])
        market.prospects.remove(man)
        squads[club.key].append(man)
        turn.announce(f"Round {pick.round}, pick {number}: {club.name} draft {man.label}.", club)
    market.free_agents += market.prospects
    market.prospects, market.picks = [], []
    for key, club in league.clubs.items():
        _settle(turn, club, squads[key])
        club.office.wishes = []
    for man in market.free_agents:
        man.is_unwanted = True


def _choice(club: Club, left: list[Member], board: dict[int, float], squad: list[Member]) -> Member:
    available, needs = by_id(left), need_for(club, squad)
    for identity in club.office.wishes:
        if identity in available:
            return available[identity]
    return max(left, key=lambda man: board[man.id] + needs[rosters.job_of(club, man.position)])


def _settle(turn: Turn, club: Club, squad: list[Member]) -> None:
    """Sign a player for each missing starter, and then cut the roster down to its limit."""
    league, market = turn.league, turn.league.market
    for job in rosters.missing_starters(club, (man.position for man in squad)).elements():
        squad.append(_signed(turn, club, job))
    assert len(squad) >= FEWEST_PLAYERS, "the starters alone are that many"
    while len(squad) > MOST_PLAYERS:
        man, _ = least_needed(league, club, squad)
        squad.remove(man)
        market.free_agents.append(man)
        turn.announce(f"{club.name} cut {man.label}.", club)
    leaving = [man for man in club.members if man not in squad]
    rosters.exchange(club, leaving, [man for man in squad if man not in club.members])


def _signed(turn: Turn, club: Club, job: str) -> Member:
    league, free = turn.league, turn.league.market.free_agents
    fitting = [man for man in free if rosters.job_of(club, man.position) == job]
    if man := max(fitting, key=lambda each: seen_by(league, club, each), default=None):
        free.remove(man)
    else:
        rank = league.market.level - 2 * league.settings.franchise.prospect_gap
        man = newcomer(league, job, rank, league.dice("walk-on", league.next_id))
    turn.announce(f"{club.name} sign {man.label}, since they lack a starter.", club)
    return man
