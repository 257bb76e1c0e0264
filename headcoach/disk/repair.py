"""Rebuilding the bitmap of a floppy that has no other fault."""

from collections.abc import Iterator
from dataclasses import replace

from headcoach.disk import blocks
from headcoach.disk.bitmap import Bitmap, DiskFullError
from headcoach.disk.blocks import Block
from headcoach.disk.changes import confirm
from headcoach.disk.image import Image
from headcoach.disk.scan import scan
from headcoach.text.errors import HeadcoachError

_VALID = 2**32 - 1


def repaired(image: Image) -> Image:
    """The image with a right bitmap. Files that no drawer lists count as deleted."""
    volume = image.volumes[0]
    device, keep = volume.device, volume.blocks_to_keep
    if not image.damage:
        raise HeadcoachError(f"{image.name}: the disk is sound, so it needs no repair")
    if keep is None:
        raise HeadcoachError(
            f"{image.name}: only a floppy whose sole fault is its bitmap can be repaired, but here"
            f" {image.damage[0]}. `disk extract` rescues the files"
        )
    is_free = (n >= device.reserved and n not in keep for n in range(device.block_count))
    bitmap = Bitmap(device, [], bytes(is_free))
    root = device.block(device.root)
    number = root.words[blocks.BITMAP_BLOCKS]
    if volume.bitmap is None and not (number == root.number + 1 and bitmap.is_free[number]):
        # The root may point anywhere, even into a game's own data.
        try:
            number = bitmap.allocate()
        except DiskFullError:
            raise HeadcoachError(f"{image.name}: no block is free for a new bitmap") from None
    bitmap.numbers.append(number)
    bitmap.is_free[number] = 0
    root = Block(root.number, root.with_word(blocks.BITMAP_BLOCKS, number))
    changes = dict(bitmap.changed_blocks())
    changes[root.number] = root.with_word(blocks.BITMAP_VALID, _VALID)
    result = scan(replace(device, changes=changes))
    confirm(volume, result, (), (each for each in volume.entries if each.blocks[0] not in keep))
    return image.with_volumes([result])


def repair_remarks(old: Image, new: Image) -> Iterator[str]:
    """What the owner of a repaired copy should know."""
    kept = set(new.entries)
    for entry in old.entries:
        if entry not in kept:
            lost = f"No drawer lists {entry.name}, so it counts as deleted"
            yield f"{lost}; it is still in {old.name}."
    if old.volumes[0].bitmap is None:
        yield (
            "The old bitmap could not be read, so every block outside the files is now free. If the"
            " game keeps data of its own there, a change to the copy may overwrite it."
        )
