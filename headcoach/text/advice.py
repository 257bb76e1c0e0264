"""Words in a message that name a command or an option, which only the command line has.

They are written for the command line. A front end with other controls gives its own words for
each, as a translation would.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar

_wording: ContextVar[Mapping[str, str] | None] = ContextVar("wording", default=None)


def advice(template: str, **values: object) -> str:
    """`template` must be a literal, so that a test can find each one."""
    return (_wording.get() or {}).get(template, template).format(**values)


@contextmanager
def advice_worded(wording: Mapping[str, str]) -> Iterator[None]:
    token = _wording.set(wording)
    try:
        yield
    finally:
        _wording.reset(token)
