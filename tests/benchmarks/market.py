"""Does an owner who only buys with cash gain a lasting edge?

The buyer's club is managed like the others, and in every turn he also spends its spare cash. He
knows every true rank and the least price that each seller would take, which no owner does.
"""

from collections import defaultdict
from heapq import nlargest
from math import ceil, sqrt
from statistics import fmean, stdev

import headcoach
from headcoach.league.franchise import contracts, dealing, manager, rosters, trades
from headcoach.league.franchise.development import years_in_decline
from headcoach.league.franchise.finances import spare_cash
from headcoach.league.franchise.prices import Appraisal
from headcoach.league.franchise.retirement import is_retiring, retiring
from headcoach.league.franchise.trades import Side
from headcoach.league.franchise.valuation import least_needed, outlook, scouted_outlook
from headcoach.league.model.clubs import by_id
from headcoach.league.settings import FranchiseSettings, SeasonSettings
from headcoach.league.turn import Turn
from headcoach.orders.franchise_rules import MoveRefusedError
from headcoach.orders.moves import Offer
from headcoach.sheets.totals import POINTS_A_RANK
from headcoach.team.generator import roster_plan
from tests.benchmarks.measuring import Result
from tests.league.leagues import league_of
from tests.league.made_up import NEW_FRANCHISE, strength, take_turn

TEAMS, LEAGUES, SEASONS, SEASONS_COUNTED = 8, 16, 10, 6
BUYER = "t0"
_SEASONS_AHEAD = 6
_POINTS_FOR_A_FIRST_PICK = 1.5
_LEAST_POINTS = 1.5
_MOST_CASH_A_POINT = 700
"""He saves his cash rather than pay more than this, in price and higher salary, for a point."""
_AUCTION_BIDS = 3
_MOST_DEALS_A_TURN = 5


class TodaysSeller:
    def __init__(self, league, club):
        self.appraisal = Appraisal(league, club)

    def price(self, goods, buyer):
        """The least cash that he takes with what the buyer gives, or None if no sum will do."""
        cash = max(ceil(dealing.shortfall(self.appraisal, goods, buyer)), 0)
        is_enough = dealing.shortfall(self.appraisal, goods, buyer._replace(cash=cash)) <= 0
        return cash if is_enough else None

    def consider(self, turn, goods, buyer):
        dealing.consider(turn, goods, buyer)


class NaiveSeller:
    """He prices a player by his rank alone, and a pick by its round alone, as releases once did."""

    def __init__(self, league, club):
        self.league, self.club = league, club

    def price(self, goods, buyer):
        league, caution = self.league, self.league.settings.franchise.noise
        own = [outlook(league, each, each.rank) for each in goods.players]
        seen = [scouted_outlook(league, self.club, each) - caution for each in buyer.players]
        return max(int(1.2 * self._worth(own, goods.picks) - self._worth(seen, ())) + 1, 0)

    def _worth(self, ranks, picks):
        players = sum(max(rank - self.league.market.level + 1, 0) ** 3 for rank in ranks)
        salary = self.league.settings.franchise.starter_salary
        return 2 * salary * (players + sum(1 / pick.round**2 for pick in picks))

    def consider(self, turn, goods, buyer):
        """He takes his price."""


def wishes(league, club, rival):
    """Each player or first pick that would help, with its points a game summed over the seasons."""
    outlooks = defaultdict(list)
    for player in club.members:
        outlooks[rosters.job_of(club, player.position)].append(outlook(league, player, player.rank))
    weakest = {
        job: min(nlargest(starting, outlooks[job]), default=0)
        for job, (starting, _) in roster_plan(club.defense).items()
    }
    for player in rival.members:
        job = rosters.job_of(club, player.position)
        seasons = min(2 - years_in_decline(league, player), _SEASONS_AHEAD)
        points = POINTS_A_RANK[job] * (outlook(league, player, player.rank) - weakest[job])
        if (points := points * max(seasons, 0)) > _LEAST_POINTS and not is_retiring(league, player):
            yield Side(rival, (player,)), points
    for pick in league.market.picks:
        if (pick.round, pick.holder) == (1, rival.key):
            yield Side(rival, picks=(pick,)), _POINTS_FOR_A_FIRST_PICK


def buy_the_best_bargain(turn, kind_of_seller):
    """For a player he also hands over his least useful one, since both rosters are full."""
    league, club = turn.league, turn.league.clubs[BUYER]
    rules = league.settings.franchise
    limit = max(_MOST_CASH_A_POINT, spare_cash(club) / 4)
    spare, bargains = least_needed(league, club, club.members)[0], []
    for rival in (each for each in league.clubs.values() if each is not club):
        seller = kind_of_seller(league, rival)
        for goods, points in wishes(league, club, rival):
            ours = Side(club, (spare,) if goods.players else ())
            salary = sum(player.salary - rules.starter_salary for player in goods.players)
            if (cash := seller.price(goods, ours)) is not None and cash <= spare_cash(club):
                cost = (cash + _SEASONS_AHEAD * max(salary, 0)) / points
                if cost <= limit:
                    bargains.append((cost, seller, goods, ours._replace(cash=cash)))
    for _, seller, goods, ours in sorted(bargains, key=lambda each: each[0]):
        try:
            seller.consider(turn, goods, ours)
            trades.make(turn, ours, goods)
        except MoveRefusedError:
            continue
        return True
    return False


def buyers_moves(league):
    """The computer manager's moves, without his large bids for free agents."""
    club = league.clubs[BUYER]
    moves = manager.moves_for(Turn(league, retired=retiring(league)), club)
    own, free = by_id(club.members), by_id(league.market.free_agents)
    least = league.settings.franchise.least_bid
    kept = [bid for bid in moves.bids if bid.player in own]
    moves.bids = kept + [bid._replace(amount=least) for bid in moves.bids if bid.player in free]
    moves.bids += auction_bids(league, club, spare_cash(club) - sum(bid.amount for bid in kept))
    moves.staff = 2
    return moves


def auction_bids(league, club, budget):
    """He shares out his budget among the players who would help him most."""
    points = {
        player.id: points
        for rival in league.clubs.values()
        if rival is not club and league.season.is_over
        for goods, points in wishes(league, club, rival)
        for player in goods.players
        if contracts.has_run_out(league, player)
    }
    best = nlargest(_AUCTION_BIDS, points, points.get)
    return [Offer(each, int(budget * points[each] / sum(map(points.get, best)))) for each in best]


def play_league(seed, rules, kind_of_seller):
    """The buyer's edge over the other teams in the last seasons, and how many deals he made."""
    teams = [headcoach.new(f"T{number}", seed=seed * TEAMS + number) for number in range(TEAMS)]
    league = league_of(teams, seed, franchise=rules, season=SeasonSettings(playoff_teams=2))
    buyer, *others = league.clubs.values()
    edges, deals = [], 0
    while league.season.number <= SEASONS:
        for _ in range(_MOST_DEALS_A_TURN if trades.are_open(league) else 0):
            if not buy_the_best_bargain(Turn(league), kind_of_seller):
                break
            deals += 1
        take_turn(Turn(league, moves={BUYER: buyers_moves(league)}))
        if league.season.number > SEASONS - SEASONS_COUNTED and league.season.week > 1:
            edges.append(strength(buyer) - fmean(map(strength, others)))
    return fmean(edges), deals


def edge(title, rules, kind_of_seller, **target):
    edges, deals = zip(
        *(play_league(seed, rules, kind_of_seller) for seed in range(LEAGUES)), strict=True
    )
    error = stdev(edges) / sqrt(LEAGUES)
    detail = f"standard error {error:.2f}; he made {fmean(deals) / SEASONS:.1f} deals a season"
    return Result(
        f"market, a cash buyer's edge in points a game, {title}", fmean(edges), detail, **target
    )


def measure(_options):
    no_edge = {"at_least": float("-inf"), "at_most": 0.5}
    stored = FranchiseSettings(on=True)
    yield edge("against prices by rank alone", stored, NaiveSeller, at_least=1)
    yield edge("without contracts, sponsors or stands", stored, TodaysSeller, **no_edge)
    yield edge("in a new franchise", NEW_FRANCHISE, TodaysSeller, **no_edge)
