"""The site's files: the address of each, and what it is made from."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property, partial
from hashlib import blake2b
from pathlib import Path

from headcoach import report
from headcoach.league import leaders
from headcoach.league.clubs import team_of
from headcoach.league.competitions.cups import group_table
from headcoach.league.competitions.season import table_of
from headcoach.league.leaders import Careers
from headcoach.league.model.league import League
from headcoach.league.model.season import Match
from headcoach.league.record import Record
from headcoach.league.site import market_page, standings_page
from headcoach.league.site.publishing import SiteFile, publish
from headcoach.report.page import game_context, jersey_colors, templates_in
from headcoach.team.model import Team
from headcoach.text.wording import counted, ordinal

_HERE = Path(__file__).parent
_SEASON_MENU = {"index": "Standings"} | {
    name: name.capitalize() for name in ("schedule", "brackets", "teams", "leaders")
}
_LEAGUE_MENU = {"history": "History", "records": "Records"}
_CONTEXTS: dict[str, Callable[[League], Mapping[str, object]]] = {
    "index": standings_page.context,
    "market": market_page.context,
}


def write_site(
    league: League, record: Record, folder: Path, *, is_live: bool = True, force: bool = False
) -> int:
    """Bring the folder up to date with the league's seasons so far, and count its pages."""
    files = list(_files(league, record))
    publish(files, folder, is_live=is_live, force=force)
    return sum(each.path.endswith(".html") for each in files)


def _files(league: League, record: Record) -> Iterator[SiteFile]:
    past = [_Season(record.league(n), record, is_past=True) for n in range(1, league.season.number)]
    live = _Season(league, record, is_past=False)
    for name in ("style.css", "game.css"):
        yield SiteFile(name, partial(_render, f"site_{name}", {}))
    for season in (*past, live):
        yield from season.games()
        yield from season.pages(season.folder)
    careers = Careers.of(record.season_statistics(league))
    for name in _LEAGUE_MENU:
        yield live.page(f"{name}.html", "", name, careers=careers)
    yield from live.pages("")


class _Season:
    """The pages of one season, with the clubs and the rosters of its time."""

    def __init__(self, league: League, record: Record, *, is_past: bool) -> None:
        self.league, self.record, self.is_past = league, record, is_past
        self.number = league.season.number
        self.folder = f"seasons/{self.number}/"
        self.menu = _SEASON_MENU | ({"market": "Market"} if league.is_franchise else {})
        self.stamp = _stamp(record.season_checksum(self.number)) if is_past else ""
        self._game_checksums = record.game_checksums(self.number)
        self.careers = Careers.of(record.season_statistics(league)) if league.is_franchise else None

    def pages(self, home: str) -> Iterator[SiteFile]:
        """The pages that link to each other within the folder `home`."""
        for key, club in self.league.clubs.items():
            yield self.page(
                f"{home}teams/{key}.html", home, "team", club=club, careers=self.careers
            )
        for name in self.menu:
            yield self.page(f"{home}{name}.html", home, name)

    def games(self) -> Iterator[SiteFile]:
        for number, checksum in self._game_checksums.items():
            match = self.league.season.matches[number]
            path = f"{self.folder}games/{number + 1}.html"
            yield SiteFile(path, partial(self._game_page, path, match), _stamp(checksum))

    def page(self, path: str, home: str, template: str, **context: object) -> SiteFile:
        return SiteFile(path, partial(self._render, path, home, template, context), self.stamp)

    def page_of(self, match: Match) -> str | None:
        has_page = match.number in self._game_checksums
        return f"{self.folder}games/{match.number + 1}.html" if has_page else None

    def _render(self, path: str, home: str, template: str, context: Mapping[str, object]) -> bytes:
        root = "../" * path.count("/")
        place = {"root": root, "home": "../" * path.removeprefix(home).count("/"), "page": template}
        its_own = _CONTEXTS[template](self.league) if template in _CONTEXTS else {}
        return _render(f"{template}.html", {**self._shared, **place, **its_own, **context})

    def _game_page(self, path: str, match: Match) -> bytes:
        game = self.record.game(self.number, match.number)
        assert game is not None
        plays = (replace(play, orders=()) if play.orders else play for play in game.plays)
        public = replace(game, plays=tuple(plays))
        context = game_context(public, self._teams[match.home], self._teams[match.away])
        context |= {"match": match, "remark": "", "player_links": {}}
        return self._render(path, self.folder, "match", context)

    @cached_property
    def _teams(self) -> dict[str, Team]:
        return {key: team_of(club) for key, club in self.league.clubs.items()}

    @cached_property
    def _shared(self) -> dict[str, object]:
        league = self.league
        return {
            "season_menu": self.menu,
            "league_menu": _LEAGUE_MENU,
            "is_past": self.is_past,
            "league": league,
            "season": league.season,
            "clubs": league.clubs,
            "table": table_of(league),
            "colors": {key: jersey_colors(team, "HJ", "HL") for key, team in self._teams.items()},
            "page_of": self.page_of,
            "player_pages": {},
            "group_table": partial(group_table, league),
            "leaders": leaders,
            "ordinal": ordinal,
            "counted": counted,
        }


def _render(template: str, context: Mapping[str, object]) -> bytes:
    return templates_in(_HERE).get_template(template).render(context).encode()


def _stamp(checksum: int) -> str:
    return blake2b(str(checksum).encode(), key=_release(), digest_size=8).hexdigest()


@cache
def _release() -> bytes:
    """A digest of the code that makes the pages, so that an upgrade makes them all again."""
    digest = blake2b()
    for package in (_HERE.parent, Path(report.__file__).parent):
        for path in sorted(package.rglob("*")):
            if path.suffix in (".py", ".html", ".css", ".json"):
                digest.update(path.read_bytes())
    return digest.digest()
