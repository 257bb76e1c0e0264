"""What the commands that change a file do when they are done."""

import sys

from headcoach.sources.working_copy import WorkingCopy
from headcoach.team.checks import findings_in
from headcoach.text.findings import errors_among
from headcoach.ui.cli.findings import as_text, tally
from headcoach.ui.cli.saving import tell_backup
from headcoach.ui.cli.terminal import say_bytes, say_lines, tell


def finish(copy: WorkingCopy) -> None:
    """Save the change, and show the findings that it has brought."""
    old = {(each.code, each.message) for each in findings_in(copy.file.document)}
    if copy.file.file_name is None:
        say_bytes(copy.document.source.to_bytes())
    elif copy.is_modified:
        tell_backup(copy.save())
        tell(f"Changed {copy.file.name}")
    else:
        tell(f"{copy.file.name} is so already.")
    findings = findings_in(copy.document)
    new = [each for each in findings if (each.code, each.message) not in old]
    say_lines((line for each in new for line in as_text(each)), err=True)
    if errors_among(findings):
        tell(f"It has {tally(findings)}; `headcoach check` lists them.")
    sys.exit(bool(errors_among(new)))
