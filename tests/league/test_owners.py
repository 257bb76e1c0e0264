"""Owners, their codes, and the files that must stay theirs."""

import email
import email.policy
import os
from pathlib import Path

import pytest

from tests.disk.images import contents
from tests.league.leagues import FOUR, stored
from tests.support import swap, write

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX modes")


@pytest.fixture
def league(run):
    """Ann has the rebels, and has played a week with a plan."""
    run("league", "new", "L", *FOUR, "--seed", 1)
    run("league", "owner", "L", "rebels", "Ann Lee", "--email", "ann@example.org")
    write("L/orders/ann.orders", f".TEAM rebels {rebels().code}\n.STYLE AIR\n")
    run("league", "play", "L")
    return lambda verb, *arguments, **options: run("league", verb, "L", *arguments, **options)


def rebels():
    return stored().clubs["rebels"]


@pytest.mark.parametrize(
    "given", [["Ann Lee"], ["Anne Léa"], ["Ann B. Lee"], ["ann"], ["Mrs Ray", "--rename"]], ids=str
)
def test_the_same_owner_keeps_the_code_the_plan_and_the_address(league, given):
    before = rebels()
    league("owner", "rebels", *given)
    before.owner = given[0]
    assert rebels() == before


@pytest.mark.parametrize("name", ["Bob", "Dan Lee"])
def test_another_owner_gets_none_of_them_and_the_plan_is_in_a_backup(league, name):
    before = rebels()
    assert "league.db.1.bak" in league("owner", "rebels", name).stderr
    assert (rebels().code != before.code, rebels().plan, rebels().email) == (True, "", "")
    Path("L/league.db.1.bak").replace("L/league.db")
    assert rebels() == before


def test_undo_takes_back_the_week_and_leaves_the_owners(league):
    old = f".TEAM rebels {rebels().code}\n"
    league("owner", "rebels", "Bob", "--email", "bob@example.org")
    league("owner", "comets", "Cy")
    codes = {key: club.code for key, club in stored().clubs.items()}
    assert "Took back: Season 1, week 1" in league("undo").stdout
    assert "nothing to take back" in league("undo", status=1).stderr
    assert {key: club.code for key, club in stored().clubs.items()} == codes
    assert (stored().season.week, rebels().owner, rebels().email) == (1, "Bob", "bob@example.org")
    assert "HC802" in league("orders", "-", input=old, status=1).stderr


def test_orders_need_a_code_after_the_last_owner_has_left(league):
    for step in (("owner", "rebels", "--leave"), ("undo",)):
        league(*step)
        assert "have no owner" in league("orders", "-", input=".TEAM rebels\n", status=1).stderr


@posix
def test_what_holds_a_code_is_readable_by_its_owner_alone(league):
    league("mail", "-o", "drafts")
    for path in (Path("L/league.db"), *Path("L/owners").glob("*/*")):
        path.chmod(0o644)  # as an earlier release left them
    league("play")
    league("undo")
    private = [*Path("L").glob("*.db*"), *Path("L/owners").glob("*/*"), *Path("drafts").iterdir()]
    assert {path.stat().st_mode & 0o777 for path in private} == {0o600}


@pytest.mark.parametrize("place", [".", "L", "L/owners", "L/owners/rebels", "L/orders", "out"])
def test_a_site_is_not_written_among_private_files(league, place):
    league("mail", "-o", "out/drafts")
    assert "owners' codes" in league("site", "-o", place, "--force", status=1).stderr
    assert list(Path().rglob("index.html")) == []


@pytest.mark.parametrize("place", ["L/site", "L/site/mail", "public/a/b"])
def test_drafts_are_not_written_into_a_site(league, place):
    league("site", "-o", "public")
    assert "would be in the site" in league("mail", "-o", place, "--force", status=1).stderr
    assert list(Path().rglob("*.eml")) == []


def test_an_older_record_does_not_overwrite_a_newer_copy(league):
    old = Path("L/league.db").read_bytes()
    league("play")
    newer = Path("L/league-copy.db").read_bytes()
    write("L/league.db", old)
    assert 'goes up to "Season 1, week 2"' in league("play", "--all").stderr
    assert [path.read_bytes() for path in Path("L").glob("*.bak")] == [newer]


def test_a_franchises_disk_has_only_the_teams_that_need_it(run):
    def packed(*more):
        run("league", "disk", "F", "-o", "week.adf", *more)
        return {name.removesuffix(".team") for name in contents("week.adf")} - {"Disk.info"}

    run("league", "new", "F", *FOUR, "--franchise")
    assert "ranks are secret" in run("league", "disk", "F", "-o", "week.adf", status=1).stderr
    marked, other = stored("F").season.in_week(1)
    run("league", "amiga", "F", marked.home)
    assert packed() == {*marked.teams}
    assert packed(other.home) == {*marked.teams, other.home}
    assert packed("--all") == stored("F").clubs.keys()


@pytest.mark.parametrize("name", ["=?utf-8?q?=0ABcc:e@example.org=0AX:?=", "Köln =?x?q?a?= 9"])
def test_a_name_stays_text_in_a_mails_headers(run, name):
    run("league", "new", "L", write("odd.team", swap('"RIVER KINGS"', f'"{name}"')), "rebels")
    run("league", "mail", "L", name, "-o", "drafts")
    (draft,) = Path("drafts").iterdir()
    message = email.message_from_bytes(draft.read_bytes(), policy=email.policy.default)
    assert ("Bcc" in message, "X" in message) == (False, False)
    assert message["Subject"] == f"League: {name}, before week 1 of season 1"
