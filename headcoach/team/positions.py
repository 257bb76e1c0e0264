"""The fourteen positions that a player can have."""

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
    "G": "OG",
    "T": "OT",
    "FS": "DB",
    "SS": "DB",
    "ILB": "LB",
    "OLB": "LB",
}
"""Today's abbreviations that have exactly one meaning in Head Coach."""
