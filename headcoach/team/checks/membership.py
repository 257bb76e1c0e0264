"""The lineups and the specialists against the roster."""

from collections.abc import Iterator

from headcoach.team import rules
from headcoach.team.checks.kickers import listed_kickers
from headcoach.team.checks.lineups import Place, by_jersey
from headcoach.team.checks.places import lineups_in
from headcoach.team.document import Document, Kind, Line
from headcoach.team.slots import FEWEST_PLAYERS, HOLDER, KICKER, LINEUP_SIZE, PUNTER
from headcoach.team.syntax.shapes import SHAPES_BY_TAG
from headcoach.team.tags import RETURN_TEAMS, Tag
from headcoach.text.findings import Fault
from headcoach.text.source import Edit

_STAND_IN = "an unnamed stand-in takes his place in our engine"


def everyone_is_on_the_roster(document: Document) -> Iterator[Fault]:
    if len(document.players) < FEWEST_PLAYERS:
        return
    lineups = lineups_in(document)
    unknown = lineups.strangers()
    for kicker in listed_kickers(document).values():
        unknown.pop(kicker.jersey, None)
    for candidates in _without_own_jersey(document) if unknown else ():
        unknown.pop(_lost_jersey(candidates, unknown), None)
    yield from (lineups.not_on_the_roster(rules.NOT_ON_ROSTER, each) for each in unknown.values())
    for place in lineups.of(Tag.FIELD_GOAL):
        if place.slot is HOLDER and _is_unknown_and_unreported(document, place.jersey):
            message = f"the holder, jersey {place.jersey}, is not on the roster"
            hint = f"a quarterback usually holds; {_STAND_IN}"
            yield place.fault(rules.UNKNOWN_SPECIALIST, message, hint)


def nobody_stands_twice(document: Document) -> Iterator[Fault]:
    lineups = lineups_in(document)
    places = (each for each in lineups.places if len(document.roster.get(each.jersey, ())) < 2)
    return lineups.standing_twice(rules.TWICE_IN_LINEUP, places)


def kickers_match(document: Document) -> Iterator[Fault]:
    named = {KICKER: document.jersey_on(Tag.KICKER), PUNTER: document.jersey_on(Tag.PUNTER)}
    if None in named.values() or document.of_kind(Kind.KICKER):
        return
    lineups = lineups_in(document)
    kicking = [each for each in lineups.places if each.slot in named]
    for place in kicking:
        if place.jersey in named.values() and place.jersey != named[place.slot]:
            yield _in_the_other_kickers_place(document, place, named[place.slot])
    for jersey, (place, *_) in by_jersey(kicking).items():
        if jersey in named.values():
            continue
        tag = Tag.KICKER if place.slot is KICKER else Tag.PUNTER
        hint = f"the {place.slot.title} on .{tag} is {named[place.slot]}; use one jersey for both"
        if jersey in document.roster:
            message = f"{lineups.name_of(jersey)} kicks here, but is on neither .FG nor .PU"
            yield place.fault(rules.SPECIALIST_MISMATCH, message, hint)
        elif _is_unknown_and_unreported(document, jersey):
            message = f"jersey {jersey} kicks here, but is not on the roster, .FG or .PU"
            yield place.fault(rules.UNKNOWN_SPECIALIST, message, hint)


def _in_the_other_kickers_place(document: Document, place: Place, right: int | None) -> Fault:
    tags = (Tag.KICKER, Tag.PUNTER) if place.slot is KICKER else (Tag.PUNTER, Tag.KICKER)
    other = SHAPES_BY_TAG[tags[1]].title
    message = f"jersey {place.jersey} is the {other}, but stands in the {place.slot.title}'s place"
    hint = f"the {place.slot.title} on .{tags[0]} is {right}"
    is_free = right not in [each.jersey for each in lineups_in(document).of(place.tag)]
    fix = (Edit(place.span, str(right)),) if is_free else ()
    return Fault(rules.SPECIALIST_MISMATCH, place.span, message, hint, place.slot.label, fix)


def returners_match(document: Document) -> Iterator[Fault]:
    lineups = lineups_in(document)
    for tag, lineup in RETURN_TEAMS.items():
        word = document.field(tag, "jersey")
        players = [place.jersey for place in lineups.of(lineup)]
        if word.whole is None or len(players) < LINEUP_SIZE or word.whole in players:
            continue
        title = SHAPES_BY_TAG[tag].title
        last = lineups.name_of(players[-1])
        hint = f"{last}, the last player of .{lineup}, returns in our engine"
        if word.whole in document.roster:
            # An unknown or repeated jersey may be a typo for his, and is reported already.
            if document.roster.keys() >= set(players) and len(set(players)) == LINEUP_SIZE:
                message = f"the {title}, {lineups.name_of(word.whole)}, is not in .{lineup}"
                yield Fault(rules.SPECIALIST_MISMATCH, word.span, message, hint)
        elif _is_unknown_and_unreported(document, word.whole):
            message = f"the {title}, jersey {word.whole}, is not on the roster"
            yield Fault(rules.UNKNOWN_SPECIALIST, word.span, message, hint)


def _is_unknown_and_unreported(document: Document, jersey: int) -> bool:
    if jersey in document.roster or len(document.players) < FEWEST_PLAYERS:
        return False
    if any(kicker.jersey == jersey for kicker in listed_kickers(document).values()):
        return False
    return not _without_own_jersey(document) and jersey not in lineups_in(document).strangers()


def _without_own_jersey(document: Document) -> list[list[Line]]:
    """The player lines with an unreadable or a shared jersey, grouped by the number they lack."""
    unreadable = [[line] for line in document.players if line.jersey is None]
    shared = [lines for lines in document.roster.values() for _ in lines[1:]]
    return unreadable + shared


def _lost_jersey(candidates: list[Line], unknown: dict[int, list[Place]]) -> int:
    """The unknown jersey that one of these players most likely should have, or -1."""
    positions = [line.position for line in candidates]
    digits = {digit for line in candidates for digit in line.field("jersey").text}

    def suits(place: Place) -> bool:
        return any(position is None or place.slot.suits(position) for position in positions)

    possible = [jersey for jersey, its_places in unknown.items() if all(map(suits, its_places))]
    return max(possible, key=lambda jersey: len(digits & set(str(jersey))), default=-1)
