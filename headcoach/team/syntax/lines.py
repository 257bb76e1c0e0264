"""Reading one line, whether the grammar took it whole or only as words, into fields and faults."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from headcoach.team import rules
from headcoach.team.colors import COLORS, from_levels
from headcoach.team.document import Kind, Line, Word
from headcoach.team.syntax import shapes, splitting
from headcoach.team.syntax.miscounts import explain_count, explain_separators
from headcoach.team.syntax.names import read_name
from headcoach.team.syntax.shapes import Shape
from headcoach.team.syntax.values import is_faultless, read_field
from headcoach.team.tags import Tag
from headcoach.text.findings import Fault, Rule
from headcoach.text.source import Edit, Source, Span
from headcoach.text.wording import shortened

_LOWEST_SCALED_LEVEL = 32
"""A level just above 15 is more likely a typo than a share of 255."""
_MOST_ERRORS_IN_A_LINE = 2
"""More than this are one misunderstanding rather than separate slips."""


def read_strict(line: Line) -> tuple[Line, list[Fault]]:
    """A line that the grammar took, so that only ranges and names can be wrong."""
    if line.kind is Kind.COMMENT:
        return line, []
    line = _with_clean_tag(line)
    shape = line.shape
    if all(map(is_faultless, shape.fields, [word.text for word in line.fields])):
        return _with_fields(line, [Word(span, text, text) for span, text, _ in line.fields]), []
    return _read_fields(line, shape)


def read_loose(source: Source, line: Line) -> tuple[Line, list[Fault]]:
    """A line that the grammar took only as words."""
    if line.kind not in (Kind.TAGGED, Kind.PLAYER):
        return line, list(_odd_blanks(source, line)) if line.kind is Kind.COMMENT else []
    if line.kind is Kind.PLAYER:
        line = line._replace(words=tuple(splitting.split_plus(line.words)))
    line = _with_clean_tag(line)
    shape = line.shape
    if line.tag == Tag.KICKER and len(line.fields) == len(shape.fields) - 1:
        line = line._replace(words=tuple(splitting.split_slash(line.words)))
    line, error = _with_one_name(source, line, shape)
    if error is None and line.kind is Kind.TAGGED:
        error = explain_separators(line, shape)
    if error is None and len(line.fields) != len(shape.fields):
        error = explain_count(line, shape)
    if error:
        line = _salvaged(line)._replace(is_miscounted=True)
        is_sure = error.rule is rules.FIELD_COUNT and _has_a_surname_first(line) and line.position
        return line, [*(read_name(line.field("name"))[1] if is_sure else ()), error]
    line, faults = _read_fields(line, shape)
    if any(fault.is_error for fault in faults) and not _has_a_surname_first(line):
        # The name's end was a guess, which the error may have misled.
        faults = [fault for fault in faults if fault.rule is not rules.UNQUOTED_NAME]
    return line, _merged([*_tag_faults(line), *faults, *_gap_faults(source, line)])


def _has_a_surname_first(line: Line) -> bool:
    """In `Payton, W` the comma shows where the name ends, whatever else is wrong."""
    return line.kind is Kind.PLAYER and bool(
        re.fullmatch(r"[\w'.-]+, [\w.]+", line.field("name").text)
    )


def _with_clean_tag(line: Line) -> Line:
    if line.kind is not Kind.TAGGED:
        return line
    tag, *fields = line.words
    return line._replace(words=(tag._replace(clean=tag.text.upper()), *fields))


def _with_fields(line: Line, fields: Sequence[Word]) -> Line:
    tag = line.words[:1] if line.kind is Kind.TAGGED else ()
    return Line(line.kind, line.number, line.span, (*tag, *fields), line.comment)


def _with_one_name(source: Source, line: Line, shape: Shape) -> tuple[Line, Fault | None]:
    """Join the words of a name into one field, if only one reading fits."""
    if shapes.NAME not in shape.fields:
        return line, None
    words = list(line.fields)
    where = splitting.name_words(shape, words)
    if not (parts := words[where]):
        return line, None
    name = splitting.joined(source, parts)
    words[where] = [name]
    unclear = splitting.unclear_part(shape, parts)
    if line.kind is Kind.PLAYER and name.text.endswith(",") and (rest := words[where.start + 1 :]):
        # In `71 James, C 3.6` the C is more likely an initial than a center.
        unclear = rest[0] if len(rest[0].text) == 1 else unclear
    if unclear is None:
        return _with_fields(line, words), None
    message = f"it is unclear whether {shortened(unclear.text)} is part of the name"
    hint = f"put the name in quotes, as in {shape.example}"
    return line, Fault(rules.AMBIGUOUS_NAME, unclear.span, message, hint)


def _read_fields(line: Line, shape: Shape) -> tuple[Line, list[Fault]]:
    words, faults = [], []
    for field, typed in zip(shape.fields, line.fields, strict=True):
        word, its_faults = read_field(field, typed)
        words.append(word)
        faults += its_faults
    errors = [fault for fault in faults if fault.is_error]
    if errors and (scaled := _scaled_color(line, words)):
        faults = [scaled]
    elif len(errors) == 2 and (swapped := _swapped(shape, words)):
        faults = [swapped]
    elif len(errors) > _MOST_ERRORS_IN_A_LINE:
        message = f"{errors[0].message}, and {len(errors) - 1} more values here are wrong"
        faults = [errors[0]._replace(message=message)]
    return _with_fields(line, words), faults


def _scaled_color(line: Line, words: Sequence[Word]) -> Fault | None:
    """The one fault of a colour whose levels run to 255, as they do on today's screens."""
    if line.tag not in COLORS or not all(re.fullmatch("[0-9]{1,3}", each.text) for each in words):
        return None
    levels = [int(word.text) for word in words]
    if max(levels) < _LOWEST_SCALED_LEVEL or (color := from_levels(levels)) is None:
        return None
    span, scaled = words[0].span.through(words[-1].span), " ".join(map(str, color))
    message = f"the levels of a colour run from 0 to 15, not to {max(levels)}"
    hint = f"if these are out of 255, the nearest Amiga colour is {scaled}"
    return Fault(rules.BAD_COLOR, span, message, hint, fix=(Edit(span, scaled),))


def _swapped(shape: Shape, words: Sequence[Word]) -> Fault | None:
    """The one fault of two values that would each be right in the other's place."""
    (one, first), (other, second) = [
        pair for pair in zip(shape.fields, words, strict=True) if pair[1].clean is None
    ]
    if read_field(one, second)[1] or read_field(other, first)[1]:
        return None
    message = f"the {one.title} and the {other.title} have changed places"
    fix = (Edit(first.span, second.text), Edit(second.span, first.text))
    span, hint = first.span.through(second.span), f"the {one.title} comes first"
    return Fault(one.rule, span, message, hint, fix=fix)


def _salvaged(line: Line) -> Line:
    """Keep a broken player's jersey and position, so that the lineups still find him."""
    if line.kind is not Kind.PLAYER:
        return line
    words = list(line.words)
    for field in (shapes.JERSEY, shapes.POSITION):
        if (index := shapes.PLAYER.places[field.name]) < len(words):
            words[index], _ = read_field(field, words[index])
    return _with_fields(line, words)


def _tag_faults(line: Line) -> Iterator[Fault]:
    tag = line.words[0]
    if line.kind is Kind.TAGGED and tag.clean and tag.text != tag.clean:
        message = f"tag {tag.text} is not in capitals"
        fix = (Edit(tag.span, tag.clean),)
        yield Fault(rules.LOWER_CASE, tag.span, message, f"write {tag.clean}", fix=fix)


def _gap_faults(source: Source, line: Line) -> Iterator[Fault]:
    for before, after in pairwise(line.words):
        if before.span.end == after.span.start:
            at = Span(after.span.start, after.span.start)
            message = f"{shortened(after.text)} touches the value before it"
            hint = "put a blank between them"
            yield Fault(rules.MISSING_BLANK, at, message, hint, fix=(Edit(at, " "),))
        elif source[gap := Span(before.span.end, after.span.start)] == "/":
            message, hint = "a slash parts the good kicks from the attempts", "write a blank"
            yield Fault(rules.SLASHED_KICKS, gap, message, hint, fix=(Edit(gap, " "),))
    yield from _odd_blanks(source, line)


def _odd_blanks(source: Source, line: Line) -> Iterator[Fault]:
    """At most one fault, for all that stands between a line's words and is no blank or tab."""
    end = line.comment.span.start if line.comment else line.span.end
    edges = [line.span.start, *(edge for word in line.words for edge in word.span), end]
    gaps = [gap for gap in map(Span, edges[::2], edges[1::2]) if source[gap].strip(" \t/")]
    if gaps:
        message = "this is a no-break or invisible space, not a blank"
        fix = tuple(Edit(gap, " " if gap.start > line.span.start else "") for gap in gaps)
        yield Fault(rules.ODD_BLANK, gaps[0], message, "type an ordinary blank", fix=fix)


def _merged(faults: Sequence[Fault]) -> list[Fault]:
    """One fault for each habit in a line, such as lower case, with the fixes of them all."""
    habits: dict[Rule, Fault] = {}
    for fault in faults:
        if fault.rule.safe_fix:
            first = habits.get(fault.rule)
            habits[fault.rule] = first._replace(fix=first.fix + fault.fix) if first else fault
    return [*habits.values(), *(fault for fault in faults if not fault.rule.safe_fix)]
