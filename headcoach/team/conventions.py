"""Learning from the game's own teams what the game is sure to read, and fitting a team to that."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from headcoach.team.amiga_form import fields_of, name_within
from headcoach.team.document import Document, Kind, Line, Word
from headcoach.team.editing.jerseys import renumbering, worn_jerseys
from headcoach.team.editing.words import line_above, with_edits
from headcoach.team.name_styles import SURNAME_ALONE, in_style, player_name_within, style_of
from headcoach.team.positions import free_jerseys
from headcoach.team.syntax.names import amiga_name
from headcoach.team.syntax.spelling import name_as_word
from headcoach.team.tags import Tag
from headcoach.text.latin1 import transliterate
from headcoach.text.source import Edit
from headcoach.text.wording import counted, shortened

_LONGEST_IN_THE_MANUAL = {Tag.NAME: 18, Tag.FIELD: 22}
"""The manual's own examples are evidence too, and a disk has few of these names."""
_ALL_JERSEYS = range(100)


class ExtraLine(NamedTuple):
    """A line whose tag the manual does not describe."""

    tag: str
    text: str
    above: str | None
    """The known tag that follows it, if one does."""


@dataclass(frozen=True, eq=False)
class Conventions:
    longest_names: dict[str, int]
    """By tag. The players' lines have the empty one."""
    in_capitals: set[str]
    """The tags whose names are all in capitals."""
    styles: list[str]
    """The styles of players' names that most teams have, the commonest first."""
    jerseys: range
    extra_lines: list[ExtraLine]


class Fitted(NamedTuple):
    document: Document
    jerseys: dict[int, int]
    """The new jersey of each player who got one, by his old one."""
    notes: list[str]


def learned_from(teams: Sequence[Document]) -> Conventions:
    names: dict[str, list[str]] = {}
    for line, word in (each for team in teams for each in _names(team)):
        names.setdefault(line.tag, []).append(word.unquoted)
    worn = [jersey for team in teams for jersey in worn_jerseys(team)] or _ALL_JERSEYS
    return Conventions(
        longest_names={
            tag: max(1, *map(len, its), _LONGEST_IN_THE_MANUAL.get(tag, 0))
            for tag, its in names.items()
        },
        in_capitals={tag for tag, its in names.items() if " ".join(its).isupper()},
        styles=_usual_styles(teams),
        jerseys=range(min(worn), max(worn) + 1),
        extra_lines=_shared_extra_lines(teams),
    )


def fitted(document: Document, conventions: Conventions) -> Fitted:
    names = {
        (line, word): name
        for line, word in _names(document)
        if (name := _fitted_name(line, word.unquoted, conventions)) != word.unquoted
    }
    jerseys = _fitted_jerseys(document, conventions.jerseys)
    present = {each.tag for each in _extra_lines(document)}
    lacking = [each for each in conventions.extra_lines if each.tag not in present]
    edits = [
        *(_line_added(document, each) for each in lacking),
        *(Edit(word.span, name_as_word(name)) for (_, word), name in names.items()),
        *renumbering(document, jerseys),
    ]
    notes = [
        *(
            f"{shortened(word.unquoted)} becomes {name}"
            for (line, word), name in names.items()
            if line.tag
        ),
        *_notes_on_names(
            [(word.unquoted, name) for (line, word), name in names.items() if not line.tag]
        ),
        *(f"jersey {old} becomes {new}" for old, new in jerseys.items()),
        *(f"{shortened(each.text)} is added" for each in lacking),
    ]
    return Fitted(with_edits(document, edits), jerseys, notes)


def _names(team: Document) -> Iterator[tuple[Line, Word]]:
    for line in team.lines:
        yield from ((line, word) for field, word, _ in fields_of(line) if field.is_name)


def _usual_styles(teams: Sequence[Document]) -> list[str]:
    """One odd name, such as a surname with a blank in it, does not make a style."""
    by_team = [[style_of(line.name) for line in team.whole_players] for team in teams]
    uses = Counter(style for styles in by_team for style in styles if style)
    return [
        style
        for rank, (style, _) in enumerate(uses.most_common())
        if rank == 0 or 2 * sum(style in styles for styles in by_team) > len(teams)
    ]


def _fitted_name(line: Line, typed: str, conventions: Conventions) -> str:
    name, styles = amiga_name(typed), conventions.styles
    if line.kind is Kind.PLAYER and styles and style_of(name) not in (*styles, SURNAME_ALONE):
        name = in_style(name, styles[0])
    if line.tag in conventions.in_capitals:
        name = transliterate(name.upper())
    room = conventions.longest_names.get(line.tag, len(name))
    if line.kind is Kind.PLAYER and styles:
        return player_name_within(name, room, styles[0])
    return name_within(line, name, room)


def _notes_on_names(names: list[tuple[str, str]]) -> Iterator[str]:
    """Names each player who lost a part of his surname, or else the one with the longest name."""
    told = [pair for pair in names if _is_cut(*pair)] or sorted(
        names, key=lambda pair: -len(pair[0])
    )[:1]
    yield from (f"{shortened(old)} becomes {new}" for old, new in told)
    if others := len(names) - len(told):
        yield f"{counted(others, 'more name')} {'is' if others == 1 else 'are'} restyled"


def _is_cut(old: str, new: str) -> bool:
    return in_style(amiga_name(old), SURNAME_ALONE).casefold() not in new.casefold()


def _fitted_jerseys(document: Document, allowed: range) -> dict[int, int]:
    worn = worn_jerseys(document)
    taken, jerseys = worn | (set(_ALL_JERSEYS) - set(allowed)), {}
    for jersey in sorted(worn - set(allowed)):
        line = document.player(jersey)
        for free in free_jerseys((line and line.position) or "K", taken)[:1]:
            jerseys[jersey] = free
            taken.add(free)
    return jerseys


def _extra_lines(team: Document) -> Iterator[ExtraLine]:
    for line in team.of_kind(Kind.UNKNOWN_TAG):
        below = (each.tag for each in team.of_kind(Kind.TAGGED) if each.number > line.number)
        yield ExtraLine(line.words[0].text.upper(), team.source[line.data_span], next(below, None))


def _shared_extra_lines(teams: Sequence[Document]) -> list[ExtraLine]:
    """Where the teams disagree on a line's values, the commonest ones count."""
    by_team = [list(_extra_lines(team)) for team in teams]
    shared = set.intersection(*({each.tag for each in lines} for lines in by_team))
    commonest: dict[str, ExtraLine] = {}
    for line, _ in Counter(each for lines in by_team for each in lines).most_common():
        commonest.setdefault(line.tag, line)
    return [commonest[tag] for tag in dict.fromkeys(e.tag for e in by_team[0]) if tag in shared]


def _line_added(document: Document, extra: ExtraLine) -> Edit:
    return line_above(document, document.line(extra.above or ""), transliterate(extra.text))
