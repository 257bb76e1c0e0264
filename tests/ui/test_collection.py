"""Looking through many teams, moving players between them, and printing one."""

import json
import os
import re
import shutil
from pathlib import Path

import click.testing
import pytest
from playwright.sync_api import sync_playwright

import headcoach
from headcoach.text.tables import width
from headcoach.ui.cli import terminal
from tests.disk.images import contents, files_under
from tests.support import CHECKOUT, PLAIN, QUIET, TEMPLATE, needs, swap, write

OLD = swap("Archer,T", '"José Peña-O\'Neil"', "RIVER KINGS", "49ERS", text=TEMPLATE)
NEW = swap("Baird,M QB 3.0", "Montana,J QB 4.9 $ cool", "RIVER KINGS", "49ERS").replace("y,", "ie,")


@pytest.fixture
def seasons():
    write("seasons/1972/49ers.team", OLD)
    write("seasons/1985/49ers.team", NEW)
    return "seasons"


@pytest.fixture(params=["folder", "image"])
def collection(request, run, seasons):
    """Its address, and what the address of a team in it starts with."""
    if request.param == "folder":
        return seasons, f"{seasons}/"
    run("disk", "pack", seasons, "-o", "seasons.adf")
    return "seasons.adf", "seasons.adf:"


def test_teams_are_listed_with_their_strength_and_findings(run, collection):
    address, start = collection
    run("set", f"{start}1985/49ers.team", "LO", "QB=12")
    broken = write("GIANTS", swap("Colby,R HB 3.0", "Colby,R HB 30"))
    teams = json.loads(run("teams", broken, address, "--json", "--by-strength").stdout)
    assert [(each["path"], each["offense"], each["errors"]) for each in teams] == [
        (f"{start}1985/49ers.team", 3.173, 0),
        (f"{start}1972/49ers.team", 3.0, 0),
        ("GIANTS", None, 1),
    ]
    assert run("teams", broken).stdout.split()[-4:] == ["3.0", "43", "1", "error"]
    assert len(json.loads(run("teams", "--json").stdout)) == 9


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("PENA jose", (1972, 9, "José Peña-O'Neil", "QB", 3.0)),
        ("pen\u0303a-oneil", (1972, 9, "José Peña-O'Neil", "QB", 3.0)),
        ("Joe Montana", (1985, 12, "Montana,J", "QB", 4.9)),
        ("j. mont", (1985, 12, "Montana,J", "QB", 4.9)),
        ("lund", (1972, 3, "Lund,K", "K", None)),
        ("Bob Montana", None),
        ("cool", None),
    ],
)
def test_a_player_is_found_however_his_name_is_typed(run, collection, typed, found):
    address, start = collection
    expected = []
    if found:
        values = (f"{start}{found[0]}/49ers.team", "49ERS", *found[1:])
        expected = [
            dict(zip(("path", "team", "jersey", "name", "position", "rank"), values, strict=True))
        ]
    assert json.loads(run("find", typed, address, "--json").stdout) == expected


def test_two_collections_are_compared(run, seasons):
    run("disk", "pack", seasons, "--dir", "Data", "-o", "game.adf")
    assert run("diff", seasons, "game.adf", "--exit-code", "--json").stdout == "[]\n"
    run("set", "game.adf:Data/1985/49ers.team", "PU", "average=44")
    write("seasons/new.team")
    assert "Only in seasons: seasons/new.team" in run("diff", seasons, "game.adf").stdout
    assert json.loads(
        run("diff", seasons, "game.adf", "--exit-code", "--json", status=1).stdout
    ) == [
        {"a": "seasons/new.team", "b": None, "status": "only_a", "differences": []},
        {
            "a": "seasons/1985/49ers.team",
            "b": "game.adf:Data/1985/49ers.team",
            "status": "changed",
            "differences": ["Punting average: 41.1 -> 44.0"],
        },
    ]
    write("seasons/1985/49ers.team", swap(".ND 43", ".ND 44", text=NEW))
    assert "HC205" in run("diff", seasons, "game.adf", status=1).stderr


def test_folders_become_drawers(run, seasons):
    paths = {"1972/49ers.team", "1985/49ers.team", "Disk.info"}
    for arguments in ([seasons], ["seasons/1972", "seasons/1985"]):
        run("disk", "pack", *arguments, "-o", "game.adf")
        assert contents("game.adf").keys() == paths
    assert (
        "would both be" in run("disk", "pack", seasons, "--flat", "-o", "flat.adf", status=1).stderr
    )


def test_a_full_disk_says_how_many_teams_would_fit(run):
    teams = [
        write(f"{number}.team", PLAIN + ("$ " + "x" * 70 + "\n") * 700) for number in range(20)
    ]
    assert "16 of 20 teams would fit" in run("disk", "pack", *teams, "-o", "a.adf", status=1).stderr
    run("disk", "pack", *teams[:17], "-o", "a.adf", status=1)
    run("disk", "pack", *teams[:16], "-o", "a.adf")
    assert "0 of 4 teams would fit" in run("disk", "add", "a.adf", *teams[16:], status=1).stderr


def test_a_player_moves_with_his_abilities_and_his_comment(run, collection):
    old, new = (f"{collection[1]}{year}/49ers.team" for year in (1972, 1985))
    star = headcoach.load(old).players[0]
    assert "Jersey 9 is taken, so José Peña-O'Neil wears 7" in run("move", old, "pena", new).stderr
    run("move", new, "Joe Montana", old)
    assert headcoach.load(new).players[1].abilities == star.abilities
    assert star.name not in [each.name for each in headcoach.load(old).players]
    assert "\n7 Montana,J QB 4.9 $ cool\n" in headcoach.Draft(old).text
    run("check", "--strict", collection[0])


@pytest.mark.parametrize("source", ["rebels", "template"])
def test_players_of_one_position_swap_slots_even_on_a_full_roster(run, source):
    for name in (source, "comets"):
        run("export", name, "-o", f"{name}.team")
    before = [headcoach.load(name) for name in (source, "comets")]
    starters = [team.players[0] for team in before]
    run("move", f"{source}.team", starters[0].jersey, "comets.team", "--swap", starters[1].name)
    for name, old, newcomer in zip((source, "comets"), before, starters[::-1], strict=True):
        team = headcoach.load(f"{name}.team")
        assert (team.players[0].name, team.players[1:]) == (newcomer.name, old.players[1:])
        assert team.lineups["LO"] == (*old.lineups["LO"][:-1], team.players[0].jersey)


def test_other_positions_and_kickers_swap_too(run):
    for name in ("rebels", "comets"):
        run("export", name, "-o", f"{name}.team")
    rebels, comets = headcoach.load("rebels"), headcoach.load("comets")
    run("move", "rebels.team", "Jessup", "comets.team", "--swap", comets.lineups["LD"][0])
    run("move", "rebels.team", "Nyquist", "comets.team", "--swap", comets.kicker.jersey)
    team = headcoach.load("comets.team")
    assert (team.kicker.name, team.kicker.good) == (rebels.kicker.name, rebels.kicker.good)
    assert [each.name for each in team.players].count("Jessup, S") == 1
    run("check", "--strict", "rebels.team", "comets.team")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("a.team Baird full.team", "the roster is full"),
        ("a.team Baird rebels", "a shipped team stays as it is"),
        ("a.team Baird ./a.team", "are the same file"),
        ("a.team Baird locked.team", "read-only"),
        ("locked.team Baird a.team", "read-only"),
        ("a.team Łukasz latin.team", "cannot spell"),
        ("a.team 3 latin.team", "can only be swapped"),
        ("a.team 2 latin.team", "nobody on the roster has jersey 2"),
    ],
)
def test_a_move_that_is_refused_changes_neither_file(run, arguments, cause):
    write("a.team", swap("Colby", "Łukasz"))
    write("full.team", (CHECKOUT / "teams/rebels.team").read_bytes())
    write("latin.team", swap("Colby", "Müller").encode("latin-1"))
    write("locked.team").chmod(0o444)
    before = files_under(".")
    assert cause in run("move", *arguments.split(), status=1).stderr
    assert files_under(".") == before


@pytest.mark.parametrize(
    ("failure", "status"), [(OSError(28, "No space"), 2), (KeyboardInterrupt, 130)]
)
def test_if_the_second_file_cannot_be_written_the_first_is_put_back(
    run, monkeypatch, failure, status
):
    write("a.team")
    run("disk", "pack", "a.team", "-o", "b.adf")
    before = files_under(".")

    def replace(path, target):
        if Path(target).name == "a.team":
            raise failure
        os.replace(path, target)  # noqa: PTH105 (this stands in for that)

    monkeypatch.setattr(Path, "replace", replace)
    run("move", "a.team", "Baird", "b.adf:a.team", status=status)
    assert {
        name: data for name, data in files_under(".").items() if name != "a.team.1.bak"
    } == before


def with_long_names():
    """Forty-five players whose names are as long as any real one, and then some."""
    team = (CHECKOUT / "teams/rebels.team").read_text().replace(", ", "-Featherstonehaugh, ")
    pairs = ("REBELS", "R" * 90, "LIBERTY", "<b>Liberty</b> " * 9, "QB 3.7", "QB 3.71234567")
    return write("long.team", swap(*pairs, "Farley", "山田" * 9, text=team))


def test_show_fits_eighty_columns_and_keeps_every_name(run):
    for team in ("rebels", with_long_names()):
        shown = run("show", team).stdout
        assert max(map(width, shown.split("\n"))) <= 80
        assert all(player.name in shown for player in headcoach.load(team).players)


@pytest.mark.slow
@needs("chromium")
def test_the_card_is_one_page_of_a4_or_letter(run):
    run("show", with_long_names(), "--card", "card.html")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_page()
        page.goto(Path("card.html").absolute().as_uri())
        for paper in ("A4", "Letter"):
            assert page.pdf(format=paper).count(b"/Type /Page\n") == 1
        assert page.locator(".slot").count() == 77
        assert page.locator("li").count() == 45 - 22
        assert "<b>Liberty</b>" in page.locator("header p").text_content()


def test_a_card_replaces_only_a_card(run):
    run("show", "rebels", "--card", "card.html")
    run("show", "comets", "--card", "card.html")
    run("show", "rebels", "--card", write("mine.team"), status=1)


def test_a_hook_checks_teams_of_any_name_and_passes_over_the_rest(run):
    others = [write("README", "See .NA and .PL\n"), write("logo.png", bytes(range(256)))]
    broken = swap(".ND 43", ".ND 44")
    assert run("check", "--skip-others", *others, write("GIANTS.1.bak", broken)).output == ""
    assert (
        "GIANTS:3:5"
        in run("check", "--skip-others", *others, write("GIANTS", broken), status=1).stdout
    )
    run("fmt", "--skip-others", *others)


def test_a_long_run_shows_progress_on_a_terminal_alone(run, seasons, monkeypatch):
    monkeypatch.setattr(terminal, "_PATIENCE_SECONDS", -1)
    assert "Reading" not in run("teams", seasons).stderr
    monkeypatch.setattr(click.testing._NamedTextIOWrapper, "isatty", lambda _: True)
    assert re.search(r"Reading .* 2/2", run("teams", seasons).stderr)
