"""Knowing a sheet's columns by their titles, which `titles.toml` lists."""

import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from headcoach.sheets.cells import simplified

Meanings = Mapping[str, Sequence[str]]
"""The titles that each meaning is known by."""

_DATA = tomllib.loads(Path(__file__).with_name("titles.toml").read_text("utf-8"))


def _normal(title: str) -> str:
    return simplified(title.replace("%", "pct")) or ("#" if "#" in title else "")


def _meanings(section: str) -> dict[str, list[str]]:
    lists = _DATA[section].items()
    return {meaning: list(dict.fromkeys(map(_normal, titles))) for meaning, titles in lists}


STATISTICS, ABILITIES, SKILLS = map(_meanings, ("statistics", "abilities", "skills"))
CLUB_TOTALS = _meanings("club_totals")
PLAYER_MEANINGS = _meanings("players") | STATISTICS | ABILITIES | SKILLS
CLUB_MEANINGS = _meanings("clubs") | CLUB_TOTALS

_GROUP_NAMED, _GROUP_OPENED_BY = (
    {_normal(title): group for group, lists in _DATA["groups"].items() for title in lists[key]}
    for key in ("names", "opened_by")
)
_BARE = re.compile(f"({'|'.join(_DATA['bare'])})[0-9]*")  # pandas numbers a repeat, as in Yds.1
_AFFIXES = re.compile(f"^(?:{'|'.join(_DATA['prefixes'])})|(?:{'|'.join(_DATA['suffixes'])})$")
_ATTEMPTS = ("att", "attempts")
_BY_DISTANCE = ("field_goals", "field_goal_attempts")
"""Their titles may repeat for each range of distances, and then the total comes last."""
_DISTANCES = re.compile(r"\s*[0-9]+\s*([-–]\s*[0-9]+|\+)\s*")


def spellings(header: Sequence[str], above: Sequence[str]) -> list[list[str]]:
    """For each column, the forms of its title that a meaning may list, the most exact first."""
    plain = [_normal(re.sub(r"\(.*?\)", "", title)) for title in _without_shared_prefix(header)]
    plain = [bare[1] if (bare := _BARE.fullmatch(title)) else title for title in plain]
    result: list[list[str]] = []
    for typed, title, named, implied in zip(
        header, plain, _groups_above(above, len(header)), _groups_beside(plain), strict=True
    ):
        remarks = [_normal(remark) + title for remark in re.findall(r"\((.*?)\)", typed)]
        if named is None:
            result.append([])
        elif title in _DATA["bare"]:
            result.append([*remarks, (named or implied) + title])
        else:
            result.append([*remarks, named + title, title, *_without_affixes(title)])
    return result


def match_columns(
    forms: Sequence[Sequence[str]],
    meanings: Meanings,
    chosen: Mapping[str, list[int]],
    fits: Callable[[str, int], bool],
) -> dict[str, list[int]]:
    """The columns of each meaning, beside those that the user has `chosen`.

    `fits` says whether a column's values suit a meaning.
    """
    known = {title for titles in meanings.values() for title in titles}
    matches = (
        next(
            ((exactness, index, form) for exactness, form in enumerate(its) if form in known), None
        )
        for index, its in enumerate(forms)
    )
    columns_titled = defaultdict(list)
    for _, index, title in sorted(filter(None, matches)):
        columns_titled[title].append(index)
    columns = dict(chosen)
    taken = {index for indices in chosen.values() for index in indices}
    for meaning, titles in meanings.items():
        free = (each for title in titles for each in columns_titled[title] if each not in taken)
        found = [index for index in free if meaning not in chosen and fits(meaning, index)]
        if meaning in _BY_DISTANCE and found:
            found = [index for index in found if forms[index] == forms[found[0]]][::-1]
        taken.update(columns.setdefault(meaning, found if meaning in SKILLS else found[:1]))
    return {meaning: indices for meaning, indices in columns.items() if indices}


def _without_affixes(title: str) -> Iterator[str]:
    while (shorter := _AFFIXES.sub("", title, count=1)) not in (title, ""):
        yield (title := shorter)


def _without_shared_prefix(header: Sequence[str]) -> list[str]:
    """Titles such as P_NAME and P_POS, without the word that all of them start with."""
    parts = [re.split(r"[_./]", title.strip(), maxsplit=1) for title in header]
    prefixes = Counter(each[0] if each[1:] else None for each in parts if each[0])
    if len(prefixes) == 1 and prefixes.total() > 2:
        return [each[-1] for each in parts]
    return list(header)


def _groups_above(above: Sequence[str], width: int) -> Iterator[str | None]:
    """The group that is named over each column. Kicks from one range of distances have None."""
    group: str | None = ""
    for cell in [*above, *[""] * width][:width]:
        if cell.strip():
            group = None if _DISTANCES.fullmatch(cell) else _GROUP_NAMED.get(_normal(cell), "")
        yield group


def _groups_beside(titles: Sequence[str]) -> Iterator[str]:
    """The group that each column's neighbours imply, as Cmp does for the Att beside it."""
    opened = [_GROUP_OPENED_BY.get(title) for title in titles]
    group = ""
    for index, title in enumerate(titles):
        beside = opened[max(index - 1, 0) : index + 2]
        if title in _ATTEMPTS and "fg" in beside:
            group = "fg"
        elif title in _ATTEMPTS:
            group = "passing" if "passing" in beside or "rushing" in opened else "rushing"
        group = opened[index] or group
        yield group
