"""Questions and small forms."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.widgets import Button, Input, Label

from headcoach.text.wording import printable


class Question(ModalScreen[str | None]):
    """Returns the chosen answer in lower case, or None. The first answer has the focus."""

    BINDINGS: ClassVar[list[BindingType]] = [
        ("escape", "dismiss", "Cancel"),
        ("left", "app.focus_previous"),
        ("right", "app.focus_next"),
    ]

    def __init__(self, question: str, *answers: str) -> None:
        super().__init__()
        self._question, self._answers = question, answers

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Label(printable(self._question), markup=False)
            with Horizontal(classes="buttons"):
                for answer in self._answers:
                    yield Button(answer, id=answer.lower(), compact=True)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.dismiss(event.button.id)


class Form(ModalScreen[None]):
    """`submit` gets the values. The form stays open while it returns an error message."""

    BINDINGS: ClassVar[list[BindingType]] = [
        ("escape", "dismiss", "Cancel"),
        ("up", "app.focus_previous"),
        ("down", "app.focus_next"),
    ]

    def __init__(
        self, title: str, values: Mapping[str, str], submit: Callable[[list[str]], str | None]
    ) -> None:
        super().__init__()
        self._heading, self._values, self._submit = title, values, submit

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Label(printable(self._heading), markup=False, classes="heading")
            for label, value in self._values.items():
                with Horizontal(classes="field"):
                    yield Label(label, classes="named" if label else "")
                    yield Input(printable(value.replace("\t", " ")), compact=True)
            yield Label(id="error", markup=False)
            with Horizontal(classes="buttons"):
                yield Button("OK", id="ok", compact=True)
                yield Button("Cancel", compact=True)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        self._submit_values()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "ok":
            self._submit_values()
        else:
            self.dismiss()

    def _submit_values(self) -> None:
        if error := self._submit([field.value for field in self.query(Input)]):
            self.query_one("#error", Label).update(printable(error))
        else:
            self.dismiss()
