"""How the computer plays the end of contracts: whom it renews, and what it bids in the auction."""

from collections.abc import Iterator
from heapq import nlargest

from headcoach.league.franchise import contracts
from headcoach.league.franchise.prices import Appraisal
from headcoach.league.franchise.scouting import study
from headcoach.league.model.clubs import Club, LeaguePlayer, by_id
from headcoach.league.model.turn import Turn
from headcoach.orders.moves import Moves, Offer

_PLAYERS_STUDIED, _PLAYERS_WANTED = 8, 20
_BIDS_COVERED = 4
_MOST_OF_WORTH = 1.5


def renew_and_bid(turn: Turn, club: Club, moves: Moves, budget: int) -> None:
    """A caretaker only tries to keep the club's own players."""
    league, appraisal = turn.league, Appraisal(turn.league, club)
    own = _auctioned(turn, club)
    worth = {player.id: appraisal.loss([player]) for player in own}
    for player in sorted(own, key=lambda each: -worth[each.id]):
        fee = contracts.renewal_fee(league, player)
        has_one_left = len(moves.renewed) < contracts.renewals_left(league, club)
        if has_one_left and fee <= min(budget, worth[player.id]):
            moves.renewed.append(player.id)
            budget -= fee
            del worth[player.id]
    if not club.owner and budget > league.settings.franchise.starter_salary:
        rivals = (each for each in league.clubs.values() if each is not club)
        others = [player for rival in rivals for player in _auctioned(turn, rival)]
        others.sort(key=lambda each: -appraisal.gain([each]))
        budget -= sum(study(turn, club, player) for player in others[:_PLAYERS_STUDIED])
        worth |= {player.id: appraisal.gain([player]) for player in others[:_PLAYERS_WANTED]}
    moves.bids += _shared_out(budget, worth, league.settings.franchise.least_bid)


def _shared_out(budget: int, worth: dict[int, float], least_bid: int) -> Iterator[Offer]:
    """Bid the same share of each player's worth, so that the budget covers the dearest few.

    Most bids lose or cost less than their amount. A rich club bids more for the same player.
    """
    dearest = sum(nlargest(_BIDS_COVERED, worth.values()))
    share = min(budget / dearest, _MOST_OF_WORTH) if dearest > 0 else 0
    for player_id, his_worth in worth.items():
        if (amount := int(share * his_worth)) >= max(least_bid, 1):
            yield Offer(player_id, amount)


def _auctioned(turn: Turn, club: Club) -> list[LeaguePlayer]:
    retiring = by_id(turn.retired)
    return [each for each in contracts.ending(turn.league, club) if each.id not in retiring]
