"""A player's rank and twelve abilities, as bars."""

from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget

from headcoach.team.abilities import ABILITY_TITLES, HIGHEST_RANK, Abilities, derive, within_ranks
from headcoach.team.model import Player
from headcoach.team.positions import POSITIONS
from headcoach.ui.screen_text import plain

_TITLES = ("overall rank", *ABILITY_TITLES)
_HEADING_LINES = 2
_BAR_START = 18
_BAR_CELLS = 10
_EIGHTHS = " ▏▎▍▌▋▊▉"


class AbilityBars(Widget, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", show=False),
        Binding("right,plus,equals_sign", "nudge(0.1)", "Change", key_display="←→"),
        Binding("left,minus", "nudge(-0.1)", show=False),
        Binding("o,enter", "override", "Override"),
        Binding("r", "reset", "Reset"),
        Binding("R", "reset_all", "All"),
    ]

    player: reactive[Player | None] = reactive(None)
    row = reactive(0)

    class Wanted(Message):
        """`ability` is None for the rank, or for all of them in a reset."""

        def __init__(self, action: str, ability: str | None, value: float = 0) -> None:
            super().__init__()
            self.action, self.ability, self.value = action, ability, value

    def render(self) -> Text:
        man = self.player
        if man is None:
            return Text(
                "This line has an error, or there is no player.\nThe Findings tab says more."
            )
        lines = [plain(f"{man.jersey} {man.name}, {POSITIONS[man.position]}", "bold"), Text()]
        values, table = (man.rank, *man.abilities), (man.rank, *derive(man.position, man.rank))
        for row, (title, value, derived) in enumerate(zip(_TITLES, values, table, strict=True)):
            mark = "" if not row else "derived" if man.derived else "set"
            if value != derived:
                mark += f" {value - derived:+.1f}"
            colour = "green" if not row else "cyan" if man.derived else "yellow"
            is_chosen = self.has_focus and row == self.row
            label = Text(title.ljust(_BAR_START - 1), "reverse" if is_chosen else "")
            bar = Text(_bar(value), f"{colour} on grey23")
            lines.append(
                Text.assemble(label, " ", bar, f" {value:.1f} ", (mark, colour), no_wrap=True)
            )
        return Text("\n", no_wrap=True, overflow="ellipsis").join(lines)

    def action_move(self, step: int) -> None:
        self.row = (self.row + step) % len(_TITLES)

    def action_nudge(self, step: float) -> None:
        self._want("set", within_ranks(round(self._value + step, 2)))

    def action_override(self) -> None:
        self._want("ask", self._value)

    def action_reset(self) -> None:
        if self.row:
            self._want("reset")

    def action_reset_all(self) -> None:
        self.post_message(self.Wanted("reset", None))

    def on_click(self, event: events.Click) -> None:
        at = event.get_content_offset(self)
        if at and 0 <= at.y - _HEADING_LINES < len(_TITLES):
            self.row = at.y - _HEADING_LINES
            if 0 <= (cell := at.x - _BAR_START) < _BAR_CELLS:
                self._want("set", within_ranks((cell + 1) * HIGHEST_RANK / _BAR_CELLS))

    @property
    def _value(self) -> float:
        return (self.player.rank, *self.player.abilities)[self.row] if self.player else 0

    def _want(self, action: str, value: float = 0) -> None:
        if self.player:
            self.post_message(self.Wanted(action, (None, *Abilities._fields)[self.row], value))


def _bar(value: float) -> str:
    cells, eighths = divmod(round(value / HIGHEST_RANK * _BAR_CELLS * 8), 8)
    return ("█" * cells + _EIGHTHS[eighths])[:_BAR_CELLS].ljust(_BAR_CELLS)
