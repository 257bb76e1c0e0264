"""Games made by hand, so that a test does not depend on what happens under some seed."""

from headcoach.engine.totals import TOTAL_KEYS
from headcoach.report.game import Game, Play, PlayerLine, Side

NO_DOWN = {"down": None, "distance": None}


def play(kind, offense="home", score=(0, 0), **values):
    usual = {"period": 1, "clock": 600, "down": 1, "distance": 10, "spot": 40, "call": ""}
    usual |= {"defense_call": "", "yards": 0, "return_yards": 0, "turnover": False, "text": kind}
    if kind in ("kickoff", "extra_point"):
        usual |= NO_DOWN
    return Play(kind=kind, offense=offense, score=score, **usual | values)


def line(jersey, name, **stats):
    return PlayerLine(jersey=jersey, name=name, position="", stats=stats, short_name=name)


def side(name, *players, score=0):
    # Every point is put down to extra points, which makes the totals agree with any score.
    totals = dict.fromkeys(TOTAL_KEYS, 0) | {"extra_points": score, "possession_seconds": 1800}
    return Side(name=name, score=score, periods=(score, 0, 0, 0), totals=totals, players=players)


def game_of(*plays):
    home, away = plays[-1].score
    hosts = side("CATS", line(9, "Archer"), line(80, "Finch"), line(3, "Lund"), score=home)
    visitors = side("DOGS", line(80, "Crane"), line(3, "Toe"), score=away)
    return Game(seed=1, game=0, rules=1, weather="fair", home=hosts, away=visitors, plays=plays)
