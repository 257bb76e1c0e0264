"""A franchise's money: payments, income, salaries and debt.

Money is in whole thousands. It only ever moves from one account to another, by a ledger entry.
"""

from headcoach.league.competitions.season import table_of
from headcoach.league.competitions.standings import win_share
from headcoach.league.franchise import rosters
from headcoach.league.model.clubs import Club, LeaguePlayer
from headcoach.league.model.league import League
from headcoach.league.model.season import REGULAR_SEASON
from headcoach.league.model.turn import LedgerEntry, Turn
from headcoach.orders import franchise_rules
from headcoach.text.wording import counted

OUTSIDE = "(outside)"
"""Fans, television, players, staff and the bank. No team's key has brackets."""
_HOSTS_PERCENT = 60
_KICKERS_PERCENT = 25
_RESERVE_PERCENT = 10
_BASE_APPEAL = 70
"""Percent of an average gate that comes to see two teams without a win."""
_HOSTS_APPEAL, _VISITORS_APPEAL = 40, 20
"""What an unbeaten host and an unbeaten visitor add to that."""


def pay(turn: Turn, payer: Club | None, payee: Club | None, amount: int, reason: str) -> None:
    """A payer or payee of None is the world outside the league."""
    if amount <= 0:
        return
    for club, change in ((payer, -amount), (payee, amount)):
        if club:
            club.office.cash += change
            club.office.statement.append((reason, change))
    source, target = (club.key if club else OUTSIDE for club in (payer, payee))
    turn.entries.append(LedgerEntry(source, target, amount, reason))


def spend(turn: Turn, club: Club, amount: int, reason: str) -> None:
    """Pay for something that a club may have only if it has the cash."""
    franchise_rules.check_cash(club.name, amount, club.office.cash)
    pay(turn, club, None, amount, reason)


def spare_cash(club: Club) -> int:
    """What the computer is willing to spend. It keeps a share of the payroll in reserve."""
    return club.office.cash - club.payroll * _RESERVE_PERCENT // 100


def salary_of(league: League, player: LeaguePlayer) -> int:
    """His salary for a season. It grows with the square of his rank above a poor reserve's."""
    rules = league.settings.franchise
    tenths = max(round(10 * (player.rank - league.level_of(player.position))) + 10, 0)
    salary = rules.least_salary + (rules.starter_salary - rules.least_salary) * tenths**2 // 100
    return salary * _KICKERS_PERCENT // 100 if player.is_kicker else salary


def pay_gate_money(turn: Turn) -> None:
    league = turn.league
    rows = {row.team: row for row in table_of(league).ranked(league.clubs)}
    for match, _ in turn.played:
        success = [win_share(rows[key].results) for key in match.teams]
        appeal = _BASE_APPEAL + _HOSTS_APPEAL * success[0] + _VISITORS_APPEAL * success[1]
        gate = int(2 * league.settings.franchise.gate * appeal) // (100 * games_a_team(league))
        hosts = gate // 2 if match.neutral else gate * _HOSTS_PERCENT // 100
        pay(turn, None, league.clubs[match.home], hosts, "gate")
        pay(turn, None, league.clubs[match.away], gate - hosts, "gate")


def pay_television_and_salaries(turn: Turn) -> None:
    """Television and salaries go by the weeks of the regular season, and add up exactly."""
    league, season = turn.league, turn.league.season
    if season.timetable[season.week - 1] != REGULAR_SEASON:
        return
    weeks, past = season.regular_weeks, season.timetable[: season.week - 1].count(REGULAR_SEASON)

    def instalment(amount: int) -> int:
        return amount * (past + 1) // weeks - amount * past // weeks

    for club in league.clubs.values():
        pay(turn, None, club, instalment(league.settings.franchise.television), "television")
        pay(turn, club, None, instalment(club.payroll), "salaries")


def pay_the_prizes(turn: Turn) -> None:
    league, season, rules = turn.league, turn.league.season, turn.league.settings.franchise
    if season.week < len(season.timetable):
        return
    for knockout in (each for cup in season.cups for each in (cup.knockout, cup.plate)):
        if knockout and knockout.winner:
            winner = league.clubs[knockout.winner]
            pay(turn, None, winner, rules.cup_prize, f"prize: {knockout.rules.name}")
    if season.champion:
        pay(turn, None, league.clubs[season.champion], rules.title_prize, "prize: championship")


def start_the_seasons_books(turn: Turn) -> None:
    for club in turn.league.clubs.values():
        set_salaries(turn.league, club)
        hire_staff(turn, club)


def set_salaries(league: League, club: Club) -> None:
    for player in club.players:
        player.salary = salary_of(league, player)


def hire_staff(turn: Turn, club: Club) -> None:
    """Hire the staff that the club can pay, and give it the season's points."""
    rules, office = turn.league.settings.franchise, club.office
    affordable = max(office.cash, 0) // rules.staff_cost if rules.staff_cost else office.staff
    if (staff := min(office.staff, affordable)) < office.staff:
        club.news.append(f"You could pay for a staff of only {staff}.")
    pay(turn, club, None, staff * rules.staff_cost, "coaching staff")
    office.training, office.coaching = rules.training_points, staff * rules.coaching_points
    for player in club.members:
        player.lessons = 0


def games_a_team(league: League) -> int:
    games = len(list(league.season.matches_of(REGULAR_SEASON)))
    return max(round(2 * games / len(league.clubs)), 1)


def charge_for_debt(turn: Turn) -> None:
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
            club.news.append(f"You are in debt. In {left}, the board sells your best-paid player.")


def _sell_a_star(turn: Turn, club: Club) -> None:
    spare = [player for player in club.members if rosters.can_spare(club, player)]
    if star := max(spare, key=lambda player: player.salary, default=None):
        rosters.exchange(turn.league, club, [star], [])
        turn.league.market.waivers.append(star)
        price = star.salary * turn.league.settings.franchise.forced_sale // 100
        pay(turn, None, club, price, f"forced sale of {star.name}")
        turn.announce(f"{club.name}, in debt, must put {star.label} on waivers.", club)
