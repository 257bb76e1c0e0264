"""Nothing that is typed into the built page is lost to a slow machine or to a refusal."""

import pytest
from playwright.sync_api import expect

import headcoach
from tests.support import TEMPLATE, needs, swap, write

pytestmark = [pytest.mark.install, needs("chromium", "npm")]


def club_box(visitor, line, field):
    return visitor.control("group", line).get_by_label(field, exact=True)


def open_club(visitor):
    visitor.open(write("mine.team", TEMPLATE))
    visitor.follow("Club and jerseys")
    expect(club_box(visitor, "Kicker", "Jersey")).to_have_value("3")


def type_across(visitor, *texts):
    """Type over one box after another, with Tab between them, and stay in the last."""
    visitor.page.keyboard.press("Control+a")
    for number, text in enumerate(texts):
        if number:
            visitor.page.keyboard.press("Tab")
        visitor.page.keyboard.type(text, delay=80)


def test_quick_edits_of_a_line_outlast_a_slow_workers_answers(visitor):
    open_club(visitor)
    visitor.slow_down()
    club_box(visitor, "Kicker", "Jersey").focus()
    type_across(visitor, "6", "15", "20", "Müller-Lüdenscheidt,J")
    text = visitor.download().read_text("utf-8")
    assert '.FG 6 15 20 $ name="Müller-Lüdenscheidt,J"' in text

    for level, key in (("Red", "End"), ("Green", "Home"), ("Blue", "ArrowLeft")):
        visitor.control("group", "Home jersey").get_by_role("slider", name=level).press(key)
    assert tuple(headcoach.load(visitor.download()).colors["HJ"]) == (15, 0, 9)


def test_quick_edits_follow_a_player_to_his_new_jersey(visitor):
    visitor.open(write("mine.team", TEMPLATE))
    visitor.control("textbox", "Jersey of 12 Baird,M").focus()
    visitor.slow_down()
    type_across(visitor, "14", "Åström-Ødegård,É", "W", "4.5")
    players = {each.jersey: each for each in headcoach.load(visitor.download()).players}
    assert 12 not in players
    assert (players[14].name, players[14].position) == ("Åström-Ødegård,É", "WR")
    assert players[14].rank == 4.5


def test_figures_that_are_only_valid_together_wait_for_each_other(visitor):
    open_club(visitor)
    good = club_box(visitor, "Kicker", "Good kicks")
    waiting = visitor.control("region", "Not in the team yet")
    good.fill("30")
    good.press("Tab")
    expect(good).to_have_attribute("aria-invalid", "true")
    assert visitor.download().read_text() == TEMPLATE
    visitor.sees("mine.team was used without what you typed")
    expect(visitor.control("img", "not downloaded")).to_be_visible()
    visitor.follow("Roster")
    expect(waiting).to_contain_text("Kicker, good kicks: “30”")

    assert visitor.reload()
    visitor.follow("Club and jerseys")
    expect(good).to_have_value("30")
    expect(good).to_have_attribute("aria-invalid", "true")
    visitor.enter("Attempts", "40")
    expect(waiting).to_have_count(0)
    assert visitor.download().read_text() == swap(".FG 3 18 25", ".FG 3 30 40", text=TEMPLATE)

    visitor.enter("Attempts", "many")
    visitor.press("Discard Kicker, attempts")
    expect(club_box(visitor, "Kicker", "Attempts")).to_have_value("40")
    expect(visitor.control("img", "not downloaded")).to_have_count(0)


def test_a_change_on_its_way_does_not_write_over_later_typing_in_the_text(visitor):
    open_club(visitor)
    visitor.slow_down(1000)
    club_box(visitor, "Team name", "Name").fill("KÖLN KINGS")
    visitor.follow("Text")
    visitor.text.locator(".cm-line", has_text=".NA").click()
    for key in ("Home", *["ArrowRight"] * 5, *"ALT "):
        visitor.page.keyboard.press(key)
    assert headcoach.load(visitor.download()).name == "ALT KÖLN KINGS"


def test_a_finding_is_shown_in_the_text_after_a_change_on_its_way(visitor):
    visitor.open(
        write("mine.team", swap("Colby,R       HB 3.0", "Colby,R       HB 9.5", text=TEMPLATE))
    )
    visitor.follow("Club and jerseys")
    visitor.sees("9.5")
    visitor.slow_down(1000)
    club_box(visitor, "Team name", "Name").fill("MÖNCHENGLADBACH KINGS")
    visitor.findings.get_by_role("button", name="Line").first.click()
    expect(visitor.text).to_be_focused()
    visitor.page.keyboard.type("4.5")
    team = headcoach.load(visitor.download())
    assert team.name == "MÖNCHENGLADBACH KINGS"
    assert [each.rank for each in team.players if each.name == "Colby,R"] == [4.5]
