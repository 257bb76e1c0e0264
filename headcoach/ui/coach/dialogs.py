"""The coach's dialogs: substitutions, statistics and help."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from rich.console import JustifyMethod, RenderableType
from rich.table import Table
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Label, OptionList, Static

from headcoach.live.game import LiveGame
from headcoach.report import boxscore
from headcoach.report.game import Game, Side
from headcoach.report.player_tables import injured, player_tables
from headcoach.report.scoring import scoring_summary
from headcoach.team.fit import rating
from headcoach.team.model import Player
from headcoach.team.selection import ranked_for
from headcoach.team.slots import Slot, slots_of
from headcoach.text.tables import columns, in_shared_columns
from headcoach.text.wording import printable
from headcoach.ui.screen_text import one_line, wrapping

_LONGEST_NAME = 17


class BenchDialog(ModalScreen[tuple[str, int] | None]):
    """Returns a slot and the jersey to put there, or None."""

    BINDINGS: ClassVar[list[BindingType]] = [
        ("escape", "dismiss", "Cancel"),
        ("left", "app.focus_previous"),
        ("right", "app.focus_next"),
    ]

    def __init__(self, game: LiveGame, side: int) -> None:
        super().__init__()
        team = (game.fixture.home, game.fixture.away)[side].team
        self._starters, self._available = game.starters(side), game.available(side)
        self._places = [(tag, slot) for tag in ("LO", "LD") for slot in slots_of(tag, team.defense)]
        self._place = 0
        self._candidates: list[Player] = []

    def compose(self) -> ComposeResult:
        starters = (
            [code, *_cells(player, place)]
            for (code, player), place in zip(self._starters.items(), self._places, strict=True)
        )
        lines = columns(starters, "<><", gap=1)
        with Vertical():
            yield Label("Choose a slot, then a player for it. Escape goes back.", classes="heading")
            with Horizontal():
                yield OptionList(*map(one_line, lines), id="slots", compact=True)
                yield OptionList(id="players", compact=True)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_list.id != "slots":
            return
        self._place = event.option_index
        place, starters = self._places[self._place], list(self._starters.values())
        ranked = ranked_for(self._available, *place)
        self._candidates = [player for player in ranked if player != starters[self._place]]
        rows = ([*_cells(p, place), "starts" if p in starters else ""] for p in self._candidates)
        options = self.query_one("#players", OptionList)
        options.set_options(map(one_line, columns(rows, "><", gap=1))).highlighted = 0

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option_list.id == "slots":
            self.query_one("#players").focus()
        else:
            slot = list(self._starters)[self._place]
            self.dismiss((slot, self._candidates[event.option_index].jersey))


class InfoDialog(ModalScreen[None]):
    """Tables to read and scroll through."""

    BINDINGS: ClassVar[list[BindingType]] = [("escape,enter,f1,f5", "dismiss", "Back")]

    def __init__(self, title: str, *parts: RenderableType) -> None:
        super().__init__()
        self._heading, self._parts = title, parts

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Label(f"{self._heading}. Arrows scroll, and Escape goes back.", classes="heading")
            with VerticalScroll():
                yield from map(Static, self._parts)


def statistics(game: Game, is_over: bool) -> InfoDialog:
    line_score = boxscore.line_score(game)
    line_score[0][-1] = "Final" if is_over else "Total"
    sides = (game.away, game.home)
    totals = boxscore.team_statistics([side.totals for side in sides])
    parts: list[RenderableType] = [grid(line_score)]
    parts.append(grid([["", *(side.name for side in sides)], *totals]))
    if scores := [[each.when, each.team, each.score, each.how] for each in scoring_summary(game)]:
        parts += [" ", grid([["Scoring", "", "", ""], *scores], "left")]
    for side in sides:
        parts += _players_of(side)
    return InfoDialog("Statistics", *parts)


def _players_of(side: Side) -> Iterator[RenderableType]:
    for index, rows in enumerate(in_shared_columns(player_tables(side))):
        yield " "
        if index == 0:
            yield wrapping(side.name, "bold reverse")
        heading, *lines = columns(rows, "<>")
        yield one_line(heading, "bold yellow")
        yield from map(one_line, lines)
    if names := injured(side):
        yield " "
        yield wrapping(f"Injured: {', '.join(names)}.")


def grid(rows: Iterable[list[str]], justify: JustifyMethod = "right") -> Table:
    """A table whose cells wrap to the screen. `justify` is for the columns after the first."""
    heading, *body = rows
    table = Table(box=None, pad_edge=False, header_style="bold yellow")
    for index, title in enumerate(heading):
        table.add_column(one_line(title), justify=justify if index else "left")
    for row in body:
        table.add_row(*map(wrapping, row))
    return table


def _cells(player: Player, place: tuple[str, Slot]) -> list[str]:
    name = printable(player.name)[:_LONGEST_NAME]
    return [str(player.jersey), name, player.position, f"{rating(player, *place):.1f}"]
