"""Before each snap: which orders are true, and what the plans therefore want."""

from collections.abc import Iterator

import numpy as np

from headcoach.engine.arrays import Flags, Ints, clamp, rows_where
from headcoach.engine.bench import STARTING_SLOTS
from headcoach.engine.dice import Purpose
from headcoach.engine.personnel import slot_number
from headcoach.engine.plans.tables import BY_JERSEY, STANDING, VERBS, Tables
from headcoach.engine.plays import Fired
from headcoach.engine.sides import Sides
from headcoach.engine.state import State
from headcoach.engine.tactics import NO_KEY
from headcoach.engine.terms import Phase
from headcoach.plan.model import (
    DISTANCES,
    DOWNS,
    MEASURES,
    MOST_ORDERS,
    SIDES,
    SITUATIONS,
    TARGETS,
    distance_class,
)
from headcoach.team.slots import LINEUP_SIZE

_MOST_YARDS = 11
_SITUATION = np.array(
    [
        (down - 1) * len(DISTANCES) + DISTANCES.index(distance_class(down, yards))
        for down in DOWNS
        for yards in range(_MOST_YARDS + 1)
    ]
)
_BITS = 1 << np.arange(MOST_ORDERS)
_TARGET_SLOTS = [slot_number("LO", code) for code in TARGETS]


class Plans:
    """The plans of a batch. They set the sides' tactics, change their men and wish for calls."""

    def __init__(self, sides: Sides) -> None:
        self._sides, self._tables = sides, Tables.of(sides.squads)
        count, tactics = len(sides.squad), sides.tactics
        self._settings = {verb: np.zeros(count, np.intp) for verb in VERBS} | {
            "STYLE": tactics.style,
            "TEMPO": tactics.tempo,
            "FOURTH": tactics.fourth,
            "AGGRESSION": tactics.aggression,
        }
        self._true, self._in_force, self._made, self._by_health = np.zeros((4, count), np.int32)
        self.note_injuries(np.arange(count))

    def note_injuries(self, side: Ints) -> None:
        squad, out, tables = self._sides.squad[side], self._sides.out[side], self._tables
        needed = tables.needs_out[squad]
        true = (out[:, None] & needed == needed) @ _BITS | STANDING
        if "INJURIES" in tables.true_at:
            hurt = np.bitwise_count(out & ~self._sides.benches.absent[squad]).astype(np.intp)
            true &= tables.true_at["INJURIES"][squad, _place(hurt, "INJURIES")]
        self._by_health[side] = true

    def follow(self, state: State) -> Fired:
        """Bring both sides of every game up to date, and give the orders that took effect."""
        from_scrimmage, fired = state.phase == Phase.SCRIMMAGE, Fired.none(len(state))
        shared = dict(self._measured(state))
        for on, (side, its_fired) in enumerate(
            ((state.offense, fired.offense_orders), (state.defense, fired.defense_orders))
        ):
            squad, true = self._sides.squad.take(side), self._by_health.take(side)
            for measure, table in self._tables.true_at.items():
                if measure == "LEAD":
                    place: Ints | int = _place(-state.lead if on else state.lead, measure)
                elif measure != "INJURIES":
                    place = shared.get(measure, on)
                else:
                    continue
                true &= table.take(squad * table.shape[1] + place)
            if len(rows := rows_where((true != self._true.take(side)) & from_scrimmage)):
                its_fired[rows] = self._obey(side[rows], true[rows], resting=SIDES[1 - on])
        if "KEY" in self._tables.with_verb:
            self._find_keyed_men(state)
        return fired

    def wishes(self, state: State) -> list[Ints]:
        """The calls that the sheets give the offenses, and the defenses."""
        yards = np.minimum(np.abs(state.distance), _MOST_YARDS)
        situation = _SITUATION.take((np.minimum(state.down, 4) - 1) * (_MOST_YARDS + 1) + yards)
        wishes = []
        for verb, side, draw in zip(
            SIDES, (state.offense, state.defense), state.dice.roll(Purpose.PLAN, 2), strict=True
        ):
            first = self._sides.squad.take(side) * len(SITUATIONS)
            first += SIDES.index(verb) * len(SITUATIONS) // 2
            ordered = self._settings[verb].take(side)
            sheet = np.where(ordered, ordered, self._tables.sheet_at.take(first + situation))
            wishes.append(self._tables.sheets.pick(draw, sheet))
        return wishes

    def _measured(self, state: State) -> Iterator[tuple[str, Ints]]:
        for measure in ("PERIOD", "CLOCK", "DOWN", "DISTANCE", "SPOT"):
            if measure in self._tables.true_at:
                yield measure, _place(getattr(state, measure.lower()), measure)

    def _obey(self, side: Ints, true: Ints, resting: str) -> Ints:
        squad, tables, in_force = self._sides.squad[side], self._tables, np.zeros_like(true)
        for verb, orders in tables.with_verb.items():
            its_true = true & (orders[squad] | STANDING)
            last = its_true & -its_true
            ordered = tables.values[squad, np.bitwise_count(last - 1)]
            self._settings[verb][side] = np.where(
                last == STANDING, tables.standing[verb][squad], ordered
            )
            in_force |= last
        fired: Ints = in_force & ~self._in_force[side] & ~STANDING
        if resting in tables.with_verb:  # its calls are no news when it next takes the field
            in_force |= self._in_force[side] & tables.with_verb[resting][squad]
        self._true[side], self._in_force[side] = true, in_force
        due = true & tables.changes_of_men[squad] & ~self._made[side]
        any_due = int(np.bitwise_or.reduce(due))
        for bit in reversed(range(any_due.bit_length())):
            if any_due >> bit & 1:
                rows = rows_where(due >> bit & 1 == 1)
                rows = rows[self._change_men(side[rows], bit)]
                self._made[side[rows]] |= 1 << bit
                fired[rows] |= 1 << bit
        return fired

    def _change_men(self, side: Ints, bit: int) -> Flags:
        """Make one order's change for each side, and say where it could be made."""
        sides, squad = self._sides, self._sides.squad[side]
        man, place = self._tables.comes_in[squad, bit], self._tables.values[squad, bit]
        wearing = self._tables.jerseys[squad, sides.men[:STARTING_SLOTS, side]] == place - BY_JERSEY
        slot = np.where(place < BY_JERSEY, place, wearing.argmax(axis=0))
        on_the_field = sides.men[:STARTING_SLOTS, side] == man
        beside_him = on_the_field.reshape(2, LINEUP_SIZE, -1).any(axis=1)[
            slot // LINEUP_SIZE, np.arange(len(side))
        ]
        possible: Flags = (place < BY_JERSEY) | (wearing.any(axis=0) & ~beside_him)
        possible &= sides.out[side] >> man & 1 == 0
        sides.line_up(side[possible], slot[possible], man[possible])
        return possible

    def _find_keyed_men(self, state: State) -> None:
        """A key on a jersey follows the man, and costs nothing while he is off the field."""
        sides, key = self._sides, self._settings["KEY"].take(state.defense)
        if len(rows := rows_where(key >= BY_JERSEY)):
            offense, jersey = state.offense[rows], key[rows] - BY_JERSEY
            squad, found = sides.squad.take(offense), np.full(len(rows), NO_KEY)
            for slot in _TARGET_SLOTS:
                found[self._tables.jerseys[squad, sides.player(offense, slot)] == jersey] = slot
            key[rows] = found
        sides.tactics.keyed[state.defense] = key


def _place(values: Ints, measure: str) -> Ints:
    known = MEASURES[measure]
    return clamp(values, known.start, known[-1]) - known.start
