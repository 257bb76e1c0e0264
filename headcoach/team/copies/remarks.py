"""Comments, and lines with unknown tags, that were typed on the disk."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from anyascii import anyascii

from headcoach.team.club_settings import is_a_setting
from headcoach.team.comments import comment_parts
from headcoach.team.copies.clashes import Clash
from headcoach.team.copies.facts import Who
from headcoach.team.document import Document, Kind, Line
from headcoach.team.editing.words import line_above
from headcoach.text.source import Edit


class Version(NamedTuple):
    document: Document
    players: Mapping[int, Who]

    def lines(self) -> dict[str | Who, Line]:
        lines: dict[str | Who, Line] = {tag: its[0] for tag, its in self.document.tagged.items()}
        return lines | {who: self.document.roster[n][0] for n, who in self.players.items()}

    def extra_lines(self) -> dict[str, Line]:
        lines = self.document.of_kind(Kind.UNKNOWN_TAG)
        return {line.words[0].text.upper(): line for line in lines}

    def extra_text(self, tag: str) -> str:
        line = self.extra_lines().get(tag)
        return " ".join(word.text for word in line.words) if line else ""


def line_comments(old: Version, new: Version, home: Version) -> dict[str | Who, str]:
    """The new comment at home of each line whose comment on the disk has a new part."""
    comments = {}
    old_lines, home_lines = old.lines(), home.lines()
    for owner, line in () if _was_saved_by_a_program(old, new) else new.lines().items():
        was, ours = (
            comment_parts(at[owner]) if owner in at else [] for at in (old_lines, home_lines)
        )
        parts = [each for each in comment_parts(line) if not is_a_setting(line, each)]
        if added := [each for each in parts if _is_new(each, was + ours)]:
            kept = (e for e in ours if e in parts or e not in was or is_a_setting(line, e))
            comments[owner] = " ".join([*kept, *added])
    return comments


def comment_lines(old: Version, new: Version, home: Version) -> Iterator[Edit]:
    known = [*_comments(old.document), *_comments(home.document)]
    for line in () if _was_saved_by_a_program(old, new) else new.document.of_kind(Kind.COMMENT):
        if line.comment and any(_is_new(part, known) for part in comment_parts(line)):
            yield _added(line.comment.text.rstrip(), line, new, home)


def extra_line_changes(old: Version, new: Version) -> dict[str, str]:
    """The text of each line with an unknown tag that is new or has changed, by its tag."""
    texts = {tag: new.extra_text(tag) for tag in new.extra_lines()}
    return {tag: text for tag, text in texts.items() if text != old.extra_text(tag)}


def extra_line_clashes(home: Mapping[str, str], disk: Mapping[str, str]) -> Iterator[Clash]:
    for tag, text in disk.items():
        if home.get(tag, text) != text:
            yield Clash(f"{home[tag]} in the folder, {text} on the disk", {(tag, "")})


def extra_line_edits(changes: Mapping[str, str], new: Version, home: Version) -> Iterator[Edit]:
    for tag, text in changes.items():
        if ours := home.extra_lines().get(tag):
            yield Edit(ours.data_span, text)
        else:
            yield _added(text, new.extra_lines()[tag], new, home)


def _added(text: str, line: Line, new: Version, home: Version) -> Edit:
    """It goes above the line that follows it on the disk."""
    ours = home.lines()
    below = {each.number: ours[owner] for owner, each in new.lines().items() if owner in ours}
    following = [number for number in below if number > line.number]
    return line_above(home.document, below[min(following)] if following else None, text)


def _was_saved_by_a_program(old: Version, new: Version) -> bool:
    """A program that drops all of a file's comments may write others, which are not the user's."""
    before = [each for each in _comments(old.document) if _spellings(each)[0]]
    after = [each for each in _comments(new.document) if _spellings(each)[0]]
    return len(before) > 1 and all(_is_new(each, before) for each in after)


def _comments(document: Document) -> list[str]:
    return [part for line in document.lines for part in comment_parts(line)]


def _is_new(comment: str, known: list[str]) -> bool:
    """One that has only been cut short, or has lost its accents, is not."""
    ours = _spellings(comment)[0]
    return bool(ours) and not any(s.startswith(ours) for each in known for s in _spellings(each))


def _spellings(comment: str) -> list[str]:
    return [re.sub("[^a-z0-9]", "", text.lower()) for text in (anyascii(comment), comment)]
