"""The professional clubs' names and colours. `docs/spreadsheets.md` names the table's sources."""

import csv
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import NamedTuple

from headcoach.sheets.cells import simplified
from headcoach.team.colors import BLACK, WHITE, Color, from_hex

_GAMES_OWN_YEAR, _LAST_YEAR = 1986, 2100


class ProClub(NamedTuple):
    """One club, during the years in which it kept its home and its colours."""

    nickname: str
    years: range
    jersey: Color
    letters: Color


def pro_club(name: str, season: int) -> ProClub | None:
    """The club that a name such as Bears, Chicago Bears or CHI meant nearest to this season."""

    def years_away(club: ProClub) -> int:
        return max(club.years[0] - season, season - club.years[-1], 0)

    candidates = _by_name().get(simplified(name), [])
    nearest = [each for each in candidates if years_away(each) == min(map(years_away, candidates))]
    is_one_club = len({each.nickname for each in nearest}) == 1  # New York alone names two
    return nearest[0] if is_one_club else None


def likely_season(names: Collection[str]) -> int:
    """The first season, from the game's own on, in which most of these clubs played."""
    eras = [_by_name().get(simplified(name), []) for name in names]
    starts = {max(club.years[0], _GAMES_OWN_YEAR) for clubs in eras for club in clubs}

    def playing(year: int) -> int:
        return sum(any(year in club.years for club in clubs) for clubs in eras)

    return max(sorted(starts), key=playing, default=_GAMES_OWN_YEAR)


@cache
def _by_name() -> dict[str, list[ProClub]]:
    clubs: dict[str, list[ProClub]] = {}
    lines = Path(__file__).with_suffix(".csv").read_text("ascii").splitlines()
    for row in csv.DictReader(lines):
        years = range(int(row["first"]), int(row["last"] or _LAST_YEAR) + 1)
        jersey, letters = from_hex(row["jersey"]) or BLACK, from_hex(row["letters"]) or WHITE
        nickname, places, codes = row["nickname"], row["places"].split("/"), row["codes"].split()
        initials = ["".join(word[0] for word in place.split()) for place in places]
        in_full = (f"{start} {nickname}" for start in (*places, *initials, *codes))
        for name in set(map(simplified, (nickname, *places, *codes, *in_full))):
            clubs.setdefault(name, []).append(ProClub(nickname, years, jersey, letters))
    return clubs
