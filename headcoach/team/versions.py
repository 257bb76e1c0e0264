"""Telling a later version of a team from another team that has its name."""

from collections import Counter

from headcoach.team.document import Document
from headcoach.team.name_parts import name_parts
from headcoach.text.latin1 import transliterate


def share_in_common(one: Document, other: Document) -> float:
    """How much of the larger roster the other has too, from 0 to 1."""
    ours, theirs = _surnames(one), _surnames(other)
    return (ours & theirs).total() / max(ours.total(), theirs.total(), 1)


def are_versions(one: Document, other: Document) -> bool:
    """The players decide, since a club keeps its name from one era to the next."""
    return one.source.text == other.source.text or share_in_common(one, other) > 0.5


def have_one_name(one: Document, other: Document) -> bool:
    return _letters(one.team_name) == _letters(other.team_name)


def _surnames(document: Document) -> Counter[str]:
    """On a disk, `Sam Jessup` may have become `JESSUP,S`."""
    return Counter(_letters(name_parts(line.name).surname) for line in document.players)


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, transliterate(name).casefold()))
