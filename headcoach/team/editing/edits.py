"""The small steps that edits are made of: checking a value, and changing words and lines."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from headcoach.team import rules
from headcoach.team.checks import findings_in
from headcoach.team.document import Document, Line, Word, name_as_word
from headcoach.team.syntax import shapes
from headcoach.team.syntax.parser import parse
from headcoach.team.syntax.shapes import Field
from headcoach.team.syntax.values import read_field
from headcoach.team.writing import decimal
from headcoach.text.errors import HeadcoachError
from headcoach.text.findings import TeamError, errors_among
from headcoach.text.latin1 import fits_latin1
from headcoach.text.source import Edit, Source, Span
from headcoach.text.wording import is_control, shortened

Value = str | int | float


def edit_error(document: Document, reason: str) -> HeadcoachError:
    return HeadcoachError(f"{document.source.name}: {reason}")


def blank_document(name: str) -> Document:
    """For checking a value that belongs to no file yet. Refusals start with `name`."""
    return parse(Source(name, ""))


def checked_text(document: Document, field: Field, value: Value) -> str:
    """A value as the file must have it."""
    text = decimal(round(value, 9)) if isinstance(value, float) else str(value)
    if field is shapes.NAME:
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
    if field is not shapes.NAME:
        return str(int(clean)) if field.terminal == "Whole" else clean
    if document.source.is_eight_bit and not fits_latin1(clean):
        raise edit_error(document, f"the file is in Latin-1, which cannot spell {shortened(clean)}")
    return name_as_word(clean.strip('"'))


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


def refuse_first_error(before: Document, after: Document) -> None:
    """Refuse a change that would put the first error into a sound file."""
    errors = errors_among(findings_in(after))
    if errors and not errors_among(findings_in(before)):
        raise edit_error(before, f"{errors[0].message}; {errors[0].hint}")


def reason_for(error: HeadcoachError, document: Document) -> str:
    """Why an edit was refused, for an editor, which need not name the file that it shows."""
    if isinstance(error, TeamError):
        return f"line {error.findings[0].line}: {error.findings[0].message}"
    return str(error).removeprefix(f"{document.source.name}: ")


def retyped(document: Document, number: int, text: str) -> Document:
    """A line replaced by any text, or removed if there is none: the way to mend a broken one."""
    source, text = document.source, unicodedata.normalize("NFC", text)
    if source.is_eight_bit and re.search(r"[^\0-~\xa0-\xff]", text):
        raise edit_error(document, "the file is in Latin-1, which cannot spell this")
    line = next((each for each in document.lines if each.number == number), None)
    if line and not text.strip():
        return with_edits(document, [line_removed(source, line)])
    return with_edits(document, [Edit(source.lines[number - 1], text)])


def word_edits(
    words: Sequence[Word], fields: Sequence[Field], texts: Sequence[str]
) -> Iterator[Edit]:
    """Replace the words whose value changes, so that `07` or `4` stays as it was typed."""
    for word, field, text in zip(words, fields, texts, strict=True):
        if not _means_the_same(word, field, text):
            yield Edit(word.span, text)


def line_after(source: Source, line: Line | None, text: str) -> Edit:
    """A new line below another, or at the top."""
    if line is None:
        return Edit(Span(0, 0), text + source.newline)
    return Edit(Span(line.span.end, line.span.end), source.newline + text)


def line_removed(source: Source, line: Line) -> Edit:
    if line.number < len(source.lines):
        return Edit(Span(line.span.start, source.lines[line.number].start), "")
    return Edit(
        Span(source.lines[line.number - 2].end if line.number > 1 else 0, line.span.end), ""
    )


def _means_the_same(word: Word, field: Field, text: str) -> bool:
    if word.clean is None:
        return False
    if field.terminal in ("Whole", "Decimal"):
        return word.number == float(text)
    return word.clean.strip('"') == text.strip('"')
