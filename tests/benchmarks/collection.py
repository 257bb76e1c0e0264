import re
from pathlib import Path

from tests.benchmarks.measuring import HEADCOACH, Result, cost, league, side_by_side
from tests.disk.images import amitools


def measure(_options):
    for path in league("teams", 1000):  # every team has the player, which is the most work
        path.write_text(
            re.sub(r'(?m)^([0-9]+ +)".*"', r'\1"Peña, J"', path.read_text(), count=1), "utf-8"
        )
    amitools("xdftool", "work.hdf", "create", "size=20M", "+", "format", "Work", "ffs")
    Path("DH0").mkdir()
    syncs = [[HEADCOACH, "disk", "sync", drive, "teams"] for drive in ("work.hdf", "DH0")]
    first, _ = map(cost, syncs)
    yield Result(
        "the first sync of 1,000 teams, seconds", first.seconds, f"{first.megabytes:.0f} MB"
    )

    finds = [[HEADCOACH, "find", "jose pena", place] for place in ("teams", "work.hdf")]
    for place, found in zip(("folder", "image"), side_by_side(*finds, runs=5), strict=True):
        yield Result(f"find in 1,000 teams, {place}, seconds", found.seconds, "", at_most=2)

    lists = [[HEADCOACH, verb, "teams"] for verb in ("check", "teams")]
    check, *others = side_by_side(*lists, *syncs, runs=5)
    titles = ("teams", "an idle sync with an image", "an idle sync with a folder")
    for title, other in zip(titles, others, strict=True):
        detail = f"{other.seconds:.2f} s against {check.seconds:.2f} s"
        yield Result(f"{title} / check", other.seconds / check.seconds, detail, at_most=1)
