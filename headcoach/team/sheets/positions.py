"""Other people's names for positions."""

import re
import unicodedata

from headcoach.team.positions import MODERN_POSITIONS, POSITIONS

KICKER, PUNTER, LONG_SNAPPER = "K", "P", "LS"
LINE_POSITIONS = {"OL": ("OT", "OG", "CR"), "DL": ("DE", "DT")}
"""Positions that say only which line a player is on."""

_OTHER_NAMES = {
    "OT": "LT RT LOT ROT TACKLE",
    "OG": "LG RG GUARD",
    "CR": "OC CENTRE",
    "WR": "SE FL SWR LWR RWR RECEIVER SPLITEND FLANKER",
    "HB": "RB TB LH RH RUNNINGBACK TAILBACK",
    "DE": "LE RE LDE RDE EDGE LEDG REDG",
    "DT": "LDT RDT IDL",
    "NT": "NG NOSEGUARD",
    "LB": "MLB LOLB ROLB LILB RILB LLB RLB WLB SLB MIKE WILL SAM",
    "CB": "LCB RCB NB NCB",
    "DB": "S SAF SAFETY FREESAFETY STRONGSAFETY DEFENSIVEBACK",
    KICKER: "K PK KICKER PLACEKICKER",
    PUNTER: "P PUNTER",
    LONG_SNAPPER: "LS LONGSNAPPER",
    "OL": "OL OFFENSIVELINE OFFENSIVELINEMAN",
    "DL": "DL DEFENSIVELINE DEFENSIVELINEMAN",
}
_POSITION_OF = {
    **{code: code for code in POSITIONS},
    **{title.upper().replace(" ", ""): code for code, title in POSITIONS.items()},
    **MODERN_POSITIONS,
    **{name: code for code, names in _OTHER_NAMES.items() for name in names.split()},
}


def position_named(text: str) -> str | None:
    """The position that a cell names. Of several, as in `WR/RB`, it is the first known one."""
    names = re.split(r"[/,-]", unicodedata.normalize("NFKC", text).upper())
    known = (_POSITION_OF.get(re.sub(r"[^A-Z]", "", name)) for name in names)
    return next(filter(None, known), None)


def positions_covered_by(text: str) -> tuple[str, ...]:
    """What else a coarse name may mean: a player listed as RB may well be a fullback."""
    name = re.sub(r"[^A-Z]", "", text.upper())
    covered = {"RB": ("FB",), "OL": LINE_POSITIONS["OL"], "DL": (*LINE_POSITIONS["DL"], "NT")}
    return covered.get(name, ())
