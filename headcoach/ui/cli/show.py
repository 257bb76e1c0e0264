"""Printing a team, within 80 columns."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import click

from headcoach.api.teams import load
from headcoach.team.abilities import ABILITY_HEADINGS, ABILITY_TITLES
from headcoach.team.colors import to_hex, to_rgb
from headcoach.team.model import (
    CLIMATES,
    Player,
    Team,
    extra_facts,
    name_of,
    roof_and_surface,
)
from headcoach.team.name_styles import SHORTEST_WITH_INITIAL, in_style
from headcoach.team.slots import LINEUPS, slots_of
from headcoach.team.tags import STARTING_LINEUPS, Tag
from headcoach.text.files import refuse_unless_marked, write_atomically
from headcoach.text.tables import cut_to, width
from headcoach.text.wording import printable
from headcoach.ui.cli import options
from headcoach.ui.cli.terminal import (
    has_colour,
    heading,
    print_bytes,
    print_err,
    print_json,
    print_lines,
    print_out,
    styled,
    table,
)

_COLUMNS = 80
# What the other columns leave for a name.
_ROSTER_NAME_ROOM, _LINEUP_NAME_ROOM, _FACT_NAME_ROOM, _WEARER_ROOM = 18, 20, 47, 30
_SIDE_BY_SIDE = (
    STARTING_LINEUPS,
    (Tag.KICKOFF, Tag.KICK_RETURN),
    (Tag.PUNT, Tag.PUNT_RETURN),
    (Tag.FIELD_GOAL,),
)


@click.command("show")
@options.team()
@options.as_json
@click.option(
    "--card", type=options.FILE, metavar="FILE.html", help="Write a page to print instead."
)
@options.force
def show_command(team: str, as_json: bool, card: Path | None, force: bool) -> None:
    """Print a team's roster, abilities, lineups by slot and jersey colours.

    The card has the formations, the bench, the specialists and the colours on one A4 or Letter
    page, to have beside the Amiga.

    \b
    Example:
      headcoach show rebels
      headcoach show teams.adf:mine.team --json
      headcoach show mine.team --card mine.html
    """
    loaded = load(team)
    if card:
        _write_card(loaded, card, force=force)
    if as_json:
        print_json(loaded.to_dict())
    elif not card:
        _print_team(loaded)


def _write_card(team: Team, path: Path, *, force: bool) -> None:
    from headcoach.ui.card import MARK, card_page  # its templates are slow to import

    data = card_page(team).encode()
    if str(path) == "-":
        print_bytes(data)
        return
    write_atomically(path, data, None if force else lambda: refuse_unless_marked(path, MARK))
    print_err(f"Wrote {path}. Open it in a browser, and print it.")


def _print_team(team: Team) -> None:
    print_out(styled(cut_to(printable(team.name), _COLUMNS), bold=True))
    print_lines(table(_facts(team), "<"))
    heading("Roster")
    print_lines(_roster(team))
    legend = list(map(" ".join, zip(ABILITY_HEADINGS, ABILITY_TITLES, strict=True)))
    print_lines(table((legend[row::3] for row in range(3)), "<"))
    print_out("A + marks abilities that are set on his line, and not derived.")
    print_out()
    print_lineups(team)


def print_lineups(team: Team) -> None:
    for tags in _SIDE_BY_SIDE:
        if tags is not _SIDE_BY_SIDE[0]:
            print_out()
        rows = zip(*(_lineup(team, tag) for tag in tags), strict=True)
        print_lines(table(([*chain(*row)] for row in rows), "<><<<><", header=True))


def _facts(team: Team) -> Iterator[list[str]]:
    yield ["Home field", f"{cut_to(team.field.name, _FACT_NAME_ROOM)} ({roof_and_surface(team)})"]
    if climate := team.field.climate:
        meaning = "without effect under a roof" if team.field.roof == "I" else CLIMATES[climate]
        yield ["Climate", f"{climate} ({meaning})"]
    if team.passing:
        yield ["Passing", f"{team.passing}% of plays in an even game"]
    yield ["Defense", str(team.defense)]
    for title, jersey_tag, letters_tag in (
        ("At home", Tag.HOME_JERSEY, Tag.HOME_LETTERS),
        ("Away", Tag.VISITOR_JERSEY, Tag.VISITOR_LETTERS),
    ):
        jersey, letters = team.colors[jersey_tag], team.colors[letters_tag]
        levels = [f"{' '.join(map(str, each))} ({to_hex(each)})" for each in (jersey, letters)]
        sample = styled(" 88 ", to_rgb(letters), on=to_rgb(jersey), bold=True)
        swatch = [sample] if has_colour() else []
        yield [title, "jersey {}, letters {}".format(*levels), *swatch]
    kicker = team.kicker
    kicks = f"{kicker.good} of {kicker.attempts} field goals"
    yield ["Kicker", f"No. {_wearer(team, kicker.jersey)}: {kicks}"]
    for title, specialist in (
        ("Punter", team.punter),
        ("Kickoff returns", team.kick_returner),
        ("Punt returns", team.punt_returner),
    ):
        yield [
            title,
            f"No. {_wearer(team, specialist.jersey)}: {round(specialist.average, 2)} yards",
        ]
    yield from ([title, str(value)] for title, value in extra_facts(team).items())


def _roster(team: Team) -> Iterator[str]:
    """A name that is too long for its column gets a line to itself."""
    rows = [["No", "Name", "Pos", "Rank", "", *ABILITY_HEADINGS]]
    for player in team.players:
        name = player.name if width(player.name) <= _ROSTER_NAME_ROOM else ""
        figures = (f"{each:.1f}" for each in player.abilities)
        mark = "" if player.derived else "+"
        jersey = str(player.jersey) if name == player.name else ""
        rows.append([jersey, name, player.position, _rank(player), mark, *figures])
    titles, *lines = table(rows, "><<>", header=True, gap=1)
    yield titles
    for player, line in zip(team.players, lines, strict=True):
        if width(player.name) > _ROSTER_NAME_ROOM:
            yield cut_to(f"{player.jersey:2} {player.name}", _COLUMNS)
        yield line


def _wearer(team: Team, jersey: int) -> str:
    return f"{jersey} {_short(name_of(team, jersey), _WEARER_ROOM)}".rstrip()


def _rank(player: Player) -> str:
    return str(round(player.rank, 2))


def _short(name: str, room: int) -> str:
    return cut_to(name if width(name) <= room else in_style(name, SHORTEST_WITH_INITIAL), room)


def _lineup(team: Team, tag: str) -> Iterator[list[str]]:
    yield [f".{tag}", "", LINEUPS[tag].capitalize(), " " * 8]
    for slot, jersey in zip(slots_of(tag, team.defense), team.lineups[tag], strict=True):
        if player := next((each for each in team.players if each.jersey == jersey), None):
            yield [
                slot.code,
                str(jersey),
                _short(player.name, _LINEUP_NAME_ROOM),
                f"{player.position} {_rank(player)}",
            ]
        else:
            yield [
                slot.code,
                str(jersey),
                _short(name_of(team, jersey), _LINEUP_NAME_ROOM) or f"({slot.title})",
                "",
            ]
