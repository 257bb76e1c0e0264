"""The site's files: the address of each, and what it is made from."""

from collections.abc import Iterator
from functools import cache, partial
from hashlib import blake2b
from pathlib import Path

from headcoach import report
from headcoach.league.exports import results_csv, statistics_csv
from headcoach.league.leaders import Careers, season_lines
from headcoach.league.model.league import League
from headcoach.league.record import Record
from headcoach.league.site.old_addresses import forward_old_games, season_of_old_site
from headcoach.league.site.players import Profile, profiles_after
from headcoach.league.site.publishing import SiteFile, publish
from headcoach.league.site.rendering import LEAGUE_MENU, SeasonPages, render
from headcoach.league.stat_tables import TOPICS


def write_site(
    league: League, record: Record, folder: Path, *, is_live: bool = True, force: bool = False
) -> int:
    """Bring the folder up to date with the league's seasons so far, and count its pages."""
    files, old_season = list(_files(league, record)), season_of_old_site(folder)
    publish(files, folder, is_live=is_live, force=force)
    if old_season:
        forward_old_games(folder, old_season)
    return sum(each.path.endswith(".html") for each in files)


def _files(league: League, record: Record) -> Iterator[SiteFile]:
    """The front page comes last, so that what it links to is there before it."""
    leagues = list(record.seasons(league))
    careers = Careers.of(season_lines(leagues))
    profiles: dict[int, Profile] = {}
    seasons, stamps = [], {}
    for name in ("style.css", "game.css"):
        yield SiteFile(name, partial(render, f"site_{name}", {}))
    for each in leagues:
        number, is_past = each.season.number, each is not league
        profiles = profiles_after(each, profiles)
        seasons.append(season := SeasonPages(each, record, careers, profiles, is_past=is_past))
        stamps[number] = _stamp(record.season_checksum(number)) if is_past else ""
        yield from _games(season)
        yield from _statistics(season, stamps[number])
        yield from _season_pages(season, season.folder, stamps[number])
    live = seasons[-1]
    for profile in profiles.values():
        stamp = stamps[profile.season]  # a retired player's page changes only with its header
        stamp = stamp and _stamp(stamp, league.settings.name, live.menu)
        path = f"players/{profile.id}.html"
        yield SiteFile(path, partial(live.player_page, path, profile), stamp)
    for name in LEAGUE_MENU:
        path = f"{name}.html"
        yield SiteFile(path, partial(live.page, path, "", name, seasons=seasons))
    yield from _season_pages(live, "", "")


def _season_pages(season: SeasonPages, home: str, stamp: str) -> Iterator[SiteFile]:
    """The pages that link to each other within the folder `home`."""
    for key, club in season.league.clubs.items():
        path = f"{home}teams/{key}.html"
        yield SiteFile(path, partial(season.team_page, path, home, club), stamp)
    for name in reversed(season.menu):
        path = f"{home}{name}.html"
        yield SiteFile(path, partial(season.page, path, home, name), stamp)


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
        yield SiteFile(path, partial(season.page, path, home, "statistics", topic=topic), stamp)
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
