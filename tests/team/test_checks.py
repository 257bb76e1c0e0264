import re

import pytest

from headcoach.team.language import TeamFile
from tests.support import PLAIN, codes, document, findings, fixed, line_of, swap

LINES = PLAIN.splitlines(keepends=True)
OFFENSE = ".LO 61 74 60 66 71 88 80 35 32 81 9"
DEFENSE = ".LD 75 99 93 97 56 50 57 34 43 41 29"

# What stood there, the slip, its one finding, and words from the message or the hint.
SLIPS = [
    (".NA", "NA", "HC106", ".NA (team name)"),
    (".HF", ".HG", "HC106", ".HF (home field)"),
    (".PL", ".PK", "HC106", ".PL"),
    (".PU 8", ".PU8", "HC106", ".PU 8 41.1"),
    (".LO", ". LO", "HC106", ".LO"),
    (".LO", ".L0", "HC106", ".LO"),
    (".HL", ".HJ", "HC108", "there is no .HL"),
    (".LO", ".LD", "HC108", "there is no .LO"),
    ('.NA "RIVER KINGS"', ".NA", "HC102", "lacks its name"),
    ('.NA "RIVER KINGS"', '.NA RIVER KINGS"', "HC103", "never opened"),
    ('"RIVER KINGS"', "RIVER KINGS # the best", "HC105", "# is part of the name"),
    (" O N", " O", "HC102", "lacks its surface"),
    (" O N", " N", "HC102", "lacks its roof"),
    (" O N", " N O", "HC205", "changed places"),
    ('"LEVEE PARK" O N', "LEVEE PARK", "HC102", "roof and surface"),
    ("Lomax,W OT 3.0", "Lomax,W 3.0 OT", "HC202", "changed places"),
    (".PL", ".P L", "HC106", ".PL"),
    ('"RIVER KINGS"', "= RIVER KINGS", "HC105", "="),
    (" O N", " 0 N", "HC205", "did you mean O?"),
    (" O N", " Outdoor N", "HC205", "did you mean O?"),
    ('"LEVEE PARK" O N', "LEVEE PARK O N X", "HC102", "unexpected X"),
    (".HJ 0 4 10", ".HJ 0,4,10", "HC102", "write .HJ 0 4 10"),
    (".HJ 0 4 10", ".HJ 20 68 170", "HC204", "nearest Amiga colour is 1 4 10"),
    (".HJ 0 4 10", ".HJ 20 68 300", "HC204", "2 more"),
    (".HL 15 15 15", ".HL 255 255 255", "HC204", "is 15 15 15"),
    ("43 3\n", "43 8\n", "HC304", "8 is the punter, but stands in the kicker's place"),
    ("45 8\n", "45 3\n", "HC304", "3 is the kicker, but stands in the punter's place"),
    (".LO 61 74", ".LO 74 61", "HC307", "the guard comes first"),
    ("Lomax,W OT", "Lomax,W LT", "HC202", "is OT on offense"),
    (".HJ 0 4 10", ".HJ 0 -4 10", "HC204", "green -4"),
    (".ND 43", ".ND 43 # mostly", "HC102", "put $ in front"),
    (".PU 8 41.1", ".PU 41.1", "HC102", "lacks its jersey"),
    (".PU 8 41.1", ".PU 8 1e3", "HC206", "1e3"),
    (".PU 8 41.1", ".PU 8 399", "HC401", "did you mean 39.9?"),
    (".FG 3 18 25", ".FG 3 18-25", "HC102", "write .FG 3 18 25"),
    (".FG 3 18 25", ".FG 3 18/25", "HC511", "write a blank"),
    (".FG 3 18 25", ".FG 3 " + "9" * 5000 + " 25", "HC206", "..."),
    (".FG 3", ".FG 4", "HC303", "the kicker on .FG is 4"),
    (".FG 3", ".FG x", "HC201", "jersey x"),
    ("71 Lomax,W OT 3.0", "Lomax,W OT 3.0", "HC102", "lacks its jersey"),
    ("71 Lomax,W OT 3.0", "71 OT 3.0", "HC102", "lacks its name"),
    ("71 Lomax,W OT 3.0", "71 Lomax,W 3.0", "HC102", "lacks its position"),
    ("71 Lomax,W OT 3.0", "71 Lomax,W OT", "HC102", "lacks its rank"),
    ("71 Lomax,W OT 3.0", "71 Lomax,W OT3.0", "HC102", "lacks its"),
    ("71 Lomax,W OT 3.0", "71 Lomax, C 3.0", "HC105", "C is part of the name"),
    ("71 Lomax,W OT 3.0", "71 Lo$ax,W OT 3.0", "HC102", "starts a comment"),
    ("71 Lomax,W OT 3.0", '71 "Lomax, W OT 3.0', "HC103", "never closed"),
    ("71 Lomax,W OT 3.0", '71 "Bo "Tank" Lomax" OT 3.0', "HC103", "Bo 'Tank' Lomax"),
    ("71 Lomax,W OT 3.0", "71 Lomax,W TO 3.0", "HC202", "did you mean OT?"),
    ("71 Lomax,W OT 3.0", "71 Lomax,W K 3.0", "HC202", "no kicker position"),
    ("71 Lomax,W OT 3.0", "71 Lomax,W OT 36", "HC203", "did you mean 3.6?"),
    ("71 Lomax,W OT 3.0", "71 Lomax,W OT ３.0", "HC203", "rank"),
    ("71 Lomax,W OT 3.0", "71 Lomax,W OT 3.0" + " 1" * 12, "HC102", "need a +"),
    ("71 Lomax", "7l Lomax", "HC201", "did you mean 71?"),
    ("71 Lomax", "17 Lomax", "HC301", "he is in .LF too"),
    ("71 Lomax", "74 Lomax", "HC209", "taken by Van Kirk, B"),
    ("28 Dunn", "280 Dunn", "HC201", "0 to 99"),
    ("28 Dunn", "27 Dunn", "HC301", "did you mean 27 Dunn,E"),
    ("2.9 2.2 3.0", "2.9\n2.2 3.0", "HC102", "followed by 4 ranks"),
    ("2.9 2.2 3.0", "2.9 0.2 3.0", "HC203", "run strength 0.2"),
    ("71 Lomax,W OT 3.0\n", "71 Lomax,W OT 3.0\n" * 2, "HC209", "line 24"),
    (OFFENSE, OFFENSE.replace(" 80", "\n80"), "HC102", "6 jerseys"),
    (OFFENSE, OFFENSE + " 12", "HC102", "LG LT CR"),
    (OFFENSE, ".LO " + ", ".join(OFFENSE.split()[1:]), "HC102", "blanks alone"),
    (OFFENSE, OFFENSE.replace("71", "57x"), "HC201", "57x"),
    (OFFENSE, OFFENSE.replace("71", "9"), "HC302", "as right tackle"),
    (OFFENSE, ".LO" + DEFENSE[3:], "HC305", "11 players"),
    (DEFENSE, DEFENSE.replace("97", "52"), "HC306", "this is a 34 lineup"),
    ("35 28\n", "35 27\n", "HC301", "28 Dunn,E"),
    ("43 3\n", "43 12\n", "HC304", "12 Baird,M kicks here"),
    (" 32 12 3", " 32 1 3", "HC303", "holder"),
]


@pytest.mark.parametrize(
    ("right", "wrong", "code", "words"),
    SLIPS,
    ids=[f"{code} {wrong}" for _, wrong, code, _ in SLIPS],
)
def test_one_slip_gives_one_finding(right, wrong, code, words):
    text = swap(right, wrong)
    assert codes(text) == [code]
    assert words in findings(text)[0].message + findings(text)[0].hint


@pytest.mark.parametrize("index", range(len(LINES)))
def test_any_line_lost_gives_one_finding(index):
    (finding,) = findings("".join(LINES[:index] + LINES[index + 1 :]))
    only_holds = LINES[index].startswith("12 Baird")
    assert finding.severity == ("warning" if only_holds else "error")


@pytest.mark.parametrize("index", range(len(LINES)))
def test_any_value_spoilt_gives_one_error_at_that_value(index):
    line = LINES[index]
    for value in re.finditer(r"(?<!\S)([0-9.]+|[A-Z]{1,2})(?!\S)", line):
        spoilt = line[: value.end()] + "x" + line[value.end() :]
        found = findings("".join([*LINES[:index], spoilt, *LINES[index + 1 :]]))
        assert [(each.line, each.column) for each in found] == [(index + 1, value.start() + 1)]


def moved(start, before):
    line = LINES[line_of(PLAIN, start) - 1]
    rest = swap(line, "")
    return swap(before, line + before, text=rest) if before else rest + line


@pytest.mark.parametrize(
    ("start", "before"),
    [(".LO", ".NA"), (".LO", "75 Rudd"), (".ND", "75 Rudd"), ("45 Hale", ""), ("45 Hale", ".PL")],
)
def test_a_line_out_of_place_is_the_one_blamed(start, before):
    text = moved(start, before)
    assert [(each.code, each.line) for each in findings(text)] == [("HC110", line_of(text, start))]


def test_all_the_lineups_above_the_players_is_one_slip():
    assert codes("".join(LINES[-7:] + LINES[:-7])) == ["HC110"]


def test_separate_slips_are_all_reported_in_order():
    text = swap(
        ".HJ 0 4 10",
        ".HJ 0 4 16",
        "18 25",
        "25 18",
        "Rudd,K DE 3.0",
        "Rudd,K XX 9",
        ".LR 52",
        ".LR 51",
    )
    assert codes(text) == ["HC204", "HC207", "HC202", "HC203", "HC301"]


def test_a_slip_on_the_bench_does_not_hide_a_stranger_among_the_starters():
    assert codes(swap("12 Baird", "112 Baird", ".LD 75", ".LD 76")) == ["HC201", "HC301"]


def test_a_finding_points_at_the_slot_and_names_the_spare_men():
    text = swap(OFFENSE, OFFENSE.replace("71", "77"), "Mabry,H OT 3.0", "Mabry,H OT 3.4")
    (finding,) = findings(text)
    assert (finding.line, finding.column, finding.end_column) == (line_of(text, ".LO"), 17, 19)
    assert finding.label == "right tackle (RT)"
    assert finding.hint == "the offensive tackles not in this lineup are 78 (3.4) and 71 (3.0)"


@pytest.mark.parametrize(("size", "expected"), [(45, []), (46, ["HC208"])])
def test_the_largest_roster(size, expected):
    free = [0, 1, 2, *range(13, 24)][: size - 33]
    assert codes(swap(".LO", "".join(f"{n} Extra{n} LB 2\n" for n in free) + ".LO")) == expected


@pytest.mark.parametrize(
    "pairs",
    [
        (".PU 8", ".PU 3", "45 8\n", "45 3\n"),
        (".HL 15 15 15", ".HL 7 6 7"),
        (".FG 3 18 25", ".FG 3 0 0"),
        (".LO 61 74", ".LO 78 74"),
        ("Baird,M", "B" * 500),
        (".ND 43", ".ND 34", " 93 97 56", " 97 52 56"),
    ],
)
def test_what_is_legal_and_likely_meant_passes(pairs):
    assert codes(swap(*pairs)) == []


@pytest.mark.parametrize(
    "slip",
    [
        pytest.param(("45 8\n", "45 3\n"), id="the kicker punts"),
        pytest.param((" 12 3\n", " 12 8\n"), id="the punter kicks"),
        pytest.param((".LO 61 74", ".LO 74 61"), id="guard and tackle"),
        pytest.param((".HL 15 15 15", ".HL 255 255 255"), id="levels to 255"),
        pytest.param(("Lomax,W OT", "Lomax,W LT"), id="left tackle"),
    ],
)
def test_a_slip_from_real_football_has_a_fix_on_offer(slip):
    broken = TeamFile(document(swap(*slip)), False)
    (fault,) = broken.faults()
    assert broken.source.edited(fault.fix).text == PLAIN


def test_fix_mends_a_middle_linebacker():
    assert fixed(document(swap("Abbott,J LB", "Abbott,J MLB"))).source.text == PLAIN


@pytest.mark.parametrize(("rest", "error"), [("RB 3.0", "HC202"), ("HB", "HC102")])
def test_a_surname_without_quotes_is_found_in_the_same_round_as_an_error(rest, error):
    assert sorted(codes(swap("Colby,R HB 3.0", f"Colby, R {rest}"))) == [error, "HC507"]


def test_a_comment_silences_its_own_line_only():
    text = swap(
        ".PU 8 41.1", ".PU 8 99 $ a cannon $ ignore hc401, HC402", ".KR 28 20.2", ".KR 28 99"
    )
    assert [each.line for each in findings(text)] == [line_of(text, ".KR")]
    assert codes(text, ignore={"HC401"}) == []


@pytest.mark.parametrize(
    ("data", "code", "cause"),
    [
        (b" \r\n", "HC001", "empty"),
        (b"PK\x03\x04" + bytes(99_999), "HC002", "word-processor"),
        (b"\x89PNG\r\n\x1a\n\0\0", "HC002", "binary"),
        (b"No.;Player;Pos\n9;Archer;QB\n", "HC003", "import"),
        (b"9\tArcher\tQB\t3\n12\tBaird\tQB\t3\n", "HC003", "import"),
        (PLAIN.encode() + b"$" * 65_536, "HC005", "64 KB"),
    ],
    ids=["empty", "document", "picture", "semicolons", "tabs", "too large"],
)
def test_a_file_of_another_kind_is_named(data, code, cause):
    (finding,) = findings(data)
    assert finding.code == code
    assert cause in finding.message + finding.hint


def test_a_file_at_the_limits_is_read():
    padded = PLAIN + "$\n" * (2000 - len(LINES))
    assert codes(padded[:-1] + "x" * (65_536 - len(padded)) + "\n") == []
