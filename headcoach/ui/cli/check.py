import sys
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

import click

import headcoach
from headcoach.sources.addresses import STANDARD_INPUT
from headcoach.sources.catalogue import known_codes
from headcoach.sources.input_file import InputFile
from headcoach.sources.languages import CheckOptions, parse_file
from headcoach.sources.lookup import find_teams, without_strangers
from headcoach.text.findings import Finding, errors_among, tally
from headcoach.text.progress import tracked
from headcoach.text.wording import counted
from headcoach.ui.cli import options
from headcoach.ui.cli.errors import ErrorReporter
from headcoach.ui.cli.findings import as_github, as_json, as_text
from headcoach.ui.cli.terminal import print_bytes, print_err, print_json, print_lines


@click.command("check")
@options.teams("PATH...")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--amiga", is_flag=True, help="Also warn of all that differs from the Amiga form.")
@click.option(
    "--ignore",
    multiple=True,
    metavar="CODE",
    shell_complete=options.complete_code,
    help="Silence a code. May be repeated.",
)
@click.option("--fix", is_flag=True, help="Apply the fixes that cannot change the meaning.")
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "json", "github"]),
    default="text",
    help="How to print the findings.",
)
@options.skip_others
@options.team_option("--team", "The team that the plans are for.")
@click.option(
    "--desk",
    type=options.FILE,
    metavar="FILE",
    help="The desk to check orders at.  [default: the one beside them]",
)
def command(
    addresses: tuple[str, ...],
    strict: bool,
    amiga: bool,
    ignore: tuple[str, ...],
    fix: bool,
    style: str,
    skip_others: bool,
    team: str | None,
    desk: Path | None,
) -> None:
    """Find every slip in teams, plans and orders: in files, folders and disk images.

    Exits 0 if there are at most warnings, 1 if there are errors, and 2 if a file cannot be opened.

    \b
    Example:
      headcoach check mine.team
      headcoach check --strict --ignore HC305 league/ teams.adf
    """
    try:
        codes = known_codes(ignore)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--ignore") from None
    if fix and STANDARD_INPUT in addresses:
        raise click.UsageError("--fix needs a file to write to, not standard input")
    reporter, against = (
        ErrorReporter(),
        CheckOptions(amiga, headcoach.load(team) if team else None, desk),
    )
    wanted = without_strangers(addresses) if skip_others else addresses
    files = list(find_teams(wanted, reporter.report, any_language=True))
    findings: list[Finding] = []
    for file in tracked(_fixed(files, against, codes, reporter) if fix else files, "Checking"):
        parsed = parse_file(file, against)
        findings += parsed.check(codes)
        if remark := parsed.unchecked():
            print_err(f"{file.name}: {remark}.")
    _print(findings, style)
    if files:
        fixable = 0 if fix else sum(finding.fixable for finding in findings)
        advice = f" (--fix mends {fixable})" if fixable else ""
        summary = f"Checked {counted(len(files), 'file')}: {tally(findings)}{advice}."
        print_lines([summary], err=style != "text")
    if errors_among(findings) or (strict and findings):
        reporter.fail()
    sys.exit(reporter.status)


def _fixed(
    files: list[InputFile], against: CheckOptions, ignore: Collection[str], reporter: ErrorReporter
) -> list[InputFile]:
    """The files as they stand once their fixes are saved. A safe fix loses nothing."""
    from headcoach.sources.saving import rewritten
    from headcoach.ui.cli.saving import save_all

    new = {}
    for file in tracked(files, "Fixing"):
        parsed = parse_file(file, against)
        new[file.name] = rewritten(file, parsed, parsed.fix(ignore))
    changes = [(file, new[file.name]) for file in files if new[file.name] != file.data]
    saved = {file.name for file in save_all(changes, reporter, keep_old=False)}
    for name in sorted(saved):
        print_err(f"Fixed {name}")
    return [replace(file, data=new[file.name]) if file.name in saved else file for file in files]


def _print(findings: list[Finding], style: str) -> None:
    if style == "json":
        print_json(list(map(as_json, findings)))
    elif style == "github":
        # A workflow's log is UTF-8 on every system.
        print_bytes("".join(f"{as_github(finding)}\n" for finding in findings).encode())
    else:
        print_lines(line for finding in findings for line in (*as_text(finding), ""))
