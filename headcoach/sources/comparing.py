"""How two collections of teams differ."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from headcoach.sources.input_file import InputFile
from headcoach.sources.lookup import OnError
from headcoach.sources.pairing import Pairs
from headcoach.team.building import build_team
from headcoach.team.difference import differences
from headcoach.team.model import Team
from headcoach.team.syntax.parser import parse
from headcoach.text.findings import TeamError
from headcoach.text.notices import notify
from headcoach.text.progress import tracked
from headcoach.text.wording import counted

if TYPE_CHECKING:
    from headcoach.team.conventions import Conventions


@dataclass
class Difference:
    a: str | None
    b: str | None
    status: Literal["changed", "only_a", "only_b", "errors"]
    differences: list[str] = field(default_factory=list)


def between_teams(a: InputFile, b: InputFile) -> list[Difference]:
    changes = differences(_team(a), _team(b))
    return [Difference(a.name, b.name, "changed", changes)] if changes else []


def between_collections(pairs: Pairs, on_error: OnError) -> Iterator[Difference]:
    """A file is compared as it would be fitted to the other side's disk, if that is closer."""
    learned = cache(_conventions)
    fitted = 0
    for a, b in tracked(pairs, "Comparing"):
        if not (a and b):
            yield Difference(
                a.name if a else None, b.name if b else None, "only_a" if a else "only_b"
            )
            continue
        try:
            found = [] if a.data == b.data else between_teams(a, b)
        except TeamError as error:
            on_error(error)
            yield Difference(a.name, b.name, "errors")
            continue
        places = [each.within for each in (a, b) if each.within]
        if found and len(places) == 1 and (conventions := learned(places[0].image)):
            closer = between_teams(*(_fitted(each, conventions) for each in (a, b)))
            if not closer or len(closer[0].differences) < len(found[0].differences):
                found, fitted = closer, fitted + 1
        yield from found
    if fitted:
        notify(f"In {counted(fitted, 'team')}, what was only fitted to the game's own is left out.")


def _team(file: InputFile) -> Team:
    return build_team(parse(file.source))


def _conventions(image: Path) -> "Conventions | None":
    from headcoach.disk.image import open_image  # amitools is slow to import
    from headcoach.disk.own_teams import conventions_of

    return conventions_of(open_image(image))


def _fitted(file: InputFile, conventions: "Conventions") -> InputFile:
    from headcoach.sources.for_amiga import for_amiga  # it imports amitools too

    return (
        file if file.within else replace(file, data=for_amiga(replace(file), conventions).team.data)
    )
