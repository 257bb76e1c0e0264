"""The ways to write a player's name, and making a name short enough."""

import re

from headcoach.team.name_parts import NameParts, name_parts

STYLES = (
    "{surname}",
    "{surname},{initial}",
    "{surname}, {initial}",
    "{surname},{initial}.",
    "{surname}, {initial}.",
    "{surname} {initial}",
    "{initial}.{surname}",
    "{initial}. {surname}",
    "{initial} {surname}",
    "{surname},{given}",
    "{surname}, {given}",
    "{given} {surname}",
)
SURNAME_ALONE, SHORTEST_WITH_INITIAL = STYLES[:2]


def style_of(name: str) -> str | None:
    """Which of `STYLES` a name has, if any."""
    parts = name_parts(name)
    plain = name.removesuffix(".") if parts.suffix else name
    return next((style for style in STYLES if _styled(parts, style) == plain), None)


def in_style(name: str, style: str) -> str:
    parts = name_parts(name)
    has_a_given_name = len(parts.given.rstrip(".")) > 1
    return _styled(parts, style if has_a_given_name else _with_an_initial(style)) or name


def player_name_within(name: str, room: int, style: str = SHORTEST_WITH_INITIAL) -> str:
    """The name, or else the first shorter form that fits. The last resort cuts the surname."""
    shortest = in_style(name, _with_an_initial(style))
    forms = (name, in_style(name, style), shortest)
    if fitting := next((each for each in forms if len(each) <= room), None):
        return fitting
    parts = name_parts(shortest)
    kept = len(parts.surname) - (len(shortest) - room)
    if kept < 1:
        return shortest[: max(room, 1)]
    return shortest.replace(parts.surname, parts.surname[:kept].rstrip(" -'"), 1)


def title_within(title: str, room: int) -> str:
    """A field's name, cut after its last word that fits."""
    if len(title) <= room:
        return title
    words = re.match(rf".{{1,{max(room, 1)}}}(?= )", title)
    return (words[0] if words else title[: max(room, 1)]).strip()


def club_name_within(name: str, room: int) -> str:
    """A club's name loses its first words, since its nickname comes last."""
    while len(name) > room and " " in name.strip():
        name = name.strip().partition(" ")[2].strip()
    return title_within(name, room)


def _with_an_initial(style: str) -> str:
    return style.replace("{given} ", "{initial}. ").replace("{given}", "{initial}")


def _styled(parts: NameParts, style: str) -> str:
    """A suffix goes only where the given name does."""
    if not parts.given:
        return parts.surname
    name = style.format(surname=parts.surname, given=parts.given, initial=parts.given[0])
    return f"{name} {parts.suffix}" if parts.suffix and "{given}" in style else name
