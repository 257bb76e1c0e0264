"""Reading the owners' orders, and applying them to their clubs."""

from collections.abc import Iterator
from pathlib import PurePath

import msgspec

from headcoach.league.franchise.reports import desk_franchise_of
from headcoach.league.mail.arrivals import (
    Arrival,
    arrivals_in,
    described_as_beaten,
    is_key_of_mail,
    the_one_that_counts,
)
from headcoach.league.model.clubs import Club
from headcoach.league.model.league import League
from headcoach.league.model.turn import Turn
from headcoach.league.teams.clubs import renumber, specialists_of, team_of
from headcoach.league.week import caretaker
from headcoach.orders import rules
from headcoach.orders.desk import Desk, DeskPlayer
from headcoach.orders.desk_checks import desk_faults, signature_fault
from headcoach.orders.mail import Submission
from headcoach.orders.moves import read_moves
from headcoach.orders.reading import read_orders, team_key_in, turn_of, understood_lines
from headcoach.plan.language import parse_plan
from headcoach.plan.syntax.script import Script
from headcoach.team.selection import EMPTY, filled
from headcoach.text.findings import Finding, TeamError, errors_among
from headcoach.text.source import Edit, Source

WRITTEN_BY_A_PROGRAM = (
    "is a bounce, an automatic answer or the league's own mail, so it was not read"
)
OVERTAKEN = "names no week and is older than orders that have been played, so it was not used"
_MAILS_REMEMBERED = 1000
"""How many mails stay known once they have left the inbox, since their mailbox may come again."""


def takes_orders(league: League, club: Club) -> bool:
    """Until a league has its first owner, every team does."""
    return bool(club.owner) or not any(each.owner for each in league.clubs.values())


def desk_of(league: League, club: Club) -> Desk:
    return Desk(
        team=club.key,
        name=club.name,
        code=club.code,
        takes_orders=takes_orders(league, club),
        season=league.season.number,
        week=league.season.week,
        defense=club.defense,
        roster=msgspec.convert(club.members, list[DeskPlayer], from_attributes=True),
        specialists=sorted(specialists_of(club)),
        business=desk_franchise_of(league, club) if league.is_franchise else None,
    )


def check_orders(league: League, script: Script) -> tuple[Club | None, list[Finding]]:
    """Return the club that the .TEAM line proves these orders are from, and their findings."""
    club = league.clubs.get(team_key_in(script) or "")
    desk = desk_of(league, club) if club else None
    wrong_signature = signature_fault(script, desk)
    if desk is None or wrong_signature:
        return None, script.findings([wrong_signature] if wrong_signature else [])
    return club, script.findings(desk_faults(script, desk))


def is_overtaken(club: Club, submission: Submission) -> bool:
    """Whether a mail names no week, and is older than one that an earlier turn has used."""
    if not submission.date or not club.last_mail_date or submission.script.tagged("WEEK"):
        return False
    return submission.date < club.last_mail_date


def read_inbox(turn: Turn) -> None:
    writers = read_orders_due(turn)
    for club in turn.league.clubs.values():
        cause = "No valid orders came" if club.news else "No new orders came"
        if club.owner:
            caretaker.count_silence(turn, club, has_written=club.key in writers)
        if club.key not in turn.orders and not club.has_caretaker:
            club.news.append(f"{cause}, so your last ones stood, adjusted for injuries.")
            if club.owner:
                turn.notices.append(f"{club.name}: {cause.lower()}; the last ones stand.")


def read_orders_due(turn: Turn) -> set[str]:
    """Read each new file or message once. Of a team's orders without errors, the latest count.

    Returns the keys of the teams that signed anything, whether it could be used or not.
    """
    league, writers = turn.league, set()
    for club in league.clubs.values():
        club.news, club.office.statement = [], []
    valid: dict[str, list[tuple[Submission, list[Finding]]]] = {}
    for submission in _new_submissions(turn):
        writer, findings = _check(turn, submission)
        if writer:
            writers.add(writer.key)
        if writer and _is_due(league, submission) and not errors_among(findings):
            valid.setdefault(writer.key, []).append((submission, findings))
    for key, its_orders in valid.items():
        _accept(turn, league.clubs[key], its_orders)
    return writers


def _new_submissions(turn: Turn) -> Iterator[Submission]:
    """Note in the league what has been read. Orders for a later turn are read again then."""
    league, known, read = turn.league, set(turn.league.orders_read), []
    for key, arrival in _arrivals(turn).items():
        if arrival.is_among(known):
            read.append(key)
            continue
        found = arrival.submissions()
        due = [its_key for its_key, each in found.items() if _is_due(league, each)]
        read += [key, *arrival.mails_filed()] if len(due) == len(found) else due
        if not found:
            turn.notices.append(f"{arrival.name} {WRITTEN_BY_A_PROGRAM}.")
        for its_key, submission in found.items():
            if arrival.is_mail and submission.has_no_orders:
                turn.notices.append(f"{arrival.name} has no orders in it.")
                _tell_the_sender(league, submission, "it has no line that starts with a dot")
            elif its_key not in known:
                yield submission
    gone = known.difference(read)
    mails = [key for key in league.orders_read if key in gone and is_key_of_mail(key)]
    league.orders_read = mails[-_MAILS_REMEMBERED:] + read


def _arrivals(turn: Turn) -> dict[str, Arrival]:
    """A message that was saved twice is there once."""
    found: dict[str, Arrival] = {}
    for file in turn.inbox:
        try:
            found |= {arrival.key: arrival for arrival in arrivals_in(file)}
        except TeamError as error:
            turn.findings += error.findings
            turn.notices.append(f"{file.name} was not read.")
    return found


def _is_due(league: League, submission: Submission) -> bool:
    return turn_of(submission.script, *league.season.turn) <= league.season.turn


def _check(turn: Turn, submission: Submission) -> tuple[Club | None, list[Finding]]:
    """Like `check_orders`, but whoever should know is told why the orders cannot be used now."""
    league, name, title = turn.league, submission.name, submission.description
    club, findings = check_orders(league, submission.script_with_warnings())
    named_for = league.clubs.get(PurePath(name).stem.lower())
    if not _is_due(league, submission):
        season, week = turn_of(submission.script, *league.season.turn)
        if club:
            club.news.append(f"Your orders in {title} wait for week {week} of season {season}.")
    elif club and named_for and club is not named_for and not club.code:
        turn.notices.append(f"{name} has orders for {club.name}, so it was not used.")
        return None, findings
    elif club and is_overtaken(club, submission):
        turn.notices.append(f"{title} {OVERTAKEN}.")
        club.news.append(f"Your mail {title} {OVERTAKEN}.")
        return None, findings
    elif errors := errors_among(findings):
        turn.findings += errors
        turn.notices.append(f"{name} has errors, so it was not used.")
        if club:
            club.news += [f"Your orders in {title} have errors.", *map(_as_news, findings)]
        elif named_for:
            cause = "its .TEAM line does not match yours, shown below"
            named_for.news.append(f"{title} was not used: {cause}.")
        else:
            _tell_the_sender(league, submission, f"{errors[0].message}; {errors[0].hint}")
    return club, findings


def _tell_the_sender(league: League, submission: Submission, cause: str) -> None:
    """Anyone can forge an address, so it only decides whose report tells of an unsigned mail."""
    for club in league.clubs.values():
        if club.email and club.email.lower() == submission.sender.lower():
            club.news.append(f"Your mail {submission.description} was not used: {cause}.")


def _accept(turn: Turn, club: Club, valid: list[tuple[Submission, list[Finding]]]) -> None:
    winner = the_one_that_counts([submission for submission, _ in valid])
    script, title = winner.script, winner.description
    (warnings,) = (findings for submission, findings in valid if submission is winner)
    club.news += [f"Your orders in {title} were accepted.", *map(_as_news, warnings)]
    club.news += (f"  Read as: {line}" for line in understood_lines(script))
    turn.findings += _about_unread_lines(warnings)
    for loser, findings in (each for each in valid if each[0] is not winner):
        beaten = described_as_beaten(loser, winner)
        club.news.append(f"They count, and not {beaten}.")
        turn.notices.append(
            f"{club.name} have several files in the inbox; {title} counts, and not {beaten}."
        )
        if loser.only_repeats_the_report:  # its owner may have meant more by it
            club.news += map(_as_news, _about_unread_lines(findings))
            turn.findings += _about_unread_lines(findings)
    club.last_mail_date = max(filter(None, (club.last_mail_date, winner.date)), default=None)
    turn.orders[club.key], turn.order_texts[club.key] = read_orders(script), script.source.text
    ids = {player.jersey: player.id for player in club.members}
    turn.moves[club.key] = read_moves(script, club.key, ids)


def _about_unread_lines(findings: list[Finding]) -> list[Finding]:
    codes = (rules.PASSED_OVER.code, rules.LOOKS_LIKE_AN_ORDER.code)
    return [finding for finding in findings if finding.code in codes]


def _as_news(finding: Finding) -> str:
    verdict = f"{finding.severity} {finding.code}"
    return f"  line {finding.line}: {verdict} {finding.message}; {finding.hint}"


def apply_orders(turn: Turn) -> None:
    for key, orders in turn.orders.items():
        club = turn.league.clubs[key]
        club.lineups |= orders.lineups
        if orders.defense and orders.defense != club.defense:
            club.defense = orders.defense
            if "LD" not in orders.lineups:
                starters = {"LO": club.lineups["LO"], "LD": EMPTY}
                club.lineups |= filled(team_of(club).players, club.defense, {}, starters)
        if orders.plan is not None:
            club.plan = orders.plan
        if orders.new_jerseys:
            renumber(club, orders.new_jerseys)
        if orders.new_jerseys and club.plan:
            _renumber_plan(club, orders.new_jerseys)
    for club in turn.league.clubs.values():
        if club.has_caretaker and not turn.league.season.is_over:
            caretaker.pick_starters(club)


def _renumber_plan(club: Club, new_jerseys: dict[int, int]) -> None:
    plan = parse_plan(Source(club.key, club.plan))
    jerseys = (token for each in plan.statements for token in each.values("Jersey"))
    edits = (Edit(each.span, str(new_jerseys.get(each.number, each.number))) for each in jerseys)
    club.plan = plan.source.edited(edits).text
