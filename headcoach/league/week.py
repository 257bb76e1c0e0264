"""The weekly turn, as a list of its phases."""

from collections.abc import Callable, Iterable

from headcoach.league import amiga, condition, inbox, matches
from headcoach.league.franchise import (
    debt,
    development,
    draft,
    finances,
    manager,
    scouting,
    signings,
    trades,
)
from headcoach.league.leaders import honours_of
from headcoach.league.turn import Turn

Phase = Callable[[Turn], None]


def end_the_week(turn: Turn) -> None:
    league = turn.league
    condition.rest(league)
    league.season.week += 1
    if league.season.is_over:
        league.honours.append(honours_of(league))


BEFORE_THE_GAMES: tuple[Phase, ...] = (inbox.read_inbox, inbox.give_orders)
BUSINESS: tuple[Phase, ...] = (
    manager.manage,
    development.give_lessons,
    signings.run_the_waivers,
    trades.make_the_trades,
    signings.open_the_bids,
    draft.note_the_wishes,
    scouting.send_the_scouts,
)
"""A franchise does these in every turn, including the one between seasons."""

LEAGUE_WEEK = (*BEFORE_THE_GAMES, matches.play_matches, end_the_week)
FRANCHISE_WEEK = (
    *BEFORE_THE_GAMES,
    matches.play_matches,
    development.learn_from_the_games,
    *BUSINESS,
    finances.take_the_gates,
    finances.pay_the_week,
    finances.pay_the_prizes,
    debt.call_in_debts,
    end_the_week,
    manager.review_the_lineups,
)


def play_week(turn: Turn) -> None:
    season = turn.league.season
    turn.league.refuse_if_over()
    amiga.refuse_to_go_on_without_scores(turn.league)
    turn.title, turn.week = f"Season {season.number}, week {season.week}", season.week
    go_through(turn, FRANCHISE_WEEK if turn.league.is_franchise else LEAGUE_WEEK)


def rehearse(turn: Turn) -> None:
    """Apply the orders without playing, to a league that will not be saved."""
    turn.league.refuse_if_over()
    go_through(turn, BEFORE_THE_GAMES)


def go_through(turn: Turn, phases: Iterable[Phase]) -> None:
    for phase in phases:
        phase(turn)
