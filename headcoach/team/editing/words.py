"""The small steps that edits are made of: checking a value, and changing words and lines."""

from collections.abc import Iterable, Iterator, Mapping

from headcoach.team import rules
from headcoach.team.document import Document, Kind, Line, Word
from headcoach.team.model import Value
from headcoach.team.syntax import shapes
from headcoach.team.syntax.parser import parse
from headcoach.team.syntax.shapes import SHAPES_BY_TAG, Field
from headcoach.team.syntax.spelling import decimal, name_as_word
from headcoach.team.syntax.values import read_field
from headcoach.team.tags import Tag
from headcoach.text.errors import HeadcoachError
from headcoach.text.latin1 import fits_latin1
from headcoach.text.source import LINE_END, Edit, Source, Span
from headcoach.text.wording import is_control, listed, shortened


def edit_error(document: Document, reason: str) -> HeadcoachError:
    return HeadcoachError(f"{document.source.name}: {reason}")


def blank_document(name: str) -> Document:
    """For checking a value that belongs to no file yet. Refusals start with `name`."""
    return parse(Source(name, ""))


def checked_text(document: Document, field: Field, value: Value) -> str:
    """A value as the file must have it."""
    text = decimal(round(value, 9)) if isinstance(value, float) else str(value)
    if field.is_name:
        if '"' in text or any(map(is_control, text)):
            raise edit_error(document, "a name cannot hold a double quote or a control character")
        text = f'"{text}"'
    if not text.strip():
        raise edit_error(document, f"the {field.title} cannot be empty")
    word, faults = read_field(field, Word(Span(0, len(text)), text.strip()))
    for fault in faults:
        if fault.is_error:
            raise edit_error(document, f"{fault.message}; {fault.hint}")
    clean = word.clean or text
    if not field.is_name:
        return str(int(clean)) if field.terminal == "Whole" else clean
    if not clean.strip('"').strip():
        raise edit_error(document, "the name cannot be empty")
    if document.source.is_eight_bit and not fits_latin1(clean):
        raise edit_error(document, f"the file is in Latin-1, which cannot spell {shortened(clean)}")
    return name_as_word(clean.strip('"'))


def checked_jersey(document: Document, value: Value) -> int:
    return int(checked_text(document, shapes.JERSEY, value))


def with_edits(document: Document, edits: Iterable[Edit]) -> Document:
    source = document.source
    if not document.lines and document.faults[0].rule is not rules.EMPTY_FILE:
        raise edit_error(document, document.faults[0].message)
    edited = source.edited(edits)
    if edited == source:
        return document
    result = parse(edited)
    if not result.lines and result.faults[0].rule is rules.TOO_LARGE:
        raise edit_error(document, f"after this change, {result.faults[0].message}")
    return result


def known_tag(document: Document, typed: str) -> str:
    tag = typed.upper().removeprefix(".")
    if tag not in SHAPES_BY_TAG:
        reason = f"{shortened(typed)} is not a tag; the tags are {listed(SHAPES_BY_TAG)}"
        raise edit_error(document, reason)
    return tag


def with_line(document: Document, tag: str, values: Mapping[str, Value]) -> Document:
    """Set a tagged line's fields by name, and leave every other line as it is."""
    return with_edits(document, line_edits(document, tag, values))


def line_edits(document: Document, tag: str, values: Mapping[str, Value]) -> Iterator[Edit]:
    """A line that is missing, or has too few or too many words, is written whole."""
    line = document.line(tag)
    if line is None and tag in document.tagged:
        raise edit_error(document, f"there is more than one .{tag} line; remove one first")
    if line and not line.is_miscounted:
        yield from field_edits(document, line, values)
        return
    texts = (
        checked_text(document, field, values.get(name, document.field(tag, name).unquoted))
        for name, field in SHAPES_BY_TAG[tag].named.items()
    )
    whole = " ".join([f".{tag}", *texts])
    if line:
        yield Edit(line.data_span, whole)
    else:
        yield line_after(document.source, _line_before(document, tag), whole)


def field_edits(document: Document, line: Line, values: Mapping[str, Value]) -> Iterator[Edit]:
    """Replace the words whose value changes, so that `07` or `4` stays as it was typed."""
    for name, value in values.items():
        field, word = line.shape.named[name], line.field(name)
        if word.clean and value == field.value_of(word.clean):
            continue
        text = checked_text(document, field, value)
        if not word.clean or field.value_of(word.clean) != field.value_of(text):
            yield Edit(word.span, text)


def line_after(source: Source, line: Line | None, text: str) -> Edit:
    """A new line below another, with the same line end, or else at the top."""
    if line is None:
        return Edit(Span(0, 0), text + source.newline)
    own_end = LINE_END.match(source.text, line.span.end)
    newline = own_end[0] if own_end else source.newline
    return Edit(Span(line.span.end, line.span.end), newline + text)


def line_above(document: Document, line: Line | None, text: str) -> Edit:
    """A new line above another, or else at the bottom."""
    if line is None:
        end = document.lines[-1].span.end
        return Edit(Span(end, end), document.source.newline + text)
    return Edit(Span(line.span.start, line.span.start), text + document.source.newline)


def line_removed(source: Source, line: Line) -> Edit:
    if line.number < len(source.lines):
        return Edit(Span(line.span.start, source.lines[line.number].start), "")
    return Edit(
        Span(source.lines[line.number - 2].end if line.number > 1 else 0, line.span.end), ""
    )


def _line_before(document: Document, tag: str) -> Line | None:
    """The line that a missing tag belongs below."""
    order = list(SHAPES_BY_TAG)
    earlier = set(order[: order.index(tag)])
    lines = [line for line in document.lines if line.kind is not Kind.OVERFLOW]
    if Tag.ROSTER in earlier:
        anchors = [line for line in lines if line.tag in earlier or line.kind is Kind.PLAYER]
        return anchors[-1] if anchors else (lines[-1] if lines else None)
    roster = [line for line in lines if line.tag == Tag.ROSTER or line.kind is Kind.PLAYER]
    above = [line for line in lines if not roster or line.number < roster[0].number]
    if tag == Tag.ROSTER:
        return above[-1] if above else None
    anchors = [line for line in above if line.tag in earlier]
    return anchors[-1] if anchors else None
