"""The comments that hold a club's liking for the pass and its climate."""

from dataclasses import replace

import pytest

import headcoach
from headcoach.engine.fixtures import Batch, Entrant, Fixture
from headcoach.report.playing import play_games
from tests.support import AVERAGE, PLAIN, codes, plan, write


def with_comments(**by_tag):
    lines = PLAIN.split("\n")
    return "\n".join(
        f"{line} {by_tag[line[1:3]]}" if line[1:3] in by_tag else line for line in lines
    )


SET = with_comments(NA="$ passing: 64%", HF="$ climate: warm")


@pytest.mark.parametrize(
    "comment", ["$ passing: 64%", "$PASSING = 64 %", "$ since 1985 $ passing: 64% $ keep"]
)
def test_a_liking_is_read_among_other_comments(comment):
    text = with_comments(NA=comment)
    assert (headcoach.loads(text), codes(text)) == (replace(AVERAGE, passing=64), [])


@pytest.mark.parametrize(
    "comments",
    [
        {"NA": "$ passing: our strength"},
        {"NA": "$ a passing team"},
        {"NA": "$ passing: 4,200 yards"},
        {"HF": "$ climate: hot in summer"},
    ],
)
def test_a_users_own_remark_is_neither_a_setting_nor_a_finding(comments):
    text = with_comments(**comments)
    assert (headcoach.loads(text), codes(text)) == (AVERAGE, [])


@pytest.mark.parametrize(
    "comments",
    [
        {"NA": "$ passing: 95%"},
        {"NA": "$ pasing: 60%"},
        {"NA": "$ passing: 60"},
        {"HF": "$ climate: tropical"},
        {"HF": "$ climate: snowey"},
        {"ND": "$ passing: 60%"},
    ],
)
def test_a_slip_in_a_setting_is_not_passed_over(comments):
    text = with_comments(**comments)
    assert (headcoach.loads(text), codes(text)) == (AVERAGE, ["HC407"])


def test_set_changes_a_setting_and_keeps_the_other_comments(run):
    path = write("x.team", with_comments(NA="$ champions $ passing: 40%"))
    run("set", path, "NA", "passing=61")
    run("set", path, "HF", "climate=snowy")
    assert "$ champions $ passing: 61%" in path.read_text()
    assert headcoach.load(path).field.climate == "snowy"
    run("set", path, "NA", "passing=")
    assert headcoach.load(path).passing is None


def test_the_settings_survive_a_disk_and_a_spreadsheet(run):
    team = headcoach.load(write("x.team", SET))
    run("disk", "pack", "x.team", "-o", "x.adf")
    run("disk", "extract", "x.adf", "-o", "out")
    run("export", "x.team", "-o", "x.csv")
    run("import", "x.csv", "-o", "back.team")
    assert (team.passing, team.field.climate) == (64, "warm")
    assert headcoach.load("out/x.team") == headcoach.load("back.team") == team


def passing_share(team, **options):
    totals = headcoach.simulate(team, AVERAGE, 300, seed=1, neutral=True, **options).home.totals
    passes = totals["passes"] + totals["sacks"]
    return 100 * passes / (passes + totals["rushes"])


@pytest.mark.parametrize("liking", [40, 65])
def test_a_team_passes_as_often_as_it_likes_unless_its_plan_says_otherwise(liking):
    team = replace(AVERAGE, passing=liking)
    assert passing_share(team) == pytest.approx(liking, abs=3)
    assert passing_share(team, home_plan=plan(".PASSING 52%")) == pytest.approx(52, abs=3)


def weathers(team, home_plan=None):
    fixture = Fixture(Entrant(team, plan=home_plan), Entrant(AVERAGE))
    return {game.weather for game in play_games(Batch.repeating(fixture, 1, range(25)))}


def test_it_does_not_snow_in_a_warm_climate_unless_a_plan_says_so():
    warm = headcoach.loads(SET)
    assert weathers(warm) <= {"fair", "wind", "rain"}
    assert weathers(warm, home_plan=plan(".CLIMATE SNOWY")) >= {"cold", "snow"}


def test_the_weather_can_be_set_but_not_under_a_roof(run):
    assert "snow" in run("play", write("x.team", SET), "rebels", "--weather", "snow").stdout.lower()
    dome = replace(AVERAGE, field=replace(AVERAGE.field, roof="I"))
    with pytest.raises(headcoach.HeadcoachError, match="play indoors"):
        headcoach.play(dome, AVERAGE, weather="snow")


def test_snow_costs_completions():
    fair, snow = (
        headcoach.simulate(AVERAGE, AVERAGE, 300, seed=1, weather=each).home.totals
        for each in ("fair", "snow")
    )
    assert snow["completions"] / snow["passes"] < fair["completions"] / fair["passes"] - 0.02
