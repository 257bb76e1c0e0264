"""From a script's statements to what they ask for."""

from dataclasses import dataclass

from headcoach.plan.building import plan_text
from headcoach.plan.syntax.script import Script
from headcoach.team.slots import LINEUPS


@dataclass(frozen=True, kw_only=True)
class Orders:
    defense: int | None
    lineups: dict[str, list[int]]
    plan: str | None
    """Its statements, or None to leave the plan as it stands."""
    new_jerseys: dict[int, int]


def read_orders(script: Script) -> Orders:
    """The orders in a script without errors."""
    return Orders(
        defense=last_number(script, "ND"),
        lineups={
            node.tag.upper(): [jersey.number for jersey in node.jerseys]
            for node in script.nodes(*LINEUPS)
        },
        plan=plan_text(script) or None,
        new_jerseys={node.old.number: node.new.number for node in script.nodes("JERSEY")},
    )


def last_number(script: Script, tag: str) -> int | None:
    """The value of the last line with this tag, since that is the one that counts."""
    return next((node.value.number for node in reversed(script.nodes(tag))), None)


def team_key_in(script: Script) -> str | None:
    return next((node.team.text.lower() for node in script.nodes("TEAM")), None)


def turn_of(script: Script, season: int, week: int) -> tuple[int, int]:
    """The season and week that orders are for, when they are read in this season and week."""
    its_season = last_number(script, "SEASON") or season
    return its_season, last_number(script, "WEEK") or (week if its_season == season else 1)
