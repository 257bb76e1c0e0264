"""Starting a league, and changing a season that has not begun."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, count

from headcoach.league import FEWEST_TEAMS, MOST_TEAMS
from headcoach.league.competitions.groups import deal_groups, regrouped
from headcoach.league.competitions.season import open_season
from headcoach.league.franchise.opening import open_if_switched_on, start_over
from headcoach.league.model.clubs import Club
from headcoach.league.model.league import League
from headcoach.league.model.season import Season
from headcoach.league.model.turn import Turn
from headcoach.league.settings import Settings
from headcoach.league.teams import kickers
from headcoach.league.teams.clubs import club_of, strength, team_of
from headcoach.sheets.model import Schedule
from headcoach.team.model import Team
from headcoach.text.errors import HeadcoachError
from headcoach.text.toml import SettingError
from headcoach.text.wording import listed, slug

_BEST_FIGURES = {".PU average": 48, ".FG percentage": 90, ".KR average": 30, ".PR average": 16}
"""Under a cap these are limited to those of a great real season, and count toward it too."""
_A_SEASONS_KICKS = 20
_RESERVED_BY_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")


def new_league(
    teams: Sequence[Team], settings: Settings, seed: int, schedule: Schedule | None = None
) -> League:
    season = Season(number=1, timetable=[], groups=[], lots=[])
    league = League(seed=seed, settings=settings, clubs={}, ranking=[], season=season, next_id=1)
    admit(league, teams)
    open_season(league, 1, deal_groups(league, league.ranking), schedule)
    return league


def admit(league: League, teams: Sequence[Team]) -> list[Club]:
    """Make clubs of these teams, ranked by strength behind the clubs that the league has."""
    if not FEWEST_TEAMS <= (total := len(league.clubs) + len(teams)) <= MOST_TEAMS:
        raise HeadcoachError(f"a league has {FEWEST_TEAMS} to {MOST_TEAMS} teams, not {total}")
    strengths = {}
    for team in teams:
        if any(club.name.casefold() == team.name.casefold() for club in league.clubs.values()):
            advice = "rename one with `headcoach set FILE NA NAME`"
            raise HeadcoachError(f"two teams are called {team.name}; {advice}")
        key = _free_key(team.name, league.clubs)
        league.clubs[key] = club_of(key, team, league.next_id)
        league.next_id += len(team.players)
        strengths[key] = strength(team.players)
    league.ranking += sorted(strengths, key=lambda key: -strengths[key])
    clubs = [league.clubs[key] for key in strengths]
    for club in clubs:
        kickers.enrol(league, club)
    _check_cap(clubs, league.settings.cap)
    return clubs


def apply_settings(turn: Turn, settings: Settings) -> None:
    """Apply changed settings to a season that has not begun, and draw its schedule again."""
    league, old = turn.league, turn.league.settings
    if settings == old:
        return
    season = league.season
    if season.number == 1 and settings.cap != old.cap:
        _check_cap(list(league.clubs.values()), settings.cap)
    lengths = {(each.season.weeks, each.season.round_robins) for each in (old, settings)}
    if season.sheet and len(lengths) > 1:
        later = "weeks and round_robins count from the next season"
        turn.notices.append(f"Season {season.number} follows {season.sheet}, so {later}.")
    league.settings = settings
    with keeping_amiga_games(league, "the new settings in league.toml", "change them back, or "):
        open_season(league, season.number, regrouped(league, season.groups, old))
    if season.number == 1 and settings.franchise != old.franchise:
        start_over(turn)
    open_if_switched_on(turn)


def follow_schedule(turn: Turn, schedule: Schedule) -> None:
    """Replace the fixtures of a season that has not begun."""
    league, season = turn.league, turn.league.season
    refuse_once_begun(league, "a schedule can be loaded")
    with keeping_amiga_games(league, schedule.name):
        open_season(league, season.number, season.groups, schedule)
    turn.title = f"Season {season.number} follows {schedule.name}"


def refuse_once_begun(league: League, what: str) -> None:
    if league.season.week > 1:
        first = "run" if league.season.is_over else f"finish season {league.season.number} and run"
        raise HeadcoachError(
            f"{what} only before a season's first week; first {first} `league next-season`"
        )


@contextmanager
def keeping_amiga_games(league: League, cause: str, advice: str = "") -> Iterator[None]:
    """Carry the Amiga games over to fixtures that are drawn again, or refuse those fixtures."""
    marked = [match for match in league.season.matches if match.on_amiga]
    yield
    fixtures = {(each.week, each.title, each.teams): each for each in league.season.matches}
    for old in marked:
        if (match := fixtures.get((old.week, old.title, old.teams))) is None:
            raise HeadcoachError(
                f"{cause} would do away with the Amiga game of {old.away} at {old.home};"
                f" {advice}take back its marking with `league undo`"
            )
        match.on_amiga, match.recorded = True, old.recorded


def _free_key(name: str, clubs: dict[str, Club]) -> str:
    keys = chain([slug(name)], (f"{slug(name)}-{number}" for number in count(2)))
    return next(key for key in keys if key not in clubs and not _RESERVED_BY_WINDOWS.fullmatch(key))


def _check_cap(clubs: Sequence[Club], cap: float) -> None:
    if cap == Settings().cap:
        return
    for club in clubs:
        kicks = 100 * club.kicker.good / max(club.kicker.attempts, _A_SEASONS_KICKS)
        figures = club.punter.average, kicks, club.kick_returner.average, club.punt_returner.average
        for (tag, best), figure in zip(_BEST_FIGURES.items(), figures, strict=True):
            if figure > best:
                message = f"under a cap, the {tag} of {club.name} may be {best} at most"
                raise SettingError(("cap",), message)
    from headcoach.analysis.worth import TOLERANCE, worth_of  # the engine is slow to import

    worths = zip(clubs, worth_of(list(map(team_of, clubs)), cap), strict=True)
    if over := [f"{club.name} ({value:.2f})" for club, value in worths if value > cap + TOLERANCE]:
        message = f"by how they play, {listed(over)} are worth more than the cap of {cap}"
        raise SettingError(("cap",), message)
