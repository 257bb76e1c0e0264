"""From a real roster to one that the game allows: 45 men, a kicker, a punter, a jersey each."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from headcoach.team.abilities import AVERAGE_RANK
from headcoach.team.jerseys import free_jerseys
from headcoach.team.sheets.positions import KICKER, LONG_SNAPPER, PUNTER, UNSETTLED
from headcoach.team.sheets.recruits import Recruit
from headcoach.team.syntax.shapes import MOST_PLAYERS
from headcoach.text.wording import counted, listed

# The fewest and the most men of each position on a balanced roster. A nose tackle counts as DT.
_QUOTAS = {
    "QB": (2, 3),
    "HB": (3, 4),
    "FB": (1, 2),
    "WR": (4, 6),
    "TE": (2, 3),
    "OT": (3, 4),
    "OG": (3, 4),
    "CR": (2, 2),
    "DE": (3, 5),
    "DT": (3, 4),
    "LB": (6, 8),
    "CB": (4, 5),
    "DB": (3, 5),
}


class Squad(NamedTuple):
    players: list[Recruit]
    """In the sheet's order."""
    kickers: dict[str, Recruit]
    """By the tag of their line."""


def cut_down(
    recruits: Sequence[Recruit], notes: list[str], favoured: Collection[Recruit] = ()
) -> Squad:
    """`favoured` are the men who should stay ahead of an equal."""
    by_merit = best_first(recruits, favoured)
    kickers = {
        tag: man
        for tag, position in (("FG", KICKER), ("PU", PUNTER))
        if (man := next((each for each in by_merit if each.position == position), None))
    }
    field_players = [
        man for man in by_merit if man.position not in (None, KICKER, PUNTER, LONG_SNAPPER)
    ]
    _settle_lines(field_players, notes)
    kept = set(_balanced(field_players))
    if cut := [man for man in field_players if man not in kept]:
        notes.append(
            f"Cut {counted(len(cut), 'player')} to keep a balanced {MOST_PLAYERS}: {listed(cut)}."
        )
    used = {*field_players, *kickers.values()}
    if others := [man for man in recruits if man not in used]:
        notes.append(f"Left out, for want of a position in Head Coach: {listed(others)}.")
    return Squad([man for man in recruits if man in kept], kickers)


def best_first(recruits: Iterable[Recruit], favoured: Collection[Recruit] = ()) -> list[Recruit]:
    def merit(man: Recruit) -> tuple[bool, float, bool, float, float]:
        return (
            man.is_active,
            man.rank or AVERAGE_RANK,
            man in favoured,
            man.starts,
            man.experience,
        )

    return sorted(recruits, key=merit, reverse=True)


def settle_jerseys(
    men: Sequence[Recruit], reserved: Collection[int | None], notes: list[str]
) -> None:
    """Give each man a jersey of his own. Of two who share one, the earlier keeps it."""
    taken, needy = set(reserved), []
    for man in men:
        if man.jersey is None or man.jersey in taken:
            needy.append(man)
        taken.add(man.jersey)
    for man in needy:
        reason = "the sheet has none for him" if man.jersey is None else f"{man.jersey} is taken"
        man.jersey = free_jerseys(man.position or "QB", taken)[0]
        taken.add(man.jersey)
        notes.append(f"Gave {man} jersey {man.jersey}, since {reason}.")


def _group(man: Recruit) -> str:
    return "DT" if man.position == "NT" else man.position or ""


def _settle_lines(men: Sequence[Recruit], notes: list[str]) -> None:
    counts = Counter(map(_group, men))
    for man in men:
        if choices := UNSETTLED.get(man.position or ""):
            listed_as = str(man)
            man.position = min(choices, key=lambda each: counts[each] / _QUOTAS[each][1])
            counts[man.position] += 1
            notes.append(f"Made {listed_as} a {man.position}, where the line was thinnest.")


def _balanced(best_first: Sequence[Recruit]) -> list[Recruit]:
    """Each position's fewest, then the best up to each position's most, then the best left."""
    depth: Counter[str] = Counter()
    rounds = []
    for man in best_first:
        depth[_group(man)] += 1
        rounds.append(sum(depth[_group(man)] > quota for quota in _QUOTAS[_group(man)]))
    order = sorted(range(len(best_first)), key=rounds.__getitem__)
    return [best_first[index] for index in order[:MOST_PLAYERS]]
