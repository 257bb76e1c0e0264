from itertools import pairwise

import pytest

import headcoach
from headcoach.team.abilities import SHARES, derive
from headcoach.team.amiga_form import amiga_form
from headcoach.team.formatting import collapsed, expanded, formatted
from headcoach.team.positions import POSITIONS
from headcoach.team.writing import team_source
from tests.support import AVERAGE, PLAIN, TEMPLATE, document, fixed, swap


def test_the_manuals_quarterback_is_what_the_table_gives():
    assert derive("QB", 4.0) == (1.1, 1.1, 1.3, 3.8, 2.8, 4, 4, 3, 1, 1, 1, 3)


@pytest.mark.parametrize("position", POSITIONS)
def test_abilities_follow_the_rank(position):
    ranks = [tenths / 10 for tenths in range(10, 51)]
    rows = [derive(position, rank) for rank in ranks]
    for share, column in zip(SHARES[position], zip(*rows, strict=True), strict=True):
        assert all(1 <= value <= 5 and value == round(value, 1) for value in column)
        assert all(lower <= higher for lower, higher in pairwise(column))
        assert share != 100 or list(column) == ranks
    assert 100 in SHARES[position]
    assert len({(row.scramble_tendency, row.injury_tendency) for row in rows}) == 1


def test_columns_and_comments_are_aligned():
    text = (
        '  .ND\t43 $a\n.HJ 0 4 10   $b  \n\n\n.HL 15 15 15\n.PL\n7 Müller QB 4\n71 "J, B"   OT 3.6'
    )
    assert formatted(document(text)).text == (
        '.ND 43       $a\n.HJ  0  4 10 $b\n\n.HL 15 15 15\n.PL\n7  Müller QB 4\n71 "J, B" OT 3.6\n'
    )


def test_expanding_writes_what_was_derived_and_collapsing_drops_only_that():
    own = swap("Baird,M QB 3.0", "Baird,M QB 3.0 +" + " 2" * 12 + " $ his own")
    wide = expanded(document(own))
    team = headcoach.loads(wide.source.text)
    assert not any(man.derived for man in team.players)
    assert [man.abilities for man in team.players] == [
        man.abilities for man in headcoach.loads(own).players
    ]
    narrow = collapsed(wide).source.text
    assert [man.jersey for man in headcoach.loads(narrow).players if not man.derived] == [12]
    assert "$ his own" in narrow


def test_the_amiga_form_is_the_strictest_reading():
    typed = swap(
        *(".NA", "My team\n\n  .na"),
        *("12 Baird,M QB 3.0", "$ the “backup”\n12\tMu\u0308ller, M\tqb 3,0\t$ née  "),
        *("35 Colby,R", "35 Łukasz,李"),
    )
    form = amiga_form(document(typed.replace("\n", "\r\n").encode("utf-16")))
    assert form.data == swap(
        *(".NA", "$ My team\n.NA"),
        *(".PL", "$ the 'backup'\n.PL"),
        *("12 Baird,M QB 3.0", '12 "Müller, M" QB 3.0 $ née'),
        *("35 Colby,R", "35 Lukasz,Li"),
    ).encode("latin-1")
    assert form.notes == ["Łukasz,李 is spelled Lukasz,Li for the Amiga"]


def test_a_file_in_the_amiga_form_stays_as_it_is():
    assert amiga_form(document(TEMPLATE)).data == TEMPLATE.encode()


def test_fixing_for_the_amiga_never_respells_a_name():
    text = swap("Colby", "Łukasz").replace("\n", "\r\n")
    assert fixed(document(text), amiga=True).source.text == text


def test_a_team_can_be_written_out_and_read_again():
    assert headcoach.loads(team_source(AVERAGE, "x").text) == headcoach.loads(PLAIN)


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        TEMPLATE,
        TEMPLATE.replace("name=", "", 1),
        swap("Colby", "山田", "Archer,", "Archer,Longer"),
        expanded(document(PLAIN)).source.text,
    ],
    ids=["plain", "both kickers named", "one kicker named", "odd names", "abilities"],
)
def test_a_team_is_written_as_the_formatter_would_leave_it(text):
    written = team_source(headcoach.loads(text), "x").text
    assert formatted(document(written)).text == written
