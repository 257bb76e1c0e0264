"""The answers to a question, each with its key."""

from rich.style import Style
from rich.text import Text
from textual.events import Click, MouseMove
from textual.widgets import Static

from headcoach.live.sideline import ACCEPT, DECLINE, GO_ON, TIMEOUT, WAIT, Question
from headcoach.text.wording import printable
from headcoach.ui.screen_text import one_line

_KEYBOARD = (
    "RHB1 RHB2 RHB3 RHB4 RHB5 RHB6|123456",
    "RFB1 RFB2 RFB3 RFB4 RFB5 RFB6|qwerty",
    "SWEEPL SWEEPR DIVEL DIVER DRAW HBPASS|asdfgh",
    "BOMB FLOODS FLOODW POP SCREEN OBPASS|zxcvbn",
    "PUNT FG KNEE|pik",
    "REGL RUSH ZONE3 ZONE4 RDWS RDWM|123456",
    "DBLW ECHW DBLT ECHT|qwer",
    "GOAL GOALDW GOALDT|asd",
)
ROWS = [
    dict(zip(calls.split(), keys, strict=True))
    for calls, keys in (row.split("|") for row in _KEYBOARD)
]
"""The calls are laid out on the screen as their keys are on the keyboard."""
KEYS = {
    **{call: key for row in ROWS for call, key in row.items()},
    "KICKOFF": "k",
    "ONSIDE": "o",
    "XP": "k",
    ACCEPT: "a",
    DECLINE: "d",
    GO_ON: "g",
    TIMEOUT: "t",
    WAIT: "w",
}
_WIDEST_CELL = 13


class Options(Static):
    _question: Question | None = None

    def show(self, question: Question | None, *, advised: bool) -> None:
        self._question = question
        if question is None:
            self.update("")
            return
        marked = question.advice if advised else None
        cell = min((self.app.size.width - 2) // len(ROWS[0]), _WIDEST_CELL)
        rows = [
            Text().join(_cell(call, marked, cell) for call in row)
            for row in ROWS
            if row.keys() <= question.options.keys()
        ]
        listed = (
            Text.assemble(_cell(option, marked, cell), printable(meaning))
            for option, meaning in question.options.items()
        )
        self.update(Text("\n").join(rows or listed))

    def on_mouse_move(self, event: MouseMove) -> None:
        meanings = self._question.options if self._question else {}
        meaning = meanings.get(event.style.meta.get("option", ""))
        self.tooltip = one_line(meaning) if meaning else None

    async def on_click(self, event: Click) -> None:
        if option := event.style.meta.get("option"):
            await self.app.run_action(f"answer({option!r})")


def _cell(option: str, marked: str | None, columns: int) -> Text:
    style = "reverse" if option == marked else ""
    cell = Text.assemble((KEYS[option], "bold yellow"), " ", (option, style))
    cell.stylize(Style(meta={"option": option}))
    cell.pad_right(max(columns - len(cell), 1))
    return cell
