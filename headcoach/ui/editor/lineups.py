"""The Lineups tab: a lineup drawn as its formation, beside the players who best fit a slot."""

from collections.abc import Collection
from typing import ClassVar

from rich.cells import set_cell_size
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Horizontal, Vertical
from textual.widgets import Label, OptionList, Static, Tab, Tabs
from textual.widgets.option_list import Option

from headcoach.team.editing import lineups
from headcoach.team.fit import rating
from headcoach.team.selection import SPECIALIST_LINES
from headcoach.team.slots import KICKER, LINEUP_SIZE, LINEUPS, PUNTER, Slot, slots_of
from headcoach.text.tables import columns
from headcoach.text.wording import printable
from headcoach.ui.editor.pane import Pane
from headcoach.ui.formations import SLOT_WIDTH, neighbour, spots
from headcoach.ui.screen_text import one_line

_TAB_TITLES = LINEUPS | {"LR": "kick return"}
_NAME_COLUMNS = 11


class Field(Container, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "move(-1, 0)", show=False),
        Binding("right", "move(1, 0)", show=False),
        Binding("up", "move(0, -1)", show=False),
        Binding("down", "move(0, 1)", show=False),
        Binding("enter", "app.focus_next", "Pick"),
    ]

    def action_move(self, right: int, down: int) -> None:
        pane = self.query_ancestor(Lineups)
        pane.go_to(pane.tag, neighbour(pane.spots, pane.index, right, down))


class Lineups(Pane):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "next_lineup(1)", "Next"),
        Binding("p", "next_lineup(-1)", show=False),
        Binding("f", "fill", "Fill it"),
        Binding("F", "fill_all", "Fill all"),
    ]

    tag = "LO"
    index = 0

    def compose(self) -> ComposeResult:
        tabs = Tabs(*(Tab(title.capitalize(), id=tag) for tag, title in _TAB_TITLES.items()))
        tabs.can_focus = False
        yield tabs
        with Horizontal():
            with Field(classes="first"):
                for index in range(LINEUP_SIZE):
                    yield Static(id=f"slot{index}", classes="slot")
            with Vertical(id="bench"):
                yield Label(classes="heading")
                yield OptionList(compact=True)

    @property
    def spots(self) -> list[tuple[int, int]]:
        return spots(self.tag, lineups.front_of(self.document))

    def show(self) -> None:
        slots = slots_of(self.tag, lineups.front_of(self.document))
        jerseys = lineups.lineup_in(self.document, self.tag)
        for index, widget in enumerate(self.query(".slot").results(Static)):
            widget.styles.offset = self.spots[index]
            widget.set_class(index == self.index, "chosen")
            widget.update(self._card(slots[index], jerseys[index]))
        self.query_one("#bench Label", Label).update(f"As {slots[self.index].label}")
        bench = self.query_one(OptionList).set_options(self._options(slots[self.index], jerseys))
        # Start on the best player whose move would leave no other slot to fill.
        busy = {str(jersey) for index, jersey in enumerate(jerseys) if index != self.index}
        free = (row for row, option in enumerate(bench.options) if option.id not in busy)
        bench.highlighted = next(free, None)

    def go_to(self, tag: str, index: int) -> None:
        self.tag, self.index = tag, index
        self.query_one(Tabs).active = tag
        self.show()

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        event.stop()
        if (tag := event.tabs.active) != self.tag:
            self.go_to(tag, 0)

    def on_click(self, event: events.Click) -> None:
        if event.widget and event.widget.has_class("slot"):
            self.go_to(self.tag, int((event.widget.id or "").removeprefix("slot")))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        jersey = event.option.id or ""
        self.change(lambda document: lineups.set_slot(document, self.tag, self.index, jersey))
        self.take_focus()

    def action_next_lineup(self, step: int) -> None:
        tags = list(LINEUPS)
        self.go_to(tags[(tags.index(self.tag) + step) % len(tags)], 0)

    def action_fill(self) -> None:
        self.fill_lineups([self.tag])

    def action_fill_all(self) -> None:
        self.fill_lineups(LINEUPS)

    def _card(self, slot: Slot, jersey: int | None) -> Text:
        surname = lineups.surname_in_slot(self.document, slot, jersey)
        lines = (
            one_line("" if slot.code.isdigit() else slot.code, "italic"),
            one_line("--" if jersey is None else str(jersey), "bold"),
            one_line(surname[: SLOT_WIDTH - 1]),
        )
        return Text("\n", no_wrap=True).join(lines)

    def _options(self, slot: Slot, jerseys: Collection[int | None]) -> list[Option]:
        if slot in (KICKER, PUNTER):
            named = self.document.field(SPECIALIST_LINES[self.tag], 0).whole
            return [] if named is None else [Option(f"{named:>2} the {slot.title}", id=str(named))]
        candidates = lineups.candidates(self.document, self.tag, slot)
        rows = (
            [
                str(player.jersey),
                set_cell_size(printable(player.name), _NAME_COLUMNS),
                player.position,
                f"{rating(player, self.tag, slot):.1f}{'•' if player.jersey in jerseys else ''}",
            ]
            for player in candidates
        )
        options = []
        for player, line in zip(candidates, columns(rows, "><", gap=1), strict=True):
            style = "" if slot.suits(player.position) else "dim"
            options.append(Option(one_line(line, style), id=str(player.jersey)))
        return options
