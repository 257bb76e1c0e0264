"""The pairs that the user has named, by a team's file or by a folder, on either side."""

from collections.abc import Sequence
from pathlib import Path

from headcoach.disk.names import split_path
from headcoach.sources.pairing import drawer_key, name_key
from headcoach.sources.sync.pairs import Pair, Parts
from headcoach.text.errors import OpenError


def selected(pairs: Sequence[Pair], names: Sequence[str], folder: Path) -> list[bool]:
    """For each pair, whether one of the names means it. No names mean all."""
    chosen = [not names] * len(pairs)
    for name in names:
        path, home = Path(name).resolve(), folder.resolve()
        typed = split_path(name.replace("\\", "/"))
        if path.exists() and path.is_relative_to(home):
            typed = path.relative_to(home).parts
        # A path within the folder means that alone, though other folders have files of its name.
        meant = [pair.home_path[: len(typed)] == typed for pair in pairs]
        if not any(meant):
            meant = [
                _means(typed, pair.home_path) or _means(typed, pair.disk_path) for pair in pairs
            ]
        if not any(meant):
            raise OpenError(f"{name}: neither side has such a team or folder")
        chosen = [one or other for one, other in zip(chosen, meant, strict=True)]
    return chosen


def _means(typed: Parts, path: Parts) -> bool:
    """Whether it is the path's start, or else its end, whatever the case and the suffix."""
    if drawer_key(path[:-1])[: len(typed)] == drawer_key(typed):
        return True
    end = path[-len(typed) :]
    return (drawer_key(end[:-1]), name_key(end[-1])) == (
        drawer_key(typed[:-1]),
        name_key(typed[-1]),
    )
