"""Who stands where, as far as a document tells, and how to speak of them."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from headcoach.team.document import JERSEY, NAME, POSITION, RANK, Document, Line, Word, name_in
from headcoach.team.positions import DEFENSIVE_LINE, POSITIONS
from headcoach.team.slots import LINEUP_SIZE, LINEUPS, Slot, slots_of
from headcoach.text.wording import listed, shortened

_MOST_SUGGESTIONS = 4


class Place(NamedTuple):
    """A jersey in one slot of one lineup."""

    tag: str
    slot: Slot
    word: Word
    jersey: int

    @property
    def label(self) -> str:
        return self.slot.label


def places(document: Document, *tags: str) -> Iterator[Place]:
    """The readable jerseys of these lineups, or of all, in the order of the file."""
    return (place for place in _all_places(document) if not tags or place.tag in tags)


@lru_cache(maxsize=1)  # every lineup check asks, one after another
def _all_places(document: Document) -> list[Place]:
    defense = fielded_front(document) or document.field("ND", 0).whole or 43
    return [
        Place(tag, slot, word, jersey)
        for tag in document.records
        if tag in LINEUPS and (line := document.record(tag))
        for slot, word in zip(slots_of(tag, defense), line.fields, strict=False)
        if (jersey := word.whole) is not None
    ]


def position_of(document: Document, jersey: int | None) -> str | None:
    player = document.player(jersey)
    return player.field(POSITION).clean if player else None


def fielded_front(document: Document) -> int | None:
    """The front that the players of `.LD` make, if they plainly make one."""
    players = [position_of(document, document.field("LD", index).whole) for index in range(7)]
    for linemen, front in ((4, 43), (3, 34)):
        line, backers = players[:linemen], players[linemen:]
        if set(line) <= set(DEFENSIVE_LINE) and set(backers) == {"LB"}:
            return front
    return None


def jersey_and_name(document: Document, jersey: int) -> str:
    player = document.player(jersey)
    return f"{jersey} {shortened(name_in(player.field(NAME)))}" if player else f"jersey {jersey}"


def spare_players(document: Document, place: Place) -> str:
    """A hint that names who could take a slot instead."""
    taken = {document.field(place.tag, index).whole for index in range(LINEUP_SIZE)}
    spare = [lines[0] for jersey, lines in document.roster.items() if jersey not in taken]
    if not place.slot.natural:
        spare.sort(key=lambda line: _typing_distance(line.field(JERSEY).text, place.word.text))
        nearest = [jersey_and_name(document, line.field(JERSEY).whole or 0) for line in spare[:3]]
        return f"did you mean {listed(nearest, 'or')}?" if nearest else "add him to the roster"
    title = POSITIONS[place.slot.natural[0]]
    suited = [line for line in spare if line.field(POSITION).clean in place.slot.natural]
    suited.sort(key=lambda line: -(line.field(RANK).number or 0))
    names = [_with_rank(line) for line in suited[:_MOST_SUGGESTIONS]]
    if len(names) > 1:
        return f"the {title}s not in this lineup are {listed(names)}"
    if names:
        return f"the only {title} not in this lineup is {names[0]}"
    return f"the roster has no {title} to spare"


def _with_rank(player: Line) -> str:
    rank = player.field(RANK).number
    return f"{player.field(JERSEY).whole} ({rank})" if rank else str(player.field(JERSEY).whole)


def _typing_distance(one: str, other: str) -> tuple[int, int]:
    swapped = one == other[::-1]
    wrong_digits = sum(a != b for a, b in zip(one.rjust(2), other.rjust(2), strict=False))
    return (0 if swapped else wrong_digits), abs(int(one) - int(other))
