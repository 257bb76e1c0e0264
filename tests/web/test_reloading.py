"""What is being typed on any screen of the built page survives a reload."""

import pytest
from playwright.sync_api import expect

import headcoach
from tests.support import CHECKOUT, TEMPLATE, needs, write

pytestmark = [pytest.mark.install, needs("chromium", "npm")]

_STALL_THE_STORE_AFTER = """words => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
        if (JSON.stringify(value).includes(words)) {
            const store = this.transaction.db.transaction("page", "readwrite").objectStore("page");
            const keepBusy = () => (store.get("work").onsuccess = keepBusy);
            keepBusy();
        }
        return put.call(this, value, key);
    };
}"""
"""The first write that has these words is the last to finish, as on a very busy disk."""


def test_a_reload_keeps_the_box_of_a_team_or_a_disk_that_has_the_cursor(visitor):
    def reload_in(label, text):
        box = visitor.page.get_by_role("textbox", name=label)
        box.fill(text)
        assert visitor.has_stored(text)
        assert visitor.reload()
        expect(box).to_have_value(text)

    visitor.open(write("mine.team", TEMPLATE))
    reload_in("Name of 12", "Núñez,J")
    reload_in("File name", "süd.team")
    team = visitor.download()
    assert (team.name, headcoach.load(team).players[1].name) == ("süd.team", "Núñez,J")
    visitor.choose_from("Put on a disk", "A new disk")
    reload_in("Volume name", "Sonntag")


def test_a_reload_keeps_a_dialog_a_seed_and_an_import(visitor):
    visitor.follow("Play a game")
    visitor.page.get_by_label("Seed").fill("1985")
    visitor.follow("Start")
    visitor.press("Invent a team…")
    visitor.control("combobox", "Defense").select_option("3-4")
    visitor.dialog.get_by_label("Name").fill("Zürich")
    assert visitor.reload()
    expect(visitor.dialog.get_by_label("Name")).to_have_value("Zürich")
    expect(visitor.control("combobox", "Defense")).to_have_value("34")
    visitor.press("Cancel")
    visitor.follow("Play a game")
    expect(visitor.page.get_by_label("Seed")).to_have_value("1985")

    visitor.open(CHECKOUT / "sheets" / "sample-players.csv")
    visitor.page.get_by_text("Correct what was guessed").click()
    visitor.page.get_by_label("Columns").fill("jersey=jersey")
    assert visitor.reload()
    expect(visitor.page.get_by_label("Columns")).to_have_value("jersey=jersey")
    visitor.sees("Open them all")


def download_a_new_name_as_the_store_stalls(visitor):
    visitor.open(write("mine.team", TEMPLATE))
    visitor.follow("Club and jerseys")
    visitor.page.evaluate(_STALL_THE_STORE_AFTER, '.NA \\"Köln Haie')
    visitor.control("group", "Team name").get_by_label("Name").fill("Köln Haie")
    visitor.download()
    expect(visitor.control("img", "not downloaded")).to_have_count(0)


def test_a_change_that_was_made_is_not_made_again_after_a_reload(visitor):
    download_a_new_name_as_the_store_stalls(visitor)
    visitor.reload_at_once()
    visitor.slow_down(2000)
    visitor.follow("Text")
    visitor.text.get_by_text("Haie").click()
    for key in ("Home", *["ArrowRight"] * 5, *"Alt "):
        visitor.page.keyboard.press(key)
    assert headcoach.load(visitor.download()).name == "Alt Köln Haie"


def test_the_page_warns_of_leaving_before_its_work_is_stored(visitor):
    download_a_new_name_as_the_store_stalls(visitor)
    assert visitor.reload_at_once()
