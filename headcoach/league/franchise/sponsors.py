"""A club's sponsor, who pays at the end of a season on the terms that were chosen before it."""

from headcoach.league.competitions.season import table_of
from headcoach.league.competitions.standings import win_share
from headcoach.league.franchise.finances import pay
from headcoach.league.model.league import League
from headcoach.league.model.turn import Turn, attempt
from headcoach.orders import franchise_rules

_MOST_FEES_FOR_A_TITLE = 4


def title_bonus(league: League) -> int:
    """In a small league it makes the terms fair to an average club. In a large one it is capped."""
    fee = league.settings.franchise.sponsor
    return min(fee * len(league.clubs) // 2, fee * _MOST_FEES_FOR_A_TITLE)


def terms_in_words(league: League, terms: str) -> str:
    fee = league.settings.franchise.sponsor
    return {
        "FLAT": f"{fee:,}, whatever happens",
        "WINS": f"{2 * fee:,} times your share of wins",
        "TITLE": f"{fee // 2:,}, and {title_bonus(league):,} more for the title",
    }[terms]


def choose_terms(turn: Turn) -> None:
    for club, moves in turn.moves_by_club():
        if moves.sponsor:
            with attempt("your choice of a sponsor", club):
                franchise_rules.check_sponsor(fee=turn.league.settings.franchise.sponsor)
                club.office.next_sponsor = moves.sponsor


def start_the_new_terms(turn: Turn) -> None:
    for club in turn.league.clubs.values():
        club.office.sponsor = club.office.next_sponsor


def pay_the_clubs(turn: Turn) -> None:
    league, season, fee = turn.league, turn.league.season, turn.league.settings.franchise.sponsor
    if season.week < len(season.timetable):
        return
    for row in table_of(league).ranked(league.clubs):
        club = league.clubs[row.team]
        amounts = {
            "FLAT": fee,
            "WINS": int(2 * fee * win_share(row.results)),
            "TITLE": fee // 2 + (title_bonus(league) if club.key == season.champion else 0),
        }
        pay(turn, None, club, amounts[club.office.sponsor], "sponsor")
