"""Each job on the field, as a weighted sum of the abilities of the men in the slots.

A strength is in hundredths of a rank above a lineup of 3.0 players at their own positions.
Being a sum, it changes by one man's share when one man changes.
"""

from functools import cache

import numpy as np

from headcoach.engine.arrays import Ints
from headcoach.engine.personnel import SLOT_COUNT, Squad, slot_number
from headcoach.plan.playbook import Hole
from headcoach.team.abilities import AVERAGE_RANK, Abilities, derive
from headcoach.team.fit import SPECIAL_TEAMS, Weights
from headcoach.team.slots import LINEUPS, slots_of

FRONTS = (43, 34)
SCALE = 100 * 100
"""A slot's share and an ability's share are both percentages."""

Shares = dict[str, int]
"""The percentage that each slot counts for."""

BACKS = ("HB", "FB", "QB")
PASSERS = ("QB", "HB")
RECEIVERS = ("SE", "FL", "TE", "HB", "FB")

BLOCKERS: dict[Hole, Shares] = {
    Hole.LEFT_OF_CENTER: {"CR": 40, "LG": 35, "RG": 10, "LT": 5, "FB": 10},
    Hole.RIGHT_OF_CENTER: {"CR": 40, "RG": 35, "LG": 10, "RT": 5, "FB": 10},
    Hole.LEFT_GUARD: {"LG": 40, "LT": 35, "CR": 15, "FB": 10},
    Hole.RIGHT_GUARD: {"RG": 40, "RT": 35, "CR": 15, "FB": 10},
    Hole.LEFT_TACKLE: {"LT": 50, "LG": 25, "FB": 20, "SE": 5},
    Hole.RIGHT_TACKLE: {"RT": 40, "TE": 30, "RG": 15, "FB": 15},
    Hole.LEFT_END: {"LT": 30, "LG": 25, "RG": 10, "FB": 25, "SE": 10},
    Hole.RIGHT_END: {"TE": 30, "RT": 20, "RG": 20, "FB": 20, "FL": 10},
}
# The offense's left is the defense's right, which is its weak side.
RUN_STOPPERS: dict[Hole, tuple[Shares, Shares]] = {
    Hole.LEFT_OF_CENTER: (
        {"RT": 40, "MI": 35, "LT": 15, "WO": 10},
        {"NT": 40, "WI": 35, "SI": 15, "RE": 10},
    ),
    Hole.RIGHT_OF_CENTER: (
        {"LT": 40, "MI": 35, "RT": 15, "SO": 10},
        {"NT": 40, "SI": 35, "WI": 15, "LE": 10},
    ),
    Hole.LEFT_GUARD: (
        {"RT": 35, "RE": 25, "MI": 20, "WO": 20},
        {"RE": 40, "WI": 30, "NT": 20, "WO": 10},
    ),
    Hole.RIGHT_GUARD: (
        {"LT": 35, "LE": 25, "MI": 20, "SO": 20},
        {"LE": 40, "SI": 30, "NT": 20, "SO": 10},
    ),
    Hole.LEFT_TACKLE: (
        {"RE": 45, "WO": 30, "MI": 15, "WS": 10},
        {"RE": 35, "WO": 35, "WI": 20, "WS": 10},
    ),
    Hole.RIGHT_TACKLE: (
        {"LE": 40, "SO": 30, "MI": 15, "SS": 15},
        {"LE": 35, "SO": 30, "SI": 20, "SS": 15},
    ),
    Hole.LEFT_END: (
        {"WO": 40, "RE": 25, "RC": 20, "WS": 15},
        {"WO": 45, "WI": 20, "RC": 20, "WS": 15},
    ),
    Hole.RIGHT_END: (
        {"SO": 35, "LE": 20, "SS": 30, "LC": 15},
        {"SO": 40, "SI": 15, "SS": 30, "LC": 15},
    ),
}
PURSUERS = (
    {"WS": 25, "SS": 25, "RC": 10, "LC": 10, "WO": 10, "MI": 10, "SO": 10},
    {"WS": 25, "SS": 25, "RC": 10, "LC": 10, "WO": 10, "WI": 5, "SI": 5, "SO": 10},
)
PASS_RUSHERS = (
    {"RE": 28, "LE": 26, "RT": 15, "LT": 15, "WO": 7, "SO": 5, "MI": 4},
    {"RE": 22, "LE": 20, "NT": 10, "WO": 22, "SO": 16, "WI": 5, "SI": 5},
)
COVER_MEN: dict[str, tuple[Shares, Shares]] = {
    "SE": ({"RC": 65, "WS": 35}, {"RC": 65, "WS": 35}),
    "FL": ({"LC": 65, "SS": 20, "WS": 15}, {"LC": 65, "SS": 20, "WS": 15}),
    "TE": ({"SS": 55, "SO": 30, "MI": 15}, {"SS": 55, "SO": 20, "SI": 25}),
    "HB": ({"WO": 55, "MI": 25, "WS": 20}, {"WI": 45, "WO": 35, "WS": 20}),
    "FB": ({"MI": 45, "SO": 45, "SS": 10}, {"SI": 50, "SO": 40, "SS": 10}),
}
_PROTECTORS = {"LT": 24, "RT": 20, "LG": 15, "RG": 15, "CR": 14, "FB": 6, "TE": 3, "HB": 3}

_jobs: list[tuple[str, tuple[Shares, Shares], Weights]] = []


def _columns(lineup: str, *jobs: tuple[Shares | tuple[Shares, Shares], Weights]) -> int:
    """Define neighbouring columns of the strength table, and give the number of the first."""
    for shares, abilities in jobs:
        _jobs.append((lineup, (shares, shares) if isinstance(shares, dict) else shares, abilities))
    return len(_jobs) - len(jobs)


def _pairs(men: list[Shares] | list[tuple[Shares, Shares]], near: Weights, far: Weights) -> int:
    """Two columns for each of these: the job close in, then the job in the open field."""
    lineup = "LO" if isinstance(men[0], dict) else "LD"
    return _columns(lineup, *((each, skills) for each in men for skills in (near, far)))


def _special_team(lineup: str, abilities: Weights | None = None) -> int:
    men = [slot.code for slot in slots_of(lineup, 43) if slot.code.isdigit()]
    shares = dict.fromkeys(men, 100 // len(men))
    return _columns(lineup, (shares, abilities or SPECIAL_TEAMS[lineup]))


BLOCKING = _columns("LO", *((shares, {"run_block": 100}) for shares in BLOCKERS.values()))
RUNNING = _pairs(
    [{back: 100} for back in BACKS],
    {"run_strength": 70, "speed": 30},
    {"run_strength": 25, "speed": 75},
)
PROTECTION = _columns("LO", (_PROTECTORS, {"pass_block": 100}))
THROWING = _pairs(
    [{passer: 100} for passer in PASSERS],
    {"pass_accuracy": 80, "pass_strength": 20},
    {"pass_accuracy": 45, "pass_strength": 55},
)
RECEIVING = _pairs(
    [{receiver: 100} for receiver in RECEIVERS],
    {"catch": 75, "speed": 25},
    {"catch": 45, "speed": 55},
)
_LINE = dict.fromkeys(("LG", "LT", "CR", "RG", "RT"), 20)
RUN_BLOCKING = _columns("LO", (_LINE, {"run_block": 100}))
CATCHING = _columns("LO", ({"SE": 35, "FL": 35, "TE": 30}, {"catch": 70, "speed": 30}))
SCRAMBLING = _columns("LO", ({"QB": 100}, {"scramble_tendency": 100}))

RUN_STOPPING = _columns("LD", *((shares, {"defend_run": 100}) for shares in RUN_STOPPERS.values()))
PURSUIT = _columns("LD", (PURSUERS, {"speed": 70, "defend_run": 30}))
PASS_RUSH = _columns("LD", (PASS_RUSHERS, {"rush_passer": 100}))
COVERAGE = _pairs(
    [COVER_MEN[receiver] for receiver in RECEIVERS],
    {"defend_pass": 90, "speed": 10},
    {"defend_pass": 65, "speed": 35},
)

KICKOFF_COVER = _special_team("LK")
KICKOFF_BLOCKING = _special_team("LR")
PUNT_COVER = _special_team("LP")
PUNT_BLOCKING = _special_team("LQ")
PUNT_PROTECTION = _special_team("LP", {"pass_block": 100})
PUNT_RUSH = _special_team("LQ", {"rush_passer": 100})
KICK_PROTECTION = _special_team("LF")

COLUMN_COUNT = len(_jobs)

# A usual special team, for what counts as average there.
_USUAL_POSITIONS = {
    "LK": "LB LB LB LB CB CB DB DB FB TE QB",
    "LP": "LB LB LB CB DB FB TE OG CR OT QB",
    "LR": "LB LB LB OG OT TE TE FB DB HB HB",
    "LQ": "LB LB LB DE DE CB CB DB HB FB WR",
    "LF": "OT OT OG OG CR OG TE TE FB QB QB",
}


@cache
def weight_table() -> Ints:
    """By front, slot, ability and column."""
    table = np.zeros((len(FRONTS), SLOT_COUNT, len(Abilities._fields), COLUMN_COUNT), np.int32)
    for column, (lineup, by_front, abilities) in enumerate(_jobs):
        for front, shares in enumerate(by_front):
            for code, share in shares.items():
                slot = slot_number(lineup, code, FRONTS[front])
                for name, weight in abilities.items():
                    table[front, slot, Abilities._fields.index(name), column] = share * weight
    return table


def in_hundredths(men: list[Abilities]) -> Ints:
    return np.array([[round(value * 100) for value in man] for man in men], np.int32)


def strengths_of(squad: Squad) -> Ints:
    """Every column for a squad's starters, times `SCALE`."""
    front = FRONTS.index(squad.team.defense)
    starters = in_hundredths([man.abilities for man in squad.men])[list(squad.slots)]
    summed: Ints = np.einsum("sa,sac->c", starters - _average_men(front), weight_table()[front])
    return summed


@cache
def _average_men(front: int) -> Ints:
    positions: list[str] = []
    for tag in LINEUPS:
        natural = (slot.natural[0] for slot in slots_of(tag, FRONTS[front]))
        positions += _USUAL_POSITIONS[tag].split() if tag in _USUAL_POSITIONS else natural
    return in_hundredths([derive(position, AVERAGE_RANK) for position in positions])
