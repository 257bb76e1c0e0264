"""The same edit gives the same text and the same notes in every front end."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pytest

from headcoach import Draft
from headcoach.team.assistant import TeamAssistant
from tests.support import TEMPLATE, document, swap, write
from tests.ui.test_editor import editing, screen, text_of
from tests.web.test_calls import value

TEAM = swap("Mabry,H       OT 3.0", "Mabry,H       OT 4.0", text=TEMPLATE)


class Case(NamedTuple):
    command: str
    draft: Callable
    page: dict
    keys: list
    """In the terminal editor. One that starts with # is a click."""


def find(name):
    return ["slash", *name, "enter"]


CASES = {
    "front": Case(
        "ND 34",
        lambda draft: draft.set_line("ND", 34),
        {"kind": "SetLine", "tag": "ND", "values": {"defense": "34"}},
        ["f3", "#ND Input", "ctrl+shift+a", *"34", "enter"],
    ),
    "kicker's jersey": Case(
        "FG 6",
        lambda draft: draft.set_line("FG", jersey=6),
        {"kind": "SetLine", "tag": "FG", "values": {"jersey": "6"}},
        ["f3", "#FG Input", "ctrl+shift+a", "6", "enter"],
    ),
    "kicker's figures and name": Case(
        "FG good=30 attempts=40 name=Peña",
        lambda draft: draft.set_line("FG", 3, 30, 40, name="Peña"),
        {"kind": "SetLine", "tag": "FG", "values": {"good": 30, "attempts": 40, "name": "Peña"}},
        ["f3", "#FG Input", "tab", *"30", "tab", *"40", "tab", *"Peña", "enter"],
    ),
    "colour": Case(
        "HJ navy",
        lambda draft: draft.set_line("HJ", "navy"),
        {"kind": "SetLine", "tag": "HJ", "values": {"color": "#000088"}},
        ["f3", "#HJ Input", "ctrl+shift+a", *"navy", "enter"],
    ),
    "slot": Case(
        "LO RT=Mabry",
        lambda draft: draft.set_slot("LO", "RT", 78),
        {"kind": "SetSlot", "tag": "LO", "slot": "RT", "jersey": 78},
        ["f2", "#slot4", "enter", "enter"],
    ),
    "returner's slot": Case(
        "LR R=35",
        lambda draft: draft.set_slot("LR", "R", 35),
        {"kind": "SetSlot", "tag": "LR", "slot": "R", "jersey": 35},
        ["f2", "#LR", "#slot10", "enter", "home", "enter"],
    ),
    "rank": Case(
        "Archer rank=3.1",
        lambda draft: draft.set_player(9, rank=3.1),
        {"kind": "SetPlayer", "jersey": 9, "rank": "3.1"},
        ["plus"],
    ),
    "ability": Case(
        "12 pass_block=2",
        lambda draft: draft.set_player(12, abilities={"pass_block": 2}),
        {"kind": "SetPlayer", "jersey": 12, "abilities": {"pass_block": "2"}},
        ["down", "tab", "down", "o", "2", "enter"],
    ),
    "derived abilities": Case(
        "9 abilities=derived",
        lambda draft: draft.reset_abilities(9),
        {"kind": "ResetAbilities", "jersey": 9},
        ["tab", "R"],
    ),
    "new jersey": Case(
        "Dunn jersey=27",
        lambda draft: draft.renumber(28, 27),
        {"kind": "Renumber", "jersey": 28, "new_jersey": "27"},
        [*find("dunn"), "e", *"27", "enter"],
    ),
    "swapped jerseys": Case(
        "swap Dunn Lund",
        lambda draft: draft.swap_jerseys(28, 3),
        {"kind": "SwapJerseys", "jersey": 28, "other_jersey": 3},
        [*find("dunn"), "w", *"lund", "enter"],
    ),
    "new player": Case(
        "add 7 Émile QB 3.0",
        lambda draft: draft.add_player(7, "Émile", "QB", 3.0),
        {"kind": "AddPlayer", "jersey": "7", "name": "Émile", "position": "QB", "rank": "3.0"},
        ["a", "tab", *"Émile", "enter"],
    ),
    "removed returner": Case(
        "remove Dunn",
        lambda draft: draft.remove_player(28),
        {"kind": "RemovePlayer", "jersey": 28},
        [*find("dunn"), "d"],
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
async def test_every_front_end_gives_the_same_text_and_notes(run, case):
    draft = Draft(write("draft.team", TEAM))
    notes = case.draft(draft)
    assert draft.text != TEAM

    messages = run("set", write("set.team", TEAM), *case.command.split()).stderr
    assert Path("set.team").read_text("utf-8") == draft.text
    assert messages.splitlines()[: len(notes)] == notes

    on_the_page = value("edit", team={"name": "page.team", "text": TEAM}, edit=case.page)
    assert on_the_page == {"text": draft.text, "notes": notes}

    async with editing(TEAM) as pilot:
        for key in case.keys:
            await (pilot.click(key) if key.startswith("#") else pilot.press(key))
        shown = re.sub("[ ▌]", "", await screen(pilot))
        assert text_of(pilot) == draft.text
        assert [note for note in notes if note.replace(" ", "")[:40] not in shown] == []


async def test_every_editor_rates_a_player_out_of_position_alike():
    bench = value("bench", team={"name": "page.team", "text": TEAM}, tag="LO", index=4)
    (rating,) = (f"{each['rating']:.1f}" for each in bench if each["jersey"] == 87)
    assert rating == "1.5"

    offered = TeamAssistant(document(TEAM)).complete(TEAM.index("71 88 80"))
    assert f"TE: {rating} as right tackle" in dict(offered.choices)["87"]

    async with editing(TEAM) as pilot:
        await pilot.press("f2")
        await pilot.click("#slot4")
        assert f"87 Judd,S TE {rating}" in await screen(pilot)
