"""Amiga file names: 30 characters of Latin-1, blind to case, without `:` or `/`."""

import re
import unicodedata

from headcoach.text.errors import HeadcoachError
from headcoach.text.latin1 import fits_latin1, transliterate
from headcoach.text.wording import is_control

LONGEST_NAME = 30

AmigaPath = tuple[str, ...]

_ASCII_UPPER = {code: code - 32 for code in range(ord("a"), ord("z") + 1)}
_LATIN_1_UPPER = _ASCII_UPPER | {code: code - 32 for code in range(0xE0, 0xFF) if code != 0xF7}
_LONGEST_SUFFIX = 6


def folded(name: str, *, international: bool = True) -> str:
    """Names are equal if these are. Only an international disk folds accented letters."""
    return name.translate(_LATIN_1_UPPER if international else _ASCII_UPPER)


def folded_path(path: AmigaPath) -> AmigaPath:
    return tuple(map(folded, path))


def hash_slot(name: str, slots: int, *, international: bool) -> int:
    value = len(name)
    for letter in folded(name, international=international):
        value = (value * 13 + ord(letter)) & 0x7FF
    return value % slots


def split_path(text: str) -> AmigaPath:
    return tuple(filter(None, unicodedata.normalize("NFC", text).split("/")))


def valid_name(typed: str, what: str) -> str:
    """A name that the user chose, which is refused rather than changed."""
    name = unicodedata.normalize("NFC", typed)
    faults = (
        (not name.strip(), "is empty"),
        (len(name) > LONGEST_NAME, f"is longer than {LONGEST_NAME} characters"),
        (bool(re.search("[:/]", name)), "holds a : or a /"),
        (not fits_latin1(name) or any(map(is_control, name)), "has characters outside Latin-1"),
        (name in (".", ".."), "means nothing special on an Amiga"),
    )
    for is_so, fault in faults:
        if is_so:
            raise HeadcoachError(f'the {what} "{name}" {fault}')
    return name


def valid_drawer(typed: str) -> AmigaPath:
    """A backslash divides drawers too, as Windows users will expect."""
    return tuple(valid_name(name, "drawer name") for name in split_path(typed.replace("\\", "/")))


def split_suffix(name: str) -> tuple[str, str]:
    stem, dot, suffix = name.rpartition(".")
    is_suffix = stem and suffix.isalpha() and len(suffix) < _LONGEST_SUFFIX
    return (stem, dot + suffix) if is_suffix else (name, "")


def nearest_name(name: str) -> str:
    """The Amiga name for a file from elsewhere. One that is too long keeps its suffix."""
    stem, suffix = split_suffix(re.sub("[:/]", "-", transliterate(name)).strip())
    return (stem[: LONGEST_NAME - len(suffix)].rstrip() or "team") + suffix
