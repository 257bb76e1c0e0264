"""What an edit is worth."""

from typing import Any, NamedTuple

from headcoach.analysis.trials import SEASON_GAMES, Estimate, Trials, wins
from headcoach.engine.arrays import Ints
from headcoach.engine.fixtures import Entrant


class Difference(NamedTuple):
    opponent: str | None
    """None for all of them together."""
    old_share: float
    new_share: float
    wins: Estimate
    """In a season."""
    points: Estimate
    """In a game."""

    def to_dict(self) -> dict[str, Any]:
        return self._asdict() | {"wins": self.wins.to_dict(), "points": self.points.to_dict()}


def compare(
    old: Entrant, new: Entrant, trials: Trials, games: int
) -> tuple[Difference, list[Difference]]:
    """Over all opponents, and against each. Each version plays `games`."""
    margins, opponent = trials.margins([old, new], range(games)), trials.opponent_in(range(games))
    each = [
        _difference(rival.team.name, margins[:, opponent == n])
        for n, rival in enumerate(trials.opponents)
    ]
    return _difference(None, margins), each


def _difference(opponent: str | None, margins: Ints) -> Difference:
    old, new = wins(margins)
    gained = Estimate.of_mean(new - old, SEASON_GAMES)
    return Difference(
        opponent,
        float(old.mean()),
        float(new.mean()),
        gained,
        Estimate.of_mean(margins[1] - margins[0]),
    )
