"""What each side of each game brings to it. Side `2 * row` is at home, and the next is away."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from headcoach.engine import parameters as tuned
from headcoach.engine.arrays import SMALL, Flags, Ints
from headcoach.engine.fixtures import Batch
from headcoach.engine.personnel import Squad, muster
from headcoach.engine.strengths import FRONTS, SCALE, strengths_of
from headcoach.team.model import Kicker, Specialist


@dataclass
class Sides:
    squads: list[Squad]
    squad: Ints
    men: Ints
    """By slot and side."""
    strengths: Ints
    """By column and side, so that neighbouring games read neighbouring memory."""
    front: Ints
    home_edge: Ints
    """What the crowd adds to this side's plays, or takes from them."""
    on_turf: Flags
    kicking: Ints
    """Tenths of a percent of field goals made, above the average kicker's."""
    punting: Ints
    """Tenths of a yard, as are the two return averages."""
    kick_returning: Ints
    punt_returning: Ints

    @classmethod
    def of(cls, batch: Batch) -> Self:
        pairs = [(fixture.home, fixture.away) for fixture in batch.fixtures]
        entrants = {each: None for pair in pairs for each in pair}
        number = {entrant: index for index, entrant in enumerate(entrants)}
        squads = [muster(entrant) for entrant in entrants]
        squad = batch.each_game([[number[each] for each in pair] for pair in pairs]).ravel()
        teams = [each.team for each in squads]
        summed = np.array([strengths_of(each) for each in squads])
        crowd = [0 if fixture.neutral else tuned.HOME_EDGE for fixture in batch.fixtures]
        turf = [not each.neutral and each.home.team.field.surface == "A" for each in batch.fixtures]

        def each_side(values: list[int]) -> Ints:
            return np.array(values)[squad]

        return cls(
            squads=squads,
            squad=squad,
            men=np.array([each.slots for each in squads], np.int8).T.take(squad, axis=1),
            strengths=(summed // SCALE).astype(SMALL).T.take(squad, axis=1),
            front=each_side([FRONTS.index(team.defense) for team in teams]),
            home_edge=batch.each_game([[edge, -edge] for edge in crowd]).ravel(),
            on_turf=batch.each_game(turf).repeat(2) > 0,
            kicking=each_side([_kicking(team.kicker) for team in teams]),
            punting=each_side([_tenths(team.punter, tuned.PUNT_LIMITS) for team in teams]),
            kick_returning=each_side(
                [_tenths(team.kick_returner, tuned.KICK_RETURN_LIMITS) for team in teams]
            ),
            punt_returning=each_side(
                [_tenths(team.punt_returner, tuned.PUNT_RETURN_LIMITS) for team in teams]
            ),
        )

    def strength(self, side: Ints, column: Ints | int) -> Ints:
        return self.strengths.take(column * len(self.squad) + side).astype(np.int64)

    def man(self, side: Ints, slot: Ints | int) -> Ints:
        return self.men.take(slot * len(self.squad) + side)


def _kicking(kicker: Kicker) -> int:
    """A short record is pulled toward the average, as if more ordinary kicks were added to it."""
    average = round(tuned.AVERAGE_KICKER_PERCENT * 10)
    surplus = kicker.good * 1000 - kicker.attempts * average
    return surplus // (kicker.attempts + tuned.KICKER_PRIOR_ATTEMPTS)


def _tenths(specialist: Specialist, limits: tuple[int, int]) -> int:
    return round(min(max(specialist.average, limits[0]), limits[1]) * 10)
