"""Teams changing hands, and their owners' addresses."""

import re
import secrets

from headcoach.league.model.clubs import Club
from headcoach.league.model.turn import Turn
from headcoach.text.errors import HeadcoachError
from headcoach.text.wording import shortened

_CODE_CHARACTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
_ATOM = r"[A-Za-z0-9!#$%&'*+/=?^_`{|}~-]+"
_ADDRESS = re.compile(rf"(?!.*=\?){_ATOM}(\.{_ATOM})*@[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*")
_LONGEST_ADDRESS = 254


def change_owner(turn: Turn, club: Club, owner: str) -> None:
    """An empty name means no owner. The old code stops working, and the old plan is dropped."""
    if club.owner:
        club.plan = ""
    halves = ("".join(secrets.choice(_CODE_CHARACTERS) for _ in range(4)) for _ in range(2))
    if owner != club.owner:
        club.email = ""
    club.owner, club.code, club.news = owner, "-".join(halves) if owner else "", []
    club.silent_weeks, club.has_caretaker, club.last_mail_date = 0, False, None
    turn.title = f"{owner} takes over {club.name}" if owner else f"{club.name} have no owner"


def change_address(turn: Turn, club: Club, address: str) -> None:
    if not club.owner:
        raise HeadcoachError(f"{club.name} have no owner; give the owner's name with the address")
    club.email = address
    turn.title = turn.title or f"{club.owner} has {'a new' if address else 'no'} address"


def plain_address(typed: str) -> str:
    """The address in `ann@example.org` or `Ann <ann@example.org>`, in ASCII."""
    bracketed = re.fullmatch(r"[^<>@]*<(.*)>", typed.strip())
    user, _, domain = (bracketed[1] if bracketed else typed.strip()).rpartition("@")
    try:
        address = f"{user.removeprefix('mailto:')}@{domain.encode('idna').decode()}"
    except UnicodeError:
        address = ""
    if len(address) > _LONGEST_ADDRESS or not _ADDRESS.fullmatch(address):
        raise HeadcoachError(f"{shortened(typed)!r} is not one address, such as ann@example.org")
    return address
