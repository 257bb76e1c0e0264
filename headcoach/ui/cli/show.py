from collections.abc import Iterator

import click

from headcoach.api.teams import load
from headcoach.team.abilities import ABILITY_HEADINGS, ABILITY_TITLES
from headcoach.team.colors import to_hex, to_rgb
from headcoach.team.model import Team
from headcoach.team.slots import LINEUPS, slots_of
from headcoach.team.summary import ground, who
from headcoach.ui.cli import options
from headcoach.ui.cli.terminal import (
    has_colour,
    heading,
    print_json,
    print_lines,
    print_out,
    styled,
    table,
    wrapped,
)

_PAIRS = (("LO", "LD"), ("LK", "LR"), ("LP", "LQ"), ("LF",))


@click.command("show")
@options.team()
@options.as_json
def command(team: str, as_json: bool) -> None:
    """Print a team's roster, abilities, lineups by slot and jersey colours.

    \b
    Example:
      headcoach show rebels
      headcoach show teams.adf:mine.team --json
    """
    shown = load(team)
    if as_json:
        print_json(shown.to_dict())
        return
    print_out(styled(shown.name, bold=True))
    print_lines(table(_facts(shown), "<"))
    heading("Roster")
    print_lines(table(_roster(shown), "><<>", header=True, gap=1))
    legend = zip(ABILITY_HEADINGS, ABILITY_TITLES, strict=True)
    print_lines(wrapped(", ".join(map(" ".join, legend)) + "; + set on his line, not derived"))
    print_out()
    print_lineups(shown)


def print_lineups(team: Team) -> None:
    for tags in _PAIRS:
        if tags is not _PAIRS[0]:
            print_out()
        rows = zip(*(_lineup(team, tag) for tag in tags), strict=True)
        print_lines(
            table(([cell for part in row for cell in part] for row in rows), "<><<<><", header=True)
        )


def _facts(team: Team) -> Iterator[list[str]]:
    yield ["Home field", f"{team.field.name} ({ground(team)})"]
    yield ["Defense", str(team.defense)]
    for title, jersey_tag, letters_tag in (("At home", "HJ", "HL"), ("Away", "VJ", "VL")):
        jersey, letters = team.colors[jersey_tag], team.colors[letters_tag]
        levels = [f"{' '.join(map(str, each))} ({to_hex(each)})" for each in (jersey, letters)]
        sample = styled(" 88 ", to_rgb(letters), on=to_rgb(jersey), bold=True)
        swatch = [sample] if has_colour() else []
        yield [title, "jersey {}, letters {}".format(*levels), *swatch]
    kicker = team.kicker
    yield [
        "Kicker",
        f"No. {who(team, kicker.jersey)}: {kicker.good} of {kicker.attempts} field goals",
    ]
    for title, man in (
        ("Punter", team.punter),
        ("Kickoff returns", team.kick_returner),
        ("Punt returns", team.punt_returner),
    ):
        yield [title, f"No. {who(team, man.jersey)}: {man.average} yards"]


def _roster(team: Team) -> Iterator[list[str]]:
    yield ["No", "Name", "Pos", "Rank", "", *ABILITY_HEADINGS]
    for man in team.players:
        mark, abilities = "" if man.derived else "+", (f"{each:.1f}" for each in man.abilities)
        yield [str(man.jersey), man.name, man.position, str(man.rank), mark, *abilities]


def _lineup(team: Team, tag: str) -> Iterator[list[str]]:
    yield [f".{tag}", "", LINEUPS[tag].capitalize(), " " * 8]
    for slot, jersey in zip(slots_of(tag, team.defense), team.lineups[tag], strict=True):
        man = next((each for each in team.players if each.jersey == jersey), None)
        details = [man.name, f"{man.position} {man.rank}"] if man else [f"({slot.title})", ""]
        yield [slot.code, str(jersey), *details]
