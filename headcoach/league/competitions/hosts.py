"""Who is at home: as often as away, in turn with each opponent, and not for weeks on end."""

from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterable
from itertools import count, pairwise
from operator import and_
from random import Random
from typing import NamedTuple

from headcoach.league.competitions.schedules import Rounds
from headcoach.league.model.season import Pair

_LONG_RUN = 4
_TRIES_TO_BREAK_RUNS = 1500
_Place = tuple[int, int]
"""A week, and the index of a game in it."""


def unreturned(games: Iterable[Pair]) -> list[Pair]:
    """The games whose visitors hosted these opponents less often than they visited them."""
    hosted = Counter(games)
    return [pair for pair in hosted if hosted[pair] > hosted[pair[::-1]]]


def with_fair_hosts(rounds: Rounds, last_hosts: Collection[Pair]) -> Rounds:
    """Choose the hosts by these rules, of which an earlier one outranks a later one.

    1. Teams that meet twice host one game each.
    2. A team's home and away games differ by one at most.
    3. Last season's visitors are the hosts.
    4. A team that had the odd home game last season has the odd away game.
    """
    rounds, hosted, seen = [list(pairs) for pairs in rounds], set(last_hosts), set[Pair]()
    for pairs in rounds:
        for index, pair in enumerate(pairs):
            if pair in seen or (pair in hosted and pair[::-1] not in seen):
                pairs[index] = pair[::-1]
            seen.add(pairs[index])
    single = [
        (week, index)
        for week, pairs in enumerate(rounds)
        for index, pair in enumerate(pairs)
        if pair[::-1] not in seen
    ]
    free = [(week, index) for week, index in single if rounds[week][index][::-1] not in hosted]
    _even_out(rounds, free, last_hosts)
    _even_out(rounds, free)
    _even_out(rounds, single)
    return rounds


def _even_out(rounds: Rounds, movable: list[_Place], earlier: Collection[Pair] = ()) -> None:
    """Swap hosts while that helps a team whose home and away games differ by more than one."""
    while True:
        games = [*(pair for pairs in rounds for pair in pairs), *earlier]
        surplus = Counter(home for home, _ in games)
        surplus.subtract(away for _, away in games)
        uneven = (team for team, extra in surplus.items() if abs(extra) > 1)
        chain = next(filter(None, (_chain(rounds, movable, each, surplus) for each in uneven)), [])
        if not chain:
            return
        for week, index in chain:
            rounds[week][index] = rounds[week][index][::-1]


def _chain(
    rounds: Rounds, movable: list[_Place], start: str, surplus: Counter[str]
) -> list[_Place]:
    """Find games that, with hosts swapped, pass a surplus of home games to a team short of them.

    If all games are movable there is such a chain: the teams that a surplus reaches cannot all
    have a surplus too.
    """
    sign = 1 if surplus[start] > 0 else -1
    takers = defaultdict(list)
    for week, index in movable:
        giver, taker = rounds[week][index][::sign]
        takers[giver].append((taker, (week, index)))
    chains: dict[str, list[_Place]] = {start: []}
    waiting = deque([start])
    while waiting:
        if surplus[team := waiting.popleft()] * sign < 0:
            return chains[team]
        for taker, place in takers[team]:
            if taker not in chains:
                chains[taker] = [*chains[team], place]
                waiting.append(taker)
    return []


class _Week(NamedTuple):
    """The sets are kept as the bits of integers, which makes the search several times faster."""

    pairs: list[Pair]
    meetings: int
    venues: int
    """Each team, with whether it is at home."""


def with_short_runs(rounds: Rounds, dice: Random) -> Rounds:
    """Reorder the weeks, against four home or away games in a row and back-to-back rematches."""
    bits: dict[object, int] = defaultdict(count().__next__)
    weeks = [
        _Week(
            pairs,
            sum(1 << bits[frozenset(pair)] for pair in pairs),
            sum(1 << bits[team, team == pair[0]] for pair in pairs for team in pair),
        )
        for pairs in rounds
    ]
    faults = _faults(weeks)
    for _ in range(_TRIES_TO_BREAK_RUNS):
        if not faults:
            break
        start, end = sorted(dice.sample(range(len(weeks) + 1), 2))
        tried = weeks[:start] + weeks[start:end][::-1] + weeks[end:]
        # Reversing a stretch of weeks changes only what happens around its two ends.
        change = _faults_around(tried, start, end) - _faults_around(weeks, start, end)
        if change <= 0:
            weeks, faults = tried, faults + change
    return [week.pairs for week in weeks]


def _faults_around(weeks: list[_Week], start: int, end: int) -> int:
    stretches = [(start, end)] if end - start < 2 * _LONG_RUN else [(start, start), (end, end)]
    return sum(_faults(weeks[max(a - _LONG_RUN, 0) : b + _LONG_RUN]) for a, b in stretches)


def _faults(weeks: list[_Week]) -> int:
    """A run counts once for each week that it goes on, and far more once it is five weeks long."""
    faults = sum((one.meetings & other.meetings).bit_count() for one, other in pairwise(weeks))
    venues = [week.venues for week in weeks]
    runs = [
        a & b & c & d for a, b, c, d in zip(*(venues[n:] for n in range(_LONG_RUN)), strict=False)
    ]
    longer = map(and_, runs, runs[1:])
    return faults + sum(map(int.bit_count, runs)) + _LONG_RUN * sum(map(int.bit_count, longer))
