"""Orders that were saved as a whole e-mail, headers and encoding included."""

import email
import email.policy
import re

from headcoach.text.limits import MAX_BYTES
from headcoach.text.source import Source

_MIME_HEADER = re.compile(
    r"^(MIME-Version|Content-Transfer-Encoding):", re.IGNORECASE | re.MULTILINE
)
_BLANK_LINE = re.compile(r"\r?\n\r?\n")


def body_of(source: Source) -> Source:
    """The text that the sender typed. Any other source is given back as it is."""
    data = source.to_bytes()
    if len(data) > MAX_BYTES or not _MIME_HEADER.search(_BLANK_LINE.split(source.text, 1)[0]):
        return source
    try:
        body = email.message_from_bytes(data, policy=email.policy.default).get_body(("plain",))
        return Source.from_text(source.name, body.get_content()) if body else source
    except (LookupError, ValueError, IndexError, AttributeError):  # the parser meets any bytes
        return source
