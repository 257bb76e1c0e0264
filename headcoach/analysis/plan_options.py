"""The options that the plan search chooses from. A plan takes one option from each group."""

from typing import NamedTuple

from headcoach.plan.model import CHOICES
from headcoach.plan.vocabulary import KEYWORDS, TYPES


class Option(NamedTuple):
    reason: str
    lines: tuple[str, ...]


NO_CHANGE = Option("", ())

_SEARCHED = ("STYLE", "TEMPO", "FOURTH", "AGGRESSION", "KEY", "FORMATION", "PACKAGE")
_LATE = ("PERIOD = 2 CLOCK <= 2:00", "PERIOD >= 4 CLOCK <= 6:00")


def _settings(verb: str) -> list[Option]:
    meanings = {
        "STYLE": TYPES["Style"].words,
        "KEY": {slot: f"key on their {title}" for slot, title in TYPES["Target"].words.items()},
    }
    return [
        Option(
            meanings[verb][choice] if verb in meanings else KEYWORDS[f"{verb} {choice}"],
            (f".{verb} {choice}",),
        )
        for choice in CHOICES[verb][1:]
    ]


def _call_sheets(situations: list[str], calls_by_reason: dict[str, str]) -> list[Option]:
    return [
        Option(reason, tuple(f"{situation} {calls}" for situation in situations))
        for reason, calls in calls_by_reason.items()
    ]


_EARLY_DOWN_OFFENSE = {
    "run more on early downs": "RUN 7 PASS 3",
    "pass more on early downs": "PASS 13 RUN 7",
    "throw long on early downs": "BOMB 2 FLOODS 2 FLOODW 2 PASS RUN 6",
    "throw short on early downs": "POP 3 SCREEN OBPASS 2 PASS RUN 6",
    "run to the left": "SWEEPL 2 RHB3 2 RHB5 2 DIVEL PASS 6",
    "run to the right": "SWEEPR 2 RHB4 2 RHB6 2 DIVER PASS 6",
    "run outside and on the draw": "SWEEPL 2 SWEEPR 2 DRAW 3 PASS 6",
}
_ORDINARY_DEFENSE = {
    "stop the run first": "RUSH 2 RDWM COACH 3",
    "blitz on ordinary downs": "RDWS RDWM COACH 2",
    "play zone on ordinary downs": "ZONE3 2 COACH 4",
    "help on their wide receivers": "DBLW ECHW 2 COACH 3",
    "help on their tight end": "DBLT ECHT 2 COACH 3",
}
_LONG_YARDAGE_DEFENSE = {
    "blitz on long yardage": "RDWS 2 RDWM 2 COACH",
    "sit deep on long yardage": "ZONE3 2 ZONE4 2 COACH",
    "double their wide receivers on long yardage": "DBLW 3 ECHW COACH",
}
OPTION_GROUPS: list[list[Option]] = [
    *([NO_CHANGE, *_settings(verb)] for verb in _SEARCHED),
    [NO_CHANGE, *_call_sheets([".OFFENSE 1 NORMAL", ".OFFENSE 2 NORMAL"], _EARLY_DOWN_OFFENSE)],
    [NO_CHANGE, *_call_sheets([".DEFENSE ANY NORMAL"], _ORDINARY_DEFENSE)],
    [NO_CHANGE, *_call_sheets([".DEFENSE ANY LONG"], _LONG_YARDAGE_DEFENSE)],
]


def late_game_orders(options: list[Option]) -> Option:
    """Orders that give the calls back to the computer late in a half, where a sheet took them."""
    tags = dict.fromkeys(line.split()[0][1:] for option in options for line in option.lines)
    sides = [tag for tag in tags if tag not in CHOICES]
    orders = (f".IF {late} THEN {side} COACH" for side in sides for late in _LATE)
    return Option("late in a half, leave the calls to the computer coach", tuple(orders))
