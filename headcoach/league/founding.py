"""Starting a league, and taking up new settings."""

import re
from collections.abc import Sequence
from itertools import chain, count

from headcoach.analysis.worth import TOLERANCE, worth_of
from headcoach.league import FEWEST_TEAMS, MOST_TEAMS
from headcoach.league.clubs import club_of, strength, team_of
from headcoach.league.competitions.groups import deal_groups, regrouped
from headcoach.league.competitions.season import open_season
from headcoach.league.franchise.opening import open_if_switched_on, start_over
from headcoach.league.model.clubs import Club
from headcoach.league.model.league import League
from headcoach.league.model.season import Match, Season
from headcoach.league.settings import Settings
from headcoach.league.turn import Turn
from headcoach.team.model import Team
from headcoach.text.errors import HeadcoachError
from headcoach.text.toml import SettingError
from headcoach.text.wording import listed, slug

_BEST_FIGURES = {".PU average": 48, ".FG percentage": 90, ".KR average": 30, ".PR average": 16}
"""Under a cap these are limited to those of a great real season, and count toward it too."""
_A_SEASONS_KICKS = 20
_RESERVED_BY_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")


def new_league(teams: Sequence[Team], settings: Settings, seed: int) -> League:
    if not FEWEST_TEAMS <= len(teams) <= MOST_TEAMS:
        raise HeadcoachError(f"a league has {FEWEST_TEAMS} to {MOST_TEAMS} teams, not {len(teams)}")
    clubs: dict[str, Club] = {}
    next_id = 1
    for team in teams:
        if any(club.name.casefold() == team.name.casefold() for club in clubs.values()):
            advice = "rename one with `headcoach set FILE NA NAME`"
            raise HeadcoachError(f"two teams are called {team.name}; {advice}")
        key = _free_key(team.name, clubs)
        clubs[key] = club_of(key, team, next_id)
        next_id += len(team.players)
    strengths = dict(zip(clubs, (strength(team.players) for team in teams), strict=True))
    league = League(
        seed=seed,
        settings=settings,
        clubs=clubs,
        ranking=sorted(clubs, key=lambda key: -strengths[key]),
        season=Season(number=1, timetable=[], groups=[], lots=[]),
        next_id=next_id,
    )
    _check_cap(league, settings.cap)
    open_season(league, 1, deal_groups(league, league.ranking))
    return league


def apply_settings(turn: Turn, settings: Settings) -> None:
    """Apply changed settings to a season that has not begun, and draw its schedule again."""
    league, old = turn.league, turn.league.settings
    if settings == old:
        return
    if league.season.number == 1 and settings.cap != old.cap:
        _check_cap(league, settings.cap)
    marked = [match for match in league.season.matches if match.on_amiga]
    league.settings = settings
    open_season(league, league.season.number, regrouped(league, league.season.groups, old))
    _keep_amiga_games(league, marked)
    if league.season.number == 1 and settings.franchise != old.franchise:
        start_over(turn)
    open_if_switched_on(turn)


def _keep_amiga_games(league: League, marked: Sequence[Match]) -> None:
    fixtures = {
        (each.week, each.title, each.home, each.away): each for each in league.season.matches
    }
    for old in marked:
        if (match := fixtures.get((old.week, old.title, old.home, old.away))) is None:
            raise HeadcoachError(
                f"the new settings in league.toml would do away with the Amiga game of {old.away}"
                f" at {old.home}; change them back, or take back its marking with `league undo`"
            )
        match.on_amiga, match.recorded = True, old.recorded


def _free_key(name: str, clubs: dict[str, Club]) -> str:
    keys = chain([slug(name)], (f"{slug(name)}-{number}" for number in count(2)))
    return next(key for key in keys if key not in clubs and not _RESERVED_BY_WINDOWS.fullmatch(key))


def _check_cap(league: League, cap: float) -> None:
    if cap == Settings().cap:
        return
    for club in league.clubs.values():
        kicks = 100 * club.kicker.good / max(club.kicker.attempts, _A_SEASONS_KICKS)
        figures = club.punter.average, kicks, club.kick_returner.average, club.punt_returner.average
        for (tag, best), figure in zip(_BEST_FIGURES.items(), figures, strict=True):
            if figure > best:
                message = f"under a cap, the {tag} of {club.name} may be {best} at most"
                raise SettingError(("cap",), message)
    clubs = list(league.clubs.values())
    worths = zip(clubs, worth_of(list(map(team_of, clubs)), cap), strict=True)
    if over := [f"{club.name} ({value:.2f})" for club, value in worths if value > cap + TOLERANCE]:
        message = f"by how they play, {listed(over)} are worth more than the cap of {cap}"
        raise SettingError(("cap",), message)
