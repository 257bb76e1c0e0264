"""A team in a few words and figures."""

from statistics import fmean

from headcoach.team.model import Team

ROOFS = {"I": "indoor", "O": "outdoor"}
SURFACES = {"N": "grass", "A": "turf"}


def ground(team: Team) -> str:
    return f"{ROOFS[team.field.roof]} {SURFACES[team.field.surface]}"


def who(team: Team, jersey: int) -> str:
    """His jersey, and his name if he is on the roster."""
    return " ".join([str(jersey), *(man.name for man in team.players if man.jersey == jersey)])


def starters_rank(team: Team, lineup: str) -> float:
    return fmean(man.rank for man in team.players if man.jersey in team.lineups[lineup])
