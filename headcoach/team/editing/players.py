"""Changing, adding, removing and renumbering players."""

import operator
import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches

from headcoach.team.abilities import Abilities, derive, shifted
from headcoach.team.building import build_player
from headcoach.team.document import (
    JERSEY,
    NAME,
    PLUS,
    POSITION,
    RANK,
    Document,
    Line,
    Word,
    name_in,
)
from headcoach.team.editing.edits import (
    Value,
    checked_text,
    edit_error,
    line_after,
    line_removed,
    with_edits,
    word_edits,
)
from headcoach.team.editing.lineups import lineup_in, with_lineups
from headcoach.team.editing.records import set_kicker_name, set_line
from headcoach.team.kicker_names import KICKER_TAGS, kicker_names
from headcoach.team.positions import POSITIONS
from headcoach.team.slots import FEWEST_PLAYERS, KICKER, LINEUPS, MOST_PLAYERS, PUNTER, slots_of
from headcoach.team.syntax import shapes
from headcoach.team.syntax.shapes import PLAYER, PLAYER_IN_FULL
from headcoach.text.latin1 import transliterate
from headcoach.text.source import Edit, Span
from headcoach.text.wording import listed, shortened

SPECIALIST_TAGS = ("PU", "FG", "KR", "PR")

_ABILITY_FIELDS = dict(zip(Abilities._fields, PLAYER_IN_FULL.fields[PLUS + 1 :], strict=True))


def line_of(document: Document, jersey: int) -> Line:
    line = document.player(jersey)
    if line is None:
        wearers = "more than one player" if jersey in document.roster else "nobody on the roster"
        raise edit_error(document, f"{wearers} has jersey {jersey}")
    return line


def jersey_of(document: Document, typed: str) -> int:
    """The jersey that is typed, or that of the one player with this name or surname."""
    if not any(map(str.isalpha, typed)):
        return int(checked_text(document, shapes.JERSEY, typed))
    names = {jersey: name_in(lines[0].field(NAME)) for jersey, lines in document.roster.items()}
    names |= kicker_names(document)
    wanted = _name_parts(typed)
    for fits in (operator.eq, _is_among, _is_short_for):
        found = [
            jersey for jersey, name in names.items() if wanted and fits(wanted, _name_parts(name))
        ]
        if len(found) == 1:
            return found[0]
        if found:
            choices = listed((f"{each} {shortened(names[each])}" for each in found), "or")
            raise edit_error(document, f"{shortened(typed)} could be {choices}; give his jersey")
    close = get_close_matches(typed, names.values(), 1)
    hint = f"; did you mean {shortened(close[0])}?" if close else ""
    raise edit_error(document, f"nobody on the roster is called {shortened(typed)}{hint}")


def _name_parts(name: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", transliterate(name).casefold()))


def _is_among(wanted: set[str], parts: set[str]) -> bool:
    return wanted <= parts


def _is_short_for(wanted: set[str], parts: set[str]) -> bool:
    """Whether the names agree but for an initial, as Max Baird and Baird,M do."""
    initials = [{each[0] for each in a - b} for a, b in ((wanted, parts), (parts, wanted))]
    has_an_initial = any(len(each) == 1 for each in wanted ^ parts)
    return bool(wanted & parts) and has_an_initial and initials[0] == initials[1]


def set_player(
    document: Document,
    jersey: int,
    *,
    name: str | None = None,
    position: str | None = None,
    rank: Value | None = None,
    abilities: Mapping[str, Value] | None = None,
    keep_abilities: bool = False,
) -> Document:
    """Change a player. His own abilities shift with his rank and position, unless they are kept."""
    if jersey not in document.roster and (tags := _kicking_lines(document, jersey)):
        if position is not None or rank is not None or abilities:
            reason = f"{jersey} is only on the .{tags[0]} line, so he has just a name and a jersey"
            raise edit_error(document, reason)
        return document if name is None else _with_kicker_name(document, tags, name)
    line = line_of(document, jersey)
    if line.is_miscounted:
        raise edit_error(document, f"line {line.number} cannot be read; mend it first")
    edits: list[Edit] = []
    for word, field, value in zip(
        line.fields[1:], PLAYER.fields[1:], (name, position, rank), strict=False
    ):
        if value is not None:
            edits += word_edits([word], [field], [checked_text(document, field, value)])
    changed = with_edits(document, edits)
    wanted: dict[str, Value] = {}
    if line.is_whole and not keep_abilities and not (old := build_player(line)).derived:
        new = build_player(line_of(changed, jersey))
        tables = derive(old.position, old.rank), derive(new.position, new.rank)
        wanted = shifted(old.abilities, *tables)._asdict()
    return _with_abilities(changed, jersey, wanted | dict(abilities or {}))


def _kicking_lines(document: Document, jersey: int) -> list[str]:
    return [tag for tag in KICKER_TAGS if document.field(tag, 0).whole == jersey]


def _with_kicker_name(document: Document, tags: list[str], name: str) -> Document:
    for tag in tags:
        document = set_kicker_name(document, tag, name)
    return document


def reset_abilities(document: Document, jersey: int, *names: str) -> Document:
    """Give these abilities, or all, their derived values. A `+` that adds nothing goes."""
    line = line_of(document, jersey)
    if names and line.is_whole and not (player := build_player(line)).derived:
        table = derive(player.position, player.rank)
        values = {name: getattr(table, name) for name in names}
        if player.abilities._replace(**values) != table:
            return _with_abilities(document, jersey, values)
    if line.field(PLUS).text != "+":
        return document
    return with_edits(document, [Edit(Span(line.field(RANK).span.end, line.data_span.end), "")])


def add_player(
    document: Document, jersey: Value, name: str, position: str, rank: Value
) -> Document:
    """Add a player below the last of his position."""
    values = (jersey, name, position, rank)
    texts = [checked_text(document, *pair) for pair in zip(PLAYER.fields, values, strict=True)]
    if int(texts[JERSEY]) in document.roster:
        raise edit_error(document, f"jersey {texts[JERSEY]} is taken")
    if len(document.players) >= MOST_PLAYERS:
        raise edit_error(document, f"the roster is full, with {MOST_PLAYERS} players")
    if "PL" not in document.records:
        document = set_line(document, "PL", [])
    edit = line_after(document.source, place_for(document, texts[POSITION]), " ".join(texts))
    return with_edits(document, [edit])


def place_for(document: Document, position: str) -> Line:
    """The line below which a new player of this position goes."""
    order = list(POSITIONS)
    mates = [line for line in document.players if line.field(POSITION).clean == position]
    side = [
        line
        for line in document.players
        if (other := line.field(POSITION).clean)
        and (order.index(other) > order.index("QB")) == (order.index(position) > order.index("QB"))
    ]
    return (mates or side or document.players or document.records["PL"])[-1]


def remove_player(document: Document, jersey: int) -> Document:
    """Remove a player, and fill his slots from the bench. A kicker needs no line to go on."""
    line = line_of(document, jersey)
    if len(document.players) == FEWEST_PLAYERS:
        raise edit_error(document, f"a team needs {FEWEST_PLAYERS} players; add one first")
    without = with_edits(document, [line_removed(document.source, line)])
    if line.is_whole:
        tags = _kicking_lines(document, jersey)
        without = _with_kicker_name(without, tags, name_in(line.field(NAME)))
    if len(without.players) < FEWEST_PLAYERS:
        return without
    return with_lineups(without, vacated(document, {jersey}))


def vacated(document: Document, leavers: set[int]) -> dict[str, list[int | None]]:
    """The lineups that these players are in, with their slots empty."""
    kickers = {document.field(tag, 0).whole for tag in ("PU", "FG")}
    lineups = {}
    for tag in LINEUPS:
        players = lineup_in(document, tag)
        staying = [
            None
            if player in leavers and not (slot in (KICKER, PUNTER) and player in kickers)
            else player
            for slot, player in zip(slots_of(tag, 43), players, strict=True)
        ]
        if staying != players:
            lineups[tag] = staying
    return lineups


def renumber(document: Document, jersey: int, new_jersey: Value) -> Document:
    """Change a jersey on every line that names it."""
    new = int(checked_text(document, shapes.JERSEY, new_jersey))
    worn = {word.whole for word in jersey_words(document)}
    if jersey not in worn or len(document.roster.get(jersey, [])) > 1:
        line_of(document, jersey)
    kickers = {document.field(tag, 0).whole for tag in ("PU", "FG")}
    if new != jersey and (new in document.roster or new in kickers):
        raise edit_error(document, f"jersey {new} is taken")
    return with_edits(document, renumbering(document, {jersey: new}))


def renumbering(document: Document, jerseys: Mapping[int, int]) -> Iterator[Edit]:
    for word in jersey_words(document):
        if word.whole is not None and jerseys.get(word.whole, word.whole) != word.whole:
            yield Edit(word.span, str(jerseys[word.whole]))


def jersey_words(document: Document) -> Iterator[Word]:
    """Every word that names a player, on a broken line too."""
    for line in document.lines:
        if line.tag in LINEUPS:
            words = line.fields
        elif line.tag in SPECIALIST_TAGS or line in document.players:
            words = line.fields[:1]
        else:
            continue
        for word in words:
            is_number = word.text.isascii() and word.text.isdecimal() and len(word.text) <= 2
            yield word._replace(clean=word.text) if is_number else word


def _with_abilities(document: Document, jersey: int, values: Mapping[str, Value]) -> Document:
    if not values:
        return document
    if unknown := sorted(values.keys() - _ABILITY_FIELDS.keys()):
        known = listed(_ABILITY_FIELDS)
        raise edit_error(document, f"{shortened(unknown[0])} is not an ability; they are {known}")
    texts = {
        name: checked_text(document, _ABILITY_FIELDS[name], value) for name, value in values.items()
    }
    line = line_of(document, jersey)
    if len(line.fields) > PLUS:
        words = dict(zip(Abilities._fields, line.fields[PLUS + 1 :], strict=True))
        fields = [_ABILITY_FIELDS[name] for name in texts]
        return with_edits(
            document, word_edits([words[name] for name in texts], fields, [*texts.values()])
        )
    if not line.is_whole:
        raise edit_error(document, f"line {line.number} has an error; mend it first")
    twelve = {name: str(value) for name, value in build_player(line).abilities._asdict().items()}
    end = line.data_span.end
    return with_edits(document, [Edit(Span(end, end), " + " + " ".join((twelve | texts).values()))])
