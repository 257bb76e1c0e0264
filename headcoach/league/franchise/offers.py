"""How two clubs come to agree on a trade.

The computer answers an order at once. For an owner it becomes an offer in his report, which he can
accept in the next turn. Two owners who order the same trade in one turn need no offer.
"""

from collections.abc import Iterator
from contextlib import suppress

from headcoach.league.franchise import dealing, trades, veto
from headcoach.league.franchise.retirement import retiring
from headcoach.league.franchise.trades import Side
from headcoach.league.model.clubs import Club, by_id
from headcoach.league.model.league import League
from headcoach.league.model.market import TradeOffer
from headcoach.league.model.turn import Turn, attempt
from headcoach.orders import franchise_rules
from headcoach.orders.franchise_rules import MoveRefusedError
from headcoach.orders.moves import OFFER_NUMBERS, Goods, Trade
from headcoach.text.wording import listed

_MOST_OFFERS = 10


def offers_to(league: League, club: Club) -> dict[int, TradeOffer]:
    """The offers that a club can accept, by number. Only an owner's own offers bind him."""
    return {
        offer.number: offer
        for offer in league.market.offers
        if offer.trade.partner == club.key and league.clubs[offer.proposer].owner == offer.owner
    }


def sides_of(league: League, offer: TradeOffer) -> tuple[Side, Side]:
    return trades.sides_of(league, league.clubs[offer.proposer], offer.trade)


def settle_the_trades(turn: Turn) -> None:
    """Earlier offers come first, so that a club cannot undercut one that has been accepted."""
    league, standing = turn.league, list(turn.league.market.offers)
    for club, moves in turn.moves_by_club():
        offers = offers_to(league, club)
        for number in moves.accepted:
            with attempt(f"accepting offer {number}", club):
                franchise_rules.check_acceptance(number, offers=offers)
        for offer in offers.values():
            mirror = offer.trade.mirrored(offer.proposer)
            if offer.number in moves.accepted or mirror in moves.trades:
                standing.remove(offer)
                _make(turn, league.clubs[offer.proposer], offer.trade)
                _strike_out(turn, club.key, mirror)
                _strike_out(turn, offer.proposer, offer.trade)
    for offer in standing:
        partner = league.clubs[offer.trade.partner].name
        league.clubs[offer.proposer].news.append(f"Your offer to {partner} has lapsed.")
    league.market.offers = []
    for club, moves in turn.moves_by_club():
        for trade in moves.trades:
            with attempt(_in_brief(club, trade), club):
                _follow_order(turn, club, trade)


def _in_brief(club: Club, trade: Trade) -> str:
    """Enough to tell it from the club's other trades. Its players and picks may not exist."""

    def words(goods: Goods, giver: str) -> str:
        players = (f"#{player}" for player in goods.players)
        picks = (
            f"pick {number}" if origin == giver else f"pick {number} of {origin}"
            for number, origin in goods.picks
        )
        cash = [f"{goods.cash:,} in cash"] if goods.cash else []
        return listed([*players, *picks, *cash] or ["nothing"])

    gives, gets = words(trade.gives, club.key), words(trade.gets, trade.partner)
    return f"your trade with {trade.partner} of {gives} for {gets}"


def _strike_out(turn: Turn, key: str, trade: Trade) -> None:
    """An order for a trade that has just been settled must not be followed a second time."""
    if _has_ordered(turn, key, trade):
        turn.moves[key].trades.remove(trade)


def _has_ordered(turn: Turn, key: str, trade: Trade) -> bool:
    return key in turn.moves and trade in turn.moves[key].trades


def _follow_order(turn: Turn, club: Club, trade: Trade) -> None:
    league = turn.league
    mirror = trade.mirrored(club.key)
    if trade.partner != club.key and _has_ordered(turn, trade.partner, mirror):
        _strike_out(turn, trade.partner, mirror)
        _make(turn, club, trade)
        return
    ours, theirs = _checked_sides(turn, club, trade)
    if dealing.trades_for(turn, theirs.club):
        dealing.consider(turn, theirs, ours)
        trades.make(turn, ours, theirs)
    else:
        veto.check(league, club, theirs.club)
        send(league, ours, theirs)


def _checked_sides(turn: Turn, club: Club, trade: Trade) -> tuple[Side, Side]:
    league = turn.league
    trades.check_terms(league, club, trade, by_id(turn.retired), is_open=trades.can_offer(league))
    return trades.sides_of(league, club, trade)


def _make(turn: Turn, club: Club, trade: Trade) -> None:
    partner = turn.league.clubs[trade.partner]
    with attempt(f"the trade between {club.name} and {partner.name}", club, partner):
        ours, theirs = _checked_sides(turn, club, trade)
        trades.make(turn, ours, theirs)
        turn.notices.append(f"{trades.describe(turn.league, ours, theirs)}.")


def send(league: League, ours: Side, theirs: Side) -> None:
    """An offer's number comes from its terms, so a typo or an old order accepts no other one."""
    club, trade = ours.club, trades.terms_of(ours, theirs)
    dice = league.dice("offer", league.season.week, club.key, trade)
    taken = offers_to(league, theirs.club)
    if sum(offer.proposer == club.key for offer in league.market.offers) == _MOST_OFFERS:
        raise MoveRefusedError(f"a team may send {_MOST_OFFERS} offers in a turn")
    while (number := dice.choice(OFFER_NUMBERS)) in taken:
        continue
    league.market.offers.append(TradeOffer(number, club.key, club.owner, trade))
    club.news.append(f"You have offered this: {trades.describe(league, ours, theirs)}.")


def withdraw_offers_of_picks(turn: Turn) -> None:
    """After the draft, the same words would mean the picks of another year."""
    for offer in list(turn.league.market.offers):
        if offer.trade.gives.picks or offer.trade.gets.picks:
            _withdraw(turn.league, offer, "the draft was held before it could be answered")


def withdraw_impossible_offers(turn: Turn) -> None:
    """At the end of a turn, so that a report shows no offer that has been overtaken."""
    league = turn.league
    leaving, is_open = by_id(retiring(league)), trades.are_open(league)
    for offer in list(league.market.offers):
        proposer = league.clubs[offer.proposer]
        try:
            trades.check_terms(league, proposer, offer.trade, leaving, is_open=is_open)
        except MoveRefusedError as reason:
            _withdraw(league, offer, str(reason))


def _withdraw(league: League, offer: TradeOffer, reason: str) -> None:
    league.market.offers.remove(offer)
    partner = league.clubs[offer.trade.partner].name
    league.clubs[offer.proposer].news.append(f"Refused: your offer to {partner}, since {reason}.")


def on_the_table(turn: Turn) -> Iterator[tuple[Side, Side, str]]:
    """Each trade that a turn whose orders have been read may make, and how far it has got."""
    league = turn.league
    ordered = [(club.key, trade) for club, moves in turn.moves_by_club() for trade in moves.trades]
    offered = []
    for club in league.clubs.values():
        for number, offer in offers_to(league, club).items():
            offered.append((offer.proposer, offer.trade))
            if club.key in turn.moves and number in turn.moves[club.key].accepted:
                ordered.append((club.key, offer.trade.mirrored(offer.proposer)))
    wanted = list(dict.fromkeys(offered + ordered))
    for index, (key, trade) in enumerate(wanted):
        mirror = (trade.partner, trade.mirrored(key))
        if mirror not in wanted[:index]:
            with suppress(MoveRefusedError):  # the turn will refuse it too
                ours, theirs = _checked_sides(turn, league.clubs[key], trade)
                state = "agreed" if mirror in wanted else "offered"
                yield (
                    ours,
                    theirs,
                    "vetoed" if veto.stands(league, ours.club, theirs.club) else state,
                )
