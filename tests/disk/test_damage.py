import gzip
import os
import random
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from headcoach.disk import blocks
from headcoach.disk.file_data import UNREAD_SECTOR
from headcoach.ui.cli.main import command
from tests.disk.images import (
    BITMAP,
    GAME_FILES,
    ROOT,
    block_at,
    blocks_of,
    contents,
    files_under,
    flip_bitmap_bit,
    foreign_disk,
    open_volume,
    overwrite,
    set_word,
    xdftool,
)
from tests.support import write

BEARS = "Data/BEARS"


def header(image, path=BEARS):
    return blocks_of(image, path)[0]


def loop(image, path, word, target=0):
    set_word(image, blocks_of(image, path)[target], word, blocks_of(image, path)[target])


# How to spoil the disk, what verify says, and the files that are lost.
DAMAGE = {
    "looped chain": (lambda image: loop(image, BEARS, blocks.NEXT_IN_CHAIN), "loop", []),
    "looped extension": (
        lambda image: loop(image, "HeadCoach", blocks.EXTENSION, 1),
        "loop",
        ["HeadCoach"],
    ),
    "drawer inside itself": (lambda image: loop(image, "Data", blocks.TABLE), "loop", []),
    "used block marked free": (lambda image: flip_bitmap_bit(image, header(image) + 1), BEARS, []),
    "bitmap out of date": (
        lambda image: set_word(image, ROOT, blocks.BITMAP_VALID, 0),
        "out of date",
        [],
    ),
    "bitmap checksum": (lambda image: overwrite(image, 881 * 512 + 99, b"x"), "bitmap", []),
    "header checksum": (
        lambda image: overwrite(image, header(image) * 512 + 20, b"x"),
        "checksum",
        [],
    ),
    "data checksum": (
        lambda image: overwrite(image, header(image) * 512 + 600, b"~"),
        "checksum",
        [BEARS],
    ),
    "pointer off the disk": (
        lambda image: set_word(image, header(image), 77, 99_999),
        "not on the disk",
        [BEARS],
    ),
    "wrong size": (
        lambda image: set_word(image, header(image), blocks.FILE_SIZE, 2**31),
        "size",
        [BEARS],
    ),
    "root destroyed": (lambda image: overwrite(image, ROOT * 512, bytes(512)), "root block", []),
    "boot block destroyed": (lambda image: overwrite(image, 0, b"VIRUS"), "boot block", []),
    "one byte too long": (lambda image: overwrite(image, 901_120, b"\0"), "901,121 bytes", []),
    "cut short": (
        lambda image: image.write_bytes(
            image.read_bytes()[: (header(image, "Data/empty") + 1) * 512]
        ),
        "cut short",
        [],
    ),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_damage_is_named_the_rest_is_rescued_and_nothing_is_written(run, kind):
    spoil, words, lost = DAMAGE[kind]
    image = foreign_disk()
    spoil(image)
    before = image.read_bytes()
    assert words in run("disk", "verify", image, status=1).stdout
    assert words in run("disk", "ls", image, status=1).stderr
    assert "damaged" in run("disk", "add", image, "rebels", "--force", status=1).stderr
    assert "damaged" in run("disk", "rm", image, "template.team", status=1).stderr
    assert "damaged" in run("fmt", "game.adf:template.team", status=1).stderr
    assert files_under(".") == {"game.adf": before}
    messages = run("disk", "extract", image, "-o", "out", status=1).stderr
    assert files_under("out") == {
        name: data for name, data in GAME_FILES.items() if name not in lost
    }
    assert all(f"{name} could not be rescued" in messages for name in lost)


def test_the_last_blocks_of_the_bitmap_are_checked_too(run):
    image = foreign_disk({"big": bytes(488 * 880)})
    assert 1750 in blocks_of(image, "big")
    flip_bitmap_bit(image, 1750)
    assert "big" in run("disk", "verify", image, status=1).stdout


def test_an_ffs_file_is_not_trusted_on_a_damaged_header(run):
    image = foreign_disk(dos_type=1)
    overwrite(image, header(image) * 512 + 20, b"x")
    assert contents(image) == GAME_FILES | {BEARS: None}
    assert "Data/BEARS: the file is damaged" in run("show", f"{image}:{BEARS}", status=1).stderr


def unlist(image, path):
    set_word(image, ROOT, block_at(image, ROOT).words.index(header(image, path)), 0)


def test_a_leftover_header_is_no_damage_and_is_left_alone(run):
    image = foreign_disk({"gone": b"x", "kept": b"y"})
    gone = blocks_of(image, "gone")
    unlist(image, "gone")
    before = [block_at(image, block).data for block in gone]
    printed = run("disk", "verify", image).stdout
    assert all(words in printed for words in ("1 leftover header", "gone", "It has 1 file"))
    run("disk", "add", image, "rebels")
    assert contents(image).keys() == {"kept", "rebels.team"}
    assert [block_at(image, block).data for block in gone] == before
    assert "--unlisted would add 1 file" in run("disk", "extract", image, "-o", "out").stderr
    assert "gone" not in files_under("out")
    run("disk", "extract", image, "-o", "out", "--unlisted")
    assert files_under("out")["gone"] == b"x"


def test_the_leftover_of_a_replaced_file_does_not_hide_it(run):
    image = foreign_disk({"Prefs": b"new", "other": b"old"})
    old = header(image, "other")
    unlist(image, "other")
    overwrite(image, old * 512 + 432, b"\5Prefs")
    set_word(image, old, blocks.NEXT_IN_CHAIN, header(image, "Prefs"))
    run("disk", "extract", image, "-o", "out", "--unlisted")
    assert files_under("out") == {"Prefs": b"new", "Prefs~2": b"old"}


def test_a_deleted_file_does_not_come_back(run):
    image = foreign_disk({"gone": b"x"})
    gone = blocks_of(image, "gone")
    unlist(image, "gone")
    for block in gone:
        flip_bitmap_bit(image, block)
    assert "gone" not in run("disk", "verify", image).stdout


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b"hello", "not an ADF"),
        (b"DMS!" + bytes(99), "DMS"),
        (b"CAPS" + bytes(99), "IPF"),
        (b"PK\x03\x04" + bytes(99), "zip"),
        (b"DOS\0" + bytes(99), "cut short"),
        (b"DOS\0" + bytes(901_116), "its own loader"),
        (random.Random(1).randbytes(901_120), "its own loader"),
        (bytes(2**21 + 1), "larger than 2 MB"),
        (gzip.compress(bytes(30_000_000)), "larger than 2 MB"),
        (b"\x1f\x8b nonsense", "compressed file is damaged"),
    ],
    ids=[
        "empty",
        "text",
        "dms",
        "ipf",
        "zip",
        "short",
        "own-loader",
        "noise",
        "huge",
        "gzip-bomb",
        "bad-gzip",
    ],
)
@pytest.mark.parametrize("arguments", [("disk", "verify"), ("disk", "ls"), ("check",)])
def test_what_is_no_amigados_disk_is_named(run, arguments, data, words):
    assert words in run(*arguments, write("x.adf", data), status=1).stderr


def test_a_cut_short_adz_gives_up_what_it_has(run):
    write("x.adz", gzip.compress(foreign_disk().read_bytes())[:-100])
    run("disk", "extract", "x.adz", "-o", "out", status=1)
    assert files_under("out") == GAME_FILES


def test_extraction_stays_in_its_folder_and_renames_what_windows_forbids(run):
    names = {
        ("..", "up"): "._/up",
        ("../x",): ".._x",
        ("/etc",): "_etc",
        ("a\\b",): "a_b",
        ("a:b",): "a_b~2",
        ("CON",): "_CON",
        ("nul.txt",): "_nul.txt",
        ("what?",): "what_",
        ("end ",): "end_",
        ("new\nline",): "new_line",
        ("é",): "é",
        ("É",): "É~2",
    }
    image = foreign_disk({path: repr(path).encode() for path in names})
    messages = run("disk", "extract", image, "-o", "deep/out").stderr
    assert files_under(".").keys() == {"game.adf", *(f"deep/out/{name}" for name in names.values())}
    assert len(set(files_under("deep").values())) == len(names)
    assert "CON is written as" in messages


def test_extraction_replaces_nothing(run):
    image = foreign_disk()
    write("out/template.team", "mine")
    run("disk", "extract", image, "-o", "out", status=1)
    assert files_under("out") == {"template.team": b"mine"}


@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")
def test_extraction_follows_no_link(run):
    image = foreign_disk()
    Path("out").mkdir()
    Path("elsewhere").mkdir()
    Path("out/Data").symlink_to("../elsewhere")
    assert "link" in run("disk", "extract", image, "-o", "out", "--force", status=1).stderr
    assert files_under("elsewhere") == {}


@pytest.mark.parametrize("seed", range(60))
def test_no_corruption_crashes_or_costs_a_file(run, seed):
    dice = random.Random(seed)
    run(
        "disk",
        "pack",
        "rebels",
        "otters",
        "--dir",
        "a/b",
        "--fs",
        dice.choice(["ofs", "ffs"]),
        "-o",
        "x.adf",
    )
    image = Path("x.adf")
    used = [
        ROOT,
        ROOT + 1,
        *(block for entry in open_volume(image).entries for block in entry.blocks[:2]),
    ]
    for _ in range(dice.randint(1, 3)):
        word = dice.choice(
            [0, 1, 2, 3, 77, 78, 79, 81, 108, 124, 125, 126, 127, dice.randrange(128)]
        )
        if dice.random() < 0.8:
            set_word(image, dice.choice(used), word, dice.choice([*used, 0, 1, 2, 1760, 2**32 - 1]))
        else:
            overwrite(
                image, dice.choice(used) * 512 + word * 4, dice.randbytes(dice.choice([1, 512]))
            )
    before = image.read_bytes()

    def status(*arguments):
        return CliRunner().invoke(command, arguments, catch_exceptions=False).exit_code

    is_sound = status("disk", "verify", "x.adf") == 0
    assert {status("disk", "ls", "x.adf"), status("disk", "extract", "x.adf", "-o", "out")} == {
        not is_sound
    }
    status("check", "x.adf")
    files = contents(image) if is_sound else None
    if status("disk", "add", "x.adf", "comets") == 0:
        assert files.items() < contents(image).items()
    else:
        assert image.read_bytes() == before


@pytest.mark.parametrize(
    ("hd", "size", "words"),
    [
        (False, 961_120, "where a disk has 901,120"),
        (True, 990_000, "of 1,802,240"),
        (True, 940_000, "of 1,802,240"),
    ],
)
def test_the_density_of_an_odd_sized_image_is_told_by_its_root_block(run, hd, size, words):
    image = write("x.adf", foreign_disk({"a": b"x"}, hd=hd).read_bytes()[:size].ljust(size, b"\0"))
    printed = run("disk", "verify", image, status=1).stdout
    assert words in printed
    assert "root block" not in printed


def test_a_gzip_file_of_several_members_is_read_whole(run):
    data = foreign_disk().read_bytes()
    run(
        "disk",
        "verify",
        write("x.adz", gzip.compress(data[:450_560]) + gzip.compress(data[450_560:])),
    )


def test_a_bitmap_flag_of_one_is_valid(run):
    image = foreign_disk()
    set_word(image, ROOT, blocks.BITMAP_VALID, 1)
    run("disk", "verify", image)
    run("disk", "add", image, "rebels")
    assert block_at(image, ROOT).words[blocks.BITMAP_VALID] == 1


@pytest.mark.parametrize("dos_type", [0, 1], ids=["ofs", "ffs"])
def test_a_sector_that_was_not_read_loses_its_file(run, dos_type):
    image = foreign_disk(dos_type=dos_type)
    overwrite(image, blocks_of(image, "template.team")[2] * 512, b"-=[BAD SECTOR]=-" * 32)
    printed = " ".join(run("disk", "verify", image, status=1).stdout.split())
    assert re.search("template.team cannot be read: .* Greaseweazle could not read", printed)
    assert "template.team could not" in run("disk", "extract", image, "-o", "out", status=1).stderr
    assert files_under("out").keys() == GAME_FILES.keys() - {"template.team"}
    run("disk", "repair", image, "-o", "copy.adf", status=1)


@pytest.mark.parametrize(("block", "status"), [(40, 0), (1, 1)], ids=["free", "boot"])
def test_an_unread_sector_outside_the_files_is_named(run, block, status):
    overwrite(foreign_disk(), block * 512, UNREAD_SECTOR)
    assert "could not read 1 sector" in run("disk", "verify", "game.adf", status=status).stdout


BITMAP_DAMAGE = {
    **{kind: DAMAGE[kind][0] for kind in DAMAGE if "bitmap" in kind or "marked free" in kind},
    "pointer into a file": lambda image: set_word(image, ROOT, blocks.BITMAP_BLOCKS, header(image)),
    "no pointer": lambda image: set_word(image, ROOT, blocks.BITMAP_BLOCKS, 0),
    "unread": lambda image: overwrite(image, BITMAP * 512, UNREAD_SECTOR),
}


@pytest.mark.parametrize("kind", BITMAP_DAMAGE)
def test_a_floppy_whose_only_fault_is_its_bitmap_is_repaired_to_a_copy(run, kind):
    image = foreign_disk()
    sound = open_volume(image)
    BITMAP_DAMAGE[kind](image)
    before = image.read_bytes()
    assert "disk repair" in run("disk", "verify", image, status=1).stdout
    assert "disk repair" in run("disk", "add", image, "rebels", status=1).stderr
    run("disk", "repair", image, "-o", image, "--force", status=2)
    run("disk", "repair", image, "-o", "copy.adf")
    copy = open_volume("copy.adf")
    assert (copy.entries, copy.free_blocks, copy.damage) == (sound.entries, sound.free_blocks, [])
    assert image.read_bytes() == before
    run("disk", "add", "copy.adf", "rebels")
    assert xdftool("copy.adf").items() > GAME_FILES.items()


@pytest.mark.parametrize("kind", sorted(DAMAGE.keys() - BITMAP_DAMAGE.keys()))
def test_other_damage_is_not_repaired(run, kind):
    DAMAGE[kind][0](foreign_disk())
    assert "disk repair" not in run("disk", "verify", "game.adf", status=1).stdout
    assert "disk extract" in run("disk", "repair", "game.adf", "-o", "copy.adf", status=1).stderr
    assert not Path("copy.adf").exists()


def test_a_repair_keeps_reserved_blocks_and_names_what_counts_as_deleted(run):
    image = foreign_disk({"gone": b"x"})
    unlist(image, "gone")
    flip_bitmap_bit(image, 500)
    set_word(image, ROOT, blocks.BITMAP_VALID, 0)
    run("disk", "repair", image, "-o", "copy.adf")
    printed = run("disk", "verify", "copy.adf").stdout
    assert all(words in printed for words in ("reserves 1 block", "1 leftover header"))
    assert "no repair" in run("disk", "repair", "copy.adf", "-o", "x.adf", status=1).stderr
    set_word(image, ROOT, blocks.BITMAP_BLOCKS, 0)
    remarks = run("disk", "repair", image, "-o", "other.adf").stderr
    assert "counts as deleted, and is still in game.adf: gone" in remarks
