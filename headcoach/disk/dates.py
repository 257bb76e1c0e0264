"""The dates that go on a disk."""

import os
import re
from datetime import UTC, datetime, timedelta

from headcoach.disk.blocks import Date
from headcoach.text.errors import HeadcoachError

_AMIGA_EPOCH = datetime(1978, 1, 1)
_TICKS_A_SECOND = 50
_PACKING_DAY = datetime(1988, 1, 1)


def now() -> Date:
    """An Amiga's clock shows local time."""
    return _pinned() or _date(datetime.now())


def for_contents(digest: bytes) -> Date:
    """A date that the same files always get.

    AmigaDOS tells two disks of one name apart by when they were made, so the time of day comes
    from the contents.
    """
    seconds = int.from_bytes(digest[:8]) % (24 * 60 * 60)
    return _pinned() or _date(_PACKING_DAY + timedelta(seconds=seconds))


def to_datetime(date: Date) -> datetime | None:
    try:
        since = timedelta(date.days, date.ticks / _TICKS_A_SECOND, minutes=date.minutes)
        return _AMIGA_EPOCH + since
    except OverflowError:
        return None


def _pinned() -> Date | None:
    seconds = os.environ.get("SOURCE_DATE_EPOCH", "")
    if not seconds:
        return None
    if not re.fullmatch(r"[0-9]{1,10}", seconds):
        raise HeadcoachError(f"SOURCE_DATE_EPOCH is {seconds}, not a number of seconds since 1970")
    return _date(datetime.fromtimestamp(int(seconds), UTC).replace(tzinfo=None))


def _date(moment: datetime) -> Date:
    since = max(moment - _AMIGA_EPOCH, timedelta())
    minutes, seconds = divmod(since.seconds, 60)
    return Date(since.days, minutes, seconds * _TICKS_A_SECOND)
