"""The bytes of an image's file, with the changes that have been made to it."""

import io
import zlib
from typing import BinaryIO

from headcoach.disk.device import chunks
from headcoach.disk.image import Image


def floppy_bytes(image: Image, *, compressed: bool = False) -> bytes:
    buffer = io.BytesIO()
    buffer.writelines(chunks(image.storage))
    write_changed_blocks(image, buffer)
    # This is the gzip format. The gzip module's header differs between versions of Python.
    return zlib.compress(buffer.getvalue(), 9, wbits=31) if compressed else buffer.getvalue()


def write_changed_blocks(image: Image, file: BinaryIO) -> None:
    for device in (volume.device for volume in image.volumes):
        for number, data in device.changes.items():
            file.seek(device.offset_of(number))
            file.write(data)
