"""Rewrite the parts of the docs that come from the code: python docs/generate.py

A generated part stands between `<!-- generated NAME -->` and `<!-- end -->`.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from headcoach.analysis.calibration import measure
from headcoach.analysis.tables import tables
from headcoach.team.abilities import ABILITY_HEADINGS, SHARES, derive
from headcoach.team.catalogue import catalogue

DOCS = Path(__file__).parent
_PART = re.compile(r"(<!-- generated (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    for row in (heading, ["---"] * len(heading), *rows):
        yield f"| {' | '.join(map(str, row))} |"


def findings() -> Iterator[str]:
    entries = catalogue()
    rows = (
        [f"[{code}](#{code.lower()})", each.title, each.standing] for code, each in entries.items()
    )
    yield from table(["Code", "Finding", "Severity"], rows)
    for code, entry in entries.items():
        yield from (
            "",
            f"## {code}",
            "",
            f"**{entry.title}** ({entry.standing}). {entry.explanation}",
        )
        for title, lines in entry.examples():
            yield from ("", f"{title}:", "", "```", *lines, "```")


def abilities() -> Iterator[str]:
    def row(position: str) -> list[object]:
        cells = zip(SHARES[position], derive(position, 1), strict=True)
        return [position, *(f"= {fixed}" if share is None else share for share, fixed in cells)]

    return table(["", *ABILITY_HEADINGS], map(row, SHARES))


def calibration() -> Iterator[str]:
    for heading, *rows in tables(measure(20_000, seed=1)):
        yield from (*table(heading, rows), "")


PARTS: dict[str, Callable[[], Iterable[str]]] = {
    "findings": findings,
    "abilities": abilities,
    "calibration": calibration,
}


def regenerated(page: str) -> str:
    return _PART.sub(lambda part: part[1] + "\n".join(PARTS[part[2]]()) + "\n" + part[3], page)


if __name__ == "__main__":
    for path in DOCS.glob("*.md"):
        path.write_text(regenerated(path.read_text("utf-8")), "utf-8", newline="\n")
