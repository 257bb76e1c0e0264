"""Rosters as a magazine prints them, with K and P lines, S for a safety, and 24/32."""

import pytest

import headcoach
from headcoach.team.editing.edit import apply
from headcoach.team.editing.mending import fix_for
from headcoach.team.formatting import formatted
from headcoach.team.language import TeamFile
from tests.support import PLAIN, TEMPLATE, codes, document, findings, fixed, swap, write

NO_KICKERS = swap(".PU 8 41.1\n", "", ".FG 3 18 25\n", "")


def with_lines(*lines, text=PLAIN):
    return swap("45 Hale", "".join(f"{line}\n" for line in lines) + "45 Hale", text=text)


def mended(text):
    result = fixed(document(text)).source.text
    assert codes(result) == []
    return result


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("3 Peña,K K 3.5", "Peña,K"),
        ('3 "Kit Peña" PK', "Kit Peña"),
        ("3 Kit Peña k 3,5", "Kit Peña"),
        ("3 Peña, K K", "Peña, K"),
    ],
)
def test_a_k_line_names_the_kicker(line, name):
    typed = with_lines(line)
    assert [(each.code, each.fixable) for each in findings(typed)] == [("HC202", True)]
    team = headcoach.loads(mended(typed))
    assert (team.kicker.name, team.kicker.good, len(team.players)) == (name, 18, 33)


def test_missing_lines_are_made_from_the_figures_and_nothing_typed_is_lost():
    typed = with_lines("3 Lund,K K 4.0 24/32 $ left foot", "8 Ives,P P", text=NO_KICKERS)
    assert codes(typed) == ["HC202", "HC202"]
    assert mended(typed) == swap(
        *(".PU 8 41.1", '.PU 8 41.1 $ name="Ives,P" $ made up: figures'),
        *(".FG 3 18 25", '.FG 3 24 32 $ name="Lund,K" $ rank 4.0 $ left foot'),
    )


def test_a_pasted_kicker_takes_the_place_of_the_templates():
    result = mended(with_lines("6 Butler,K K", "5 Buford,M P 42.2", text=TEMPLATE))
    team = headcoach.loads(result)
    assert (team.kicker.name, team.punter.name, team.punter.average) == (
        "Butler,K",
        "Buford,M",
        42.2,
    )
    assert [team.lineups[tag][-1] for tag in ("LK", "LF", "LP")] == [6, 6, 5]
    assert "$ was .FG 3 18 25 Lund,K" in result


def test_one_player_may_do_both_jobs():
    team = headcoach.loads(mended(with_lines("4 Both,B K/P 20/30 39.5")))
    assert (team.kicker.jersey, team.punter.jersey, team.punter.average) == (4, 4, 39.5)


@pytest.mark.parametrize(
    "lines",
    [["6 Butler,K K", "5 Other,O K"], ["12 Butler,K K"], ["3 Lund,K K 32/24"], ["5 Rudd, K 3.0"]],
)
def test_a_doubtful_line_is_left_to_the_user(lines):
    typed = with_lines(*lines)
    assert fixed(document(typed)).source.text == typed
    assert [(each.severity, each.fixable) for each in findings(typed)] == [("error", False)] * len(
        lines
    )


def test_an_editor_moves_one_line_and_says_what_it_assumed():
    broken = document(with_lines("3 Lund,K K", "8 Ives,P P", text=NO_KICKERS))
    after, notes = apply(broken, fix_for(TeamFile(broken).faults()[0]).edit)
    assert notes == ["Assumed .FG 3 18 25 (kicker)."]
    assert codes(after.source.text) == ["HC202"]


def test_a_safety_and_a_slash_read_as_the_same_team():
    typed = swap("Frye,S DB", "Frye,S S", "18 25", "18/25")
    assert codes(typed) == ["HC511", "HC510"]
    assert headcoach.loads(typed) == headcoach.loads(PLAIN)
    assert mended(typed) == PLAIN
    assert "18/25" in formatted(document(typed)).text


def test_a_bare_roster_becomes_a_team(run):
    players = [line for line in PLAIN.split("\n") if line[:1].isdigit()]
    write("typed.team", "\n".join([".NA CATS", ".PL", *players, "6 Butler,K K 24/32\n"]))
    run("lineups", "typed.team", "--auto")
    team = headcoach.load("typed.team")
    assert (team.kicker.name, team.kicker.good, team.lineups["LF"][-1]) == ("Butler,K", 24, 6)


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_a_lost_letter_names_its_cause(encoding):
    saved = swap("Baird", "Bäärd", ".ND 43", ".ND 43 $ née").encode("latin-1")
    text = saved.decode("utf-8", "replace").encode().decode(encoding)
    assert codes(text) == ["HC408", "HC408"]
    assert "opened this Latin-1 file as UTF-8" in findings(text)[0].message
