"""Dividing a loose line's words among its fields, chiefly by finding where a name ends."""

import re
from collections.abc import Sequence

from headcoach.team.document import Word
from headcoach.team.positions import POSITIONS
from headcoach.team.syntax import shapes
from headcoach.team.syntax.names import DOUBLE_QUOTES
from headcoach.team.syntax.shapes import Shape, is_a
from headcoach.team.syntax.values import could_be, is_number
from headcoach.text.source import Source, Span

_TOUCHING_PLUS = re.compile(r"([0-9.,]*)(\+)([0-9.,]*)")


def split_plus(words: Sequence[Word]) -> list[Word]:
    """Part a `+` from the ranks that it touches, as in `4.0+1.1`."""
    parted = list(words[:3])  # the jersey, name and position never hold it
    for word in words[3:]:
        if touching := _TOUCHING_PLUS.fullmatch(word.text):
            spans = (touching.span(group) for group in (1, 2, 3) if touching[group])
            at = word.span.start
            parted += [Word(Span(at + a, at + b), word.text[a:b]) for a, b in spans]
        else:
            parted.append(word)
    return parted


def split_slash(words: Sequence[Word]) -> list[Word]:
    """Part the good kicks from the attempts in a last word such as `24/32`."""
    *others, last = words
    if not (kicks := re.fullmatch("([0-9]+)/([0-9]+)", last.text)):
        return list(words)
    at = last.span.start
    return [
        *others,
        *(Word(Span(at + kicks.start(n), at + kicks.end(n)), kicks[n]) for n in (1, 2)),
    ]


def position_index(words: Sequence[Word]) -> int | None:
    """Where a position stands with a rank behind it."""
    for index in range(1, len(words) - 1):
        if could_be(shapes.POSITION, words[index]) and is_number(words[index + 1]):
            return index
    return None


def name_words(shape: Shape, words: Sequence[Word]) -> slice:
    """The words that make up the name of a shape that has one."""
    start = shape.fields.index(shapes.NAME)
    rest = words[start + 1 :]
    if not rest or (is_a("Quoted", words[start].text) and not _has_quote(rest)):
        return slice(start, start + 1)
    if shapes.POSITION in shape.fields:
        end = _end_of_player_name(words)
    elif shapes.ROOF in shape.fields:
        end = _end_of_field_name(words)
    else:
        end = len(words)
    return slice(start, max(end, start + 1))


def joined(source: Source, words: Sequence[Word]) -> Word:
    span = words[0].span.through(words[-1].span)
    return Word(span, source[span])


def unclear_part(shape: Shape, parts: Sequence[Word]) -> Word | None:
    """A word of an unquoted name that could as well be something else."""
    if len(parts) == 1 or _has_quote(parts):
        return None
    for part in parts:
        is_tag = part.text.startswith(".") and part.text[1:].upper() in shapes.SHAPES_BY_TAG
        in_player = shapes.POSITION in shape.fields
        is_value = in_player and (is_number(part) or part.text.upper() in POSITIONS)
        is_remark = part.text in ("=", ":") or (
            part is not parts[0] and part.text.startswith(("#", ";", "//"))
        )
        if is_tag or is_value or is_remark:
            return part
    return None


def _has_quote(words: Sequence[Word]) -> bool:
    return any(quote in word.text for word in words for quote in DOUBLE_QUOTES)


def _end_of_player_name(words: Sequence[Word]) -> int:
    if (index := position_index(words)) is not None:
        return index
    # One of the two is mistyped or missing, so go by the other.
    for index, word in enumerate(words[2:], 2):
        if word.text.upper() in POSITIONS:
            return index
        if word.text[0].isdigit():
            return index - 1
    return 2


def _end_of_field_name(words: Sequence[Word]) -> int:
    roofs = [index for index, word in enumerate(words) if could_be(shapes.ROOF, word)]
    usual = len(words) - 2
    if len(words) == 2 and len(words[-1].text) > 1:
        return len(words)
    return roofs[-1] if roofs and usual not in roofs and roofs[-1] > 0 else usual
