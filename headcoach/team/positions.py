"""The fourteen positions that a player can have, and the jerseys that each usually wears."""

from collections.abc import Collection

POSITIONS = {
    "OT": "offensive tackle",
    "OG": "guard",
    "CR": "center",
    "TE": "tight end",
    "WR": "wide receiver",
    "HB": "halfback",
    "FB": "fullback",
    "QB": "quarterback",
    "DE": "defensive end",
    "DT": "defensive tackle",
    "NT": "nose tackle",
    "LB": "linebacker",
    "CB": "cornerback",
    "DB": "deep back",
}

OFFENSIVE_LINE = ("OT", "OG", "CR")
DEFENSIVE_LINE = ("DE", "DT", "NT")

MODERN_POSITIONS = {
    "C": "CR",
    "T": "OT",
    **dict.fromkeys(("G", "LG", "RG"), "OG"),
    **dict.fromkeys(("SE", "FL"), "WR"),
    **dict.fromkeys(("LE", "RE", "LDE", "RDE"), "DE"),
    **dict.fromkeys(("LDT", "RDT"), "DT"),
    **dict.fromkeys(("ILB", "LILB", "RILB", "MLB", "OLB", "LOLB", "ROLB"), "LB"),
    **dict.fromkeys(("LLB", "RLB", "WLB", "SLB"), "LB"),
    **dict.fromkeys(("LCB", "RCB"), "CB"),
    **dict.fromkeys(("S", "FS", "SS"), "DB"),
}
"""Today's abbreviations that have exactly one meaning in Head Coach."""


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
    """The free numbers that are usual for a position, or every free number if none of those is."""
    usual = [jersey for jersey in USUAL_JERSEYS[position] if jersey not in taken]
    return usual or [jersey for jersey in (*range(10, 100), *range(10)) if jersey not in taken]
