"""Teams checked and put in their Amiga form, ready for a disk or a hard-drive folder."""

from collections.abc import Iterable
from typing import NamedTuple

from headcoach.disk.teams import PreparedTeam
from headcoach.sources.input_file import InputFile
from headcoach.team.amiga_form import amiga_form
from headcoach.team.checks import findings_in
from headcoach.text.findings import Finding, TeamError, errors_among


class PreparedTeams(NamedTuple):
    teams: list[PreparedTeam]
    findings: list[Finding]
    notes: list[str]
    """A message for each way in which a team had to change."""


def prepare(files: Iterable[InputFile], *, unchecked: bool = False) -> PreparedTeams:
    """Errors stop it, all at once. `unchecked` lets through all but a file that is no team."""
    result = PreparedTeams([], [], [])
    errors: list[Finding] = []
    for file in files:
        document = file.document
        findings = findings_in(document)
        if not (unchecked and document.lines):
            errors += errors_among(findings)
        form = amiga_form(document)
        file_name = file.file_name or f"{document.team_name.lower()}.team"
        result.teams.append(PreparedTeam(file.name, file_name, form.data))
        result.findings.extend(findings)
        result.notes.extend(f"{file.name}: {note}" for note in form.notes)
    if errors:
        raise TeamError(errors)
    return result
