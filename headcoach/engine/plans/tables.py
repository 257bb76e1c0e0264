"""Plans as arrays, with a row for each squad.

A set of orders is the bits of an integer. Later orders have lower bits, so the last true one is
the lowest bit that is set, and above them all stands what the plan says without any order.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from headcoach.engine.arrays import Ints
from headcoach.engine.bench import NO_MAN
from headcoach.engine.odds import Choices
from headcoach.engine.personnel import Squad, slot_number
from headcoach.engine.tactics import NO_KEY
from headcoach.engine.terms import DEFENSE_CODE, OFFENSE_CODE, Wish
from headcoach.plan.model import (
    CHOICES,
    COACH,
    MEASURES,
    MOST_ORDERS,
    PASS,
    RUN,
    SIDES,
    TARGETS,
    JerseyOrWord,
    Order,
    Plan,
    Sheet,
    starting_slots,
)

STANDING = 1 << MOST_ORDERS
VERBS = (*CHOICES, *SIDES)
BY_JERSEY = 100
"""Added to a jersey, where a slot could stand as well."""

_NEVER = 1 << NO_MAN - 1
"""A man whom no squad has, and who is therefore never out."""
_CODES = OFFENSE_CODE | DEFENSE_CODE | {COACH: Wish.COACH, RUN: Wish.RUN, PASS: Wish.PASS}


def bit_of(order: int) -> int:
    return MOST_ORDERS - 1 - order


def orders_in(plan: Plan, bits: int) -> list[Order]:
    return [order for index, order in enumerate(plan.orders) if bits >> bit_of(index) & 1]


@dataclass(frozen=True)
class Tables:
    true_at: dict[str, Ints]
    """For each measure that an order depends on: by squad and value, the orders that it allows."""
    needs_out: Ints
    """By squad and bit: the set of men who must be hurt."""
    with_verb: dict[str, Ints]
    """For each verb that is in use: by squad, its orders."""
    values: Ints
    """By squad and bit: a setting's code, a sheet's number, or a slot for a change of men."""
    standing: dict[str, Ints]
    """By verb and squad, the value without an order."""
    changes_of_men: Ints
    comes_in: Ints
    """By squad and bit."""
    jerseys: Ints
    """By squad and man."""
    sheet_at: Ints
    """By squad and situation."""
    sheets: Choices

    @classmethod
    def of(cls, squads: Sequence[Squad]) -> Self:
        plans = [squad.plan or Plan() for squad in squads]
        sheets: dict[Sheet, int] = {(): 0}
        needs_out = np.full((len(squads), MOST_ORDERS), _NEVER)
        values, comes_in = np.zeros((2, len(squads), MOST_ORDERS + 1), np.intp)
        jerseys = np.full((len(squads), NO_MAN), -1)
        for row, (squad, plan) in enumerate(zip(squads, plans, strict=True)):
            jerseys[row, : len(squad.men)] = [man.jersey for man in squad.men]
            for index, order in enumerate(plan.orders):
                cell = row, bit_of(index)
                needs_out[cell] = sum({_as_set(squad, man) for man in order.when.hurt})
                if order.change:
                    comes_in[cell], values[cell] = _change(squad, *order.change)
                elif order.sheet:
                    values[cell] = sheets.setdefault(order.sheet, len(sheets))
                else:
                    values[cell] = _code(order.verb, order.choice)
        sheet_at = [
            [sheets.setdefault(each, len(sheets)) for each in plan.sheets] for plan in plans
        ]
        standing = {verb: np.array([_standing(plan, verb) for plan in plans]) for verb in VERBS}
        with_verb = {verb: _with_verbs(plans, verb) for verb in VERBS}
        true_at = {measure: _true_at(plans, measure) for measure in MEASURES}
        return cls(
            true_at={name: table for name, table in true_at.items() if (table != -1).any()},
            needs_out=needs_out,
            with_verb={
                verb: bits for verb, bits in with_verb.items() if (bits | standing[verb]).any()
            },
            values=values,
            standing=standing,
            changes_of_men=_with_verbs(plans, "SUB", "MOVE"),
            comes_in=comes_in,
            jerseys=jerseys,
            sheet_at=np.array(sheet_at),
            sheets=Choices.of(*map(_weights, sheets)),
        )


def _true_at(plans: Sequence[Plan], measure: str) -> Ints:
    at, values = list(MEASURES).index(measure), MEASURES[measure]
    table = np.full((len(plans), len(values)), -1, np.int32)
    for row, plan in enumerate(plans):
        for index, order in enumerate(plan.orders):
            if false := [
                each - values.start for each in values if each not in order.when.allowed[at]
            ]:
                table[row, false] &= ~(1 << bit_of(index))
    return table


def _with_verbs(plans: Sequence[Plan], *verbs: str) -> Ints:
    sets = [
        sum(1 << bit_of(index) for index, order in enumerate(plan.orders) if order.verb in verbs)
        for plan in plans
    ]
    return np.array(sets, np.int32)


def _standing(plan: Plan, verb: str) -> int:
    choice = dict(plan.settings).get(verb)
    return 0 if choice is None else _code(verb, choice)


def _code(verb: str, choice: JerseyOrWord) -> int:
    if isinstance(choice, int):
        return BY_JERSEY + choice
    if verb == "KEY":
        return slot_number("LO", choice) if choice in TARGETS else NO_KEY
    return CHOICES[verb].index(choice)


def _weights(sheet: Sheet) -> dict[int, int]:
    return {_CODES[call]: weight for call, weight in sheet} or {Wish.COACH: 1}


def _identity(squad: Squad, man: JerseyOrWord) -> int:
    slots = starting_slots(squad.team.defense)
    if isinstance(man, str):
        return squad.slots[slots.index(man)] if man in slots else NO_MAN
    roster = [player.jersey for player in squad.team.players]
    return roster.index(man) if man in roster else NO_MAN


def _as_set(squad: Squad, man: JerseyOrWord) -> int:
    identity = _identity(squad, man)
    return _NEVER if identity == NO_MAN else 1 << identity


def _change(squad: Squad, jersey: int, place: JerseyOrWord) -> tuple[int, int]:
    """Who comes in, which is nobody if the order names what this team lacks, and where."""
    slots = starting_slots(squad.team.defense)
    if isinstance(place, int):
        return _identity(squad, jersey), BY_JERSEY + place
    return (_identity(squad, jersey), slots.index(place)) if place in slots else (NO_MAN, 0)
