"""Letters that an editor has destroyed by saving a Latin-1 file as UTF-8."""

from collections.abc import Iterator

from headcoach.team import rules
from headcoach.team.document import Document
from headcoach.team.syntax.names import LOST_LETTER
from headcoach.text.findings import Fault
from headcoach.text.source import Span


def no_letter_is_lost(document: Document) -> Iterator[Fault]:
    """One finding for each line that has lost any."""
    matches = reversed(list(LOST_LETTER.finditer(document.source.text)))
    for match in {document.source.line_number(each.start()): each for each in matches}.values():
        message = "a letter is lost: an editor such as VS Code opened this Latin-1 file as UTF-8"
        hint = (
            "if the file is not saved yet, reopen it as Latin-1 (ISO 8859-1);"
            " otherwise retype the letter, or go back to a backup"
        )
        yield Fault(rules.LOST_LETTER, Span(*match.span()), message, hint)
