"""Whether the offense and the defense make football sense."""

from collections.abc import Iterator

from headcoach.team import rules
from headcoach.team.checks.places import (
    Place,
    fielded_front,
    jersey_and_name,
    places,
    position_of,
    spare_players,
)
from headcoach.team.document import Document
from headcoach.team.positions import POSITIONS
from headcoach.team.slots import LINEUPS
from headcoach.team.syntax.miscounts import lineup_order
from headcoach.text.findings import Fault
from headcoach.text.source import Edit

_MOST_MISFITS = 2
"""More than a swapped pair means that the order of the whole line is wrong."""


def front_matches(document: Document) -> Iterator[Fault]:
    declared, fielded = document.field("ND", 0), fielded_front(document)
    if declared.whole and fielded and declared.whole != fielded:
        linemen, backers = divmod(fielded, 10)
        span = document.field("LD", 0).span.through(document.field("LD", 6).span)
        message = f"this is a {fielded} lineup, but .ND says {declared.whole}"
        hint = f"write .ND {fielded}, or change the lineup: {lineup_order('LD')}"
        label = f"{linemen} linemen and {backers} linebackers"
        fix = (Edit(declared.span, str(fielded)),)
        yield Fault(rules.WRONG_FRONT, span, message, hint, label, fix)


def players_suit_their_slots(document: Document) -> Iterator[Fault]:
    front_is_known = fielded_front(document) or document.field("ND", 0).whole
    for tag in ("LO", "LD") if front_is_known else ("LO",):
        lineup = list(places(document, tag))
        jerseys = [place.jersey for place in lineup]
        misfits = [
            (place, position)
            for place in lineup
            if (position := position_of(document, place.jersey))
            and not place.slot.suits(position)
            and jerseys.count(place.jersey) == 1
        ]
        if len(misfits) > _MOST_MISFITS:
            span = misfits[0][0].word.span.through(misfits[-1][0].word.span)
            message = f"{len(misfits)} players of the {LINEUPS[tag]} are far out of position"
            yield Fault(rules.OUT_OF_POSITION, span, message, lineup_order(tag))
            continue
        for place, position in misfits:
            player = f"{jersey_and_name(document, place.jersey)} ({POSITIONS[position]})"
            message = f"{player} is far out of position"
            hint = spare_players(document, place)
            yield Fault(rules.OUT_OF_POSITION, place.word.span, message, hint, place.label)


def guards_and_tackles_are_not_crossed(document: Document) -> Iterator[Fault]:
    """A guard at tackle is a choice, but not while a tackle plays guard."""

    def playing(position: str, at: str) -> list[Place]:
        lineup = (place for place in places(document, "LO") if place.slot.natural == (at,))
        return [place for place in lineup if position_of(document, place.jersey) == position]

    guards, tackles = playing("OG", at="OT"), playing("OT", at="OG")
    for guard, tackle in zip(guards, tackles, strict=False):
        first, second = sorted((guard.word, tackle.word), key=lambda word: word.span)
        message = (
            f"the guard {jersey_and_name(document, guard.jersey)} plays {guard.slot.title}, and"
            f" the tackle {jersey_and_name(document, tackle.jersey)} plays {tackle.slot.title}"
        )
        hint = f"swap them; on each side the guard comes first: {lineup_order('LO')}"
        fix = (Edit(first.span, second.text), Edit(second.span, first.text))
        yield Fault(rules.CROSSED_LINEMEN, first.span.through(second.span), message, hint, fix=fix)
