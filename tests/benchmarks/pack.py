from tests.benchmarks.measuring import HEADCOACH, PROGRAMS, Result, league, side_by_side


def measure(_options):
    teams = league("league", 28)
    writes = [word for team in teams for word in ("+", "write", team)]
    ours, theirs = side_by_side(
        [HEADCOACH, "disk", "pack", *teams, "-o", "ours.adf", "--force"],
        [PROGRAMS / "xdftool", "-f", "theirs.adf", "create", "+", "format", "Teams", *writes],
        runs=15,
    )
    detail = f"{ours.seconds * 1000:.0f} ms against {theirs.seconds * 1000:.0f} ms"
    yield Result("pack 28 teams / xdftool", ours.seconds / theirs.seconds, detail, at_most=6)
