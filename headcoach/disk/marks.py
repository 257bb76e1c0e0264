"""The file comment that says that we wrote a team, and what it held then."""

import hashlib

_ADDED, _FITTED = "Added by headcoach: ", "Fitted by headcoach: "


def mark_for(data: bytes, *, is_fitted: bool) -> str:
    return (_FITTED if is_fitted else _ADDED) + short_digest(data)


def is_marked(comment: str) -> bool:
    return comment.startswith((_ADDED, _FITTED))


def is_marked_as_fitted(comment: str) -> bool:
    return comment.startswith(_FITTED)


def is_mark_of(comment: str, data: bytes) -> bool:
    return is_marked(comment) and comment.endswith(short_digest(data))


def short_digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
