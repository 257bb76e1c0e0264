"""From a team to the text of a new file."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal

from headcoach.team.abilities import derive
from headcoach.team.document import Kind, name_as_word
from headcoach.team.formatting import in_columns
from headcoach.team.kicker_names import with_name_comment
from headcoach.team.model import Player, Team
from headcoach.text.source import Source


def team_source(team: Team, name: str) -> Source:
    """As the formatter would leave it. A league writes many, so none is parsed to be formatted."""
    return Source(name, "".join(f"{line}\n" for line in _lines(team)))


def player_line(player: Player) -> str:
    return " ".join(_words(player))


def decimal(number: float) -> str:
    """All of a number's digits, never with an exponent."""
    return format(Decimal(str(float(number))), "f")


def _words(player: Player) -> list[str]:
    words = [str(player.jersey), name_as_word(player.name), player.position, decimal(player.rank)]
    if player.derived and player.abilities == derive(player.position, player.rank):
        return words
    return [*words, "+", *map(decimal, player.abilities)]


def _lines(team: Team) -> Iterator[str]:
    yield f".NA {name_as_word(team.name)}"
    yield f".HF {name_as_word(team.field.name)} {team.field.roof} {team.field.surface}"
    yield f".ND {team.defense}"
    yield from _rows_of_numbers(team.colors)
    punter, kicker = team.punter, team.kicker
    punts = f".PU {punter.jersey} {decimal(punter.average)}"
    kicks = f".FG {kicker.jersey} {kicker.good} {kicker.attempts}"
    comment_column = max(len(punts), len(kicks)) if punter.name and kicker.name else 0
    yield with_name_comment(punts.ljust(comment_column), punter.name)
    yield with_name_comment(kicks.ljust(comment_column), kicker.name)
    yield f".KR {team.kick_returner.jersey} {decimal(team.kick_returner.average)}"
    yield f".PR {team.punt_returner.jersey} {decimal(team.punt_returner.average)}"
    yield ".PL"
    yield from in_columns(map(_words, team.players), Kind.PLAYER)
    yield from _rows_of_numbers(team.lineups)


def _rows_of_numbers(by_tag: Mapping[str, Sequence[int]]) -> Iterator[str]:
    rows = ([f".{tag}", *map(str, numbers)] for tag, numbers in by_tag.items())
    return in_columns(rows, Kind.RECORD)
