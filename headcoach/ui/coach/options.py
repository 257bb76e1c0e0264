"""The answers to a question, each with its key."""

from rich.style import Style
from rich.text import Text
from textual.events import Click, MouseMove
from textual.widgets import Static

from headcoach.live.sideline import ACCEPT, DECLINE, GO_ON, TIMEOUT, WAIT, Question
from headcoach.text.wording import printable
from headcoach.ui.screen_text import one_line

_KEYBOARD = (
    "RHB1 RHB2 RHB3 RHB4 RHB5 RHB6 RHB7 RHB8 RHB0|123456780",
    "RFB1 RFB2 RFB3 RFB4 RFB5 RFB6 RFB7 RFB8 RFB0|qwertyuo9",
    "SWEEPL SWEEPR DIVEL DIVER DRAW HBPASS SNEAK PLAYACT|asdfghjl",
    "BOMB FLOODS FLOODW POP SCREEN OBPASS REVERSEL REVERSER|zxcvbnm,",
    "STRONGL STRONGR WEAKL WEAKR MIDL MIDR BOMBL BOMBR|QWERYUZX",
    "SCREENL SCREENR HBPASSL HBPASSR|CVNM",
    "PUNT FG KNEE SPIKE FAKEPUNT FAKEFG|pik.OI",
    "REGL RUSH ZONE3 ZONE4 RDWS RDWM|123456",
    "DBLW ECHW DBLT ECHT|qwer",
    "GOAL GOALDW GOALDT|asd",
)
ROWS = [
    dict(zip(calls.split(), keys, strict=True))
    for calls, keys in (row.split("|") for row in _KEYBOARD)
]
"""The calls are laid out on the screen as their keys are on the keyboard."""
_KEYS = {
    **{call: key for row in ROWS for call, key in row.items()},
    "KICKOFF": "k",
    "ONSIDE": "o",
    "XP": "k",
    "RETURN": "r",
    "BLOCK": "b",
    "PUNTRUSH": "p",
    "SAFE": "s",
    ACCEPT: "a",
    DECLINE: "d",
    GO_ON: "g",
    TIMEOUT: "t",
    WAIT: "w",
}
_SPARE_KEYS = "ADFGJKL;[]-="
_MOST_LISTED = 4
"""With no more options than this, each has a line with its meaning."""
_WIDEST_CELL = 13


def keys_of(question: Question) -> dict[str, str]:
    """An option without a key of its own takes a spare one, or can only be typed or clicked."""
    spare = iter(_SPARE_KEYS)
    return {option: _KEYS.get(option) or next(spare, " ") for option in question.options}


class Options(Static):
    _question: Question | None = None

    def show(self, question: Question | None, *, advised: bool) -> None:
        self._question = question
        if question is None:
            self.update("")
            return
        keys, marked = keys_of(question), question.advice if advised else None

        def cell(option: str, columns: int) -> Text:
            return _cell(keys[option], option, option == marked, columns)

        if len(keys) <= _MOST_LISTED:
            lines = [
                Text.assemble(cell(option, _WIDEST_CELL), printable(meaning))
                for option, meaning in question.options.items()
            ]
        else:
            rows = [[call for call in row if call in keys] for row in ROWS]
            rows.append([option for option in keys if not any(option in row for row in rows)])
            width = self.app.size.width - 2
            lines = [
                Text().join(cell(call, _columns(row, width)) for call in row)
                for row in _fitted(list(filter(None, rows)), width)
            ]
        self.update(Text("\n").join(lines))

    def on_mouse_move(self, event: MouseMove) -> None:
        meanings = self._question.options if self._question else {}
        meaning = meanings.get(event.style.meta.get("option", ""))
        self.tooltip = one_line(meaning) if meaning else None

    async def on_click(self, event: Click) -> None:
        if option := event.style.meta.get("option"):
            await self.app.run_action(f"answer({option!r})")


def _length(row: list[str], columns: int = 0) -> int:
    return sum(max(len(f"k {call} "), columns) for call in row) - 1


def _fitted(rows: list[list[str]], width: int) -> list[list[str]]:
    """The keyboard's rows if they fit the screen, or else as many calls on a line as do."""
    if max(map(_length, rows)) <= width:
        return rows
    lines: list[list[str]] = [[]]
    for call in (call for row in rows for call in row):
        if _length([*lines[-1], call]) > width:
            lines.append([])
        lines[-1].append(call)
    return lines


def _columns(row: list[str], width: int) -> int:
    """The width of a row's cells. If long names would not fit in even ones, each takes its own."""
    columns = min(width // len(ROWS[0]) + 1, _WIDEST_CELL)
    return next(
        each for each in (columns, columns - 1, 0) if not each or _length(row, each) <= width
    )


def _cell(key: str, option: str, is_marked: bool, columns: int) -> Text:
    cell = Text.assemble((key, "bold yellow"), " ", (option, "reverse" if is_marked else ""))
    cell.stylize(Style(meta={"option": option}))
    cell.pad_right(max(columns - len(cell), 1))
    return cell
