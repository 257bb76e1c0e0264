"""The findings of a file, in whichever language it is."""

from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING

from headcoach.sources.input_file import InputFile
from headcoach.team.checks import findings_in
from headcoach.team.model import Team
from headcoach.text.findings import Fault, Finding, locate

if TYPE_CHECKING:
    from headcoach.text.script.model import Script


def findings_of(
    file: InputFile,
    *,
    amiga: bool = False,
    ignore: Collection[str] = (),
    team: Team | None = None,
    desk: Path | None = None,
) -> list[Finding]:
    """`team` is the one that plans are meant for, and `desk` the one for orders."""
    if (script := file.script) is None:
        return findings_in(file.document, amiga=amiga or file.is_on_amiga_disk, ignore=ignore)
    return [locate(script.source, fault) for fault in script_faults(script, ignore, team, desk)]


def script_faults(
    script: "Script",
    ignore: Collection[str] = (),
    team: Team | None = None,
    desk: Path | None = None,
) -> list[Fault]:
    from headcoach.orders.desk import read_desk
    from headcoach.orders.desk_checks import desk_faults
    from headcoach.plan.checks import suits_the_team

    if script.language.comes_by_mail and (desk := desk or desk_beside(script)):
        return script.active_faults(desk_faults(script, read_desk(desk)), ignore)
    return script.active_faults(suits_the_team(script, team) if team else (), ignore)


def desk_beside(script: "Script") -> Path | None:
    """The desk of the team that orders name, or else the only one in their folder."""
    from headcoach.orders.reading import team_of

    desks = [path for path in Path(script.source.name).parent.glob("*.desk") if path.is_file()]
    named = (path for path in desks if path.stem.lower() == team_of(script))
    return next(named, desks[0] if len(desks) == 1 else None)
