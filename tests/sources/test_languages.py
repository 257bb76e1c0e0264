"""What the front ends do for one language, they do for all three."""

import json
from pathlib import Path

import pytest

import headcoach
from headcoach.plan.syntax import statements
from tests.support import plan, swap, write

# A file with a slip that has one meaning, the slip's code, and the file once it is fixed.
SLIPS = {
    "x.team": (swap(".ND 43", ".ND 4-3 $"), "HC505", swap(".ND 43", ".ND 43 $")),
    "x.plan": (".DEFENSE 1 ANY ZONE 3 $\n", "HC702", ".DEFENSE 1 ANY ZONE3 $\n"),
    "x.orders": (
        "Hi,\n.TEAM rebels\n.STYLE AIR. $\n",
        "HC701",
        "Hi,\n.TEAM rebels\n.STYLE AIR $\n",
    ),
}


@pytest.mark.parametrize("name", SLIPS)
def test_fix_mends_a_slip_and_keeps_the_encoding_and_the_line_ends(run, name):
    def as_notepad_saves(text):
        return text.replace("\n", "\r\n").encode("utf-16")

    typed, code, fixed = SLIPS[name]
    (finding,) = headcoach.check(write(name, as_notepad_saves(typed)))
    assert (finding.code, finding.fixable) == (code, True)
    assert f"Fixed {name}" in run("check", "--fix", "--strict", name).stderr
    assert Path(name).read_bytes() == as_notepad_saves(fixed)


@pytest.mark.parametrize("name", SLIPS)
def test_a_comment_silences_a_finding_and_keeps_fix_away(run, name):
    typed, code, _ = SLIPS[name]
    silenced = typed.replace("$", f"$ ignore {code}")
    assert json.loads(run("check", write(name, silenced), "--fix", "--format=json").stdout) == []
    assert Path(name).read_text() == silenced


def test_a_silenced_error_still_stops_a_plan_from_being_played():
    with pytest.raises(headcoach.TeamError, match="HC702"):
        plan(".STYLE AIRR $ ignore HC702")


def test_fix_leaves_a_guess_and_a_saved_e_mail_alone(run):
    mail = "MIME-Version: 1.0\nSubject: orders\n\n.TEAM rebels\n.STYLE AIR.\n"
    for name, text in (("x.plan", ".STYLE AIRR\n"), ("x.eml", mail)):
        run("check", "--fix", write(name, text), status=1)
        assert Path(name).read_text() == text


@pytest.mark.parametrize("ending", ["", "thanks", "pass!"])
def test_a_wrapped_statement_is_parsed_only_a_few_times(monkeypatch, ending):
    parse, lengths = statements.parse_statement, []

    def counting(dialect, text, start=0):
        lengths.append(len(text))
        return parse(dialect, text, start)

    monkeypatch.setattr(statements, "parse_statement", counting)
    text = ".offense any any run\n" + "pass 2 draw\n" * 27 + ending
    found = headcoach.check(write("x.plan", text))
    assert [each.line for each in found] == ([29] if ending else [])
    assert sum(lengths) <= 3 * len(text)
