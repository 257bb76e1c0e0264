"""Every tag is there exactly once. A mistyped tag is one slip, not an odd line and a lost one."""

from collections.abc import Iterator

from headcoach.team import rules
from headcoach.team.checks.kickers import listed_kickers
from headcoach.team.document import Document, Kind, Line
from headcoach.team.slots import LINEUPS
from headcoach.team.syntax.parser import tag_letters
from headcoach.team.syntax.shapes import SHAPES_BY_TAG
from headcoach.team.tags import Tag
from headcoach.text.advice import advice
from headcoach.text.findings import Fault
from headcoach.text.source import Edit, Span
from headcoach.text.wording import listed, shortened

_SAME_LETTERS = 3
_SAME_LENGTH = 2


def each_tag_once(document: Document) -> Iterator[Fault]:
    misplaced = {tag for kicker in listed_kickers(document).values() for tag in kicker.figures}
    missing = [tag for tag in SHAPES_BY_TAG if tag not in document.tagged and tag not in misplaced]
    for line in document.lines:
        is_repeat = line.kind is Kind.TAGGED and line is not document.tagged[line.tag][0]
        if is_repeat or line.kind in (Kind.UNKNOWN_TAG, Kind.STRAY):
            meant = _meant_tag(line, missing)
            if meant:
                missing.remove(meant)
            yield _repeated(document, line, meant) if is_repeat else _unknown(line, meant)
        elif line.kind is Kind.TITLE:
            message = "a title above the first tag must be a comment"
            fix = _comment_out(line)
            yield Fault(rules.TITLE_LINE, line.data_span, message, "put $ in front of it", fix=fix)
    yield from _missing(document, missing)


def _likeness(line: Line, tag: str) -> int:
    letters = tag_letters(line)
    shared = _SAME_LETTERS if letters == tag else len(set(letters[:3]) & set(tag))
    return (
        shared + _SAME_LENGTH if len(line.words) - 1 == len(SHAPES_BY_TAG[tag].fields) else shared
    )


def _meant_tag(line: Line, missing: list[str]) -> str | None:
    """The missing tag that this line was probably meant to have."""
    if line.kind is Kind.STRAY:
        return tag_letters(line) if tag_letters(line) in missing else None
    best = max(missing, key=lambda tag: _likeness(line, tag), default=None)
    return best if best and _likeness(line, best) >= _SAME_LENGTH else None


def _described(tag: str) -> str:
    return f".{tag} ({SHAPES_BY_TAG[tag].title})"


def _repeated(document: Document, line: Line, meant: str | None) -> Fault:
    first = document.tagged[line.tag][0]
    message = f"there is a .{line.tag} line already, on line {first.number}"
    hint = "keep one of the two"
    if meant:
        hint = f"there is no {_described(meant)}; is one of the two meant for it?"
    return Fault(rules.REPEATED_TAG, line.words[0].span, message, hint)


def _unknown(line: Line, meant: str | None) -> Fault:
    first = line.words[0]
    typed = shortened(first.text)
    if meant:
        message = f"{typed} is not a tag, and there is no .{meant} line"
        hint = (
            f"did you mean {_described(meant)}? It looks like this: {SHAPES_BY_TAG[meant].example}"
        )
        is_whole_tag = len(line.words) - 1 == len(SHAPES_BY_TAG[meant].fields)
        fix = (Edit(first.span, f".{meant}"),) if is_whole_tag else ()
        return Fault(rules.MISSPELT_TAG, first.span, message, hint, fix=fix)
    if line.kind is Kind.UNKNOWN_TAG:
        nearest = max(SHAPES_BY_TAG, key=lambda tag: _likeness(line, tag))
        hint = f"the line is kept as it is; the nearest known tag is {_described(nearest)}"
        return Fault(rules.UNKNOWN_TAG, first.span, f"{typed} is not a known tag", hint)
    message = "this line is not a tag, a player or a comment"
    hint = "a tag starts with a dot, a player with his jersey, and a comment with $"
    return Fault(rules.UNREADABLE_LINE, line.data_span, message, hint, fix=_comment_out(line))


def _comment_out(line: Line) -> tuple[Edit, ...]:
    return (Edit(Span(line.span.start, line.words[0].span.start), "$ "),)


def _missing(document: Document, missing: list[str]) -> Iterator[Fault]:
    last = document.lines[-1]
    roster_start = [*document.tagged.get(Tag.ROSTER, []), *document.players, last][0]
    for tag in missing:
        if tag not in LINEUPS:
            at = Span(roster_start.span.start, roster_start.span.start)
            message = f"there is no {_described(tag)} line"
            hint = f"add one like this: {SHAPES_BY_TAG[tag].example}"
            yield Fault(rules.MISSING_LINE, at, message, hint, "it belongs above this line")
    if lineups := [tag for tag in missing if tag in LINEUPS]:
        at = Span(last.span.end, last.span.end)
        message = f"there is no {listed(map(_described, lineups), 'or')} line"
        hint = f"{advice('`headcoach lineups FILE --missing`')} picks the best players for you"
        yield Fault(rules.MISSING_LINE, at, message, hint, "lineups belong below the players")
