import gzip
import json
import os
import random
from pathlib import Path

import pytest

from headcoach.disk import blocks, dates
from headcoach.disk.changes import NewFile, changed
from headcoach.disk.image import open_image
from headcoach.disk.image_file import floppy_bytes
from headcoach.disk.saving import save_in_place
from headcoach.text.errors import HeadcoachError
from tests.disk.images import (
    GAME_FILES,
    OTHER_TEAM,
    block_at,
    blocks_of,
    contents,
    files_under,
    flip_bitmap_bit,
    foreign_disk,
    open_volume,
    overwrite,
    set_word,
    unadf,
)
from tests.support import PLAIN, needs, swap, write

BETTER = swap("Baird,M QB 3.0", "Baird,M QB 4.0")


def test_add_follows_the_drawer_and_the_naming_that_it_finds(run):
    image = foreign_disk()
    before, boot = open_volume(image).entries, image.read_bytes()[:1024]
    assert run("disk", "add", image, write("mine.team")).stdout == "Added game.adf:Data/MINE\n"
    assert contents(image) == GAME_FILES | {"Data/MINE": PLAIN.encode()}
    assert set(before) < set(open_volume(image).entries)
    assert image.read_bytes()[:1024] == boot


@pytest.mark.parametrize(
    ("existing", "options", "expected"),
    [
        ({}, (), "mine.team"),
        (
            {"T/Bears.TEAM": OTHER_TEAM, "Trashcan/a": OTHER_TEAM, "Trashcan/b": OTHER_TEAM},
            (),
            "T/Mine.TEAM",
        ),
        ({"T/bears.hc": OTHER_TEAM}, ("--dir", "/"), "mine.hc"),
        ({"T/x": b""}, ("--dir", "t/New"), "T/New/mine.team"),
    ],
)
def test_where_a_team_goes(run, existing, options, expected):
    image = foreign_disk(existing)
    run("disk", "add", image, write("mine.team"), *options)
    assert contents(image).keys() == {*existing, expected}


def test_the_first_change_and_every_loss_leave_a_backup(run):
    image = foreign_disk()
    steps = [
        (("add", image, write("mine.team")), "game.adf.1.bak"),
        (("add", image, "rebels"), None),
        (("add", image, "rebels"), None),
        (("add", image, write("new/mine.team", BETTER)), "game.adf.2.bak"),
        (("rm", image, "data/rebels"), "game.adf.3.bak"),
    ]
    for arguments, backup in steps:
        before = image.read_bytes()
        messages = run("disk", *arguments).stderr
        assert messages == (f"The old file is kept as {backup}\n" if backup else "")
        assert backup is None or Path(backup).read_bytes() == before
    assert contents(image) == GAME_FILES | {"Data/MINE": BETTER.encode()}


def test_another_disk_under_an_old_name_gets_its_own_first_backup(run):
    run("disk", "add", foreign_disk(), "rebels")
    run("disk", "pack", "comets", "-o", "game.adf", "--force")
    packed = Path("game.adf").read_bytes()
    assert "game.adf.3.bak" in run("disk", "add", "game.adf", "rebels").stderr
    assert Path("game.adf.3.bak").read_bytes() == packed


def test_a_copy_leaves_the_image_alone(run):
    image = foreign_disk()
    before = image.read_bytes()
    run("disk", "add", image, "rebels", "-o", "copy.adf")
    assert files_under(".").keys() == {"game.adf", "copy.adf"}
    assert image.read_bytes() == before
    assert "Data/REBELS" in contents("copy.adf")
    run("disk", "add", image, "comets", "-o", "copy.adf", status=1)


@pytest.mark.parametrize(
    ("name", "words"), [("bears.team", "another team"), ("empty.team", "something else")]
)
def test_an_unrelated_file_is_replaced_only_by_force(run, name, words):
    image = foreign_disk()
    assert words in run("disk", "add", image, write(name), status=1).stderr
    run("disk", "add", image, name, "--force")
    assert contents(image).keys() == GAME_FILES.keys()


def test_a_replaced_file_keeps_its_name_bits_and_comment(run):
    image = foreign_disk({"Mine": PLAIN.encode()})
    run("disk", "add", image, write("MINE.team", swap("RIVER KINGS", "RENAMED")))
    (entry,) = open_volume(image).entries
    assert (entry.name, entry.protection, entry.comment) == ("Mine", 0x20, "note 0")
    assert b"RENAMED" in entry.data


def test_rm_is_all_or_nothing(run):
    image = foreign_disk(protection=1)
    before = image.read_bytes()
    run("disk", "rm", image, "HeadCoach", "gone", "--force", status=2)
    assert "not empty" in run("disk", "rm", image, "s", "--force", status=1).stderr
    assert "protected" in run("disk", "rm", image, "HeadCoach", status=1).stderr
    assert files_under(".") == {"game.adf": before}
    run("disk", "rm", image, "s", "S/Startup-Sequence", "--force")
    assert open_volume(image).find(("s",)) is None


def test_a_full_disk_and_a_read_only_image_stay_as_they_were(run):
    full = foreign_disk({"big": bytes(488 * 1728)})
    locked = foreign_disk(name="locked.adf")
    locked.chmod(0o444)
    before = files_under(".")
    assert "full" in run("disk", "add", full, "comets", status=1).stderr
    assert "read-only" in run("disk", "add", locked, "comets", status=1).stderr
    assert files_under(".") == before


def test_extra_cylinders_and_compression_survive(run):
    extra = random.Random(1).randbytes(2 * 11_264)
    write("x.adz", gzip.compress(foreign_disk().read_bytes() + extra))
    run("disk", "add", "x.adz", "rebels")
    assert gzip.decompress(Path("x.adz").read_bytes())[901_120:] == extra
    assert "Data/REBELS" in contents("x.adz")


def test_blocks_that_a_game_reserves_are_left_alone(run):
    image = foreign_disk({})
    flip_bitmap_bit(image, 866)
    overwrite(image, 866 * 512, b"secret")
    assert "reserves 1 block" in run("disk", "verify", image).stdout
    run("disk", "add", image, "rebels")
    assert image.read_bytes()[866 * 512 :].startswith(b"secret")


@pytest.mark.parametrize("dos_type", [4, 5, 7])
def test_a_disk_that_cannot_be_changed_safely_is_read_and_refused(run, dos_type):
    image = foreign_disk(dos_type=dos_type)
    run("disk", "verify", image)
    assert contents(image) == GAME_FILES
    assert "cannot be changed safely" in run("disk", "add", image, "rebels", status=1).stderr


def test_links_are_named_kept_and_never_left_dangling(run):
    image = foreign_disk(GAME_FILES | {"alias": b""})
    link, target = blocks_of(image, "alias")[0], blocks_of(image, "HeadCoach")[0]
    set_word(image, link, blocks.SUBTYPE, blocks.FILE_LINK)
    set_word(image, target, blocks.NEXT_LINK, link)
    run("disk", "add", image, "rebels", "--dir", "/")
    assert json.loads(run("disk", "ls", image, "--json").stdout)["links"] == ["alias"]
    assert "alias is a link" in run("disk", "extract", image, "-o", "out").stderr
    for name in ("alias", "HeadCoach"):
        assert "link" in run("disk", "rm", image, name, status=1).stderr


def test_teams_are_checked_played_and_edited_on_the_disk(run):
    typed = swap("Baird", "Müller", ".ND", ".nd").encode()
    image = foreign_disk({"T/a": typed, "T/b": typed, "bad.team": b".NA x\n", "doc": b"hello"})
    words = " ".join(run("disk", "ls", image).stdout.split())
    assert "RIVER KINGS 2 warnings" in words
    assert "bad.team 6 x 12 errors doc 5" in words
    assert "game.adf:T/a:14:5: warning HC601" in run("check", "game.adf:t").stdout
    run("play", "game.adf:T/a", "game.adf:t/B", "--seed", 1)
    assert run("fmt", "game.adf:T").stderr.count(".bak") == 1
    assert b"12 M\xfcller,M " in contents(image)["T/a"]
    run("check", "--fix", "--strict", "game.adf:T")
    assert contents(image)["doc"] == b"hello"


def test_a_change_made_meanwhile_is_not_overwritten():
    image = open_image(foreign_disk())
    new = changed(image, dates.now(), put=[NewFile(("x",), b"x")])
    theirs = foreign_disk({"theirs": b"1"}).read_bytes()
    with pytest.raises(HeadcoachError, match="changed since it was read"):
        save_in_place(image, new)
    assert image.path.read_bytes() == theirs


@pytest.mark.parametrize("failure", [OSError(28, "No space left on device"), KeyboardInterrupt()])
@pytest.mark.parametrize("write_number", [0, 1])
@pytest.mark.parametrize("step", ["open", "fsync", "replace"])
def test_a_failure_at_any_write_leaves_the_old_image(run, monkeypatch, step, write_number, failure):
    image = foreign_disk()
    before = image.read_bytes()
    owner = Path if step == "replace" else os
    real, calls = getattr(owner, step), []

    def failing(*arguments, **options):
        if step != "open" or (arguments[1] & os.O_EXCL and str(arguments[0]).endswith(".tmp")):
            calls.append(step)
            if len(calls) == write_number + 1:
                raise failure
        return real(*arguments, **options)

    with monkeypatch.context() as patched:
        patched.setattr(owner, step, failing)
        run("disk", "rm", image, "HeadCoach", status=2 if isinstance(failure, OSError) else 130)
    assert set(files_under(".").values()) == {before}


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize("write_number", [0, 1])
def test_a_process_killed_at_any_write_leaves_the_old_image(run, write_number):
    image = foreign_disk()
    before = image.read_bytes()
    if (child := os.fork()) == 0:
        survivals = iter(range(write_number))
        os.fsync = lambda _: next(survivals, None) is None and os._exit(9)
        try:
            run("disk", "rm", image, "HeadCoach")
        finally:
            os._exit(0)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 9
    assert image.read_bytes() == before


@needs("unadf")
@pytest.mark.parametrize(
    ("dos_type", "hd"), [(0, False), (1, False), (2, False), (3, False), (0, True), (3, True)]
)
def test_random_changes_agree_with_a_dictionary_and_with_unadf(dos_type, hd):
    dice = random.Random(dos_type + 10 * hd)
    path, expected = foreign_disk(dos_type=dos_type, hd=hd), dict(GAME_FILES)
    volume = open_image(path)
    names = [
        f"{drawer}{letter}{digit}"
        for drawer in ("", "Data/", "a/b/")
        for letter in "agm"
        for digit in "06"
    ]
    names += [f"n{number}" for number in range(40)]
    for _ in range(90):
        name = dice.choice(names + list(expected))
        if name in expected and dice.random() < 0.45:
            volume = changed(volume, dates.now(), remove=[volume.find(tuple(name.split("/")))])
            del expected[name]
        else:
            expected[name] = dice.randbytes(dice.choice([0, 1, 488, 489, 512, 2000, 2000, 37_000]))
            volume = changed(
                volume, dates.now(), put=[NewFile(tuple(name.split("/")), expected[name])]
            )
        assert {entry.name: entry.data for entry in volume.files} == expected
    path.write_bytes(floppy_bytes(volume))
    assert unadf(path) == expected
    assert (volume.damage, volume.notes) == ([], [])


def test_a_copy_does_not_replace_a_disk_that_we_packed(run):
    run("disk", "pack", "rebels", "-o", "x.adf")
    run("disk", "add", foreign_disk(), "comets", "-o", "x.adf", status=1)
    assert "rebels.team" in contents("x.adf")


def test_backups_count_on_after_old_ones_are_deleted(run):
    image = foreign_disk()
    write("game.adf.7.bak", image.read_bytes())
    run("disk", "add", image, "rebels")
    assert "game.adf.8.bak" in run("disk", "rm", image, "HeadCoach").stderr


@pytest.mark.parametrize("word", [80, 104])
def test_stray_bitmap_pointers_are_neither_followed_nor_changed(run, word):
    image = foreign_disk()
    set_word(image, 880, word, 5000)
    run("disk", "add", image, "rebels")
    assert block_at(image, 880).words[word] == 5000
