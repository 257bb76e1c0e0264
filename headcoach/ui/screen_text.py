"""Users' text on a full screen, where it must be taken neither for markup nor for control codes."""

from rich.text import Text

from headcoach.text.wording import printable


def plain(text: str, style: str = "") -> Text:
    return Text(printable(text), style, no_wrap=True, overflow="ellipsis")


def flowing(text: str, style: str = "") -> Text:
    return Text(printable(text), style)
