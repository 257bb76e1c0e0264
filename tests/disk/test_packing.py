import gzip
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from headcoach.disk import blocks
from headcoach.disk.icon import disk_icon
from headcoach.disk.writer import Writer
from tests.disk.images import block_at, contents, files_under, foreign_disk, open_volume, unadf
from tests.support import CHECKOUT, PLAIN, needs, process, swap, write


@needs("unadf")
@pytest.mark.parametrize(
    ("options", "boot", "size"),
    [
        ((), b"DOS\0", 901_120),
        (("--fs", "ffs"), b"DOS\1", 901_120),
        (("--hd",), b"DOS\0", 1_802_240),
    ],
)
def test_unadf_reads_the_amiga_form_from_our_image(run, options, boot, size):
    write("mine.team", swap("Baird", "Müller", ".ND", "\n\t.nd").replace("\n", "\r\n"))
    run("disk", "pack", "mine.team", "rebels", "-o", "x.adf", *options)
    data = Path("x.adf").read_bytes()
    assert (data[:4], len(data)) == (boot, size)
    assert unadf("x.adf") == {
        "mine.team": swap("Baird", "Müller").encode("latin-1"),
        "rebels.team": (CHECKOUT / "teams/rebels.team").read_bytes(),
        "Disk.info": disk_icon(),
    }


def test_a_team_with_errors_stops_the_pack_and_leaves_nothing(run):
    write("bad.team", swap(".ND 43", ".ND 44"))
    result = run("disk", "pack", "rebels", "bad.team", "-o", "x.adf", status=1)
    assert "bad.team:3:5: error HC205" in result.stderr
    assert files_under(".").keys() == {"bad.team"}
    run("disk", "pack", "rebels", "bad.team", "-o", "x.adf", "--unchecked")
    assert contents("x.adf")["bad.team"] == Path("bad.team").read_bytes()


def test_an_image_that_does_not_read_back_is_not_put_in_place(run, monkeypatch):
    real = Writer.write_block

    def faulty(self, number, data):
        real(self, number, data.replace(b"REBELS", b"REBELZ"))

    monkeypatch.setattr(Writer, "write_block", faulty)
    assert (
        "did not read back"
        in run("disk", "pack", "rebels", "--fs", "ffs", "-o", "x.adf", status=1).stderr
    )
    assert files_under(".") == {}


def test_the_same_teams_give_the_same_bytes_in_any_time_zone():
    for name, zone in (("a.adf", "Pacific/Auckland"), ("b.adf", "America/Lima")):
        process("disk", "pack", "all-teams", "-o", name, env=os.environ | {"TZ": zone})
    assert Path("a.adf").read_bytes() == Path("b.adf").read_bytes()


def test_source_date_epoch_dates_the_disk(run):
    run("disk", "pack", "rebels", "-o", "x.adf", env={"SOURCE_DATE_EPOCH": "252547265"})
    volume = open_volume(Path("x.adf"))
    assert {volume.created, *(entry.date for entry in volume.entries)} == {(1, 1, 250)}
    run("disk", "pack", "rebels", "-o", "y.adf", env={"SOURCE_DATE_EPOCH": "soon"}, status=1)


def test_an_amiga_can_tell_two_of_our_disks_apart(run):
    for name in ("rebels", "comets"):
        run("disk", "pack", name, "-o", f"{name}.adf")
    assert open_volume(Path("rebels.adf")).created != open_volume(Path("comets.adf")).created


def test_hash_chains_are_sorted_and_the_root_ends_its_own(run):
    for number in range(100):
        write(f"many/{number}.team")
    run("disk", "pack", "many", "--fs", "ffs", "-o", "x.adf")
    headers = [entry.blocks[0] for entry in open_volume(Path("x.adf")).entries]
    links = [(each, block_at("x.adf", each).words[blocks.NEXT_IN_CHAIN]) for each in headers]
    assert any(following for _, following in links)
    assert all(following == 0 or following > each for each, following in links)
    assert block_at("x.adf", 880).words[blocks.NEXT_IN_CHAIN] == 0


def test_names_are_made_fit_for_the_amiga(run):
    names = {"Łódź µ².team": "Lódz µ².team", "x" * 40 + ".team": "x" * 25 + ".team"}
    result = run(
        "disk", "pack", *map(write, names), "-o", "x.adf", "--volume", "Süd", "--dir", "a/b"
    )
    assert contents("x.adf").keys() == {"Disk.info", *(f"a/b/{name}" for name in names.values())}
    assert "is called Lódz µ².team" in result.stderr
    assert open_volume(Path("x.adf")).name == "Süd"


@pytest.mark.parametrize(
    "names", [("a/Öl.team", "b/öL.TEAM"), ("x" * 30 + "1.team", "x" * 30 + "2.team")]
)
def test_two_teams_with_one_name_are_an_error(run, names):
    assert (
        "would both be" in run("disk", "pack", *map(write, names), "-o", "x.adf", status=1).stderr
    )


@pytest.mark.parametrize("volume", ["", "a:b", "a/b", "x" * 31, "Łódź", "a\nb"])
def test_a_bad_volume_name_is_refused(run, volume):
    assert (
        "volume name"
        in run("disk", "pack", "rebels", "-o", "x.adf", "--volume", volume, status=1).stderr
    )


def test_too_many_teams_are_refused(run):
    for number in range(15):
        write(f"big/{number}.team", PLAIN + f"${'x' * 900}\n" * 68)
    assert "the disk is full" in run("disk", "pack", "big", "-o", "x.adf", status=1).stderr
    run("disk", "pack", "big", "-o", "x.adf", "--hd")


def test_packing_replaces_only_an_image_that_is_as_we_packed_it(run):
    run("disk", "pack", "rebels", "-o", "x.adf")
    run("disk", "pack", "comets", "-o", "x.adf")
    run("disk", "add", "x.adf", "otters")
    assert "has changed" in run("disk", "pack", "comets", "-o", "x.adf", status=1).stderr
    for other in (foreign_disk(), write("letter.txt", "Dear Sir")):
        assert "exists already" in run("disk", "pack", "comets", "-o", other, status=1).stderr
    run("disk", "pack", "comets", "-o", "x.adf", "--force")
    assert contents("x.adf").keys() == {"comets.team", "Disk.info"}


@pytest.mark.parametrize("name", ["x.adz", "x.adf.gz"])
def test_a_compressed_name_gets_a_compressed_image(run, name):
    run("disk", "pack", "rebels", "-o", name)
    assert len(gzip.decompress(Path(name).read_bytes())) == 901_120
    run("show", f"{name}:rebels.team")


def test_a_recipe_names_its_teams_from_its_own_folder(run):
    write("league/mine.team")
    recipe = 'volume = "Ours"\nfilesystem = "FFS"\ndrawer = "T"\nteams = ["mine.team", "rebels"]\n'
    write("league/disk.toml", recipe.replace("\n", "\r\n").encode("utf-8-sig"))
    run("disk", "pack", "league/disk.toml", "-o", "x.adf", "--volume", "Theirs")
    listing = json.loads(run("disk", "ls", "x.adf", "--json").stdout)
    assert (listing["volume"], listing["filesystem"]) == ("Theirs", "ffs")
    assert [file["path"] for file in listing["files"]] == [
        "Disk.info",
        "T/mine.team",
        "T/rebels.team",
    ]


@pytest.mark.parametrize(("recipe", "count"), [("all-teams", 9), ("playoffs", 4)])
def test_the_shipped_recipes_build(run, recipe, count):
    run("disk", "pack", recipe, "-o", "x.adf")
    assert f"Checked {count} files: no findings" in run("check", "x.adf").stdout


@pytest.mark.parametrize(
    ("recipe", "words"),
    [
        ("teams = [", "not valid TOML"),
        ("team = []", "r.toml:1: team: there is no such setting here; try teams"),
        ("teams = [1]", "teams: each item must be quoted text"),
        ('teams = "rebels"', "teams: it must be a list"),
        ('teams = ["a\\u0000"]', "teams: each item must be a name or a path"),
        ('teams = ["rebels"]\nfolder = "x"', "r.toml:2: folder: there is no such setting"),
        ('volume = "x"', "no teams"),
        ('filesystem = "fat"', 'it must be "ofs" or "ffs"'),
    ],
)
def test_a_bad_recipe_says_what_is_wrong(run, recipe, words):
    assert words in run("disk", "pack", write("r.toml", recipe), "-o", "x.adf", status=1).stderr


def test_packing_without_a_recipe_does_not_import_msgspec():
    code = "import sys, headcoach.ui.cli.disk.pack; sys.exit('msgspec' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


@needs("infotopam")
def test_netpbm_reads_our_icon():
    picture = subprocess.run(
        ["infotopam", write("Disk.info", disk_icon())], capture_output=True, check=True
    ).stdout
    assert b"WIDTH 48\nHEIGHT 14\n" in picture
