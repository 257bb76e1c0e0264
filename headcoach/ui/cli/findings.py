"""Findings as a compiler shows them, as JSON, and as GitHub annotations."""

import os
from collections.abc import Iterator
from dataclasses import asdict

from headcoach.text.findings import Finding
from headcoach.text.tables import width
from headcoach.text.wording import printable
from headcoach.ui.cli.terminal import Styled, joined, styled

_COLOURS = {"error": "red", "warning": "yellow"}
_LONGEST_EXCERPT = 120
_FILE_WIDE_CODES = ("HC001", "HC002", "HC005")


def as_text(finding: Finding) -> Iterator[Styled]:
    colour = _COLOURS[finding.severity]
    place = styled(f"{finding.path}:{finding.line}:{finding.column}:", bold=True)
    verdict = styled(f"{finding.severity} {finding.code}", colour, bold=True)
    yield joined(place, " ", verdict, " ", finding.message)
    if finding.code not in _FILE_WIDE_CODES:
        before, marked, after = _excerpt(finding)
        marks = styled(f"{'^' * max(width(marked), 1)} {finding.label}".rstrip(), colour, bold=True)
        yield joined(styled(f"{finding.line:5} |", "blue"), f" {before}{marked}{after}".rstrip())
        yield joined(styled("      |", "blue"), " " * (width(before) + 1), marks)
    yield joined(styled("      = ", "blue"), styled("hint:", bold=True), " ", finding.hint)


def as_json(finding: Finding) -> dict[str, object]:
    return asdict(finding)


def as_github(finding: Finding) -> str:
    def escaped(text: str, special: str = "%") -> str:
        return "".join(f"%{ord(each):02X}" if each in special else each for each in printable(text))

    path = finding.path.replace(os.sep, "/")
    place = f"line={finding.line},col={finding.column},endColumn={finding.end_column}"
    properties = f"file={escaped(path, '%:,')},{place},title={finding.code}"
    return (
        f"::{finding.severity} {properties}::{escaped(finding.message)}%0A{escaped(finding.hint)}"
    )


def _excerpt(finding: Finding) -> tuple[str, str, str]:
    """The line before, under and after the marks, cut down if it is very long."""
    line, start, end = finding.source_line, finding.column - 1, finding.end_column - 1
    before, marked, after = line[:start], line[start:end], line[end:]
    if len(line) > _LONGEST_EXCERPT:
        part = _LONGEST_EXCERPT // 3
        before = before if len(before) <= part else "..." + before[-part:]
        marked, after = (
            each if len(each) <= part else each[:part] + "..." for each in (marked, after)
        )
    before, marked, after = (printable(each.replace("\t", " ")) for each in (before, marked, after))
    return before, marked, after
