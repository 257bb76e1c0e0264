import json
from pathlib import Path

import pytest
import textx
from hypothesis import given
from hypothesis import strategies as st

import headcoach
from headcoach.plan.building import build_plan
from headcoach.plan.model import CHOICES, SITUATIONS
from headcoach.plan.syntax.formatting import formatted_script
from headcoach.plan.vocabulary import KEYWORDS, TYPES
from tests.support import CHECKOUT, PLAIN, plan, plan_script, write

WHOLE = """\
$ Everything that a plan can say.
.STYLE POWER
.TEMPO SLOW
.FOURTH BOLD
.AGGRESSION HIGH
.KEY 35
.MARK 80 WITH LC
.FORMATION SPREAD
.PACKAGE NICKEL
.ROTATION OFTEN
.FAKE NEVER
.PUNTS RUSH

.OFFENSE ANY ANY  RUN 3 PASS
.OFFENSE   3 LONG DRAW FLOODS 2 $ surprise them
.DEFENSE ANY LONG ZONE4 COACH 2

.IF PERIOD >= 4 CLOCK <= 2:00 LEAD < 0 THEN TEMPO FAST
.IF DOWN = 4 DISTANCE <= 2 SPOT > 40 THEN FOURTH ALWAYS
.IF HURT QB THEN OFFENSE RUN
.IF ON DEFENSE INJURIES >= 2 THEN KEY HB
.IF HURT THEIR QB THEIR INJURIES > 1 THEN MARK FL WITH 29
.IF HURT THEIR 12 THEN MOVE 83 WR3
.IF LEAD >= 21 THEN SUB 9 12
.IF HURT 35 THEN MOVE 32 HB
"""


def codes(text):
    return [finding.code for finding in plan_script(text).findings()]


def test_a_whole_plan_reads_and_is_already_in_order():
    assert codes(WHOLE) == []
    assert formatted_script(plan_script(WHOLE)).text == WHOLE
    sheets = dict(zip(SITUATIONS, plan(WHOLE).sheets, strict=True))
    assert len(sheets) == 24
    assert sheets["OFFENSE", 1, "LONG"] == (("RUN", 3), ("PASS", 1))
    assert sheets["OFFENSE", 3, "LONG"] == (("DRAW", 1), ("FLOODS", 2))
    assert sheets["DEFENSE", 2, "SHORT"] == ()
    assert [order.change for order in plan(WHOLE).orders[-2:]] == [(12, 9), (32, "HB")]


def test_the_stored_text_of_a_plan_gives_the_same_plan():
    assert plan(plan(WHOLE).text) == plan(WHOLE)


@pytest.mark.parametrize(
    "saved",
    [
        WHOLE.lower().encode(),
        WHOLE.replace("\n", "\r\n").encode("utf-8-sig"),
        WHOLE.replace("\n", "\r").encode("utf-16"),
        WHOLE.replace(" ", "\xa0").encode("latin-1"),
        WHOLE.replace(" ", "\t").rstrip().encode(),
        WHOLE.replace("THEN ", "THEN\n  ").replace("DRAW ", "DRAW\n").encode(),
        WHOLE.replace(" THEN", "\nTHEN").encode(),
    ],
)
def test_a_plan_as_people_save_it_reads_as_a_clean_one(saved):
    assert headcoach.load_plan(write("x.plan", saved)) == plan(WHOLE)


@pytest.mark.parametrize(
    "typed", ["lead>=-3,down=1", "LEAD => \u22123 AND DOWN < 2", "LEAD > -4 DOWN <> 2 DOWN =< 2"]
)
def test_conditions_may_be_typed_in_several_ways(typed):
    clean = plan(".IF LEAD >= -3 DOWN = 1 THEN STYLE AIR")
    assert plan(f".IF {typed} THEN STYLE AIR").orders[0].when == clean.orders[0].when


def test_every_choice_is_in_the_grammar_and_explained():
    for verb, choices in CHOICES.items():
        for choice in choices:
            assert plan(f".{verb} {choice}").settings == ((verb, choice),)
            words = {**TYPES["Style"].words, **TYPES["Target"].words}
            assert f"{verb} {choice}" in KEYWORDS or choice in words


def test_each_slip_gives_one_finding_at_its_place():
    text = ".STYEL AIR\n.TEMPO QUICK\n\nKEY HB\n.OFFENSE 1 ANY PUNT\n.OFFENSE 2 LONG $ later\n"
    found = [
        (each.line, each.column, each.code, each.hint) for each in plan_script(text).findings()
    ]
    assert found == [
        (1, 2, "HC701", "did you mean STYLE?"),
        (2, 8, "HC701", "write SLOW, NORMAL or FAST"),
        (4, 1, "HC704", "put a dot before it"),
        (5, 16, "HC702", "kicks are the coach's; .FOURTH says how readily he goes for it instead"),
        (6, 16, "HC701", "go on with a call"),
    ]


@pytest.mark.parametrize(
    ("orders", "hint"),
    [
        ("DOWN = 5 THEN STYLE AIR", "DOWN = 5 is never true"),
        ("CLOCK > 15:00 THEN STYLE AIR", "is never true"),
        ("LEAD > 3 LEAD < 4 THEN STYLE AIR", "LEAD < 4 contradicts"),
        ("ON DEFENSE THEN OFFENSE POP", "only on offense"),
        ("ON OFFENSE THEN KEY HB", "only on defense"),
        ("DOWN < 4 THEN FOURTH BOLD", "on fourth down"),
        ("SPOT >= 95 DISTANCE >= 6 THEN STYLE AIR", "goal line is nearer"),
        ("LEAD > 0 THEN SUB 9 9", "replace himself"),
        ("HURT 9 THEN SUB 9 12", "has left already"),
        ("HURT 12 THEN MOVE 12 QB", "while he is hurt"),
        ("LEAD > 7 THEN STYLE AIR\n.IF LEAD > 0 THEN STYLE POWER", "so is line 2"),
        ("HURT 9 LEAD = 1 THEN STYLE AIR\n.IF HURT 9 THEN STYLE POWER", "so is line 2"),
        (
            "DOWN = 1 THEN KEY HB\n.IF LEAD >= 0 THEN KEY FB\n.IF LEAD < 0 THEN KEY QB",
            "so is line 2 or 3",
        ),
    ],
)
def test_an_order_that_can_never_fire_is_a_warning(orders, hint):
    (finding,) = plan_script(f".IF {orders}").findings()
    assert (finding.code, finding.line, finding.severity) == ("HC706", 1, "warning")
    assert hint in finding.hint


@pytest.mark.parametrize(
    "orders",
    [
        "LEAD > 0 THEN STYLE POWER\n.IF LEAD > 7 THEN STYLE AIR",
        "LEAD > 7 THEN STYLE AIR\n.IF LEAD > 0 THEN TEMPO SLOW",
        "LEAD > 7 THEN STYLE AIR\n.IF HURT 9 THEN STYLE POWER",
        "SPOT >= 95 DISTANCE >= 5 THEN STYLE AIR",
        "DOWN = 5 THEN STYLE AIR $ ignore HC706",
    ],
)
def test_an_order_that_can_fire_is_left_alone(orders):
    assert codes(f".IF {orders}") == []


WORDS = sorted({*WHOLE.split(), ".", "\n", "\r", "$", ",", "é", "\x0c", "9" * 12, "٣"})


@given(st.lists(st.sampled_from(WORDS), max_size=25).map(" ".join) | st.text(max_size=60))
def test_no_text_crashes_the_parser_and_formatting_changes_no_meaning(text):
    script = plan_script(text)
    tidy = plan_script(formatted_script(script).text)
    if not any(finding.severity == "error" for finding in script.findings()):
        assert build_plan(tidy) == build_plan(script)
        assert formatted_script(tidy).text == tidy.source.text


def test_check_and_fmt_take_plans_in_a_folder(run):
    write("d/mine.team", PLAIN)
    write("d/mine.PLAN", ".style   air $ mine\n.IF DOWN = 9 THEN SUB 9 13\n")
    found = json.loads(run("check", "d", "--format", "json", "--team", "template").stdout)
    assert [each["code"] for each in found] == ["HC706", "HC709"]
    assert "Checked 2 files" in run("check", "d", "--fix").stdout
    run("fmt", "d")
    assert Path("d/mine.PLAN").read_text().startswith(".STYLE AIR $ m")
    assert "Packed 1 team" in run("disk", "pack", "d", "-o", "x.adf").stdout


def test_a_plan_with_errors_stops_a_game_and_a_team_is_no_plan(run):
    write("bad.plan", ".STYLE AIRR\n")
    assert "HC702" in run("play", "rebels", "comets", "--home-plan", "bad.plan", status=1).stderr
    assert "HC710" in run("sim", "rebels", "comets", "--away-plan", write("t"), status=1).stderr
    assert "shipped plans" in run("play", "rebels", "comets", "--home-plan", "x", status=2).stderr


def test_the_shipped_plans_are_clean_and_there_is_one_for_each_style(run):
    run("check", "--strict", CHECKOUT / "plans")
    run("fmt", "--check", CHECKOUT / "plans")
    for style in CHOICES["STYLE"][1:]:
        assert ("STYLE", style) in headcoach.load_plan(style.lower()).settings
        assert style.lower() in run("plan", "ls").stdout
    run("plan", "copy", "air", "-o", "mine.plan")
    assert headcoach.load_plan("mine.plan") == headcoach.load_plan("air")


def test_textx_knows_the_language():
    language = textx.metamodel_for_file("x.plan")
    assert len(language.model_from_file(str(write("good.plan", WHOLE))).statements) == 22
    with pytest.raises(textx.TextXSemanticError, match=r"bad\.plan:1:8: HC702"):
        language.model_from_file(str(write("bad.plan", ".STYLE AIRR\n")))


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        (".IF LEAD > 0 THEN\n  OFFENSE RUN\n  TEMPO SLOW", "repeat the .IF"),
        (".IF LEAD > 0 THEN OFFENSE RUN TEMPO SLOW", "repeat the .IF"),
        (".IF LEAD > 0 THEN TEMPO FAST AND FOURTH BOLD", "repeat the .IF"),
        (".IF LEAD > 0 TEMPO FAST", "put THEN before it"),
        (".IF DOWN = 3 LONG THEN KEY HB", "DISTANCE >= 7"),
        (".IF DOWN = 3 THEN OFFENSE ANY ANY RUN", "goes by numbers"),
        (".IF HURT 35 THEN MOVE 32 TO HB", "write a slot"),
        (".IF PERIOD = 5 LEAD > 0 THEN TEMPO SLOW", "sudden death"),
        (".DEFENSE 1 ANY ZONE 3", "did you mean ZONE3?"),
        (".DEFENSE 1 ANY ZONE", "did you mean ZONE3 or ZONE4?"),
        (".OFFENSE 1 ANY SWEEP L", "did you mean SWEEPL?"),
        (".DEFENSE 1 ANY BLITZ", "RDWS and RDWM"),
        (".OFFENSE 1 ANY ZONE3 RUSH REGL", "after DEFENSE"),
        (".STYLE AIR.", "remove it"),
    ],
)
def test_a_common_slip_gets_one_finding_and_the_hint_that_mends_it(text, hint):
    (finding,) = plan_script(text).findings()
    assert hint in finding.hint


def test_comments_may_stand_inside_a_statement():
    text = ".IF PERIOD == 4 THEN $ late\n  OFFENSE RUN\n$ and now and then\n  PASS\n"
    assert plan(text).orders[0].sheet == (("RUN", 1), ("PASS", 1))
    assert plan(formatted_script(plan_script(text)).text) == plan(text)


@pytest.mark.parametrize(
    "line", [".IF DOWN = 1 THEN SUB 85 82", ".IF DOWN = 1 THEN SUB 16 11", ".KEY 72"]
)
def test_a_line_that_can_do_nothing_in_this_game_is_told_and_does_nothing(run, line):
    game = ("play", "comets", "rebels", "--seed", 1, "--json")
    planned = run(*game, "--home-plan", write("x.plan", line))
    assert ("HC709" in planned.stderr, planned.stdout) == (True, run(*game).stdout)


def test_a_plan_under_another_name_is_pointed_out(run):
    assert "must end in .plan" in run("check", write("x", WHOLE), status=1).stdout
    Path("power").mkdir()
    assert headcoach.load_plan("power").settings
