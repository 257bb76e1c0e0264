from pathlib import Path

import pytest

import headcoach
from headcoach.sources.addresses import split_image
from headcoach.sources.lookup import find_teams
from tests.support import PLAIN, swap, write


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ("a.adf", ("a.adf", "")),
        ("a.ADZ:Teams/x", ("a.ADZ", "Teams/x")),
        ("a.adf.gz:x.adf", ("a.adf.gz", "x.adf")),
        ("C:\\x.adf:a", ("C:\\x.adf", "a")),
        ("a.adf.team", None),
        ("a:b.team", None),
    ],
)
def test_an_address_splits_after_the_image(address, expected):
    assert split_image(address) == (expected and (Path(expected[0]), expected[1]))


def test_a_folder_yields_its_teams_by_name_or_content_and_nothing_else():
    for name in ("a.team", "B.TEAM", "deep/REBELS", ".hidden.team", ".git/x.team", "a.team~"):
        write(f"d/{name}")
    for name in ("a.team.bak", "a.team.info", "a.team.uaem", "#a.team#"):
        write(f"d/{name}")
    write("d/broken.team", "nonsense")
    write("d/notes.md", "Some prose.\n" * 30 + PLAIN)
    write("d/picture", b"\x89PNG\0" * 99)
    found = [file.path.as_posix() for file in find_teams(["d", "d/a.team"])]
    assert found == ["d/B.TEAM", "d/a.team", "d/broken.team", "d/deep/REBELS"]


def test_a_file_of_the_users_wins_over_a_shipped_team():
    assert headcoach.load("Rebels").name == "REBELS"
    write("rebels")
    assert headcoach.load("rebels").name == "RIVER KINGS"


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("rebels.team", "no such file$"),
        ("rebles", "shipped teams are anvils"),
        ("mine", r"did you mean mine\.team"),
        ("empty", "no team files"),
        ("two", "holds 2 teams"),
        ("x" * 300, "no such file"),
        ("", "not the name"),
        ("gone.adf:x", r"gone\.adf: cannot read"),
    ],
)
def test_an_address_that_is_no_team_says_why(address, words):
    Path("empty").mkdir()
    for name in ("mine.team", "two/a.team", "two/b.team"):
        write(name)
    with pytest.raises(headcoach.OpenError, match=words):
        headcoach.load(address)


def test_a_team_with_errors_raises_them_all():
    with pytest.raises(headcoach.TeamError) as raised:
        headcoach.load(write("x.team", swap(".ND 43", ".ND 44 $ ignore HC205", "18 25", "25 18")))
    assert [finding.code for finding in raised.value.findings] == ["HC205", "HC207"]
    assert str(raised.value).startswith("x.team:3:5: error HC205")
