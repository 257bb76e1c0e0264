"""The trades that the computer proposes, to owners and among its own clubs."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from math import ceil

from headcoach.league.franchise import contracts, dealing, offers, rosters, trades
from headcoach.league.franchise.prices import Appraisal
from headcoach.league.franchise.retirement import is_retiring
from headcoach.league.franchise.scouting import study
from headcoach.league.franchise.signings import has_just_arrived
from headcoach.league.franchise.trades import Side
from headcoach.league.model.clubs import Club, LeaguePlayer
from headcoach.league.model.league import League
from headcoach.league.model.turn import Turn
from headcoach.orders.franchise_rules import MoveRefusedError

_CHANCE_FOR_AN_OWNER, _CHANCE_FOR_THE_COMPUTER = 0.5, 0.12
"""How likely it is that one of the computer's clubs looks over a club's roster in a turn."""
_PLAYERS_TRIED = 3
_CASH_STEP = 10


def trade_among_computers(turn: Turn) -> None:
    clubs = [club for club in turn.league.clubs.values() if dealing.trades_for(turn, club)]
    for ours, theirs in _proposals(turn, clubs, _CHANCE_FOR_THE_COMPUTER):
        with suppress(MoveRefusedError):
            dealing.consider(turn, theirs, ours)
            trades.make(turn, ours, theirs)


def approach_the_owners(turn: Turn) -> None:
    """This comes at the end of a turn, and its offers are for the next one."""
    clubs = [club for club in turn.league.clubs.values() if not club.is_run_by_computer]
    for ours, theirs in _proposals(turn, clubs, _CHANCE_FOR_AN_OWNER):
        with suppress(MoveRefusedError):
            trades.check(turn, ours, theirs)
            offers.send(turn.league, ours, theirs)


def _proposals(turn: Turn, partners: list[Club], chance: float) -> Iterator[tuple[Side, Side]]:
    league = turn.league
    for partner in partners if trades.are_open(league) else ():
        dice = league.dice("proposal", league.season.week, partner.key)
        others = (club for club in league.clubs.values() if club is not partner)
        proposers = [club for club in others if dealing.trades_for(turn, club)]
        is_looked_over = proposers and dice.random() < chance
        if is_looked_over and (sides := _proposal(turn, dice.choice(proposers), partner)):
            yield sides


def _proposal(turn: Turn, club: Club, partner: Club) -> tuple[Side, Side] | None:
    """Swap two players who would each be worth more with the other club, and even it up."""
    league = turn.league
    to_us, to_them = Appraisal(league, club), Appraisal(league, partner, judge=club)
    wanted = next(_best_to_move(league, to_them, to_us), None)
    if wanted is None:
        return None
    study(turn, club, wanted)
    for offered in islice(_best_to_move(league, to_us, to_them), _PLAYERS_TRIED):
        swap = Side(club, (offered,)), Side(partner, (wanted,))
        for ours, theirs in _terms(league, *swap, to_us, to_them):
            if _suits(to_us, ours, theirs) and _suits(to_them, theirs, ours):
                return ours, theirs
    return None


def _suits(appraisal: Appraisal, ours: Side, theirs: Side) -> bool:
    return dealing.can_afford(ours, theirs) and dealing.shortfall(appraisal, ours, theirs) <= 0


def _best_to_move(league: League, seller: Appraisal, buyer: Appraisal) -> Iterator[LeaguePlayer]:
    """The seller's players, by how much more the buyer would get out of them."""
    club = seller.club
    for player in sorted(club.members, key=lambda each: seller.loss([each]) - buyer.gain([each])):
        is_leaving = is_retiring(league, player) or contracts.has_run_out(league, player)
        if not (is_leaving or has_just_arrived(league, player)) and rosters.can_spare(club, player):
            yield player


def _terms(
    league: League, ours: Side, theirs: Side, to_us: Appraisal, to_them: Appraisal
) -> Iterator[tuple[Side, Side]]:
    """The bare swap, and then the swap with a pick or with cash from the side that does better."""
    yield ours, theirs
    for payer, payee, appraisal in ((ours, theirs, to_them), (theirs, ours, to_us)):
        if (lacking := dealing.shortfall(appraisal, payee, payer)) > 0:
            picks = (pick for pick in league.market.picks if pick.holder == payer.club.key)
            latest_first = sorted(picks, key=lambda pick: -pick.round)
            better = [payer._replace(picks=(pick,)) for pick in latest_first]
            better.append(payer._replace(cash=_CASH_STEP * ceil(lacking / _CASH_STEP)))
            yield from ((side, theirs) if payer is ours else (ours, side) for side in better)
