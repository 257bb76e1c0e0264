"""What the engine asks of the coaches. The computer, a plan or a person can answer."""

from typing import NamedTuple, Protocol

import numpy as np

from headcoach.engine.arrays import Flags, Ints
from headcoach.engine.sides import Sides
from headcoach.engine.state import State
from headcoach.engine.terms import DEFENSE_CODE, OFFENSE_CODE, Phase
from headcoach.plan.playbook import DEFENSES, DEFENSIVE_CALLS, OFFENSIVE_CALLS


class Calls(NamedTuple):
    """Before a snap: a code from `OFFENSE_CODE` and one from `DEFENSE_CODE` for each game."""

    offense: Ints
    defense: Ints


class Offer(NamedTuple):
    """After a snap: the games with a flag down, and what each answer would lead to."""

    rows: Ints
    foul: Ints
    chooser: Ints
    """The side that was fouled."""
    if_accepted: State
    if_declined: State


class ClockOrders(NamedTuple):
    """Between snaps. A timeout is charged only if it stops a running clock."""

    tempo: Ints
    offense_timeout: Flags
    lets_it_run_to: Ints
    """The clock at which the offense wants its timeout, if not at once."""
    defense_timeout: Flags


class Coach(Protocol):
    """Decides for both sides of every game at once."""

    def call_plays(self, state: State, sides: Sides, wishes: Calls | None) -> Calls:
        """`wishes` come from the plans, and may hold a `Wish` in place of a call."""

    def judge_penalties(self, offer: Offer) -> Flags: ...

    def manage_clock(self, state: State, sides: Sides) -> ClockOrders: ...


_OUTSIDE_SCRIMMAGE = {"KICKOFF": Phase.KICKOFF, "ONSIDE": Phase.KICKOFF, "XP": Phase.TRY}
_PHASE_OF_CALL = np.array([_OUTSIDE_SCRIMMAGE.get(name, Phase.SCRIMMAGE) for name in OFFENSE_CODE])
_KICK_DEFENSE = {"PUNT": "RETURN", "KICKOFF": "RETURN", "ONSIDE": "RETURN"}
_KICK_DEFENSE |= {"FG": "BLOCK", "XP": "BLOCK"}
_FORCED_DEFENSE = np.array(
    [DEFENSE_CODE[_KICK_DEFENSE[name]] if name in _KICK_DEFENSE else -1 for name in OFFENSE_CODE]
)


def as_played(calls: Calls, state: State) -> Calls:
    """Refuse calls that the rules forbid, and send out the special team against a kick."""
    if calls.offense.min() < 0 or calls.offense.max() >= len(OFFENSIVE_CALLS):
        raise ValueError("an offensive call is not in the playbook")
    if calls.defense.min() < 0 or calls.defense.max() >= len(DEFENSES):
        raise ValueError(f"a defensive call is not one of {DEFENSIVE_CALLS[: len(DEFENSES)]}")
    if (illegal := _PHASE_OF_CALL[calls.offense] != state.phase).any():
        raise ValueError(f"{OFFENSIVE_CALLS[calls.offense[illegal][0]]} cannot be called now")
    forced = _FORCED_DEFENSE[calls.offense]
    return Calls(calls.offense, np.where(forced < 0, calls.defense, forced))
