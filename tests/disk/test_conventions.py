"""Our teams are fitted to the game's own."""

from pathlib import Path

import pytest

import headcoach
from headcoach.team.conventions import fitted, learned_from
from tests.disk.game_disk import game_disk, on_disk, own_team
from tests.disk.images import contents, foreign_disk
from tests.support import PLAIN, document, swap, write

MINE = swap(
    *("12 Baird,M", '0 "Christian Roland-Wallace"'),
    *(" 32 12 3", " 32 0 3"),
    *("Colby,R", '"Ray Müller Jr."'),
    *("RIVER KINGS", "Greater Harbor City Cats"),
)


def test_a_team_is_fitted_on_the_disk_and_stays_as_it_is_at_home(run):
    result = run("disk", "add", game_disk(), write("mine.team", MINE))
    assert on_disk("Data/MINE") == swap(
        *("12 Baird,M", "7 Roland-Wallace,C"),
        *(" 32 12 3", " 32 7 3"),
        *("Colby,R", "Müller,R"),
        *('"Van Kirk, B"', '"Van Kirk,B"'),
        *("RIVER KINGS", "HARBOR CITY CATS"),
        *(".PL", ".CO 1 2\n.PL"),
    )
    for words in (
        "Roland-Wallace becomes Roland-Wallace,C",
        "jersey 0 becomes 7",
        ".CO 1 2",
        "HARBOR CITY CATS",
    ):
        assert words in result.stderr
    assert Path("mine.team").read_text() == MINE
    assert "Up to date" in run("disk", "add", "play.adf", "mine.team").stdout


@pytest.mark.parametrize(
    ("theirs", "ours", "expected"),
    [
        ('"Longest Surname, J"', "Joe Montana", "Montana, J"),
        ("LONGESTSURNAME,J", "Joe Muñoz", "MUÑOZ,J"),
        ('"J. Longestsurname"', "Montana,Joe", "J. Montana"),
        ('"Jim Surname"', "Joe Namath", "Joe Namath"),
        ('"Jim Surname"', "Joseph Montana", "J. Montana"),
        ('"Jim Surname"', "Montana,J", "J. Montana"),
        ("Longestsurname", "Joe Montana", "Montana"),
        ("Surname,J", "Christian Roland-Wallace", "Roland,C"),
    ],
)
def test_names_take_the_style_and_the_length_of_the_games(theirs, ours, expected):
    conventions = learned_from([document(f".PL\n9 {theirs} QB 3.0\n")] * 2)
    assert (
        fitted(document(f'.PL\n9 "{ours}" QB 3.0\n'), conventions).document.players[0].name
        == expected
    )


def test_a_line_that_only_some_teams_have_is_not_added():
    conventions = learned_from([document(own_team("BEARS", "Mc")), document(PLAIN)])
    assert fitted(document(PLAIN), conventions).document.source.text.count(".CO") == 0


@pytest.mark.parametrize("kind", ["image", "packed", "folder"])
def test_nothing_is_learned_from_our_own_teams(run, kind):
    ours = [write(f"{name}.team", own_team(name, name)) for name in ("One", "Two")]
    drive = {"image": foreign_disk({}), "packed": "packed.adf", "folder": Path("DH0")}[kind]
    Path("DH0").mkdir()
    run("disk", "pack", *ours, "-o", drive) if kind == "packed" else run(
        "disk", "add", drive, *ours
    )
    run("disk", "add", drive, write("mine.team", MINE))
    assert run("diff", "mine.team", drive, "--exit-code").stderr == "They are the same team.\n"


def test_a_hard_drive_folder_with_the_game_in_it_is_learned_from(run):
    run("disk", "extract", game_disk(), "-o", "DH0")
    run("disk", "add", "DH0", write("mine.team", MINE))
    assert b"Roland-Wallace,C" in Path("DH0/Data/MINE").read_bytes()


def test_fitting_can_be_turned_off(run):
    run("disk", "add", game_disk(), write("mine.team", MINE), "--no-fit")
    assert on_disk("Data/MINE") == MINE


def test_a_packed_disk_is_fitted_to_another_and_passes_that_on(run):
    run("disk", "pack", write("mine.team", MINE), "--like", game_disk(), "-o", "new.adf")
    assert "7 Roland-Wallace,C" in on_disk("mine.team", "new.adf")
    write("recipes/disk.toml", 'teams = ["../mine.team"]\nlike = "../play.adf"')
    run("disk", "pack", "recipes/disk.toml", "-o", "recipe.adf")
    headcoach.pack("mine.team", "api.adf", like="play.adf")
    assert contents("recipe.adf") == contents("api.adf") == contents("new.adf")
    run("disk", "add", "new.adf", "rebels")
    assert "Jessup,S" in on_disk("rebels.team", "new.adf")


def test_a_disk_without_such_teams_is_no_model(run):
    run("disk", "pack", "rebels", "comets", "-o", "ours.adf")
    refused = run("disk", "pack", "otters", "--like", "ours.adf", "-o", "new.adf", status=1)
    assert "ours.adf: it has no teams of the game's own" in refused.stderr


def test_fitting_is_no_difference_between_collections_but_shows_between_two_teams(run):
    run("disk", "sync", game_disk(), write("teams/mine.team", MINE).parent)
    Path("teams/template.team").write_text(PLAIN)
    run("diff", "teams", "play.adf", "--exit-code")
    shown = run("diff", "teams/mine.team", "play.adf").stdout
    assert "Roland-Wallace: is now called Roland-Wallace,C, now wears 7" in shown


def test_teams_that_were_removed_to_make_room_are_still_learned_from(run):
    run("disk", "rm", game_disk(), "Data/BEARS", "Data/LIONS")
    run("disk", "add", "play.adf", write("mine.team", MINE))
    assert "Roland-Wallace,C" in on_disk("Data/MINE")
