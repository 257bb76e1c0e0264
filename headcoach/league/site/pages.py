"""Every page of the site, by its path."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from headcoach.league import leaders
from headcoach.league.careers import Careers
from headcoach.league.clubs import team_of
from headcoach.league.competitions.cups import group_table
from headcoach.league.competitions.season import table_of
from headcoach.league.franchise.trades import deadline
from headcoach.league.model import League, Match
from headcoach.league.record import Record
from headcoach.report.game import Game
from headcoach.report.page import game_page, jersey_colors, templates_in
from headcoach.text.wording import ordinal

_MENU = {"index": "Standings"} | {
    name: name.capitalize() for name in ("schedule", "brackets", "teams", "leaders", "history")
}
_FRANCHISE_MENU = {"records": "Records", "market": "Market"}


def pages(league: League, record: Record) -> Iterator[tuple[str, str]]:
    season, templates = league.season, templates_in(Path(__file__).parent)
    teams = {key: team_of(club) for key, club in league.clubs.items()}
    with_page = set()
    for match in season.matches:
        if match.score and (game := record.game(season.number, match.number)):
            with_page.add(match.number)
            links = {
                league.settings.name: "../index.html",
                f"Week {match.week}, {match.title}": f"../schedule.html#week-{match.week}",
            }
            page = game_page(_public(game), teams[match.home], teams[match.away], links)
            yield _path(match), page
    menu = _MENU | (_FRANCHISE_MENU if league.is_franchise else {})
    shared = {
        "menu": menu,
        "league": league,
        "season": season,
        "clubs": league.clubs,
        "table": table_of(league),
        "colors": {key: jersey_colors(team, "HJ", "HL") for key, team in teams.items()},
        "page_of": lambda match: _path(match) if match.number in with_page else None,
        "group_table": lambda cup: group_table(league, cup),
        "leaders": leaders,
        "ordinal": ordinal,
        "careers": Careers.of(record.lines(league)) if league.is_franchise else None,
        "deadline": deadline(league),
    }
    for name in menu:
        yield f"{name}.html", templates.get_template(f"{name}.html").render(shared, root="")
    for key, club in league.clubs.items():
        page = templates.get_template("team.html").render(shared, root="../", club=club)
        yield f"teams/{key}.html", page


def _path(match: Match) -> str:
    return f"games/{match.number + 1}.html"


def _public(game: Game) -> Game:
    plays = (replace(play, orders=()) if play.orders else play for play in game.plays)
    return replace(game, plays=tuple(plays))
