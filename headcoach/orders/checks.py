"""What can be wrong with orders in any league."""

from collections.abc import Iterator

from headcoach.orders import rules
from headcoach.orders.reading import team_of
from headcoach.plan.checks import said_twice
from headcoach.team.slots import LINEUP_SIZE, LINEUPS
from headcoach.text.findings import Fault
from headcoach.text.script.model import Script
from headcoach.text.source import Span

HOW_TO_SIGN = "start with the .TEAM line from your report"


def signed_once(script: Script) -> Iterator[Fault]:
    # A statement that could not be read may be the signature, and has its own finding.
    if not script.tagged("TEAM") and not script.faults:
        start = script.statements[0].span.start
        hint = f"{HOW_TO_SIGN}, with as many > marks before it as the other lines have"
        yield Fault(rules.UNSIGNED, Span(start, start), "these orders name no team", hint)
    for statement in script.tagged("TEAM"):
        if statement.tokens[1].text.lower() != team_of(script):
            message, hint = "these orders name a second team", "send each team's orders by itself"
            yield Fault(rules.NOT_YOUR_TEAM, statement.span, message, hint)


def each_line_once(script: Script) -> Iterator[Fault]:
    return said_twice(script, ("SEASON", "WEEK", "ND", "STAFF", *LINEUPS))


def eleven_different_men(script: Script) -> Iterator[Fault]:
    for statement in script.tagged(*LINEUPS):
        men, title = statement.having("Jersey"), f"the {LINEUPS[statement.tag]} lineup"
        jerseys = [man.number for man in men]
        if len(men) != LINEUP_SIZE:
            message, hint = f"{title} has {len(men)} men", "it takes eleven jerseys"
            yield Fault(rules.NOT_ELEVEN, statement.span, message, hint)
        for index, man in enumerate(men):
            if len(men) == LINEUP_SIZE and man.number in jerseys[:index]:
                message = f"{man.number} stands twice in {title}"
                yield Fault(rules.NOT_ELEVEN, man.span, message, "it takes eleven different men")
