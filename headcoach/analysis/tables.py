"""Real against simulated, as rows of text for the terminal and the docs."""

from collections.abc import Iterable, Iterator

from headcoach.analysis import real
from headcoach.analysis.calibration import Measurements

Rows = list[list[str]]


def tables(measured: Measurements) -> tuple[Rows, Rows, Rows]:
    return list(_bands(measured)), list(_percentiles(measured)), list(_shapes(measured))


def _bands(measured: Measurements) -> Iterator[list[str]]:
    yield ["For each team in a game", "Real", "Engine", "Band", "Source"]
    for title, band in real.BANDS.items():
        value = f"{measured.figures[title]:.3g}" + " MISS" * (title in measured.misses)
        known = "" if band.source == "ours" else f"{band.real:g}"
        yield [title, known, value, f"{band.lowest:g} to {band.highest:g}", band.source]


def _percentiles(measured: Measurements) -> Iterator[list[str]]:
    yield ["Yards at percentile", *map(str, real.PERCENTILES)]
    for title, yards in real.YARDS_AT_PERCENTILES.items():
        yield [f"{title}, real", *map(str, yards)]
        yield [f"{title}, engine", *map(str, measured.yards_at_percentiles[title])]


def _shapes(measured: Measurements) -> Iterator[list[str]]:
    def spaced(values: Iterable[float], digits: int) -> str:
        return " ".join(f"{value:.{digits}f}" for value in values)

    yield ["Without a band", "Real", "Engine"]
    for title, values in real.SHAPES.items():
        digits = int(len(values) == 1)
        yield [title, spaced(values, digits), spaced(measured.shapes[title], digits)]
