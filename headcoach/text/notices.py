"""What the user must hear about a write, such as where the old file is kept.

A front end shows these in its own way. Without one, they are warnings of the `headcoach` logger.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from headcoach.text.wording import printable


def _log(notice: str) -> None:
    import logging  # a front end never needs it

    logging.getLogger("headcoach").warning("%s", printable(notice))


_receiver: ContextVar[Callable[[str], None]] = ContextVar("receiver", default=_log)


def notify(notice: str) -> None:
    _receiver.get()(notice)


@contextmanager
def notices_sent_to(receiver: Callable[[str], None]) -> Iterator[None]:
    token = _receiver.set(receiver)
    try:
        yield
    finally:
        _receiver.reset(token)
