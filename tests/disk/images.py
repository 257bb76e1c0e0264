"""Making disks as amitools alone makes them, spoiling them, and having unadf judge them."""

import struct
import subprocess
import tempfile
from io import BytesIO
from pathlib import Path

from amitools.fs.ADFSVolume import ADFSVolume
from amitools.fs.blkdev.ADFBlockDevice import ADFBlockDevice
from amitools.fs.FSString import FSString
from amitools.fs.MetaInfo import MetaInfo
from amitools.fs.TimeStamp import TimeStamp

from headcoach.disk.blocks import Block
from headcoach.disk.scan import open_volume
from tests.support import PLAIN, swap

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


def contents(image):
    return {entry.name: entry.data for entry in open_volume(Path(image)).files}


def blocks_of(image, path):
    return open_volume(image).find(tuple(path.split("/"))).blocks


def overwrite(image, offset, data):
    with image.open("r+b") as file:
        file.seek(offset)
        file.write(data)


def set_word(image, block, word, value):
    """Change a word and keep the checksum right, as faulty software would."""
    overwrite(image, block * 512, Block.at(image.read_bytes(), block).with_word(word, value))


def flip_bitmap_bit(image, block):
    words = list(Block.at(image.read_bytes(), BITMAP).words)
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
