"""The numbers that each position usually wears."""

from collections.abc import Collection

_BACKS = range(20, 50)
_LINEMEN = range(60, 80)
_RECEIVERS = range(80, 90)
_DEFENSIVE_LINEMEN = (*range(90, 100), *_LINEMEN)
USUAL_JERSEYS: dict[str, Collection[int]] = {
    "QB": range(7, 20),
    "K": range(1, 10),
    "P": range(1, 10),
    **dict.fromkeys(("HB", "FB", "CB", "DB"), _BACKS),
    **dict.fromkeys(("WR", "TE"), _RECEIVERS),
    **dict.fromkeys(("OT", "OG"), _LINEMEN),
    "CR": range(50, 70),
    **dict.fromkeys(("DE", "DT", "NT"), _DEFENSIVE_LINEMEN),
    "LB": (*range(50, 60), *range(90, 100)),
}


def free_jerseys(position: str, taken: Collection[int | None]) -> list[int]:
    """His position's free numbers, the most usual first; any others only if there are none."""
    usual = [jersey for jersey in USUAL_JERSEYS[position] if jersey not in taken]
    return usual or [jersey for jersey in (*range(10, 100), *range(10)) if jersey not in taken]
