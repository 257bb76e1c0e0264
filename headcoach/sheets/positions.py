"""Other people's names for positions, and what they say about a player's slot."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from headcoach.team.positions import MODERN_POSITIONS, OFFENSIVE_LINE, POSITIONS

KICKER, PUNTER, LONG_SNAPPER = "K", "P", "LS"
KICK_RETURNER, PUNT_RETURNER = "KR", "PR"
ON_OFFENSE = (*OFFENSIVE_LINE, "TE", "WR", "HB", "FB", "QB")
ON_DEFENSE = tuple(position for position in POSITIONS if position not in ON_OFFENSE)

_OTHER_NAMES = {
    "OT": "LT RT LOT ROT TACKLE LEFTTACKLE RIGHTTACKLE OL OFFENSIVELINE OFFENSIVELINEMAN",
    "OG": "GUARD OFFENSIVEGUARD LEFTGUARD RIGHTGUARD",
    "CR": "OC CENTRE",
    "WR": "SWR LWR RWR SB SLOTBACK RECEIVER SPLITEND FLANKER WIDEOUT",
    "HB": "RB TB LH RH RUNNINGBACK TAILBACK",
    "DE": "ED EDGE LEDG REDG LEFTEND RIGHTEND DL DEFENSIVELINE DEFENSIVELINEMAN",
    "DT": "DI IDL UT",
    "NT": "NG NOSE NOSEGUARD",
    "LB": "MIKE WILL SAM JACK RUSH MIDDLELINEBACKER INSIDELINEBACKER OUTSIDELINEBACKER",
    "CB": "NB NCB NICKEL CORNER",
    "DB": "SAF SAFETY FREESAFETY STRONGSAFETY DEFENSIVEBACK",
    KICKER: "K PK KICKER PLACEKICKER",
    PUNTER: "P PUNTER",
    LONG_SNAPPER: "LS LONGSNAPPER",
}
_POSITION_OF = {
    **{code: code for code in POSITIONS},
    **{title.upper().replace(" ", ""): code for code, title in POSITIONS.items()},
    **MODERN_POSITIONS,
    **{name: code for code, names in _OTHER_NAMES.items() for name in names.split()},
}
# The defense's right is the weak side.
_SLOTS = {
    "LT": "LT LOT LEFTTACKLE LDT",
    "RT": "RT ROT RIGHTTACKLE RDT",
    "LG": "LG LEFTGUARD",
    "RG": "RG RIGHTGUARD",
    "SE": "SE LWR SPLITEND",
    "FL": "FL RWR FLANKER",
    "LE": "LE LDE LEDG LEFTEND",
    "RE": "RE RDE REDG RIGHTEND",
    "WO": "ROLB RLB WLB WILL OLB OUTSIDELINEBACKER JACK RUSH",
    "SO": "LOLB LLB SLB SAM OLB OUTSIDELINEBACKER",
    "MI": "RILB LILB ILB MLB MIKE MIDDLELINEBACKER INSIDELINEBACKER",
    "WI": "RILB ILB MLB MIKE MIDDLELINEBACKER INSIDELINEBACKER",
    "SI": "LILB ILB MLB MIKE MIDDLELINEBACKER INSIDELINEBACKER",
    "LC": "LCB",
    "RC": "RCB",
    "WS": "FS FREESAFETY",
    "SS": "SS STRONGSAFETY",
}
_COVERED_BY = {
    **dict.fromkeys(("RB", "RUNNINGBACK"), ("HB", "FB")),
    **dict.fromkeys(("OL", "OFFENSIVELINE", "OFFENSIVELINEMAN"), OFFENSIVE_LINE),
    **dict.fromkeys(("DL", "DEFENSIVELINE", "DEFENSIVELINEMAN"), ("DE", "DT", "NT")),
    **dict.fromkeys(("DB", "DEFENSIVEBACK"), ("DB", "CB")),
}
_DUTY_OF = {
    **{name: code for name, code in _POSITION_OF.items() if code in (KICKER, PUNTER)},
    **dict.fromkeys(("KR", "KOR", "KICKRETURNER"), KICK_RETURNER),
    **dict.fromkeys(("PR", "PUNTRETURNER"), PUNT_RETURNER),
    **dict.fromkeys(("H", "HOLDER", "KO", "KOS", "ST", "RS", "DST"), "other"),
}


class Listing(NamedTuple):
    """What a cell such as `LOLB`, `RB2` or `WR/KR` says about a player."""

    position: str | None = None
    may_be: tuple[str, ...] = ()
    """All the positions that a coarse name covers, as RB covers a fullback too."""
    slots: tuple[str, ...] = ()
    """The slots that the name points to, such as SO for LOLB."""
    depth: int | None = None
    duties: tuple[str, ...] = ()
    """His jobs on special teams: K, P, KR or PR."""


@cache
def listing_in(cell: str) -> Listing:
    """Of several positions, as in `WR/RB`, the first known one counts."""
    parts = re.split(r"[/,-]", unicodedata.normalize("NFKC", cell).upper())
    names = [re.sub(r"[^A-Z]", "", part) for part in parts]
    duties = tuple(_DUTY_OF[name] for name in names if name in _DUTY_OF)
    name = next((name for name in names if name in _POSITION_OF), "")
    slots = tuple(slot for slot, its_names in _SLOTS.items() if name in its_names.split())
    depth = re.fullmatch(r"\s*[A-Z]+\s*([1-9])\s*", parts[0])
    return Listing(
        _POSITION_OF.get(name),
        _COVERED_BY.get(name, ()),
        slots,
        int(depth[1]) if depth else None,
        duties,
    )
