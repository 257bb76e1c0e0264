"""Tecmo Super Bowl rosters, in the layout of TSBTool and with invented players."""

import pytest

import headcoach
from tests.sheets.rosters import by_name, starters
from tests.support import swap, write

RATINGS = {
    "QB1 QB2": "25, 69, 13, 13, 50, 50, 50, 50 ,[3, 12, 3 ]",
    "RB1 RB2 RB3 RB4 WR1 WR2 WR3 WR4 TE1 TE2": "38, 69, 44, 44, 50, 56 ,[10, 7, 8, 8 ]",
    "C LG RG LT RT": "25, 69, 38, 50 ",
    "RE NT LE ROLB RILB LILB LOLB RCB LCB FS SS": "31, 38, 44, 44, 44, 50 ,[25, 18 ]",
    "K P": "56, 81, 81, 31, 50, 44 ,[6 ]",
}
SLOTS = [(slot, ratings) for slots, ratings in RATINGS.items() for slot in slots.split()]
CLUB = "".join(
    f"{slot}, al {slot}, Face=0x52, #{jersey}, {ratings}\n"
    for jersey, (slot, ratings) in enumerate(SLOTS, 10)
)
ROSTER = "# A comment\nYEAR=1991\n" + "".join(
    f"TEAM = {club} SimData=0xab0, OFFENSIVE_FORMATION = 2RB_2WR_1TE\nPLAYBOOK R1215, P7131\n"
    f"{CLUB}KR, WR4\nPR, RB3\n\n"
    for club in ("cats", "dogs")
)


def cats(*changes):
    return headcoach.import_league(write("tsb.txt", swap(*changes, text=ROSTER))).teams["Cats"]


def test_each_player_keeps_his_slot_and_his_jersey(run):
    run("import", write("tsb.txt", ROSTER + "WEEK 1\ncats at dogs\n"), "--all", "-o", "out")
    run("check", "--strict", "out")
    team = headcoach.load("out/dogs.team")
    wanted = {"QB": "Qb1", "LT": "Lt", "RG": "Rg", "NT": "Nt", "WO": "Rolb", "WS": "Fs"}
    assert {slot: starters(team)[slot].split()[1] for slot in wanted} == wanted
    specialists = (team.kick_returner, team.punt_returner, team.kicker, team.punter)
    assert (team.defense, *(each.jersey for each in specialists)) == (34, 19, 14, 38, 39)


def test_ratings_become_abilities():
    passer = cats("13, 13, 50, 50, 50", "13, 13, 79, 38, 38").players[0]
    assert (passer.abilities.pass_strength, passer.abilities.pass_accuracy) == (5.0, 2.0)
    assert passer.rank == 3.5


@pytest.mark.parametrize(
    "change", [("2RB_2WR", "1RB_3WR"), ("RB2, Face=0x52, #13", "RB2, Face=0x52, #83")]
)
def test_a_receiver_in_the_second_backs_slot_is_a_receiver(change):
    assert by_name(cats(*change))["Al Rb2"].position == "WR"


def test_names_are_spelt_as_people_do():
    team = cats("al QB1", "al MCBAIRD", "al QB2", "b.j. O.BAIRD")
    assert [player.name for player in team.players[:2]] == ["Al McBaird", "B.J. O'Baird"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (("al QB2, Face", "al QB2 Face"), "line 6: "),
        (("13, 13, 50,", "13, 13, 13, 50,"), "line 5: a QB1 of the first Tecmo Super Bowl has 8"),
    ],
)
def test_a_line_that_cannot_be_read_is_named(change, words):
    with pytest.raises(headcoach.HeadcoachError, match=words):
        cats(*change)
