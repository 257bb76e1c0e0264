"""Spelling any text in Latin-1, the Amiga's character set."""

import unicodedata

from headcoach.text.wording import is_control


def fits_latin1(text: str) -> bool:
    return text.isascii() or max(unicodedata.normalize("NFC", text)) <= "\xff"


def transliterate(text: str) -> str:
    """The nearest Latin-1 spelling, without control characters: Łukasz gives Lukasz."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(map(_nearest, unicodedata.normalize("NFC", text)))


def _nearest(character: str) -> str:
    if is_control(character):
        return " "
    if character <= "\xff":
        return character
    from anyascii import anyascii  # few files need its tables

    # A stand-in must not close a quoted name, start a comment or look like lost text.
    return anyascii(character).translate(str.maketrans('"$', "'S", "?"))
