"""The roster as a table, beside the chosen man's abilities."""

from collections.abc import Callable
from typing import Any, ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import DataTable

from headcoach.team.abilities import AVERAGE_RANK, within_ranks
from headcoach.team.building import build_player
from headcoach.team.document import JERSEY, NAME, POSITION, RANK, Document, Line, name_in
from headcoach.team.editing import players
from headcoach.team.editing.lineups import front_of, lineup_in
from headcoach.team.jerseys import free_jerseys
from headcoach.team.positions import POSITIONS
from headcoach.team.slots import slots_of
from headcoach.ui.editor.abilities import AbilityBars
from headcoach.ui.editor.dialogs import Form
from headcoach.ui.editor.pane import Pane
from headcoach.ui.screen_text import plain

_COLUMNS = {"No": 2, "Name": 12, "Pos": 3, "Rank": 4, "At": 2}
_ORDERS: list[Callable[[Line], Any]] = [
    lambda line: line.field(JERSEY).whole or 0,
    lambda line: name_in(line.field(NAME)).casefold(),
    lambda line: [*POSITIONS, None].index(line.field(POSITION).clean),
    lambda line: -(line.field(RANK).number or 0),
    lambda line: line.number,
]
_AS_IN_FILE = len(_ORDERS) - 1
_FIELDS = ("Jersey", "Name", "Position", "Rank")


class Roster(Pane):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("plus,equals_sign", "nudge(0.1)", "Rank", key_display="+-"),
        Binding("minus", "nudge(-0.1)", show=False),
        Binding("e", "edit", "Edit"),
        Binding("a", "add", "Add"),
        Binding("d,delete", "remove", "Drop"),
        Binding("s", "sort", "Sort"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._order, self._reversed = _AS_IN_FILE, False
        self._lines: list[Line] = []
        self._table: DataTable[Text] = DataTable(cursor_type="row", classes="first")

    def compose(self) -> ComposeResult:
        yield self._table
        yield AbilityBars()

    @property
    def chosen(self) -> Line | None:
        return self._lines[self._table.cursor_row] if self._lines else None

    def show(self) -> None:
        table, row = self._table, self._table.cursor_row
        jersey = self.chosen.field(JERSEY).whole if self.chosen else None
        scrolled = table.scroll_y
        self._lines = sorted(
            self.document.players, key=_ORDERS[self._order], reverse=self._reversed
        )
        table.clear(columns=True)
        for index, (title, width) in enumerate(_COLUMNS.items()):
            table.add_column(
                Text(title, "underline" if index == self._order != _AS_IN_FILE else ""), width=width
            )
        starts = self._starting_slots()
        for line in self._lines:
            cells = [name_in(line.field(index)) for index in range(len(_FIELDS))]
            cells.append(starts.get(line.field(JERSEY).whole, ""))
            table.add_row(*(plain(cell, "" if line.is_whole else "red") for cell in cells))
        table.scroll_y = scrolled
        self._choose(lambda line: jersey is not None and line.field(JERSEY).whole == jersey, row)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """The footer has room for the table's keys or the bars', not both."""
        return not self.query_one(AbilityBars).has_focus

    def go_to(self, number: int) -> None:
        self._choose(lambda line: line.number == number, 0)

    def on_data_table_row_highlighted(self) -> None:
        self._show_bars()

    def on_data_table_row_selected(self) -> None:
        self.action_edit()

    def on_data_table_header_selected(self, event: DataTable.HeaderSelected) -> None:
        self._reversed = event.column_index == self._order and not self._reversed
        self._order = event.column_index
        self.show()

    def on_ability_bars_wanted(self, wanted: AbilityBars.Wanted) -> None:
        if wanted.action == "reset":
            names = [wanted.ability] if wanted.ability else []
            self._change(lambda document, jersey: players.reset_abilities(document, jersey, *names))
        elif wanted.action == "set":
            self._change(_setter(wanted.ability, wanted.value))
        else:
            title = (wanted.ability or "rank").replace("_", " ").capitalize()
            form = Form(
                title,
                {"1.0 to 5.0": str(wanted.value)},
                lambda values: self._attempt(_setter(wanted.ability, values[0])),
            )
            self.app.push_screen(form)

    def action_sort(self) -> None:
        self._order, self._reversed = (self._order + 1) % len(_ORDERS), False
        self.show()

    def action_nudge(self, step: float) -> None:
        if self.chosen and (rank := self.chosen.field(RANK).number):
            self._change(_setter(None, within_ranks(round(rank + step, 2))))

    def action_edit(self) -> None:
        if (line := self.chosen) is None:
            return
        if line.is_miscounted or self.document.player(line.field(JERSEY).whole) is None:
            self.editor.edit_line(line.number)
            return

        def submit(values: list[str]) -> str | None:
            def edited(document: Document, jersey: int) -> Document:
                document = players.set_player(
                    document,
                    jersey,
                    name=values[NAME],
                    position=values[POSITION],
                    rank=values[RANK],
                )
                return players.renumber(document, jersey, values[JERSEY])

            return self._attempt(edited)

        values = {label: name_in(line.field(index)) for index, label in enumerate(_FIELDS)}
        self.app.push_screen(Form("Edit the player", values, submit))

    def action_add(self) -> None:
        position = (self.chosen.field(POSITION).clean if self.chosen else None) or "QB"
        taken = {word.whole for word in players.jersey_words(self.document)}
        jersey = next(iter(free_jerseys(position, taken)), "")
        values = dict(zip(_FIELDS, map(str, (jersey, "", position, AVERAGE_RANK)), strict=True))

        def submit(values: list[str]) -> str | None:
            complaint = self.editor.attempt(lambda document: players.add_player(document, *values))
            if not complaint:
                self._choose(lambda line: line.field(JERSEY).whole == int(values[JERSEY]), 0)
            return complaint

        self.app.push_screen(Form("Add a player", values, submit))

    def action_remove(self) -> None:
        self._change(players.remove_player)

    def _attempt(self, operation: Callable[[Document, int], Document]) -> str | None:
        jersey = self.chosen.field(JERSEY).whole if self.chosen else None
        if jersey is None:
            return "choose a player whose jersey can be read"
        return self.editor.attempt(lambda document: operation(document, jersey))

    def _change(self, operation: Callable[[Document, int], Document]) -> None:
        self.editor.complain(self._attempt(operation))

    def _choose(self, is_wanted: Callable[[Line], bool], otherwise: int) -> None:
        rows = [row for row, line in enumerate(self._lines) if is_wanted(line)]
        self._table.move_cursor(row=otherwise if otherwise in rows or not rows else rows[0])
        self._show_bars()

    def _show_bars(self) -> None:
        line = self.chosen
        self.query_one(AbilityBars).player = build_player(line) if line and line.is_whole else None

    def _starting_slots(self) -> dict[int | None, str]:
        return {
            jersey: slot.code
            for tag in ("LD", "LO")
            for slot, jersey in zip(
                slots_of(tag, front_of(self.document)), lineup_in(self.document, tag), strict=True
            )
            if jersey is not None
        }


def _setter(ability: str | None, value: str | float) -> Callable[[Document, int], Document]:
    if ability is None:
        return lambda document, jersey: players.set_player(document, jersey, rank=value)
    return lambda document, jersey: players.set_player(document, jersey, abilities={ability: value})
