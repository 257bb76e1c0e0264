"""Knockout ties as the site shows them: on a bracket, and beside each of their games."""

from collections.abc import Iterator
from typing import NamedTuple

from headcoach.league.model.season import Knockout, Match, Season, Tie
from headcoach.league.statistics.leaders import CHAMPIONSHIP


class ShownTie(NamedTuple):
    knockout: Knockout
    tie: Tie
    matches: list[Match]

    @property
    def has_legs(self) -> bool:
        """A tie's second game is a leg if it has a week of its own, and otherwise a replay."""
        return len({match.week for match in self.matches}) > 1

    def seed(self, team: str) -> int | None:
        """An open draw takes no account of seeds."""
        return None if self.knockout.rules.draw == "open" else self.knockout.seed_of(team)

    def points(self, team: str) -> list[int | None]:
        return [
            match.score[match.teams.index(team)] if match.score else None for match in self.matches
        ]

    def aggregate(self, team: str) -> int | None:
        points = [each for each in self.points(team) if each is not None]
        return sum(points) if points else None

    def is_second_leg(self, match: Match) -> bool:
        return self.has_legs and match is self.matches[-1]


def ties_by_match(season: Season) -> dict[int, ShownTie]:
    return {
        match.number: shown
        for knockout in season.knockouts
        for _, ties in bracket(season, knockout)
        for shown in ties
        for match in shown.matches
    }


def bracket(season: Season, knockout: Knockout) -> list[tuple[str, list[ShownTie]]]:
    """The rounds, first to last. Each round's ties are in the order of those that they lead to."""
    rounds: list[tuple[str, list[ShownTie]]] = []
    places: dict[str | None, int] = {}
    for each in reversed(knockout.rounds):
        ties = sorted(each.ties, key=lambda tie: places.get(tie.winner, 0))
        places = {team: at for at, team in enumerate(team for tie in ties for team in tie.teams)}
        shown = [ShownTie(knockout, it, [season.matches[n] for n in it.matches]) for it in ties]
        rounds.insert(0, (each.title, shown))
    return rounds


def finals(season: Season) -> Iterator[tuple[str, Match]]:
    """The last game of each knockout that has been won, by its title among the honours."""
    for knockout in season.knockouts:
        if knockout.winner and knockout.rounds:
            title = CHAMPIONSHIP if knockout is season.playoffs else knockout.rules.name
            yield title, season.matches[knockout.rounds[-1].ties[-1].matches[-1]]
