import json
from pathlib import Path

from tests.support import PLAIN, TEMPLATE, swap, write

STRANGER = swap(".LO 61 74 60 66 71", ".LO 61 74 60 66 77")
LOWER_CASE = swap(".ND", ".nd")


def test_a_finding_looks_like_a_compilers(run):
    assert run("check", write("x.team", STRANGER), status=1).stdout == (
        "x.team:46:17: error HC301 jersey 77 is not on the roster\n"
        "   46 | .LO 61 74 60 66 77 88 80 35 32 81 9\n"
        "      |                 ^^ right tackle (RT)\n"
        "      = hint: the offensive tackles not in this lineup are 71 (3.0) and 78 (3.0)\n"
        "\n"
        "Checked 1 file: 1 error.\n"
    )


def test_the_marks_stay_under_the_slip_after_wide_letters_and_tabs(run):
    lines = run(
        "check",
        write("x.team", swap("Baird,M QB 3.0", "李e\u0301\tQB 9")),
        "--ignore",
        "hc404",
        status=1,
    ).stdout.split("\n")
    assert lines[2].index("^") == len("   14 | 12 XXe QB ")


def test_warnings_fail_only_when_strict(run):
    write("x.team", LOWER_CASE)
    assert "1 warning (--fix mends 1)" in run("check", "x.team").stdout
    run("check", "--strict", "x.team", status=1)
    run("check", "--strict", "--ignore", "HC401,HC501", "x.team")
    assert "no code HC999" in run("check", "--ignore", "HC999", "x.team", status=2).stderr


def test_a_missing_file_does_not_stop_the_others(run):
    result = run("check", "gone.team", write("x.team", STRANGER), status=2)
    assert "gone.team: there is no such file" in result.stderr
    assert "HC301" in result.stdout


def test_json_is_alone_on_standard_output(run):
    (finding,) = json.loads(run("check", "--format", "json", "-", input=STRANGER, status=1).stdout)
    pinned = {"path": "<stdin>", "line": 46, "column": 17, "code": "HC301", "severity": "error"}
    assert finding.items() >= {**pinned, "message": "jersey 77 is not on the roster"}.items()
    assert json.loads(run("check", "--format", "json", "rebels").stdout) == []


def test_github_annotations_escape_the_users_text(run):
    path = write("a,b%.team", swap(".PU 8 41.1", ".PU 8 41%0A"))
    (line,) = run("check", "--format", "github", path, status=1).stdout.splitlines()
    assert line.startswith("::error file=a%2Cb%25.team,line=8,col=7,endColumn=12,title=HC206::")
    assert "41%250A" in line


def test_a_files_control_codes_never_reach_the_terminal(run):
    write("x.team", swap("Baird,M QB", "Baird,M \x1b]0;x\x07", ".ND 43", ".ND 44 $ \x1b[2J"))
    output = run("check", "x.team", status=1, color=True, env={"NO_COLOR": "1"}).output
    assert "\x1b" not in output
    assert r"\x1b[2J" in output


def test_fix_mends_what_is_safe_and_reports_the_rest(run):
    path = write("x.team", swap(".ND", ".nd", text=STRANGER))
    assert "HC501" not in run("check", "--fix", path, status=1).stdout
    assert path.read_text() == STRANGER


def test_fix_for_the_amiga_converts_the_file(run):
    path = write("x.team", swap("Baird", "Müller").replace("\n", "\r\n\r\n").encode("utf-16"))
    assert "3 warnings" in run("check", "--amiga", path).stdout
    run("check", "--amiga", "--strict", "--fix", path)
    assert path.read_bytes() == swap("Baird", "Müller").encode("latin-1")


def test_a_read_only_file_is_checked_but_not_fixed(run):
    path = write("x.team", LOWER_CASE)
    path.chmod(0o444)
    result = run("check", "--fix", path, status=1)
    assert "read-only" in result.stderr
    assert "HC501" in result.stdout


def test_explain_gives_the_reason_and_the_example(run):
    assert ".FG 3 25 18" in run("explain", "hc207").stdout
    assert "HC604" in run("explain").stdout
    run("explain", "HC000", status=2)


def test_fmt_checks_shows_and_then_makes_its_change(run):
    path = write("x.team")
    run("fmt", "--check", path, status=1)
    assert "+.HJ  0  4 10" in run("fmt", "--diff", path).stdout
    assert path.read_text() == PLAIN
    piped = run("fmt", "-", input=PLAIN).stdout
    run("fmt", path)
    assert path.read_text() == piped != PLAIN
    run("fmt", "--check", path)


def test_fmt_leaves_a_file_with_errors_and_a_shipped_team_alone(run):
    assert "HC301" in run("fmt", write("x.team", STRANGER), status=1).stderr
    assert Path("x.team").read_text() == STRANGER
    assert "shipped team" in run("fmt", "--expand", "rebels", status=1).stderr


def test_expanding_says_that_it_changes_the_game_on_the_amiga(run):
    path = write("x.team", TEMPLATE)
    assert "changes how a team plays" in run("fmt", "--expand", path).stderr
    assert path.read_text().count(" + 1") + path.read_text().count(" + 2") > 20
    run("fmt", "--expand", "--collapse", path, status=2)
