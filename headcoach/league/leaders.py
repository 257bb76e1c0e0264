"""Who leads in what, and who wins the awards."""

from collections.abc import Callable, Iterator, Mapping
from heapq import nlargest
from typing import NamedTuple

from headcoach.league.model import Award, Honours, League, Line
from headcoach.team.positions import POSITIONS

CHAMPIONSHIP = "Championship"

CATEGORIES = {
    "Passing yards": "pass_yards",
    "Touchdown passes": "touchdown_passes",
    "Rushing yards": "rush_yards",
    "Receptions": "receptions",
    "Receiving yards": "receiving_yards",
    "Touchdowns": "touchdowns",
    "Tackles": "tackles",
    "Sacks": "sacks_made",
    "Interceptions": "interceptions_made",
}
WORTH = {
    "pass_yards": 4,
    "touchdown_passes": 400,
    "interceptions": -300,
    "fumbles_lost": -300,
    "rush_yards": 10,
    "receiving_yards": 10,
    "touchdowns": 600,
    "tackles": 100,
    "sacks_made": 400,
    "interceptions_made": 600,
    "fumbles_recovered": 300,
}
"""What one of each statistic counts toward an award."""

_OFFENSE = list(POSITIONS)[: list(POSITIONS).index("QB") + 1]
_AWARDS: dict[str, Callable[[str], bool]] = {
    "Most valuable player": lambda position: True,
    "Quarterback of the year": lambda position: position == "QB",
    "Back of the year": lambda position: position in ("HB", "FB"),
    "Receiver of the year": lambda position: position in ("WR", "TE"),
    "Defender of the year": lambda position: position not in _OFFENSE,
}
_DEEDS_NAMED = 3


class Leader(NamedTuple):
    player: int
    line: Line
    amount: int


def worth(stats: Mapping[str, int]) -> int:
    return sum(stats.get(key, 0) * each for key, each in WORTH.items())


def leaders(lines: Mapping[int, Line], key: str, count: int) -> list[Leader]:
    found = (Leader(player, line, line.stats.get(key, 0)) for player, line in lines.items())
    return nlargest(count, (each for each in found if each.amount > 0), lambda each: each.amount)


def deeds(stats: Mapping[str, int]) -> str:
    """The few statistics that say most about a season, as text."""
    listed = [(title, key) for title, key in CATEGORIES.items() if stats.get(key, 0) > 0]
    listed.sort(key=lambda each: -stats[each[1]] * WORTH.get(each[1], 50))
    return ", ".join(f"{title.lower()} {stats[key]:,}" for title, key in listed[:_DEEDS_NAMED])


def awards(lines: Mapping[int, Line]) -> Iterator[Award]:
    best_first = sorted(lines.items(), key=lambda each: -worth(each[1].stats))
    for title, is_eligible in _AWARDS.items():
        for player, line in best_first:
            if is_eligible(line.position) and worth(line.stats) > 0:
                text = deeds(line.stats)
                yield Award(title=title, player=player, name=line.name, team=line.team, detail=text)
                break


def honours_of(league: League) -> Honours:
    season = league.season
    winners = {CHAMPIONSHIP: season.champion} if season.champion else {}
    for knockout in season.knockouts:
        if knockout.winner and knockout is not season.playoffs:
            winners[knockout.rules.name] = knockout.winner
    return Honours(season=season.number, winners=winners, awards=list(awards(season.lines)))
