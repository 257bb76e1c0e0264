"""Rendering the site's templates, and what each of them is given."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, cached_property, partial
from pathlib import Path

from jinja2 import Template

from headcoach.league.competitions.cups import group_table
from headcoach.league.competitions.league_table import LeagueTable
from headcoach.league.competitions.season import table_of
from headcoach.league.model.clubs import Club, by_id
from headcoach.league.model.league import League
from headcoach.league.model.season import REGULAR_SEASON, Award, Match
from headcoach.league.record.database import Record
from headcoach.league.site import market_page
from headcoach.league.site.players import Profile, career_rows, career_sections
from headcoach.league.site.team_page import absentees, run_by, spells_with
from headcoach.league.site.ties import bracket, finals, ties_by_match
from headcoach.league.statistics import leaders
from headcoach.league.statistics.rows import Row, player_rows, ranked, spell_rows, team_rows
from headcoach.league.teams.clubs import team_of
from headcoach.report import stat_tables
from headcoach.report.game import Game
from headcoach.report.page import game_context, jersey_colors
from headcoach.report.stat_tables import Stats, StatTable
from headcoach.report.templates import templates_in
from headcoach.team.model import Team
from headcoach.team.tags import Tag
from headcoach.text.wording import counted, ordinal

LEAGUE_MENU = {"players": "Players", "history": "History", "records": "Bests"}

_SEASON_MENU = {"index": "Standings"} | {
    name: name.capitalize() for name in ("schedule", "brackets", "teams", "leaders")
}
_CONTEXTS: dict[str, Callable[[League], Mapping[str, object]]] = {
    "index": lambda league: {"league_table": LeagueTable(league)},
    "market": market_page.context,
}


def render(template: str, context: Mapping[str, object]) -> bytes:
    return _template(template).render(context).encode()


@cache
def _template(name: str) -> Template:
    return templates_in(Path(__file__).parent).get_template(name)


class SeasonPages:
    """Renders the pages of one season, with the clubs and the rosters of its time."""

    def __init__(
        self,
        league: League,
        record: Record,
        careers: leaders.Careers,
        profiles: Mapping[int, Profile],
        *,
        is_past: bool,
    ) -> None:
        self.league, self._record, self._is_past = league, record, is_past
        self._careers, self.profiles = careers, profiles
        self.number = league.season.number
        self.folder = f"seasons/{self.number}/"
        self.menu = _SEASON_MENU | ({"market": "Market"} if league.is_franchise else {})
        self.game_checksums = record.game_checksums(self.number)
        self.ties = ties_by_match(league.season)
        self.finals = dict(finals(league.season))
        self._place, self._jerseys_in = cache(self._context_at), cache(self._jerseys_around)

    def page_of(self, match: Match) -> str | None:
        """The address of a match's page. One that was played on an Amiga has none."""
        has_page = match.number in self.game_checksums
        return f"{self.folder}games/{match.number + 1}.html" if has_page else None

    def page(self, path: str, template: str, /, **context: object) -> bytes:
        """The page at `path`. Outside the season's folder, it links to the site's front pages."""
        place = self._place(_way_up(path), _way_up(path.removeprefix(self.folder)), template)
        its_own = _CONTEXTS[template](self.league) if template in _CONTEXTS else {}
        return render(f"{template}.html", {**place, **its_own, **context})

    def game_page(self, path: str, match: Match) -> bytes:
        game = self._record.game(self.number, match.number)
        assert game is not None
        plays = (replace(play, orders=()) if play.orders else play for play in game.plays)
        tie = self.ties.get(match.number)
        context = game_context(
            replace(game, plays=tuple(plays)),
            self._teams[match.home],
            self._teams[match.away],
            match.head_start if tie and tie.is_second_leg(match) else None,
        )
        links = self._player_links(match, game, _way_up(path))
        return self.page(path, "match", **context, match=match, remark="", player_links=links)

    def team_page(self, path: str, club: Club) -> bytes:
        matches = [match for match in self.league.season.matches if club.key in match.teams]
        matches.sort(key=lambda match: match.week)
        season = self.league.season
        absent, spells = list(absentees(club, season, matches)), spells_with(club, season)
        return self.page(path, "team", club=club, matches=matches, absentees=absent, spells=spells)

    def player_page(self, path: str, profile: Profile) -> bytes:
        rows = career_rows(self._careers.seasons.get(profile.id, ()))
        sections, awards = list(career_sections(rows)), self._awards.get(profile.id, ())
        return self.page(path, "player", profile=profile, sections=sections, awards=awards)

    def _context_at(self, root: str, home: str, template: str) -> dict[str, object]:
        """What all pages of one kind share, including their header and their macros."""
        place = {"root": root, "home": home, "page": template, "is_of_a_season": root != home}
        context = {**self._shared, **place}
        for macros in ("parts", "tables"):
            context[macros] = _template(f"{macros}.html").make_module(context)
        return context | {"header": render("header.html", context).decode()}

    def _player_links(self, match: Match, game: Game, root: str) -> dict[str, str]:
        """A box score has no ids, so a player is found by his name, and then by his jersey."""
        links = {}
        for key, side in zip(match.teams, (game.home, game.away), strict=True):
            by_name = defaultdict(list)
            for row in self._rows[match.competition, key]:
                by_name[row.name].append(row.player_id)
            uses = Counter(line.name for line in side.players)
            for line in side.players:
                ids = by_name[line.name]
                if ids[1:] or (ids and uses[line.name] > 1):
                    jerseys = self._jerseys_in(match.week)
                    ids = [each for each in ids if (each, line.jersey) in jerseys]
                if len(ids) == 1 and ids[0] in self.profiles:
                    links[line.short_name] = f"{root}players/{ids[0]}.html"
        return links

    def _jerseys_around(self, week: int) -> set[tuple[int, int]]:
        """Ids with jerseys. One may change before the week's game, or by a trade after it."""
        match = next(filter(self.page_of, self.league.season.in_week(week)))
        before, after = self._record.leagues_around(self.number, match.number)
        jerseys = set()
        for key, club in before.clubs.items():
            stayed = by_id(after.clubs[key].players)
            jerseys |= {(each.id, stayed.get(each.id, each).jersey) for each in club.players}
        return jerseys

    @cached_property
    def _rows(self) -> dict[tuple[str, str | None], list[Row]]:
        """Players' rows by competition and club. Under the club None are the whole league's."""
        rows: dict[tuple[str, str | None], list[Row]] = defaultdict(list)
        rows[REGULAR_SEASON, None] = player_rows(self.league.season)
        for row in spell_rows(self.league.season):
            rows[row.competition, row.team].append(row)
            if row.competition != REGULAR_SEASON and row.player_id in self.profiles:
                rows[row.competition, None].append(row)
        return rows

    @cached_property
    def _awards(self) -> dict[int, list[tuple[int, Award]]]:
        awards = defaultdict(list)
        for honours in self.league.honours:
            for award in honours.awards:
                awards[award.player].append((honours.season, award))
        return awards

    @cached_property
    def _teams(self) -> dict[str, Team]:
        return {key: team_of(club) for key, club in self.league.clubs.items()}

    @cached_property
    def _shared(self) -> dict[str, object]:
        league = self.league
        return {
            "season_menu": self.menu,
            "league_menu": LEAGUE_MENU,
            "season_folder": self.folder,
            "is_past": self._is_past,
            "league": league,
            "season": league.season,
            "clubs": league.clubs,
            "table": table_of(league),
            "colors": {
                key: jersey_colors(team, Tag.HOME_JERSEY, Tag.HOME_LETTERS)
                for key, team in self._teams.items()
            },
            "page_of": self.page_of,
            "profiles": self.profiles,
            "careers": self._careers,
            "ties": self.ties,
            "bracket": partial(bracket, league.season),
            "group_table": partial(group_table, league),
            "player_rows": self._rows,
            "team_rows": team_rows(league.season),
            "stat_tables": stat_tables,
            "ranked": ranked,
            "leaders": leaders,
            "headings": _headings,
            "cells": _cells,
            "REGULAR_SEASON": REGULAR_SEASON,
            "run_by": run_by,
            "ordinal": ordinal,
            "counted": counted,
        }


def moved_to_the_front(path: str, page: Callable[[], bytes]) -> bytes:
    """A page of a season's folder, for the address `path`, which is two folders further up.

    Only its links out of that folder change. Users' text cannot match, as its quotes are escaped.
    """
    way_up = _way_up(path)
    return page().replace(f'href="../../{way_up}'.encode(), f'href="{way_up}'.encode())


def _way_up(path: str) -> str:
    return "../" * path.count("/")


@cache
def _headings(table: StatTable) -> str:
    titles = [("games", "G"), *((it.name.replace("_", " "), it.heading) for it in table.columns)]
    return "".join(f'<th title="{title}">{heading}</th>' for title, heading in titles)


def _cells(table: StatTable, games: int, stats: Stats) -> str:
    """A row's figures. There are too many for a template's loop, and numbers need no escaping."""
    figures = ("\N{EN DASH}" if each is None else str(each) for each in table.figures(stats))
    return f"<td>{'</td><td>'.join((str(games), *figures))}</td>"
