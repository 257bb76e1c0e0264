"""What a team calls and who gets the ball, counted from its games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from headcoach.plan.model import distance_class
from headcoach.plan.playbook import DEFENSES, PASSES, RUNS
from headcoach.report.game import Game, Play, side_named

_DOWNS = {1: "1st", 2: "2nd", 3: "3rd or 4th"}
_FAVOURITES = 3
_CARRIERS_LISTED = 5


@dataclass(frozen=True)
class Habit:
    situation: str
    plays: int
    pass_share: float
    calls: dict[str, float]
    """The commonest calls, with their shares of the plays."""


@dataclass(frozen=True)
class Carrier:
    jersey: int
    name: str
    share: float
    """His share of the team's runs and pass targets."""


@dataclass(frozen=True)
class Tendencies:
    games: int
    offense: list[Habit]
    defense: dict[str, float]
    carriers: list[Carrier]
    goes_on_fourth: float

    @classmethod
    def of(cls, games: Sequence[tuple[Game, str]]) -> Self:
        """Each game comes with the side to watch: `home` or `away`."""
        ours = [play for game, side in games for play in game.plays if play.offense == side]
        theirs = [play for game, side in games for play in game.plays if play.offense != side]
        fourth_downs = [play for play in ours if play.down == 4]
        attempts = sum(play.call not in ("PUNT", "FG") for play in fourth_downs)
        return cls(
            games=len(games),
            offense=_habits([play for play in ours if play.call in RUNS or play.call in PASSES]),
            defense=_commonest((p.defense_call for p in theirs if p.defense_call in DEFENSES), 5),
            carriers=_carriers(games),
            goes_on_fourth=attempts / max(len(fourth_downs), 1),
        )

    def table(self) -> list[list[str]]:
        rows = (
            [each.situation, f"{each.plays:,}", f"{each.pass_share:.0%}", _shares(each.calls)]
            for each in self.offense
        )
        return [["Situation", "Plays", "Passes", "Commonest calls"], *rows]

    def sentences(self) -> list[str]:
        players = {f"{player.jersey} {player.name}": player.share for player in self.carriers}
        return [
            f"The ball goes to {_shares(players)}.",
            f"They go for it on {self.goes_on_fourth:.0%} of fourth downs.",
            f"On defense: {_shares(self.defense)}.",
        ]


def _habits(plays: Sequence[Play]) -> list[Habit]:
    by_situation: dict[tuple[int, str], list[Play]] = {}
    for play in sorted(plays, key=lambda each: (each.down or 0, each.distance or 0)):
        down = min(play.down or 1, 3)
        distance = distance_class(down, play.distance or 0).lower() if down > 1 else "any"
        by_situation.setdefault((down, distance), []).append(play)
    return [
        Habit(
            f"{_DOWNS[down]}, {distance}".removesuffix(", any"),
            len(group),
            sum(play.call in PASSES for play in group) / len(group),
            _commonest((play.call for play in group), _FAVOURITES),
        )
        for (down, distance), group in sorted(by_situation.items(), key=lambda item: item[0][0])
    ]


def _carriers(games: Sequence[tuple[Game, str]]) -> list[Carrier]:
    touches: Counter[tuple[int, str]] = Counter()
    for game, side in games:
        for player in side_named(game, side).players:
            stats = player.stats
            touches[player.jersey, player.name] += stats.get("rushes", 0) + stats.get("targets", 0)
    return [
        Carrier(jersey, name, count / touches.total())
        for (jersey, name), count in touches.most_common(_CARRIERS_LISTED)
        if count
    ]


def _commonest(calls: Iterable[str], most: int) -> dict[str, float]:
    counts = Counter(calls)
    return {call: count / counts.total() for call, count in counts.most_common(most)}


def _shares(shares: dict[str, float]) -> str:
    return ", ".join(f"{name} {share:.0%}" for name, share in shares.items())
