"""Everything that can be wrong with a document, as a list of small checks.

One slip gives one finding: a check passes over any value that could not be read, since the
parser has reported that already.
"""

from collections.abc import Callable, Iterable

from headcoach.team.checks import amiga as amiga_checks
from headcoach.team.checks import (
    club_settings,
    formations,
    kickers,
    lost_letters,
    membership,
    order,
    roster,
    tags,
    team_lines,
)
from headcoach.team.document import Document
from headcoach.text.findings import Fault, Finding, locate, unsilenced

Check = Callable[[Document], Iterable[Fault]]

CHECKS: tuple[Check, ...] = (
    tags.each_tag_once,
    *order.CHECKS,
    roster.size,
    kickers.kickers_are_not_players,
    lost_letters.no_letter_is_lost,
    roster.one_player_to_a_jersey,
    team_lines.no_more_good_than_tried,
    team_lines.believable_averages,
    team_lines.readable_letters,
    club_settings.settings_can_be_read,
    membership.everyone_is_on_the_roster,
    membership.nobody_stands_twice,
    membership.kickers_match,
    membership.returners_match,
    formations.front_matches,
    formations.players_suit_their_slots,
    formations.guards_and_tackles_are_not_crossed,
)
AMIGA_CHECKS: tuple[Check, ...] = (
    amiga_checks.encoding,
    amiga_checks.line_ends,
    amiga_checks.blanks,
    amiga_checks.comments_among_players,
    amiga_checks.long_lines,
    amiga_checks.numbers,
    amiga_checks.line_order,
)


def all_faults(document: Document, *, amiga: bool = False) -> list[Fault]:
    """Every fault in the order of the file, silenced or not."""
    faults = list(document.faults)
    if document.lines:
        for check in CHECKS + AMIGA_CHECKS if amiga else CHECKS:
            faults += check(document)
    return sorted(faults, key=lambda fault: fault.span.start)


def findings_in(document: Document, *, amiga: bool = False) -> list[Finding]:
    faults = unsilenced(document.source, all_faults(document, amiga=amiga))
    return [locate(document.source, fault) for fault in faults]
