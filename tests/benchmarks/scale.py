"""Takes about three minutes."""

from tests.benchmarks.measuring import Result, cost
from tests.benchmarks.sim import GAMES, SIM


def measure(_options):
    one, two = (cost([*SIM, "-n", 2 * GAMES, "--jobs", jobs]) for jobs in (1, 2))
    detail = f"{2 * GAMES:,} games in {two.seconds:.1f} s against {one.seconds:.1f} s"
    yield Result("two workers' speed / one's", one.seconds / two.seconds, detail, at_least=1.7)

    some, million = cost([*SIM, "-n", GAMES]), cost([*SIM, "-n", 10 * GAMES])
    yield Result("a million games, MB", million.megabytes, "peak resident memory", at_most=500)
    detail = f"{million.cpu_seconds:.0f} CPU-seconds against {some.cpu_seconds:.1f}"
    yield Result(
        "a million games / 100,000", million.cpu_seconds / some.cpu_seconds, detail, at_most=11
    )
