"""Promotion and relegation."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from headcoach.league.competitions.promotion_places import borders
from headcoach.league.competitions.season import table_of
from headcoach.league.model.league import League
from headcoach.league.model.season import Group
from headcoach.league.model.turn import Turn


def exchanges(league: League) -> Iterator[tuple[str, str]]:
    """At the end of a season, each team that goes down, with the one that takes its place."""
    playoffs = league.season.promotion_playoffs
    for border, knockout in zip_longest(borders(league, table_of(league)), playoffs):
        winners = [knockout.winner] if knockout and knockout.winner else []
        yield from zip(border.down, border.up + winners, strict=True)


def promote_and_relegate(turn: Turn) -> list[Group]:
    league = turn.league
    places: dict[str, str] = {}
    for down, up in exchanges(league):
        places |= {down: up, up: down}
        promoted, relegated = league.clubs[up].name, league.clubs[down].name
        turn.notices.append(f"{promoted} go up, and {relegated} go down.")
    return [
        replace(group, teams=[places.get(team, team) for team in group.teams])
        for group in league.season.groups
    ]
