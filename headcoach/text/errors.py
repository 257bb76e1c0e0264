"""The exceptions whose message is meant for the user."""


class HeadcoachError(Exception):
    """A job was refused. The message names the file and the cause."""


class OpenError(HeadcoachError):
    """A file could not be found, read or written."""


class ChangedOnDiskError(HeadcoachError):
    """A file is no longer what it was when it was read."""

    def __init__(self, name: object) -> None:
        super().__init__(name)

    def __str__(self) -> str:
        cause = "it has changed since it was read, so nothing was written"
        return f"{self.args[0]}: {cause}. Another program may be using it"


def open_error(name: object, verb: str, error: OSError) -> OpenError:
    return OpenError(f"{name}: cannot {verb}: {error.strerror or error}")
