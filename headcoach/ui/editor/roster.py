"""The Roster tab: a table of the players, beside the chosen player's abilities."""

from collections.abc import Callable
from typing import Any, ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import DataTable

from headcoach.sources.working_copy import WorkingCopy
from headcoach.team.abilities import AVERAGE_RANK, within_ranks
from headcoach.team.building import build_player
from headcoach.team.document import JERSEY, NAME, POSITION, RANK, Document, Line, name_in
from headcoach.team.editing import players
from headcoach.team.editing.lineups import starting_slots
from headcoach.team.positions import POSITIONS, free_jerseys
from headcoach.ui.editor.abilities import AbilityBars
from headcoach.ui.editor.dialogs import Form
from headcoach.ui.editor.pane import Pane
from headcoach.ui.screen_text import one_line

_COLUMNS = {"No": 2, "Name": 12, "Pos": 3, "Rank": 4, "At": 2}
_SORT_KEYS: list[Callable[[Line], Any]] = [
    lambda line: line.field(JERSEY).whole or 0,
    lambda line: name_in(line.field(NAME)).casefold(),
    lambda line: [*POSITIONS, None].index(line.field(POSITION).clean),
    lambda line: -(line.field(RANK).number or 0),
    lambda line: line.number,
]
_AS_IN_FILE = len(_SORT_KEYS) - 1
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

    def __init__(self, copy: WorkingCopy, on_change: Callable[[], None]) -> None:
        super().__init__(copy, on_change)
        self._sort_column, self._reversed = _AS_IN_FILE, False
        self._lines: list[Line] = []
        self._table: DataTable[Text] = DataTable(cursor_type="row", classes="first")

    def compose(self) -> ComposeResult:
        yield self._table
        yield AbilityBars()

    @property
    def chosen(self) -> Line | None:
        return self._lines[self._table.cursor_row] if self._lines else None

    @property
    def _chosen_jersey(self) -> int | None:
        return self.chosen.field(JERSEY).whole if self.chosen else None

    def show(self) -> None:
        table, row = self._table, self._table.cursor_row
        jersey, scrolled = self._chosen_jersey, table.scroll_y
        sort_key = _SORT_KEYS[self._sort_column]
        self._lines = sorted(self.document.players, key=sort_key, reverse=self._reversed)
        table.clear(columns=True)
        for index, (title, width) in enumerate(_COLUMNS.items()):
            style = "underline" if index == self._sort_column != _AS_IN_FILE else ""
            table.add_column(Text(title, style), width=width)
        starts = starting_slots(self.document)
        for line in self._lines:
            cells = [name_in(line.field(index)) for index in range(len(_FIELDS))]
            cells.append(starts.get(line.field(JERSEY).whole, ""))
            table.add_row(*(one_line(cell, "" if line.is_whole else "red") for cell in cells))
        table.scroll_y = scrolled
        self._choose(lambda line: jersey is not None and line.field(JERSEY).whole == jersey, row)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """The footer has room for the table's keys or the bars', not both."""
        return not self.query_one(AbilityBars).has_focus

    def go_to(self, line_number: int) -> None:
        self._choose(lambda line: line.number == line_number, 0)

    def on_data_table_row_highlighted(self) -> None:
        self._show_bars()

    def on_data_table_row_selected(self) -> None:
        self.action_edit()

    def on_data_table_header_selected(self, event: DataTable.HeaderSelected) -> None:
        self._reversed = event.column_index == self._sort_column and not self._reversed
        self._sort_column = event.column_index
        self.show()

    def on_ability_bars_request(self, request: AbilityBars.Request) -> None:
        ability = request.ability

        def submit(values: list[str]) -> str | None:
            return self._try_on_chosen(_setter(ability, values[0]))

        if request.action == "reset":
            names = [ability] if ability else []
            self._change_chosen(lambda team, jersey: players.reset_abilities(team, jersey, *names))
        elif request.action == "set":
            self._change_chosen(_setter(ability, request.value))
        else:
            title = (ability or "rank").replace("_", " ").capitalize()
            self.app.push_screen(Form(title, {"1.0 to 5.0": str(request.value)}, submit))

    def action_sort(self) -> None:
        self._sort_column, self._reversed = (self._sort_column + 1) % len(_SORT_KEYS), False
        self.show()

    def action_nudge(self, step: float) -> None:
        if self.chosen and (rank := self.chosen.field(RANK).number):
            self._change_chosen(_setter(None, within_ranks(round(rank + step, 2))))

    def action_edit(self) -> None:
        if (line := self.chosen) is None:
            return
        if line.is_miscounted or self.document.player(line.field(JERSEY).whole) is None:
            self.edit_line(line.number)
            return

        def submit(values: list[str]) -> str | None:
            new_jersey, name, position, rank = values

            def edited(team: Document, jersey: int) -> Document:
                team = players.set_player(team, jersey, name=name, position=position, rank=rank)
                return players.renumber(team, jersey, new_jersey)

            return self._try_on_chosen(edited)

        values = {label: name_in(line.field(index)) for index, label in enumerate(_FIELDS)}
        self.app.push_screen(Form("Edit the player", values, submit))

    def action_add(self) -> None:
        position = (self.chosen.field(POSITION).clean if self.chosen else None) or "QB"
        taken = {word.whole for word in players.jersey_words(self.document)}
        jersey = next(iter(free_jerseys(position, taken)), "")
        values = dict(zip(_FIELDS, map(str, (jersey, "", position, AVERAGE_RANK)), strict=True))

        def submit(values: list[str]) -> str | None:
            error = self.try_change(lambda document: players.add_player(document, *values))
            if not error:
                self._choose(lambda line: line.field(JERSEY).whole == int(values[JERSEY]), 0)
            return error

        self.app.push_screen(Form("Add a player", values, submit))

    def action_remove(self) -> None:
        self._change_chosen(players.remove_player)

    def _try_on_chosen(self, operation: Callable[[Document, int], Document]) -> str | None:
        if (jersey := self._chosen_jersey) is None:
            return "choose a player whose jersey can be read"
        return self.try_change(lambda document: operation(document, jersey))

    def _change_chosen(self, operation: Callable[[Document, int], Document]) -> None:
        self.show_error(self._try_on_chosen(operation))

    def _choose(self, is_wanted: Callable[[Line], bool], otherwise: int) -> None:
        """Move to the first wanted line. The row `otherwise` wins if it is wanted, or none is."""
        rows = [row for row, line in enumerate(self._lines) if is_wanted(line)]
        self._table.move_cursor(row=otherwise if otherwise in rows or not rows else rows[0])
        self._show_bars()

    def _show_bars(self) -> None:
        line = self.chosen
        self.query_one(AbilityBars).player = build_player(line) if line and line.is_whole else None


def _setter(ability: str | None, value: str | float) -> Callable[[Document, int], Document]:
    if ability is None:
        return lambda document, jersey: players.set_player(document, jersey, rank=value)
    return lambda document, jersey: players.set_player(document, jersey, abilities={ability: value})
