"""What an editor shows of a team, however broken its file: the roster, lineups and club."""

from dataclasses import dataclass

from headcoach.team.abilities import ABILITY_HEADINGS, ABILITY_TITLES, Abilities, derive
from headcoach.team.building import build_player
from headcoach.team.club_settings import CLIMATE, SETTING_ON, setting_on
from headcoach.team.colors import COLORS, to_hex
from headcoach.team.document import Document, Line, Word
from headcoach.team.editing.jerseys import worn_jerseys
from headcoach.team.fit import fit
from headcoach.team.kicker_names import name_on
from headcoach.team.model import CLIMATES, ROOFS, SURFACES
from headcoach.team.positions import POSITIONS, free_jerseys
from headcoach.team.readable import lineup_in, name_in, roster_of, slot_words, slots_in
from headcoach.team.selection import ranked_for
from headcoach.team.slots import KICKER, MOST_PLAYERS, PUNTER, Slot
from headcoach.team.syntax import shapes
from headcoach.team.syntax.shapes import TEAM_LINES, Field
from headcoach.team.tags import KICKER_TAGS, RETURN_TEAMS, SPECIALIST_LINES, STARTING_LINEUPS

CHOICES = {
    shapes.POSITION: POSITIONS,
    shapes.ROOF: ROOFS,
    shapes.SURFACE: SURFACES,
    shapes.FRONT: {
        "43": "four linemen, three linebackers",
        "34": "three linemen, four linebackers",
    },
}
"""For each field that has only a few values, what each one means."""


@dataclass(frozen=True)
class Ability:
    value: float
    derived: float
    """What the rank and the position would give."""
    is_own: bool
    """Whether the two differ."""


@dataclass(frozen=True)
class PlayerRow:
    line: int
    jersey: str
    name: str
    position: str
    rank: str
    starts: str
    """His slot on offense or defense, if he has one."""
    number: int | None
    """His jersey, for edits. It is None if only the text can mend his line."""
    rank_value: float | None
    has_plus: bool
    abilities: list[Ability]
    """Empty if his line has an error, or he shares his jersey."""


@dataclass(frozen=True)
class AbilityColumn:
    key: str
    heading: str
    title: str


@dataclass(frozen=True)
class Position:
    code: str
    title: str
    free_jersey: str
    """One to offer for a new player."""


@dataclass(frozen=True)
class Roster:
    players: list[PlayerRow]
    most_players: int
    abilities: list[AbilityColumn]
    positions: list[Position]


@dataclass(frozen=True)
class Card:
    """One slot of a lineup."""

    code: str
    label: str
    jersey: str
    """As typed, or empty if the line has none for this slot."""
    surname: str
    """A question mark stands for a player who should be on the roster, and is not."""


@dataclass(frozen=True)
class Candidate:
    jersey: int
    name: str
    position: str
    rating: float | None
    """His fit for this slot. A kicker has none."""
    suits: bool
    slot: str | None
    """Where he stands in this lineup now."""


@dataclass(frozen=True)
class ClubField:
    name: str
    """Its key among the values of a `SetLine`."""
    title: str
    value: str
    choices: list[tuple[str, str]]


@dataclass(frozen=True)
class ClubLine:
    tag: str
    title: str
    fields: list[ClubField]
    color: str | None
    """For a colour's line that can be read, the colour in hex."""


def roster(document: Document) -> Roster:
    starts = {
        jersey: slot.code
        for tag in reversed(STARTING_LINEUPS)  # the offense counts if he plays both ways
        for slot, jersey in zip(slots_in(document, tag), lineup_in(document, tag), strict=True)
        if jersey is not None
    }
    taken = worn_jerseys(document)
    return Roster(
        players=[_player_row(document, line, starts) for line in document.players],
        most_players=MOST_PLAYERS,
        abilities=list(map(AbilityColumn, Abilities._fields, ABILITY_HEADINGS, ABILITY_TITLES)),
        positions=[
            Position(code, title, str(next(iter(free_jerseys(code, taken)), "")))
            for code, title in POSITIONS.items()
        ],
    )


def cards(document: Document, tag: str) -> list[Card]:
    return [
        Card(slot.code, slot.label, word.text if word else "", _surname(document, slot, word))
        for slot, word in zip(slots_in(document, tag), slot_words(document, tag), strict=True)
    ]


def candidates(document: Document, tag: str, slot: Slot) -> list[Candidate]:
    """Who could take a slot, the best first. A kicker's slot is only for the kicker."""
    codes = (each.code for each in slots_in(document, tag))
    places = dict(zip(lineup_in(document, tag), codes, strict=True))
    if slot in (KICKER, PUNTER):
        if (jersey := document.jersey_on(SPECIALIST_LINES[tag])) is None:
            return []
        name = name_in(document, jersey) or f"the {slot.title}"
        return [Candidate(jersey, name, slot.code, None, True, places.get(jersey))]
    return [
        Candidate(
            jersey=player.jersey,
            name=player.name,
            position=player.position,
            rating=fit(player, tag, slot),
            suits=slot.suits(player.position),
            slot=places.get(player.jersey),
        )
        for player in ranked_for(roster_of(document), tag, slot)
    ]


def club(document: Document) -> list[ClubLine]:
    """The team lines. What a line's comment holds, such as a kicker's name, is its last field."""
    lines = []
    for tag, shape in TEAM_LINES.items():
        fields = [_club_field(document, tag, field) for field in shape.fields]
        if tag in KICKER_TAGS and document.jersey_on(tag) not in document.roster:
            fields.append(ClubField("name", "name", name_on(document.line(tag)), []))
        if tag in SETTING_ON:
            fields.append(_setting_field(document, tag))
        color = document.color(tag) if tag in COLORS else None
        lines.append(ClubLine(tag, shape.title, fields, color and to_hex(color)))
    return lines


def _player_row(document: Document, line: Line, starts: dict[int, str]) -> PlayerRow:
    has_own_jersey = document.player(line.jersey) is not None
    abilities = []
    if line.is_whole and has_own_jersey:
        player = build_player(line)
        pairs = zip(player.abilities, derive(player.position, player.rank), strict=True)
        abilities = [Ability(value, derived, value != derived) for value, derived in pairs]
    return PlayerRow(
        line=line.number,
        jersey=line.field("jersey").text,
        name=line.name,
        position=line.field("position").unquoted,
        rank=line.field("rank").unquoted,
        starts="" if line.jersey is None else starts.get(line.jersey, ""),
        number=line.jersey if has_own_jersey and not line.is_miscounted else None,
        rank_value=line.field("rank").number,
        has_plus=line.shape is shapes.PLAYER_IN_FULL,
        abilities=abilities,
    )


def _surname(document: Document, slot: Slot, word: Word | None) -> str:
    if word is None:
        return ""
    name = name_in(document, word.whole) or ("" if slot in (KICKER, PUNTER) else "?")
    return name.partition(",")[0] if "," in name else name.rpartition(" ")[2]


def _setting_field(document: Document, tag: str) -> ClubField:
    setting, choices = SETTING_ON[tag], []
    if setting is CLIMATE:
        choices = [("", "not given"), *((name, f"{name}: {its}") for name, its in CLIMATES.items())]
    return ClubField(
        setting.name, setting.title, setting.spelled(setting_on(document.line(tag))), choices
    )


def _club_field(document: Document, tag: str, field: Field) -> ClubField:
    choices = list(CHOICES.get(field, {}).items())
    if field.is_jersey and tag in RETURN_TEAMS:
        choices = [
            (str(player.jersey), f"{player.jersey} {player.name}, {player.position}")
            for player in roster_of(document)
        ]
    return ClubField(field.name, field.title, document.field(tag, field.name).unquoted, choices)
