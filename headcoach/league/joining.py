"""Clubs that join a league between two seasons."""

from collections.abc import Sequence

from headcoach.league.competitions.season import open_season
from headcoach.league.founding import admit, keeping_amiga_games, refuse_once_begun
from headcoach.league.franchise.opening import open_front_office
from headcoach.league.model.season import Group
from headcoach.league.model.turn import Turn
from headcoach.team.model import Team
from headcoach.text.errors import HeadcoachError
from headcoach.text.wording import listed, shortened


def join(turn: Turn, teams: Sequence[Team], group_name: str | None = None) -> None:
    """Add clubs to a season that has not begun, and draw its fixtures again."""
    league, season = turn.league, turn.league.season
    refuse_once_begun(league, "a club can join")
    if season.sheet:
        raise HeadcoachError(
            f"season {season.number} follows {season.sheet}, which has no games for a new club;"
            " add it before a later season, and load that season's schedule afterwards"
        )
    clubs = admit(league, teams)
    for club in clubs:
        group = (
            _group_called(season.groups, group_name) if group_name else _with_room(season.groups)
        )
        group.teams.append(club.key)
        if season.groups[1:]:
            turn.notices.append(f"{club.name} play in {group.name}.")
    with keeping_amiga_games(league, "the new fixtures"):
        open_season(league, season.number, season.groups)
    if league.is_franchise:
        for club in clubs:
            open_front_office(turn, club)
    turn.title = f"{listed(club.name for club in clubs)} joined for season {season.number}"


def _with_room(groups: Sequence[Group]) -> Group:
    """The smallest group of the lowest tier."""
    return min(groups, key=lambda group: (-group.tier, len(group.teams)))


def _group_called(groups: Sequence[Group], typed: str) -> Group:
    for group in groups:
        if group.name.casefold() == typed.strip().casefold():
            return group
    names = listed(f'"{group.name}"' for group in groups)
    raise HeadcoachError(f"there is no group {shortened(typed)}; there are {names}")
