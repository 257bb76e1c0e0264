"""The page's own words for each piece of advice that names a command or an option."""

_DRAWER = "“Drawer for added teams”"
_FORCE = "“Replace other files of the same name, and protected ones”"
_RESCUE = "“Rescue the files” saves what can be read"

WORDING = {
    # Teams
    "start from the template: headcoach export template -o NAME.team": (
        "“Use the template”, on the first screen, gives a team to start from"
    ),
    "turn it into a team file: headcoach import SHEET -o NAME.team": (
        "save it as a file and drop that on this page, which imports it"
    ),
    "`headcoach lineups FILE --missing`": "“Add every missing line”",
    "check that this is the right file, and that it was saved as plain text": (
        "this page opens team files, floppy images (.adf or .adz) and spreadsheets (CSV or .xlsx)"
    ),
    # Disks
    "choose its drawer with --dir": f"type its drawer under {_DRAWER}",
    "put it in another drawer with --dir, or replace that file with --force": (
        f"name another drawer under {_DRAWER}, or tick {_FORCE}"
    ),
    "`disk add` and `disk rm` take --force": f"to change it, tick {_FORCE}",
    "--hd": "“High density”",
    "`disk pack`": "“Pack a new disk”, on the first screen",
    "`disk extract` rescues the files": _RESCUE,
    "`disk verify` lists the damage, and `disk extract` rescues the files": _RESCUE,
    "`{command}` writes a sound copy": "“Repair a copy” mends that",
    "there is no such file; `disk ls` lists what there is": "there is no such file",
    (
        ". For a hard drive, use `disk add` on its image or folder; for an archive, start with"
        " `export TEAM... -o FOLDER`"
    ): "",
    # Sheets
    "--all": "the choice “A league”",
    "--column": "“Columns”",
    "--column {meaning}={title}": "{meaning}={title} under “Columns”",
    "--encoding": "“Encoding”",
    "--name": "“The team's name”",
    "--position {word}={position}": "position {word}={position} under “Columns”",
    "--season": "“Season”",
    "--scale": "“Ratings”",
    "--team": "“The team's name”",
    "--teams": "a sheet with “A row for each club”",
    "--teams or `headcoach set` gives others": "“Club and jerseys” changes them",
    "--into updates a team that you have": "add the other players to the sheet",
    "`headcoach show --json`": "a team that headcoach has written",
}
