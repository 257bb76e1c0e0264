"""The bars of a drive chart, on a field where the hosts go right."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from headcoach.engine.terms import GOAL_LINE
from headcoach.report.drives import Drive
from headcoach.report.scoring import how_taken

_RETURN_LABELS = {"interception": "int. return TD", "blocked punt": "punt block TD"}


class Bar(NamedTuple):
    drive: int
    """The index of the drive that has its plays."""
    side: str
    left: int
    length: int
    label: str
    detail: str
    is_return: bool = False


def drive_chart(drives: Sequence[Drive]) -> Iterator[Bar]:
    """A bar for each drive that had a snap, and one for each return for a touchdown."""
    for index, drive in enumerate(drives):
        if drive.snaps:
            span = _span(drive.side, drive.start, drive.start + drive.yards)
            label = drive.ending.replace("field goal", "FG")
            yield Bar(index, drive.side, *span, label, drive.summary)
        if play := drive.return_touchdown:
            side, taken = "away" if play.offense == "home" else "home", how_taken(play)
            span = _span(side, GOAL_LINE - play.return_yards, GOAL_LINE)
            label = _RETURN_LABELS.get(taken, f"{taken} return TD")
            yield Bar(index, side, *span, label, drive.result, is_return=True)


def _span(side: str, start: int, end: int) -> tuple[int, int]:
    """A bar's left end and length, from two spots counted from the side's own goal line."""
    ends = [min(max(spot, 0), GOAL_LINE) for spot in (start, end)]
    left, right = sorted(ends if side == "home" else [GOAL_LINE - each for each in ends])
    return left, right - left
