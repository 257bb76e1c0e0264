"""The change to format 4: counting a stored league's statistics again, from its games.

Before it, a player's games counted every match and his statistics only the regular season, and a
kicker without a player line had neither. Like every migration, this works on the stored JSON.
"""

import sqlite3
import zlib
from collections.abc import Iterator
from typing import Any

import msgspec

from headcoach.report.statistics import total

Json = dict[str, Any]

KICKING_JOBS = {"K": "kicker", "P": "punter"}


def unpacked(blob: bytes) -> Json:
    return msgspec.json.decode(zlib.decompress(blob), type=Json)


def packed(value: object) -> bytes:
    return zlib.compress(msgspec.json.encode(value), level=1)


def rewriting_steps(database: sqlite3.Connection) -> Iterator[tuple[int, Json]]:
    """Each step's league, which is stored again afterwards, since undo can make any the last."""
    for (step,) in database.execute("SELECT step FROM steps ORDER BY step").fetchall():
        (blob,) = database.execute("SELECT league FROM steps WHERE step = ?", [step]).fetchone()
        yield step, (league := unpacked(blob))
        database.execute("UPDATE steps SET league = ? WHERE step = ?", [packed(league), step])


def recount(database: sqlite3.Connection) -> None:
    last = database.execute("SELECT league FROM steps ORDER BY step DESC").fetchone()
    free_id = unpacked(last[0])["next_id"] if last else 0
    before: Json | None = None
    lines: Json = {}
    for step, league in rewriting_steps(database):
        # A kicker gets the same id in every step, and one that no step has given to another.
        for index, club in enumerate(league["clubs"].values()):
            enrol_kickers(league, club)
            for kicker in club["kickers"]:
                kicker["id"] = free_id + 2 * index + list(KICKING_JOBS).index(kicker["position"])
        league["next_id"] = free_id + 2 * len(league["clubs"])
        if before and before["season"]["number"] == league["season"]["number"]:
            games = database.execute("SELECT number, game FROM games WHERE step = ?", [step])
            _count_step(lines, before, league, {number: unpacked(game) for number, game in games})
        else:
            lines = {}
        before = league | {"season": league["season"].copy()}
        league["season"]["lines"] = lines


def enrol_kickers(league: Json, club: Json) -> None:
    """Make a player of each kicker who has no player line, with the rank that his figures give."""
    kickers = club.setdefault("kickers", [])
    for position, job in KICKING_JOBS.items():
        line = club[job]
        if any(each["jersey"] == line["jersey"] for each in club["members"] + kickers):
            continue
        if position == "K":
            above = (100 * line["good"] - 72 * line["attempts"]) / (line["attempts"] + 20) / 5
        else:
            above = (line["average"] - 41.1) / 2
        kickers.append(
            {
                "id": league["next_id"],
                "jersey": line["jersey"],
                "name": line.get("name") or job.capitalize(),
                "position": position,
                "rank": min(max(round(3 + above, 1), 1.0), 5.0),
                "abilities": [],
                "derived": True,
            }
        )
        league["next_id"] += 1


def _count_step(lines: Json, before: Json, after: Json, games: dict[int, Json]) -> None:
    """Appearances come from the old lines, since a box score does not say who started."""
    matches, sides = after["season"]["matches"], ("home", "away")
    week = (each for each in matches if each["week"] == before["season"]["week"])
    competitions = {match[side]: match["competition"] for match in week for side in sides}
    for player_id, old in after["season"]["lines"].items():
        if played := old["games"] - before["season"]["lines"].get(player_id, {}).get("games", 0):
            _enter(
                lines, old | {"id": player_id}, old["team"], competitions[old["team"]], played, {}
            )
    for number, game in games.items():
        for side in sides:
            key, competition, stand_ins = matches[number][side], matches[number]["competition"], []
            for line in (each for each in game[side]["players"] if each["stats"]):
                if player := _player_of(line, before["clubs"][key], after["clubs"][key]):
                    played = int(player["position"] in KICKING_JOBS)
                    _enter(lines, player, key, competition, played, line["stats"])
                else:
                    stand_ins.append(line["stats"])
            if together := total(stand_ins):
                club = {
                    "id": -1 - list(after["clubs"]).index(key),
                    "name": "Stand-ins",
                    "position": "",
                }
                _enter(lines, club, key, competition, 1, together)


def _enter(lines: Json, player: Json, team: str, competition: str, games: int, stats: Json) -> None:
    line = lines.setdefault(str(player["id"]), {"name": player["name"], "spells": []})
    line |= {"position": player["position"], "team": team}
    where: Json = {"team": team, "competition": competition}
    spell = next((each for each in line["spells"] if where.items() <= each.items()), None)
    if spell is None:
        line["spells"].append(spell := where)
    for part in (spell, line) if competition == "Regular season" else (spell,):
        part["games"] = part.get("games", 0) + games
        if stats:
            part["stats"] = total((part.get("stats", {}), stats))


def _player_of(line: Json, before: Json, after: Json) -> Json | None:
    """A box score has no ids. Jerseys may change before the game, and rosters after it."""
    everyone = (each for club in (before, after) for each in club["members"] + club["kickers"])
    jerseys = {player["id"]: player["jersey"] for player in everyone}
    namesakes: list[Json] = [each for each in before["members"] if each["name"] == line["name"]]
    wearers = (
        each for each in namesakes + after["kickers"] if jerseys[each["id"]] == line["jersey"]
    )
    return next(wearers, namesakes[0] if namesakes else None)
