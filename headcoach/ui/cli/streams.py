"""Standard output and error that never stop a command halfway.

A reader that leaves early, as `head` does, or a full disk, must not end a season between two
weeks. So a failed write is remembered, the rest is discarded, and the command runs to its end.
"""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TextIO

from headcoach.ui.cli.errors import MISUSE

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)


class _ForgivingOutput(io.RawIOBase):
    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self.failure: OSError | None = None

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._descriptor

    def write(self, data: "ReadableBuffer") -> int:
        if self.failure is None:
            try:
                return os.write(self._descriptor, data)
            except OSError as error:
                self.failure = error
        return len(memoryview(data))


@contextmanager
def forgiving_streams() -> Iterator[None]:
    """A closed pipe is quiet. Any other loss of results is an error, once the command is done."""
    sys.stdout, results = _guarded(sys.stdout)
    sys.stderr, _ = _guarded(sys.stderr)
    try:
        yield
    finally:
        sys.stdout.flush()
        if results.failure and results.failure.errno not in _CLOSED_PIPE:
            cause = results.failure.strerror
            message = f"error: cannot write to standard output: {cause}. The command still ran"
            print(f"{message} to its end, so any change that it made stands.", file=sys.stderr)
            sys.exit(MISUSE)


def _guarded(stream: TextIO | None) -> tuple[TextIO, _ForgivingOutput]:
    """The stream is None if it was closed before the command started."""
    output = _ForgivingOutput(stream.fileno() if stream else -1)
    if isinstance(stream, io.TextIOWrapper) and stream.isatty():
        stream.reconfigure(errors="backslashreplace")
        return stream, output
    encoding = stream.encoding if stream else "utf-8"
    buffer = io.BufferedWriter(output)
    return io.TextIOWrapper(buffer, encoding, "backslashreplace", line_buffering=True), output
