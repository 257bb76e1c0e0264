"""Reading back the JSON that `show --json` and `export` write."""

import json
from typing import Any

from headcoach.sheets.model import SheetClub, SheetPlayer
from headcoach.team.abilities import Abilities
from headcoach.team.colors import COLORS
from headcoach.team.document import Document
from headcoach.team.editing.edits import blank_document, checked_text
from headcoach.team.kicker_names import KICKER_TAGS, with_name_comment
from headcoach.team.slots import LINEUPS
from headcoach.team.syntax import shapes
from headcoach.team.syntax.shapes import PLAYER, SHAPES_BY_TAG
from headcoach.text.advice import advice
from headcoach.text.errors import HeadcoachError
from headcoach.text.source import Source

_LINES = {
    "HF": ("field", "name", "roof", "surface"),
    "PU": ("punter", "jersey", "average"),
    "FG": ("kicker", "jersey", "good", "attempts"),
    "KR": ("kick_returner", "jersey", "average"),
    "PR": ("punt_returner", "jersey", "average"),
}


def read_json(source: Source) -> SheetClub:
    try:
        team = json.loads(source.text)
    except (ValueError, RecursionError) as error:
        raise HeadcoachError(f"{source.name}: this is not valid JSON: {error}") from None
    try:
        players = [_player(source.name, n, each) for n, each in enumerate(team["players"], 1)]
        lines = [
            with_name_comment(_line(source.name, tag, values), _kicker_name(source.name, tag, team))
            for tag, values in _values_by_tag(team).items()
        ]
    except KeyError as error:
        raise HeadcoachError(f"{source.name}: the key {error} is missing") from None
    except (TypeError, AttributeError, ValueError):
        message = f"this JSON does not have the shape of {advice('`headcoach show --json`')}"
        raise HeadcoachError(f"{source.name}: {message}") from None
    return SheetClub(name="", is_named_by_file=True, players=players, team_lines=lines)


def _values_by_tag(team: dict[str, Any]) -> dict[str, Any]:
    values = {tag: [team[key]] for tag, key in (("NA", "name"), ("ND", "defense")) if key in team}
    for tag, (key, *parts) in _LINES.items():
        if key in team:
            values[tag] = [team[key][part] for part in parts]
    for key, tags in (("colors", COLORS), ("lineups", LINEUPS)):
        values |= {tag: team[key][tag] for tag in tags if tag in team.get(key, {})}
    return {tag: values[tag] for tag in SHAPES_BY_TAG if tag in values}


def _line(name: str, tag: str, values: list[Any]) -> str:
    blank, fields = blank_document(f"{name}: {SHAPES_BY_TAG[tag].title}"), SHAPES_BY_TAG[tag].fields
    if len(values) != len(fields):
        raise HeadcoachError(f"{blank.source.name}: it needs {len(fields)} values")
    return " ".join(
        [f".{tag}", *(_spelled(blank, *pair) for pair in zip(fields, values, strict=True))]
    )


def _kicker_name(file_name: str, tag: str, team: dict[str, Any]) -> str:
    name = team[_LINES[tag][0]].get("name") if tag in KICKER_TAGS else None
    if name in (None, ""):
        return ""
    blank = blank_document(f"{file_name}: {SHAPES_BY_TAG[tag].title}")
    return _spelled(blank, shapes.NAME, name).strip('"')


def _spelled(blank: Document, field: shapes.Field, value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise HeadcoachError(
            f"{blank.source.name}: {field.title} is {json.dumps(value)[:40]}, not {field.wanted}"
        )
    is_whole = isinstance(value, float) and value.is_integer() and field.terminal != "Decimal"
    return checked_text(blank, field, int(value) if is_whole else value)


def _player(file_name: str, number: int, player: dict[str, Any]) -> SheetPlayer:
    blank = blank_document(f"{file_name}: player {number}")
    keys = ("jersey", "name", "position", "rank")
    jersey, name, position, rank = (
        _spelled(blank, field, player[key]) for field, key in zip(PLAYER.fields, keys, strict=True)
    )
    has_own = "abilities" in player and player.get("derived") is not True
    own = (
        [float(_spelled(blank, shapes.RANK, each)) for each in player["abilities"]]
        if has_own
        else []
    )
    return SheetPlayer(
        name=name.strip('"'),
        jersey=int(jersey),
        position=position,
        rank=float(rank),
        abilities=Abilities(*own)._asdict() if has_own else {},
    )
