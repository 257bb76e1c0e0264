"""Making one club of what different sheets say about it, under their different names for it."""

from collections.abc import Callable, Iterable, Sequence

from headcoach.sheets.account import Account
from headcoach.sheets.cells import simplified
from headcoach.sheets.joining_players import joined, matches, pair_up
from headcoach.sheets.model import SheetClub
from headcoach.sheets.pro_clubs import pro_club
from headcoach.text.advice import advice
from headcoach.text.errors import HeadcoachError
from headcoach.text.wording import listed, shortened

_MOST_CHOICES = 40


def joined_clubs(
    layers: Iterable[list[SheetClub]], season: int, account: Account, *, files_are_clubs: bool
) -> list[SheetClub]:
    """Each layer has the clubs of one kind of sheet, such as rosters or depth charts."""
    clubs: list[SheetClub] = []
    for layer in sorted(layers, key=lambda its: all(club.is_named_by_file for club in its)):
        known, new = same_clubs(layer, clubs, season), []
        for club in layer:
            if club in known:
                _join(known[club], club, account)
            elif not (clubs and club.is_named_by_file):
                new.append(club)
            elif len(clubs) == 1 and not files_are_clubs:
                _join(clubs[0], club, account)
            elif files_are_clubs and not _is_mostly_known(club, clubs):
                new.append(club)
            else:
                _share_out(club, clubs, account)
        clubs += new
    return clubs


def same_clubs(
    clubs: Iterable[SheetClub], others: Iterable[SheetClub], season: int
) -> dict[SheetClub, SheetClub]:
    """For each of `clubs`, the one of `others` that is the same: Bears, Chicago Bears or CHI."""

    def pro_nickname(club: SheetClub) -> str | None:
        found = pro_club(club.name, season)
        return found.nickname if found else None

    clubs, others = list(clubs), list(others)
    keys: list[Callable[[SheetClub], object]] = [
        lambda club: simplified(club.name),
        lambda club: simplified(club.code or club.name),
        pro_nickname,
    ]
    pairs = pair_up(clubs, others, keys)
    free = [other for other in others if other not in pairs.values()]
    for club in clubs:
        alike = [other for other in free if _is_short_for(club.name, other.name)]
        if club not in pairs and len(alike) == 1:
            pairs[club] = alike[0]
            free.remove(alike[0])
    return pairs


def club_called(clubs: list[SheetClub], wanted: str, season: int, where: str) -> SheetClub:
    """The club that a user means by any of its names, or by a part of one."""
    asked, probe = simplified(wanted), SheetClub(name=wanted)
    exact = list(same_clubs([probe], clubs, season).values())
    found = exact or [club for club in clubs if asked and asked in simplified(club.name)]
    if len(found) != 1:
        choices = listed([shortened(club.name) for club in clubs[:_MOST_CHOICES]], "or")
        every = f", or take them all with {advice('--all')}" if clubs[1:] else ""
        raise HeadcoachError(f"{where}: choose a team with {advice('--team')}: {choices}{every}")
    return found[0]


def _join(club: SheetClub, more: SheetClub, account: Account) -> None:
    account = account.about(club.name)
    account.adopt(more.name)
    club.players = joined(club.players, more.players, account)
    club.errors += more.errors
    club.code, club.team_lines = club.code or more.code, club.team_lines or more.team_lines


def _is_mostly_known(more: SheetClub, clubs: Sequence[SheetClub]) -> bool:
    everyone = [player for club in clubs for player in club.players]
    return len(matches(more.players, everyone)) > len(more.players) / 2


def _share_out(more: SheetClub, clubs: Sequence[SheetClub], account: Account) -> None:
    """Give each row of a sheet that names no club to the club of the player whom it is about."""
    if more.errors:
        raise more.errors[0]
    club_of = {player: club for club in clubs for player in club.players}
    known = matches(more.players, list(club_of))
    for club in clubs:
        its = [row for row, player in known.items() if club_of[player] is club]
        club.players = joined(club.players, its, account.about(club.name))
    account.about("").adopt(more.name)
    for row in more.players:
        if row not in known:
            account.leave_out(row.place, "whose name fits no one player of any club")


def _is_short_for(one: str, other: str) -> bool:
    """Whether one name is the other's last words, as Cats is of Harbor Cats."""
    shorter, longer = sorted(([*map(simplified, each.split())] for each in (one, other)), key=len)
    return bool(shorter) and longer[-len(shorter) :] == shorter
