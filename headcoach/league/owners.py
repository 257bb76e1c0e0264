"""Teams changing hands."""

import secrets

from headcoach.league.model.clubs import Club
from headcoach.league.turn import Turn

_CODE_CHARACTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"


def change_owner(turn: Turn, club: Club, owner: str) -> None:
    """An empty name means no owner. The old code stops working, and the old plan is dropped."""
    if club.owner:
        club.plan = ""
    halves = ("".join(secrets.choice(_CODE_CHARACTERS) for _ in range(4)) for _ in range(2))
    club.owner, club.code, club.news = owner, "-".join(halves) if owner else "", []
    turn.title = f"{owner} takes over {club.name}" if owner else f"{club.name} have no owner"
