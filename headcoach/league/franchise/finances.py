"""What comes in and goes out by itself: gate, television, prizes, salaries and staff."""

from headcoach.league.competitions.season import table_of
from headcoach.league.competitions.standings import share
from headcoach.league.franchise.ledger import pay
from headcoach.league.model import PLAYOFFS, REGULAR_SEASON, League, Member
from headcoach.league.turn import Turn

_HOSTS_PERCENT = 60
_BASE_APPEAL = 70
"""Percent of an average gate that comes to see two teams without a win."""
_HOSTS_APPEAL, _VISITORS_APPEAL = 40, 20
"""What an unbeaten host and an unbeaten visitor add to that."""


def salary_of(league: League, man: Member) -> int:
    """His salary for a season. It grows with the square of his rank above a poor reserve's."""
    rules = league.settings.franchise
    tenths = max(round(10 * (man.rank - league.market.level)) + 10, 0)
    return rules.least_salary + (rules.starter_salary - rules.least_salary) * tenths**2 // 100


def take_the_gates(turn: Turn) -> None:
    league = turn.league
    rows = {row.team: row for row in table_of(league).ranked(league.clubs)}
    for match, _ in turn.played:
        success = [share(rows[key].results) for key in match.teams]
        appeal = _BASE_APPEAL + _HOSTS_APPEAL * success[0] + _VISITORS_APPEAL * success[1]
        gate = int(2 * league.settings.franchise.gate * appeal) // (100 * _games_a_team(league))
        hosts = gate // 2 if match.neutral else gate * _HOSTS_PERCENT // 100
        pay(turn, None, league.clubs[match.home], hosts, "gate")
        pay(turn, None, league.clubs[match.away], gate - hosts, "gate")


def pay_the_week(turn: Turn) -> None:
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
    for knockout in season.knockouts:
        if knockout.rules.name != PLAYOFFS and knockout.winner:
            winner = league.clubs[knockout.winner]
            pay(turn, None, winner, rules.cup_prize, f"prize: {knockout.rules.name}")
    if season.champion:
        pay(turn, None, league.clubs[season.champion], rules.title_prize, "prize: championship")


def open_the_books(turn: Turn) -> None:
    """Start a season: set salaries by today's ranks, and hire the staff that each club can pay."""
    league, rules = turn.league, turn.league.settings.franchise
    for club in league.clubs.values():
        office = club.office
        affordable = max(office.cash, 0) // rules.staff_cost if rules.staff_cost else office.staff
        if (staff := min(office.staff, affordable)) < office.staff:
            club.news.append(f"You could pay for a staff of only {staff}.")
        pay(turn, club, None, staff * rules.staff_cost, "coaching staff")
        office.training, office.coaching = rules.training_points, staff * rules.coaching_points
        for man in club.members:
            man.salary, man.lessons = salary_of(league, man), 0


def _games_a_team(league: League) -> int:
    games = len(list(league.season.matches_of(REGULAR_SEASON)))
    return max(round(2 * games / len(league.clubs)), 1)
