"""The weekly turn, as a list of its phases."""

from collections.abc import Callable

from headcoach.league import amiga, condition, inbox, matches
from headcoach.league.leaders import honours_of
from headcoach.league.turn import Turn
from headcoach.text.errors import HeadcoachError

Phase = Callable[[Turn], None]


def end_the_week(turn: Turn) -> None:
    league = turn.league
    condition.rest(league)
    league.season.week += 1
    if league.season.is_over:
        league.honours.append(honours_of(league))


BEFORE_THE_GAMES: tuple[Phase, ...] = (inbox.read_inbox, inbox.give_orders)
PHASES: tuple[Phase, ...] = (*BEFORE_THE_GAMES, matches.play_matches, end_the_week)


def play_week(turn: Turn) -> None:
    season = turn.league.season
    refuse_if_over(turn)
    amiga.refuse_to_go_on_without_scores(turn.league)
    turn.title = f"Season {season.number}, week {season.week}"
    for phase in PHASES:
        phase(turn)


def rehearse(turn: Turn) -> None:
    """Take a league that will not be saved up to the kickoff."""
    for phase in BEFORE_THE_GAMES:
        phase(turn)


def refuse_if_over(turn: Turn) -> None:
    if (season := turn.league.season).is_over:
        raise HeadcoachError(f"season {season.number} is over; `league next-season` starts another")
