"""What debt costs: interest, no spending, and in the end a star."""

from headcoach.league.franchise import rosters
from headcoach.league.franchise.ledger import pay
from headcoach.league.model import Club
from headcoach.league.turn import Turn
from headcoach.text.wording import counted


def call_in_debts(turn: Turn) -> None:
    rules = turn.league.settings.franchise
    for club in turn.league.clubs.values():
        office = club.office
        office.weeks_in_debt = office.weeks_in_debt + 1 if office.cash < 0 else 0
        pay(turn, club, None, -(office.cash * rules.interest // 100), "interest")
        if office.weeks_in_debt >= rules.weeks_of_debt:
            office.weeks_in_debt = 0
            _sell_a_star(turn, club)
        elif office.weeks_in_debt:
            left = counted(rules.weeks_of_debt - office.weeks_in_debt, "week")
            club.news.append(f"You are in debt. In {left}, the board sells your best-paid man.")


def _sell_a_star(turn: Turn, club: Club) -> None:
    spare = [man for man in club.members if rosters.can_spare(club, man)]
    if star := max(spare, key=lambda man: man.salary, default=None):
        rosters.exchange(club, [star], [])
        turn.league.market.waivers.append(star)
        price = star.salary * turn.league.settings.franchise.forced_sale // 100
        pay(turn, None, club, price, f"forced sale of {star.name}")
        turn.announce(f"{club.name}, in debt, must put {star.label} on waivers.", club)
