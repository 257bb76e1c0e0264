"""The standard playbook. The names are the original game's; what each call does is our own."""

from enum import IntEnum
from typing import Literal, NamedTuple

from headcoach.team.slots import OFFENSE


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
_TITLES = {slot.code: slot.title for slot in OFFENSE}


class Run(NamedTuple):
    carrier: str
    hole: Hole
    attack: Attack
    manner: str = ""
    """How he goes, if his hole does not say it."""

    @property
    def meaning(self) -> str:
        return f"the {_TITLES[self.carrier]} {self.manner or LANES[self.hole]}"


class Route(NamedTuple):
    receiver: str
    depth: Attack
    share: int
    """Percent of the call's throws."""


class Pass(NamedTuple):
    meaning: str
    routes: tuple[Route, ...]
    exposure: int
    """How open the passer is to a sack, in percent of an ordinary drop."""
    sideline: int = 14
    """Percent of catches that end out of bounds."""
    passer: str = "QB"


class Defense(NamedTuple):
    """What a call adds to the defenders' ranks, in hundredths, against each threat."""

    meaning: str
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

    def against(self, attack: Attack) -> int:
        edge: int = getattr(self, attack.name.lower())
        return edge

    def help_on(self, receiver: str) -> int:
        by_slot = {"SE": self.wide_receivers, "FL": self.wide_receivers, "TE": self.tight_end}
        return by_slot.get(receiver, 0)


class Special(NamedTuple):
    """A call that is neither a run nor a pass. Each has a function of its own in the engine."""

    meaning: str
    when: Literal["scrimmage", "kickoff", "try"] = "scrimmage"
    looks_like: str = ""
    """What the defense sees the offense do, if a special team comes on."""
    answers: tuple[str, ...] = ()
    """The calls that the defense then has, with the usual one first."""


def _through_holes(back: str) -> dict[str, Run]:
    holes = (hole for hole in Hole if hole not in (Hole.LEFT_END, Hole.RIGHT_END))
    return {f"R{back}{hole.value}": Run(back, hole, Attack.INSIDE) for hole in holes}


RUNS = {
    "SWEEPR": Run("HB", Hole.RIGHT_END, Attack.OUTSIDE),
    "SWEEPL": Run("HB", Hole.LEFT_END, Attack.OUTSIDE),
    "DIVER": Run("FB", Hole.RIGHT_OF_CENTER, Attack.INSIDE),
    "DIVEL": Run("FB", Hole.LEFT_OF_CENTER, Attack.INSIDE),
    "DRAW": Run("HB", Hole.RIGHT_OF_CENTER, Attack.DRAW, "on a delay, against a pass rush"),
    **_through_holes("HB"),
    **_through_holes("FB"),
}

_SCREEN, _SHORT, _MEDIUM, _DEEP = Attack.SCREEN, Attack.SHORT, Attack.MEDIUM, Attack.DEEP


def _routes(*routes: tuple[str, Attack, int]) -> tuple[Route, ...]:
    return tuple(Route(*route) for route in routes)


PASSES = {
    "BOMB": Pass(
        "a deep pass to a wide receiver",
        _routes(("SE", _DEEP, 44), ("FL", _DEEP, 41), ("HB", _SHORT, 15)),
        150,
    ),
    "FLOODS": Pass(
        "a medium pass to the strong side",
        _routes(("FL", _MEDIUM, 45), ("TE", _MEDIUM, 22), ("FB", _SHORT, 25), ("FL", _DEEP, 8)),
        115,
    ),
    "FLOODW": Pass(
        "a medium pass to the weak side",
        _routes(("SE", _MEDIUM, 52), ("HB", _SHORT, 28), ("TE", _SHORT, 12), ("SE", _DEEP, 8)),
        115,
    ),
    "POP": Pass(
        "a quick, short pass",
        _routes(("TE", _SHORT, 46), ("SE", _SHORT, 27), ("FL", _SHORT, 27)),
        55,
        8,
    ),
    "SCREEN": Pass(
        "a screen to a back, against a blitz",
        _routes(("HB", _SCREEN, 65), ("FB", _SCREEN, 35)),
        45,
        18,
    ),
    "HBPASS": Pass(
        "the halfback throws deep",
        _routes(("FL", _DEEP, 70), ("TE", _MEDIUM, 30)),
        130,
        passer="HB",
    ),
    "OBPASS": Pass(
        "a sideline pass that stops the clock",
        _routes(("SE", _SHORT, 25), ("FL", _SHORT, 25), ("SE", _MEDIUM, 25), ("FL", _MEDIUM, 25)),
        85,
        sideline=75,
    ),
}

SPECIALS = {
    "KNEE": Special("take a knee"),
    "PUNT": Special("punt", "scrimmage", "line up to punt", ("RETURN",)),
    "FG": Special("try a field goal", "scrimmage", "line up for a field goal", ("BLOCK",)),
    "XP": Special("kick the extra point", "try", "line up for the extra point", ("BLOCK",)),
    "KICKOFF": Special("kick off deep", "kickoff", "kick off", ("RETURN",)),
    "ONSIDE": Special("try an onside kick", "kickoff", "kick off", ("RETURN",)),
}

# fmt: off
DEFENSES = {
    #               in   out  draw screen short  med  deep  rush    WR    TE
    "REGL":   Defense("the regular defense"),
    "RUSH":   Defense("stack the line against the run",
                    70,   55,   20,   10,  -25,  -55,  -70,  -15,    0,    0),
    "ZONE3":  Defense("a zone, three deep",
                   -25,  -10,  -10,   25,   20,   25,   15,  -25,    0,    0),
    "ZONE4":  Defense("a zone, four deep, that gives up short gains",
                   -60,  -45,  -45,  -15,  -45,   40,  120,  -40,    0,    0),
    "RDWS":   Defense("blitz from the outside",
                   -10,   45,  -65,  -90,  -25,  -20,  -45,  110,    0,  -35),
    "RDWM":   Defense("blitz up the middle",
                    45,  -50,  -35,  -70,  -45,  -20,  -45,  120,    0,    0),
    "DBLW":   Defense("double the wide receivers",
                   -50,  -40,  -35,  -25,  -25,  -25,  -15,  -15,   90,  -25),
    "ECHW":   Defense("lean toward the wide receivers",
                   -20,  -15,  -15,  -10,  -10,  -10,  -10,  -10,   45,  -15),
    "DBLT":   Defense("double the tight end",
                   -20,    0,  -15,    0,    0,    0,    0,  -10,  -25,  120),
    "ECHT":   Defense("lean toward the tight end",
                   -10,   10,  -10,    0,    0,    0,    0,   -5,  -12,   60),
    "GOAL":   Defense("the goal-line defense",
                   110,   55,   45,  -20,  -35,  -95, -150,   25,    0,    0),
    "GOALDW": Defense("goal line, doubling the wide receivers",
                    65,   20,   20,  -30,  -45, -105, -150,    0,   80,  -25),
    "GOALDT": Defense("goal line, doubling the tight end",
                    75,   45,   30,  -20,  -35,  -95, -150,    0,  -25,  110),
}
# fmt: on
KICK_DEFENSES = {"RETURN": "set up the return", "BLOCK": "try to block it"}

OFFENSIVE_CALLS = (*RUNS, *PASSES, *SPECIALS)
DEFENSIVE_CALLS = (*DEFENSES, *KICK_DEFENSES)
MEANINGS = KICK_DEFENSES | {
    call: row.meaning for calls in (RUNS, PASSES, SPECIALS, DEFENSES) for call, row in calls.items()
}


def calls_at(moment: str) -> list[str]:
    """The offense's calls from scrimmage, at a kickoff or on a try."""
    plays = [*RUNS, *PASSES] if moment == "scrimmage" else []
    return plays + [call for call, row in SPECIALS.items() if row.when == moment]


def answers_to(call: str) -> tuple[str, ...]:
    """The calls that a defense has, once it sees who comes on for this one."""
    return (SPECIALS[call].answers if call in SPECIALS else ()) or tuple(DEFENSES)
