"""Teams changing hands, and their owners' addresses."""

import re
import secrets
from difflib import SequenceMatcher
from operator import attrgetter

from anyascii import anyascii

from headcoach.league.model.clubs import Club
from headcoach.league.model.league import League
from headcoach.league.model.turn import Turn
from headcoach.league.record.database import Record
from headcoach.text.errors import HeadcoachError
from headcoach.text.wording import shortened

_CODE_CHARACTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
_ATOM = r"[A-Za-z0-9!#$%&'*+/=?^_`{|}~-]+"
_ADDRESS = re.compile(rf"(?!.*=\?){_ATOM}(\.{_ATOM})*@[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*")
_LONGEST_ADDRESS = 254
_ALIKE = 0.6


def change_owner(turn: Turn, club: Club, owner: str) -> None:
    """An empty name means no owner. The old code stops working, and the old plan is dropped."""
    halves = ("".join(secrets.choice(_CODE_CHARACTERS) for _ in range(4)) for _ in range(2))
    _hand_over(club, owner, "-".join(halves) if owner else "")
    turn.league.needs_codes |= bool(owner)
    turn.title = f"{owner} takes over {club.name}" if owner else f"{club.name} have no owner"


def rename_owner(turn: Turn, club: Club, name: str) -> None:
    if not club.owner:
        raise HeadcoachError(f"{club.name} have no owner to rename")
    if name != club.owner:
        for offer in turn.league.market.offers:
            if (offer.proposer, offer.owner) == (club.key, club.owner):
                offer.owner = name
        turn.title, club.owner = f"{club.owner} is now called {name}", name


def are_one_person(name: str, other: str) -> bool:
    """Whether a name is the other in full or respelled, as Anne Lee is Ann, and Dan Lee is not."""

    def is_alike(one: str, two: str) -> bool:
        is_shortened = one.startswith(two) or two.startswith(one)
        is_respelled = one[0] == two[0] and SequenceMatcher(None, one, two).ratio() > _ALIKE
        return one == two if one.isdigit() else is_shortened or is_respelled

    words = (re.findall("[a-z]+|[0-9]+", anyascii(each).lower()) for each in (name, other))
    fewer, more = sorted(words, key=len)
    is_contained = all(any(is_alike(word, each) for each in more) for word in fewer)
    return name == other or (bool(fewer) and is_contained)


def take_back(record: Record) -> str:
    """Undo the last step that is no change of owners, and give its title. The owners stay."""
    now = later = record.league()
    while True:
        title, league = record.remove_last_step(), record.league()
        if _have_same_owners(league, later):
            break
        later = league
    if not _have_same_owners(league, now):
        turn = Turn(league)
        for club, present in ((each, now.clubs[key]) for key, each in league.clubs.items()):
            if club.code != present.code:
                _hand_over(club, present.owner, present.code)
            elif club.owner:
                rename_owner(turn, club, present.owner)
            club.email = present.email
        league.needs_codes, turn.title = now.needs_codes, "The owners stay"
        record.add(turn)
    return title


def _have_same_owners(league: League, later: League) -> bool:
    owner_of = attrgetter("owner", "code", "email")
    are_same = (owner_of(club) == owner_of(later.clubs[key]) for key, club in league.clubs.items())
    return league.needs_codes == later.needs_codes and all(are_same)


def _hand_over(club: Club, owner: str, code: str) -> None:
    if club.owner:
        club.plan = ""
    club.owner, club.code, club.email, club.news = owner, code, "", []
    club.silent_weeks, club.has_caretaker, club.last_mail_date = 0, False, None


def change_address(turn: Turn, club: Club, address: str) -> None:
    if not club.owner:
        raise HeadcoachError(f"{club.name} have no owner; give the owner's name with the address")
    if address != club.email:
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
