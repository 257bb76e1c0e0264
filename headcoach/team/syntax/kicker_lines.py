"""A kicker or a punter who is listed among the players, as a magazine lists him."""

import re
from typing import NamedTuple

from headcoach.team.document import Line, Word
from headcoach.team.model import Value
from headcoach.team.syntax import shapes
from headcoach.team.syntax.splitting import position_index
from headcoach.team.syntax.values import read_field
from headcoach.team.tags import Tag
from headcoach.text.source import Source, Span

_JOBS = {
    **dict.fromkeys(("K", "PK"), (Tag.KICKER,)),
    "P": (Tag.PUNTER,),
    **dict.fromkeys(("K/P", "P/K", "K-P", "P-K"), (Tag.KICKER, Tag.PUNTER)),
}
_FIGURES = re.compile(
    r"(?P<rank>[1-5]([.,][0-9]+)?(?![^ ]))? ?"
    r"((?P<good>[0-9]{1,3})[/ -](?P<attempts>[0-9]{1,3}))? ?"
    r"(?P<average>[2-5][0-9]([.,][0-9]{1,2})?)?"
)


class KickerLine(NamedTuple):
    jersey: int
    name: str
    position: Word
    figures: dict[str, dict[str, Value]]
    """For each line that he belongs on, the values that his own line gives."""
    rank: str


def kicker_on(source: Source, line: Line) -> KickerLine | None:
    """Reads `6 Butler,K K`, with perhaps a rank, field goals such as 24/32, and an average."""
    words = line.words
    places = [index for index, word in enumerate(words) if word.text.upper() in _JOBS]
    if not places or (place := places[-1]) < 2 or position_index(words) is not None:
        return None
    typed = Span(words[1].span.start, words[place - 1].span.end)
    name, _ = read_field(shapes.NAME, Word(typed, source[typed]))
    jersey = read_field(shapes.JERSEY, words[0])[0].whole
    found = _FIGURES.fullmatch(" ".join(word.text for word in words[place + 1 :]))
    # In `75 Rudd, K 3.0` the K is more likely an initial.
    if jersey is None or not found or not name.clean or name.unquoted.endswith(","):
        return None
    figures: dict[str, dict[str, Value]] = {tag: {} for tag in _JOBS[words[place].text.upper()]}
    if (found["good"] and Tag.KICKER not in figures) or (
        found["average"] and Tag.PUNTER not in figures
    ):
        return None
    if found["good"]:
        figures[Tag.KICKER] = {"good": int(found["good"]), "attempts": int(found["attempts"])}
    if found["average"]:
        figures[Tag.PUNTER] = {"average": float(found["average"].replace(",", "."))}
    return KickerLine(jersey, name.unquoted, words[place], figures, found["rank"] or "")
