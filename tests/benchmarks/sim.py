from tests.benchmarks.measuring import HEADCOACH, Result, side_by_side

GAMES = 100_000


def measure(_options):
    (one,) = side_by_side([HEADCOACH, "sim", "herons", "pilots", "-n", GAMES, "--seed", 1], runs=3)
    detail = f"{GAMES:,} games in {one.cpu_seconds:.1f} CPU-seconds, start-up included"
    yield Result("sim, games per CPU-second", GAMES / one.cpu_seconds, detail, at_least=8000)
