"""The twelve abilities, and how a position and an overall rank give them.

The table is released and stays fixed: stored teams must keep their meaning.
"""

from typing import NamedTuple

LOWEST_RANK = 1.0
AVERAGE_RANK = 3.0
HIGHEST_RANK = 5.0


class Abilities(NamedTuple):
    """A player's twelve ranks, in the order of a `+` line."""

    pass_block: float
    run_block: float
    catch: float
    speed: float
    run_strength: float
    pass_strength: float
    pass_accuracy: float
    scramble_tendency: float
    defend_run: float
    defend_pass: float
    rush_passer: float
    injury_tendency: float


IS_A_SKILL = tuple(not field.endswith("tendency") for field in Abilities._fields)
ABILITY_TITLES = tuple(field.replace("_", " ") for field in Abilities._fields)
ABILITY_HEADINGS = (
    *("PBK", "RBK", "CAT", "SPD", "RST", "PST"),
    *("ACC", "SCR", "DRN", "DPS", "RSH", "INJ"),
)

# The percentage of a player's rank above 1.0 that each ability gets.
# A tendency (None) is not a skill, so it does not follow the rank.
# fmt: off
SHARES: dict[str, tuple[int | None, ...]] = {
    #      PBK  RBK  CAT  SPD  RST  PST  ACC   SCR  DRN  DPS  RSH   INJ
    "OT": (100, 100,   5,  30,  20,   0,   0, None,  15,   0,  10, None),
    "OG": (100, 100,   5,  35,  20,   0,   0, None,  15,   0,  10, None),
    "CR": (100, 100,   5,  30,  20,   0,   0, None,  15,   0,  10, None),
    "TE": ( 70, 100, 100,  65,  60,   5,   5, None,  20,  10,  10, None),
    "WR": ( 10,  30, 100, 100,  35,  10,  10, None,  10,  20,   0, None),
    "HB": ( 40,  35,  75, 100, 100,  25,  25, None,  15,  10,   0, None),
    "FB": ( 70, 100,  60,  70, 100,   5,   5, None,  25,   5,   5, None),
    "QB": (  3,   3,  10,  93,  60, 100, 100, None,   0,   0,   0, None),
    "DE": ( 20,  20,   5,  55,  20,   0,   0, None, 100,  20, 100, None),
    "DT": ( 20,  25,   0,  35,  20,   0,   0, None, 100,   5, 100, None),
    "NT": ( 20,  25,   0,  25,  20,   0,   0, None, 100,   5,  75, None),
    "LB": ( 20,  25,  25,  70,  30,   0,   0, None, 100,  75,  75, None),
    "CB": (  5,  10,  55, 100,  25,   0,   0, None,  50, 100,  20, None),
    "DB": ( 10,  15,  50,  90,  30,   0,   0, None,  75, 100,  30, None),
}
# fmt: on


def derive(position: str, rank: float) -> Abilities:
    """The abilities of a player whose line has no `+`."""
    hundredths_above_lowest = round((rank - LOWEST_RANK) * 100)
    values = [
        _tendency(ability, position)
        if share is None
        # Whole numbers, so that a half always rounds up.
        else (10 + (share * hundredths_above_lowest + 500) // 1000) / 10
        for ability, share in zip(Abilities._fields, SHARES[position], strict=True)
    ]
    return Abilities(*values)


def _tendency(ability: str, position: str) -> float:
    never_passes = ability == "scramble_tendency" and position != "QB"
    return LOWEST_RANK if never_passes else AVERAGE_RANK


def shifted(own: Abilities, old_table: Abilities, new_table: Abilities) -> Abilities:
    """A player's own abilities, each changed by as much as its derived value changes."""
    moved = (value + new - old for value, old, new in zip(own, old_table, new_table, strict=True))
    return Abilities(*(within_ranks(round(value, 6)) for value in moved))


def within_ranks(value: float) -> float:
    return min(max(value, LOWEST_RANK), HIGHEST_RANK)
