"""The options of an import, and how they are typed."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from headcoach.text.advice import advice

_NUMBER = r"(-?[0-9]{1,9}(?:\.[0-9]{1,9})?)"


@dataclass(frozen=True, kw_only=True)
class ReadOptions:
    """The user's corrections to what would be guessed."""

    columns: Mapping[str, str] = field(default_factory=dict)
    """Titles by meaning."""
    encoding: str | None = None
    scale: tuple[float, float] | None = None
    """The ratings that become ranks 1.0 and 5.0."""
    season: int | None = None


def columns_from(typed: Iterable[str]) -> dict[str, str]:
    """Titles by meaning, from pairs such as `jersey=Shirt`."""
    if bad := [each for each in typed if "=" not in each]:
        raise ValueError(f"{bad[0]!r} should look like jersey=Shirt")
    pairs = (each.partition("=") for each in typed)
    return {re.sub(r"[ -]", "_", meaning.strip().lower()): title for meaning, _, title in pairs}


def column_option(meaning: str, title: str = "TITLE") -> str:
    """How a message says which correction would name a column."""
    return advice("--column {meaning}={title}", meaning=meaning, title=title)


def scale_from(typed: str) -> tuple[float, float]:
    ends = re.fullmatch(rf"{_NUMBER} *(?:-|:|,|\.\.|to) *{_NUMBER}", typed.strip())
    if not ends or float(ends[1]) == float(ends[2]):
        raise ValueError(f"{typed!r} should be two different ratings, as in 40-80")
    return float(ends[1]), float(ends[2])
