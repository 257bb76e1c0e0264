"""What the editor's four tabs have in common."""

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from textual.containers import Container

from headcoach.team.document import Document

if TYPE_CHECKING:
    from headcoach.ui.editor.app import Editor

Operation = Callable[[Document], Document]


class Pane(Container):
    @property
    def editor(self) -> "Editor":
        return cast("Editor", self.app)

    @property
    def document(self) -> Document:
        return self.editor.copy.document

    def show(self) -> None:
        """Draw the document as it now is."""

    def take_focus(self) -> None:
        self.query_one(".first").focus()
