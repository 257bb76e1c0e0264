"""Packing a disk."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal

from headcoach.disk.drives import conventions_like
from headcoach.disk.names import valid_drawer
from headcoach.disk.packing import DEFAULT_VOLUME, FILESYSTEMS, build_disk
from headcoach.disk.placement import files_for_new_disk
from headcoach.disk.saving import save_new
from headcoach.sources.for_amiga import prepare
from headcoach.sources.input_file import InputFile
from headcoach.sources.lookup import Address, teams_to_pack
from headcoach.team.model import Team
from headcoach.team.writing import team_source
from headcoach.text.notices import notify


def pack(
    teams: Iterable[Team | Address] | Team | Address,
    image: Address,
    *,
    volume: str = DEFAULT_VOLUME,
    filesystem: Literal["ofs", "ffs"] = "ofs",
    hd: bool = False,
    drawer: str = "",
    flat: bool = False,
    like: Address | None = None,
    unchecked: bool = False,
    force: bool = False,
) -> list[str]:
    """Check teams and write them to a new ADF image. Gives their paths on the disk.

    Folders become drawers unless `flat`. `like` is a game disk, to whose teams these are fitted.
    Raises `TeamError`, and writes nothing, if any team has errors.
    """
    if filesystem not in FILESYSTEMS:
        raise ValueError(f'filesystem must be "ofs" or "ffs", not {filesystem!r}')
    listed: list[Team | Address] = (
        [teams] if isinstance(teams, Team | str | os.PathLike) else [*teams]
    )
    if not listed:
        raise ValueError("there are no teams to pack")
    conventions = conventions_like(Path(like)) if like else None
    result = prepare(_files(listed), unchecked=unchecked, conventions=conventions)
    files = files_for_new_disk(result.teams, valid_drawer(drawer), flat=flat)
    save_new(Path(image), build_disk(os.fspath(image), files, volume, filesystem, hd), force=force)
    for note in result.notes:
        notify(note)
    return ["/".join(file.path) for file in files]


def _files(teams: list[Team | Address]) -> Iterator[InputFile]:
    yield from teams_to_pack(each for each in teams if not isinstance(each, Team))
    for team in teams:
        if isinstance(team, Team):
            yield InputFile(team.name, team_source(team, team.name).to_bytes())
