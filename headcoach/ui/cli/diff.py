import sys
from dataclasses import asdict

import click

from headcoach.sources.comparing import Difference, between_collections, between_teams
from headcoach.sources.input_file import InputFile
from headcoach.sources.lookup import find_team, is_collection, teams_within
from headcoach.sources.pairing import name_key, paired
from headcoach.text.wording import counted
from headcoach.ui.cli import options
from headcoach.ui.cli.errors import ErrorReporter
from headcoach.ui.cli.terminal import print_err, print_json, print_lines, print_out, styled


@click.command("diff")
@options.team("a")
@options.team("b")
@options.as_json
@click.option("--exit-code", is_flag=True, help="Exit 1 if they differ.")
def command(a: str, b: str, as_json: bool, exit_code: bool) -> None:
    """Say how B differs from A, in football terms. They are two teams, or two folders or images.

    Comments and layout do not count. Files are matched by name, whatever their case and suffix.

    \b
    Example:
      headcoach diff game.adf:mine.team mine.team
      headcoach diff teams/ play.adf --exit-code
    """
    reporter, a_is_collection = ErrorReporter(), is_collection(a)
    are_collections = a_is_collection and is_collection(b)
    if are_collections:
        pairs = paired(teams_within(a, reporter.report), teams_within(b, reporter.report))
        found = list(between_collections(pairs, reporter.report))
    elif a_is_collection:
        other = find_team(b)
        found = between_teams(_namesake(a, other), other)
    else:
        one = find_team(a)
        found = between_teams(one, _namesake(b, one) if is_collection(b) else find_team(b))
    if as_json:
        print_json(list(map(asdict, found)))
    elif are_collections:
        _print_all(found, a, b, len(pairs))
    elif found:
        print_lines(found[0].differences)
    else:
        print_err("They are the same team.")
    if exit_code and found:
        reporter.fail()
    sys.exit(reporter.status)


def _namesake(collection: str, file: InputFile) -> InputFile:
    """Against one team, a folder or an image stands for its only file of that name."""
    key = name_key(file.file_name or "")
    found = [each for each in teams_within(collection) if name_key(each.file_name or "") == key]
    return found[0] if len(found) == 1 else find_team(collection)


def _print_all(found: list[Difference], a: str, b: str, count: int) -> None:
    for each in found:
        if each.a is None or each.b is None:
            print_out(styled(f"Only in {a if each.a else b}:", bold=True), f" {each.a or each.b}")
            continue
        print_out(styled(f"{each.a} -> {each.b}", bold=True))
        details = each.differences or ["They cannot be compared, since one has errors."]
        print_lines(f"  {detail}" for detail in details)
    print_err(f"{counted(count, 'team')}: {count - len(found):,} the same, {len(found):,} not.")
