"""What a team's page says of its players and its owner."""

import re
from collections.abc import Iterator, Sequence

from headcoach.league.model.clubs import Club, LeaguePlayer
from headcoach.league.model.season import REGULAR_SEASON, Match, Season, Spell
from headcoach.text.wording import counted

_ADDRESS = re.compile(r"\S*@\S*")


def run_by(club: Club) -> str:
    """An owner's name may have been given with an address, which is private."""
    if not club.owner:
        return "the computer"
    return " ".join(_ADDRESS.sub("", club.owner).split()) or "an owner"


def spells_with(club: Club, season: Season) -> dict[int, Spell]:
    """By id, what each player has done for this club in the regular season."""
    return {
        player_id: spell
        for player_id, line in season.lines.items()
        for spell in line.spells
        if (spell.team, spell.competition) == (club.key, REGULAR_SEASON)
    }


def absentees(
    club: Club, season: Season, matches: Sequence[Match]
) -> Iterator[tuple[LeaguePlayer, str]]:
    """Those who will miss the club's next game, each with when he returns."""
    weeks = [match.week for match in matches if not match.score]
    for player in club.players:
        fit_in = season.week + player.injured
        is_injured = fit_in > (weeks[0] if weeks else season.week)
        if not (is_injured or player.suspended):
            continue
        cause = "injured" if is_injured else f"suspended for {counted(player.suspended, 'game')}"
        if back := next((week for week in weeks[player.suspended :] if week >= fit_in), None):
            yield player, f"{cause}, back in week {back}"
        elif is_injured and fit_in > len(season.timetable):
            yield player, f"{cause}, out for the season"
        else:
            yield player, f"{cause}, fit in week {fit_in}" if is_injured else cause
