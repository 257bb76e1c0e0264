"""A club's liking for the pass and its climate.

The game's format has no field for them, so each is a comment: `$ passing: 61%` on the `.NA` line,
and `$ climate: warm` on the `.HF` line. Other comments may stand before or after it.
"""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from headcoach.team.document import Line, Word
from headcoach.team.kicker_names import name_on
from headcoach.team.model import CLIMATES, PASSING_PERCENTS
from headcoach.team.tags import KICKER_TAGS, Tag
from headcoach.text.source import Span
from headcoach.text.wording import listed

SettingValue = int | str | None
"""None where the file gives none."""

_COMMENT = re.compile(r"\$\s*([A-Za-z]+)\s*([:=]?)\s*([^$]*)")


class ClubSetting(NamedTuple):
    name: str
    """Its word in the comment, and its key in the JSON and among the values of a `SetLine`."""
    title: str
    values: Mapping[str, int | str]
    """By how a comment spells them."""
    wanted: str
    looks: re.Pattern[str]
    """Matches a text that is meant as a value, right or wrong. Any other is a remark."""
    meanings: Mapping[str, str]
    """What each value means, by its spelling."""

    def spelled(self, value: SettingValue) -> str:
        return next((text for text, each in self.values.items() if each == value), "")

    def comment(self, value: SettingValue) -> str:
        return "" if value is None else f"$ {self.name}: {self.spelled(value)}"

    def read(self, text: str) -> SettingValue:
        """The value that a comment spells, or None."""
        return self.values.get("".join(text.lower().split()))

    def read_loosely(self, text: str) -> SettingValue:
        """Where it is plain what a text is about, a percentage needs no sign."""
        return self.read(text) or self.read(f"{text}%")


PASSING = ClubSetting(
    "passing",
    "liking for the pass",
    {f"{percent}%": percent for percent in PASSING_PERCENTS},
    f"a whole percentage from {PASSING_PERCENTS[0]}% to {PASSING_PERCENTS[-1]}%",
    re.compile(r"[0-9.,]+\s*(%|per ?cent)", re.IGNORECASE),
    {f"{percent}%": "of its plays are passes, in an even game" for percent in PASSING_PERCENTS},
)
CLIMATE = ClubSetting(
    "climate",
    "climate",
    {each: each for each in CLIMATES},
    listed(CLIMATES, "or"),
    re.compile("[A-Za-z]+"),
    CLIMATES,
)
SETTING_ON: Mapping[str, ClubSetting] = {Tag.NAME: PASSING, Tag.FIELD: CLIMATE}
"""By the tag of the line that holds it."""


class Comment(NamedTuple):
    """One of a line's comments, split as if it were a setting."""

    span: Span
    word: str
    has_colon: bool
    rest: str

    def names(self, setting: ClubSetting) -> bool:
        return self.word == setting.name and self.has_colon

    def value_of(self, setting: ClubSetting) -> SettingValue:
        return setting.read(self.rest) if self.names(setting) else None


def comments_on(line: Line | None) -> Iterator[Comment]:
    if line and line.comment:
        for found in _COMMENT.finditer(line.comment.text):
            start = line.comment.span.start + found.start()
            span = Span(start, start + len(found[0].rstrip()))
            yield Comment(span, found[1].lower(), bool(found[2]), found[3].rstrip())


def setting_on(line: Line | None) -> SettingValue:
    """The value of the setting that belongs on this line. Of several, the first counts."""
    if line is None or line.tag not in SETTING_ON:
        return None
    values = (comment.value_of(SETTING_ON[line.tag]) for comment in comments_on(line))
    return next(filter(None, values), None)


def is_a_setting(line: Line, comment: str) -> bool:
    """Whether one of a line's comments is a part of the team: a setting, or a kicker's name."""
    alone = line._replace(comment=Word(Span(0, len(comment)), comment))
    return bool(setting_on(alone) or (line.tag in KICKER_TAGS and name_on(alone)))
