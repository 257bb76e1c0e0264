"""One printable page of a team, to have beside the Amiga."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from headcoach.report.templates import templates_in
from headcoach.team.colors import to_hex
from headcoach.team.model import Player, Team, name_of, roof_and_surface
from headcoach.team.name_styles import SURNAME_ALONE, in_style
from headcoach.team.positions import POSITIONS
from headcoach.team.slots import LINEUPS, slots_of
from headcoach.team.tags import LETTERS_ON, STARTING_LINEUPS, Tag
from headcoach.ui.formations import FIELD_HEIGHT, boxes, spots

MARK = b"<!doctype html>\n<!-- A team's card, by headcoach -->"

_SPECIAL_TEAMS = (Tag.KICKOFF, Tag.KICK_RETURN, Tag.PUNT, Tag.PUNT_RETURN, Tag.FIELD_GOAL)
_STEPS = 1000
"""How finely a formation's width is divided."""


class _Box(NamedTuple):
    """A slot, whose place and width are percentages of its formation."""

    left: float
    top: float
    width: float
    code: str
    jersey: int
    name: str
    short_name: str
    rank: str


def card_page(team: Team) -> str:
    template = templates_in(Path(__file__).parent).get_template("card.html")
    titles = {tag: title.capitalize() for tag, title in LINEUPS.items()}
    titles[Tag.DEFENSE] += f", {team.defense}"
    return template.render(
        team=team,
        ground=roof_and_surface(team),
        kits=list(_kits(team)),
        starters={titles[tag]: list(_boxes(team, tag)) for tag in STARTING_LINEUPS},
        special_teams={titles[tag]: list(_boxes(team, tag)) for tag in _SPECIAL_TEAMS},
        specialists=list(_specialists(team)),
        bench=_bench(team),
    )


def _kits(team: Team) -> Iterator[tuple[str, list[str], list[str]]]:
    for title, tags in zip(("Home", "Away"), LETTERS_ON.items(), strict=True):
        colors = [team.colors[tag] for tag in tags]
        yield title, list(map(to_hex, colors)), [" ".join(map(str, each)) for each in colors]


def _boxes(team: Team, tag: str) -> Iterator[_Box]:
    ranks = {player.jersey: f"{player.rank:.1f}" for player in team.players}
    places = boxes(spots(tag, team.defense), _STEPS, widest=_STEPS / 4)
    style = "{initial}. {surname}" if tag in STARTING_LINEUPS else SURNAME_ALONE
    slots = slots_of(tag, team.defense)
    for ((x, y), width), slot, jersey in zip(places, slots, team.lineups[tag], strict=True):
        yield _Box(
            left=100 * x / _STEPS,
            top=round(100 * (y - 1) / (FIELD_HEIGHT - 1), 1),
            width=100 * width / _STEPS,
            code="" if slot.code.isdigit() else slot.code,
            jersey=jersey,
            name=name_of(team, jersey),
            short_name=in_style(name_of(team, jersey), style),
            rank=ranks.get(jersey, ""),
        )


def _specialists(team: Team) -> Iterator[tuple[str, int, str, str]]:
    kicker = team.kicker
    kicks = f"{kicker.good} of {kicker.attempts}"
    yield "Kicker", kicker.jersey, name_of(team, kicker.jersey), kicks
    for title, each in (
        ("Punter", team.punter),
        ("Kickoff returns", team.kick_returner),
        ("Punt returns", team.punt_returner),
    ):
        yield title, each.jersey, name_of(team, each.jersey), f"{each.average:.1f} yards"


def _bench(team: Team) -> list[Player]:
    """By position, the best first."""
    starters = {jersey for tag in STARTING_LINEUPS for jersey in team.lineups[tag]}
    reserves = (player for player in team.players if player.jersey not in starters)
    return sorted(reserves, key=lambda each: (list(POSITIONS).index(each.position), -each.rank))
