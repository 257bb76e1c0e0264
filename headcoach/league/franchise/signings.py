"""Waivers, and sealed bids for free agents. In both, the team that stands lower comes first."""

from collections.abc import Container

from headcoach.league.competitions.season import table_of
from headcoach.league.franchise import rosters
from headcoach.league.franchise.finances import pay, salary_of
from headcoach.league.model.clubs import Club, LeaguePlayer, by_id
from headcoach.league.model.league import League
from headcoach.league.model.turn import Turn, attempt
from headcoach.orders import franchise_rules
from headcoach.orders.franchise_rules import MoveRefusedError
from headcoach.orders.moves import Offer


def run_the_waivers(turn: Turn) -> None:
    """A player who is let go can be claimed in the next turn, and is a free agent after it."""
    league, market = turn.league, turn.league.market
    due, market.waivers = market.waivers, []
    for club, moves in turn.moves_by_club():
        for player_id in moves.waived:
            with attempt(f"waiving #{player_id}", club):
                waive(turn, club, rosters.own_player(club, player_id))
    waived, retiring = by_id(due), by_id(turn.retired)
    for key in worst_first(league):
        for claim in turn.moves[key].claims if key in turn.moves else ():
            with attempt(f"your claim of #{claim.player}", club := league.clubs[key]):
                franchise_rules.check_claim(claim.player, waivers=waived, retiring=retiring)
                if waived[claim.player] not in due:
                    raise MoveRefusedError("a team lower in the table claimed him")
                player = _sign(turn, club, claim, due)
                turn.announce(f"{club.name} claim {player.label} from waivers.", club)
    for player in due:
        player.contract = 0  # a claimed player keeps his, so waiving cannot renew one
    market.free_agents += due


def open_the_bids(turn: Turn) -> None:
    """Bids are opened from the highest down. A winner pays his bid, and the others nothing."""
    league = turn.league
    free_agents = by_id(league.market.free_agents)
    for club, bid in highest_bids_first(turn):
        with attempt(f"your bid for #{bid.player}", club):
            if bid.player not in free_agents:
                _check_has_no_contract(league, bid.player)
            check_bid(turn, club, bid, on_sale=free_agents)
            if free_agents[bid.player] not in league.market.free_agents:
                raise MoveRefusedError("you were outbid")
            player = _sign(turn, club, bid, league.market.free_agents)
            turn.announce(f"{club.name} sign {player.label} for {bid.amount:,}.", club)


def check_bid(turn: Turn, club: Club, bid: Offer, *, on_sale: Container[int]) -> None:
    franchise_rules.check_bid(
        club.name,
        bid,
        on_sale=on_sale,
        retiring=by_id(turn.retired),
        least_bid=turn.league.settings.franchise.least_bid,
        cash=club.office.cash,
    )


def _check_has_no_contract(league: League, player_id: int) -> None:
    """A player who was listed for the auction may have been renewed in this turn."""
    for club in league.clubs.values():
        if any(each.id == player_id and each.contract for each in club.members):
            raise MoveRefusedError(f"he is under contract with {club.name}")


def highest_bids_first(turn: Turn) -> list[tuple[Club, Offer]]:
    order = worst_first(turn.league)
    bids = [(club, bid) for club, moves in turn.moves_by_club() for bid in moves.bids]
    return sorted(bids, key=lambda each: (-each[1].amount, order.index(each[0].key)))


def worst_first(league: League) -> list[str]:
    """Order by this season's table while it is under way, and otherwise by the last finish."""
    rows = table_of(league).ranked(league.clubs)
    is_under_way = any(row.results for row in rows) and not league.season.is_over
    return ([row.team for row in rows] if is_under_way else league.ranking)[::-1]


def _sign(turn: Turn, club: Club, offer: Offer, pool: list[LeaguePlayer]) -> LeaguePlayer:
    player = by_id(pool)[offer.player]
    dropped = dropped_for(turn, club, offer)
    dropped += rosters.displaced_kickers(club, dropped, [player])
    player.salary = salary_of(turn.league, player)
    rosters.check_exchange(club, dropped, [player])
    pool.remove(player)
    note_arrival(turn.league, player)
    rosters.exchange(turn.league, club, dropped, [player])
    pay(turn, club, None, offer.amount, f"signing {player.name}")
    for each in dropped:
        put_on_waivers(turn, club, each)
    return player


def note_arrival(league: League, player: LeaguePlayer) -> None:
    player.arrived = season_to_play(league)


def has_just_arrived(league: League, player: LeaguePlayer) -> bool:
    return player.arrived == season_to_play(league)


def season_to_play(league: League) -> int:
    return league.season.number + 1 if league.season.is_over else league.season.number


def dropped_for(turn: Turn, club: Club, offer: Offer) -> list[LeaguePlayer]:
    if offer.drop is None:
        return []
    if offer.drop in turn.transfers:
        raise MoveRefusedError(f"#{offer.drop}, whom you would drop, has been signed at auction")
    return [rosters.own_player(club, offer.drop)]


def waive(turn: Turn, club: Club, player: LeaguePlayer) -> None:
    rosters.check_exchange(club, [player], [])
    rosters.exchange(turn.league, club, [player], [])
    put_on_waivers(turn, club, player)


def put_on_waivers(turn: Turn, club: Club, player: LeaguePlayer) -> None:
    turn.league.market.waivers.append(player)
    turn.announce(f"{club.name} waive {player.label}.", club)
