"""The roster and the lineups of a document, as far as they can be read."""

from collections.abc import Sequence
from itertools import combinations
from statistics import fmean

from headcoach.team.building import build_player
from headcoach.team.document import Document, Word
from headcoach.team.kicker_names import kicker_names
from headcoach.team.model import Player
from headcoach.team.slots import HOLDER, KICKER, LINEUP_SIZE, PUNTER, RETURNER, Slot, slots_of
from headcoach.team.syntax import shapes
from headcoach.team.syntax.values import read_field
from headcoach.team.tags import SPECIALIST_LINES


def roster_of(document: Document) -> list[Player]:
    """The players whose lines can be read, each jersey once."""
    return [build_player(lines[0]) for lines in document.roster.values() if lines[0].is_whole]


def name_in(document: Document, jersey: int | None) -> str:
    """The name of the player or the kicker who wears a jersey, or "" if there is none."""
    if player := document.player(jersey):
        return player.name
    return "" if jersey is None else kicker_names(document).get(jersey, "")


def slots_in(document: Document, tag: str) -> tuple[Slot, ...]:
    return slots_of(tag, document.front or 43)


def lineup_in(document: Document, tag: str) -> list[int | None]:
    """The jersey in each slot, or None where it is missing or cannot be read."""
    return [word.whole if word else None for word in slot_words(document, tag)]


def starters_rank_in(document: Document, tag: str) -> float | None:
    """None unless every starter's rank can be read."""
    lines = map(document.player, {word.whole for word in document.slots(tag)})
    ranks = [line.field("rank").number if line else None for line in lines]
    return None if None in ranks else round(fmean(filter(None, ranks)), 3)


def slot_words(document: Document, tag: str) -> Sequence[Word | None]:
    """The word in each slot. A short line has its gaps where its players then fit best."""
    line = document.line(tag)
    if line and not line.is_miscounted:
        return document.slots(tag)
    typed = line.fields[:LINEUP_SIZE] if line else ()
    words = [read_field(shapes.JERSEY, word)[0] for word in typed]
    slots = slots_in(document, tag)
    likelihoods = [[_likelihood(document, tag, slot, word) for slot in slots] for word in words]
    places = max(
        combinations(range(LINEUP_SIZE), len(words)),
        key=lambda places: sum(row[place] for row, place in zip(likelihoods, places, strict=True)),
    )
    placed = dict(zip(places, words, strict=True))
    return [placed.get(place) for place in range(LINEUP_SIZE)]


def _likelihood(document: Document, tag: str, slot: Slot, word: Word) -> int:
    """2 where a player belongs, 1 where he could stand, and 0 elsewhere."""
    if slot in (KICKER, PUNTER, RETURNER):
        return 2 if word.whole == document.jersey_on(SPECIALIST_LINES[tag]) else 0
    player = document.player(word.whole)
    position = player.position if player else None
    if position in (("QB",) if slot is HOLDER else slot.natural):
        return 2
    return 1 if position is None or slot.suits(position) else 0
