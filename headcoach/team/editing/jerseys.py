"""Changing the jersey that a player wears, on every line that names him."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from headcoach.team.document import Document, Kind, Word
from headcoach.team.editing.edit import TeamEdit
from headcoach.team.editing.lookup import line_of
from headcoach.team.editing.team_lines import kicking_lines
from headcoach.team.editing.words import checked_jersey, edit_error, with_edits
from headcoach.team.model import Value
from headcoach.team.readable import name_in
from headcoach.team.slots import LINEUPS
from headcoach.team.syntax.shapes import SHAPES_BY_TAG
from headcoach.text.source import Edit
from headcoach.text.wording import shortened


@dataclass(frozen=True)
class Renumber(TeamEdit):
    """Give a player a jersey that nobody else has."""

    jersey: int
    new_jersey: Value

    def made_in(self, document: Document) -> Document:
        new = checked_jersey(document, self.new_jersey)
        _require_one_wearer(document, self.jersey)
        if new != self.jersey:
            refuse_if_taken(document, new)
        return with_edits(document, renumbering(document, self.new_jerseys()))

    def new_jerseys(self) -> Mapping[int, int]:
        return {self.jersey: int(self.new_jersey)}


@dataclass(frozen=True)
class SwapJerseys(TeamEdit):
    """Give two players each other's jersey. Each keeps his slots."""

    jersey: int
    other_jersey: int

    def made_in(self, document: Document) -> Document:
        for jersey in (self.jersey, self.other_jersey):
            if not kicking_lines(document, jersey) or jersey in document.roster:
                line_of(document, jersey)
        return with_edits(document, renumbering(document, self.new_jerseys()))

    def new_jerseys(self) -> Mapping[int, int]:
        return {self.jersey: self.other_jersey, self.other_jersey: self.jersey}


def refuse_if_taken(document: Document, jersey: int) -> None:
    jobs = [f"the {SHAPES_BY_TAG[tag].title}" for tag in kicking_lines(document, jersey)]
    if jersey in document.roster or jobs:
        wearer = ", ".join(filter(None, [*jobs[:1], shortened(name_in(document, jersey))]))
        raise edit_error(
            document, f"jersey {jersey} is taken" + (f" by {wearer}" if wearer else "")
        )


def renumbering(document: Document, jerseys: Mapping[int, int]) -> Iterator[Edit]:
    for word in jersey_words(document):
        if word.whole is not None and jerseys.get(word.whole, word.whole) != word.whole:
            yield Edit(word.span, str(jerseys[word.whole]))


def jersey_words(document: Document) -> Iterator[Word]:
    """Every word that names a player, on a broken line too."""
    for line in document.of_kind(Kind.TAGGED, Kind.PLAYER):
        pairs = zip(line.shape.fields, line.fields, strict=False)
        words = (word for field, word in pairs if field.is_jersey)
        for word in line.fields if line.tag in LINEUPS else words:
            is_number = word.text.isascii() and word.text.isdecimal() and len(word.text) <= 2
            yield word._replace(clean=word.text) if is_number else word


def worn_jerseys(document: Document) -> set[int]:
    return {word.whole for word in jersey_words(document) if word.whole is not None}


def _require_one_wearer(document: Document, jersey: int) -> None:
    """A kicker needs no player line, and nor does a mistyped jersey that is being mended."""
    if jersey in document.roster or jersey not in worn_jerseys(document):
        line_of(document, jersey)
