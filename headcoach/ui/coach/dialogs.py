"""The bench, the statistics and the playbook."""

from collections.abc import Iterable
from typing import ClassVar

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Label, OptionList, Static

from headcoach.live.game import LiveGame
from headcoach.report import boxscore
from headcoach.report.game import Game
from headcoach.team.fit import rating
from headcoach.team.model import Player
from headcoach.team.selection import ranked_for
from headcoach.team.slots import slots_of
from headcoach.ui.screen_text import flowing, plain


class Bench(ModalScreen[tuple[str, int] | None]):
    """Gives a slot and the jersey to put there, or None."""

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
            plain(f"{code:4}{_man(man)} {rating(man, *place):.1f}")
            for (code, man), place in zip(self._starters.items(), self._places, strict=True)
        )
        with Vertical():
            yield Label("Choose a slot, then a man for it. Escape goes back.", classes="heading")
            with Horizontal():
                yield OptionList(*starters, id="slots", compact=True)
                yield OptionList(id="men", compact=True)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_list.id != "slots":
            return
        self._place = event.option_index
        place, starters = self._places[self._place], list(self._starters.values())
        ranked = ranked_for(self._available, *place)
        self._candidates = [man for man in ranked if man != starters[self._place]]
        men = self.query_one("#men", OptionList).clear_options()
        men.add_options(
            plain(f"{_man(man)} {rating(man, *place):.1f}" + " starts" * (man in starters))
            for man in self._candidates
        )
        men.highlighted = 0

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option_list.id == "slots":
            self.query_one("#men").focus()
        else:
            slot = list(self._starters)[self._place]
            self.dismiss((slot, self._candidates[event.option_index].jersey))


class Sheet(ModalScreen[None]):
    """Something to read."""

    BINDINGS: ClassVar[list[BindingType]] = [("escape,enter,f1,f5", "dismiss", "Back")]

    def __init__(self, title: str, *parts: Table | Text) -> None:
        super().__init__()
        self._heading, self._parts = title, parts

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Label(f"{self._heading}. Arrows scroll, and Escape goes back.", classes="heading")
            with VerticalScroll():
                yield from map(Static, self._parts)


def statistics(game: Game, is_over: bool) -> Sheet:
    line_score = boxscore.line_score(game)
    line_score[0][-1] = "Final" if is_over else "Total"
    sides = (game.away, game.home)
    totals = boxscore.team_statistics([side.totals for side in sides])
    leaders = (
        grid(
            [
                [side.name, ""],
                *([title, "; ".join(lines)] for title, lines in boxscore.leaders(side)),
            ],
            "left",
        )
        for side in sides
    )
    heading = ["", *(side.name for side in sides)]
    return Sheet("Statistics", grid(line_score), grid([heading, *totals]), *leaders)


def grid(rows: Iterable[list[str]], justify: str = "right") -> Table:
    heading, *body = rows
    table = Table(box=None, pad_edge=False, header_style="bold yellow")
    for index, title in enumerate(heading):
        table.add_column(plain(title), justify="right" if index and justify == "right" else "left")
    for row in body:
        table.add_row(*map(flowing, row))
    return table


def _man(man: Player) -> str:
    return f"{man.jersey:2} {man.name[:17]:17} {man.position}"
