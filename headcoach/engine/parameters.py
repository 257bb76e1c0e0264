"""Every tuned number of the engine, with its unit and what it was fitted to.

Edges are in hundredths of a rank. Curves give yards at percentiles. "Per rank" is the change,
in percent, that an edge of one whole rank makes. docs/engine.md has the real figures.
"""

from headcoach.engine.odds import Curve
from headcoach.plan.playbook import Attack

# Where the game is played
HOME_EDGE = 17  # edge; 3.2 points a game
TURF_EDGE = 25  # edge for outside runs and deep passes; our choice
FRONT_EDGES = {  # edge for the defense, in a 43 and in a 34; our choice, even on the whole
    Attack.INSIDE: (8, -8),
    Attack.OUTSIDE: (-10, 10),
    Attack.SCREEN: (-10, 10),
    Attack.SHORT: (-6, 6),
}
FRONT_RUSH_EDGES = (5, -5)
RED_ZONE_YARDS = 20
RED_ZONE_PASS_EDGE = -7  # edge for each yard inside the red zone; field goals tried
RED_ZONE_RUN_EDGE = -3

# Runs: 4.01 yards each, and the percentiles of rushes
RUN_YARDS: dict[Attack, Curve] = {
    Attack.INSIDE: {
        0: -5,
        1: -3.3,
        5: -1.2,
        10: -0.1,
        25: 1.3,
        50: 3.0,
        75: 5.4,
        90: 9.2,
        95: 13,
        98: 20,
        99: 27,
        99.8: 50,
        100: 85,
    },
    Attack.OUTSIDE: {
        0: -9,
        1: -6,
        5: -3.2,
        10: -1.7,
        25: 0.5,
        50: 3.1,
        75: 6.7,
        90: 11.8,
        95: 17,
        98: 26,
        99: 36,
        99.8: 62,
        100: 92,
    },
    Attack.DRAW: {
        0: -6,
        1: -4.5,
        5: -2.8,
        10: -1.3,
        25: 0.8,
        50: 3.4,
        75: 7,
        90: 11.5,
        95: 15.5,
        98: 22,
        99: 29,
        99.8: 48,
        100: 80,
    },
}
SCRAMBLE_YARDS = {0: 0, 10: 1, 25: 2.6, 50: 5.2, 75: 9, 90: 13.5, 97: 20, 99.5: 32, 100: 60}
RUN_SHARES = (55, 45, 75, 25)  # percent: blockers and runner, against front and pursuit
RUN_TILT = 26  # per rank; with the other effects, half a rank is worth 7 to 13 points
RUN_OUT_OF_BOUNDS = {Attack.INSIDE: 2, Attack.OUTSIDE: 24, Attack.DRAW: 3}  # percent; our choice
SCRAMBLE_OUT_OF_BOUNDS = 35
KNEEL_YARDS = -1

# Passes: 55.4% complete for 7.04 yards a try, 1.26 interceptions and 2.62 sacks a game
SACK_PERCENT = 6.9
SACK_PER_RANK = -30
SACK_YARDS = {0: -16, 3: -13, 15: -10.3, 50: -7.6, 80: -5, 95: -1.8, 100: -0.6}  # 7.5 each
SCRAMBLE_PERCENT = 4.2
SCRAMBLE_PER_RANK = 45  # of the tendency
SACKS_ESCAPED_PER_RANK = 12  # percent of the tendency that counts as protection; our choice
PASS_SHARES = (55, 45, 20)  # percent: passer and receiver against the cover, and the protection
COMPLETION_PERCENT = {Attack.SCREEN: 73, Attack.SHORT: 63.5, Attack.MEDIUM: 52, Attack.DEEP: 33}
COMPLETION_POINTS_PER_RANK = 5.4  # percentage points
INTERCEPTION_PERCENT = {Attack.SCREEN: 1, Attack.SHORT: 2.3, Attack.MEDIUM: 4.4, Attack.DEEP: 8.2}
INTERCEPTION_PER_RANK = -19
CATCH_YARDS: dict[Attack, Curve] = {
    Attack.SCREEN: {0: -7, 5: -3, 15: 0.5, 50: 5.5, 75: 10, 90: 16, 97: 27, 99.5: 50, 100: 80},
    Attack.SHORT: {0: -2, 3: 1, 15: 3.4, 50: 6.6, 75: 9.6, 90: 14, 97: 22, 99.5: 42, 100: 80},
    Attack.MEDIUM: {0: 5, 10: 8.2, 50: 13.8, 75: 18, 90: 24, 97: 35, 99.5: 60, 100: 88},
    Attack.DEEP: {0: 17, 15: 22, 50: 31, 75: 41, 90: 54, 97: 70, 100: 92},
}
CATCH_TILT = 12  # per rank
THROW_DEPTH = {
    Attack.SCREEN: {0: -4, 100: 2},
    Attack.SHORT: {0: 2, 100: 10},
    Attack.MEDIUM: {0: 9, 100: 22},
    Attack.DEEP: {0: 22, 100: 48},
}
HALFBACK_PASS_EDGE = -40  # edge: a poor arm, less the surprise; our choice
INTERCEPTION_RETURN_YARDS = {0: -4, 3: 0, 33: 0.4, 50: 7, 75: 24, 90: 41, 95: 56, 99: 88, 100: 104}
END_ZONE_RETURN_YARDS = 25  # a catch in the end zone is run out only for more than this

# Fumbles: 0.97 lost a game, which is half of all
FUMBLE_PERCENT = {"run": 2.3, "catch": 1.7, "sack": 19.0, "return": 5.0}
FUMBLE_LOST_PERCENT = 51
FUMBLE_RETURN_YARDS = {0: 0, 72: 0.4, 85: 8, 93: 25, 97: 55, 100: 100}

# Field goals: 92% from 20-29 yards, 82% from 30-39, 63% from 40-49; 72% in all
AVERAGE_KICKER_PERCENT = 72.0
KICKER_PRIOR_ATTEMPTS = 20  # our choice: about one season
FIELD_GOAL_PERCENT = {17: 99, 20: 97, 25: 92, 35: 79, 45: 59, 52: 41, 58: 18, 64: 2, 66: 0}
EXTRA_POINT_PERCENT = 97.8  # before blocks; 96.8% made
KICKING_PER_POINT = 5  # percent of the doubt in a kick that a point of percentage settles
KICK_BLOCKED_PERCENT = {"field_goal": 2.2, "extra_point": 1.0, "punt": 0.8}  # our choice
BLOCKED_PER_RANK = 40

# Punts: within 1.5 yards of .PU, and returns within 1.0 of .PR
PUNT_LIMITS = (20, 60)  # yards; averages outside these are played as the limit
PUNT_SPREAD = {0: -27, 1: -21, 5: -14, 10: -10, 25: -5, 50: 1.5, 75: 8, 90: 13, 99: 21, 100: 29}
PUNT_PINNED_PERCENT = 58  # of punts that could reach the end zone; our choice
PUNT_PINNED_YARDS = 14
PUNT_LET_BOUNCE_YARDS = 8  # nobody fields a punt this close to his goal line
PUNT_FAIR_CATCH_PERCENT = 19
PUNT_DOWNED_PERCENT = 14
BLOCKED_PUNT_YARDS = -11
PUNT_RETURN_LIMITS = (1, 30)
PUNT_RETURN_YARDS = {
    0: -8,
    1: -4,
    5: -1,
    10: 0,
    25: 2.3,
    50: 7,
    75: 12,
    90: 19.5,
    95: 28,
    98: 45,
    99: 70,
    100: 99,
}
PUNT_RETURN_AVERAGE = 9.1

# Kickoffs: returns within 1.5 yards of .KR
KICKOFF_YARDS = {0: 42, 5: 49, 25: 56, 50: 60.5, 75: 65, 92: 70, 100: 76}  # our choice
POINTS_PER_KICKOFF_YARD = 5  # of the kicker's percentage; our choice
KICKOFF_TOUCHBACK_DEPTH = 4  # yards into the end zone from which nobody runs it out
KICK_RETURN_LIMITS = (5, 45)
KICK_RETURN_YARDS = {
    0: -2,
    1: 0,
    5: 6.5,
    10: 10,
    25: 15,
    50: 19.3,
    75: 24,
    90: 30.5,
    95: 38,
    98: 52,
    99.2: 85,
    100: 112,
}
KICK_RETURN_AVERAGE = 20.6
RETURN_TILT = 45  # per rank; our choice
ONSIDE_YARDS = {0: 10, 100: 15}
ONSIDE_RECOVERED_PERCENT = 18  # our choice

# The clock, in seconds: 64.4 plays a game, and 37 from snap to snap after a run
PLAY_SECONDS = 5
YARDS_A_SECOND = 8
KNEEL_SECONDS = 2
FIELD_GOAL_SECONDS = 4
PUNT_SECONDS = 8
ONSIDE_SECONDS = 2
HUDDLE_SECONDS = (33, 14, 38)  # at least this, at normal, hurried and slow tempo
RESPOT_SECONDS = 8  # saved when the clock waits for the ball to be put back
HUDDLE_SPREAD = 7

# The computer coach
PASS_PERCENT = (  # by down, and by 1-3, 4-6, 7-10 and 11 or more yards to go
    (24, 34, 42, 57),
    (28, 42, 55, 67),
    (44, 82, 86, 83),
    (36, 85, 92, 95),
)
PASS_LEAN_PER_RANK = 12  # percentage points toward whichever game is stronger; our choice
HURRY_PASS_PERCENT = 88
SLOW_PASS_PERCENT = 45  # of the usual share
KICKING_RANGE = 51  # yards, for an average kicker; 1.78 tries a game
POINTS_PER_YARD_OF_RANGE = 4
DESPERATE_EXTRA_RANGE = 8
GO_FOR_IT_YARDS = {0: 0, 48: 1, 58: 2, 62: 4, 67: 1}  # from each spot on; our choice

# The computer coach and the clock, in seconds or spots; all our choices
SECONDS_FOR_A_SCORE = 210  # it hurries with less than this for each score that it needs
GO_FOR_IT_SECONDS = 200  # and stops punting with less than this
ONSIDE_SECONDS_A_SCORE = 130
PROTECT_LEAD_SECONDS = 360
DRIVE_YARDS_IN_TEN_SECONDS = 6  # what it expects of a drive before half time
DRIVE_GOAL_SPOT = 65
OFFENSE_TIMEOUT_SECONDS = 55
DEFENSE_TIMEOUT_SECONDS = 170
LAST_HUDDLE_SECONDS = 48
LAST_KICK_SECONDS = 20  # without a timeout, a tackle in bounds would end the half
LAST_PLAY_SECONDS = 9
HAIL_MARY_SPOT = 45
SAFE_KICK_SPOT = 75
SURE_KICK_SPOT = 84
