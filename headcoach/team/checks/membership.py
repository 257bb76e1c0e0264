"""The lineups and the specialists against the roster."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from headcoach.team import rules
from headcoach.team.checks.places import Place, jersey_and_name, places, spare_players
from headcoach.team.document import JERSEY, POSITION, Document, Line
from headcoach.team.slots import FEWEST_PLAYERS, HOLDER, KICKER, LINEUP_SIZE, PUNTER
from headcoach.team.syntax.shapes import SHAPES_BY_TAG
from headcoach.text.findings import Fault
from headcoach.text.source import Edit
from headcoach.text.wording import listed

_STAND_IN = "an unnamed stand-in takes his place in our engine"


def everyone_is_on_the_roster(document: Document) -> Iterator[Fault]:
    """One finding for each unknown jersey, however many lineups name it."""
    if len(document.players) < FEWEST_PLAYERS:
        return
    unknown = _unknown_jerseys(document)
    for candidates in _without_own_jersey(document) if unknown else ():
        unknown.pop(_lost_jersey(candidates, unknown), None)
    for jersey, (first, *others) in unknown.items():
        message = f"jersey {jersey} is not on the roster"
        if elsewhere := dict.fromkeys(f".{each.tag}" for each in others if each.tag != first.tag):
            message += f" (he is in {listed(elsewhere)} too)"
        hint = spare_players(document, first)
        yield Fault(rules.NOT_ON_ROSTER, first.word.span, message, hint, first.label)
    for place in places(document, "LF"):
        if place.slot is HOLDER and _is_unknown_and_unreported(document, place.jersey):
            message = f"the holder, jersey {place.jersey}, is not on the roster"
            hint = f"a quarterback usually holds; {_STAND_IN}"
            yield Fault(rules.UNKNOWN_SPECIALIST, place.word.span, message, hint, place.label)


def nobody_stands_twice(document: Document) -> Iterator[Fault]:
    seen: dict[tuple[str, int], Place] = {}
    for place in places(document):
        first = seen.setdefault((place.tag, place.jersey), place)
        if first is not place and len(document.roster.get(place.jersey, [])) < 2:
            player = jersey_and_name(document, place.jersey)
            message = f"{player} is in this lineup already, as {first.label}"
            hint = spare_players(document, place)
            yield Fault(rules.TWICE_IN_LINEUP, place.word.span, message, hint, place.label)


def kickers_match(document: Document) -> Iterator[Fault]:
    named = {KICKER: document.field("FG", 0).whole, PUNTER: document.field("PU", 0).whole}
    if None in named.values():
        return
    kicking = [each for each in places(document) if each.slot in named]
    for place in kicking:
        if place.jersey in named.values() and place.jersey != named[place.slot]:
            yield _in_the_other_kickers_place(document, place, named[place.slot])
    for jersey, (place, *_) in _by_jersey(kicking).items():
        if jersey in named.values():
            continue
        tag = "FG" if place.slot is KICKER else "PU"
        hint = f"the {place.slot.title} on .{tag} is {named[place.slot]}; use one jersey for both"
        if jersey in document.roster:
            message = (
                f"{jersey_and_name(document, jersey)} kicks here, but is on neither .FG nor .PU"
            )
            yield Fault(rules.SPECIALIST_MISMATCH, place.word.span, message, hint, place.label)
        elif _is_unknown_and_unreported(document, jersey):
            message = f"jersey {jersey} kicks here, but is not on the roster, .FG or .PU"
            yield Fault(rules.UNKNOWN_SPECIALIST, place.word.span, message, hint, place.label)


def _in_the_other_kickers_place(document: Document, place: Place, right: int | None) -> Fault:
    tags = ("FG", "PU") if place.slot is KICKER else ("PU", "FG")
    other = SHAPES_BY_TAG[tags[1]].title
    message = f"jersey {place.jersey} is the {other}, but stands in the {place.slot.title}'s place"
    hint = f"the {place.slot.title} on .{tags[0]} is {right}"
    is_free = right not in [each.jersey for each in places(document, place.tag)]
    fix = (Edit(place.word.span, str(right)),) if is_free else ()
    return Fault(rules.SPECIALIST_MISMATCH, place.word.span, message, hint, place.label, fix)


def returners_match(document: Document) -> Iterator[Fault]:
    for tag, lineup in (("KR", "LR"), ("PR", "LQ")):
        word = document.field(tag, 0)
        players = [place.jersey for place in places(document, lineup)]
        if word.whole is None or len(players) < LINEUP_SIZE or word.whole in players:
            continue
        title = SHAPES_BY_TAG[tag].title
        last = jersey_and_name(document, players[-1])
        hint = f"{last}, the last player of .{lineup}, returns in our engine"
        if word.whole in document.roster:
            # An unknown or repeated jersey may be a typo for his, and is reported already.
            if document.roster.keys() >= set(players) and len(set(players)) == LINEUP_SIZE:
                message = (
                    f"the {title}, {jersey_and_name(document, word.whole)}, is not in .{lineup}"
                )
                yield Fault(rules.SPECIALIST_MISMATCH, word.span, message, hint)
        elif _is_unknown_and_unreported(document, word.whole):
            message = f"the {title}, jersey {word.whole}, is not on the roster"
            yield Fault(rules.UNKNOWN_SPECIALIST, word.span, message, hint)


def _by_jersey(some: Iterable[Place]) -> dict[int, list[Place]]:
    grouped = defaultdict(list)
    for place in some:
        grouped[place.jersey].append(place)
    return grouped


def _unknown_jerseys(document: Document) -> dict[int, list[Place]]:
    """Jerseys that are off the roster in slots where that is an error."""
    return _by_jersey(
        place
        for place in places(document)
        if place.jersey not in document.roster and place.slot not in (KICKER, PUNTER, HOLDER)
    )


def _is_unknown_and_unreported(document: Document, jersey: int) -> bool:
    if jersey in document.roster or len(document.players) < FEWEST_PLAYERS:
        return False
    return not _without_own_jersey(document) and jersey not in _unknown_jerseys(document)


def _without_own_jersey(document: Document) -> list[list[Line]]:
    """The player lines with an unreadable or a shared jersey, grouped by the number they lack."""
    unreadable = [[line] for line in document.players if line.field(JERSEY).whole is None]
    shared = [lines for lines in document.roster.values() for _ in lines[1:]]
    return unreadable + shared


def _lost_jersey(candidates: list[Line], unknown: dict[int, list[Place]]) -> int:
    """The unknown jersey that one of these players most likely should have, or -1."""
    positions = [line.field(POSITION).clean for line in candidates]
    digits = {digit for line in candidates for digit in line.field(JERSEY).text}

    def suits(place: Place) -> bool:
        return any(position is None or place.slot.suits(position) for position in positions)

    possible = [jersey for jersey, its_places in unknown.items() if all(map(suits, its_places))]
    return max(possible, key=lambda jersey: len(digits & set(str(jersey))), default=-1)
