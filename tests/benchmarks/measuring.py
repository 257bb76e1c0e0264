"""Timing whole processes, as a user meets them."""

import compileall
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

from tests.support import CHECKOUT

PROGRAMS = Path(sys.executable).parent
HEADCOACH = PROGRAMS / "headcoach"


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


class Result(NamedTuple):
    title: str
    value: float
    detail: str
    at_most: float = float("inf")
    at_least: float = 0

    @property
    def is_met(self):
        return self.at_least <= self.value <= self.at_most

    def __str__(self):
        target = f"at least {self.at_least:,}" if self.at_least else f"at most {self.at_most:,}"
        if self.at_least and self.at_most < float("inf"):
            target = f"from {self.at_least:,} to {self.at_most:,}"
        elif not self.at_least and self.at_most == float("inf"):
            target = "no target"
        verdict = "ok  " if self.is_met else "MISS"
        value = f"{self.value:,.0f}" if self.value >= 100 else f"{self.value:.2f}"
        return f"{verdict} {self.title}: {value} ({target}); {self.detail}"


def compile_package():
    """An installed package has its bytecode, and a checkout may not."""
    compileall.compile_dir(CHECKOUT / "headcoach", quiet=1)


def cost(command):
    start = time.perf_counter()
    child = subprocess.Popen(
        list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, command)
    peak = usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak)


def side_by_side(*commands, runs):
    """Each command's median cost. They take turns, so that a busy machine slows them alike."""
    rounds = [[cost(command) for command in commands] for _ in range(runs)]
    each_command = zip(*rounds, strict=True)
    return [Cost(*map(statistics.median, zip(*costs, strict=True))) for costs in each_command]


def league(folder, count):
    """Copies of the shipped 45-man teams, each a little different."""
    texts = [path.read_text() for path in sorted((CHECKOUT / "teams").glob("*.team"))]
    full = [text for text in texts if sum(line[:1].isdigit() for line in text.split("\n")) == 45]
    Path(folder).mkdir()
    paths = [Path(folder, f"team{number}.team") for number in range(count)]
    for number, path in enumerate(paths):
        path.write_text(f"$ {number}\n{full[number % len(full)]}")
    return paths
