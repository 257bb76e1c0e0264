"""Drawing the ties of a round, and the groups of a group stage."""

from collections.abc import Mapping, Sequence
from random import Random

from headcoach.league.settings import Draw

_TRIES_TO_KEEP_APART = 50


def rounds_for(teams: int) -> int:
    return max(teams - 1, 0).bit_length()


def draw_round(
    seeds: Sequence[str], survivors: int, draw: Draw, dice: Random, origin: Mapping[str, str]
) -> list[list[str]]:
    """Draw enough ties to leave `survivors` teams, with hosts first. The other teams get byes."""
    order = dice.sample(seeds, len(seeds)) if draw == "open" else list(seeds)
    ties = max(len(seeds) - survivors, 0)
    byes = len(seeds) - 2 * ties
    upper, lower = order[byes : byes + ties], order[byes + ties :][::-1]
    if draw == "pots":

        def clashes(opponents: list[str]) -> int:
            pairs = zip(upper, opponents, strict=True)
            return sum(
                1 for one, other in pairs if origin.get(one, one) == origin.get(other, other)
            )

        lower = min((dice.sample(lower, ties) for _ in range(_TRIES_TO_KEEP_APART)), key=clashes)
    return [[team] for team in order[:byes]] + list(map(list, zip(upper, lower, strict=True)))


def draw_groups(seeds: Sequence[str], count: int, draw: Draw, dice: Random) -> list[list[str]]:
    """Unless the draw is open, each group gets one team from each pot of like strength."""
    order = dice.sample(seeds, len(seeds)) if draw == "open" else list(seeds)
    groups: list[list[str]] = [[] for _ in range(count)]
    for number, start in enumerate(range(0, len(order), count)):
        pot = order[start : start + count]
        snake = groups[::-1] if number % 2 else groups
        takers = dice.sample(groups, count) if draw == "pots" else snake
        for group, team in zip(takers, pot, strict=False):
            group.append(team)
    return groups
