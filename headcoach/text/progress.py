"""Counting off a long job's items. A front end may show that; without one, nothing is shown."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

_Item = TypeVar("_Item")
Tracker = Callable[[Collection[Any], str], Iterable[Any]]

_tracker: ContextVar[Tracker | None] = ContextVar("tracker", default=None)


def tracked(items: Collection[_Item], label: str) -> Iterable[_Item]:
    tracker = _tracker.get()
    return tracker(items, label) if tracker else items


@contextmanager
def progress_shown_by(tracker: Tracker) -> Iterator[None]:
    token = _tracker.set(tracker)
    try:
        yield
    finally:
        _tracker.reset(token)
