"""Each job on the field, as a weighted sum of the abilities of the men in the slots.

A strength is in hundredths of a rank above a lineup of 3.0 players at their own positions.
Being a sum, it changes by one man's share when one man changes.
"""

from functools import cache

import numpy as np

from headcoach.engine.arrays import Ints
from headcoach.engine.parameters import jobs
from headcoach.engine.parameters.jobs import ByFront, Shares
from headcoach.engine.personnel import SLOT_COUNT, Squad, slot_number
from headcoach.team.abilities import AVERAGE_RANK, Abilities, derive
from headcoach.team.fit import SPECIAL_TEAMS, Weights
from headcoach.team.slots import LINEUPS, slots_of

FRONTS = (43, 34)
SCALE = 100 * 100
"""A slot's share and an ability's share are both percentages."""

CLOSE_IN, IN_THE_OPEN = False, True

_jobs: list[tuple[str, ByFront, Weights]] = []


def _column(lineup: str, shares: ByFront, abilities: Weights) -> int:
    """Define a column of the strength table, and give its number."""
    _jobs.append((lineup, shares, abilities))
    return len(_jobs) - 1


def _on_offense(shares: Shares, abilities: Weights) -> int:
    return _column("LO", dict.fromkeys(FRONTS, shares), abilities)


def _alone(slots: str, abilities: tuple[Weights, Weights]) -> dict[tuple[str, bool], int]:
    """Columns for one player's own job, by his slot and by whether it is in the open field."""
    return {
        (slot, where): _on_offense({slot: 100}, abilities[where])
        for slot in slots.split()
        for where in (CLOSE_IN, IN_THE_OPEN)
    }


def _special_team(lineup: str, abilities: Weights | None = None) -> int:
    slots = [slot.code for slot in slots_of(lineup, 43) if slot.code.isdigit()]
    shares = dict.fromkeys(slots, 100 // len(slots))
    return _column(lineup, dict.fromkeys(FRONTS, shares), abilities or SPECIAL_TEAMS[lineup])


BLOCKING = {hole: _on_offense(shares, {"run_block": 100}) for hole, shares in jobs.BLOCKERS.items()}
RUNNING = _alone("HB FB QB", jobs.RUNNING)
PROTECTION = _on_offense(jobs.PROTECTORS, {"pass_block": 100})
THROWING = _alone("QB HB", jobs.THROWING)
RECEIVING = _alone(" ".join(jobs.COVERERS), jobs.RECEIVING)
RUN_BLOCKING = _on_offense(jobs.LINE, {"run_block": 100})
CATCHING = _on_offense(jobs.TARGETS, jobs.CATCHING)
SCRAMBLING = _on_offense({"QB": 100}, {"scramble_tendency": 100})

RUN_STOPPING = {
    hole: _column("LD", shares, {"defend_run": 100}) for hole, shares in jobs.RUN_STOPPERS.items()
}
PURSUIT = _column("LD", jobs.PURSUERS, jobs.PURSUING)
PASS_RUSH = _column("LD", jobs.PASS_RUSHERS, {"rush_passer": 100})
COVERAGE = {
    (receiver, where): _column("LD", jobs.COVERERS[receiver], jobs.COVERING[where])
    for receiver, where in RECEIVING
}

KICKOFF_COVER = _special_team("LK")
KICKOFF_BLOCKING = _special_team("LR")
PUNT_COVER = _special_team("LP")
PUNT_BLOCKING = _special_team("LQ")
PUNT_PROTECTION = _special_team("LP", {"pass_block": 100})
PUNT_RUSH = _special_team("LQ", {"rush_passer": 100})
KICK_PROTECTION = _special_team("LF")

COLUMN_COUNT = len(_jobs)


@cache
def weight_table() -> Ints:
    """By front, slot, ability and column."""
    table = np.zeros((len(FRONTS), SLOT_COUNT, len(Abilities._fields), COLUMN_COUNT), np.int32)
    for column, (lineup, by_front, abilities) in enumerate(_jobs):
        for front, shares in enumerate(map(by_front.__getitem__, FRONTS)):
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
        positions += jobs.USUAL_POSITIONS[tag].split() if tag in jobs.USUAL_POSITIONS else natural
    return in_hundredths([derive(position, AVERAGE_RANK) for position in positions])
