"""Who gets the ball over a season, and who leads the league, beside real football's figures."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from headcoach.analysis import real_football as real
from headcoach.report.game import Game

_BACKS = ("HB", "FB")


class _Line(NamedTuple):
    position: str
    stats: Counter[str]


Season = dict[str, list[_Line]]
"""Each club's players, with their statistics summed."""


def season_of(games: Iterable[Game]) -> Season:
    lines: dict[str, dict[tuple[int, str], _Line]] = defaultdict(dict)
    for side in (side for game in games for side in (game.home, game.away)):
        for player in side.players:
            line = _Line(player.position, Counter())
            lines[side.name].setdefault((player.jersey, player.name), line).stats.update(
                player.stats
            )
    return {club: list(players.values()) for club, players in lines.items()}


def shares(season: Season) -> dict[str, float]:
    """The figures of `real_football.USAGE`: each is the mean of the clubs' percentages."""

    def share(
        statistic: str, ranks: slice, among: Sequence[str] = (), of: Sequence[str] = ()
    ) -> float:
        def counts(lines: list[_Line], positions: Sequence[str]) -> list[int]:
            chosen = (line for line in lines if not positions or line.position in positions)
            return sorted((line.stats[statistic] for line in chosen), reverse=True)

        return fmean(
            100 * sum(counts(lines, among)[ranks]) / max(sum(counts(lines, of)), 1)
            for lines in season.values()
        )

    first, third_on, everyone = slice(1), slice(2, None), slice(None)
    figures = (
        share("rushes", first, _BACKS, _BACKS),
        share("rushes", third_on, _BACKS, _BACKS),
        share("receptions", third_on, ["WR"]),
        share("receptions", everyone, ["TE"]),
        share("receptions", everyone, _BACKS),
        share("receptions", first),
        share("passes", first, ["QB"], ["QB"]),
        share("sacks_made", first),
    )
    return dict(zip(real.USAGE, figures, strict=True))


def leaders(season: Season, statistic: str) -> tuple[int, int]:
    """The league's best figure, and its tenth."""
    figures = sorted(line.stats[statistic] for lines in season.values() for line in lines)
    return figures[-1], figures[-10]
