"""Building stands. Each costs more than the last, and earns more the better its team plays."""

from fractions import Fraction

from headcoach.league.competitions.season import table_of
from headcoach.league.competitions.standings import win_share
from headcoach.league.franchise.finances import games_a_team, pay
from headcoach.league.model.clubs import Club
from headcoach.league.model.league import League
from headcoach.league.model.turn import Turn, attempt
from headcoach.orders import franchise_rules


def price_of_a_stand(league: League, club: Club) -> int:
    """Each costs half of the first one's price more than the one before."""
    return league.settings.franchise.stand_cost * (2 + club.office.stands) // 2


def build(turn: Turn) -> None:
    league = turn.league
    for club, moves in turn.moves_by_club():
        if moves.builds:
            with attempt("a new stand", club):
                office, price = club.office, price_of_a_stand(league, club)
                franchise_rules.check_stand(
                    club.name,
                    price=price,
                    stands=office.stands,
                    is_building=office.is_building,
                    cash=office.cash,
                )
                pay(turn, club, None, price, "a new stand")
                office.is_building = True
                turn.announce(f"{club.name} start work on a new stand.", club)


def open_the_new_stands(turn: Turn) -> None:
    for club in turn.league.clubs.values():
        if club.office.is_building:
            club.office.stands, club.office.is_building = club.office.stands + 1, False
            club.news.append("Your new stand is open.")


def sell_the_seats(turn: Turn) -> None:
    """A team without a win takes half of the usual income, and an unbeaten one 1.5 times it."""
    league = turn.league
    hosts = [league.clubs[match.home] for match, _ in turn.played if not match.neutral]
    if not any(club.office.stands for club in hosts):
        return
    results = {row.team: row.results for row in table_of(league).ranked(league.clubs)}
    a_game = Fraction(2 * league.settings.franchise.stand_income, games_a_team(league))
    for club in hosts:
        crowd = Fraction(1, 2) + win_share(results[club.key])
        pay(turn, None, club, int(club.office.stands * a_game * crowd), "new stands")
