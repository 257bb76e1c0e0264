"""From a script's statements to what they ask for."""

from dataclasses import dataclass

from headcoach.plan.building import PLAN_TAGS
from headcoach.team.slots import LINEUPS
from headcoach.text.script.formatting import spelled
from headcoach.text.script.model import Script, Token


@dataclass(frozen=True, kw_only=True)
class Orders:
    defense: int | None
    lineups: dict[str, list[int]]
    plan: str | None
    """Its statements, or None to leave the plan as it stands."""
    new_jerseys: dict[int, int]


def read_orders(script: Script) -> Orders:
    """Of a script without errors."""
    plan = "".join(f".{spelled(each.tokens)}\n" for each in script.tagged(*PLAN_TAGS))
    front = last_value(script, "ND")
    return Orders(
        defense=front.number if front else None,
        lineups={
            each.tag: [token.number for token in each.tokens[1:]]
            for each in script.tagged(*LINEUPS)
        },
        plan=plan or None,
        new_jerseys={
            each.tokens[1].number: each.tokens[2].number for each in script.tagged("JERSEY")
        },
    )


def last_value(script: Script, tag: str) -> Token | None:
    return next((each.tokens[1] for each in reversed(script.tagged(tag))), None)


def team_of(script: Script) -> str | None:
    return next((each.tokens[1].text.lower() for each in script.tagged("TEAM")), None)


def turn_of(script: Script, season: int, week: int) -> tuple[int, int]:
    """The season and week that orders are for, when they are read in these."""
    its_season, its_week = (last_value(script, tag) for tag in ("SEASON", "WEEK"))
    if its_season and its_season.number != season:
        season, week = its_season.number, 1
    return season, its_week.number if its_week else week
