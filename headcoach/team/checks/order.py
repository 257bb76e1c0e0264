"""`.PL`, then the players without a break, then the lineups."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from headcoach.team import rules
from headcoach.team.document import Document, Kind, Line
from headcoach.team.slots import LINEUPS
from headcoach.team.tags import Tag
from headcoach.text.findings import Fault


def players_follow_their_tag(document: Document) -> Iterator[Fault]:
    start, players = document.line(Tag.ROSTER), _sure_players(document)
    if start and players and players[0].number < start.number:
        message = f"this player comes before .PL, which is on line {start.number}"
        hint = "put .PL directly above the first player"
        yield Fault(rules.OUT_OF_ORDER, players[0].data_span, message, hint)


def players_stand_together(document: Document) -> Iterator[Fault]:
    start = document.line(Tag.ROSTER)
    if start is None:
        return
    lines = sorted([*document.of_kind(Kind.TAGGED), *_sure_players(document)], key=_number)
    below = [line for line in lines if line.number > start.number]
    runs = [list(run) for _, run in groupby(below, key=lambda line: line.kind)]
    for tags, players in pairwise(runs):
        if tags[0].kind is not Kind.TAGGED:
            continue
        # Blame whichever is less work to move.
        if len(players) < len(tags):
            message = "this player is cut off from the others"
            hint = "move him up: the players follow .PL with no other tag between them"
            yield Fault(rules.OUT_OF_ORDER, players[0].data_span, message, hint)
        else:
            place = "below the last player" if tags[0].tag in LINEUPS else "above .PL"
            message = f".{tags[0].tag} interrupts the players"
            yield Fault(rules.OUT_OF_ORDER, tags[0].words[0].span, message, f"move it {place}")


def lineups_follow_the_players(document: Document) -> Iterator[Fault]:
    starts = document.tagged.get(Tag.ROSTER) or _sure_players(document)
    lineups = [line for line in document.lines if line.tag in LINEUPS]
    if starts and lineups and lineups[0].number < starts[0].number:
        message = f"the lineup .{lineups[0].tag} comes before the players"
        hint = "the game reads the roster first, so put every lineup below the last player"
        yield Fault(rules.OUT_OF_ORDER, lineups[0].words[0].span, message, hint)


CHECKS = (players_follow_their_tag, players_stand_together, lineups_follow_the_players)


def _sure_players(document: Document) -> list[Line]:
    """A line without a position may be no player at all, and has been reported."""
    return [line for line in document.players if line.position]


def _number(line: Line) -> int:
    return line.number
