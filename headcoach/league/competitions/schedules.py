"""Round robins, and the games between conferences, with home games in balance."""

from collections import Counter, deque
from collections.abc import Sequence
from itertools import cycle, islice, zip_longest
from typing import TypeVar

T = TypeVar("T")
Pair = tuple[str, str]
"""Home, then away."""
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
    return rounds + [[(away, home) for home, away in pairs] for pairs in rounds] * (times - 1)


def tier_schedule(groups: Sequence[Sequence[str]], times: int, weeks: int) -> Rounds:
    """Schedule one tier. `weeks` cuts it short, or adds games between its conferences."""
    rounds = side_by_side([round_robin(teams, times) for teams in groups])
    between = _between(groups)[: max(weeks - len(rounds), 0)]
    return balanced(interleaved(rounds[: weeks or None], between))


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


def balanced(rounds: Rounds) -> Rounds:
    """Swap hosts until each team's home and away games differ by one at most."""
    rounds = [list(pairs) for pairs in rounds]
    while True:
        surplus = Counter(home for pairs in rounds for home, _ in pairs)
        surplus.subtract(away for pairs in rounds for _, away in pairs)
        team = next((team for team, games in surplus.items() if abs(games) > 1), None)
        if team is None:
            return rounds
        for week, index in _chain(rounds, team, surplus):
            home, away = rounds[week][index]
            rounds[week][index] = away, home


def _chain(rounds: Rounds, start: str, surplus: Counter[str]) -> list[tuple[int, int]]:
    """Find games that, with hosts swapped, pass a surplus of home games to a team short of them."""
    sign = 1 if surplus[start] > 0 else -1
    chains: dict[str, list[tuple[int, int]]] = {start: []}
    waiting = deque([start])
    # There is always one: the teams that a surplus reaches cannot all have a surplus too.
    while surplus[team := waiting.popleft()] * sign >= 0:
        for week, pairs in enumerate(rounds):
            for index, pair in enumerate(pairs):
                giver, taker = pair[::sign]
                if giver == team and taker not in chains:
                    chains[taker] = [*chains[team], (week, index)]
                    waiting.append(taker)
    return chains[team]


def _between(groups: Sequence[Sequence[str]]) -> Rounds:
    """Weeks in which conferences pair off, and no two teams meet twice."""
    pairings = round_robin([str(number) for number in range(len(groups))])
    largest = max(map(len, groups))
    rounds: Rounds = []
    for shift in range(largest):
        for pairs in pairings:
            week = []
            for one, other in pairs:
                theirs = [*groups[int(other)], *[""] * (largest - len(groups[int(other)]))]
                turned = islice(cycle(theirs), shift, None)
                week += [pair for pair in zip(groups[int(one)], turned, strict=False) if pair[1]]
            if week:
                rounds.append([(b, a) if shift % 2 else (a, b) for a, b in week])
    return rounds
