"""Flags on plays from scrimmage."""

from typing import NamedTuple

import numpy as np

from headcoach.engine.arrays import (
    Flags,
    Ints,
    Lookup,
    is_one_of,
    numbered,
    opponent,
    own_codes,
    rows_where,
)
from headcoach.engine.dice import Purpose
from headcoach.engine.odds import Choices, Curves, chance, one_in
from headcoach.engine.parameters import plays as tuned
from headcoach.engine.personnel import FIRST_SLOT
from headcoach.engine.plays import Play
from headcoach.engine.sides import Sides
from headcoach.engine.state import State
from headcoach.engine.tactics import AGGRESSION_CODE
from headcoach.engine.terms import CONTESTED, FOUL_CODE, FOULS, NOBODY


def _percents(aggression: str, kind: int) -> list[float]:
    """How often each foul happens on this kind of play, against a defense that plays this hard."""
    harder = tuned.AGGRESSION[aggression].fouls / 100
    usual = (dict(zip(CONTESTED, tuned.FOUL_PERCENT[foul.name], strict=True)) for foul in FOULS)
    return [
        each[kind] * (harder if foul.by_defense else 1)
        for foul, each in zip(FOULS, usual, strict=True)
    ]


_CASES = numbered((aggression, kind) for aggression in AGGRESSION_CODE for kind in CONTESTED)
_CASE = Lookup(lambda *case: _CASES[case], AGGRESSION_CODE, own_codes(CONTESTED))
_MOST_OFTEN = max(sum(_percents(*case)) for case in _CASES)


def _weights(percents: list[float]) -> dict[int, int]:
    shares = {**dict(enumerate(percents)), NOBODY: _MOST_OFTEN - sum(percents)}
    return {foul: round(100 * share) for foul, share in shares.items()}


_FOUL = Choices.of(*(_weights(_percents(*case)) for case in _CASES))
_YARDS = Lookup(lambda foul: foul.yards, FOUL_CODE)
_BY_DEFENSE = Lookup(lambda foul: foul.by_defense, FOUL_CODE)
_FIRST_SUSPECT = Lookup(
    lambda foul: FIRST_SLOT["LD" if foul.by_defense else "LO"] + foul.suspects.start, FOUL_CODE
)
_SUSPECTS = Lookup(lambda foul: len(foul.suspects), FOUL_CODE)
_INTERFERENCE_YARDS = Curves.of(tuned.INTERFERENCE_YARDS)


class Fouls(NamedTuple):
    """The games with a flag down."""

    rows: Ints
    foul: Ints
    yards: Ints
    """In full, before the goal line shortens them."""
    offender: Ints


def is_by_defense(foul: Ints) -> Flags:
    return _BY_DEFENSE(foul) > 0


def fouls(state: State, sides: Sides, play: Play) -> Fouls:
    dice = state.dice
    (whistle,) = dice.roll(Purpose.FOUL, 1)
    rows = rows_where((whistle < chance(_MOST_OFTEN)) & is_one_of(play.kind, *CONTESTED))
    _, which, suspect, depth = dice.of(rows).roll(Purpose.FOUL, 4)
    aggression = sides.tactics.aggression[opponent(state.offense[rows])]
    foul = _FOUL.pick(which, _CASE(aggression, play.kind[rows]))
    rows, foul, suspect, depth = (each[foul != NOBODY] for each in (rows, foul, suspect, depth))
    slot = _FIRST_SUSPECT(foul) + one_in(_SUSPECTS(foul), suspect)
    offender = sides.player(opponent(state.offense[rows], is_by_defense(foul)), slot)
    yards = np.where(_YARDS(foul), _YARDS(foul), _INTERFERENCE_YARDS.at(depth))
    return Fouls(rows, foul, yards, offender)
