"""Measure speed and memory against the project's targets: python -m tests.benchmarks [NAME...]"""

import argparse
import contextlib
import importlib
import platform
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.measuring import compile_package

NAMES = (
    "check",
    "collection",
    "lsp",
    "page",
    "pack",
    "hard_drive",
    "sim",
    "scale",
    "plans",
    "coach",
    "league",
    "franchise",
    "market",
    "seasons",
    "fetch",
    "players",
    "cap",
)


def absolute(path):
    return Path(path).resolve()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(NAMES)}")
    parser.add_argument("--seasons", type=absolute, metavar="FOLDER", help="holds real seasons")
    parser.add_argument("--nflverse", type=absolute, metavar="FOLDER", help="holds its tables")
    parser.add_argument("--year", type=int, help="the one season whose players are replayed")
    parser.add_argument("--replays", type=int, default=3, help="of each season, for its players")
    parser.add_argument("--plot", type=absolute, metavar="FILE", help="where to plot the seasons")
    options = parser.parse_args()
    compile_package()
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    missed = False
    for name in options.names or NAMES:
        benchmark = importlib.import_module(f"tests.benchmarks.{name}")
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            for result in benchmark.measure(options):
                print(result, flush=True)
                missed |= not result.is_met
    sys.exit(missed)


if __name__ == "__main__":
    main()
