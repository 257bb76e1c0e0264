"""Finding a game for every team in every week.

Round robins leave teams idle: one in each group of odd size, all of a small group while a large one
finishes, and everyone in the weeks that are added. No formula fills these gaps for groups of all
sizes, so a random search does, with two moves that never lose a game.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, cycle, islice
from random import Random

from headcoach.league.competitions.schedules import Rounds
from headcoach.league.model.season import Group, Pair

_BYE = ""
"""The opponent of the team that rests, when the number of teams is odd."""
_PATIENCE_A_TEAM = 100
"""The search ends after this many moves for each team without a new game."""

_Week = dict[str, str]
"""Each team's opponent."""


def with_full_weeks(rounds: Rounds, groups: Sequence[Group], times: int, dice: Random) -> Rounds:
    """Teams of one group meet `times` times at most, and other teams once.

    The games in `rounds` may move to other weeks. They give way to other games only where that
    fills more gaps, as between a group of eight and one of six.
    """
    search = _Search(rounds, groups, times, dice)
    drawn = {pair for pairs in rounds for pair in pairs}
    search.fill(keep=drawn)
    found, gaps = search.rounds(drawn), search.gaps
    search.fill(keep=set())
    if search.gaps < gaps:
        found = search.rounds(drawn)
    return [pairs for pairs in found if pairs]


class _Search:
    def __init__(self, rounds: Rounds, groups: Sequence[Group], times: int, dice: Random) -> None:
        self._dice = dice
        self._group = {team: group for group in groups for team in group.teams}
        self._left: dict[str, Counter[str]] = {team: Counter() for team in self._group}
        """How often each team may still meet each other one."""
        for one, other in combinations(self._group, 2):
            self._allow(one, other, times if self._group[one] is self._group[other] else 1)
        if len(self._group) % 2:
            self._left[_BYE] = Counter()
            # Nobody rests twice before all have rested, and small groups run out of games first.
            order = sorted(self._group, key=lambda team: len(self._group[team].teams))
            for team in islice(cycle(order), max(len(rounds), len(order))):
                self._allow(team, _BYE, 1)
        self._weeks: list[_Week] = [{} for _ in rounds]
        for week, pairs in zip(self._weeks, rounds, strict=True):
            for pair in pairs:
                self._add(week, *pair)

    @property
    def gaps(self) -> int:
        return len(self._left) * len(self._weeks) - sum(map(len, self._weeks))

    def fill(self, keep: set[Pair]) -> None:
        teams, failures = len(self._left), 0
        while failures < _PATIENCE_A_TEAM * teams and self.gaps:
            week = self._dice.choice([each for each in self._weeks if len(each) < teams])
            team = self._dice.choice([each for each in self._left if each not in week])
            rivals = [each for each, games in self._left[team].items() if games]
            if idle := [each for each in rivals if each not in week]:
                self._add(week, team, self._nearest(team, idle))
                failures = 0
                continue
            failures += 1
            free = [each for each in rivals if not {(each, week[each]), (week[each], each)} & keep]
            if free and self._dice.getrandbits(1):
                self._take_over(week, team, self._dice.choice(free))
            else:
                _exchange_games(week, self._dice.choice(self._weeks), team)

    def rounds(self, drawn: set[Pair]) -> Rounds:
        """Games that were drawn keep their hosts. In the others, groups take turns at home."""
        rounds: Rounds = [[] for _ in self._weeks]
        place = {team: index for index, team in enumerate(self._left)}
        for number, week in enumerate(self._weeks):
            for one, other in week.items():
                if other != _BYE and place[one] < place[other]:
                    pairs = [(one, other), (other, one)][:: -1 if number % 2 else 1]
                    rounds[number].append(max(pairs, key=drawn.__contains__))
        return rounds

    def _nearest(self, team: str, rivals: list[str]) -> str:
        def nearness(rival: str) -> tuple[bool, ...]:
            if _BYE in (team, rival):
                return ()
            ours, theirs = self._group[team], self._group[rival]
            return ours is theirs, ours.conference == theirs.conference

        return max(self._dice.sample(rivals, len(rivals)), key=nearness)

    def _take_over(self, week: _Week, team: str, rival: str) -> None:
        """Play a rival who had a game already. Its opponent is now the idle team."""
        dropped = week[rival]
        del week[dropped]
        self._allow(rival, dropped, 1)
        self._add(week, team, rival)

    def _add(self, week: _Week, one: str, other: str) -> None:
        week[one], week[other] = other, one
        self._allow(one, other, -1)

    def _allow(self, one: str, other: str, games: int) -> None:
        self._left[one][other] += games
        self._left[other][one] += games


def _exchange_games(week: _Week, other_week: _Week, idle: str) -> None:
    """Move the idle team's game from the other week to this one, and swap back all that clash."""
    chain = [idle]
    for source in cycle((other_week, week)):
        if chain[-1] not in source:
            break
        chain.append(source[chain[-1]])
    ours, theirs = (
        {team: each.pop(team) for team in chain if team in each} for each in (week, other_week)
    )
    week.update(theirs)
    other_week.update(ours)
