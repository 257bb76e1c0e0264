import sys
from pathlib import Path
from typing import Any

import click

from headcoach.disk.scan import open_volume
from headcoach.disk.teams import document_of, team_entries
from headcoach.disk.volume import Entry, Volume
from headcoach.team.checks import findings_in
from headcoach.team.document import name_in
from headcoach.text.findings import Finding, errors_among
from headcoach.ui.cli import options
from headcoach.ui.cli.disk.describing import describe, tell_damage
from headcoach.ui.cli.findings import tally
from headcoach.ui.cli.terminal import say, say_json, say_lines, styled, table

_Teams = dict[Entry, tuple[str, list[Finding]]]


@click.command("ls")
@click.argument("image", type=options.FILE)
@options.as_json
def command(image: Path, as_json: bool) -> None:
    """List an image's files: which are teams, whether they check, and the free space.

    \b
    Example:
      headcoach disk ls teams.adf
    """
    volume = open_volume(image)
    teams: _Teams = {}
    for entry in team_entries(volume):
        if not entry.is_lost:
            document = document_of(volume, entry)
            teams[entry] = name_in(document.field("NA", 0)), findings_in(document, amiga=True)
    if as_json:
        say_json(_listing(volume, teams))
    else:
        say(f"{image}: {describe(volume)}")
        rows = [["File", "Bytes", "Team", "Check"], *(_row(each, teams) for each in volume.entries)]
        say_lines(table(rows if volume.entries else [], "<><", header=True))
    sys.exit(tell_damage(volume))


def _row(entry: Entry, teams: _Teams) -> list[str]:
    if entry.kind != "file":
        return [f"{entry.name}/", ""] if entry.kind == "drawer" else [entry.name, "link"]
    row = [entry.name, f"{entry.size:,}"]
    if entry.is_lost:
        return [*row, "", styled("cannot be read", "red")]
    if entry not in teams:
        return row
    name, findings = teams[entry]
    colour = "red" if errors_among(findings) else "yellow"
    return [*row, name, styled(tally(findings), colour) if findings else styled("ok", "green")]


def _listing(volume: Volume, teams: _Teams) -> dict[str, Any]:
    def team(entry: Entry) -> dict[str, Any] | None:
        if entry not in teams:
            return None
        name, findings = teams[entry]
        errors = len(errors_among(findings))
        return {"name": name, "errors": errors, "warnings": len(findings) - errors}

    return {
        "volume": volume.name,
        "filesystem": volume.filesystem.name,
        "free_bytes": volume.free_bytes,
        "files": [
            {"path": each.name, "size": each.size, "readable": not each.is_lost, "team": team(each)}
            for each in volume.files
        ],
        "links": [entry.name for entry in volume.entries if entry.kind == "link"],
        "damage": volume.damage,
    }
