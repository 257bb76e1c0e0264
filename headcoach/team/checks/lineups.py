"""The checks of lineups against a roster, which a team file and a league's orders share.

Each language reports them under its own codes.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from headcoach.team.positions import POSITIONS
from headcoach.team.slots import HOLDER, KICKER, LINEUPS, PUNTER, Slot
from headcoach.team.syntax.miscounts import lineup_order
from headcoach.text.findings import Fault, Rule
from headcoach.text.source import Span
from headcoach.text.wording import listed, shortened

_MOST_SUGGESTIONS = 4
_MOST_MISFITS = 2
"""More than a swapped pair means that the order of the whole line is wrong."""


class Place(NamedTuple):
    """A jersey in one slot of one lineup."""

    tag: str
    slot: Slot
    span: Span
    jersey: int

    def fault(self, rule: Rule, message: str, hint: str) -> Fault:
        return Fault(rule, self.span, message, hint, self.slot.label)


class RosterPlayer(NamedTuple):
    """As much as is known of him."""

    name: str
    position: str | None
    rank: float | None = None
    can_play: bool = True


@dataclass
class Lineups:
    places: Sequence[Place]
    roster: Mapping[int, RosterPlayer]

    def of(self, tag: str) -> list[Place]:
        return [place for place in self.places if place.tag == tag]

    def name_of(self, jersey: int) -> str:
        name = self.roster[jersey].name if jersey in self.roster else ""
        return f"{jersey} {shortened(name)}" if name else f"jersey {jersey}"

    def position_of(self, jersey: int) -> str | None:
        return self.roster[jersey].position if jersey in self.roster else None

    def strangers(self) -> dict[int, list[Place]]:
        """The jerseys that are off the roster, in slots that need a player line."""
        return by_jersey(
            place
            for place in self.places
            if place.jersey not in self.roster and place.slot not in (KICKER, PUNTER, HOLDER)
        )

    def not_on_the_roster(self, rule: Rule, places: Sequence[Place]) -> Fault:
        """One finding for an unknown jersey, however many lineups name it."""
        first, *others = places
        message = f"jersey {first.jersey} is not on the roster"
        if elsewhere := dict.fromkeys(f".{each.tag}" for each in others if each.tag != first.tag):
            message += f" (he is in {listed(elsewhere)} too)"
        return first.fault(rule, message, self.spare_players(first))

    def standing_twice(self, rule: Rule, places: Iterable[Place]) -> Iterator[Fault]:
        seen: dict[tuple[str, int], Place] = {}
        for place in places:
            if (first := seen.setdefault((place.tag, place.jersey), place)) is not place:
                player = self.name_of(place.jersey)
                message = f"{player} is in this lineup already, as {first.slot.label}"
                yield place.fault(rule, message, self.spare_players(place))

    def out_of_position(self, rule: Rule, tag: str) -> Iterator[Fault]:
        misfits = [
            (place, position)
            for place, *again in by_jersey(self.of(tag)).values()
            if not again and (position := self.position_of(place.jersey))
            if not place.slot.suits(position)
        ]
        if len(misfits) > _MOST_MISFITS:
            message = f"{len(misfits)} players of the {LINEUPS[tag]} are far out of position"
            span = misfits[0][0].span.through(misfits[-1][0].span)
            yield Fault(rule, span, message, lineup_order(tag))
            return
        for place, position in misfits:
            message = f"{self.name_of(place.jersey)} ({POSITIONS[position]}) is far out of position"
            yield place.fault(rule, message, self.spare_players(place))

    def spare_players(self, place: Place) -> str:
        """A hint that names who could take a slot instead."""
        if not self.roster:
            return "a lineup takes eleven different players"
        taken = {each.jersey for each in self.of(place.tag)}
        spare = {n: each for n, each in self.roster.items() if n not in taken and each.can_play}
        if not place.slot.natural:
            nearest = sorted(spare, key=lambda jersey: _typing_distance(jersey, place.jersey))[:3]
            names = list(map(self.name_of, nearest))
            return f"did you mean {listed(names, 'or')}?" if names else "add him to the roster"
        title = POSITIONS[place.slot.natural[0]]
        suited = {n: each.rank for n, each in spare.items() if each.position in place.slot.natural}
        best = sorted(suited, key=lambda jersey: -(suited[jersey] or 0))[:_MOST_SUGGESTIONS]
        names = [
            f"{jersey} ({suited[jersey]})" if suited[jersey] else str(jersey) for jersey in best
        ]
        if len(names) > 1:
            return f"the {title}s not in this lineup are {listed(names)}"
        if names:
            return f"the only {title} not in this lineup is {names[0]}"
        return f"the roster has no {title} to spare"


def by_jersey(places: Iterable[Place]) -> dict[int, list[Place]]:
    grouped = defaultdict(list)
    for place in places:
        grouped[place.jersey].append(place)
    return grouped


def _typing_distance(one: int, other: int) -> tuple[int, int]:
    swapped = str(one) == str(other)[::-1]
    wrong_digits = sum(a != b for a, b in zip(f"{one:2}", f"{other:2}", strict=False))
    return (0 if swapped else wrong_digits), abs(one - other)
