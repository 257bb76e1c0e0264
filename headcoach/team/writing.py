"""From a team to the text of a new file."""

from collections.abc import Iterator
from decimal import Decimal

from headcoach.team.abilities import derive
from headcoach.team.document import name_as_word
from headcoach.team.formatting import formatted
from headcoach.team.kicker_names import with_name_comment
from headcoach.team.model import Player, Team
from headcoach.team.syntax.parser import parse
from headcoach.text.source import Source


def team_source(team: Team, name: str) -> Source:
    return formatted(parse(Source(name, "".join(f"{line}\n" for line in _lines(team)))))


def player_line(player: Player) -> str:
    line = f"{player.jersey} {name_as_word(player.name)} {player.position} {decimal(player.rank)}"
    if player.derived and player.abilities == derive(player.position, player.rank):
        return line
    return f"{line} + {' '.join(map(decimal, player.abilities))}"


def decimal(number: float) -> str:
    """All of a number's digits, never with an exponent."""
    return format(Decimal(str(float(number))), "f")


def _lines(team: Team) -> Iterator[str]:
    yield f".NA {name_as_word(team.name)}"
    yield f".HF {name_as_word(team.field.name)} {team.field.roof} {team.field.surface}"
    yield f".ND {team.defense}"
    for tag, (red, green, blue) in team.colors.items():
        yield f".{tag} {red} {green} {blue}"
    punter, kicker = team.punter, team.kicker
    yield with_name_comment(f".PU {punter.jersey} {decimal(punter.average)}", punter.name)
    yield with_name_comment(f".FG {kicker.jersey} {kicker.good} {kicker.attempts}", kicker.name)
    yield f".KR {team.kick_returner.jersey} {decimal(team.kick_returner.average)}"
    yield f".PR {team.punt_returner.jersey} {decimal(team.punt_returner.average)}"
    yield ".PL"
    yield from map(player_line, team.players)
    for tag, jerseys in team.lineups.items():
        yield f".{tag} {' '.join(map(str, jerseys))}"
