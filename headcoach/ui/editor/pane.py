"""What the editor's four tabs have in common: the file that they show, and ways to change it."""

from collections.abc import Callable, Collection

from textual.containers import Container

from headcoach.sources.working_copy import WorkingCopy
from headcoach.team.document import Document
from headcoach.team.editing.edits import reason_for, retyped
from headcoach.team.editing.lineups import auto_lineups
from headcoach.text.errors import HeadcoachError
from headcoach.text.wording import printable
from headcoach.ui.editor.dialogs import Form

Operation = Callable[[Document], Document]


class Pane(Container):
    def __init__(self, copy: WorkingCopy, on_change: Callable[[], None]) -> None:
        super().__init__()
        self._copy, self._after_change = copy, on_change

    @property
    def document(self) -> Document:
        return self._copy.document

    def show(self) -> None:
        """Draw the document as it now is."""

    def take_focus(self) -> None:
        self.query_one(".first").focus()

    def try_change(self, operation: Operation) -> str | None:
        """Make a change, or return the reason why it cannot be made."""
        try:
            self._copy.apply(operation(self.document))
        except HeadcoachError as error:
            return reason_for(error, self.document)
        self._after_change()
        return None

    def change(self, operation: Operation) -> None:
        self.show_error(self.try_change(operation))

    def show_error(self, error: str | None) -> None:
        if error:
            self.notify(printable(error), severity="error", markup=False)

    def fill_lineups(self, tags: Collection[str]) -> None:
        def fill(document: Document) -> Document:
            filled, notes = auto_lineups(document, tags=tags)
            message = "\n".join(map(printable, notes)) or "The best players are already in place."
            self.notify(message, markup=False)
            return filled

        self.change(fill)

    def edit_line(self, number: int) -> None:
        def submit(values: list[str]) -> str | None:
            return self.try_change(lambda document: retyped(document, number, values[0]))

        source, title = self.document.source, f"Line {number}, as text. Empty it to remove it."
        self.app.push_screen(Form(title, {"": source[source.lines[number - 1]]}, submit))
