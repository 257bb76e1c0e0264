"""What the coaches decided, in football's words. A saved game keeps these."""

from dataclasses import dataclass
from typing import Literal

SideName = Literal["home", "away"]
Pace = Literal["normal", "hurry", "slow", "brisk"]


@dataclass(frozen=True)
class Snap:
    call: str
    defense_call: str


@dataclass(frozen=True)
class Penalty:
    accepted: bool


@dataclass(frozen=True)
class Huddle:
    tempo: Pace
    offense_timeout: bool
    lets_it_run_to: int
    defense_timeout: bool


@dataclass(frozen=True)
class Substitution:
    side: SideName
    slot: str
    jersey: int


Decision = Snap | Penalty | Huddle | Substitution
