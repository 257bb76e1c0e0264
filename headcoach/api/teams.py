"""Reading and checking teams."""

from collections.abc import Iterable

from headcoach.sources.catalogue import known_codes
from headcoach.sources.languages import CheckOptions, parse_file
from headcoach.sources.lookup import Address, find_team, find_teams
from headcoach.team.building import build_team, team_in
from headcoach.team.model import Team
from headcoach.team.syntax.parser import parse
from headcoach.text.findings import Finding
from headcoach.text.source import Source


def load(team: Address) -> Team:
    """Read a team from a path, from `IMAGE:PATH`, or by a shipped team's name.

    Raises `TeamError` if it has errors, and `OpenError` if it cannot be read.
    """
    return build_team(find_team(team).document)


def loads(text: str | bytes) -> Team:
    """Read a team from its text, or from a file's bytes in any usual encoding."""
    if isinstance(text, str):
        return team_in("<text>", text)
    return build_team(parse(Source.from_bytes("<text>", text)))


def as_team(team: Team | Address) -> Team:
    return team if isinstance(team, Team) else load(team)


def check(*paths: Address, amiga: bool = False, ignore: Iterable[str] = ()) -> list[Finding]:
    """Every finding in these files, folders and images."""
    codes = known_codes([ignore] if isinstance(ignore, str) else ignore)
    return [
        finding
        for file in find_teams(paths, any_language=True)
        for finding in parse_file(file, CheckOptions(amiga=amiga)).check(codes)
    ]
