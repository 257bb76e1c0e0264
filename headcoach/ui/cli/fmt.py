import difflib
import sys

import click

from headcoach.sources.addresses import STANDARD_INPUT
from headcoach.sources.input_file import InputFile
from headcoach.sources.languages import parse_file
from headcoach.sources.lookup import find_teams, without_strangers
from headcoach.sources.saving import rewritten
from headcoach.text.findings import TeamError, errors_among
from headcoach.text.progress import tracked
from headcoach.text.source import Source
from headcoach.text.wording import counted, printable
from headcoach.ui.cli import options
from headcoach.ui.cli.errors import ErrorReporter
from headcoach.ui.cli.saving import save_all
from headcoach.ui.cli.terminal import Styled, print_bytes, print_err, print_out

_CHANGES_THE_GAME = (
    "Note: the Amiga derives abilities by a formula of its own, so this changes how a team plays"
    " there. In our engine it plays the same."
)


@click.command("fmt")
@options.teams("PATH...")
@click.option("--check", is_flag=True, help="Change nothing; exit 1 if a file would change.")
@click.option("--diff", is_flag=True, help="Change nothing; print what would change.")
@click.option("--expand", is_flag=True, help="Write out every player's twelve abilities.")
@click.option("--collapse", is_flag=True, help="Drop abilities that equal the derived ones.")
@options.skip_others
def command(
    addresses: tuple[str, ...],
    check: bool,
    diff: bool,
    expand: bool,
    collapse: bool,
    skip_others: bool,
) -> None:
    """Align teams, plans and orders. Every comment stays, and a file with errors is left alone.

    With - it reads standard input and prints the result.

    \b
    Example:
      headcoach fmt mine.team
      headcoach fmt --expand --diff mine.team
    """
    if expand and collapse:
        raise click.UsageError("--expand and --collapse are opposites; choose one")
    if skip_others:
        addresses = tuple(without_strangers(addresses))
    reporter = ErrorReporter()
    results = _results(addresses, expand if expand or collapse else None, reporter)
    changes = [(file, data) for file, data in results if data != file.data]
    if diff:
        for file, data in changes:
            _print_diff(*(Source.from_bytes(file.name, each) for each in (file.data, data)))
    if check or diff:
        done, verb = [file for file, _ in changes], "would change"
        if check and changes:
            reporter.fail()
    elif addresses == (STANDARD_INPUT,):
        print_bytes(b"".join(data for _, data in results))
        sys.exit(reporter.status)
    else:
        # Aligning loses nothing, but these two options change which abilities a file states.
        done, verb = save_all(changes, reporter, keep_old=expand or collapse), "changed"
    for file in done:
        print_err(f"{file.name} {verb}")
    if results:
        print_err(
            f"{counted(len(done), 'file')} {verb}, {len(results) - len(changes)} in good order."
        )
    sys.exit(reporter.status)


def _results(
    addresses: tuple[str, ...],
    expand: bool | None,
    reporter: ErrorReporter,
) -> list[tuple[InputFile, bytes]]:
    if STANDARD_INPUT in addresses and len(addresses) > 1:
        raise click.UsageError("- cannot be mixed with other files")
    results, abilities_changed = [], False
    files = list(find_teams(addresses, reporter.report, any_language=True))
    for file in tracked(files, "Aligning"):
        parsed = parse_file(file)
        if errors := errors_among(parsed.check()):
            reporter.report(TeamError(errors))
            print_err(f"{file.name} has errors, and is left as it is.")
            continue
        respelled = parsed.with_defaults(written=expand) if expand is not None else parsed
        abilities_changed |= respelled.source != parsed.source
        results.append((file, rewritten(file, parsed, respelled.format())))
    if abilities_changed:
        print_err(_CHANGES_THE_GAME)
    return results


def _print_diff(old: Source, new: Source) -> None:
    before, after = ([each[line] for line in each.lines[: each.line_count]] for each in (old, new))
    for line in difflib.unified_diff(before, after, old.name, new.name, lineterm=""):
        text = "\t".join(map(printable, line.split("\t")))
        print_out(Styled(click.style(text, {"+": "green", "-": "red"}.get(line[0]))))
