"""The standard playbook. The names are the original game's; what each call does is our own."""

from enum import IntEnum
from typing import NamedTuple


class Hole(IntEnum):
    """Where a run is aimed. Odd holes are on the left, and the tight end is on the right."""

    LEFT_OF_CENTER = 1
    RIGHT_OF_CENTER = 2
    LEFT_GUARD = 3
    RIGHT_GUARD = 4
    LEFT_TACKLE = 5
    RIGHT_TACKLE = 6
    LEFT_END = 7
    RIGHT_END = 8


class Attack(IntEnum):
    """What a play asks of the defense."""

    INSIDE = 0
    OUTSIDE = 1
    DRAW = 2
    SCREEN = 3
    SHORT = 4
    MEDIUM = 5
    DEEP = 6


class Run(NamedTuple):
    carrier: str
    hole: Hole
    attack: Attack


class Route(NamedTuple):
    receiver: str
    depth: Attack
    share: int
    """Percent of the call's throws."""


class Pass(NamedTuple):
    routes: tuple[Route, ...]
    exposure: int
    """How open the passer is to a sack, in percent of an ordinary drop."""
    sideline: int = 14
    """Percent of catches that end out of bounds."""
    passer: str = "QB"


class Defense(NamedTuple):
    """What a call adds to the defenders' ranks, in hundredths, against each threat."""

    inside: int = 0
    outside: int = 0
    draw: int = 0
    screen: int = 0
    short: int = 0
    medium: int = 0
    deep: int = 0
    rush: int = 0
    wide_receivers: int = 0
    tight_end: int = 0


def _through_holes(back: str) -> dict[str, Run]:
    holes = (hole for hole in Hole if hole < Hole.LEFT_END)
    return {f"R{back}{hole.value}": Run(back, hole, Attack.INSIDE) for hole in holes}


RUNS = {
    "SWEEPR": Run("HB", Hole.RIGHT_END, Attack.OUTSIDE),
    "SWEEPL": Run("HB", Hole.LEFT_END, Attack.OUTSIDE),
    "DIVER": Run("FB", Hole.RIGHT_OF_CENTER, Attack.INSIDE),
    "DIVEL": Run("FB", Hole.LEFT_OF_CENTER, Attack.INSIDE),
    "DRAW": Run("HB", Hole.RIGHT_OF_CENTER, Attack.DRAW),
    **_through_holes("HB"),
    **_through_holes("FB"),
}

_SCREEN, _SHORT, _MEDIUM, _DEEP = Attack.SCREEN, Attack.SHORT, Attack.MEDIUM, Attack.DEEP


def _routes(*routes: tuple[str, Attack, int]) -> tuple[Route, ...]:
    return tuple(Route(*route) for route in routes)


PASSES = {
    "BOMB": Pass(_routes(("SE", _DEEP, 44), ("FL", _DEEP, 41), ("HB", _SHORT, 15)), 150),
    "FLOODS": Pass(
        _routes(("FL", _MEDIUM, 45), ("TE", _MEDIUM, 22), ("FB", _SHORT, 25), ("FL", _DEEP, 8)), 115
    ),
    "FLOODW": Pass(
        _routes(("SE", _MEDIUM, 52), ("HB", _SHORT, 28), ("TE", _SHORT, 12), ("SE", _DEEP, 8)), 115
    ),
    "POP": Pass(_routes(("TE", _SHORT, 46), ("SE", _SHORT, 27), ("FL", _SHORT, 27)), 55, 8),
    "SCREEN": Pass(_routes(("HB", _SCREEN, 65), ("FB", _SCREEN, 35)), 45, 18),
    "HBPASS": Pass(_routes(("FL", _DEEP, 70), ("TE", _MEDIUM, 30)), 130, passer="HB"),
    "OBPASS": Pass(
        _routes(("SE", _SHORT, 25), ("FL", _SHORT, 25), ("SE", _MEDIUM, 25), ("FL", _MEDIUM, 25)),
        85,
        sideline=75,
    ),
}

# fmt: off
DEFENSES = {
    #                   in   out  draw screen short  med  deep  rush    WR    TE
    "REGL":   Defense(),
    "RUSH":   Defense(  70,   55,   20,   10,  -25,  -55,  -70,  -15,    0,    0),
    "ZONE3":  Defense( -25,  -10,  -10,   25,   20,   25,   15,  -25,    0,    0),
    "ZONE4":  Defense( -60,  -45,  -45,  -15,  -45,   40,  120,  -40,    0,    0),
    "RDWS":   Defense( -10,   45,  -65,  -90,  -25,  -20,  -45,  110,    0,  -35),
    "RDWM":   Defense(  45,  -50,  -35,  -70,  -45,  -20,  -45,  120,    0,    0),
    "DBLW":   Defense( -50,  -40,  -35,  -25,  -25,  -25,  -15,  -15,   90,  -25),
    "ECHW":   Defense( -20,  -15,  -15,  -10,  -10,  -10,  -10,  -10,   45,  -15),
    "DBLT":   Defense( -20,    0,  -15,    0,    0,    0,    0,  -10,  -25,  120),
    "ECHT":   Defense( -10,   10,  -10,    0,    0,    0,    0,   -5,  -12,   60),
    "GOAL":   Defense( 110,   55,   45,  -20,  -35,  -95, -150,   25,    0,    0),
    "GOALDW": Defense(  65,   20,   20,  -30,  -45, -105, -150,    0,   80,  -25),
    "GOALDT": Defense(  75,   45,   30,  -20,  -35,  -95, -150,    0,  -25,  110),
}
# fmt: on

LANES = {
    Hole.LEFT_OF_CENTER: "up the middle",
    Hole.RIGHT_OF_CENTER: "up the middle",
    Hole.LEFT_GUARD: "behind left guard",
    Hole.RIGHT_GUARD: "behind right guard",
    Hole.LEFT_TACKLE: "off left tackle",
    Hole.RIGHT_TACKLE: "off right tackle",
    Hole.LEFT_END: "around left end",
    Hole.RIGHT_END: "around right end",
}
MEANINGS = {
    **{
        call: f"the {'halfback' if run.carrier == 'HB' else 'fullback'} {LANES[run.hole]}"
        for call, run in RUNS.items()
    },
    "DRAW": "the halfback on a delay, against a pass rush",
    "BOMB": "a deep pass to a wide receiver",
    "FLOODS": "a medium pass to the strong side",
    "FLOODW": "a medium pass to the weak side",
    "POP": "a quick, short pass",
    "SCREEN": "a screen to a back, against a blitz",
    "HBPASS": "the halfback throws deep",
    "OBPASS": "a sideline pass that stops the clock",
    "KNEE": "take a knee",
    "PUNT": "punt",
    "FG": "try a field goal",
    "XP": "kick the extra point",
    "KICKOFF": "kick off deep",
    "ONSIDE": "try an onside kick",
    "REGL": "the regular defense",
    "RUSH": "stack the line against the run",
    "ZONE3": "a zone, three deep",
    "ZONE4": "a zone, four deep, that gives up short gains",
    "RDWS": "blitz from the outside",
    "RDWM": "blitz up the middle",
    "DBLW": "double the wide receivers",
    "ECHW": "lean toward the wide receivers",
    "DBLT": "double the tight end",
    "ECHT": "lean toward the tight end",
    "GOAL": "the goal-line defense",
    "GOALDW": "goal line, doubling the wide receivers",
    "GOALDT": "goal line, doubling the tight end",
}

KICKS = ("PUNT", "FG", "XP", "KICKOFF", "ONSIDE")
KICK_DEFENSES = ("RETURN", "BLOCK")

OFFENSIVE_CALLS = (*RUNS, *PASSES, "KNEE", *KICKS)
DEFENSIVE_CALLS = (*DEFENSES, *KICK_DEFENSES)
