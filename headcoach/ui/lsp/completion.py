"""Tags, positions, and the jerseys that fit a slot."""

from collections.abc import Iterator

from lsprotocol import types as lsp

from headcoach.team.document import Document, Kind
from headcoach.team.editing.lineups import candidates, front_of
from headcoach.team.fit import rating
from headcoach.team.model import ROOFS, SURFACES
from headcoach.team.navigation import Cursor, cursor_at
from headcoach.team.positions import POSITIONS
from headcoach.team.selection import SPECIALIST_LINES
from headcoach.team.slots import KICKER, PUNTER, RETURNER, Slot
from headcoach.team.syntax import shapes
from headcoach.text.source import Span
from headcoach.ui.lsp.view import View

Choice = tuple[str, str]
"""What to type, and what it means."""

_CHOICES = {
    shapes.POSITION: POSITIONS,
    shapes.ROOF: ROOFS,
    shapes.SURFACE: SURFACES,
    shapes.FRONT: {
        "43": "four linemen, three linebackers",
        "34": "three linemen, four linebackers",
    },
}
_RETURN_TEAMS = {"KR": "LR", "PR": "LQ"}


def completions(view: View, position: lsp.Position) -> list[lsp.CompletionItem]:
    document, offset = view.document, view.offset(position)
    line = document.source.lines[document.source.line_number(offset) - 1]
    typed = document.source[Span(line.start, offset)].lstrip()
    if not typed or (typed.startswith(".") and " " not in typed and "\t" not in typed):
        cursor = cursor_at(document, offset)
        span = cursor.word.span if cursor and cursor.word else Span(offset - len(typed), offset)
        choices = _tags(document, cursor)
    elif cursor := cursor_at(document, offset):
        span, choices = (
            cursor.word.span if cursor.word else Span(offset, offset),
            _values(document, cursor),
        )
    else:
        return []
    return [
        lsp.CompletionItem(
            text,
            detail=meaning,
            sort_text=f"{order:03}",
            text_edit=lsp.TextEdit(view.range(span), text),
        )
        for order, (text, meaning) in enumerate(choices)
    ]


def _tags(document: Document, cursor: Cursor | None) -> Iterator[Choice]:
    """The missing ones first."""
    if cursor and cursor.line.kind is Kind.PLAYER:
        return
    for tag in sorted(shapes.RECORDS, key=document.records.__contains__):
        yield f".{tag}", shapes.RECORDS[tag].title


def _values(document: Document, cursor: Cursor) -> Iterator[Choice]:
    tag, field = cursor.line.tag, cursor.field
    if slot := cursor.slot(front_of(document)):
        yield from _men(document, cursor, tag, slot)
    elif field is shapes.JERSEY and tag in _RETURN_TEAMS:
        yield from _men(document, cursor, _RETURN_TEAMS[tag], RETURNER)
    elif field:
        yield from _CHOICES.get(field, {}).items()


def _men(document: Document, cursor: Cursor, lineup: str, slot: Slot) -> Iterator[Choice]:
    if slot in (KICKER, PUNTER):
        if (named := document.field(SPECIALIST_LINES[lineup], 0).whole) is not None:
            yield str(named), f"the {slot.title}"
        return
    others = (word.text.lstrip("0") for word in cursor.line.fields if word is not cursor.word)
    taken = set(others) if cursor.line.tag == lineup else set()
    for man in candidates(document, lineup, slot):
        if slot.suits(man.position) and str(man.jersey).lstrip("0") not in taken:
            worth = f"{rating(man, lineup, slot):.1f} as {slot.label}"
            yield str(man.jersey), f"{man.name}, {man.position}: {worth}"
