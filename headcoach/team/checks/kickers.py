"""Kickers and punters among the players, for whom the game has no position."""

from collections.abc import Iterator

from headcoach.team import rules
from headcoach.team.checks.places import lineups_in
from headcoach.team.document import Document, Kind, Line
from headcoach.team.syntax.kicker_lines import KickerLine, kicker_on
from headcoach.team.syntax.shapes import SHAPES_BY_TAG
from headcoach.text.findings import Fault
from headcoach.text.wording import listed, shortened


def listed_kickers(document: Document) -> dict[Line, KickerLine]:
    found = ((line, kicker_on(document.source, line)) for line in document.of_kind(Kind.KICKER))
    return {line: kicker for line, kicker in found if kicker}


def kickers_are_not_players(document: Document) -> Iterator[Fault]:
    for kicker in listed_kickers(document).values():
        tags = listed(f".{tag}" for tag in kicker.figures)
        message = f"Head Coach has no kicker position, so this player belongs on {tags}"
        doubt = doubt_about(document, kicker)
        hint = doubt or f"the fix moves {shortened(kicker.name)} there, with his name"
        yield Fault(rules.BAD_POSITION, kicker.position.span, message, hint, is_sure=not doubt)


def doubt_about(document: Document, kicker: KickerLine) -> str | None:
    """Why only the user can say what is to become of him, if that is so."""
    if kicker.jersey in document.roster:
        return f"another player wears {kicker.jersey} too; give one of them a free jersey"
    if kicker.jersey in lineups_in(document).strangers():
        return "he has another job in a lineup too, so give him a position that suits that"
    for tag, figures in kicker.figures.items():
        title, named = SHAPES_BY_TAG[tag].title, document.jersey_on(tag)
        rivals = [each for each in listed_kickers(document).values() if tag in each.figures]
        is_broken = tag in document.tagged and not ((line := document.line(tag)) and line.is_whole)
        if is_broken:
            return f"mend the .{tag} line first"
        if rivals[1:] and [each for each in rivals if each.jersey == named] != [kicker]:
            return f"a team has one {title}; put his jersey on .{tag}, and remove the other"
        if named in document.roster:
            return f"the {title} on .{tag} is the player {named}; remove this line, or change that"
        if float(figures.get("good", 0)) > float(figures.get("attempts", 0)):
            return "the good kicks come before the attempts"
    return None
