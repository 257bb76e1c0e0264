"""Printing. Users' text passes through here, so that it can only ever be shown."""

import os
import shutil
import sys
import textwrap
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

import click

from headcoach.text.findings import tally_of
from headcoach.text.tables import columns, width
from headcoach.text.wording import printable

Colour = str | tuple[int, int, int]

_Item = TypeVar("_Item")

_WIDEST_PAGE = 100
_PATIENCE_SECONDS = 0.5
_WIPE_LINE_AND_SHOW_CURSOR = "\r\x1b[K\x1b[?25h"


class Styled(str):
    """Text that is already safe to print, and may hold our own colours."""

    __slots__ = ()


def styled(
    text: str, colour: Colour | None = None, *, on: Colour | None = None, bold: bool = False
) -> Styled:
    return Styled(click.style(printable(text), fg=colour, bg=on, bold=bold or None))


def verdict(errors: int, warnings: int) -> Styled:
    """How a team checks, for a row of a table."""
    if not (errors or warnings):
        return styled("ok", "green")
    return styled(tally_of(errors, warnings), "red" if errors else "yellow")


def joined(*pieces: str) -> Styled:
    return Styled("".join(each if isinstance(each, Styled) else printable(each) for each in pieces))


def print_out(*pieces: str) -> None:
    """Print a line of results on standard output."""
    print_lines([joined(*pieces)])


def print_err(*pieces: str) -> None:
    """Print a message on standard error."""
    print_lines([joined(*pieces)], err=True)


def has_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR")


def has_a_screen() -> bool:
    """Textual draws on standard error."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))


def print_lines(lines: Iterable[str], *, err: bool = False) -> None:
    for line in lines:
        click.echo(joined(line), err=err, color=False if os.environ.get("NO_COLOR") else None)


def print_json(value: object) -> None:
    import json  # `check` seldom prints any

    click.echo(json.dumps(value, indent=2))


def print_bytes(data: bytes) -> None:
    sys.stdout.flush()
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


@contextmanager
def progress(total: int) -> Iterator[Callable[[int], None]]:
    """A bar on standard error, if that is a terminal. Gives the function that advances it."""
    hidden = not sys.stderr.isatty()
    with click.progressbar(length=total, file=sys.stderr, hidden=hidden, label="Playing") as bar:
        yield bar.update


def with_progress(items: Collection[_Item], label: str) -> Iterator[_Item]:
    """The items. If they take long, a terminal gets a bar, which is wiped at the end."""
    start, remaining = time.monotonic(), iter(items)
    for done, item in enumerate(remaining, 1):
        yield item
        if time.monotonic() - start > _PATIENCE_SECONDS and sys.stderr.isatty():
            bar = click.progressbar(length=len(items), label=label, show_pos=True, file=sys.stderr)
            bar.update(done)
            try:
                for later in remaining:
                    yield later
                    bar.update(1)
            finally:
                click.echo(_WIPE_LINE_AND_SHOW_CURSOR, nl=False, err=True)


def heading(text: str) -> None:
    print_out()
    print_out(styled(text, bold=True))


def wrapped(text: str, first: str = "", rest: str | None = None) -> list[str]:
    """Text folded to the terminal, behind a prefix. A pipe gets it on one line, for grep."""
    if not sys.stdout.isatty():
        return [first + text]
    room = min(shutil.get_terminal_size().columns, _WIDEST_PAGE)
    indent = " " * width(first) if rest is None else rest
    return textwrap.wrap(text, room, initial_indent=first, subsequent_indent=indent) or [first]


def table(
    rows: Iterable[Sequence[str]], align: str, *, header: bool = False, gap: int = 2
) -> Iterator[Styled]:
    """`text.tables.columns` for a terminal: cells may have colours, and a header is bold."""
    lines = columns(([*map(joined, row)] for row in rows), align, gap=gap, visible=click.unstyle)
    for number, line in enumerate(lines):
        yield Styled(click.style(line, bold=True) if header and number == 0 else line)
