"""Where each slot is drawn: a column and a row, in the order of the lineup's line."""

import math

from headcoach.team.tags import Tag

Spot = tuple[int, int]

SLOT_WIDTH = 7
SLOT_HEIGHT = 3
FIELD_WIDTH = 54
FIELD_HEIGHT = 15


def _row(row: int, *columns: int) -> list[Spot]:
    return [(column, row) for column in columns]


_SEVEN_ABREAST = _row(1, *range(3, 46, 7))
_SECONDARY = [(47, 2), (32, 11), (16, 11), (1, 2)]
_PUNT = [(0, 5), *_SEVEN_ABREAST[:4], (24, 6), *_SEVEN_ABREAST[4:], (47, 5), (24, 11)]

# Each is seen from behind, with the opponents at the top.
_FORMATIONS: dict[str, list[Spot]] = {
    Tag.OFFENSE: [*_row(1, 14, 7, 21, 28, 35, 42, 0), (13, 10), (29, 10), (47, 5), (21, 5)],
    Tag.KICKOFF: [
        *((0, 1), (5, 5), (9, 1), (14, 5), (18, 1)),
        *((29, 1), (33, 5), (38, 1), (42, 5), (47, 1)),
        (24, 10),
    ],
    Tag.PUNT: _PUNT,
    Tag.KICK_RETURN: [*_row(1, 2, 13, 24, 35, 46), *_row(6, 7, 18, 30, 41), *_row(11, 16, 32)],
    Tag.PUNT_RETURN: _PUNT,
    Tag.FIELD_GOAL: [(0, 5), *_SEVEN_ABREAST, (47, 5), (28, 7), (20, 11)],
}
_DEFENSES = {
    43: [*_row(1, 36, 28, 20, 12), *_row(6, 38, 24, 10), *_SECONDARY],
    34: [*_row(1, 33, 24, 15), *_row(6, 40, 29, 19, 8), *_SECONDARY],
}


def spots(tag: str, front: int | None) -> list[Spot]:
    return _DEFENSES[front or 43] if tag == Tag.DEFENSE else _FORMATIONS[tag]


def boxes(
    formation: list[Spot], field_width: int, widest: float = 2 * SLOT_WIDTH
) -> list[tuple[Spot, int]]:
    """Each slot's corner and width on a field of any width. It is as wide as its room allows."""
    centres = [((x + SLOT_WIDTH / 2) * field_width / FIELD_WIDTH, y) for x, y in formation]
    result = []
    for x, y in centres:
        beside = (u for u, v in centres if abs(v - y) < SLOT_HEIGHT and (u, v) != (x, y))
        half = min(x, field_width - x, *(abs(u - x) / 2 for u in beside), widest / 2)
        left = math.floor(x - half + 0.5)
        result.append(((left, y), math.floor(x + half + 0.5) - left))
    return result


def neighbour(formation: list[Spot], index: int, right: int, down: int) -> int:
    """The nearest slot in a direction, or the same slot if none lies that way."""
    x, y = formation[index]

    def distance(other: int) -> float:
        across, along = formation[other][0] - x, (formation[other][1] - y) * 2
        ahead = across * right + along * down
        return ahead + 2 * abs(across * down + along * right) if ahead > 0 else float("inf")

    nearest = min(range(len(formation)), key=distance)
    return index if distance(nearest) == float("inf") else nearest
