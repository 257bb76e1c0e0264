"""Trades of players, picks and cash, when both sides have ordered the same one."""

from math import ceil
from typing import NamedTuple

from headcoach.league.franchise import rosters
from headcoach.league.franchise.finances import pay
from headcoach.league.franchise.signings import put_on_waivers
from headcoach.league.model.clubs import Club, LeaguePlayer, by_id
from headcoach.league.model.league import League
from headcoach.league.model.market import Pick
from headcoach.league.model.season import REGULAR_SEASON
from headcoach.league.turn import Turn, attempt
from headcoach.orders import franchise_rules
from headcoach.orders.franchise_rules import MoveRefusedError
from headcoach.orders.moves import Goods, Trade
from headcoach.text.wording import listed

_DECLINED = "the computer wants more for it, or a team lacks something that it names"
_UNMATCHED = "they did not order the same one"


class Assets(NamedTuple):
    """The players, picks and cash that one side of a trade gives."""

    players: list[LeaguePlayer]
    picks: list[Pick]
    cash: int


def deadline(league: League) -> int:
    """The last week with trades. They open again when the season is over."""
    weeks = league.season.weeks_of(REGULAR_SEASON)
    open_weeks = ceil(len(weeks) * league.settings.franchise.trade_deadline / 100)
    return weeks[open_weeks - 1] if open_weeks else 0


def are_open(league: League) -> bool:
    return league.season.week <= deadline(league) or league.season.is_over


def make_the_trades(turn: Turn) -> None:
    league = turn.league
    for club, moves in turn.moves_by_club():
        for trade in moves.trades:
            with attempt(f"your trade with {trade.partner}", club):
                franchise_rules.check_partner(club.key, trade.partner, league.clubs)
                partner = league.clubs[trade.partner]
                theirs = turn.moves[partner.key].trades if partner.key in turn.moves else []
                if trade.mirrored(club.key) not in theirs:
                    raise MoveRefusedError(_DECLINED if partner.is_run_by_computer else _UNMATCHED)
                if club.key < partner.key:  # both have ordered it, and it is made once
                    both = f"{club.name} and {partner.name}"
                    with attempt(f"the trade between {both}", club, partner):
                        _trade(turn, club, partner, trade)


def assets_of(league: League, club: Club, goods: Goods) -> Assets:
    picks, roster = league.market.picks, by_id(club.players)
    held = {(pick.round, pick.origin): pick for pick in picks if pick.holder == club.key}
    franchise_rules.check_holds_goods(club.name, goods, roster, held)
    players = [roster[player_id] for player_id in sorted(goods.players)]
    return Assets(players, [held[pick] for pick in sorted(goods.picks)], goods.cash)


def _trade(turn: Turn, one: Club, other: Club, trade: Trade) -> None:
    league = turn.league
    franchise_rules.check_deadline(are_open(league), deadline(league))
    given, got = assets_of(league, one, trade.gives), assets_of(league, other, trade.gets)
    sides = ((one, other, given, got), (other, one, got, given))
    for club, _, out, back in sides:
        franchise_rules.check_cash(club.name, out.cash - back.cash, club.office.cash)
        rosters.check_exchange(club, out.players, back.players)
        for player in out.players:
            franchise_rules.check_not_retiring(player.id, by_id(turn.retired))
    displaced = [
        (club, player)
        for club, _, out, back in sides
        for player in rosters.displaced_kickers(club, out.players, back.players)
    ]
    for club, player in displaced:
        club.kickers.remove(player)
        put_on_waivers(turn, club, player)
    rosters.exchange_at_once(
        [rosters.Exchange(club, out.players, back.players) for club, _, out, back in sides]
    )
    for club, partner, out, _ in sides:
        for pick in out.picks:
            pick.holder = partner.key
        pay(turn, club, partner, out.cash, "trade")
    gave, received = _describe(league, given), _describe(league, got)
    turn.announce(f"{one.name} trade {gave} to {other.name} for {received}.", one, other)


def _describe(league: League, assets: Assets) -> str:
    picks = (
        f"the round {each.round} pick of {league.clubs[each.origin].name}" for each in assets.picks
    )
    cash = [f"{assets.cash:,} in cash"] if assets.cash else []
    return listed([*(player.label for player in assets.players), *picks, *cash] or ["nothing"])
