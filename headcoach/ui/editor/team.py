"""The Team tab: the name, field, colours and specialists as a form, beside the two jerseys."""

from collections.abc import Callable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Label, Static

from headcoach.sources.working_copy import WorkingCopy
from headcoach.team.checks.team_lines import color_in
from headcoach.team.colors import COLORS, Color, to_hex
from headcoach.team.document import name_in
from headcoach.team.editing.records import set_line
from headcoach.team.syntax import shapes
from headcoach.team.syntax.shapes import TEAM_LINES
from headcoach.text.wording import printable
from headcoach.ui.editor.pane import Pane

# Each letter is half a character cell high: J is the jersey, and L its letters.
_SHIRT = """
...JJJJ....JJJJ...
.JJJJJJJJJJJJJJJJ.
JJJJJJJJJJJJJJJJJJ
LLLJJLLLJJLLLJJLLL
JJJJJLJLJJLJLJJJJJ
...JJLLLJJLLLJJ...
...JJLJLJJLJLJJ...
...JJLLLJJLLLJJ...
...JJJJJJJJJJJJ...
...JJJJJJJJJJJJ...
""".split()  # noqa: SIM905 (it is a picture)
_BACKDROP = "#808080"
_HELP = "Enter applies a line. A colour is three levels from 0 to 15, or hex such as #04a."
_SIZES = {shapes.NAME: "long", shapes.AVERAGE: "short"}
_LABELS_AFTER = {
    shapes.ROOF: "I/O",
    shapes.SURFACE: "N/A",
    shapes.FRONT: "34 or 43",
    shapes.AVERAGE: "yards",
    **dict(zip(TEAM_LINES["FG"].fields[1:], ("good of", "tried"), strict=True)),
}


class TeamLines(Pane):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "app.focus_previous", show=False),
        Binding("down", "app.focus_next", show=False),
    ]

    def __init__(self, copy: WorkingCopy, on_change: Callable[[], None]) -> None:
        super().__init__(copy, on_change)
        self._displayed: dict[str, list[str]] = {}

    def compose(self) -> ComposeResult:
        with Vertical(id="form"):
            for tag, shape in TEAM_LINES.items():
                with Horizontal(classes="field", id=tag):
                    yield Label(shape.title.capitalize())
                    if tag in COLORS:
                        yield Input(
                            name=tag, compact=True, classes="colour", placeholder="R G B, #hex"
                        )
                        yield Label(classes="after")
                        continue
                    for field in shape.fields:
                        box = Input(name=tag, compact=True, classes=_SIZES.get(field, "tiny"))
                        yield box.set_class(tag == "NA", "first")
                        if field in _LABELS_AFTER:
                            yield Label(_LABELS_AFTER[field], classes="after")
            yield Label(_HELP, id="help")
        with Vertical(id="jerseys"):
            for side in ("Home", "Visitor"):
                yield Label(side, classes="heading")
                yield Static(id=side.lower())

    def show(self) -> None:
        for tag, shape in TEAM_LINES.items():
            words = (self.document.field(tag, index) for index in range(len(shape.fields)))
            texts = [printable(name_in(word)) for word in words]
            texts = [" ".join(texts).strip()] if tag in COLORS else texts
            # Redraw only the lines that changed, so that what is typed on another survives.
            if texts != self._displayed.get(tag):
                self._displayed[tag] = texts
                for field, text in zip(self._inputs(tag), texts, strict=True):
                    field.value = text
                    field.remove_class("-invalid")
        colors = {tag: color_in(self.document, tag) for tag in COLORS}
        for tag, color in colors.items():
            self.query_one(f"#{tag} .after", Label).update(to_hex(color) if color else "")
        self.query_one("#home", Static).update(_shirt(colors["HJ"], colors["HL"]))
        self.query_one("#visitor", Static).update(_shirt(colors["VJ"], colors["VL"]))

    def go_to(self, tag: str) -> None:
        self._inputs(tag)[0].focus()

    def apply_typed(self) -> bool:
        """Apply every line that has been typed in, and return whether all were valid."""
        return all([self._apply(tag) for tag in TEAM_LINES])  # noqa: C419 (apply them all)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._apply(event.input.name or "")

    def on_input_blurred(self, event: Input.Blurred) -> None:
        tag = event.input.name or ""
        if all(field.value for field in self._inputs(tag)):
            self._apply(tag)

    def _inputs(self, tag: str) -> list[Input]:
        return list(self.query(f"#{tag} Input").results(Input))

    def _apply(self, tag: str) -> bool:
        values = [field.value for field in self._inputs(tag)]
        error = None
        if values != self._displayed[tag]:
            error = self.try_change(lambda document: set_line(document, tag, values))
        self.show_error(error)
        for field in self._inputs(tag):
            field.set_class(bool(error), "-invalid")
        if not error:
            self._displayed.pop(tag)
            self.show()
        return not error


def _shirt(jersey: Color | None, letters: Color | None) -> Text:
    if jersey is None or letters is None:
        return Text("(a colour is missing)")
    fills = {"J": to_hex(jersey), "L": to_hex(letters), ".": _BACKDROP}
    margin = "." * len(_SHIRT[0])
    rows = [f".{row}." for row in (margin, *_SHIRT, margin)]
    lines = (
        Text.assemble(
            *(("▀", f"{fills[top]} on {fills[bottom]}") for top, bottom in zip(*pair, strict=True))
        )
        for pair in zip(rows[::2], rows[1::2], strict=True)
    )
    return Text("\n").join(lines)
