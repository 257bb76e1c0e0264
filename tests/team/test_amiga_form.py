import pytest

import headcoach
from headcoach.team.amiga_form import amiga_form
from tests.support import AVERAGE, PLAIN, codes, document, fixed, swap


def form_of(text):
    form = amiga_form(document(text))
    assert codes(form.data, amiga=True) == []
    return form.data.decode("latin-1"), form.notes


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        (swap(".PU 8 ", ".PU 08 "), "HC606"),
        (swap("QB 3.0\n", "QB 3.\n"), "HC606"),
        (swap("QB 3.0\n", "QB 3\n"), "HC606"),
        (swap("41.1", "041.100000000000000"), "HC606"),
        (swap(".ND 43\n", "") + ".ND 43\n", "HC607"),
        (swap(".ND 43\n", "", ".NA", ".ND 43\n.NA"), "HC607"),
        (swap("Baird,M ", "Baird,M" + " " * 80), "HC605"),
    ],
)
def test_what_the_manual_writes_otherwise_is_found_and_mended(typed, code):
    assert codes(typed) == []
    assert codes(typed, amiga=True) == [code]
    assert form_of(typed) == (PLAIN, [])
    assert fixed(document(typed), amiga=True).source.text == PLAIN


def test_a_comment_gets_a_blank_and_moves_with_its_line():
    typed = swap(".ND 43\n", "") + "$ The front\n.ND 43$mostly\n$ The end\n"
    assert codes(typed, amiga=True) == ["HC603", "HC607"]
    assert form_of(typed)[0] == swap(".ND 43", "$ The front\n.ND 43 $mostly") + "$ The end\n"


def test_rounding_is_reported_and_is_no_safe_fix():
    typed = swap("Baird,M QB 3.0", "Baird,M QB 3.25", "41.1", "41.123456789012345", "\n", "\r\n")
    assert form_of(typed) == (
        swap("Baird,M QB 3.0", "Baird,M QB 3.3"),
        ["rounded for the Amiga: 41.123456789012345 to 41.1 and 3.25 to 3.3"],
    )
    assert fixed(document(typed), amiga=True).source.text == typed.replace("\r", "")


@pytest.mark.parametrize("line", [".ND 43", "12 Baird,M QB 3.0", ".PL"])
def test_a_long_comment_keeps_its_words_on_lines_of_its_own(line):
    words = [f"word{number}" for number in range(130)]
    text, notes = form_of(swap(line, f"{line} $ {' '.join(words)}"))
    assert [word for word in text.split() if word.startswith("word")] == words
    assert (headcoach.loads(text), notes) == (AVERAGE, [])


def test_the_comments_that_we_read_stay_on_their_lines():
    remark = "$ " + "so " * 30
    typed = swap(
        *('KINGS"', f'KINGS" {remark} $ passing: 61%'),
        *(".FG 3 18 25", f'.FG 3 18 25 {remark} $ name="Lund,K"'),
    )
    team = headcoach.loads(form_of(typed)[0])
    assert (team.passing, team.kicker.name) == (61, "Lund,K")


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("Christian Roland-Wallace", '"Christian Roland-Wallace" QB 3.0 + 1.1 1.1 1.2 2.9 2.2 3 3'),
        ("Christian Maximilian Bartholomew Roland-Wallace", "Roland-Wallace,C QB"),
        ("X" * 90, "X" * 32 + " QB"),
    ],
)
def test_a_name_is_shortened_only_as_a_last_resort(name, written):
    text, notes = form_of(swap("Archer,T", f'"{name}"'))
    assert f"\n9 {written}" in text
    assert bool(notes) == (name not in text)
    assert headcoach.loads(text).players[0].abilities == AVERAGE.players[0].abilities
