"""What the computer coach decides."""

from enum import IntEnum, auto


class Case(IntEnum):
    """The situations that the call sheets tell apart."""

    NORMAL = auto()
    SHORT = auto()
    LONG = auto()
    GOAL_LINE = auto()
    HURRY = auto()
    BACKED_UP = auto()


def _runs(*, sweep: int, dive: int, draw: int, halfback: int, fullback: int) -> dict[str, int]:
    named = {"SWEEPR": sweep, "SWEEPL": sweep, "DIVER": dive, "DIVEL": dive, "DRAW": draw}
    backs = (("HB", halfback), ("FB", fullback))
    return named | {f"R{back}{hole}": weight for back, weight in backs for hole in range(1, 7)}


# fmt: off
# The call sheets, as weights. They are our choices, fitted to the yards of runs and passes
RUN_SHEETS = {
    Case.NORMAL:    _runs(sweep=10, dive=4,  draw=6,  halfback=8, fullback=3),
    Case.SHORT:     _runs(sweep=6,  dive=12, draw=0,  halfback=7, fullback=4),
    Case.LONG:      _runs(sweep=12, dive=2,  draw=36, halfback=5, fullback=1),
    Case.GOAL_LINE: _runs(sweep=6,  dive=12, draw=0,  halfback=7, fullback=4),
    Case.HURRY:     _runs(sweep=12, dive=2,  draw=36, halfback=5, fullback=1),
    Case.BACKED_UP: _runs(sweep=0,  dive=14, draw=0,  halfback=7, fullback=5),
}
PASS_SHEETS = {
    Case.NORMAL: {"BOMB": 13, "FLOODS": 24, "FLOODW": 24, "POP": 23, "SCREEN": 9, "OBPASS": 6,
                  "HBPASS": 1},
    Case.SHORT: {"BOMB": 7, "FLOODS": 20, "FLOODW": 20, "POP": 40, "SCREEN": 5, "OBPASS": 8},
    Case.LONG: {"BOMB": 17, "FLOODS": 31, "FLOODW": 31, "POP": 5, "SCREEN": 9, "OBPASS": 7},
    Case.GOAL_LINE: {"FLOODS": 20, "FLOODW": 20, "POP": 60},
    Case.HURRY: {"BOMB": 14, "FLOODS": 22, "FLOODW": 22, "POP": 8, "SCREEN": 4, "OBPASS": 30},
    Case.BACKED_UP: {"POP": 60, "OBPASS": 22, "FLOODS": 6, "FLOODW": 6, "BOMB": 6},
}
DEFENSE_SHEETS = {
    Case.NORMAL: {"REGL": 38, "RUSH": 16, "ZONE3": 17, "ZONE4": 3, "RDWS": 6, "RDWM": 6,
                  "DBLW": 2, "ECHW": 6, "DBLT": 2, "ECHT": 4},
    Case.SHORT: {"REGL": 22, "RUSH": 40, "ZONE3": 6, "RDWS": 7, "RDWM": 10, "ECHT": 7, "GOAL": 8},
    Case.LONG: {"REGL": 10, "ZONE3": 24, "ZONE4": 16, "RDWS": 10, "RDWM": 10,
                "DBLW": 13, "ECHW": 13, "DBLT": 2, "ECHT": 2},
    Case.GOAL_LINE: {"RUSH": 10, "RDWM": 8, "GOAL": 46, "GOALDW": 18, "GOALDT": 18},
    Case.HURRY: {"REGL": 8, "ZONE3": 24, "ZONE4": 40, "RDWS": 5, "RDWM": 5, "DBLW": 10, "ECHW": 8},
    Case.BACKED_UP: {"REGL": 45, "RUSH": 25, "ZONE3": 18, "RDWS": 6, "RDWM": 6},
}
SHORT_YARDS = 2
BACKED_UP_SPOT = 7
GOAL_LINE_SPOT = 96
TOO_FAR_TO_RUN = 5  # yards to go on fourth down

# Run or pass, fitted to the real shares by down and distance; and fourth downs
PASS_PERCENT = (  # by down, and by 1-3, 4-6, 7-10 and 11 or more yards to go
    (21, 34, 41, 60),
    (26, 44, 57, 72),
    (47, 88, 92, 88),
    (36, 85, 92, 95),
)
SECOND_THOUGHT_EDGE = 15  # by which another run must be better; our choice
POSSESSION_WORTH = (6, 40, 6, -90)  # hundredths of a point: a yard, a down, a yard to go, the start
PASS_LEAN_PER_POINT = 0.7  # percentage points toward the run, for each point of a second-half lead
MOST_LEAN_EDGE = 300
PASS_LEAN_PER_RANK = 9  # percentage points toward whichever game is stronger; our choice
HURRY_PASS_PERCENT = 88
SLOW_PASS_PERCENT = 45  # of the usual share
OVERTIME_CAUTION = 3  # times fewer passes on early downs, where a turnover loses; 0.4% ties
KICKING_RANGE = 51  # yards, for an average kicker; 1.78 tries a game
POINTS_PER_YARD_OF_RANGE = 4
DESPERATE_EXTRA_RANGE = 8
GO_FOR_IT_YARDS = {  # from each spot on; our choices
    "NORMAL": {0: 0, 55: 1, 61: 3, 68: 1},
    "CAUTIOUS": {0: 0},
    "BOLD": {0: 0, 35: 1, 45: 2, 55: 4, 61: 6, 68: 3},
    "ALWAYS": {0: 100},
}

# The clock, in seconds or spots; all our choices
SECONDS_FOR_A_SCORE = 230  # it hurries with less than this for each score that it needs
GO_FOR_IT_SECONDS = 240  # and stops punting with less than this
ONSIDE_SECONDS_A_SCORE = 130
PROTECT_LEAD_SECONDS = 360
DRIVE_YARDS_IN_TEN_SECONDS = 6  # what it expects of a drive before half time
DRIVE_GOAL_SPOT = 65
OFFENSE_TIMEOUT_SECONDS = 55
DEFENSE_TIMEOUT_SECONDS = 170
PLAY_FOR_THE_KICK_SECONDS = 240
LAST_HUDDLE_SECONDS = 60
WINNING_KICK_CLOCK = 3
LAST_KICK_SECONDS = 20  # without a timeout, a tackle in bounds would end the half
LAST_PLAY_SECONDS = 9
HOPELESS_DISTANCE = 15
HAIL_MARY_SPOT = 45
SAFE_KICK_SPOT = 75
SURE_KICK_SPOT = 84
HAIL_MARY_YARDS = 25
DESPERATE_DISTANCE = 3
ONSIDE_SCORES = 3  # further behind, it no longer tries
