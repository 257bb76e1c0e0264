"""The named styles. Each is strong at something, pays for it, and counters one other."""

from typing import NamedTuple

from headcoach.plan.playbook import Attack

_INSIDE, _OUTSIDE, _DRAW = Attack.INSIDE, Attack.OUTSIDE, Attack.DRAW
_SCREEN, _SHORT, _MEDIUM, _DEEP = Attack.SCREEN, Attack.SHORT, Attack.MEDIUM, Attack.DEEP


class Style(NamedTuple):
    """Edges are in hundredths of a rank."""

    summary: str
    counters: str = ""
    offense: dict[Attack, int] = {}  # noqa: RUF012 (never changed)
    defense: dict[Attack, int] = {}  # noqa: RUF012
    rush: int = 0


STYLES = {
    "NONE": Style("no style: it counters none, and none counters it"),
    "POWER": Style(
        "better runs, worse passes",
        counters="CONTAIN",
        offense={_INSIDE: 45, _OUTSIDE: 25, _SHORT: -15, _MEDIUM: -25, _DEEP: -35},
    ),
    "CONTAIN": Style(
        "better against long passes, worse against runs",
        counters="AIR",
        defense={_INSIDE: -25, _OUTSIDE: -10, _SHORT: -10, _MEDIUM: 20, _DEEP: 45},
    ),
    "AIR": Style(
        "better long passes, worse runs",
        counters="CONTROL",
        offense={_INSIDE: -30, _OUTSIDE: -20, _SHORT: -10, _MEDIUM: 20, _DEEP: 45},
    ),
    "CONTROL": Style(
        "better screens, draws and short passes, worse long ones",
        counters="PRESSURE",
        offense={_DRAW: 25, _SCREEN: 40, _SHORT: 35, _MEDIUM: -25, _DEEP: -45},
    ),
    "PRESSURE": Style(
        "a fiercer rush and run defense, worse cover",
        counters="POWER",
        defense={_INSIDE: 20, _OUTSIDE: 10, _SCREEN: -40, _SHORT: -20, _MEDIUM: -20, _DEEP: -35},
        rush=45,
    ),
}
