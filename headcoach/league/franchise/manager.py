"""The computer manager. He writes moves as an owner would, and they meet the same rules."""

from collections.abc import Iterator

from headcoach.league.franchise import rosters
from headcoach.league.franchise.development import can_learn
from headcoach.league.franchise.retirement import is_retiring
from headcoach.league.franchise.scouting import MOST_LOOKS
from headcoach.league.franchise.trades import Assets, assets_of
from headcoach.league.franchise.valuation import least_needed, need_for, outlook, scouted_outlook
from headcoach.league.model.clubs import Club, LeaguePlayer
from headcoach.league.model.league import League
from headcoach.league.turn import Turn
from headcoach.orders import franchise_rules
from headcoach.orders.franchise_rules import MoveRefusedError
from headcoach.orders.moves import MOST_STAFF, Moves, Offer, Trade
from headcoach.team.slots import MOST_PLAYERS

_WEEKS_BETWEEN_REVIEWS = 4
_CLEAR_GAIN = 0.5
"""How many ranks better a signing must look. It is wide because his scouts are often wrong."""
_RESERVE_PERCENT = 10
"""He keeps this much of the payroll in cash."""
_BID_PERCENT = 10
_PROSPECTS_SCOUTED = 3
_PROFIT_PERCENT = 120
_FIRST_PICK_SALARIES = 2


def manage(turn: Turn) -> None:
    league, rules = turn.league, turn.league.settings.franchise
    offers = [(club, trade) for club, moves in turn.moves_by_club() for trade in moves.trades]
    for club in league.clubs.values():
        if not club.is_run_by_computer or club.key in turn.moves:
            continue
        is_review = league.season.week % _WEEKS_BETWEEN_REVIEWS == 1 or league.season.is_over
        spare = club.office.cash - club.payroll * _RESERVE_PERCENT // 100
        moves = turn.moves[club.key] = Moves(
            lessons=list(_lessons(league, club)),
            trades=[
                trade.mirrored(proposer.key)
                for proposer, trade in offers
                if trade.partner == club.key and _accepts_trade(league, club, proposer, trade)
            ][:1],
            staff=min(max(spare // max(rules.staff_cost, 1), 1), MOST_STAFF - 1),
        )
        if spare > 0:
            moves.claims = _offers(league, club, league.market.waivers, 0)
        if spare > 0 and is_review:
            bid = max(spare * _BID_PERCENT // 100, rules.least_bid)
            moves.bids = _offers(league, club, league.market.free_agents, bid)
            moves.scouted = _prospects_to_scout(league, club)


def review_the_lineups(turn: Turn) -> None:
    league = turn.league
    for club in league.clubs.values():
        if not club.is_run_by_computer or club.key in turn.orders:
            continue
        if league.season.week == 1:
            rosters.pick_the_best(club)
        elif league.season.week % _WEEKS_BETWEEN_REVIEWS == 2:
            rosters.pick_the_best(club, ("LO", "LD"))


def _lessons(league: League, club: Club) -> Iterator[tuple[bool, int]]:
    """He teaches the players with the best years ahead."""
    rules = league.settings.franchise
    pupils = [player for player in club.members if can_learn(rules, player)]
    pupils.sort(key=lambda player: -outlook(league, player, player.rank))
    for is_training, points in ((True, club.office.training), (False, club.office.coaching)):
        lessons = (
            (is_training, player.id)
            for player in pupils
            if is_training == franchise_rules.takes_training(player.age, rules.young)
            for _ in range(min(rules.lessons - player.lessons, 2))
        )
        yield from list(lessons)[:points]


def _offers(league: League, club: Club, pool: list[LeaguePlayer], amount: int) -> list[Offer]:
    """He makes an offer for the best player in the pool, and for more if the roster has room."""
    pool = [player for player in pool if not (player.is_kicker or is_retiring(league, player))]
    if not pool:
        return []
    needs = need_for(league, club, club.players)
    worth = {
        player.id: scouted_outlook(league, club, player)
        + needs[rosters.job_of(club, player.position)]
        for player in pool
    }
    best = sorted(worth, key=lambda player_id: -worth[player_id])
    if (room := MOST_PLAYERS - len(club.members)) and amount:
        each_bid = max(amount // room, league.settings.franchise.least_bid)
        return [Offer(player_id, each_bid) for player_id in best[:room]]
    weakest, his_worth = least_needed(league, club, club.members)
    is_better = worth[best[0]] > his_worth + _CLEAR_GAIN
    return [Offer(best[0], amount, None if room else weakest.id)] if is_better else []


def _prospects_to_scout(league: League, club: Club) -> list[int]:
    looks = club.office.looks
    unseen = [player for player in league.market.prospects if looks.get(player.id, 0) < MOST_LOOKS]
    unseen.sort(key=lambda player: -scouted_outlook(league, club, player))
    return [player.id for player in unseen[:_PROSPECTS_SCOUTED]]


def _accepts_trade(league: League, club: Club, proposer: Club, trade: Trade) -> bool:
    salary = league.settings.franchise.starter_salary
    caution = league.settings.franchise.noise  # owners offer him players whom he overrates

    def price(assets: Assets) -> float:
        ranks = (
            outlook(league, player, player.rank)
            if player in club.members
            else scouted_outlook(league, club, player) - caution
            for player in assets.players
        )
        # Ranks are cubed, so that no number of reserves buys a star.
        players = sum(max(rank - league.market.level + 1, 0) ** 3 for rank in ranks)
        picks = sum(1 / pick.round**2 for pick in assets.picks)
        return _FIRST_PICK_SALARIES * salary * (players + picks) + assets.cash

    try:
        offered = assets_of(league, proposer, trade.gives)
        asked = assets_of(league, club, trade.gets)
    except MoveRefusedError:
        return False
    return 100 * price(offered) > _PROFIT_PERCENT * price(asked)
