"""Entering a game in the players' lines for the season."""

from collections.abc import Iterable, Mapping

from headcoach.league.model.season import REGULAR_SEASON, Spell, StatLine
from headcoach.report.statistics import total


def is_player(player_id: int) -> bool:
    """The line of a club's stand-ins has a negative id."""
    return player_id > 0


def enter(
    lines: dict[int, StatLine], player_id: int, name: str, position: str, game: Spell
) -> None:
    """Add one game, or any other part of a spell, to a player's line."""
    line = lines.setdefault(player_id, StatLine(name=name, position="", team=""))
    line.position, line.team = position, game.team
    alike = (
        each
        for each in line.spells
        if each.team == game.team and each.competition == game.competition
    )
    if (spell := next(alike, None)) is None:
        line.spells.append(spell := Spell(team=game.team, competition=game.competition))
    for part in (spell, line) if game.competition == REGULAR_SEASON else (spell,):
        part.games += game.games
        if game.stats:
            part.stats = total((part.stats, game.stats))


def enter_stand_ins(
    lines: dict[int, StatLine],
    clubs: Iterable[str],
    key: str,
    competition: str,
    stats: Iterable[Mapping[str, int]],
) -> None:
    """A club has one line for all who have no id, such as amateurs, so that its lines add up."""
    if together := total(stats):
        game = Spell(team=key, competition=competition, games=1, stats=together)
        enter(lines, -1 - list(clubs).index(key), "Stand-ins", "", game)
