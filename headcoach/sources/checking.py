"""The findings of a file, in whichever language it is."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from headcoach.sources.team_file import TeamFile
from headcoach.team.checks import findings_in
from headcoach.team.model import Team
from headcoach.text.findings import Fault, Finding, locate

if TYPE_CHECKING:
    from headcoach.text.script.model import Script


def findings_of(
    file: TeamFile, *, amiga: bool = False, ignore: Collection[str] = (), team: Team | None = None
) -> list[Finding]:
    """`team` is the one that plans are meant for, if that is known."""
    if (script := file.script) is None:
        return findings_in(file.document, amiga=amiga or file.is_on_amiga_disk, ignore=ignore)
    return [locate(script.source, fault) for fault in script_faults(script, ignore, team)]


def script_faults(
    script: "Script", ignore: Collection[str] = (), team: Team | None = None
) -> list[Fault]:
    from headcoach.plan.checks import suits_the_team

    return script.active_faults(suits_the_team(script, team) if team else (), ignore)
