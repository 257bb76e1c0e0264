"""The page's calls into Python, made without a browser."""

import gzip
import json
import runpy
from base64 import b64decode, b64encode
from pathlib import Path

import pytest

from headcoach.sheets.cells import MAX_SHEET_BYTES
from headcoach.ui.web.calls import answers
from tests.disk.images import GAME_FILES, contents, foreign_disk, hard_drive
from tests.support import CHECKOUT, PLAIN, TEMPLATE, swap, write
from tests.web.invented_season import COLORS, YEAR, nflverse_files, tsbtools_files

TEAM = {"name": "mine.team", "text": PLAIN}
BROKEN = {"name": "mine.team", "text": swap("66 71 88", "66 17 88")}
GUESSED = dict.fromkeys(("name", "encoding", "scale", "season", "columns"), "")


def answer(call, /, **arguments):
    *_, last = answers(call, json.dumps(arguments))
    return json.loads(last)


def value(call, /, **arguments):
    return answer(call, **arguments)["value"]


def file(name, data):
    return {"name": name, "data": b64encode(data).decode()}


def draft(image=None, **changes):
    return {
        "name": "copy.adf",
        "image": image and file(image.name, image.read_bytes()),
        "volume": "Teams",
        "filesystem": "ofs",
        "drawer": "",
        **dict.fromkeys(("hd", "repair", "force", "unchecked", "no_fit"), False),
        "renamed": {},
        **dict.fromkeys(("removed", "edited", "added"), ()),
    } | changes


def files_on(draft):
    return contents(write("copy.adf", b64decode(value("disk_file", draft=draft)["data"])))


def test_the_typescript_declarations_are_current():
    script = runpy.run_path(str(CHECKOUT / "editors" / "web" / "declarations.py"))
    advice = "run: python editors/web/declarations.py"
    assert script["PATH"].read_text("utf-8") == script["declarations"](), advice


@pytest.mark.parametrize(
    ("name", "data", "kind"),
    [
        ("BEARS", PLAIN.encode(), "team"),
        ("bears.txt", PLAIN.encode("utf-16"), "team"),
        ("players.csv", (CHECKOUT / "sheets" / "sample-players.csv").read_bytes(), "players"),
        ("players.txt", (CHECKOUT / "sheets" / "sample-players.csv").read_bytes(), "players"),
        ("clubs.csv", (CHECKOUT / "sheets" / "sample-teams.csv").read_bytes(), "clubs"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_file_opens_as_what_it_is(name, data, kind):
    assert value("open_file", file=file(name, data))["kind"] == kind


def test_a_floppy_opens_and_what_the_page_leaves_out_is_named():
    floppy = foreign_disk().read_bytes()
    for each in (file("GAME.ADF", floppy), file("game.adz", gzip.compress(floppy))):
        assert value("open_file", file=each)["kind"] == "disk"
    for name, data, words in [
        ("work.hdf", hard_drive().read_bytes(), "hard-drive image"),
        ("power.plan", b".STYLE POWER\n", "game plan"),
        ("pfs.hdf", b"PFS\3" + bytes(9999), "hard-drive image"),
        ("photo.jpg", b"\xff\xd8\xff\xe0\0" + bytes(range(256)) * 999, "this page opens team"),
        ("mail.txt", b".TEAM rebels\n.STYLE POWER\n", "orders"),
    ]:
        assert words in answer("open_file", file=file(name, data))["error"]


def test_a_download_keeps_the_encoding_unless_that_cannot_spell_the_text():
    original = swap("Archer", "Müller").replace("\n", "\r\n").encode("cp1252")
    opened = value("open_file", file=file("mine.team", original))["text"]

    def downloaded(text):
        team = {"name": "mine.team", "text": text}
        saved = value("team_file", team=team, original=b64encode(original).decode(), form="text")
        return b64decode(saved["data"])

    assert downloaded(opened) == original
    assert downloaded(swap("Baird", "Börd", text=opened)) == original.replace(b"Baird", b"B\xf6rd")
    polish = swap("Baird", "Łoś", text=opened)
    assert downloaded(polish).decode() == polish.replace("\n", "\r\n")


def test_places_are_counted_as_javascript_counts():
    team = {"name": "mine.team", "text": "$ 🏈🏈\n" + swap("Baird,M QB", "Baird,M qb")}
    finding = value("review", team=team)["findings"][-1]
    units = team["text"].encode("utf-16-le")
    assert units[2 * finding["start"] : 2 * finding["end"]].decode("utf-16-le") == "qb"
    place = {"code": finding["code"], "start": finding["start"]}
    assert value("fix", team=team, **place)["text"] == f"$ 🏈🏈\n{PLAIN}"
    assert "no longer there" in answer("fix", team=TEAM, **place)["error"]

    silenced = {"name": "mine.team", "text": value("ignore", team=team, **place)["text"]}
    assert place["code"] not in [
        each["code"] for each in value("review", team=silenced)["findings"]
    ]


@pytest.mark.parametrize(
    "edit",
    [
        {"kind": "Renumber", "jersey": 9, "new_jersey": "12"},
        {"kind": "SetPlayer", "jersey": 9, "rank": "high"},
        {"kind": "SetPlayer", "jersey": 9, "name": 'A"\n.ND 34'},
        {"kind": "AddPlayer", "jersey": "9", "name": "Twin", "position": "QB", "rank": "3"},
        {"kind": "SetLine", "tag": "FG", "values": {"good": "30"}},
        {"kind": "SetLine", "tag": "HJ", "values": {"color": "plaid"}},
    ],
)
def test_a_form_puts_no_error_into_a_sound_team(edit):
    assert "error" in answer("edit", team=TEAM, edit=edit)


def test_the_forms_show_and_mend_a_broken_team():
    team = {"name": "mine.team", "text": swap("Dunn,E HB 3.0", "Dunn,E HB 7", text=BROKEN["text"])}
    players = value("roster", team=team)["players"]
    assert [player["jersey"] for player in players if not player["abilities"]] == ["28"]
    assert value("formations", team=BROKEN)[0]["cards"][4]["jersey"] == "17"
    edit = {"kind": "SetSlot", "tag": "LO", "slot": "RT", "jersey": 71}
    assert value("edit", team=BROKEN, edit=edit)["text"] == PLAIN


def test_the_ratings_that_a_slot_shows_are_in_its_order():
    pilots = {"name": "pilots.team", "text": (CHECKOUT / "teams" / "pilots.team").read_text()}
    bench = value("bench", team=pilots, tag="LO", index=4)
    ratings = [each["rating"] for each in bench if each["suits"]]
    assert len(ratings) > 5
    assert ratings == sorted(ratings, reverse=True)


def test_the_club_form_changes_the_front_and_names_the_kicker():
    team = {"name": "mine.team", "text": TEMPLATE}
    for tag, values in (("ND", {"defense": "34"}), ("FG", {"name": "Toe,B"})):
        edit = {"kind": "SetLine", "tag": tag, "values": values}
        team["text"] = value("edit", team=team, edit=edit)["text"]
    assert value("formations", team=team)[1]["cards"][1]["code"] == "NT"
    lines = {line["tag"]: line["fields"] for line in value("club", team=team)}
    assert [field["value"] for field in lines["FG"]] == ["3", "18", "25", "Toe,B"]
    assert [each["name"] for each in value("bench", team=team, tag="LF", index=10)] == ["Toe,B"]


def test_a_disk_takes_no_broken_team_and_replaces_no_other_file_unasked():
    game = foreign_disk()
    assert "mend the errors" in answer("disk_file", draft=draft(game, added=[BROKEN]))["error"]
    assert BROKEN["text"].encode() in files_on(draft(game, added=[BROKEN], unchecked=True)).values()

    namesake = {"name": "startup-sequence", "text": PLAIN}
    clash = draft(game, added=[namesake], drawer="s")
    assert "startup-sequence" in value("view_disk", draft=clash)["problem"]
    replaced = GAME_FILES | {"s/startup-sequence": PLAIN.encode()}
    assert files_on(clash | {"force": True}) == replaced


def test_a_team_goes_into_the_drawer_whose_teams_were_all_removed():
    emptied = draft(foreign_disk(), removed=["Data/BEARS", "template.team"], added=[TEAM])
    assert value("view_disk", draft=emptied)["added"][0]["path"] == "Data/MINE"


def test_a_disk_says_when_the_added_teams_do_not_fit():
    full = foreign_disk({"filler": bytes(830_000)})
    teams = [{"name": f"club-{number}.team", "text": TEMPLATE} for number in range(8)]
    assert "the disk is full" in value("view_disk", draft=draft(full, added=teams))["problem"]


def test_a_download_says_which_teams_it_does_not_hold_in_full():
    polish = {"name": "polish.team", "text": swap("Baird", "Łoś")}
    assert value("disk_file", draft=draft(added=[TEAM, polish]))["inexact"] == ["polish.team"]
    for team, exact_forms in ((TEAM, {"text", "amiga"}), (polish, {"text"})):
        for form in ("text", "amiga", "csv"):
            download = value("team_file", team=team, original=None, form=form)
            assert download["inexact"] == ([] if form in exact_forms else [team["name"]])


def test_an_added_team_does_not_replace_one_that_was_edited_on_the_disk():
    edited = {"name": "template.team", "text": swap("Baird", "Beard")}
    added = {"name": "template.team", "text": swap("Baird", "Bird")}
    both = draft(foreign_disk({"template.team": PLAIN.encode()}), edited=[edited], added=[added])
    assert "has been changed here" in answer("disk_file", draft=both)["error"]


@pytest.mark.parametrize(
    ("option", "typed"),
    [("season", "85"), ("scale", "many"), ("encoding", "runes"), ("columns", "shirt")],
)
def test_a_wrong_import_option_is_refused(option, typed):
    sheet = file("players.csv", (CHECKOUT / "sheets" / "sample-players.csv").read_bytes())
    options = GUESSED | {option: typed}
    assert "error" in answer(
        "import_sheets", sheets=[sheet], clubs=None, options=options, is_league=None
    )


def imported(files, clubs=None):
    """As the page sends them, which is gzipped."""
    sheets = [file(name, gzip.compress(data)) for name, data in files]
    return value("import_sheets", sheets=sheets, clubs=clubs, options=GUESSED, is_league=None)


def test_a_season_lists_the_files_that_its_year_has():
    files = value("season_files", year=str(YEAR))
    assert [each["name"] for each in files] == list(nflverse_files())
    assert files[1]["address"] == (
        f"https://github.com/nflverse/nflverse-data/releases/download/rosters/roster_{YEAR}.csv"
    )
    early = [each["title"] for each in value("season_files", year=" 1999")]
    assert early == ["schedule", "rosters", "statistics"]


@pytest.mark.parametrize("year", ["1998", "", "24", "２０２４", "99999"])
def test_a_year_that_nflverse_lacks_lists_no_files(year):
    assert "from 1999 on" in answer("season_files", year=year)["error"]


def test_a_table_of_nflverse_is_known_under_any_name():
    for listed in value("season_files", year=str(YEAR)):
        data = nflverse_files()[listed["name"]]
        opened = value("open_file", file=file("download", data))
        assert opened["kind"] == "players"
        assert opened["sheet"]["published"]["title"] == listed["title"]
        is_large = listed["title"] == "depth charts"
        assert (opened["sheet"]["most_bytes"] > MAX_SHEET_BYTES) == is_large
        named = value("open_file", file=file(listed["name"], data))["sheet"]["published"]
        assert named["season"] == (YEAR if listed["has_players"] else None)


def test_the_files_of_tsbtools_are_not_taken_for_teams():
    for name, data in tsbtools_files().items():
        opened = value("open_file", file=file(name, data))
        assert (opened["kind"], opened["sheet"]["published"]["publisher"]) == (
            "players",
            "tsbtools",
        )


@pytest.mark.parametrize(
    "files", [nflverse_files(), tsbtools_files()], ids=["nflverse", "tsbtools"]
)
def test_a_season_gives_the_teams_of_the_command_line_in_any_order(run, files):
    Path("season").mkdir()
    for name, data in files.items():
        write(f"season/{name}", data)
    run("import", "season", "--all", "-o", "teams")
    expected = [(path.name, path.read_bytes()) for path in sorted(Path("teams").glob("*.team"))]
    assert len(expected) == 2
    for step in (1, -1):
        teams = [club["team"] for club in imported(list(files.items())[::step])["clubs"]]
        assert [(team["name"], team["text"].encode()) for team in teams] == expected


def test_nflverses_colours_change_no_team_of_a_real_season():
    files = list(nflverse_files().items())
    name = "teams_colors_logos.csv"
    for result in (imported(files, clubs=file(name, COLORS)), imported([(name, COLORS), *files])):
        assert result["clubs"] == imported(files)["clubs"]
        assert f"Passed over {name}" in result["notes"][0]


@pytest.mark.parametrize("seed", ["-1", "1e3", "９", str(2**64)])
def test_a_wrong_seed_is_refused(seed):
    match = {"home": TEAM, "away": TEAM, "neutral": False, "weather": "", "seed": seed}
    assert "whole number" in answer("play", match=match)["error"]
