"""What a team calls and who gets the ball, counted from its games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from headcoach.plan.model import distance_class
from headcoach.plan.playbook import DEFENSES, PASSES, RUNS
from headcoach.report.game import Game, Play
from headcoach.text.wording import ordinal

_FAVOURITES = 3
_MEN_LISTED = 5


@dataclass(frozen=True)
class Habit:
    situation: str
    plays: int
    pass_share: float
    calls: dict[str, float]
    """The commonest, with their shares."""


@dataclass(frozen=True)
class Carrier:
    jersey: int
    name: str
    share: float
    """Of the runs and the throws."""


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
        goes = sum(play.call not in ("PUNT", "FG") for play in fourth_downs)
        return cls(
            games=len(games),
            offense=_habits([play for play in ours if play.call in RUNS or play.call in PASSES]),
            defense=_commonest((p.defense_call for p in theirs if p.defense_call in DEFENSES), 5),
            carriers=_carriers(games),
            goes_on_fourth=goes / max(len(fourth_downs), 1),
        )

    def table(self) -> list[list[str]]:
        rows = (
            [each.situation, f"{each.plays:,}", f"{each.pass_share:.0%}", _shares(each.calls)]
            for each in self.offense
        )
        return [["Situation", "Plays", "Passes", "Commonest calls"], *rows]

    def sentences(self) -> list[str]:
        men = {f"{man.jersey} {man.name}": man.share for man in self.carriers}
        return [
            f"The ball goes to {_shares(men)}.",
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
            f"{ordinal(down)}{' or 4th' * (down == 3)}, {distance}".removesuffix(", any"),
            len(its),
            sum(play.call in PASSES for play in its) / len(its),
            _commonest((play.call for play in its), _FAVOURITES),
        )
        for (down, distance), its in sorted(by_situation.items(), key=lambda item: item[0][0])
    ]


def _carriers(games: Sequence[tuple[Game, str]]) -> list[Carrier]:
    touches: Counter[tuple[int, str]] = Counter()
    for game, side in games:
        for man in (game.home if side == "home" else game.away).players:
            touches[man.jersey, man.name] += man.stats.get("rushes", 0) + man.stats.get(
                "targets", 0
            )
    return [
        Carrier(jersey, name, count / touches.total())
        for (jersey, name), count in touches.most_common(_MEN_LISTED)
        if count
    ]


def _commonest(calls: Iterable[str], most: int) -> dict[str, float]:
    counts = Counter(calls)
    return {call: count / counts.total() for call, count in counts.most_common(most)}


def _shares(shares: dict[str, float]) -> str:
    return ", ".join(f"{name} {share:.0%}" for name, share in shares.items())
