"""Who stands where, as far as a document tells."""

from collections.abc import Sequence
from functools import lru_cache

from headcoach.team.checks.lineups import Lineups, Place, RosterPlayer
from headcoach.team.document import NAME, POSITION, RANK, Document, Line, name_in
from headcoach.team.positions import DEFENSIVE_LINE
from headcoach.team.slots import LINEUPS, slots_of


@lru_cache(maxsize=1)  # every lineup check asks, one after another
def lineups_in(document: Document) -> Lineups:
    """The readable jerseys, in the order of the file."""
    defense = fielded_front(document) or document.field("ND", 0).whole or 43
    places = [
        Place(tag, slot, word.span, jersey)
        for tag in document.records
        if tag in LINEUPS and (line := document.record(tag))
        for slot, word in zip(slots_of(tag, defense), line.fields, strict=False)
        if (jersey := word.whole) is not None
    ]
    return Lineups(places, {jersey: _wearer(lines) for jersey, lines in document.roster.items()})


def fielded_front(document: Document) -> int | None:
    """The front that the players of `.LD` make, if they plainly make one."""
    lines = (document.player(document.field("LD", index).whole) for index in range(7))
    players = [line.field(POSITION).clean if line else None for line in lines]
    for linemen, front in ((4, 43), (3, 34)):
        line, backers = players[:linemen], players[linemen:]
        if set(line) <= set(DEFENSIVE_LINE) and set(backers) == {"LB"}:
            return front
    return None


def _wearer(lines: Sequence[Line]) -> RosterPlayer:
    """Of a jersey that two players claim, nothing is known."""
    if lines[1:]:
        return RosterPlayer("", None)
    field = lines[0].field
    return RosterPlayer(name_in(field(NAME)), field(POSITION).clean, field(RANK).number)
