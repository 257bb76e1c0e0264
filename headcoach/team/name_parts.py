"""Finding the surname in a player's name, however his team file writes it."""

import re
from functools import lru_cache
from typing import NamedTuple

_SUFFIX = re.compile(r"(Jr|Sr|JR|SR|jr|sr|II|III|IV|V)\.?")
_INITIALS = re.compile(r"(?:[^\W\d_]\.)*[^\W\d_]\.?")
_INITIALS_THEN_SURNAME = re.compile(r"((?:[^\W\d_]\.)+)([^\s.]{2,})")
# A surname runs from any of these to the end. Tecmo's unnamed passers are such as "QB Bills".
_SURNAME_STARTS = frozenset(
    ("da", "de", "del", "della", "den", "der", "di", "du", "el", "la", "le", "mc", "qb")
) | {"san", "st", "st.", "ten", "ter", "the", "van", "vande", "vanden", "vander", "von"}


class NameParts(NamedTuple):
    surname: str
    given: str = ""
    suffix: str = ""
    """Such as Jr or III. It has no full stop, since it may end a sentence."""


@lru_cache(maxsize=4096)
def name_parts(name: str) -> NameParts:
    """Reads `Baird,M`, `Baird, Max`, `Max Baird`, `M.Baird` and `Baird M`, with any suffix."""
    parts = [words for part in name.split(",") if (words := part.split())]
    if not parts:
        return NameParts("")
    suffix = _take_suffix(parts)
    words, *after_comma = filter(None, parts)
    if after_comma:
        return NameParts(" ".join(words), " ".join(after_comma[0]), suffix)
    return _without_comma(words)._replace(suffix=suffix)


def _take_suffix(parts: list[list[str]]) -> str:
    """Remove a suffix from the end of a part of the name, and return it."""
    count = sum(map(len, parts))
    for words in parts:
        found = _SUFFIX.fullmatch(words[-1])
        is_first_word = words is parts[0] and len(words) == 1
        # In "Stroud,V" and "Stroud,JR" the letters are initials.
        if found and not is_first_word and (count > 2 or found[0] not in ("V", "V.", "JR", "SR")):
            words.pop()
            return found[1]
    return ""


def _without_comma(words: list[str]) -> NameParts:
    if len(words) == 1:
        joined = _INITIALS_THEN_SURNAME.fullmatch(words[0])
        return NameParts(joined[2], joined[1]) if joined else NameParts(words[0])
    if not any(map(str.isalpha, words[-1])):
        return NameParts(" ".join(words))  # such as "Guard 2"
    if _INITIALS.fullmatch(words[-1]):
        return NameParts(" ".join(words[:-1]), words[-1])
    starts = (index for index, word in enumerate(words) if word.lower() in _SURNAME_STARTS)
    start = next(starts, len(words) - 1)
    return NameParts(" ".join(words[start:]), " ".join(words[:start]))
