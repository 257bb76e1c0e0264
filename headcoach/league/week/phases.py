"""The phases of a turn, in their order. A turn is one week, or one change of season."""

from collections.abc import Callable, Iterable

from headcoach.league.competitions.groups import regrouped
from headcoach.league.competitions.promotion import promote_and_relegate
from headcoach.league.competitions.season import final_ranking, open_season
from headcoach.league.franchise import (
    contracts,
    development,
    draft,
    finances,
    manager,
    offers,
    opening,
    proposals,
    retirement,
    scouting,
    signings,
    sponsors,
    stadium,
    veto,
)
from headcoach.league.model.turn import Turn
from headcoach.league.settings import Settings
from headcoach.league.statistics.leaders import honours_of
from headcoach.league.week import amiga, condition, matches, orders
from headcoach.text.errors import HeadcoachError
from headcoach.text.wording import counted

Phase = Callable[[Turn], None]


def end_the_week(turn: Turn) -> None:
    league = turn.league
    condition.rest(league)
    league.season.week += 1
    if league.season.is_over:
        league.honours.append(honours_of(league))


BEFORE_THE_GAMES: tuple[Phase, ...] = (orders.read_inbox, orders.apply_orders)
FRANCHISE_MOVES: tuple[Phase, ...] = (
    manager.manage,
    development.give_lessons,
    contracts.renew,
    signings.run_the_waivers,
    offers.settle_the_trades,
    proposals.trade_among_computers,
    veto.lift_all,
    stadium.build,
    sponsors.choose_terms,
    contracts.hold_the_auction,
    signings.open_the_bids,
    draft.store_draft_lists,
    scouting.send_the_scouts,
)
"""A franchise does these in every turn, including the one between seasons."""
BEFORE_THE_REPORTS: tuple[Phase, ...] = (
    manager.review_the_lineups,
    offers.withdraw_impossible_offers,
    proposals.approach_the_owners,
)

LEAGUE_WEEK = (*BEFORE_THE_GAMES, matches.play_matches, end_the_week)
FRANCHISE_WEEK = (
    *BEFORE_THE_GAMES,
    matches.play_matches,
    development.learn_from_the_games,
    *FRANCHISE_MOVES,
    finances.pay_gate_money,
    stadium.sell_the_seats,
    finances.pay_television_and_salaries,
    finances.pay_the_prizes,
    sponsors.pay_the_clubs,
    finances.charge_for_debt,
    contracts.sign_the_newcomers,
    end_the_week,
    retirement.announce_who_retires,
    *BEFORE_THE_REPORTS,
)
OFF_SEASON: tuple[Phase, ...] = (
    retirement.note_who_retires,
    *FRANCHISE_MOVES,
    retirement.retire,
    development.grow_older,
    draft.hold_the_draft,
    offers.withdraw_offers_of_picks,
)
PRE_SEASON: tuple[Phase, ...] = (
    finances.start_the_seasons_books,
    contracts.sign_the_newcomers,
    sponsors.start_the_new_terms,
    stadium.open_the_new_stands,
    draft.create_draft_class,
    *BEFORE_THE_REPORTS,
)


def play_week(turn: Turn) -> None:
    season = turn.league.season
    turn.league.refuse_if_over()
    amiga.refuse_if_scores_missing(turn.league)
    turn.title, turn.week = f"Season {season.number}, week {season.week}", season.week
    run_phases(turn, FRANCHISE_WEEK if turn.league.is_franchise else LEAGUE_WEEK)


def preview_orders(turn: Turn) -> None:
    """Apply the orders without playing, to a league that will not be saved."""
    turn.league.refuse_if_over()
    run_phases(turn, BEFORE_THE_GAMES)


def run_phases(turn: Turn, phases: Iterable[Phase]) -> None:
    for phase in phases:
        phase(turn)


def next_season(turn: Turn, settings: Settings) -> None:
    league, old = turn.league, turn.league.season
    if not old.is_over:
        left = counted(len(old.timetable) - old.week + 1, "week")
        raise HeadcoachError(f"season {old.number} has {left} to go; `league play --all` ends it")
    turn.title = f"The start of season {old.number + 1}"
    league.ranking = final_ranking(league)
    league.market.moves = []
    run_phases(turn, BEFORE_THE_GAMES)
    if league.is_franchise:
        run_phases(turn, OFF_SEASON)
    groups = promote_and_relegate(turn)
    for club in league.clubs.values():
        condition.reset_for_new_season(club)
    before, league.settings = league.settings, settings
    open_season(league, old.number + 1, regrouped(league, groups, before))
    if league.is_franchise:
        run_phases(turn, PRE_SEASON)
    opening.open_if_switched_on(turn)
