"""Each team's chances, by playing the rest of the season many times."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace

import numpy as np

from headcoach.engine.fixtures import Batch, Entrant
from headcoach.engine.games import totals_of
from headcoach.engine.series import chunks_of
from headcoach.engine.workers import in_processes
from headcoach.league.competitions.promotion import exchanges
from headcoach.league.competitions.season import advance, table_of
from headcoach.league.model.league import League
from headcoach.league.model.season import REGULAR_SEASON, Knockout, Match, Season
from headcoach.league.teams.available_players import plan_of
from headcoach.league.teams.clubs import team_of
from headcoach.league.week.matches import fixture_of

MOST_SEASONS = 100_000
_MATCHES_IN_MEMORY = 400_000


@dataclass(frozen=True)
class Chances:
    division: float
    playoffs: float
    title: float
    promotion: float
    relegation: float

    @property
    def sort_key(self) -> tuple[float, ...]:
        return self.title, self.playoffs, self.promotion, -self.relegation


@dataclass
class Forecast:
    """Teams play at full strength, with today's lineups and plans. Cups are left out."""

    league: League
    seed: int
    jobs: int = 1
    on_progress: Callable[[int], None] = lambda games: None
    games: int = 0
    """How many have been played so far."""

    def games_a_season(self) -> int:
        """An estimate, since playoff rounds that are not drawn yet are left out."""
        return len(_due(self.league.season))

    def chances(self, seasons: int) -> dict[str, Chances]:
        tally: Counter[tuple[str, str]] = Counter()
        at_a_time = max(_MATCHES_IN_MEMORY // len(self.league.season.matches), 1)
        entrants = {
            key: Entrant(team_of(club), plan=plan_of(club))
            for key, club in self.league.clubs.items()
        }
        for first in range(0, seasons, at_a_time):
            futures = list(map(self._copy_to_play, range(first, min(first + at_a_time, seasons))))
            while going_on := [each for each in futures if not _is_decided(each.season)]:
                self._play([match for each in going_on for match in _due(each.season)], entrants)
                for future in going_on:
                    advance(future)
            for future in futures:
                tally.update(_outcomes(future))
        return {
            key: Chances(*(tally[name, key] / seasons for name in Chances.__annotations__))
            for key in self.league.clubs
        }

    def _copy_to_play(self, number: int) -> League:
        """A copy of the league to play out. It shares whatever playing does not change."""
        future, season = replace(self.league, seed=self.seed + number), self.league.season
        matches = list(season.matches)
        for match in _due(season):
            matches[match.number] = replace(match, score=match.recorded)
        future.season = replace(season, matches=matches, cups=[])
        future.season.playoffs = deepcopy(season.playoffs)
        future.season.promotion_playoffs = deepcopy(season.promotion_playoffs)
        return future

    def _play(self, matches: Sequence[Match], entrants: dict[str, Entrant]) -> None:
        def pairing(match: Match) -> tuple[object, ...]:
            return match.home, match.away, match.neutral, match.if_level

        distinct = {pairing(match): match for match in matches}
        fixtures = [fixture_of(match, entrants) for match in distinct.values()]
        numbers = {key: number for number, key in enumerate(distinct)}
        rows = [numbers[pairing(match)] for match in matches]
        batches = [
            Batch(
                fixtures,
                np.array(rows[chunk.start : chunk.stop]),
                np.full(len(chunk), self.seed),
                self.games + np.array(chunk),
            )
            for chunk in chunks_of(len(rows), self.jobs)
        ]
        scores = []
        for its_scores in in_processes(_scores, batches, self.jobs):
            scores += its_scores
            self.on_progress(len(its_scores))
        for match, (home, away) in zip(matches, scores, strict=True):
            match.score = home, away
        self.games += len(matches)


def _due(season: Season) -> list[Match]:
    counted = {REGULAR_SEASON, *(each.rules.name for each in _playoffs(season))}
    return [match for match in season.matches if not match.score and match.competition in counted]


def _is_decided(season: Season) -> bool:
    return bool(season.champion) and all(each.winner for each in _playoffs(season))


def _playoffs(season: Season) -> list[Knockout]:
    return [each for each in (season.playoffs, *season.promotion_playoffs) if each]


def _scores(batch: Batch) -> list[list[int]]:
    scores: list[list[int]] = totals_of(batch).of("points").tolist()
    return scores


def _outcomes(league: League) -> Iterator[tuple[str, str]]:
    season = league.season
    yield "title", season.champion or ""
    yield from (("playoffs", team) for team in (season.playoffs.seeds if season.playoffs else ()))
    if len({group.tier for group in season.groups}) > 1:
        for down, up in exchanges(league):
            yield from (("relegation", down), ("promotion", up))
    if divisions := [group for group in season.groups if group.conference]:
        table = table_of(league)
        yield from (("division", table.order(group.teams)[0]) for group in divisions)
