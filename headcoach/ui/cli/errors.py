"""Telling the user what went wrong, and choosing the exit status."""

from headcoach.text.errors import HeadcoachError, OpenError
from headcoach.text.findings import TeamError
from headcoach.ui.cli.findings import as_text
from headcoach.ui.cli.terminal import print_err, print_lines, styled

FOUND_ERRORS = 1
MISUSE = 2
INTERRUPTED = 130


class ErrorReporter:
    """Reports errors as they come, so that one bad file does not stop the others."""

    def __init__(self) -> None:
        self.status = 0

    def report(self, error: HeadcoachError) -> None:
        if isinstance(error, TeamError):
            for finding in error.findings:
                print_lines([*as_text(finding), ""], err=True)
        else:
            print_err(styled("error:", "red", bold=True), f" {error}")
        self.fail(MISUSE if isinstance(error, OpenError) else FOUND_ERRORS)

    def fail(self, status: int = FOUND_ERRORS) -> None:
        self.status = max(self.status, status)
