"""The decisions that coaches make. Saved games store them, so their fields and tags are fixed."""

from typing import Literal

from msgspec import Struct

from headcoach.report.game import SideName

Pace = Literal["normal", "hurry", "slow", "brisk"]


class Snap(Struct, frozen=True, tag="snap"):
    call: str
    defense_call: str


class Penalty(Struct, frozen=True, tag="penalty"):
    accepted: bool


class Huddle(Struct, frozen=True, tag="huddle"):
    tempo: Pace
    offense_timeout: bool
    lets_it_run_to: int
    """The clock, in seconds, at which the offense takes its timeout."""
    defense_timeout: bool


class Substitution(Struct, frozen=True, tag="substitution"):
    side: SideName
    slot: str
    jersey: int


Decision = Snap | Penalty | Huddle | Substitution
