"""A game's plays, grouped into drives."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from headcoach.engine.terms import GOAL_LINE, PERIOD_SECONDS, SAFETY_POINTS, TOUCHDOWN_POINTS
from headcoach.report.boxscore import minutes
from headcoach.report.game import Game, Play
from headcoach.report.scoring import how_taken
from headcoach.text.wording import counted

_GAINS = ("run", "pass", "sack", "kneel", "penalty")


@dataclass
class Drive:
    side: str
    plays: list[Play]
    """They include the kickoff that began the drive and the extra point that ended it."""
    score_before: tuple[int, int]
    seconds: int

    @cached_property
    def snaps(self) -> list[Play]:
        return [play for play in self.plays if play.down]

    @property
    def start(self) -> int:
        return self.snaps[0].spot if self.snaps else GOAL_LINE

    @cached_property
    def yards(self) -> int:
        return sum(play.yards for play in self.snaps if play.kind in _GAINS)

    @cached_property
    def last(self) -> Play:
        """The play that ended the drive, which is its kickoff if there was no snap."""
        return next((play for play in reversed(self.plays) if play.down), self.plays[0])

    @cached_property
    def return_touchdown(self) -> Play | None:
        """The kickoff that this side ran back, or the punt or turnover that the other side did."""
        ours, theirs = self._points
        points = ours if self.last.kind == "kickoff" else theirs
        return self.last if points == TOUCHDOWN_POINTS else None

    @property
    def result(self) -> str:
        if play := self.return_touchdown:
            how = "returned" if play.return_yards > 0 else "recovered"
            return f"{how_taken(play)} {how} for a touchdown"
        is_muffed = self.ending == "punt" and self.last.turnover
        return "punt, which the returner fumbled" if is_muffed else self.ending

    @cached_property
    def ending(self) -> str:
        """The result, apart from what the other side then did with the ball."""
        last, (ours, theirs) = self.last, self._points
        endings = {
            "touchdown": ours == TOUCHDOWN_POINTS,
            "field goal": ours > 0,
            "safety": theirs == SAFETY_POINTS,
            "interception": last.turnover and how_taken(last) == "interception",
            "fumble": last.turnover and last.kind != "punt",
            "missed field goal": last.kind == "field_goal",
            "blocked punt": last.kind == "punt" and not last.yards,
            "punt": last.kind == "punt",
            "downs": last.down == 4 and last.yards < (last.distance or 0),
            "onside kick": last.call == "ONSIDE",
        }
        return next((title for title, happened in endings.items() if happened), "out of time")

    @cached_property
    def summary(self) -> str:
        plays = sum(play.kind in _GAINS[:-1] for play in self.snaps)
        length = f"{counted(plays, 'play')}, {counted(self.yards, 'yard')}"
        if self.return_touchdown and not self.snaps:
            length = counted(self.last.return_yards, "yard")
        return f"{length}, {minutes(self.seconds)}: {self.result}"

    @cached_property
    def _points(self) -> tuple[int, int]:
        """What this side and the other scored, without any extra point."""
        home, away = (a - b for a, b in zip(self.last.score, self.score_before, strict=True))
        return (home, away) if self.side == "home" else (away, home)


def elapsed(play: Play) -> int:
    return play.period * PERIOD_SECONDS - play.clock


def drives(game: Game) -> Iterator[Drive]:
    groups: list[tuple[str, list[Play]]] = []
    for play in game.plays:
        receivers = "away" if play.offense == "home" else "home"
        side = receivers if play.kind == "kickoff" else play.offense
        same_drive = groups and side == groups[-1][0] and groups[-1][1][-1].kind != "punt"
        if play.kind == "extra_point" or (same_drive and play.kind != "kickoff"):
            groups[-1][1].append(play)
        else:
            groups.append((side, [play]))
    end = sum(side.totals["possession_seconds"] for side in (game.home, game.away))
    ends, score = [*(elapsed(plays[0]) for _, plays in groups[1:]), end], (0, 0)
    for (side, plays), until in zip(groups, ends, strict=True):
        yield Drive(side, plays, score, until - elapsed(plays[0]))
        score = plays[-1].score
