"""What the commands that change a file do when they are done."""

import sys

from headcoach.sources.working_copy import WorkingCopy
from headcoach.team.checks import findings_in
from headcoach.text.findings import errors_among
from headcoach.ui.cli.findings import as_text, tally
from headcoach.ui.cli.saving import report_backup
from headcoach.ui.cli.terminal import print_bytes, print_err, print_lines


def finish(copy: WorkingCopy) -> None:
    """Save the change, and show the findings that it has brought."""
    old = {(each.code, each.message) for each in findings_in(copy.file.document)}
    if copy.file.file_name is None:
        print_bytes(copy.document.source.to_bytes())
    elif copy.is_modified:
        report_backup(copy.save())
        print_err(f"Changed {copy.file.name}")
    else:
        print_err(f"{copy.file.name} is so already.")
    findings = findings_in(copy.document)
    new = [each for each in findings if (each.code, each.message) not in old]
    print_lines((line for each in new for line in as_text(each)), err=True)
    if errors_among(findings):
        print_err(f"It has {tally(findings)}; `headcoach check` lists them.")
    sys.exit(bool(errors_among(new)))
