import gzip
from pathlib import Path

import pytest

import headcoach
from tests.disk.images import contents, foreign_disk, hard_drive
from tests.support import PLAIN, write

LHA = b"\x20\x55-lh5-" + bytes(99)


@pytest.mark.parametrize("name", ["Disk.1", "headcoach1", "disk.team"])
@pytest.mark.parametrize("packed", [False, True], ids=["plain", "gzip"])
def test_an_image_is_known_by_its_content(run, name, packed):
    data = foreign_disk().read_bytes()
    write(name, gzip.compress(data) if packed else data)
    assert "Checked 2 files" in run("check", name).stdout
    run("set", f"{name}:template.team", "NA", "CATS")
    assert headcoach.load(f"{name}:template.team").name == "CATS"


def test_a_hard_drive_is_known_by_its_content(run):
    assert "Checked 2 files" in run("check", hard_drive("rdb", "card.img")).stdout


@pytest.mark.parametrize("start", ["DOS", "SCP team", "CAPS", "RDSK", "PFS", "a -lh5- b"])
def test_a_text_that_starts_like_an_image_is_still_a_text(run, start):
    assert "warning HC509" in run("check", write("x.team", f"{start}\n{PLAIN}")).stdout


@pytest.mark.parametrize("command", ["check", "disk ls", "disk launch"])
def test_an_lha_archive_is_named_with_the_way_out(run, command):
    error = run(*command.split(), write("game.lha", LHA), status=1).stderr
    assert "an LHA archive; unpack it with `lha x FILE`" in error


@pytest.mark.parametrize("name", ["x.lha", "x.HDF", "x.zip", "x.dms", "x.ipf", "x.hdf.gz"])
def test_a_floppy_is_never_written_under_another_formats_name(run, name):
    assert "name it .adf" in run("disk", "pack", "rebels", "-o", name, "--force", status=1).stderr
    run("disk", "add", foreign_disk(), "rebels", "-o", name, status=1)
    with pytest.raises(headcoach.HeadcoachError):
        headcoach.pack("rebels", name)
    assert not Path(name).exists()


def test_a_backslash_divides_drawers_unless_a_name_has_one(run):
    image = foreign_disk({"Teams/mine.team": PLAIN.encode(), "a\\b": b"name", "a/b": b"path"})
    assert headcoach.load("game.adf:Teams\\mine.team").name == "RIVER KINGS"
    run("disk", "rm", image, "Teams\\mine.team", "a\\b")
    assert contents(image) == {"a/b": b"path"}
