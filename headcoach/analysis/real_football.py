"""The statistics of real football that the engine is held to. See docs/calibration.md."""

from typing import NamedTuple


class Band(NamedTuple):
    """A real figure, the range that the engine's must lie in, and its source's letter."""

    real: float
    lowest: float
    highest: float
    source: str


# For each team in a game, between two teams of 3.0 players, outdoors, with one at home.
BANDS = {
    "Points": Band(20.7, 19.7, 21.7, "S"),
    "Standard deviation of points": Band(10.5, 9.0, 10.8, "S"),
    "Standard deviation of the margin": Band(13.8, 12.5, 14.5, "S"),
    "Home advantage, points": Band(3.2, 2.4, 3.8, "S"),
    "Games decided by exactly 3, %": Band(14.4, 12, 17, "S"),
    "Games decided by exactly 7, %": Band(6.8, 5.5, 10, "S"),
    "Games tied, %": Band(0.4, 0.1, 1.0, "S"),
    "Shutouts, %": Band(2.0, 0.8, 3.0, "S"),
    "Distance from the real scores": Band(0.07, 0, 0.12, "S"),
    "Plays": Band(64.4, 62, 67, "A"),
    "Rushes": Band(30.0, 28, 32, "A"),
    "Yards per rush": Band(4.01, 3.85, 4.2, "A"),
    "Passes": Band(31.8, 30, 33.5, "A"),
    "Completed, %": Band(55.4, 54, 57, "A"),
    "Yards per pass": Band(7.04, 6.75, 7.3, "B"),
    "Sacks": Band(2.62, 2.3, 2.9, "A"),
    "Yards lost per sack": Band(7.5, 6.7, 8.0, "C"),
    "Interceptions": Band(1.26, 1.1, 1.4, "A"),
    "Fumbles lost": Band(0.97, 0.85, 1.1, "A"),
    "First downs": Band(18.9, 17.8, 20, "A"),
    "Punts": Band(4.7, 4.3, 5.3, "B"),
    "Field goals tried": Band(1.78, 1.55, 2.0, "B"),
    "Field goals made, %": Band(72, 68, 76, "B"),
    "Extra points made, %": Band(96.8, 95.5, 98, "C"),
    "Yards per punt": Band(41.1, 39.6, 42.6, "B"),
    "Yards per kickoff return": Band(20.2, 18.7, 21.7, "B"),
    "Yards per punt return": Band(9.1, 8.1, 10.1, "B"),
    "Penalties": Band(6.2, 5.5, 7.2, "P"),
    "Third downs made, %": Band(38.2, 35.5, 41, "P"),
    "Safeties": Band(0.034, 0.015, 0.06, "P"),
    "Rushes that lose yards, %": Band(9.5, 7, 13, "P"),
    "Rushes of 10 or more, %": Band(11.4, 9, 13, "P"),
    "Rushes of 20 or more, %": Band(2.6, 1.6, 3.2, "P"),
    "Passes on third and one, %": Band(29, 20, 33, "P"),
    "Points by which 3.5 beats 3.0": Band(10, 7, 13, "ours"),
}

# Percent of a club's season, injuries included, for teams that `new` makes at rank 3.0.
USAGE = {
    "The first back's carries": Band(52, 46, 60, "B"),
    "Carries by the third and lower backs": Band(23, 14, 28, "B"),
    "Catches by the third and lower wide receivers": Band(14, 9, 18, "B"),
    "Catches by tight ends": Band(18, 14, 22, "B"),
    "Catches by backs": Band(32, 27, 36, "B"),
    "The leading receiver's catches": Band(23, 19, 27, "B"),
    "The first quarterback's passes": Band(77, 72, 92, "B"),
    "The leading pass rusher's sacks": Band(26, 21, 31, "B"),
}

# The range over six seasons of the league's leader and of its tenth, by a player's statistic.
LEADERS = {
    "rushes": ((297, 407), (216, 282)),
    "rush_yards": ((1304, 2105), (903, 1168)),
    "receptions": ((91, 106), (71, 76)),
    "receiving_yards": ((1287, 1570), (996, 1186)),
    "pass_yards": ((4137, 5084), (3031, 3443)),
    "touchdown_passes": ((29, 48), (17, 21)),
    "sacks_made": ((17, 22), (11.5, 14)),
}

PERCENTILES = (1, 5, 10, 25, 50, 75, 90, 95, 99)
YARDS_AT_PERCENTILES = {
    "Rush": (-4, -2, 0, 1, 3, 6, 10, 15, 31),
    "Completion": (-3, 1, 3, 5, 9, 15, 23, 31, 53),
    "Punt": (22, 29, 33, 38, 45, 52, 57, 60, 65),
    "Punt return": (-4, -1, 0, 2, 7, 12, 20, 30, 71),
    "Kickoff return": (0, 7, 11, 16, 21, 26, 33, 41, 87),
    "Interception return": (-3, 0, 0, 0, 7, 24, 39, 50, 82),
}

# Figures that have no band of their own.
UNBANDED = {
    "Pass % on 1st down: 1-3, 4-6, 7-10, 11+ to go": (30, 41, 49, 63),
    "Pass % on 2nd down": (36, 50, 62, 73),
    "Pass % on 3rd down": (55, 87, 89, 85),
    "Field goal %: 20-29, 30-39, 40-49, 50+ yards": (92, 82, 63, 51),
    "Points by quarter, %": (20, 30, 21, 28),
    "Seconds: tackle, sack, sideline, incompletion": (37, 31, 28, 6),
    "Return TDs in 100: int, fumble, punt, kickoff": (11, 5, 3, 3),
    "Yards per penalty": (8.4,),
    "Pass % on 3rd and 2, and on 4th and 1": (68, 27),
    "Spikes and fake kicks in 100 games": (15, 4),
}

# How often a team scored 0, 1, 2 ... 60 or more points, from FiveThirtyEight's nfl-elo-game.
# fmt: off
SCORE_COUNTS = (
    55, 0, 0, 71, 0, 4, 50, 142, 1, 36, 171, 2, 25, 138, 160, 10, 93, 221, 1, 38, 175, 130, 20,
    118, 190, 7, 42, 119, 92, 22, 68, 111, 8, 25, 71, 42, 13, 33, 51, 3, 10, 28, 18, 8, 19, 18,
    1, 5, 4, 3, 3, 3, 3, 0, 1, 2, 1, 0, 1, 0, 2,
)
# fmt: on
