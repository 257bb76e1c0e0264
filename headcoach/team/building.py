"""From a document without errors to its team."""

from headcoach.team.abilities import Abilities, derive
from headcoach.team.checks import all_faults
from headcoach.team.colors import COLORS
from headcoach.team.document import PLUS, Document, Line, Word, name_in
from headcoach.team.kicker_names import name_on
from headcoach.team.model import ByTag, HomeField, Kicker, Player, Specialist, Team
from headcoach.team.slots import LINEUPS
from headcoach.team.syntax.parser import parse
from headcoach.team.syntax.shapes import SHAPES_BY_TAG
from headcoach.text.findings import TeamError, locate
from headcoach.text.source import Source


def build_team(document: Document) -> Team:
    """The team. An error stops this even if it is silenced, since a value is missing or wrong."""
    if errors := [fault for fault in all_faults(document) if fault.is_error]:
        raise TeamError([locate(document.source, fault) for fault in errors])
    fields = {tag: lines[0].fields for tag, lines in document.records.items()}

    def value(tag: str, title: str) -> str:
        """A field by the title that the grammar gives it, wherever in its line it stands."""
        titles = [field.title for field in SHAPES_BY_TAG[tag].fields]
        return _clean(fields[tag][titles.index(title)])

    def specialist(tag: str, name: str = "") -> Specialist:
        jersey, average = int(value(tag, "jersey")), float(value(tag, "average"))
        return Specialist(jersey=jersey, average=average, name=name)

    colors = {tag: tuple(map(_whole, fields[tag])) for tag in COLORS}
    return Team(
        name=value("NA", "name").strip('"'),
        field=HomeField(
            name=value("HF", "name").strip('"'),
            roof=value("HF", "roof"),
            surface=value("HF", "surface"),
        ),
        defense=int(value("ND", "defense")),
        colors=ByTag({tag: (red, green, blue) for tag, (red, green, blue) in colors.items()}),
        punter=specialist("PU", name_on(document.record("PU"))),
        kicker=Kicker(
            jersey=int(value("FG", "jersey")),
            good=int(value("FG", "good kicks")),
            attempts=int(value("FG", "attempts")),
            name=name_on(document.record("FG")),
        ),
        kick_returner=specialist("KR"),
        punt_returner=specialist("PR"),
        players=tuple(map(build_player, document.players)),
        lineups=ByTag({tag: tuple(map(_whole, fields[tag])) for tag in LINEUPS}),
    )


def team_in(name: str, text: str) -> Team:
    return build_team(parse(Source.from_text(name, text)))


def build_player(line: Line) -> Player:
    """The player of a line whose every field has a value."""
    jersey, name, position, rank = line.fields[:PLUS]
    own = [float(_clean(word)) for word in line.fields[PLUS + 1 :]]
    return Player(
        jersey=_whole(jersey),
        name=name_in(name),
        position=_clean(position),
        rank=float(_clean(rank)),
        abilities=Abilities(*own) if own else derive(_clean(position), float(_clean(rank))),
        derived=not own,
    )


def _clean(word: Word) -> str:
    assert word.clean is not None, "a field without a value has an error"
    return word.clean


def _whole(word: Word) -> int:
    return int(_clean(word))
