import json
import shutil
import subprocess
from pathlib import Path
from statistics import median

import headcoach
from tests.benchmarks.measuring import HEADCOACH, Result, cost

STYLES = ("balanced", "running", "passing", "defense")
RUNS = 5


def twenty_eight_teams():
    Path("teams").mkdir()
    for number in range(28):
        rank, style = 2.7 + number % 7 / 10, STYLES[number % 4]
        team = headcoach.new(f"Team {number}", rank=round(rank, 1), seed=number, style=style)
        Path(f"teams/{number}.team").write_text(headcoach.dumps(team))
    return ["teams", "--conferences", 2, "--weeks", 16, "--seed", 1]


def season(league, teams):
    """The seconds that it takes to found a league, play its season and write its site."""
    shutil.rmtree("L", ignore_errors=True)
    steps = (["new", "L", *teams], ["play", "L", "--all"], ["site", "L"])
    return [cost([*league, *step]).seconds for step in steps]


def in_words(seconds):
    return "new {:.1f}, play {:.1f}, site {:.1f}".format(*seconds)


def measure(options):
    league, teams = [HEADCOACH, "league"], twenty_eight_teams()
    seconds = season(league, teams)
    title = "a 28-team season with its site"
    yield Result(f"{title}, seconds", sum(seconds), in_words(seconds), at_most=15)
    if options.against:
        earlier = ["env", f"PYTHONPATH={options.against}", *league]
        pairs = [(season(league, teams), season(earlier, teams)) for _ in range(RUNS)]
        ours, theirs = (
            list(map(median, zip(*runs, strict=True))) for runs in zip(*pairs, strict=True)
        )
        detail = f"{in_words(ours)} against {in_words(theirs)}"
        yield Result(f"{title} / the earlier time", sum(ours) / sum(theirs), detail, at_most=1)

    cost([*league, "new", "M", *teams])
    odds = [*league, "odds", "M", "--seed", 1, "--json"]
    one = subprocess.run([*map(str, odds), "-n", "1"], capture_output=True, check=True)
    games = 1000 * json.loads(one.stdout)["games"]
    speed = games / cost(odds).cpu_seconds
    engine = (
        100_000
        / cost([HEADCOACH, "sim", "teams/0.team", "teams/1.team", "-n", 100_000]).cpu_seconds
    )
    detail = f"{games:,} games, at {speed:,.0f} a CPU-second against {engine:,.0f}"
    yield Result("league odds, 1,000 seasons / sim", speed / engine, detail, at_least=0.5)
