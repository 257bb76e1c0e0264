"""`Disk.info`: a football, in the icon format that every Workbench reads."""

import struct

ICON_NAME = "Disk.info"

# Pens 0 to 3 are blue, white, black and orange on Workbench 1.x, whose pixels are tall.
_PENS = ".o#+"
_PICTURE = """
................................................
..................############..................
............######++++++++++++######............
........####oo++++++++++++++++++++oo####........
.....###++++oo++++o++o++o++o++o+++oo++++###.....
...##+++++++oo++oooooooooooooooo++oo+++++++##...
.##+++++++++oo++++o++o++o++o++o+++oo+++++++++##.
.##+++++++++oo++++++++++++++++++++oo+++++++++##.
...##+++++++oo++++++++++++++++++++oo+++++++##...
.....###++++oo++++++++++++++++++++oo++++###.....
........####oo++++++++++++++++++++oo####........
............######++++++++++++######............
..................############..................
................................................
""".split()  # noqa: SIM905 (it is a picture)

_PRESENT = 1
"""In a file, a pointer only says whether its structure follows."""
_ANYWHERE = 0x80000000
_COPY_TOOL = b"SYS:System/DiskCopy\0"


def disk_icon() -> bytes:
    width, height = len(_PICTURE[0]), len(_PICTURE)
    is_image, can_be_clicked, boolean_gadget, disk, workbench_screen = 4, 3, 1, 1, 1
    gadget = struct.pack(
        ">I4h3H5IHI",
        *(0, 0, 0, width, height, is_image, can_be_clicked, boolean_gadget),
        *(_PRESENT, 0, 0, 0, 0, 0, 0),
    )
    disk_object = struct.pack(
        ">2H44sBx7I", 0xE310, 1, gadget, disk, _PRESENT, 0, _ANYWHERE, _ANYWHERE, _PRESENT, 0, 0
    )
    place, smallest, largest = (40, 30, 400, 120), (90, 40), (0xFFFF, 0xFFFF)
    window = struct.pack(">4h2B28x5H8x", *place, 255, 255, *smallest, *largest, workbench_screen)
    image = struct.pack(">5hI2BI", 0, 0, width, height, 2, _PRESENT, 0b11, 0, 0)
    tool = struct.pack(">I", len(_COPY_TOOL)) + _COPY_TOOL
    return disk_object + window + image + _bit_plane(0) + _bit_plane(1) + tool


def _bit_plane(plane: int) -> bytes:
    bits = "".join(str(_PENS.index(pixel) >> plane & 1) for row in _PICTURE for pixel in row)
    return int(bits, 2).to_bytes(len(bits) // 8)
