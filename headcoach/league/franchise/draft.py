"""Each season's prospects, the draft, and the cuts and signings that leave every roster legal."""

from random import Random

from headcoach.league.franchise import rosters
from headcoach.league.franchise.finances import salary_of
from headcoach.league.franchise.valuation import least_needed, need_for, scouted_outlook
from headcoach.league.model.clubs import Club, LeaguePlayer, Players, by_id
from headcoach.league.model.league import League
from headcoach.league.model.market import Pick
from headcoach.league.turn import Turn
from headcoach.team.abilities import derive, within_ranks
from headcoach.team.generator import invent_name, roster_plan
from headcoach.team.slots import FEWEST_PLAYERS, MOST_PLAYERS

_NO_JERSEY = -1
_AGES = (21, 22, 22, 23)
_PROSPECTS_FOR_FOUR_PICKS = 5


def store_draft_lists(turn: Turn) -> None:
    for club, moves in turn.moves_by_club():
        if moves.draft is not None:
            club.office.wishes = moves.draft


def hold_the_draft(turn: Turn) -> None:
    league, market = turn.league, turn.league.market
    retired = by_id(turn.retired)
    squads = {
        key: [player for player in club.members if player.id not in retired]
        for key, club in league.clubs.items()
    }
    boards = {
        key: {player.id: scouted_outlook(league, club, player) for player in market.prospects}
        for key, club in league.clubs.items()
    }
    order = sorted(market.picks, key=lambda pick: (pick.round, -league.ranking.index(pick.origin)))
    for number, pick in enumerate(order, 1):
        club = league.clubs[pick.holder]
        player = _drafted_by(club, market.prospects, boards[club.key], squads[club.key])
        market.prospects.remove(player)
        squads[club.key].append(player)
        turn.announce(f"Round {pick.round}, pick {number}: {club.name} draft {player.label}.", club)
    market.free_agents += market.prospects
    market.prospects, market.picks = [], []
    for key, club in league.clubs.items():
        _make_roster_legal(turn, club, squads[key])
        club.office.wishes = []
    for player in market.free_agents:
        player.is_unwanted = True


def _drafted_by(club: Club, left: Players, board: dict[int, float], squad: Players) -> LeaguePlayer:
    available, needs = by_id(left), need_for(club, squad)
    for player_id in club.office.wishes:
        if player_id in available:
            return available[player_id]
    return max(left, key=lambda each: board[each.id] + needs[rosters.job_of(club, each.position)])


def _make_roster_legal(turn: Turn, club: Club, squad: list[LeaguePlayer]) -> None:
    """Sign a player for each missing starter, and then cut the roster down to its limit."""
    league, market = turn.league, turn.league.market
    for job in rosters.missing_starters(club, (player.position for player in squad)).elements():
        squad.append(_sign_starter(turn, club, job))
    assert len(squad) >= FEWEST_PLAYERS, "the starters alone are that many"
    while len(squad) > MOST_PLAYERS:
        player, _ = least_needed(league, club, squad)
        squad.remove(player)
        market.free_agents.append(player)
        turn.announce(f"{club.name} cut {player.label}.", club)
    leaving = [player for player in club.members if player not in squad]
    rosters.exchange(club, leaving, [player for player in squad if player not in club.members])


def _sign_starter(turn: Turn, club: Club, job: str) -> LeaguePlayer:
    league, free = turn.league, turn.league.market.free_agents
    fitting = [player for player in free if rosters.job_of(club, player.position) == job]
    if player := max(fitting, key=lambda each: scouted_outlook(league, club, each), default=None):
        free.remove(player)
    else:
        rank = league.market.level - 2 * league.settings.franchise.prospect_gap
        player = new_player(league, job, rank, league.dice("walk-on", league.next_id))
    turn.announce(f"{club.name} sign {player.label}, since they lack a starter.", club)
    return player


def create_draft_class(turn: Turn) -> None:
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
        market.prospects.append(new_player(league, position, rank, dice))


def new_player(league: League, position: str, rank: float, dice: Random) -> LeaguePlayer:
    rank = within_ranks(round(rank, 1))
    player = LeaguePlayer(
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
    player.salary = salary_of(league, player)
    return player
