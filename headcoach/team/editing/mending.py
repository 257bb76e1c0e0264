"""Edits to the text itself: fixing a finding, silencing one, and retyping a line."""

import re
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from headcoach.team import rules
from headcoach.team.document import Document
from headcoach.team.editing.edit import TeamEdit
from headcoach.team.editing.filling import FillLineups
from headcoach.team.editing.listed_kickers import jerseys_marked, with_kickers_moved
from headcoach.team.editing.notes import Owner
from headcoach.team.editing.words import edit_error, line_removed, with_edits
from headcoach.team.syntax.parser import parse
from headcoach.text.findings import Fault, silencing
from headcoach.text.source import Edit, Source


class TextEdit(TeamEdit):
    """The user has seen the new text, so nothing that it changes needs a note."""

    def asks_for(self, owner: Owner, field: str) -> bool:
        return True


@dataclass(frozen=True)
class Fix(TextEdit):
    fault: Fault

    def made_in(self, document: Document) -> Document:
        return with_edits(document, self.fault.fix)


@dataclass(frozen=True)
class Ignore(TextEdit):
    fault: Fault

    def made_in(self, document: Document) -> Document:
        return with_edits(document, [silencing(document.source, self.fault)])


@dataclass(frozen=True)
class Rewrite(TextEdit):
    """Take a whole new text, from the safe fixes or from an import that gives its own account."""

    source: Source

    def made_in(self, document: Document) -> Document:
        return parse(self.source)


@dataclass(frozen=True)
class RetypeLine(TextEdit):
    """Replace a line by any text, or remove it if there is none. This mends a broken line."""

    number: int
    text: str

    def made_in(self, document: Document) -> Document:
        source, text = document.source, unicodedata.normalize("NFC", self.text)
        if source.is_eight_bit and re.search(r"[^\0-~\xa0-\xff]", text):
            raise edit_error(document, "the file is in Latin-1, which cannot spell this")
        line = next((each for each in document.lines if each.number == self.number), None)
        if line and not text.strip():
            return with_edits(document, [line_removed(source, line)])
        return with_edits(document, [Edit(source.lines[self.number - 1], text)])


@dataclass(frozen=True)
class MoveKicker(TeamEdit):
    """Make a line among the players into the kicker's or the punter's line."""

    fault: Fault

    def made_in(self, document: Document) -> Document:
        return with_kickers_moved(document, jerseys_marked(document, [self.fault]))


class OfferedFix(NamedTuple):
    title: str
    edit: TeamEdit


def fix_for(fault: Fault) -> OfferedFix | None:
    if fault.rule is rules.MISSING_LINE:
        return OfferedFix("Add every missing line", FillLineups())
    if fault.rule is rules.BAD_POSITION and fault.is_sure:
        return OfferedFix("Move him to his own line", MoveKicker(fault))
    return OfferedFix(fault.fix_title, Fix(fault)) if fault.fix else None
