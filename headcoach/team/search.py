"""Looking for players by name in many files."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from headcoach.team.editing.lookup import folded_name, is_name_for, name_words
from headcoach.team.kicker_names import name_on
from headcoach.team.syntax.parser import parse
from headcoach.team.tags import Tag
from headcoach.text.source import LINE_END, Source

_KICKING_POSITIONS = {Tag.KICKER: "K", Tag.PUNTER: "P"}
_ALWAYS_READ = f".{Tag.NAME}"


class Found(NamedTuple):
    """Whatever cannot be read on his line is None. A kicker without a player line has no rank."""

    team: str
    jersey: int | None
    name: str
    position: str | None
    rank: float | None


def players_called(typed: str, source: Source) -> Iterator[Found]:
    """Parsing is slow, so only the lines that have one of the typed words are parsed."""
    words = name_words(typed)
    telling = {word for word in words if len(word) > 1} or words
    lines = LINE_END.split(source.text)
    folded = {line: folded_name(line) for line in lines}
    likely = [line for line in lines if any(word in folded[line] for word in telling)]
    if not likely:
        return
    named = [line for line in lines if line.lstrip().upper().startswith(_ALWAYS_READ)]
    wanted = dict.fromkeys([*named[:1], f".{Tag.ROSTER}", *likely])
    document = parse(replace(source, text="\n".join(wanted)))
    for line in document.players:
        if is_name_for(typed, line.name):
            rank = line.field("rank").number
            yield Found(document.team_name, line.jersey, line.name, line.position, rank)
    for tag, position in _KICKING_POSITIONS.items():
        jersey, name = document.jersey_on(tag), name_on(document.line(tag))
        if jersey not in document.roster and name and is_name_for(typed, name):
            yield Found(document.team_name, jersey, name, position, None)
