"""What a game's reports call each player."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from headcoach.engine.personnel import Squad
from headcoach.team.model import Player


@dataclass(frozen=True, eq=False)
class GamePlayer:
    """A player in one game. When a team plays itself, he is a different one on each side."""

    player: Player
    short_name: str
    """What the commentary calls him."""

    def __str__(self) -> str:
        return self.short_name


def game_players(squads: Sequence[Squad]) -> list[list[GamePlayer]]:
    """Each side's players. They go by surname, unless another player in the game shares it."""
    surnames = Counter(_surname(player) for squad in squads for player in squad.men)

    def short_name(player: Player) -> str:
        surname, given = _surname(player), player.name.partition(",")[2].strip()
        if surnames[surname] == 1 or not given:
            return surname
        return f"{given}. {surname}" if len(given) == 1 else f"{given} {surname}"

    return [[GamePlayer(player, short_name(player)) for player in squad.men] for squad in squads]


def _surname(player: Player) -> str:
    return player.name.partition(",")[0].strip() or player.name
