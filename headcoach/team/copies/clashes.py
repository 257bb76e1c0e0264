"""Where two sets of changes to a team cannot both be made."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from headcoach.team.abilities import Abilities
from headcoach.team.copies.facts import FIGURES, Facts, Key, Who, jerseys_in
from headcoach.team.slots import FEWEST_PLAYERS, LINEUPS, MOST_PLAYERS, SLOT_FIELDS, slots_of
from headcoach.team.syntax.shapes import SHAPES_BY_TAG
from headcoach.team.tags import KICKER_TAGS, Tag

_FRONT: Key = (Tag.FRONT, "defense")
_QUALITIES = ("rank", "position", "derived", *Abilities._fields)


class Clash(NamedTuple):
    text: str
    keys: set[Key]
    """The side that gives way loses its changes to these."""


def changes_between(old: Facts, new: Facts) -> Facts:
    """The new value of each fact that has changed. A player who has left has None for all."""
    return {key: new.get(key) for key in old | new if old.get(key) != new.get(key)}


def with_changes(facts: Facts, changes: Facts) -> Facts:
    return {
        key: value
        for key, value in (facts | changes).items()
        if value is not None or not isinstance(key[0], Who)
    }


def clashes_between(base: Facts, home: Facts, disk: Facts) -> Iterator[Clash]:
    """Where the folder's changes and the disk's are to the same thing."""
    at_home, on_disk = with_changes(base, home), with_changes(base, disk)
    for owner in dict.fromkeys(owner for owner, _ in home if any(owner == k[0] for k in disk)):
        keys = [key for key in disk if key[0] == owner and key in home and home[key] != disk[key]]
        if isinstance(owner, Who):
            yield from _of_a_player(owner, keys, (home, disk), (at_home, on_disk))
        elif owner != Tag.DEFENSE or at_home[_FRONT] == on_disk[_FRONT]:
            yield from (Clash(_both(key, at_home, on_disk), {key}) for key in keys)
    other = disk if _FRONT in home else home
    if at_home[_FRONT] != on_disk[_FRONT] and any(owner == Tag.DEFENSE for owner, _ in other):
        text = f"{_both(_FRONT, at_home, on_disk)}, and its lineup has changed on the other side"
        yield Clash(text, {_FRONT, *((Tag.DEFENSE, name) for name in SLOT_FIELDS)})


def contradictions(merged: Facts, at_home: Facts, on_disk: Facts) -> Iterator[str]:
    """What is wrong with changes that are each sound, once they are put together."""
    jerseys = jerseys_in(merged)
    if not FEWEST_PLAYERS <= len(jerseys) <= MOST_PLAYERS:
        yield f"Together, the two sides' changes would leave {len(jerseys)} players"
    for who in dict.fromkeys(each for each in merged.values() if isinstance(each, Who)):
        if who not in jerseys:
            yield f"{_title(who)} has left on one side, and has a new job on the other"
    kickers = {merged[tag, "jersey"] for tag in KICKER_TAGS} - jerseys.keys()
    for jersey, count in Counter([*jerseys.values(), *kickers]).items():
        if count > 1 and not isinstance(jersey, Who):
            yield f"Each side has given jersey {jersey} to another player"
    for tag, title in LINEUPS.items():
        its, one, other = (
            Counter(facts[tag, name] for name in SLOT_FIELDS)
            for facts in (merged, at_home, on_disk)
        )
        for wearer in its - (one | other):
            yield f"Each side has put {_shown(wearer)} in another slot of the {title}"


def is_about_players(key: Key) -> bool:
    """Whether a fact can be a part of a contradiction."""
    return isinstance(key[0], Who) or key[0] in (*LINEUPS, Tag.FRONT) or key[1] == "jersey"


def _of_a_player(
    who: Who, keys: list[Key], changes: tuple[Facts, Facts], versions: tuple[Facts, Facts]
) -> Iterator[Clash]:
    is_there = [(who, "name") in version for version in versions]
    if not all(is_there):
        gone, changed = ("disk", "folder") if is_there[0] else ("folder", "disk")
        if any(is_there):
            text = f"{_title(who)} has left the {gone}'s team, and has changed in the {changed}'s"
            yield Clash(text, {key for each in changes for key in each if key[0] == who})
        return
    qualities: set[Key] = {(who, name) for name in _QUALITIES}
    derived = [version[who, "derived"] for version in versions]
    follows = all(derived) or any(name in ("rank", "position") for _, name in keys)
    for key in keys:
        if key[1] not in Abilities._fields or not follows:
            yield Clash(_both(key, *versions), qualities if key[1] in _QUALITIES[:2] else {key})
    for one, other in (changes, changes[::-1]):
        if one.get((who, "derived")) and not all(derived) and qualities & other.keys():
            yield Clash(
                f"{_title(who)} has lost his + on one side, and changed on the other", qualities
            )


def _both(key: Key, at_home: Facts, on_disk: Facts) -> str:
    owner, name = key
    if isinstance(owner, str) and owner in LINEUPS:
        name = slots_of(owner, at_home[_FRONT])[SLOT_FIELDS.index(name)].label
    title = _title(owner)
    if name != FIGURES and name not in title.split():
        title += f", {name.replace('_', ' ')}"
    return f"{title}: {_shown(at_home[key])} in the folder, {_shown(on_disk[key])} on the disk"


def _title(owner: str | Who) -> str:
    if isinstance(owner, Who):
        return f"{owner.jersey} {owner.name}"
    return SHAPES_BY_TAG[owner].title.capitalize()


def _shown(value: object) -> str:
    if isinstance(value, dict):
        return " ".join(map(str, value.values()))
    if isinstance(value, Who):
        return _title(value)
    return "none" if value is None else str(value)
