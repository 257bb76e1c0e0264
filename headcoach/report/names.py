"""What a game's reports call each player: one name, which nobody else in the game has."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from headcoach.engine.personnel import Squad
from headcoach.team.model import Player
from headcoach.team.name_parts import NameParts, name_parts

# By the position that the engine gives to a jersey without a player line.
_STAND_IN_JOBS = {"K": "Kicker", "P": "Punter", "QB": "Holder", "WR": "Returner"}
_SIDE_MARKS = ("(home)", "(away)")


class Named(Protocol):
    """A player of a team, or his line in a game."""

    @property
    def jersey(self) -> int: ...
    @property
    def name(self) -> str: ...
    @property
    def position(self) -> str: ...


@dataclass(frozen=True, eq=False)
class GamePlayer:
    """A player in one game. When a team plays itself, he is a different one on each side."""

    player: Player
    short_name: str
    """What the commentary, the scoring summary and the box score call him."""

    def __str__(self) -> str:
        return self.short_name


def game_players(squads: Sequence[Squad]) -> list[list[GamePlayer]]:
    sides = [squad.players for squad in squads]
    return [list(map(GamePlayer, *each)) for each in zip(sides, short_names(sides), strict=True)]


def short_names(sides: Sequence[Sequence[Named]]) -> list[list[str]]:
    """The names of the home players and of the visitors.

    A player goes by his surname, with as much more as tells him from the others who share it. If
    even his name and jersey are on both sides, as when a team plays itself, his side is added.
    """
    identities = [[(_parts_of(player), player.jersey) for player in side] for side in sides]
    by_surname: dict[str, set[tuple[NameParts, int]]] = defaultdict(set)
    for side in identities:
        for parts, jersey in side:
            by_surname[parts.surname.casefold()].add((parts, jersey))

    def shortest(parts: NameParts, jersey: int) -> str:
        namesakes = by_surname[parts.surname.casefold()]
        if len(namesakes) == 1:
            return parts.surname
        others = (other for other, _ in namesakes - {(parts, jersey)})
        taken = {form.casefold() for other in others for form in _longer_forms(other)}
        forms = _longer_forms(parts)
        free = (form for form in forms if form.casefold() not in taken)
        return next(free, f"{forms[0] if forms else parts.surname} #{jersey}")

    names = [[shortest(*each) for each in side] for side in identities]
    uses = Counter(name.casefold() for side in names for name in side)
    return [
        [name if uses[name.casefold()] == 1 else f"{name} {mark}" for name in side]
        for side, mark in zip(names, _SIDE_MARKS, strict=True)
    ]


def _parts_of(player: Named) -> NameParts:
    number = f"#{player.jersey}"
    if player.name == number:
        return NameParts(f"{_STAND_IN_JOBS.get(player.position, 'Player')} {number}")
    parts = name_parts(player.name)
    return parts if parts.surname else NameParts(f"Player {number}")


def _longer_forms(parts: NameParts) -> list[str]:
    """Such as `M. Baird`, `Max Baird` and `M. Baird Jr`, for as much as the name has."""
    surname, given, suffix = parts
    forms = [f"{given[0]}. {surname}"] if given else []
    if len(given.rstrip(".")) > 1:
        forms.append(f"{given} {surname}")
    if suffix:
        forms.append(f"{forms[0] if forms else surname} {suffix}")
    return forms
