"""Teams checked and put in their Amiga form, ready for a disk or a hard-drive folder."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from headcoach.disk.teams import PreparedTeam
from headcoach.sources.input_file import InputFile
from headcoach.team.amiga_form import amiga_form
from headcoach.team.checks import findings_in
from headcoach.team.conventions import Conventions, Fitted, fitted
from headcoach.text.findings import Finding, TeamError, errors_among
from headcoach.text.progress import tracked


class ForAmiga(NamedTuple):
    team: PreparedTeam
    jerseys: dict[int, int]
    """The jersey on the disk of each player who has another there, by his own."""
    notes: list[str]


class PreparedTeams(NamedTuple):
    teams: list[PreparedTeam]
    findings: list[Finding]
    notes: list[str]
    """A message for each way in which a team had to change."""


def prepare(
    files: Iterable[InputFile], *, unchecked: bool = False, conventions: Conventions | None = None
) -> PreparedTeams:
    """Errors stop it, all at once."""
    result = PreparedTeams([], [], [])
    errors: list[Finding] = []
    for file in tracked(list(files), "Checking"):
        findings = findings_in(file.document)
        errors += stopping_errors(file, findings, unchecked=unchecked)
        team, _, notes = for_amiga(file, conventions)
        result.teams.append(team)
        result.findings.extend(findings)
        result.notes.extend(notes)
    if errors:
        raise TeamError(errors)
    return result


def stopping_errors(
    file: InputFile, findings: Iterable[Finding], *, unchecked: bool
) -> Sequence[Finding]:
    """What keeps a team off a disk. `unchecked` lets through all but a file that is no team."""
    return [] if unchecked and file.document.lines else errors_among(findings)


def for_amiga(file: InputFile, conventions: Conventions | None) -> ForAmiga:
    fit = Fitted(file.document, {}, [])
    if conventions and file.document.lines:
        fit = fitted(file.document, conventions)
    form = amiga_form(fit.document)
    notes = [f"fitted to the game's own teams: {'; '.join(fit.notes)}"] if fit.notes else []
    file_name = file.file_name or f"{file.document.team_name.lower()}.team"
    team = PreparedTeam(file.name, file_name, form.data, file.folders, conventions is not None)
    return ForAmiga(team, fit.jerseys, [f"{file.name}: {note}" for note in (*notes, *form.notes)])
