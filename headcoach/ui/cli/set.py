"""The commands that change one part of a team."""

from collections.abc import Sequence

import click

from headcoach.api.teams import load
from headcoach.sources.working_copy import locked_copy
from headcoach.team.document import Document
from headcoach.team.editing import lineups, players, records
from headcoach.team.editing.edits import Value, edit_error
from headcoach.team.editing.lineups import auto_lineups
from headcoach.team.kicker_names import KICKER_TAGS
from headcoach.team.selection import SPECIALIST_LINES
from headcoach.team.slots import LINEUPS
from headcoach.team.syntax import shapes
from headcoach.ui.cli import options
from headcoach.ui.cli.saving import save_and_exit
from headcoach.ui.cli.show import print_lineups
from headcoach.ui.cli.terminal import print_lines


@click.command("set", context_settings={"ignore_unknown_options": True})
@options.team("file")
@click.argument("what")
@click.argument("values", nargs=-1, required=True)
@click.option("--keep-abilities", is_flag=True, help="Do not shift a + line with its rank.")
def set_command(file: str, what: str, values: tuple[str, ...], keep_abilities: bool) -> None:
    """Change a team line, a lineup or a player, and nothing else in the file.

    WHAT is a tag, a player, add or remove. A player is given by his jersey or his name. He takes
    name=, jersey=, position=, rank=, any ability such as pass_block=, and abilities=derived.
    FG and PU take name= too, for a kicker or punter who has no player line.

    \b
    Example:
      headcoach set mine.team NA "Harbor Cats"
      headcoach set mine.team HJ navy
      headcoach set mine.team LO RT=78 QB=Baird
      headcoach set mine.team Colby rank=4.2 speed=4.8 jersey=22
      headcoach set mine.team FG 4 20 26 name="Lund, K"
      headcoach set mine.team add 55 "Smith, J" LB 3.2
      headcoach set mine.team remove 55
    """
    with locked_copy(file) as copy:
        copy.apply(_changed(copy.document, what, values, keep_abilities))
        save_and_exit(copy)


def _changed(document: Document, what: str, values: Sequence[str], keep: bool) -> Document:
    if what == "add":
        if len(values) != len(shapes.PLAYER.fields):
            raise click.UsageError("add takes a jersey, a name, a position and a rank")
        return players.add_player(document, *values)
    if what == "remove":
        for jersey in values:
            document = players.remove_player(document, players.jersey_of(document, jersey))
        return document
    is_tag = what.upper().removeprefix(".") in shapes.SHAPES_BY_TAG
    if what[:1].isdigit() or (not is_tag and "=" in values[0] and not what.startswith(".")):
        return _with_player(document, players.jersey_of(document, what), _settings(values), keep)
    tag = records.known_tag(document, what)
    if tag in LINEUPS and "=" in values[0]:
        for slot, player in _settings(values).items():
            document = lineups.set_named_slot(
                document, tag, slot, players.jersey_of(document, player)
            )
        return document
    if tag in KICKER_TAGS and values[-1].lower().startswith("name="):
        return _with_named_kicker(document, tag, values[:-1], values[-1].partition("=")[2])
    return records.set_line(document, tag, _values_of(document, tag, values))


def _with_named_kicker(document: Document, tag: str, values: Sequence[str], name: str) -> Document:
    if values:
        document = records.set_line(document, tag, _values_of(document, tag, values))
    jersey = document.field(tag, 0).whole
    if jersey is None:
        raise edit_error(document, f"the .{tag} line needs a jersey before it can take a name")
    if jersey in document.roster:
        advice = f"`headcoach set FILE {jersey} name=NAME` changes it"
        raise edit_error(document, f"{jersey} has his name on his player line; {advice}")
    return players.set_player(document, jersey, name=name)


def _values_of(document: Document, tag: str, typed: Sequence[str]) -> Sequence[Value]:
    """A line's values, with jerseys for names. A specialist alone keeps the line's figures."""
    fields = shapes.SHAPES_BY_TAG[tag].fields
    if tag == "NA":
        return [" ".join(typed)]
    line = document.record(tag)
    if tag in SPECIALIST_LINES.values() and len(typed) == 1 and line and line.is_whole:
        typed = [*typed, *(word.text for word in line.fields[1:])]
    if len(typed) != len(fields):
        return typed
    return [
        players.jersey_of(document, each) if field.rule is shapes.JERSEY.rule else each
        for field, each in zip(fields, typed, strict=True)
    ]


def _settings(values: Sequence[str]) -> dict[str, str]:
    if bad := [value for value in values if "=" not in value]:
        raise click.UsageError(f"{bad[0]!r} should look like rank=3.5")
    pairs = (value.partition("=") for value in values)
    return {key.lower().replace("-", "_"): value for key, _, value in pairs}


def _with_player(document: Document, jersey: int, settings: dict[str, str], keep: bool) -> Document:
    new_jersey = settings.pop("jersey", None)
    if (abilities := settings.pop("abilities", None)) is not None:
        if abilities != "derived":
            raise click.UsageError("abilities= takes only the word derived")
        document = players.reset_abilities(document, jersey)
    if settings:
        name, position, rank = (settings.pop(key, None) for key in ("name", "position", "rank"))
        document = players.set_player(
            document,
            jersey,
            name=name,
            position=position,
            rank=rank,
            abilities=settings,
            keep_abilities=keep,
        )
    return document if new_jersey is None else players.renumber(document, jersey, new_jersey)


@click.command("lineups")
@options.team("file")
@click.option("--auto", is_flag=True, help="Fill all seven by ability, and add any missing line.")
@click.option("--missing", is_flag=True, help="Like --auto, but keep the lineups that are there.")
@options.defense
def lineups_command(file: str, auto: bool, missing: bool, defense: int | None) -> None:
    """Print a team's lineups, or fill them with the best players.

    With --auto, a file that has only a name and players becomes a whole team.

    \b
    Example:
      headcoach lineups mine.team
      headcoach lineups mine.team --auto --defense 34
    """
    if not (auto or missing):
        if defense:
            raise click.UsageError("--defense goes with --auto or --missing")
        print_lineups(load(file))
        return
    with locked_copy(file) as copy:
        tags = () if missing else LINEUPS
        document, notes = auto_lineups(copy.document, defense=defense, tags=tags)
        copy.apply(document)
        print_lines(notes, err=True)
        save_and_exit(copy)
