"""Changing the lines that have a tag."""

import re
from collections.abc import Iterator, Sequence

from headcoach.team.colors import COLORS, from_hex, from_name
from headcoach.team.document import Document, Kind, Line
from headcoach.team.editing.edits import (
    Value,
    checked_text,
    edit_error,
    line_after,
    with_edits,
    word_edits,
)
from headcoach.team.kicker_names import kicker_names, name_edits
from headcoach.team.slots import LINEUP_SIZE
from headcoach.team.syntax import shapes
from headcoach.team.syntax.shapes import SHAPES_BY_TAG
from headcoach.text.source import Edit
from headcoach.text.wording import listed, shortened

_KICKING_LINEUPS = {"FG": ("LK", "LF"), "PU": ("LP",)}
_RETURN_LINEUPS = {"KR": "LR", "PR": "LQ"}


def known_tag(document: Document, typed: str) -> str:
    tag = typed.upper().removeprefix(".")
    if tag not in SHAPES_BY_TAG:
        raise edit_error(
            document, f"{shortened(typed)} is not a tag; the tags are {listed(SHAPES_BY_TAG)}"
        )
    return tag


def set_line(document: Document, tag: str, values: Sequence[Value]) -> Document:
    """Give a line these values, or add it. A new kicker or returner takes the old one's slots."""
    tag = known_tag(document, tag)
    edits = list(line_edits(document, tag, values))
    old = document.field(tag, 0).whole if tag in _KICKING_LINEUPS else None
    for lineup in _KICKING_LINEUPS.get(tag, ()):
        word = document.field(lineup, LINEUP_SIZE - 1)
        if old is not None and word.whole == old != int(values[0]):
            edits.append(Edit(word.span, str(int(values[0]))))
    if tag in _RETURN_LINEUPS:
        edits += _returner_edits(document, tag, int(values[0]))
    changed = with_edits(document, edits)
    if old is not None and old != int(values[0]):
        # The old name is stale. The new player is named only if the other line names him.
        return set_kicker_name(changed, tag, kicker_names(document).get(int(values[0]), ""))
    return changed


def set_kicker_name(document: Document, tag: str, name: str) -> Document:
    """Name the player on the `.FG` or `.PU` line. An empty name leaves him unnamed."""
    line = document.record(tag)
    if line is None:
        raise edit_error(document, f"a name needs exactly one .{tag} line to stand on")
    if name := name.strip():
        name = checked_text(document, shapes.NAME, name).strip('"')
    return with_edits(document, name_edits(line, name))


def _returner_edits(document: Document, tag: str, jersey: int) -> Iterator[Edit]:
    """Put a new returner last. If he is in the lineup already, the old one takes his slot."""
    line = document.record(_RETURN_LINEUPS[tag])
    is_new = tag in document.records and jersey != document.field(tag, 0).whole
    if not (is_new and line and line.is_whole and jersey in document.roster):
        return
    *blockers, last = line.fields
    if last.whole != jersey:
        yield Edit(last.span, str(jersey))
        yield from (Edit(each.span, last.text) for each in blockers if each.whole == jersey)


def line_edits(document: Document, tag: str, values: Sequence[Value]) -> Iterator[Edit]:
    shape = SHAPES_BY_TAG[tag]
    if tag in COLORS:
        values = _levels(document, values)
    if len(values) != len(shape.fields):
        raise edit_error(document, f".{tag} takes {len(shape.fields)} values: {shape.example}")
    texts = [checked_text(document, *pair) for pair in zip(shape.fields, values, strict=True)]
    whole = " ".join([f".{tag}", *texts])
    line = document.record(tag)
    if tag not in document.records:
        yield line_after(document.source, _line_before(document, tag), whole)
    elif line is None:
        raise edit_error(document, f"there is more than one .{tag} line; remove one first")
    elif line.is_miscounted:
        yield Edit(line.data_span, whole)
    else:
        yield from word_edits(line.fields, shape.fields, texts)


def _levels(document: Document, values: Sequence[Value]) -> Sequence[Value]:
    """A colour's three levels, from those themselves, from its name or from hex."""
    typed = " ".join(map(str, values)).strip()
    if color := from_hex(typed) or from_name(typed):
        return color
    if not typed.strip():
        raise edit_error(document, "the colour cannot be empty")
    if not any(map(str.isdigit, typed)):
        forms = "a name such as navy or royal blue, #04a, or three levels from 0 to 15"
        raise edit_error(document, f"{shortened(typed)} is not a colour; write {forms}")
    return re.split(r"[ ,]+", typed) if len(values) == 1 else values


def _line_before(document: Document, tag: str) -> Line | None:
    """The line that a missing tag belongs below."""
    order = list(SHAPES_BY_TAG)
    earlier = set(order[: order.index(tag)])
    lines = [line for line in document.lines if line.kind is not Kind.OVERFLOW]
    if "PL" in earlier:
        anchors = [line for line in lines if line.tag in earlier or line.kind is Kind.PLAYER]
        return anchors[-1] if anchors else (lines[-1] if lines else None)
    roster = [line for line in lines if line.tag == "PL" or line.kind is Kind.PLAYER]
    above = [line for line in lines if not roster or line.number < roster[0].number]
    if tag == "PL":
        return above[-1] if above else None
    anchors = [line for line in above if line.tag in earlier]
    return anchors[-1] if anchors else None
