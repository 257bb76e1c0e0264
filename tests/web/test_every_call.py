"""Every call, made in the built page's own Python, with names that are not ASCII."""

import json
from base64 import b64encode

import pytest
from playwright.sync_api import expect

from headcoach.ui.web.calls import CALLS
from tests.disk.images import foreign_disk
from tests.support import CHECKOUT, TEMPLATE, needs, swap, write
from tests.web.test_calls import GUESSED, answer, draft, file

pytestmark = [pytest.mark.install, needs("chromium", "npm")]

NAME = "Müller-O’Łoś"
TEXT = swap("Baird", NAME, "RIVER KINGS", "KÖLN", text=TEMPLATE)
TEAM = {"name": "köln.team", "text": TEXT}
UNTIDY = {"name": "köln.team", "text": swap(".ND", ".nd", text=TEXT)}

# These stand between the page and its workers, which they leave as they are.
_NOTE_THE_WORKERS = """{
    const Real = Worker;
    window.workers = [];
    window.Worker = class extends Real {
        constructor(...values) { super(...values); workers.push(this); }
    };
}"""
_ASK = """([number, name, json]) => new Promise(resolve => {
    const id = `test ${name}`, raw = value => ({ type: "RAW", value });
    const worker = workers[number];
    worker.addEventListener("message", ({ data }) => data.id === id && resolve(data.value));
    const argumentList = [raw(name), raw(json)];
    worker.postMessage({ id, type: "APPLY", path: ["answer"], argumentList });
})"""
_FAIL = """names => {
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
        const [name, json] = message.argumentList ?? [];
        if (names.includes(name?.value)) {
            name.value = "open_file";
            json.value = '{"file": {"name": "empty", "data": ""}}';
        }
        send.call(this, message, ...rest);
    };
}"""


def arguments_by_call():
    rows = (CHECKOUT / "sheets" / "sample-players.csv").read_text().replace("Grissom", NAME)
    sheet = file("süd.csv", rows.replace("Harbor", "Härbor").encode())
    game = foreign_disk({"Süd/KÖLN": swap("Baird", "Müller").encode("latin-1")}, name="spél.adf")
    changes = {"draft": draft(game, added=[TEAM], drawer="Nörd")}
    slip = {"team": UNTIDY, "code": "HC501", "start": TEXT.index(".ND")}
    match = {"home": TEAM, "away": TEAM, "neutral": False, "seed": "1", "weather": "snow"}
    of_a_team = ("review", "fix_safely", "format_text", "roster", "formations", "club")
    return {
        **{name: {"team": UNTIDY} for name in of_a_team},
        **dict.fromkeys(("shipped", "invention_styles", "weathers"), {}),  # noqa: RUF024
        **dict.fromkeys(("view_disk", "is_damaged", "disk_file", "files_of_disk"), changes),
        **dict.fromkeys(("fix", "ignore"), slip),
        "open_file": {"file": file("köln.team", TEXT.encode("utf-16"))},
        "invent_team": {"name": NAME, "rank": "3", "style": "balanced", "defense": None},
        "are_versions": {"one": TEAM, "other": UNTIDY},
        "team_file": {"team": TEAM, "original": b64encode(TEXT.encode()).decode(), "form": "amiga"},
        "complete": {"team": TEAM, "at": TEXT.index("\n.LO") + 5},
        "describe": {"team": TEAM, "at": TEXT.index(NAME)},
        "explain": {"code": "HC601"},
        "edit": {
            "team": TEAM,
            "edit": {"kind": "SetPlayer", "jersey": 9, "name": "Åberg,É", "rank": 4},
        },
        "bench": {"team": TEAM, "tag": "LO", "index": 10},
        "file_name_for": {"club": NAME},
        "team_on_disk": {"image": changes["draft"]["image"], "path": "Süd/KÖLN"},
        "import_sheets": {"sheets": [sheet], "clubs": None, "options": GUESSED, "is_league": None},
        "card": {"team": TEAM},
        "season_files": {"year": "2024"},
        "play": {"match": match},
        "odds": {"match": match, "games": 10},
    }


@pytest.fixture
def context(context):
    context.add_init_script(_NOTE_THE_WORKERS)
    return context


def test_every_call_answers_as_it_does_outside_the_browser(visitor):
    visitor.follow("Play a game")
    visitor.press("Play one game")
    expect(visitor.page.locator("iframe")).to_be_visible()
    arguments = arguments_by_call()
    assert arguments.keys() == CALLS.keys()
    for name, takes in arguments.items():
        worker = 1 if name in ("play", "odds", "card") else 0
        given = visitor.page.evaluate(_ASK, [worker, name, json.dumps(takes)])
        assert isinstance(given, str), given
        assert "value" in json.loads(given), given
        if name not in ("invent_team", "disk_file", "files_of_disk"):  # by chance, or by the clock
            assert json.loads(given) == answer(name, **takes), name


def test_a_call_that_fails_says_so_in_place_of_its_answer(visitor):
    visitor.page.evaluate(_FAIL, ["review", "roster", "formations", "club"])
    visitor.open(write("mine.team"))
    expect(visitor.findings).to_contain_text("the file is empty")
    for tab in ("Lineups", "Club and jerseys", "Roster"):
        visitor.follow(tab)
        expect(visitor.page.locator(".view").get_by_role("alert")).to_contain_text("is empty")
