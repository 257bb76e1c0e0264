"""A team without its format: the roster, the lineups and the club, and the changes to each."""

from typing import TypedDict

from headcoach.team.abilities import (
    ABILITY_HEADINGS,
    ABILITY_TITLES,
    LOWEST_RANK,
    Abilities,
    derive,
)
from headcoach.team.building import build_player
from headcoach.team.checks.team_lines import color_in
from headcoach.team.colors import COLORS, to_hex
from headcoach.team.completion import CHOICES
from headcoach.team.document import JERSEY, NAME, POSITION, RANK, Document, Line, name_in
from headcoach.team.editing import lineups, players
from headcoach.team.editing.lineups import DocumentWithNotes
from headcoach.team.editing.records import set_kicker_name, set_line
from headcoach.team.fit import rating, unfamiliarity
from headcoach.team.kicker_names import KICKER_TAGS, name_on
from headcoach.team.positions import POSITIONS, free_jerseys
from headcoach.team.selection import SPECIALIST_LINES
from headcoach.team.slots import KICKER, LINEUPS, MOST_PLAYERS, PUNTER, Slot, slots_of
from headcoach.team.syntax import shapes
from headcoach.team.syntax.shapes import TEAM_LINES, Field
from headcoach.ui.formations import FIELD_HEIGHT, FIELD_WIDTH, SLOT_HEIGHT, SLOT_WIDTH, spots
from headcoach.ui.web.values import Edited, TeamText, document_of, edited

_RETURNER_TAGS = ("KR", "PR")


class Ability(TypedDict):
    value: float
    is_own: bool
    """Whether it differs from what the rank and the position would give."""


class PlayerRow(TypedDict):
    line: int
    jersey: str
    name: str
    position: str
    rank: str
    starts: str
    """His slot on offense or defense, if he has one."""
    abilities: list[Ability]
    """Empty if his line has an error or he shares his jersey, which only the text can mend."""


class AbilityColumn(TypedDict):
    key: str
    heading: str
    title: str


class Position(TypedDict):
    code: str
    title: str
    free_jersey: str


class Roster(TypedDict):
    players: list[PlayerRow]
    most_players: int
    abilities: list[AbilityColumn]
    positions: list[Position]


class Card(TypedDict):
    code: str
    label: str
    jersey: int | None
    surname: str
    x: float
    """The card's centre, as a share of the field's width."""
    y: float


class Formation(TypedDict):
    tag: str
    title: str
    cards: list[Card]


class Candidate(TypedDict):
    jersey: int
    name: str
    position: str
    rating: float | None
    """For this slot, less what he loses out of position."""
    suits: bool
    slot: str | None
    """Where he stands in this lineup now."""


class ClubField(TypedDict):
    title: str
    value: str
    choices: list[tuple[str, str]]


class ClubLine(TypedDict):
    tag: str
    title: str
    fields: list[ClubField]
    color: str | None
    """For a colour's line that can be read, the colour in hex."""


def roster(team: TeamText) -> Roster:
    document = document_of(team)
    starts = lineups.starting_slots(document)
    taken = {word.whole for word in players.jersey_words(document)}
    columns = zip(Abilities._fields, ABILITY_HEADINGS, ABILITY_TITLES, strict=True)
    return Roster(
        players=[
            PlayerRow(
                line=line.number,
                jersey=line.field(JERSEY).text,
                name=name_in(line.field(NAME)),
                position=name_in(line.field(POSITION)),
                rank=name_in(line.field(RANK)),
                starts=starts.get(line.field(JERSEY).whole, ""),
                abilities=_abilities(document, line),
            )
            for line in document.players
        ],
        most_players=MOST_PLAYERS,
        abilities=[AbilityColumn(key=k, heading=h, title=t) for k, h, t in columns],
        positions=[
            Position(code=code, title=title, free_jersey=str([*free_jerseys(code, taken), ""][0]))
            for code, title in POSITIONS.items()
        ],
    )


def set_player(team: TeamText, jersey: int, field: str, value: str) -> Edited:
    """The field is `jersey`, `name`, `position`, `rank`, or an ability, which "" resets."""

    def change(document: Document) -> Document:
        match field:
            case "jersey":
                return players.renumber(document, jersey, value)
            case "name":
                return players.set_player(document, jersey, name=value)
            case "position":
                return players.set_player(document, jersey, position=value)
            case "rank":
                return players.set_player(document, jersey, rank=value)
            case _ if value.strip():
                return players.set_player(document, jersey, abilities={field: value})
            case _:
                return players.reset_abilities(document, jersey, field)

    return edited(team, change)


def reset_abilities(team: TeamText, jersey: int) -> Edited:
    return edited(team, lambda document: players.reset_abilities(document, jersey))


def add_player(team: TeamText, jersey: str, name: str, position: str, rank: str) -> Edited:
    return edited(team, lambda document: players.add_player(document, jersey, name, position, rank))


def remove_player(team: TeamText, jersey: int) -> Edited:
    return edited(team, lambda document: players.remove_player(document, jersey))


def formations(team: TeamText) -> list[Formation]:
    document = document_of(team)
    front = lineups.front_of(document)

    def cards(tag: str) -> list[Card]:
        jerseys = lineups.lineup_in(document, tag)
        return [
            Card(
                code=slot.code,
                label=slot.label,
                jersey=jersey,
                surname=lineups.surname_in_slot(document, slot, jersey),
                x=(column + SLOT_WIDTH / 2) / FIELD_WIDTH,
                y=(row + SLOT_HEIGHT / 2) / FIELD_HEIGHT,
            )
            for slot, jersey, (column, row) in zip(
                slots_of(tag, front), jerseys, spots(tag, front), strict=True
            )
        ]

    return [Formation(tag=tag, title=title, cards=cards(tag)) for tag, title in LINEUPS.items()]


def bench(team: TeamText, tag: str, index: int) -> list[Candidate]:
    """Who could take a slot, the best first."""
    document = document_of(team)
    slots = slots_of(tag, lineups.front_of(document))
    slot = slots[index]
    if slot in (KICKER, PUNTER):
        return _specialist(document, tag, slot)
    places = dict(zip(lineups.lineup_in(document, tag), slots, strict=True))
    return [
        Candidate(
            jersey=player.jersey,
            name=player.name,
            position=player.position,
            rating=max(
                rating(player, tag, slot) - unfamiliarity(player.position, slot), LOWEST_RANK
            ),
            suits=slot.suits(player.position),
            slot=places[player.jersey].code if player.jersey in places else None,
        )
        for player in lineups.candidates(document, tag, slot)
    ]


def set_slot(team: TeamText, tag: str, index: int, jersey: int) -> Edited:
    return edited(team, lambda document: lineups.set_slot(document, tag, index, jersey))


def fill_lineups(team: TeamText, tags: list[str]) -> Edited:
    return edited(team, lambda document: lineups.auto_lineups(document, tags=tags))


def club(team: TeamText) -> list[ClubLine]:
    """The lines above the roster. The kicker's and the punter's have his name as a last field."""
    document = document_of(team)
    lines = []
    for tag, shape in TEAM_LINES.items():
        fields = [_club_field(document, tag, *pair) for pair in enumerate(shape.fields)]
        if tag in KICKER_TAGS and document.field(tag, 0).whole not in document.roster:
            fields.append(ClubField(title="name", value=name_on(document.record(tag)), choices=[]))
        color = color_in(document, tag) if tag in COLORS else None
        lines.append(
            ClubLine(tag=tag, title=shape.title, fields=fields, color=color and to_hex(color))
        )
    return lines


def set_club_line(team: TeamText, tag: str, values: list[str]) -> Edited:
    """The values are those of `club`. A colour may instead be one value, its name or its hex."""

    def change(document: Document) -> Document | DocumentWithNotes:
        if tag == "ND" and "LD" in document.records:
            return lineups.auto_lineups(document, defense=int(values[0]), tags=())
        count = len(TEAM_LINES[tag].fields)
        changed = set_line(document, tag, values[:count])
        is_renamed = values[count:] and values[count] != name_on(document.record(tag))
        return set_kicker_name(changed, tag, values[count]) if is_renamed else changed

    return edited(team, change)


def _abilities(document: Document, line: Line) -> list[Ability]:
    if not line.is_whole or document.player(line.field(JERSEY).whole) is None:
        return []
    player = build_player(line)
    pairs = zip(player.abilities, derive(player.position, player.rank), strict=True)
    return [Ability(value=value, is_own=value != derived) for value, derived in pairs]


def _specialist(document: Document, tag: str, slot: Slot) -> list[Candidate]:
    """Only the player on the kicker's or the punter's own line can take that slot."""
    jersey = document.field(SPECIALIST_LINES[tag], 0).whole
    if jersey is None:
        return []
    name = lineups.surname_in_slot(document, slot, jersey) or f"the {slot.title}"
    place = slot.code if lineups.lineup_in(document, tag)[-1] == jersey else None
    return [
        Candidate(jersey=jersey, name=name, position=slot.code, rating=None, suits=True, slot=place)
    ]


def _club_field(document: Document, tag: str, index: int, field: Field) -> ClubField:
    word, choices = document.field(tag, index), list(CHOICES.get(field, {}).items())
    if field is shapes.JERSEY and tag in _RETURNER_TAGS:
        choices = [
            (str(player.jersey), f"{player.jersey} {player.name}, {player.position}")
            for player in lineups.roster_of(document)
        ]
    return ClubField(title=field.title, value=name_in(word), choices=choices)
