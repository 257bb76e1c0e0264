"""Telling the game's own teams from ours, which `disk add` and `sync` mark in a file comment."""

import re
from collections.abc import Iterator

from headcoach.disk import seal
from headcoach.disk.image import Image
from headcoach.disk.marks import is_marked, is_marked_as_fitted
from headcoach.disk.teams import document_of, is_template, team_bytes, team_drawers, teams_in_use
from headcoach.disk.volume import Entry, Listing
from headcoach.team.conventions import Conventions, learned_from
from headcoach.team.syntax.recognise import is_visible

_FEWEST_TEAMS = 2
"""What one team has may be chance."""
_MOST_TEAMS = 100
_OUR_COMMENTS = re.compile(rb'\$ (name="|made up|by statistics|passing:|climate:)')


def conventions_of(drive: Listing, *, is_trusted: bool = False) -> Conventions | None:
    """What the game's own teams show, if the drive has some. `is_trusted` means that it has."""
    own = list(_own_teams(drive, is_trusted))
    # A hard drive's other drawers may hold drafts.
    drawers = team_drawers([each for each in own if not is_marked(each.comment)] or own)
    own = [each for each in own if each.path[:-1] == drawers[0]]
    own.sort(key=lambda entry: is_marked(entry.comment))
    teams = [team for each in own[:_MOST_TEAMS] if (team := document_of(drive, each)).whole_players]
    is_enough = len(teams) >= _FEWEST_TEAMS or any(is_marked(each.comment) for each in own)
    return learned_from(teams) if teams and (is_enough or is_trusted) else None


def _own_teams(drive: Listing, is_trusted: bool) -> Iterator[Entry]:
    """A team that we have fitted counts too, since it shows nothing that they did not."""
    teams = teams_in_use(drive)
    may_be_the_games = is_trusted or _may_be_the_games(drive, teams)
    for entry in teams:
        if is_marked(entry.comment):
            is_own = is_marked_as_fitted(entry.comment)
        else:
            is_own = may_be_the_games and not _OUR_COMMENTS.search(team_bytes(entry))
        if is_own and not is_template(entry):
            yield entry


def _may_be_the_games(drive: Listing, teams: list[Entry]) -> bool:
    """A folder's files have no comments to mark, so there must be more in it than teams."""
    if isinstance(drive, Image):
        return not seal.was_packed_by_us(drive.volumes[0])
    others = set(drive.files) - {each for each in teams if not is_template(each)}
    return any(all(map(is_visible, each.path)) for each in others)
