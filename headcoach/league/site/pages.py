"""Rendering the site's pages, and writing them to a folder."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from headcoach.league import leaders
from headcoach.league.clubs import team_of
from headcoach.league.competitions.cups import group_table
from headcoach.league.competitions.season import table_of
from headcoach.league.franchise.trades import deadline
from headcoach.league.leaders import Careers
from headcoach.league.model.league import League
from headcoach.league.model.season import Match
from headcoach.league.record import Record
from headcoach.report.game import Game
from headcoach.report.page import MARK as GAME_MARK
from headcoach.report.page import game_page, jersey_colors, templates_in
from headcoach.text.files import make_folder, read_at_most, refuse_to_replace, write_if_changed
from headcoach.text.wording import ordinal

_MENU = {"index": "Standings"} | {
    name: name.capitalize() for name in ("schedule", "brackets", "teams", "leaders", "history")
}
_FRANCHISE_MENU = {"records": "Records", "market": "Market"}
_MARKS = (b"<!doctype html>\n<!-- A league run by headcoach -->", GAME_MARK)
_LONGEST_MARK = max(map(len, _MARKS))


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
        "careers": Careers.of(record.season_statistics(league)) if league.is_franchise else None,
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


def write_site(league: League, record: Record, folder: Path, *, force: bool = False) -> int:
    """Write the pages, remove those that no longer belong, and return how many there are."""
    site = {folder / path: text.encode() for path, text in pages(league, record)}
    for path in () if force else site:
        refuse_to_replace(path, unless=lambda old: old.startswith(_MARKS), limit=_LONGEST_MARK)
    for path, data in site.items():
        make_folder(path.parent)
        write_if_changed(path, data)
    for path in folder.glob("games/[0-9]*.html"):
        if path not in site and read_at_most(path, _LONGEST_MARK).startswith(_MARKS):
            path.unlink()
    return len(site)
