"""The change to format 4: counting a stored league's statistics again, from its games.

Before it, a player's games counted every match and his statistics only the regular season, and a
kicker without a player line had neither.
"""

import sqlite3
import zlib
from dataclasses import dataclass

import msgspec

from headcoach.league.model.clubs import KICKING_JOBS, Club, LeaguePlayer
from headcoach.league.model.league import League
from headcoach.league.model.season import Match, Spell, StatLine
from headcoach.league.statistics.stat_lines import enter, enter_stand_ins
from headcoach.league.teams import kickers
from headcoach.report.game import PlayerLine


@dataclass
class _Side:
    players: list[PlayerLine]


@dataclass
class _BoxScore:
    """A stored game without its plays, which take most of the time to read."""

    home: _Side
    away: _Side


def recount(database: sqlite3.Connection) -> None:
    """Rewrite every step, since `league undo` can make any of them the last."""
    steps = [step for (step,) in database.execute("SELECT step FROM steps ORDER BY step")]
    if not steps:
        return
    free_id = _league(database, steps[-1]).next_id
    before: League | None = None
    lines: dict[int, StatLine] = {}
    for step in steps:
        league = _league(database, step)
        _enrol_kickers(league, free_id)
        if before and before.season.number == league.season.number:
            _count_step(lines, before, league, _box_scores(database, step))
        else:
            lines = {}
        old_lines, league.season.lines = league.season.lines, lines
        blob = zlib.compress(msgspec.json.encode(league), level=1)
        database.execute("UPDATE steps SET league = ? WHERE step = ?", [blob, step])
        before, league.season.lines = league, old_lines


def _league(database: sqlite3.Connection, step: int) -> League:
    (blob,) = database.execute("SELECT league FROM steps WHERE step = ?", [step]).fetchone()
    return msgspec.json.decode(zlib.decompress(blob), type=League)


def _box_scores(database: sqlite3.Connection, step: int) -> dict[int, _BoxScore]:
    rows = database.execute("SELECT number, game FROM games WHERE step = ?", [step])
    return {n: msgspec.json.decode(zlib.decompress(blob), type=_BoxScore) for n, blob in rows}


def _enrol_kickers(league: League, free_id: int) -> None:
    """A kicker gets the same id in every step, and one that no step has given to another."""
    jobs = list(KICKING_JOBS)
    for index, club in enumerate(league.clubs.values()):
        kickers.enrol(league, club)
        for kicker in club.kickers:
            kicker.id = free_id + len(jobs) * index + jobs.index(kicker.position)
    league.next_id = free_id + len(jobs) * len(league.clubs)


def _count_step(
    lines: dict[int, StatLine], before: League, after: League, box_scores: dict[int, _BoxScore]
) -> None:
    """Appearances come from the old lines, since a box score does not say who started."""
    week = after.season.in_week(before.season.week)
    competitions = {key: match.competition for match in week for key in match.teams}
    for player_id, old in after.season.lines.items():
        earlier = before.season.lines.get(player_id)
        if games := old.games - (earlier.games if earlier else 0):
            spell = Spell(team=old.team, competition=competitions[old.team], games=games)
            enter(lines, player_id, old.name, old.position, spell)
    for number, box_score in box_scores.items():
        match = after.season.matches[number]
        for key, side in zip(match.teams, (box_score.home, box_score.away), strict=True):
            _count_side(lines, before.clubs[key], after, match, side)


def _count_side(
    lines: dict[int, StatLine], club_before: Club, after: League, match: Match, side: _Side
) -> None:
    key, stand_ins = club_before.key, []
    for line in (each for each in side.players if each.stats):
        if player := _player_of(line, club_before, after.clubs[key]):
            games, stats = int(player.is_kicker), dict(line.stats)
            spell = Spell(team=key, competition=match.competition, games=games, stats=stats)
            enter(lines, player.id, player.name, player.position, spell)
        else:
            stand_ins.append(line.stats)
    enter_stand_ins(lines, after.clubs, key, match.competition, stand_ins)


def _player_of(line: PlayerLine, before: Club, after: Club) -> LeaguePlayer | None:
    """A box score has no ids. Jerseys may change before the game, and rosters after it."""
    jerseys = {player.id: player.jersey for player in (*before.players, *after.players)}
    namesakes = [player for player in before.members if player.name == line.name]
    wearers = (each for each in namesakes + after.kickers if jerseys[each.id] == line.jersey)
    return next(wearers, namesakes[0] if namesakes else None)
