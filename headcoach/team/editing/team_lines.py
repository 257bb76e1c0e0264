"""Setting a line that has a tag, with what follows from a new kicker, returner or front."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from headcoach.team.club_settings import SETTING_ON
from headcoach.team.colors import COLORS, LEVELS, from_hex, from_name
from headcoach.team.document import Document
from headcoach.team.editing.club_settings import checked_setting, with_setting
from headcoach.team.editing.edit import TeamEdit
from headcoach.team.editing.lineups import (
    with_new_front,
    with_player_in,
    with_returner,
    with_slots,
)
from headcoach.team.editing.notes import Owner
from headcoach.team.editing.words import checked_text, edit_error, known_tag, with_edits, with_line
from headcoach.team.kicker_names import kicker_names, name_edits
from headcoach.team.model import Value
from headcoach.team.readable import lineup_in
from headcoach.team.slots import LAST_SLOT, LINEUPS
from headcoach.team.syntax import shapes
from headcoach.team.syntax.shapes import SHAPES_BY_TAG
from headcoach.team.tags import KICKER_TAGS, RETURN_TEAMS, SPECIALIST_LINES, Tag
from headcoach.text.errors import HeadcoachError
from headcoach.text.source import Edit
from headcoach.text.wording import listed, shortened

# A league's averages in the late 1980s.
USUAL_FIGURES: dict[str, dict[str, float]] = {
    Tag.PUNTER: {"average": 41.1},
    Tag.KICKER: {"good": 18, "attempts": 25},
    Tag.KICK_RETURNER: {"average": 20.2},
    Tag.PUNT_RETURNER: {"average": 9.1},
}


@dataclass(frozen=True)
class SetLine(TeamEdit):
    """Set some fields of a line by their names, or all the fields of a line that is missing.

    A colour also takes `color`, which is its name, its hex or its three levels. A kicker or a
    punter also takes `name`, `.NA` takes `passing`, and `.HF` takes `climate`.
    """

    tag: str
    values: Mapping[str, Value]

    def made_in(self, document: Document) -> Document:
        tag, values = self.tag, dict(self.values)
        if unknown := [key for key in values if key not in keys_of(tag)]:
            reason = f".{tag} has no {shortened(unknown[0])}; it has {listed(keys_of(tag))}"
            raise edit_error(document, reason)
        if tag in COLORS and "color" in values:
            values |= _levels(document, tag, str(values.pop("color")))
        if tag in SETTING_ON and SETTING_ON[tag].name in values:
            setting = checked_setting(document, tag, values.pop(SETTING_ON[tag].name))
            return with_setting(with_line(document, tag, values), tag, setting)
        name = values.pop("name", None) if tag in KICKER_TAGS else None
        changed = _followed_up(document, with_line(document, tag, values), tag)
        if name is None:
            return changed
        jersey = changed.jersey_on(tag)
        if jersey in changed.roster and str(name).strip():
            raise edit_error(document, f"{jersey} has his name on his player line; change it there")
        return with_kicker_name(changed, kicking_lines(changed, jersey) or [tag], str(name))

    def asks_for(self, owner: Owner, field: str) -> bool:
        if self.tag in LINEUPS:
            return owner == self.tag
        return owner == self.tag and (field in ("", *self.values) or "color" in self.values)


def keys_of(tag: str) -> list[str]:
    """The names that a `SetLine` takes for this tag."""
    more = ["color"] if tag in COLORS else ["name"] if tag in KICKER_TAGS else []
    if tag in SETTING_ON:
        more = [SETTING_ON[tag].name]
    return [*SHAPES_BY_TAG[tag].named, *more]


def line_in_order(document: Document, typed_tag: str, values: Sequence[Value]) -> SetLine:
    """The edit for a tag and all of its values, in the order of the line."""
    shape = SHAPES_BY_TAG[known_tag(document, typed_tag)]
    if shape.tag in COLORS:
        return SetLine(shape.tag, {"color": " ".join(map(str, values))})
    if len(values) != len(shape.fields):
        raise _wrong_count(document, shape.tag)
    return SetLine(shape.tag, dict(zip(shape.named, values, strict=True)))


def kicking_lines(document: Document, jersey: int | None) -> list[str]:
    return [tag for tag in KICKER_TAGS if jersey is not None and document.jersey_on(tag) == jersey]


def with_kicker_name(document: Document, tags: Sequence[str], name: str) -> Document:
    """Name the player on the `.FG` or `.PU` line, or on both. An empty name leaves him unnamed."""
    if name := name.strip():
        name = checked_text(document, shapes.NAME, name).strip('"')
    edits: list[Edit] = []
    for tag in tags:
        if (line := document.line(tag)) is None:
            raise edit_error(document, f"a name needs exactly one .{tag} line to stand on")
        edits += name_edits(line, name)
    return with_edits(document, edits)


def _followed_up(before: Document, after: Document, tag: str) -> Document:
    if tag == Tag.FRONT:
        return with_new_front(before, after)
    if tag in RETURN_TEAMS.values():
        return with_returner(before, after, tag)
    if tag not in SPECIALIST_LINES.values():
        return after
    old, new = before.jersey_on(tag), after.jersey_on(tag)
    if old is None or new is None or old == new:
        return after
    if tag in KICKER_TAGS:
        return _with_new_kicker(before, after, tag, old, new)
    can_return = new in after.roster and None not in lineup_in(after, RETURN_TEAMS[tag])
    return with_player_in(after, RETURN_TEAMS[tag], LAST_SLOT, new) if can_return else after


def _with_new_kicker(before: Document, after: Document, tag: str, old: int, new: int) -> Document:
    """He takes the old one's slots. A jersey that nobody has is the same kicker's new number."""
    for lineup in (each for each, line in SPECIALIST_LINES.items() if line == tag):
        *others, last = lineup_in(after, lineup)
        if last == old:
            vacated = {index: None for index, jersey in enumerate(others) if jersey == new}
            after = with_slots(after, {lineup: {**vacated, LAST_SLOT: new}})
    if new in before.roster or kicking_lines(before, new) or kicking_lines(after, old):
        return with_kicker_name(after, [tag], kicker_names(before).get(new, ""))
    return after


def _levels(document: Document, tag: str, typed: str) -> dict[str, Value]:
    """A colour's three levels, from those themselves, from its name or from hex."""
    if not (typed := typed.strip()):
        raise edit_error(document, "the colour cannot be empty")
    color = from_hex(typed) or from_name(typed)
    if not color and not any(map(str.isdigit, typed)):
        forms = "a name such as navy or royal blue, #04a, or three levels from 0 to 15"
        raise edit_error(document, f"{shortened(typed)} is not a colour; write {forms}")
    levels: Sequence[Value] = color or re.split(r"[ ,]+", typed)
    if len(levels) != len(LEVELS):
        raise _wrong_count(document, tag)
    return dict(zip(LEVELS, levels, strict=True))


def _wrong_count(document: Document, tag: str) -> HeadcoachError:
    shape = SHAPES_BY_TAG[tag]
    return edit_error(document, f".{tag} takes {len(shape.fields)} values: {shape.example}")
