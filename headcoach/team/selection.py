"""Picking the men for the lineups: the best set as a whole, not each slot's best in turn."""

from collections.abc import Collection, Mapping, Sequence

from headcoach.team.assignment import best_assignment
from headcoach.team.fit import rating, unfamiliarity
from headcoach.team.model import Player
from headcoach.team.slots import HOLDER, KICKER, LINEUP_SIZE, PUNTER, RETURNER, Slot, slots_of

Lineups = Mapping[str, Sequence[int | None]]
"""Jerseys by tag, with None for an empty slot."""

SPECIALIST_LINES = {"LK": "FG", "LF": "FG", "LP": "PU", "LR": "KR", "LQ": "PR"}
"""The team line that names the last man of each special team."""

EMPTY = (None,) * LINEUP_SIZE

# In ranks. Each outweighs any difference in ability.
_FAR_OUT_OF_POSITION = 10
_PLAYS_BOTH_WAYS = 5
_ALREADY_IN_LINEUP = 1000
_LISTED_EARLIER = 1e-6


def merit(player: Player, lineup: str, slot: Slot) -> float:
    """What to pick a man by: the higher the better."""
    return rating(player, lineup, slot) - handicap(player.position, slot)


def handicap(position: str, slot: Slot) -> float:
    is_precious = position == "QB" and not slot.natural and slot is not HOLDER
    is_misplaced = is_precious or not slot.suits(position)
    return unfamiliarity(position, slot) + _FAR_OUT_OF_POSITION * is_misplaced


def ranked_for(roster: Sequence[Player], lineup: str, slot: Slot) -> list[Player]:
    return sorted(roster, key=lambda player: -merit(player, lineup, slot))


def filled(
    roster: Sequence[Player], front: int, specialists: Mapping[str, int | None], lineups: Lineups
) -> dict[str, list[int]]:
    """The lineups with every empty slot filled. `specialists` has the team lines' jerseys."""
    men = {tag: list(jerseys) for tag, jerseys in lineups.items()}
    on_roster = {player.jersey for player in roster}
    for tag, jerseys in men.items():
        named = specialists.get(SPECIALIST_LINES.get(tag, ""))
        last = slots_of(tag, front)[-1]
        may_play = last in (KICKER, PUNTER) or (last is RETURNER and named in on_roster)
        if jerseys[-1] is None and may_play and named not in jerseys:
            jerseys[-1] = named
    starters = [tag for tag in ("LO", "LD") if tag in men]
    _fill_together(roster, front, men, starters)
    for tag in men.keys() - starters:
        _fill_together(roster, front, men, [tag])
    return {tag: [each for each in jerseys if each is not None] for tag, jerseys in men.items()}


def best_front(roster: Sequence[Player]) -> int:
    """The defense that these men play better."""

    def strength(front: int) -> float:
        values = [[merit(man, "LD", slot) for man in roster] for slot in slots_of("LD", front)]
        return sum(row[column] for row, column in zip(values, best_assignment(values), strict=True))

    linebackers = sum(man.position == "LB" for man in roster)
    has_nose_tackle = any(man.position == "NT" for man in roster)
    has_two_tackles = sum(man.position == "DT" for man in roster) > 1
    if linebackers > 3 and not has_two_tackles:
        return 34
    return max((43, 34), key=strength) if has_nose_tackle else 43


def _fill_together(
    roster: Sequence[Player], front: int, men: dict[str, list[int | None]], tags: Collection[str]
) -> None:
    holes = [(tag, index) for tag in tags for index, man in enumerate(men[tag]) if man is None]
    placed = {man for tag in tags for man in men[tag]}

    def value(tag: str, index: int, order: int, player: Player) -> float:
        busy = _ALREADY_IN_LINEUP * (player.jersey in men[tag])
        busy += _PLAYS_BOTH_WAYS * (player.jersey in placed)
        return merit(player, tag, slots_of(tag, front)[index]) - busy - _LISTED_EARLIER * order

    values = [[value(*hole, *candidate) for candidate in enumerate(roster)] for hole in holes]
    for (tag, index), column in zip(holes, best_assignment(values), strict=True):
        men[tag][index] = roster[column].jersey
