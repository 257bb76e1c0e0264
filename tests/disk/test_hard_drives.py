import gzip
import json
import random
import struct
from pathlib import Path

import pytest
from click.testing import CliRunner

import headcoach
from headcoach.disk import blocks
from headcoach.disk.blocks import Block
from headcoach.disk.file_data import UNREAD_SECTOR
from headcoach.disk.image import open_image
from headcoach.ui.cli.main import command
from tests.disk.images import (
    HARD_DRIVE_FILES,
    OTHER_TEAM,
    SYSTEM_FILES,
    amitools,
    contents,
    drive_with_63_sectors,
    drive_with_large_blocks,
    files_under,
    foreign_disk,
    hard_drive,
    overwrite,
    unadf,
    xdftool,
)
from tests.support import PLAIN, needs, swap, write

DRAWER = "Games/HeadCoach/Data"
BETTER = swap("Baird,M QB 3.0", "Baird,M QB 4.0")


def set_table_word(image, sector, word, value):
    """Change the partition table, and keep its checksum right."""
    words = list(struct.unpack_from(">64I", image.read_bytes(), sector * 512))
    words[word] = value
    overwrite(image, sector * 512, blocks.with_checksum(words, 2))


# 60 MB needs more bitmap blocks than the root can list, and 1 MB is smaller than an HD floppy.
@pytest.mark.parametrize("kind", ["ofs", "ffs", "ffs-1Mi", "ffs-60Mi", "rdb", "rdb-2048"])
def test_every_command_works_and_xdftool_agrees(run, kind):
    image, partition = hard_drive(kind), "DH1" if "rdb" in kind else None
    before, drawer = image.read_bytes(), f"DH1/{DRAWER}" if partition else DRAWER
    added = run("disk", "add", image, write("mine.team"), "rebels").stdout
    assert added == f"Added work.hdf:{drawer}/MINE\nAdded work.hdf:{drawer}/REBELS\n"
    assert Path("work.hdf.1.bak").read_bytes() == before
    run("set", f"work.hdf:{drawer}/mine", 12, "rank=4.0")
    run("disk", "rm", image, f"{drawer}/REBELS")
    assert xdftool(image, partition) == HARD_DRIVE_FILES | {f"{DRAWER}/MINE": BETTER.encode()}
    assert not partition or xdftool(image, "DH0") == SYSTEM_FILES
    assert "The disk is sound" in run("disk", "verify", image).stdout
    assert "Checked 3 files" in run("check", image).stdout
    run("disk", "extract", image, "-o", "out")
    assert files_under("out") == contents(image)
    assert (len(before), before[:4096]) == (image.stat().st_size, image.read_bytes()[:4096])


@needs("unadf")
@pytest.mark.parametrize("kind", ["ofs", "ffs"])
def test_unadf_reads_a_changed_hard_drive(run, kind):
    run("disk", "add", hard_drive(kind), write("mine.team"))
    assert unadf("work.hdf") == HARD_DRIVE_FILES | {f"{DRAWER}/MINE": PLAIN.encode()}


def test_the_listing_has_each_partition_and_describes_the_one_with_the_teams(run):
    listing = json.loads(run("disk", "ls", hard_drive("rdb"), "--json").stdout)
    assert (listing["volume"], listing["filesystem"]) == ("Work", "ffs")
    assert [(each["name"], each["volume"]) for each in listing["partitions"]] == [
        ("DH0", "System"),
        ("DH1", "Work"),
    ]
    assert {file["path"] for file in listing["files"]} == {
        *(f"DH0/{name}" for name in SYSTEM_FILES),
        *(f"DH1/{name}" for name in HARD_DRIVE_FILES),
    }


@pytest.mark.parametrize("start", ["DH1/", "dh1:", "Work:", "work/", "", "DH1\\"])
def test_a_partition_is_named_in_any_usual_way(start):
    hard_drive("rdb")
    assert headcoach.load(f"work.hdf:{start}{DRAWER}/BEARS").name == "OLD BOYS"


def test_a_path_that_fits_two_partitions_or_none_is_refused(run):
    image = hard_drive("rdb")
    assert "DH0 or DH1" in run("disk", "add", image, "rebels", "--dir", "New", status=2).stderr
    for drawer in ("DH0:New", "Work\\New"):
        run("disk", "add", image, "rebels", "--dir", drawer)
    error = run("disk", "rm", image, "New/REBELS", status=2).stderr
    assert "could be DH0/New/REBELS or DH1/New/REBELS" in error
    assert "is a partition" in run("disk", "rm", image, "DH0", status=1).stderr


def test_a_draft_in_another_drawer_is_left_alone_and_named(run):
    image = hard_drive("rdb")
    run("disk", "add", image, "comets")
    run("disk", "add", image, write("mine.team"), "--dir", "DH0/Drafts")
    result = run("disk", "add", image, write("mine.team", BETTER))
    assert result.stdout == f"Added work.hdf:DH1/{DRAWER}/MINE\n"
    assert "DH0/Drafts too" in result.stderr
    assert contents(image)["DH0/Drafts/mine"] == PLAIN.encode()


def test_partitions_without_teams_are_not_guessed_between(run):
    image = hard_drive("rdb")
    run("disk", "rm", image, f"{DRAWER}/BEARS", "Games/HeadCoach/template.team")
    assert "start --dir with DH0 or DH1" in run("disk", "add", image, "rebels", status=1).stderr


def test_a_copy_leaves_the_hard_drive_alone(run):
    before = hard_drive().read_bytes()
    run("disk", "add", "work.hdf", "rebels", "-o", "copy.hdf")
    assert (
        "name it .hdf" in run("disk", "add", "work.hdf", "comets", "-o", "x.adf", status=1).stderr
    )
    assert "--force" in run("disk", "add", "work.hdf", "comets", "-o", "copy.hdf", status=1).stderr
    assert files_under(".").keys() == {"work.hdf", "copy.hdf"}
    assert Path("work.hdf").read_bytes() == before
    assert f"{DRAWER}/REBELS" in xdftool("copy.hdf")


@pytest.mark.parametrize(
    ("mark", "name"), [(b"PFS\3", "PFS3"), (b"PDS\3", "PFS3"), (b"SFS\0", "SFS")]
)
def test_other_file_systems_are_named_with_the_way_out(run, mark, name):
    plain, image = write("plain.hdf", mark + bytes(3_000_000)), hard_drive("rdb")
    set_table_word(image, 2, 48, int.from_bytes(mark))
    before = files_under(".")
    for arguments in (["ls"], ["verify"], ["add", "rebels"], ["rm", "DH1/x"]):
        for each in (plain, image):
            error = run("disk", arguments[0], each, *arguments[1:], status=1).stderr
            assert f"uses {name}" in error
            assert f"disk launch {each} FOLDER" in error
    assert files_under(".") == before
    run("disk", "add", image, "rebels", "--dir", "DH0")
    run("check", "work.hdf:DH0")


def test_an_unformatted_partition_is_no_damage(run):
    image = hard_drive("rdb")
    device = open_image(image).volumes[0].device
    overwrite(image, device.start, bytes(device.block_count * device.block_bytes))
    assert "DH0 is not formatted" in run("disk", "verify", image).stdout
    run("disk", "add", image, "rebels")


def test_an_image_past_the_limit_or_packed_is_refused(run, monkeypatch):
    packed = write("x.hdz", gzip.compress(hard_drive("rdb").read_bytes()))
    assert "unpack it first" in run("disk", "ls", packed, status=1).stderr
    monkeypatch.setattr("headcoach.disk.hard_drive.MAX_HARD_DRIVE_BYTES", 5_000_000)
    assert "larger than 4 GB" in run("disk", "ls", "work.hdf", status=1).stderr


def test_a_floppys_image_that_is_kept_on_a_hard_drive_is_only_a_file(run):
    overwrite(foreign_disk(), 512 * 40, UNREAD_SECTOR)
    amitools("xdftool", hard_drive(), "write", "game.adf")
    run("disk", "verify", "work.hdf")
    assert contents("work.hdf")["game.adf"] == Path("game.adf").read_bytes()


def test_a_hard_drive_that_changes_while_it_is_read_is_refused():
    image = open_image(hard_drive())
    overwrite(image.path, image.storage.size, b"x")
    with pytest.raises(headcoach.HeadcoachError, match="changed since it was read"):
        image.refuse_if_changed()


def with_odd_bytes():
    return write("work.hdf", hard_drive().read_bytes() + b"64 bytes" * 8)


def as_windows_leaves_it():
    overwrite(image := hard_drive("rdb"), 0xDC, b"\x80\x12\x34\x56")
    return image


def with_part_of_its_last_cylinder():
    device = open_image(image := hard_drive("rdb")).volumes[-1].device
    return write(image, image.read_bytes()[: device.offset_of(device.block_count - 5)])


@pytest.mark.parametrize(
    "make",
    [
        with_odd_bytes,
        as_windows_leaves_it,
        with_part_of_its_last_cylinder,
        drive_with_63_sectors,
        drive_with_large_blocks,
    ],
)
def test_what_an_emulator_accepts_is_no_damage(run, make):
    before = (image := make()).read_bytes()
    assert "The disk is sound" in run("disk", "verify", image).stdout
    run("disk", "add", image, write("mine.team"))
    files = {name.removeprefix("DH1/"): data for name, data in contents(image).items()}
    assert files.items() >= (HARD_DRIVE_FILES | {f"{DRAWER}/MINE": PLAIN.encode()}).items()
    after = image.read_bytes()
    assert (len(after), after[:512], after[-512:]) == (len(before), before[:512], before[-512:])


@pytest.mark.parametrize("word", [blocks.BITMAP_VALID, blocks.BITMAP_BLOCKS], ids=["flag", "list"])
@pytest.mark.parametrize("kind", ["ofs", "ffs-60Mi", "rdb-2048"])
def test_a_hard_drives_bitmap_is_repaired_to_a_copy(run, kind, word):
    sound = open_image(image := hard_drive(kind)).volumes[-1]
    device, entries, free_blocks = sound.device, sound.entries, sound.free_blocks
    overwrite(image, device.offset_of(device.root), device.block(device.root).with_word(word, 0))
    assert "-o COPY.hdf" in run("disk", "add", image, "rebels", status=1).stderr
    run("disk", "repair", image, "-o", "copy.hdf")
    copy = open_image(Path("copy.hdf"))
    assert (copy.damage, copy.notes) == ([], [])
    assert (copy.volumes[-1].entries, copy.volumes[-1].free_blocks) == (entries, free_blocks)
    part = ["open", "part=DH1", "+"] if device.partition else []
    amitools("xdftool", "copy.hdf", *part, "write", write("theirs", bytes(99_999)))
    assert xdftool("copy.hdf", device.partition) == HARD_DRIVE_FILES | {"theirs": bytes(99_999)}
    run("disk", "verify", "copy.hdf")


TABLE_DAMAGE = {
    "loop": (lambda image: set_table_word(image, 2, 4, 1), "loop"),
    "overlap": (lambda image: set_table_word(image, 1, 42, 200), "overlaps another"),
    "over the table": (lambda image: set_table_word(image, 1, 41, 0), "the partition table"),
    "checksum": (lambda image: overwrite(image, 512 + 100, b"x"), "wrong checksum"),
    "pointer": (lambda image: set_table_word(image, 2, 4, 10**9), "table is broken"),
    "size": (lambda image: set_table_word(image, 1, 33, 0), "impossible size"),
    "cut short": (lambda image: write(image, image.read_bytes()[:5_000_000]), "cut short"),
}


@pytest.mark.parametrize("kind", TABLE_DAMAGE)
def test_a_damaged_partition_table_is_named_and_nothing_is_written(run, kind):
    (spoil, words), image = TABLE_DAMAGE[kind], hard_drive("rdb")
    spoil(image)
    before = files_under(".")
    assert words in run("disk", "verify", image, status=1).output
    run("disk", "add", image, "rebels", "--dir", "DH0", "--force", status=1)
    assert files_under(".") == before


def test_the_files_of_a_plain_image_that_is_cut_short_are_rescued(run):
    write("work.hdf", hard_drive().read_bytes()[:2_500_000])
    assert "cut short" in run("disk", "extract", "work.hdf", "-o", "out", status=1).stderr
    assert files_under("out") == HARD_DRIVE_FILES


def corrupt(image, dice):
    volume = dice.choice(open_image(image).volumes)
    device = volume.device
    used = [device.root, *volume.bitmap.numbers]
    used += [block for entry in volume.entries for block in entry.blocks[:2]]
    number, word = dice.choice(used), dice.choice([*range(8), *range(-51, -46), *range(-4, 0), -24])
    value = dice.choice([*used, 0, 1, device.block_count, 2**31, 2**32 - 1])
    kind = dice.choice(["word", "word", "noise", "cut", "table" if volume.top else "word"])
    if kind == "word":
        data = Block(number, device.read(number)).with_word(word, value)
        overwrite(image, device.offset_of(number), data)
    elif kind == "noise":
        overwrite(
            image, device.offset_of(dice.choice([0, number])), dice.randbytes(dice.randint(1, 600))
        )
    elif kind == "cut":
        write(image, image.read_bytes()[: dice.randrange(image.stat().st_size)])
    else:
        word = dice.choice([1, 4, 7, 9, 33, 35, 36, 37, 38, 41, 42, 48])
        set_table_word(image, dice.randrange(3), word, dice.choice([value, dice.randrange(300)]))


@pytest.mark.parametrize("seed", range(60))
def test_no_corruption_hangs_crashes_or_is_written_to(seed):
    dice = random.Random(seed)
    image = hard_drive(dice.choice(["ofs", "ffs", "rdb", "rdb-2048"]))
    corrupt(image, dice)
    before = image.read_bytes()

    def status(*arguments):
        return CliRunner().invoke(command, arguments, catch_exceptions=False).exit_code

    is_sound = status("disk", "verify", "work.hdf") == 0
    assert status("disk", "extract", "work.hdf", "-o", "out") == (not is_sound)
    if status("disk", "add", "work.hdf", "comets") == 0:
        assert not open_image(Path("work.hdf.1.bak")).damage
        assert files_under("out").items() < contents(image).items()
    else:
        assert image.read_bytes() == before


def game_folder():
    for name, data in HARD_DRIVE_FILES.items():
        write(f"DH0/{name}", data)
    return Path("DH0")


def test_a_folder_takes_teams_as_an_image_does(run):
    folder, place = game_folder(), Path("DH0", DRAWER, "MINE")
    typed = swap("Baird", "Müller").replace("\n", "\r\n")
    assert run("disk", "add", folder, write("mine.team", typed)).stdout == f"Added {place}\n"
    assert "Up to date" in run("disk", "add", folder, "mine.team").stdout
    assert "Replaced" in run("disk", "add", folder, write("mine.team", BETTER)).stdout
    run("disk", "add", folder, "mine.team", "--dir", "games\\new")
    assert files_under(folder) == HARD_DRIVE_FILES | {
        f"{DRAWER}/MINE": BETTER.encode(),
        f"{DRAWER}/MINE.1.bak": swap("Baird", "Müller").encode("latin-1"),
        "Games/new/mine": BETTER.encode(),
    }


def test_a_folder_is_refused_before_any_write(run):
    folder = game_folder()
    write(folder / DRAWER / "BEARS.uaem", "----r-e- 1988-01-01 00:00:00.00 \n")
    before = files_under(folder)
    for content, words in ((PLAIN, "another team"), (OTHER_TEAM + b"$ new\n", "protected")):
        bears = write("bears.team", content)
        assert words in run("disk", "add", folder, "rebels", bears, status=1).stderr
    run("disk", "add", folder, "rebels", "-o", "copy", status=2)
    assert "is a folder" in run("disk", "ls", folder, status=2).stderr
    assert files_under(folder) == before
    run("disk", "add", folder, "bears.team", "--force")


def test_a_folders_names_are_those_that_fs_uae_decodes(run):
    folder, team = game_folder(), write("100%41.team")
    place = Path("DH0", DRAWER, "100%2541")
    assert run("disk", "add", folder, team).stdout == f"Added {place}\n"
    assert run("disk", "add", folder, team).stdout == f"Up to date: {place}\n"
    run("export", team, "rebels", "-o", "out")
    assert files_under("out").keys() == {"100%2541.team", "rebels.team"}


def test_export_writes_many_teams_into_a_folder(run):
    write("league/mine.team", swap("Baird", "Müller"))
    run("export", "league", "rebels", f"{foreign_disk()}:Data", "-o", "out")
    written = files_under("out")
    assert written.keys() == {"mine.team", "rebels.team", "BEARS"}
    assert written["mine.team"] == swap("Baird", "Müller").encode("latin-1")
    assert "--force" in run("export", "comets", write("mine.team"), "-o", "out", status=1).stderr
    assert "would both be" in run("export", "league", "mine.team", "-o", "x", status=1).stderr
    assert files_under("out") == written
    run("export", "comets", "-o", "out")
    run("export", "comets", "-o", "new/")
    assert files_under("new").items() < files_under("out").items()


@pytest.mark.parametrize(("name", "status"), [("x.team", 2), ("-", 2), ("x.adf", 1), ("x.lha", 1)])
def test_many_teams_are_not_exported_under_a_files_name(run, name, status):
    run("export", "rebels", "comets", "-o", name, status=status)
    assert list(Path().iterdir()) == []
