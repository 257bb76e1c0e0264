"""What each field of each line means: its title, its range and the words for getting it wrong."""

from typing import NamedTuple

from headcoach.team import rules
from headcoach.team.abilities import ABILITY_TITLES, HIGHEST_RANK, LOWEST_RANK
from headcoach.team.slots import LINEUP_SIZE, LINEUPS
from headcoach.text.findings import Rule

FEWEST_PLAYERS = 22
MOST_PLAYERS = 45


class Field(NamedTuple):
    title: str
    terminal: str
    """The grammar's rule for its text."""
    rule: Rule
    """What a wrong value is reported as."""
    wanted: str
    """The right values, in words."""
    bounds: tuple[float, float] | None = None


class Shape(NamedTuple):
    title: str
    fields: tuple[Field, ...]
    example: str


def _rank(title: str) -> Field:
    bounds = (LOWEST_RANK, HIGHEST_RANK)
    return Field(title, "Decimal", rules.BAD_RANK, "a number from 1.0 to 5.0", bounds)


def _count(title: str) -> Field:
    return Field(title, "Whole", rules.BAD_STATISTIC, "a whole number")


JERSEY = Field("jersey", "Whole", rules.BAD_JERSEY, "a number from 0 to 99", (0, 99))
NAME = Field("name", "Name", rules.STRAY_QUOTE, "a name")
POSITION = Field("position", "Position", rules.BAD_POSITION, "one of Head Coach's fourteen")
RANK = _rank("rank")
PLUS = Field("+", "Plus", rules.FIELD_COUNT, "a plus sign")
ROOF = Field("roof", "Roof", rules.BAD_CHOICE, "I (indoor) or O (outdoor)")
SURFACE = Field("surface", "Surface", rules.BAD_CHOICE, "N (natural) or A (artificial)")
FRONT = Field("defense", "Front", rules.BAD_CHOICE, "34 or 43")
AVERAGE = Field("average", "Decimal", rules.BAD_STATISTIC, "a number of yards")
LEVELS = tuple(
    Field(primary, "Whole", rules.BAD_COLOR, "a whole number from 0 to 15", (0, 15))
    for primary in ("red", "green", "blue")
)

PLAYER = Shape("a player line", (JERSEY, NAME, POSITION, RANK), '71 "James, B" OT 3.6')
PLAYER_IN_FULL = Shape(
    "a player line",
    (*PLAYER.fields, PLUS, *map(_rank, ABILITY_TITLES)),
    "7 Jones,W QB 4.0 + 1.1 1.1 1.3 3.8 2.8 4 4.0 3.0 1 1 1 3",
)

COLORS = {
    "HJ": "home jersey",
    "HL": "home letters",
    "VJ": "visitor jersey",
    "VL": "visitor letters",
}
TEAM_LINES = {
    "NA": Shape("team name", (NAME,), '.NA "RIVER KINGS"'),
    "HF": Shape("home field", (NAME, ROOF, SURFACE), '.HF "LEVEE PARK" O N'),
    "ND": Shape("normal defense", (FRONT,), ".ND 43"),
    "HJ": Shape(COLORS["HJ"], LEVELS, ".HJ 0 4 10"),
    "HL": Shape(COLORS["HL"], LEVELS, ".HL 15 15 15"),
    "VJ": Shape(COLORS["VJ"], LEVELS, ".VJ 15 15 15"),
    "VL": Shape(COLORS["VL"], LEVELS, ".VL 0 4 10"),
    "PU": Shape("punter", (JERSEY, AVERAGE), ".PU 8 41.1"),
    "FG": Shape("kicker", (JERSEY, _count("good kicks"), _count("attempts")), ".FG 3 18 25"),
    "KR": Shape("kickoff returner", (JERSEY, AVERAGE), ".KR 28 20.2"),
    "PR": Shape("punt returner", (JERSEY, AVERAGE), ".PR 83 9.1"),
}
RECORDS = {
    **TEAM_LINES,
    "PL": Shape("start of the players", (), ".PL"),
    **{
        tag: Shape(f"{title} lineup", (JERSEY,) * LINEUP_SIZE, f".{tag} and eleven jerseys")
        for tag, title in LINEUPS.items()
    },
}
"""Every tag, in the usual order of a file."""
