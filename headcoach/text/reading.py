"""Reading with a limit."""

import sys
from pathlib import Path

from headcoach.text.errors import open_error


def read_at_most(path: Path, limit: int) -> bytes:
    """A file's bytes, stopping one past the limit so that the caller can tell it is too long."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise open_error(path, "read", error) from error


def read_standard_input(limit: int) -> bytes:
    """Like `read_at_most`. A closed input reads as an empty one."""
    try:
        return sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
    except OSError as error:
        raise open_error("standard input", "read", error) from error
