"""The built page on a screen of a phone's size."""

import pytest
from playwright.sync_api import expect

from tests.support import TEMPLATE, needs, swap, write
from tests.web.visitor import ROWS_IN_SIGHT, Visitor

pytestmark = [pytest.mark.install, needs("chromium", "npm")]

SIZE = {"width": 390, "height": 664}

_SCROLL_AT_FIRST_SIGHT = """new MutationObserver((_, observer) => {
    const main = document.querySelector("main");
    if (!main) return;
    observer.disconnect();
    main.scrollTop = 100;
}).observe(document, { childList: true, subtree: true })"""


@pytest.fixture
def phone(browser, built_page):
    with browser.new_context(offline=True, viewport=SIZE, has_touch=True) as context:
        yield Visitor(context, built_page.as_uri())


def test_the_bars_leave_room_for_the_roster_and_no_menu_shifts_the_screen(phone):
    phone.open(write("mine.team", swap("66 71 88", "66 17 88", "Baird", "Bärd", text=TEMPLATE)))
    expect(phone.findings).to_contain_text("1 error")
    phone.sees("Add a player…")
    assert phone.page.evaluate(ROWS_IN_SIGHT) >= 9

    name = phone.control("textbox", "File name")
    place = name.bounding_box()
    for title in ("Put on a disk", "Export"):
        menu = phone.page.locator(".menu", has_text=title)
        menu.locator("summary").click()
        expect(menu.get_by_role("button").last).to_be_in_viewport(ratio=1)
        assert name.bounding_box() == place
        phone.page.keyboard.press("Escape")

    phone.page.locator("tbody tr").nth(20).locator(".name").focus()
    assert phone.page.evaluate(ROWS_IN_SIGHT) >= 15
    phone.press("Show the findings")
    expect(phone.control("button", "Explain HC301")).to_be_in_viewport()


def test_notes_stay_out_of_the_way_and_do_not_pile_up(phone):
    phone.open(write("mine.team", TEMPLATE))
    box = phone.page.locator("tbody tr").nth(6).locator(".name")
    box.focus()
    for number in range(1, 6):
        phone.drop(write(f"photo-{number}.png", b"\x89PNG\r\n\x1a\n" + bytes(2000)))
        phone.sees(f"photo-{number}.png: this is binary data")
    expect(phone.page.locator(".message")).to_have_count(3)
    expect(box).to_be_in_viewport(ratio=1)
    typed_in, messages = box.bounding_box(), phone.page.locator(".messages").bounding_box()
    assert typed_in["y"] + typed_in["height"] <= messages["y"]
    assert messages["height"] <= SIZE["height"] / 3


def test_a_new_screen_stays_where_the_visitor_has_scrolled_it(phone):
    phone.page.add_init_script(_SCROLL_AT_FIRST_SIGHT)
    phone.reload()
    expect(phone.page.locator(".app")).to_have_attribute("data-state", "ready")
    assert phone.page.get_by_role("main").evaluate("main => main.scrollTop") == 100
