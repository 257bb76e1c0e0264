"""The checker follows the grammar, with no change to any code."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import CHECKOUT, PLAIN, swap, write

WITH_THIS_FOLDERS_GRAMMAR = """
import pathlib, headcoach.text.shipped
headcoach.text.shipped._PACKAGE = pathlib.Path("headcoach").absolute()
from headcoach.__main__ import main
main()
"""

# A change to the grammar, a team that suits it, and what is then said of the template.
CHANGES = {
    "a new field": (
        ("surface=Surface", "surface=Surface seats=Whole"),
        swap(" O N", " O N 60000"),
        "this line lacks its seats",
    ),
    "fields in another order": (
        ("roof=Roof surface=Surface", "surface=Surface roof=Roof"),
        swap(" O N", " N O"),
        "the surface and the roof have changed places",
    ),
    "another type": (
        ("'.PU' jersey=Jersey average=Yards", "'.PU' jersey=Jersey average=Whole"),
        swap("41.1", "41"),
        "average 41.1 is not a whole number",
    ),
    "a new line": (
        ("Roster | Lineup;", "Coach | Roster | Lineup;\nCoach: tag='.CO' coach=Name End;"),
        swap(".PL", ".CO Ditka\n.PL"),
        "there is no .CO (coach) line",
    ),
}


def headcoach(*arguments):
    command = [sys.executable, "-c", WITH_THIS_FOLDERS_GRAMMAR, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def change_the_grammar(old, new):
    shutil.copytree(CHECKOUT / "grammar", "grammar")
    write("grammar/team.tx", swap(old, new, text=Path("grammar/team.tx").read_text("utf-8")))


@pytest.mark.parametrize("name", CHANGES)
def test_a_change_to_the_grammar_changes_what_is_a_valid_team(name):
    change, suiting, message = CHANGES[name]
    change_the_grammar(*change)
    found = json.loads(
        headcoach("check", write("old.team", PLAIN), write("new.team", suiting), "--format=json")
    )
    assert [(each["path"], each["message"]) for each in found] == [("old.team", message)]
    field = json.loads(headcoach("show", "new.team", "--json"))["field"]
    assert field == {"name": "LEVEE PARK", "roof": "O", "surface": "N"}


def test_a_tag_that_leaves_the_grammar_is_unknown():
    change_the_grammar("'.KR' | '.PR'", "'.KR'")
    assert ".PR is not a known tag" in headcoach("check", write("x.team"))
