"""The rules of a trade of players, picks and cash, and making one that both sides want."""

from collections.abc import Container
from math import ceil
from typing import NamedTuple

from headcoach.league.franchise import contracts, rosters, veto
from headcoach.league.franchise.finances import pay
from headcoach.league.franchise.signings import note_arrival, put_on_waivers
from headcoach.league.model.clubs import Club, LeaguePlayer, by_id
from headcoach.league.model.league import League
from headcoach.league.model.market import Pick
from headcoach.league.model.season import REGULAR_SEASON
from headcoach.league.model.turn import Turn
from headcoach.orders import franchise_rules
from headcoach.orders.franchise_rules import Holdings
from headcoach.orders.moves import Goods, Trade
from headcoach.text.wording import listed


class Side(NamedTuple):
    """A club, and the players, picks and cash that it gives in a trade."""

    club: Club
    players: tuple[LeaguePlayer, ...] = ()
    picks: tuple[Pick, ...] = ()
    cash: int = 0

    @property
    def goods(self) -> Goods:
        picks = ((pick.round, pick.origin) for pick in self.picks)
        return Goods.of((player.id for player in self.players), picks, self.cash)


def deadline(league: League) -> int:
    """The last week with trades. They open again when the season is over."""
    weeks = league.season.weeks_of(REGULAR_SEASON)
    open_weeks = ceil(len(weeks) * league.settings.franchise.trade_deadline / 100)
    return weeks[open_weeks - 1] if open_weeks else 0


def are_open(league: League) -> bool:
    return league.season.week <= deadline(league) or league.season.is_over


def can_offer(league: League) -> bool:
    """An offer is answered a turn later, so one may be sent in the season's last week too."""
    return are_open(league) or league.season.week == len(league.season.timetable)


def deadline_in_words(league: League) -> str:
    last = deadline(league)
    if league.season.is_over:
        return "Trades are open until the next season starts."
    if league.season.week <= last:
        closing = f"Trades close after week {last}, until the season is over."
        if league.season.week == last:
            return f"{closing} It is too late for a new offer to an owner."
        return f"{closing} An offer to an owner must be sent by week {last - 1}."
    closed = f"Trades closed after week {last}" if last else "Trades are closed"
    return f"{closed}, and open again when the season is over."


def check_terms(
    league: League, club: Club, trade: Trade, retiring: Container[int], *, is_open: bool
) -> None:
    def holdings_of(key: str) -> Holdings:
        holder = league.clubs[key]
        return Holdings(holder.name, by_id(holder.players), _picks_of(league, holder))

    franchise_rules.check_trade(
        club.key,
        trade,
        is_open=is_open,
        deadline=deadline(league),
        teams=league.clubs,
        holdings_of=holdings_of,
        retiring=retiring,
        auctioned=by_id(contracts.auctioned(league)),
    )


def sides_of(league: League, club: Club, trade: Trade) -> tuple[Side, Side]:
    """The club's side and then its partner's, for terms that have been checked."""
    return _side(league, club, trade.gives), _side(league, league.clubs[trade.partner], trade.gets)


def terms_of(one: Side, other: Side) -> Trade:
    return Trade(other.club.key, one.goods, other.goods)


def _side(league: League, club: Club, goods: Goods) -> Side:
    picks, roster = _picks_of(league, club), by_id(club.players)
    players = tuple(roster[player_id] for player_id in goods.players)
    return Side(club, players, tuple(picks[pick] for pick in goods.picks), goods.cash)


def _picks_of(league: League, club: Club) -> dict[tuple[int, str], Pick]:
    held = (pick for pick in league.market.picks if pick.holder == club.key)
    return {(pick.round, pick.origin): pick for pick in held}


def check(turn: Turn, one: Side, other: Side) -> None:
    league = turn.league
    veto.check(league, one.club, other.club)
    check_terms(
        league, one.club, terms_of(one, other), by_id(turn.retired), is_open=are_open(league)
    )
    for out, back in ((one, other), (other, one)):
        franchise_rules.check_cash(out.club.name, out.cash - back.cash, out.club.office.cash)
        rosters.check_exchange(out.club, out.players, back.players)


def make(turn: Turn, one: Side, other: Side) -> None:
    check(turn, one, other)
    turn.announce(f"{describe(turn.league, one, other)}.", one.club, other.club)
    both_ways = ((one, other), (other, one))
    for out, back in both_ways:
        for kicker in rosters.displaced_kickers(out.club, out.players, back.players):
            out.club.kickers.remove(kicker)
            put_on_waivers(turn, out.club, kicker)
        for player in out.players:
            note_arrival(turn.league, player)
        for pick in out.picks:
            pick.holder = back.club.key
        pay(turn, out.club, back.club, out.cash, "trade")
    rosters.exchange_at_once(
        turn.league,
        [rosters.Exchange(out.club, out.players, back.players) for out, back in both_ways],
    )


def describe(league: League, one: Side, other: Side) -> str:
    gives, gets = (listed(items_of(league, side) or ["nothing"]) for side in (one, other))
    return f"{one.club.name} trade {gives} to {other.club.name} for {gets}"


def items_of(league: League, side: Side) -> list[str]:
    """What a side gives, in words. Its players come first."""
    picks = (
        f"the round {pick.round} pick of {league.clubs[pick.origin].name}" for pick in side.picks
    )
    cash = [f"{side.cash:,} in cash"] if side.cash else []
    return [*(player.label for player in side.players), *picks, *cash]
