"""What a program may lose when it saves a team again, which nobody meant as a change."""

import re
from dataclasses import replace

from headcoach.team.model import Player, Team

_ACCENTED = re.compile(r"([^\x00-\x7f])")
_MOST_ACCENTS = 8
"""Each one multiplies the ways to match."""
_SHORTEST_CUT = 10
"""A name that is shorter than this was not cut for lack of room."""


def without_losses(old: Team, new: Team) -> Team:
    """The new team, with the accents, small letters and comment settings that it has lost."""
    room = max(len(player.name) for player in new.players)
    gone = [each for each in old.players if all(each.name != now.name for now in new.players)]
    names = {player.name for player in old.players}

    def restored(player: Player) -> Player:
        for was in sorted(gone, key=lambda each: each.jersey != player.jersey):
            is_cut = len(player.name) == room >= _SHORTEST_CUT and was.name.startswith(player.name)
            if player.name not in names and (is_cut or is_mangled(was.name, player.name)):
                return replace(player, name=was.name)
        return player

    field = _name(old.field.name, new.field.name)
    return replace(
        new,
        name=_name(old.name, new.name),
        field=replace(new.field, name=field, climate=new.field.climate or old.field.climate),
        passing=new.passing or old.passing,
        kicker=replace(new.kicker, name=_name(old.kicker.name, new.kicker.name or old.kicker.name)),
        punter=replace(new.punter, name=_name(old.punter.name, new.punter.name or old.punter.name)),
        players=tuple(map(restored, new.players)),
    )


def is_mangled(old: str, new: str) -> bool:
    """Whether `new` is `old` in capitals, or with anything or nothing for its accented letters."""
    for text in (old, old.upper()):
        pieces = [re.escape(each) for each in _ACCENTED.split(text, _MOST_ACCENTS)]
        pieces[1::2] = [f"(?:{letter}|[ -~]{{0,2}})" for letter in pieces[1::2]]
        if re.fullmatch("".join(pieces), new):
            return True
    return False


def _name(old: str, new: str) -> str:
    return old if is_mangled(old, new) else new
