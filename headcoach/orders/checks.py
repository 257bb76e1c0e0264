"""What can be wrong with orders in any league."""

from collections.abc import Iterator

from headcoach.orders import rules
from headcoach.orders.reading import team_key_in
from headcoach.plan.checks import repeated_lines
from headcoach.plan.syntax.script import Script
from headcoach.team.slots import LINEUP_SIZE, LINEUPS
from headcoach.text.findings import Fault
from headcoach.text.source import Span

HOW_TO_SIGN = "start with the .TEAM line from your report"


def signed_once(script: Script) -> Iterator[Fault]:
    # A statement that could not be read may be the signature, and has its own finding.
    if not script.tagged("TEAM") and not any(fault.is_error for fault in script.faults):
        start = script.statements[0].span.start
        yield Fault(rules.UNSIGNED, Span(start, start), "these orders name no team", HOW_TO_SIGN)
    for statement in script.tagged("TEAM"):
        if statement.node.team.text.lower() != team_key_in(script):
            message, hint = "these orders name a second team", "send each team's orders by itself"
            yield Fault(rules.NOT_YOUR_TEAM, statement.span, message, hint)


def each_line_once(script: Script) -> Iterator[Fault]:
    return repeated_lines(script, ("SEASON", "WEEK", "ND", "STAFF", "SPONSOR", *LINEUPS))


def eleven_different_players(script: Script) -> Iterator[Fault]:
    for statement in script.tagged(*LINEUPS):
        players, title = statement.node.jerseys, f"the {LINEUPS[statement.tag]} lineup"
        jerseys = [player.number for player in players]
        if len(players) != LINEUP_SIZE:
            message, hint = f"{title} has {len(players)} players", "it takes eleven jerseys"
            yield Fault(rules.NOT_ELEVEN, statement.span, message, hint)
        for index, player in enumerate(players):
            if len(players) == LINEUP_SIZE and player.number in jerseys[:index]:
                message = f"{player.number} stands twice in {title}"
                yield Fault(
                    rules.NOT_ELEVEN, player.span, message, "it takes eleven different players"
                )
