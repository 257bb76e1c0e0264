"""A team as single facts, in which a player is known by who he is and not by his jersey."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from headcoach.team.abilities import Abilities, derive
from headcoach.team.building import team_from_values
from headcoach.team.colors import COLORS
from headcoach.team.json_form import line_values
from headcoach.team.model import Player, Team
from headcoach.team.slots import LINEUPS
from headcoach.team.syntax.shapes import PLAYER, SHAPES_BY_TAG
from headcoach.team.tags import KICKER_TAGS, SPECIALIST_LINES, Tag


class Who(NamedTuple):
    """A player, by his jersey and name in the first version that has him."""

    jersey: int
    name: str


Key = tuple[str | Who, str]
"""A tag or a player, and one of its fields."""
Facts = dict[Key, Any]
"""A jersey on a tagged line is a `Who`, the tag of a kicker without a player line, or a number."""

FIGURES = "figures"
"""A colour's levels make sense only together, and so do a kicker's field goals."""


def facts_of(team: Team, players: Mapping[int, Who]) -> Facts:
    facts: Facts = {}
    lines = line_values(team.to_dict())
    for tag, values in lines.items():
        jerseys = [each.name for each in SHAPES_BY_TAG[tag].fields if each.is_jersey]
        kickers = sorted(KICKER_TAGS, key=lambda each: each == SPECIALIST_LINES.get(tag))
        wearers = {lines[each]["jersey"]: each for each in kickers} if tag in LINEUPS else {}
        for name, value in values.items():
            if name in jerseys:
                facts[tag, name] = players.get(value) or wearers.get(value, value)
            elif tag in COLORS or (tag == Tag.KICKER and name != "name"):
                facts.setdefault((tag, FIGURES), {})[name] = value
            else:
                facts[tag, name] = value
    for player in team.players:
        values = {name: getattr(player, name) for name in (*PLAYER.named, "derived")}
        values |= player.abilities._asdict()
        facts |= {(players[player.jersey], name): value for name, value in values.items()}
    return facts


def jerseys_in(facts: Facts) -> dict[Who, int]:
    return {
        owner: value
        for (owner, name), value in facts.items()
        if isinstance(owner, Who) and name == "jersey"
    }


def team_of(facts: Facts) -> Team:
    """Every `Who` in the facts must be on their roster."""
    jerseys: dict[Any, Any] = jerseys_in(facts)
    jerseys |= {tag: jerseys.get(facts[tag, "jersey"], facts[tag, "jersey"]) for tag in KICKER_TAGS}
    values: dict[Any, dict[str, Any]] = {}
    for (owner, name), value in facts.items():
        is_jersey = isinstance(owner, str) and (owner in LINEUPS or name == "jersey")
        its = (
            value if name == FIGURES else {name: jerseys.get(value, value) if is_jersey else value}
        )
        values.setdefault(owner, {}).update(its)
    players = [_player(values.pop(who)) for who in jerseys_in(facts)]
    return team_from_values(values, players)


def _player(values: dict[str, Any]) -> Player:
    own = Abilities(*map(values.pop, Abilities._fields))
    abilities = derive(values["position"], values["rank"]) if values["derived"] else own
    return Player(**values, abilities=abilities)
