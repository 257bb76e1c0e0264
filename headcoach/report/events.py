"""One game's log as plain Python values, with men in place of their identities."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from headcoach.engine.log import Log
from headcoach.engine.personnel import Squad
from headcoach.engine.plans.tables import orders_in
from headcoach.engine.terms import FOULS, KIND_NAMES, NOBODY, Foul
from headcoach.plan.playbook import DEFENSIVE_CALLS, OFFENSIVE_CALLS
from headcoach.team.model import Player

SCRIMMAGE_KINDS = ("run", "pass", "sack", "kneel")


@dataclass(frozen=True, eq=False)
class Man:
    side: int
    identity: int
    player: Player
    called: str
    """What a commentator calls him."""

    def __str__(self) -> str:
        return self.called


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
    kind: str
    yards: int
    flight: int
    return_yards: int
    passer: Man | None
    carrier: Man | None
    defender: Man | None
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
    offender: Man | None
    injured: Man | None
    substitute: Man | None
    timeout: int | None
    two_minute_warning: bool
    orders: tuple[tuple[int, str], ...]
    """Each order that fired before the snap, with its side."""

    @property
    def defense(self) -> int:
        return 1 - self.offense

    @property
    def fumbler(self) -> Man | None:
        if self.kind not in SCRIMMAGE_KINDS:
            return self.defender
        return self.passer if self.kind == "sack" else self.carrier


def men_of(squads: Sequence[Squad]) -> list[list[Man]]:
    """Each side's men. A surname serves unless another man in the game has it too."""
    surnames = Counter(_surname(player) for squad in squads for player in squad.men)

    def called(player: Player) -> str:
        surname, given = _surname(player), player.name.partition(",")[2].strip()
        if surnames[surname] == 1 or not given:
            return surname
        return f"{given}. {surname}" if len(given) == 1 else f"{given} {surname}"

    return [
        [Man(side, identity, player, called(player)) for identity, player in enumerate(squad.men)]
        for side, squad in enumerate(squads)
    ]


def _surname(player: Player) -> str:
    return player.name.partition(",")[0].strip() or player.name


def events_of(log: Log, squads: Sequence[Squad], men: Sequence[Sequence[Man]]) -> Iterator[Event]:
    """The events of a log that holds one game. `squads` and `men` have each side's."""
    columns = {name: column.tolist() for table in log for name, column in vars(table).items()}
    del columns["seconds"]
    for values in zip(*columns.values(), strict=True):
        row: dict[str, Any] = dict(zip(columns, values, strict=True))
        side = row["offense"] & 1
        foul = None if row["foul"] == NOBODY else FOULS[row["foul"]]
        hurt_side = side ^ row.pop("injured_on_defense")
        sides = {
            "passer": side,
            "carrier": side,
            "defender": 1 - side,
            "injured": hurt_side,
            "substitute": hurt_side,
            "offender": side ^ bool(foul and foul.by_defense),
        }
        for role, its_side in sides.items():
            row[role] = None if row[role] == NOBODY else men[its_side][row[role]]
        fired = ((side, row.pop("offense_orders")), (1 - side, row.pop("defense_orders")))
        row |= {
            "orders": tuple(
                (its_side, order.text)
                for its_side, bits in fired
                if bits and (plan := squads[its_side].plan)
                for order in orders_in(plan, bits)
            ),
            "offense": side,
            "foul": foul,
            "call": OFFENSIVE_CALLS[row["call"]],
            "defense_call": DEFENSIVE_CALLS[row["defense_call"]],
            "kind": KIND_NAMES[row["kind"]],
            "timeout": None if row["timeout"] == NOBODY else row["timeout"],
        }
        yield Event(**row)
