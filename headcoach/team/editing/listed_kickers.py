"""Moving a kicker or a punter from among the players to his own line."""

from collections.abc import Iterable
from contextlib import suppress

from headcoach.team.checks.kickers import doubt_about, listed_kickers
from headcoach.team.comments import comment_parts
from headcoach.team.document import Document, Line
from headcoach.team.editing.team_lines import USUAL_FIGURES, SetLine, with_kicker_name
from headcoach.team.editing.words import line_removed, with_edits, with_line
from headcoach.team.kicker_names import name_on
from headcoach.team.syntax.kicker_lines import KickerLine
from headcoach.text.errors import HeadcoachError
from headcoach.text.findings import Fault
from headcoach.text.source import Edit, Span


def with_kickers_moved(document: Document, jerseys: set[int] | None = None) -> Document:
    """Move those about whom there is no doubt. What has no field there is kept as a comment."""
    for line, kicker in listed_kickers(document).items():
        if not doubt_about(document, kicker) and (jerseys is None or kicker.jersey in jerseys):
            with suppress(HeadcoachError):  # such as a broken lineup, which has its own finding
                moved = with_edits(document, [line_removed(document.source, line)])
                for tag in kicker.figures:
                    moved = _with_kicker(moved, tag, kicker, line)
                return with_kickers_moved(moved, jerseys)
    return document


def jerseys_marked(document: Document, faults: Iterable[Fault]) -> set[int]:
    """The jerseys of the listed kickers that these faults are about."""
    spans = {fault.span for fault in faults}
    return {
        each.jersey for each in listed_kickers(document).values() if each.position.span in spans
    }


def _with_kicker(document: Document, tag: str, kicker: KickerLine, listed: Line) -> Document:
    values = {"jersey": kicker.jersey, **kicker.figures[tag]}
    comments = [f"$ rank {kicker.rank}"] if kicker.rank else []
    if (old := document.line(tag)) is None:
        comments += [] if kicker.figures[tag] else ["$ made up: figures"]
        document = with_line(document, tag, {**USUAL_FIGURES[tag], **values})
    else:
        if old.values | values != old.values or name_on(old) not in ("", kicker.name):
            comments.append(f"$ was {document.source[old.data_span]} {name_on(old)}".rstrip())
        document = SetLine(tag, values).made_in(document)
    document = with_kicker_name(document, [tag], kicker.name)
    end = document.tagged[tag][0].span.end
    text = "".join(f" {each}" for each in (*comments, *comment_parts(listed)))
    return with_edits(document, [Edit(Span(end, end), text)])
