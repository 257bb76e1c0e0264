"""Contracts, and the auction between the seasons of the players whose contracts have run out.

A contract says only how long a club holds a player. His salary still goes by his rank.
"""

from headcoach.league.franchise import rosters, signings
from headcoach.league.franchise.finances import pay
from headcoach.league.model.clubs import Club, LeaguePlayer, by_id
from headcoach.league.model.league import League
from headcoach.league.model.turn import Turn, attempt
from headcoach.orders import franchise_rules
from headcoach.orders.franchise_rules import MoveRefusedError
from headcoach.orders.moves import Offer

MOST_SIGNINGS = 4
"""Without a limit, the least bid on everyone would strip the clubs that are short of cash."""


def is_in_last_season(league: League, player: LeaguePlayer) -> bool:
    return player.contract == league.season.number


def has_run_out(league: League, player: LeaguePlayer) -> bool:
    return league.season.is_over and is_in_last_season(league, player)


def ending(league: League, club: Club) -> list[LeaguePlayer]:
    return [player for player in club.members if is_in_last_season(league, player)]


def auctioned(league: League) -> list[LeaguePlayer]:
    clubs = league.clubs.values() if league.season.is_over else ()
    return [player for club in clubs for player in ending(league, club)]


def renewal_fee(league: League, player: LeaguePlayer) -> int:
    return player.salary * league.settings.franchise.renewal_fee // 100


def renewals_left(league: League, club: Club) -> int:
    return max(league.settings.franchise.renewals - club.office.renewed, 0)


def sign_the_newcomers(turn: Turn) -> None:
    league = turn.league
    for player in league.market.free_agents:
        player.contract = 0
    for club in league.clubs.values():
        give_contracts(league, club)


def give_contracts(league: League, club: Club) -> None:
    """A club's first contracts differ in length, so that they do not all run out at once."""
    longest = league.settings.franchise.contracts
    are_first = not any(player.contract for player in club.members)
    for player in club.members:
        if not longest:
            player.contract = 0
        elif player.contract < league.season.number:
            seasons = (
                league.dice("contract", player.id).randint(1, longest) if are_first else longest
            )
            player.contract = league.season.number + seasons - 1


def renew(turn: Turn) -> None:
    league, rules = turn.league, turn.league.settings.franchise
    for club, moves in turn.moves_by_club():
        for player_id in moves.renewed:
            with attempt(f"renewing #{player_id}", club):
                player = rosters.own_player(club, player_id)
                fee = renewal_fee(league, player)
                franchise_rules.check_renewal(
                    club.name,
                    player_id,
                    contracts=rules.contracts,
                    retiring=by_id(turn.retired),
                    fee=fee if is_in_last_season(league, player) else None,
                    left=renewals_left(league, club),
                    cash=club.office.cash,
                )
                pay(turn, club, None, fee, f"renewing {player.name}")
                player.contract += rules.contracts
                club.office.renewed += 1
                turn.announce(f"{club.name} keep {player.label} to season {player.contract}.", club)


def hold_the_auction(turn: Turn) -> None:
    """The winners get their players with the draft. A player for whom nobody bids stays a year."""
    league = turn.league
    if not league.season.is_over:
        return
    homes = {player.id: club for club in league.clubs.values() for player in ending(league, club)}
    bids = [(club, bid) for club, bid in signings.highest_bids_first(turn) if bid.player in homes]
    for index, (club, bid) in enumerate(bids):
        turn.moves[club.key].bids.remove(bid)
        with attempt(f"your bid for #{bid.player}", club):
            _sell(turn, homes[bid.player], club, bid, _price(league, club, bid, bids[index + 1 :]))
    for club in league.clubs.values():
        club.office.renewed = 0
        for player in ending(league, club):
            player.contract += 1


def _price(league: League, club: Club, bid: Offer, lower: list[tuple[Club, Offer]]) -> int:
    """As in an open auction, a winner pays the best bid that a rival could have paid."""
    rivals = (
        other.amount
        for rival, other in lower
        if other.player == bid.player and rival is not club and other.amount <= rival.office.cash
    )
    return max(next(rivals, 0), league.settings.franchise.least_bid)


def _signed_from_others(turn: Turn, club: Club) -> int:
    own = by_id(club.members)
    return sum(key == club.key and each not in own for each, key in turn.transfers.items())


def _sell(turn: Turn, home: Club, club: Club, bid: Offer, price: int) -> None:
    player = rosters.own_player(home, bid.player)
    if player.id in turn.transfers:
        raise MoveRefusedError("you were outbid")
    signings.check_bid(turn, club, bid, on_sale=[player.id])
    if club is not home and _signed_from_others(turn, club) == MOST_SIGNINGS:
        raise MoveRefusedError(f"a team may sign only {MOST_SIGNINGS} from other teams at auction")
    dropped = signings.dropped_for(turn, club, bid)
    rosters.check_exchange(club, dropped, [])
    pay(turn, club, None, price, f"signing {player.name}")
    player.contract, turn.transfers[player.id] = 0, club.key
    if club is home:
        turn.announce(f"{club.name} re-sign {player.label} for {price:,}.", club)
    else:
        signings.note_arrival(turn.league, player)
        news = f"{club.name} sign {player.label} from {home.name} for {price:,}."
        turn.announce(news, club, home)
    for each in dropped:
        signings.waive(turn, club, each)
