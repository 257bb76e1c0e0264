"""Rebuilding the bitmaps of a floppy or a hard drive that has no other fault."""

from collections.abc import Iterator
from dataclasses import replace

from headcoach.disk import blocks
from headcoach.disk.bitmap import DiskFullError
from headcoach.disk.changes import confirm
from headcoach.disk.image import Image
from headcoach.disk.scan import scan
from headcoach.disk.volume import Volume
from headcoach.text.advice import advice
from headcoach.text.errors import HeadcoachError
from headcoach.text.wording import some_of

_VALID = 2**32 - 1


def repaired(image: Image) -> Image:
    if not image.damage:
        raise HeadcoachError(f"{image.name}: the disk is sound, so it needs no repair")
    if not image.can_be_repaired:
        others = image.with_volumes(each for each in image.volumes if not each.right_bitmap)
        raise HeadcoachError(
            f"{image.name}: only a disk whose sole fault is its bitmap can be repaired, but here"
            f" {others.damage[0]}. {advice('`disk extract` rescues the files')}"
        )
    return image.with_volumes(map(_with_right_bitmap, image.volumes))


def repair_remarks(old: Image) -> Iterator[str]:
    """What the owner of a repaired copy should know."""
    rebuilt = old.with_volumes(volume for volume in old.volumes if volume.bitmap is None)
    if rebuilt.volumes:
        yield (
            "The old bitmap could not be read, so every block outside the files is now free. If the"
            " game keeps data of its own there, a change to the copy may overwrite it."
        )
    if names := [entry.name for entry in rebuilt.unlisted]:
        lost = some_of(names)
        yield f"What no drawer lists counts as deleted, and is still in {old.name}: {lost}."


def _with_right_bitmap(volume: Volume) -> Volume:
    if volume.right_bitmap is None:
        return volume
    bitmap, device = volume.right_bitmap.copy(), volume.device
    if volume.bitmap is None:  # the root may point anywhere, even into a game's own data
        try:
            device = replace(device, changes=bitmap.take_new_blocks())
        except DiskFullError:
            raise HeadcoachError(f"{device.name}: no block is free for a new bitmap") from None
    changes = {**device.changes, **dict(bitmap.changed_blocks())}
    changes[device.root] = device.block(device.root).with_word(blocks.BITMAP_VALID, _VALID)
    result = scan(replace(device, changes=changes))
    confirm(volume, result, (), ())
    return result
