"""Fitting a real roster to the game: 45 players, a kicker, a punter, and no shared jerseys."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from headcoach.team.abilities import AVERAGE_RANK
from headcoach.team.positions import free_jerseys
from headcoach.team.sheets.players import SheetPlayer
from headcoach.team.sheets.positions import KICKER, LINE_POSITIONS, LONG_SNAPPER, PUNTER
from headcoach.team.slots import MOST_PLAYERS
from headcoach.text.wording import counted, listed

# The fewest and the most players of each position on a balanced roster. A nose tackle counts as DT.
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


class Selection(NamedTuple):
    players: list[SheetPlayer]
    """Those who make the roster, in the sheet's order."""
    kickers: dict[str, SheetPlayer]
    """The kicker and the punter, by the tags `FG` and `PU`."""


def cut_down(
    players: Sequence[SheetPlayer], notes: list[str], favoured: Collection[SheetPlayer] = ()
) -> Selection:
    """Choose who stays. A `favoured` player is preferred to another of the same rank."""
    by_merit = best_first(players, favoured)
    kickers = {
        tag: player
        for tag, position in (("FG", KICKER), ("PU", PUNTER))
        if (player := next((each for each in by_merit if each.position == position), None))
    }
    field_players = [p for p in by_merit if p.position not in (None, KICKER, PUNTER, LONG_SNAPPER)]
    _assign_linemen(field_players, notes)
    kept = set(_balanced(field_players))
    if cut := [player for player in field_players if player not in kept]:
        notes.append(
            f"Cut {counted(len(cut), 'player')} to keep a balanced {MOST_PLAYERS}: {listed(cut)}."
        )
    used = {*field_players, *kickers.values()}
    if others := [player for player in players if player not in used]:
        notes.append(f"Left out, for want of a position in Head Coach: {listed(others)}.")
    return Selection([player for player in players if player in kept], kickers)


def best_first(
    players: Iterable[SheetPlayer], favoured: Collection[SheetPlayer] = ()
) -> list[SheetPlayer]:
    def merit(player: SheetPlayer) -> tuple[bool, float, bool, float, float]:
        rank = player.rank or AVERAGE_RANK
        return player.is_active, rank, player in favoured, player.starts, player.experience

    return sorted(players, key=merit, reverse=True)


def settle_jerseys(
    players: Sequence[SheetPlayer], reserved: Collection[int | None], notes: list[str]
) -> None:
    """Give each player a jersey of his own. Of two who share one, the earlier keeps it."""
    taken, without_jersey = set(reserved), []
    for player in players:
        if player.jersey is None or player.jersey in taken:
            without_jersey.append(player)
        taken.add(player.jersey)
    for player in without_jersey:
        wanted = player.jersey
        reason = "the sheet has none for him" if wanted is None else f"{wanted} is taken"
        player.jersey = free_jerseys(player.position or "QB", taken)[0]
        taken.add(player.jersey)
        notes.append(f"Gave {player} jersey {player.jersey}, since {reason}.")


def _group(player: SheetPlayer) -> str:
    return "DT" if player.position == "NT" else player.position or ""


def _assign_linemen(players: Sequence[SheetPlayer], notes: list[str]) -> None:
    counts = Counter(map(_group, players))
    for player in players:
        if choices := LINE_POSITIONS.get(player.position or ""):
            listed_as = str(player)
            player.position = min(choices, key=lambda each: counts[each] / _QUOTAS[each][1])
            counts[player.position] += 1
            notes.append(f"Made {listed_as} a {player.position}, where the line was thinnest.")


def _balanced(best_first: Sequence[SheetPlayer]) -> list[SheetPlayer]:
    """Fill each position's minimum, then its maximum, then any room left, always best first."""
    depth: Counter[str] = Counter()
    rounds = []
    for player in best_first:
        depth[_group(player)] += 1
        rounds.append(sum(depth[_group(player)] > quota for quota in _QUOTAS[_group(player)]))
    order = sorted(range(len(best_first)), key=rounds.__getitem__)
    return [best_first[index] for index in order[:MOST_PLAYERS]]
