"""One game's log as plain Python values, with players in place of the engine's numbers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from headcoach.engine.log import Log
from headcoach.engine.packages import PACKAGES
from headcoach.engine.personnel import Squad
from headcoach.engine.plans.tables import orders_in
from headcoach.engine.terms import FOULS, KIND_NAMES, NOBODY, Foul
from headcoach.plan.playbook import DEFENSIVE_CALLS, OFFENSIVE_CALLS
from headcoach.report.names import GamePlayer

SCRIMMAGE_KINDS = ("run", "pass", "sack", "kneel")
_PACKAGES = {lineup: list(packages) for lineup, packages in PACKAGES.items()}


@dataclass(slots=True, kw_only=True)
class Event:
    """A row of the log. `engine/plays.py` says what the columns mean."""

    offense: int
    period: int
    clock: int
    down: int
    distance: int
    spot: int
    call: str
    defense_call: str
    package: str
    defense_package: str
    kind: str
    yards: int
    flight: int
    return_yards: int
    passer: GamePlayer | None
    carrier: GamePlayer | None
    defender: GamePlayer | None
    flagged_blocker: GamePlayer | None
    walked_off: int
    scramble: bool
    complete: bool
    intercepted: bool
    out_of_bounds: bool
    fumbled: bool
    fumble_lost: bool
    good: bool
    blocked: bool
    returned: bool
    fair_catch: bool
    touchback: bool
    onside_recovered: bool
    first_down: bool
    touchdown: bool
    return_touchdown: bool
    safety: bool
    turnover_on_downs: bool
    points: int
    defense_points: int
    foul: Foul | None
    offender: GamePlayer | None
    injured: GamePlayer | None
    substitute: GamePlayer | None
    timeout: int | None
    two_minute_warning: bool
    orders: tuple[tuple[int, str], ...]
    """Each order that fired before the snap, with its side."""

    @property
    def fumbler(self) -> GamePlayer | None:
        if self.kind not in SCRIMMAGE_KINDS:
            return self.defender
        return self.passer if self.kind == "sack" else self.carrier


def events_of(
    log: Log, squads: Sequence[Squad], players: Sequence[Sequence[GamePlayer]]
) -> Iterator[Event]:
    """The events of a log that holds one game. `squads` and `players` are indexed by side."""
    columns = {name: column.tolist() for table in log for name, column in vars(table).items()}
    del columns["seconds"]
    for values in zip(*columns.values(), strict=True):
        row: dict[str, Any] = dict(zip(columns, values, strict=True))
        side = row["offense"] & 1
        foul = None if row["foul"] == NOBODY else FOULS[row["foul"]]
        hurt_side = 1 - side if row.pop("injured_on_defense") else side
        sides = {
            "passer": side,
            "carrier": side,
            "defender": 1 - side,
            "flagged_blocker": 1 - side,
            "injured": hurt_side,
            "substitute": hurt_side,
            "offender": 1 - side if foul and foul.by_defense else side,
        }
        for role, owner in sides.items():
            row[role] = None if row[role] == NOBODY else players[owner][row[role]]
        fired = ((side, row.pop("offense_orders")), (1 - side, row.pop("defense_orders")))
        row |= {
            "orders": tuple(
                (owner, order.text)
                for owner, bits in fired
                if bits and (plan := squads[owner].plan)
                for order in orders_in(plan, bits)
            ),
            "offense": side,
            "foul": foul,
            "call": OFFENSIVE_CALLS[row["call"]],
            "defense_call": DEFENSIVE_CALLS[row["defense_call"]],
            "package": _PACKAGES["LO"][row["package"]],
            "defense_package": _PACKAGES["LD"][row["defense_package"]],
            "kind": KIND_NAMES[row["kind"]],
            "timeout": None if row["timeout"] == NOBODY else row["timeout"],
        }
        yield Event(**row)
