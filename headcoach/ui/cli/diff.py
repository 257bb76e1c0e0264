import sys
from typing import Literal, TypedDict

import click

from headcoach.sources.input_file import InputFile
from headcoach.sources.lookup import find_team, is_collection, teams_within
from headcoach.sources.pairing import Pairs, name_key, paired
from headcoach.team.building import build_team
from headcoach.team.difference import differences
from headcoach.team.syntax.parser import parse
from headcoach.text.findings import TeamError
from headcoach.text.progress import tracked
from headcoach.text.wording import counted
from headcoach.ui.cli import options
from headcoach.ui.cli.errors import ErrorReporter
from headcoach.ui.cli.terminal import print_err, print_json, print_lines, print_out, styled


class _Difference(TypedDict):
    a: str | None
    b: str | None
    status: Literal["changed", "only_a", "only_b", "errors"]
    differences: list[str]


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
    reporter, are_collections = ErrorReporter(), is_collection(a) and is_collection(b)
    if are_collections:
        pairs = paired(teams_within(a, reporter.report), teams_within(b, reporter.report))
    else:
        pairs = _two_teams(a, b)
    compared = (_compared(*pair, reporter, are_collections) for pair in tracked(pairs, "Comparing"))
    found = list(filter(None, compared))
    if as_json:
        print_json(found)
    elif are_collections:
        _print_all(found, a, b, len(pairs))
    elif found:
        print_lines(found[0]["differences"])
    else:
        print_err("They are the same team.")
    if exit_code and found:
        reporter.fail()
    sys.exit(reporter.status)


def _two_teams(a: str, b: str) -> Pairs:
    """Against one team, a folder or an image stands for its only file of that name."""
    if is_collection(a):
        return [(other, one) for one, other in _two_teams(b, a)]
    one = find_team(a)
    others = teams_within(b) if is_collection(b) else []
    namesakes = [e for e in others if name_key(e.file_name or "") == name_key(one.file_name or "")]
    return [(one, namesakes[0] if len(namesakes) == 1 else find_team(b))]


def _compared(
    a: InputFile | None, b: InputFile | None, reporter: ErrorReporter, is_one_of_many: bool
) -> _Difference | None:
    names = (a.name if a else None), (b.name if b else None)
    if not (a and b):
        return _Difference(
            a=names[0], b=names[1], status="only_a" if a else "only_b", differences=[]
        )
    if is_one_of_many and a.data == b.data:
        return None
    try:
        changes = differences(build_team(parse(a.source)), build_team(parse(b.source)))
    except TeamError as error:
        reporter.report(error)
        return _Difference(a=a.name, b=b.name, status="errors", differences=[])
    return (
        _Difference(a=a.name, b=b.name, status="changed", differences=changes) if changes else None
    )


def _print_all(found: list[_Difference], a: str, b: str, count: int) -> None:
    for each in found:
        if each["a"] is None or each["b"] is None:
            print_out(
                styled(f"Only in {a if each['a'] else b}:", bold=True), f" {each['a'] or each['b']}"
            )
            continue
        print_out(styled(f"{each['a']} -> {each['b']}", bold=True))
        details = each["differences"] or ["They cannot be compared, since one has errors."]
        print_lines(f"  {detail}" for detail in details)
    print_err(f"{counted(count, 'team')}: {count - len(found):,} the same, {len(found):,} not.")
