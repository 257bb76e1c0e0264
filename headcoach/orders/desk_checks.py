"""Checking orders against a desk: the signature, the week, the roster and the moves."""

import hmac
from collections.abc import Iterator

from headcoach.orders import rules
from headcoach.orders.checks import HOW_TO_SIGN
from headcoach.orders.desk import Desk
from headcoach.orders.move_checks import move_faults
from headcoach.orders.moves import MOVE_TAGS
from headcoach.orders.reading import last_number, turn_of
from headcoach.plan.checks import suits_the_roster
from headcoach.plan.syntax.script import Script, Token
from headcoach.team.slots import HOLDER, KICKER, LINEUP_SIZE, LINEUPS, PUNTER, Slot, slots_of
from headcoach.text.findings import Fault
from headcoach.text.wording import listed, shortened

_PLAYERS_SUGGESTED = 4


def desk_faults(script: Script, desk: Desk) -> Iterator[Fault]:
    if wrong_signature := signature_fault(script, desk):
        yield wrong_signature
        return  # other findings would tell a stranger about the team
    if not script.tagged("TEAM"):
        return
    season, week = turn_of(script, desk.season, desk.week)
    if (season, week) < (desk.season, desk.week):
        message = f"these orders are for week {week} of season {season}, which has been played"
        hint = f"the next turn is .SEASON {desk.season} and .WEEK {desk.week}"
        yield Fault(rules.TOO_LATE, script.tagged("SEASON", "WEEK")[-1].span, message, hint)
    defense = last_number(script, "ND") or desk.defense
    for statement in script.tagged(*LINEUPS):
        if len(players := statement.node.jerseys) == LINEUP_SIZE:
            for token, slot in zip(players, slots_of(statement.tag, defense), strict=True):
                yield from _in_slot(desk, token, slot, [each.number for each in players])
    yield from _renumbering(script, desk)
    yield from move_faults(script, desk)
    jerseys = [player.jersey for player in desk.roster]
    for statement in script.tagged(*MOVE_TAGS) if desk.business else ():
        for token in statement.values("Jersey"):
            if token.number not in jerseys:
                yield _not_on_roster(token, "name your own players by their jerseys")
    yield from suits_the_roster(script, desk.name, jerseys, defense)


def signature_fault(script: Script, desk: Desk | None) -> Fault | None:
    """Check the key and code in `.TEAM`. `desk` is None if the league has no such team."""
    for statement in script.tagged("TEAM")[:1]:
        team, code = statement.node.team, statement.node.code
        typed = code.word.encode() if code else b""
        is_signed = desk and hmac.compare_digest(typed, desk.code.encode())
        if not (desk and is_signed and team.text.lower() == desk.team):
            message = f"the key or the code is wrong for {shortened(team.text)}"
            return Fault(rules.NOT_YOUR_TEAM, statement.span, message, HOW_TO_SIGN)
        if not desk.takes_orders:
            message = f"{desk.name} have no owner, so the computer runs them"
            hint = "the commissioner can give them one with `league owner`"
            return Fault(rules.NOT_YOUR_TEAM, statement.span, message, hint)
    return None


def _not_on_roster(token: Token, hint: str, label: str = "") -> Fault:
    message = f"jersey {token.number} is not on your roster"
    return Fault(rules.NOT_YOUR_PLAYER, token.span, message, hint, label)


def _in_slot(desk: Desk, token: Token, slot: Slot, lineup: list[int]) -> Iterator[Fault]:
    player = next((each for each in desk.roster if each.jersey == token.number), None)
    free = [each for each in desk.roster if each.jersey not in lineup and not each.absence]
    others = [each.jersey for each in free if each.position in (slot.natural or each.position)]
    hint = "see your report"
    if others:
        hint = f"free for this slot: {listed(others[:_PLAYERS_SUGGESTED], 'or')}"
    if player is None:
        if slot not in (KICKER, PUNTER, HOLDER) or token.number not in desk.specialists:
            yield _not_on_roster(token, hint, slot.label)
    elif player.absence:
        message = f"{player.jersey} {player.name} is {player.absence}"
        hint = "the bench fills in until he is back"
        yield Fault(rules.CANNOT_PLAY, token.span, message, hint, slot.label)
    elif not slot.suits(player.position):
        message = f"{player.jersey} {player.name} ({player.position}) is far out of position"
        yield Fault(rules.OUT_OF_POSITION, token.span, message, hint, slot.label)


def _renumbering(script: Script, desk: Desk) -> Iterator[Fault]:
    changes = [(node.old, node.new) for node in script.nodes("JERSEY")]
    roster = {player.jersey for player in desk.roster}
    taken = roster - {old.number for old, _ in changes} | set(desk.specialists)
    changed: set[int] = set()
    for old, new in changes:
        if old.number not in roster:
            yield _not_on_roster(old, "write his number as it is now, and then the new one")
        elif old.number in changed:
            message = f"{old.number} has been given a new jersey already"
            yield Fault(rules.JERSEY_TAKEN, old.span, message, "give each player one .JERSEY line")
        elif new.number in taken:
            hint = "choose a free one, or renumber its wearer too"
            yield Fault(rules.JERSEY_TAKEN, new.span, f"jersey {new.number} is taken", hint)
        taken.add(new.number)
        changed.add(old.number)
