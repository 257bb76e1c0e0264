import re

import pytest

import headcoach
from headcoach.report.game import PlayerLine
from headcoach.report.names import short_names
from headcoach.team.name_parts import name_parts
from tests.support import AVERAGE, swap, write


def side(*names, first_jersey=1):
    numbered = enumerate(names, first_jersey)
    return [PlayerLine(jersey=each, name=name, position="K", stats={}) for each, name in numbered]


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("Baird,M", ("Baird", "M", "")),
        ("Baird, Max", ("Baird", "Max", "")),
        ("Max Baird", ("Baird", "Max", "")),
        ("M.Baird", ("Baird", "M.", "")),
        ("Baird M.", ("Baird", "M.", "")),
        ("Billy Joe Baird", ("Baird", "Billy Joe", "")),
        ("Max Baird Jr.", ("Baird", "Max", "Jr")),
        ("Max Baird, Jr.", ("Baird", "Max", "Jr")),
        ("Baird III, Max", ("Baird", "Max", "III")),
        ("Baird, Jr., Max", ("Baird", "Max", "Jr")),
        ("Baird, Max V", ("Baird", "Max", "V")),
        ("Baird Jr.", ("Baird", "", "Jr")),
        ("Stroud,V", ("Stroud", "V", "")),
        ("JR Stroud", ("Stroud", "JR", "")),
        ("Bo Van Kirk", ("Van Kirk", "Bo", "")),
        ("Van Kirk, B", ("Van Kirk", "B", "")),
        ("QB Bills", ("QB Bills", "", "")),
        ("Guard 2", ("Guard 2", "", "")),
        ("Tank", ("Tank", "", "")),
        ("III", ("III", "", "")),
        (" , ", ("", "", "")),
    ],
)
def test_a_name_is_read_in_any_usual_form(name, parts):
    assert name_parts(name) == parts


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["Baird,M", "Ray Colby", "Dunn, Ed"], ["Baird", "Colby", "Dunn"]),
        (["Baird,M", "Tom BAIRD"], ["M. Baird", "T. BAIRD"]),
        (["Baird, Max", "Mo Baird", "Baird,T"], ["Max Baird", "Mo Baird", "T. Baird"]),
        (["Baird,M", "Max Baird"], ["M. Baird #1", "Max Baird"]),
        (["Max Baird Sr.", "Baird Jr., Max"], ["M. Baird Sr", "M. Baird Jr"]),
        (["Baird, Max", "Max Baird"], ["M. Baird #1", "M. Baird #2"]),
        (["Tank", "Tank", "Al Tank"], ["Tank #1", "Tank #2", "A. Tank"]),
        (["#1", ""], ["Kicker #1", "Player #2"]),
    ],
)
def test_namesakes_are_told_apart_on_one_side_or_on_two(names, expected):
    assert short_names([side(*names), []]) == [expected, []]
    apart = short_names([side(names[0]), side(*names[1:], first_jersey=2)])
    assert apart == [expected[:1], expected[1:]]


def test_a_team_that_plays_itself_is_told_apart_by_side():
    team = side("Baird,M", "Colby,R", "Colby,T")
    home, away = short_names([team, team])
    assert home == ["Baird (home)", "R. Colby (home)", "T. Colby (home)"]
    assert away == ["Baird (away)", "R. Colby (away)", "T. Colby (away)"]


@pytest.mark.parametrize("written", ["Archer,T", "Archer, Tom", "Tom Archer Jr."])
def test_a_report_spells_a_name_one_way_and_json_keeps_the_files(run, written):
    team = write("x.team", swap("Archer,T", f'"{written}"'))
    commentary, box_score = run("play", team, "otters", "--seed", 1).stdout.split("BOX SCORE")
    for text in (commentary, box_score):
        assert "Archer" in text
        assert not re.search(r"Archer, ?T(om)?\b|Tom |T\. Archer|Jr", text)
    passer = headcoach.play(team, "otters", seed=1).home.players[0]
    assert (passer.name, passer.short_name) == (written, "Archer")


def test_kickers_go_by_their_names_or_by_their_jobs():
    game = headcoach.play(AVERAGE, "rebels", seed=1)
    kickoffs = {play.offense: play.text for play in game.plays if play.call == "KICKOFF"}
    assert re.search("(Kicker|Punter) #", kickoffs["home"])
    assert re.search("Nyquist|Ashworth", kickoffs["away"])
    assert {"#3", "#8"} <= {player.name for player in game.home.players}
    assert {"Nyquist, F", "Ashworth, C"} <= {player.name for player in game.away.players}
