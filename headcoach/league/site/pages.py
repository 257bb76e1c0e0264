"""The site's files: the address of each, and what it is made from."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from hashlib import blake2b
from pathlib import Path

from headcoach import report
from headcoach.league.model.league import League
from headcoach.league.record.database import Record
from headcoach.league.site.players import Profile, profiles_after
from headcoach.league.site.publishing import SiteFile, publish
from headcoach.league.site.rendering import LEAGUE_MENU, SeasonPages, moved_to_the_front, render
from headcoach.league.statistics.exports import results_csv, statistics_csv
from headcoach.league.statistics.leaders import Careers, season_lines
from headcoach.report.stat_tables import TOPICS


def write_site(
    league: League, record: Record, folder: Path, *, is_live: bool = True, force: bool = False
) -> int:
    """Bring the folder up to date with the league's seasons so far, and count its pages."""
    files = list(_files(league, record))
    publish(files, folder, is_live=is_live, force=force)
    return sum(each.path.endswith(".html") for each in files)


def _files(league: League, record: Record) -> Iterator[SiteFile]:
    """The front page comes last, so that what it links to is there before it."""
    for name in ("style.css", "game.css"):
        yield SiteFile(name, partial(render, f"site_{name}", {}))
    *past, live = seasons = list(_seasons(league, record))
    stamps = {each.number: _stamp(record.season_checksum(each.number)) for each in past}
    for season in seasons:
        yield from _games(season)
        yield from _statistics(season, stamps.get(season.number, ""))
    for season in past:
        for name, page in _main_pages(season):
            yield SiteFile(season.folder + name, page, stamps[season.number])
    # A retired player's page changes only with his last season, and with the site's header.
    retired = {n: _stamp(stamp, league.settings.name, live.menu) for n, stamp in stamps.items()}
    for profile in live.profiles.values():
        path = f"players/{profile.id}.html"
        page = partial(live.player_page, path, profile)
        yield SiteFile(path, page, retired.get(profile.season, ""))
    for name in LEAGUE_MENU:
        yield SiteFile(f"{name}.html", partial(live.page, f"{name}.html", name, seasons=seasons))
    for name, page in _main_pages(live):
        yield SiteFile(live.folder + name, once := cache(page))
        yield SiteFile(name, partial(moved_to_the_front, name, once))


def _seasons(league: League, record: Record) -> Iterator[SeasonPages]:
    leagues = list(record.seasons(league))
    careers = Careers.of(season_lines(leagues))
    profiles: dict[int, Profile] = {}
    for each in leagues:
        profiles = profiles_after(each, profiles)
        yield SeasonPages(each, record, careers, profiles, is_past=each is not league)


def _main_pages(season: SeasonPages) -> Iterator[tuple[str, Callable[[], bytes]]]:
    """The pages that the current season has at the site's front too, with their address there."""
    for key, club in season.league.clubs.items():
        name = f"teams/{key}.html"
        yield name, partial(season.team_page, season.folder + name, club)
    for template in reversed(season.menu):
        name = f"{template}.html"
        yield name, partial(season.page, season.folder + name, template)


def _games(season: SeasonPages) -> Iterator[SiteFile]:
    """A game's page changes only with the other games of its tie."""
    for match in season.league.season.matches:
        if path := season.page_of(match):
            tie = season.ties.get(match.number)
            stamp = _stamp(season.game_checksums[match.number], tie and tie.matches)
            yield SiteFile(path, partial(season.game_page, path, match), stamp)


def _statistics(season: SeasonPages, stamp: str) -> Iterator[SiteFile]:
    home, leagues = season.folder, [season.league]
    yield SiteFile(f"{home}results.csv", partial(results_csv, leagues), stamp)
    for topic in TOPICS:
        path = f"{home}statistics/{topic}.html"
        yield SiteFile(path, partial(season.page, path, "statistics", topic=topic), stamp)
        for name, by_team in ((topic, False), (f"{topic}-teams", True)):
            as_csv = partial(statistics_csv, leagues, topic, by_team=by_team)
            yield SiteFile(f"{home}statistics/{name}.csv", as_csv, stamp)


def _stamp(*sources: object) -> str:
    return blake2b(repr(sources).encode(), key=_release(), digest_size=8).hexdigest()


@cache
def _release() -> bytes:
    """A digest of the code that makes the pages, so that an upgrade makes them all again."""
    digest = blake2b()
    for package in (Path(__file__).parents[1], Path(report.__file__).parent):
        for path in sorted(package.rglob("*")):
            if path.suffix in (".py", ".html", ".css", ".json"):
                digest.update(path.read_bytes())
    return digest.digest()
