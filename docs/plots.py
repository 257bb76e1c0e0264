"""Draw the plots of the calibration page: python docs/plots.py"""

from pathlib import Path

import matplotlib as mpl
from matplotlib.figure import Figure

from headcoach.analysis import real_football as real
from headcoach.analysis.calibration import Measurements, measure
from headcoach.league.competitions.trial_season import trial_season

DOCS = Path(__file__).parent
REAL, ENGINE = "#9aa5b1", "#c2410c"


def scores(measured: Measurements) -> Figure:
    figure = Figure(figsize=(8, 3), layout="constrained")
    axes, points = figure.subplots(), range(len(real.SCORE_COUNTS))
    shares = [100 * count / sum(real.SCORE_COUNTS) for count in real.SCORE_COUNTS]
    axes.bar(points, shares, color=REAL, label="Real")
    axes.plot(
        points, [100 * share for share in measured.score_shares], ".", color=ENGINE, label="Engine"
    )
    axes.set(xlabel="Points scored by one team", ylabel="% of games")
    axes.legend(frameon=False)
    return figure


def plays(measured: Measurements) -> Figure:
    figure = Figure(figsize=(8, 4.5), layout="constrained")
    labels = list(map(str, real.PERCENTILES))
    for number, (title, yards) in enumerate(real.YARDS_AT_PERCENTILES.items(), 1):
        axes = figure.add_subplot(2, 3, number, title=title)
        axes.bar(labels, yards, color=REAL, label="Real")
        axes.plot(labels, measured.yards_at_percentiles[title], ".", color=ENGINE, label="Engine")
    figure.axes[0].legend(frameon=False)
    figure.supxlabel("Percentile")
    figure.supylabel("Yards")
    return figure


if __name__ == "__main__":
    measurements = measure(20_000, 1, trial_season(1))
    with mpl.rc_context({"svg.fonttype": "none", "svg.hashsalt": "headcoach", "font.size": 9}):
        for draw in (scores, plays):
            draw(measurements).savefig(DOCS / f"{draw.__name__}.svg", metadata={"Date": None})
