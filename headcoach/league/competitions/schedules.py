"""Round robins, and ways to combine them."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import TypeVar

from headcoach.league.model.season import Pair

T = TypeVar("T")
Rounds = list[list[Pair]]


def round_robin(teams: Sequence[str], times: int = 1) -> Rounds:
    """Schedule by the circle method, alternating home and away. An odd team out has a bye."""
    circle = len(teams) - 1 + len(teams) % 2
    rounds: Rounds = []
    for turn in range(circle if len(teams) > 1 else 0):
        pairs = []
        if circle < len(teams):  # the team in the middle of the circle
            pairs.append((teams[turn], teams[-1]) if turn % 2 else (teams[-1], teams[turn]))
        for step in range(1, circle // 2 + 1):
            one, other = teams[(turn + step) % circle], teams[(turn - step) % circle]
            pairs.append((one, other) if step % 2 else (other, one))
        rounds.append(pairs)
    return rounds + return_games(rounds) * (times - 1)


def return_games(rounds: Rounds) -> Rounds:
    return [[(away, home) for home, away in pairs] for pairs in rounds]


def side_by_side(schedules: Sequence[Rounds]) -> Rounds:
    weeks = zip_longest(*schedules, fillvalue=[])
    return [[pair for pairs in week for pair in pairs] for week in weeks]


def interleaved(*lists: Sequence[T]) -> list[T]:
    """Merge the lists, each in its own order and spread evenly. The first list ends last."""
    placed = [
        ((index + 1) / (len(items) + 1 if number else len(items)), number, item)
        for number, items in enumerate(lists)
        for index, item in enumerate(items)
    ]
    return [item for _, _, item in sorted(placed, key=lambda each: each[:2])]
