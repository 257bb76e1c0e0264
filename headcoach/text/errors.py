"""The exceptions whose message is meant for the user."""


class HeadcoachError(Exception):
    """A job was refused. The message names the file and the cause."""


class OpenError(HeadcoachError):
    """A file could not be found, read or written."""


def open_error(name: object, verb: str, error: OSError) -> OpenError:
    return OpenError(f"{name}: cannot {verb}: {error.strerror or error}")
