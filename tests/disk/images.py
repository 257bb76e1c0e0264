"""Making disks as amitools alone makes them, spoiling them, and having unadf judge them."""

import struct
import subprocess
import sys
import tempfile
from contextlib import chdir
from functools import cache
from io import BytesIO
from pathlib import Path

from amitools.fs.ADFSVolume import ADFSVolume
from amitools.fs.blkdev.ADFBlockDevice import ADFBlockDevice
from amitools.fs.FSString import FSString
from amitools.fs.MetaInfo import MetaInfo
from amitools.fs.TimeStamp import TimeStamp

from headcoach.disk.blocks import Block
from headcoach.disk.image import open_image
from tests.support import PLAIN, swap, write

ROOT, BITMAP = 880, 881
OTHER_TEAM = swap("RIVER KINGS", "OLD BOYS").replace(",", "son,").encode()
GAME_FILES = {
    "HeadCoach": bytes(range(256)) * 200,
    "template.team": PLAIN.encode(),
    "s/startup-sequence": b"HeadCoach\n",
    "Data/BEARS": OTHER_TEAM,
    "Data/empty": b"",
}


def foreign_disk(files=GAME_FILES, dos_type=0, *, hd=False, name="game.adf", protection=0x20):
    device = ADFBlockDevice(None, fobj=BytesIO(), hd=hd)
    device.create()
    volume = ADFSVolume(device)
    volume.create(FSString("headcoach1"), dos_type=0x444F5300 + dos_type, boot_code=b"boot" * 200)
    drawers = {(): volume.root_dir}
    for number, (path, data) in enumerate(files.items()):
        *parents, leaf = path if isinstance(path, tuple) else path.split("/")
        details = MetaInfo(protection, TimeStamp(3000 + number, 5, 7), FSString(f"note {number}"))
        for depth, parent in enumerate(parents):
            if (key := tuple(parents[: depth + 1])) not in drawers:
                drawers[key] = drawers[key[:-1]].create_dir(FSString(parent), details)
        drawers[tuple(parents)].create_file(FSString(leaf), data, details)
    volume.close()
    Path(name).write_bytes(device.data)
    return Path(name)


def amitools(tool, *arguments):
    command = [sys.executable, "-m", f"amitools.tools.{tool}", *map(str, arguments)]
    subprocess.run(command, capture_output=True, check=True)


def _filling(volume, filesystem, files):
    """xdftool's commands to format a volume and write these files."""
    words = ["format", volume, filesystem]
    drawers = {parent.as_posix() for name in files for parent in Path(name).parents[:-1]}
    for drawer in sorted(drawers):
        words += ["+", "makedir", drawer]
    for name, data in files.items():
        words += ["+", "write", write(f"source/{name}", data), name]
    return words


HARD_DRIVE_FILES = {f"Games/HeadCoach/{name}": data for name, data in GAME_FILES.items()}
SYSTEM_FILES = {"C/List": bytes(range(256)), "Prefs/notes": b"hello"}


@cache
def _hard_drive(kind):
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        if kind.startswith("rdb"):
            block_bytes = kind.partition("-")[2] or 512
            partitions = f"add size=30% dostype=DOS0 + add size=60% dostype=DOS3 bs={block_bytes}"
            amitools("rdbtool", "x.hdf", *f"create size=6Mi + init + {partitions}".split())
            system = _filling("System", "ofs", SYSTEM_FILES)
            amitools("xdftool", "x.hdf", "open", "part=0", "+", *system)
            work = _filling("Work", "ffs+intl", HARD_DRIVE_FILES)
            amitools("xdftool", "x.hdf", "open", "part=1", "+", *work)
        else:
            filesystem, _, shape = kind.partition("-")
            work = _filling("Work", filesystem, HARD_DRIVE_FILES)
            shape = shape.split() if "=" in shape else [f"size={shape or '3Mi'}"]
            amitools("xdftool", "x.hdf", "create", *shape, "+", *work)
        return Path("x.hdf").read_bytes()


def hard_drive(kind="ffs", name="work.hdf"):
    """`ofs` or `ffs` with a size or a shape, or `rdb` with an optional size of block for DH1."""
    return write(name, _hard_drive(kind))


def drive_with_large_blocks(name="large.hdf"):
    return hard_drive("ffs-size=4Mi bs=1024", name)


def drive_with_63_sectors(name="ide.hdf"):
    """UAE uses whole cylinders of the file, and ignores the rest."""
    return write(name, _hard_drive("ffs-chs=20,4,63") + bytes(200 * 512))


def xdftool(image, partition=None):
    """What amitools reads, by its own reader."""
    with tempfile.TemporaryDirectory() as folder:
        part = ["open", f"part={partition}", "+"] if partition else []
        amitools("xdftool", "-r", image, *part, "unpack", Path(folder, "files"))
        return files_under(Path(folder, "files"))


def open_volume(image):
    (volume,) = open_image(Path(image)).volumes
    return volume


def contents(image):
    return {entry.name: entry.data for entry in open_image(Path(image)).files}


def block_at(image, number):
    return Block(number, Path(image).read_bytes()[number * 512 :][:512])


def blocks_of(image, path):
    return open_volume(image).find(tuple(path.split("/"))).blocks


def overwrite(image, offset, data):
    with image.open("r+b") as file:
        file.seek(offset)
        file.write(data)


def set_word(image, block, word, value):
    """Change a word and keep the checksum right, as faulty software would."""
    overwrite(image, block * 512, block_at(image, block).with_word(word, value))


def flip_bitmap_bit(image, block):
    words = list(block_at(image, BITMAP).words)
    words[1 + (block - 2) // 32] ^= 1 << (block - 2) % 32
    words[0] = -sum(words[1:]) % 2**32
    overwrite(image, BITMAP * 512, struct.pack(">128I", *words))


def files_under(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def unadf(image):
    """What ADFlib reads. It can fail and still exit 0, so only the bytes count."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            ["unadf", Path(image).absolute(), "-d", folder], capture_output=True, check=True
        )
        return files_under(folder)
