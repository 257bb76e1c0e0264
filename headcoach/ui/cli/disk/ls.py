import sys
from pathlib import Path
from typing import Any

import click

from headcoach.disk.image import Image, open_image
from headcoach.disk.teams import document_of, team_drawers, team_entries
from headcoach.disk.volume import Entry, Volume
from headcoach.team.checks import findings_in
from headcoach.text.findings import Finding, errors_among
from headcoach.ui.cli import options
from headcoach.ui.cli.disk.shared import print_volumes, report_damage
from headcoach.ui.cli.terminal import print_json, print_lines, styled, table, verdict

_Teams = dict[Entry, tuple[str, list[Finding]]]


@click.command("ls")
@click.argument("path", type=options.FILE, metavar="IMAGE")
@options.as_json
def command(path: Path, as_json: bool) -> None:
    """List an image's files: which are teams, whether they check, and the free space.

    \b
    Example:
      headcoach disk ls teams.adf
    """
    image = open_image(path)
    teams: _Teams = {}
    for entry in team_entries(image):
        if not entry.is_lost:
            document = document_of(image, entry)
            teams[entry] = document.team_name, findings_in(document, amiga=True)
    if as_json:
        print_json(_listing(image, teams))
    else:
        print_volumes(image)
        rows = [["File", "Bytes", "Team", "Check"], *(_row(each, teams) for each in image.entries)]
        print_lines(table(rows if image.entries else [], "<><", header=True))
    sys.exit(report_damage(image))


def _row(entry: Entry, teams: _Teams) -> list[str]:
    if entry.kind != "file":
        return [f"{entry.name}/", ""] if entry.kind == "drawer" else [entry.name, "link"]
    row = [entry.name, f"{entry.size:,}"]
    if entry.is_lost:
        return [*row, "", styled("cannot be read", "red")]
    if entry not in teams:
        return row
    name, findings = teams[entry]
    errors = len(errors_among(findings))
    return [*row, name, verdict(errors, len(findings) - errors)]


def _listing(image: Image, teams: _Teams) -> dict[str, Any]:
    def team(entry: Entry) -> dict[str, Any] | None:
        if entry not in teams:
            return None
        name, findings = teams[entry]
        errors = len(errors_among(findings))
        return {"name": name, "errors": errors, "warnings": len(findings) - errors}

    drawers = team_drawers(list(teams))
    return {
        **_facts(image.volume_at(drawers[0]) if drawers else image.volumes[0]),
        "files": [
            {"path": each.name, "size": each.size, "readable": not each.is_lost, "team": team(each)}
            for each in image.files
        ],
        "links": [entry.name for entry in image.entries if entry.kind == "link"],
        "damage": image.damage,
        "partitions": [{"name": each.top[0], **_facts(each)} for each in image.volumes if each.top],
    }


def _facts(volume: Volume) -> dict[str, Any]:
    return {
        "volume": volume.name,
        "filesystem": volume.filesystem.name,
        "free_bytes": volume.free_bytes,
    }
