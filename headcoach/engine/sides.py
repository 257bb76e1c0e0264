"""What each side of each game brings to it. Side `2 * row` is at home, and the next is away."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from headcoach.engine.arrays import SMALL, Flags, Ints
from headcoach.engine.bench import Benches
from headcoach.engine.dice import Dice, Purpose, game_keys
from headcoach.engine.fixtures import Batch
from headcoach.engine.habits import Habits
from headcoach.engine.odds import Curves
from headcoach.engine.parameters import plays as tuned
from headcoach.engine.personnel import Squad, muster
from headcoach.engine.strengths import FRONTS, SCALE, strengths_of, weight_table
from headcoach.engine.tactics import Tactics
from headcoach.engine.weather import effect, weather_of
from headcoach.plan.playbook import Attack
from headcoach.team.model import Kicker, Specialist
from headcoach.team.slots import LINEUP_SIZE

_FORM = Curves.of(tuned.FORM)


@dataclass
class Sides:
    squads: list[Squad]
    squad: Ints
    men: Ints
    """By slot and side."""
    strengths: Ints
    """By column and side, so that neighbouring games read neighbouring memory."""
    sums: Ints
    """The strengths before rounding, by side and column."""
    benches: Benches
    out: Ints
    """The set of men who cannot come in."""
    tiring: Ints
    front: Ints
    edge_on_the_day: Ints
    """What the crowd and its form add to this side's plays, or take from them."""
    weather: Ints
    """By game."""
    attack_edges: Ints
    """What the ground and the weather add, by side and `Attack`."""
    slippery: Ints
    """Fumbles, in percent of the usual."""
    kicking: Ints
    """Tenths of a percent of field goals made, above the average kicker's."""
    punting: Ints
    """Tenths of a yard, as are the two return averages."""
    kick_returning: Ints
    punt_returning: Ints
    tactics: Tactics
    habits: Habits

    @classmethod
    def of(cls, batch: Batch) -> Self:
        pairs = [(fixture.home, fixture.away) for fixture in batch.fixtures]
        entrants = {each: None for pair in pairs for each in pair}
        number = {entrant: index for index, entrant in enumerate(entrants)}
        squads = [muster(entrant) for entrant in entrants]
        squad = batch.each_game([[number[each] for each in pair] for pair in pairs]).ravel()
        teams = [each.team for each in squads]
        summed = np.array([strengths_of(each) for each in squads])
        edges = [
            tuned.HOME_EDGE * (not each.neutral) + each.home.form - each.away.form
            for each in batch.fixtures
        ]
        turf = [not each.neutral and each.home.team.field.surface == "A" for each in batch.fixtures]

        benches, weather = Benches.of(squads), weather_of(batch)
        on_turf = batch.each_game(turf).repeat(2) > 0

        def each_side(values: list[int]) -> Ints:
            return np.array(values)[squad]

        return cls(
            squads=squads,
            squad=squad,
            tactics=Tactics.usual(len(squad)),
            habits=Habits.none_yet(len(squad)),
            men=np.array([each.slots for each in squads], np.int8).T.take(squad, axis=1),
            strengths=(summed // SCALE).astype(SMALL).T.take(squad, axis=1),
            sums=summed[squad],
            benches=benches,
            out=benches.absent[squad],
            tiring=benches.tiring[squad].astype(SMALL),
            weather=weather,
            attack_edges=_attack_edges(on_turf, weather),
            slippery=effect(weather, "fumbles"),
            front=each_side([FRONTS.index(team.defense) for team in teams]),
            edge_on_the_day=batch.each_game([[edge, -edge] for edge in edges]).ravel()
            + _form(batch),
            kicking=each_side([_kicking(team.kicker) for team in teams])
            + 10 * effect(weather, "kicking"),
            punting=each_side([_tenths(team.punter, tuned.PUNT_LIMITS) for team in teams])
            + 10 * effect(weather, "punting"),
            kick_returning=each_side(
                [_tenths(team.kick_returner, tuned.KICK_RETURN_LIMITS) for team in teams]
            ),
            punt_returning=each_side(
                [_tenths(team.punt_returner, tuned.PUNT_RETURN_LIMITS) for team in teams]
            ),
        )

    def strength(self, side: Ints, column: Ints | int) -> Ints:
        return self.strengths.take(column * len(self.squad) + side).astype(np.int64)

    def ground_edge(self, side: Ints, attack: Ints) -> Ints:
        edge: Ints = self.attack_edges.take(side * self.attack_edges.shape[1] + attack)
        return edge

    def player(self, side: Ints, slot: Ints | int) -> Ints:
        return self.men.take(slot * len(self.squad) + side)

    def replace_for_good(self, side: Ints, slot: Ints, man: Ints) -> None:
        """Put men in slots, and those who held them out of the game. Sides come in order."""
        self.out[side] |= 1 << self.men[slot, side].astype(np.int64)
        self._fill(side, slot, man)

    def line_up(self, side: Ints, slot: Ints, man: Ints) -> None:
        """Put one man of each side in a slot. If he is in that lineup, the two change places."""
        lineup = slot // LINEUP_SIZE * LINEUP_SIZE + np.arange(LINEUP_SIZE)[:, None]
        is_he, old = self.men[lineup, side] == man, self.men[slot, side]
        moves = is_he.any(axis=0)
        self._fill(side[moves], (lineup[0] + is_he.argmax(axis=0))[moves], old[moves])
        self._fill(side, slot, man)

    def _fill(self, side: Ints, slot: Ints, man: Ints) -> None:
        if not len(side):
            return
        old, abilities, squad = self.men[slot, side], self.benches.abilities, self.squad[side]
        self.men[slot, side] = man
        shift = abilities[squad, man] - abilities[squad, old]
        changes = np.einsum("pa,pac->pc", shift, weight_table()[self.front[side], slot])
        changed, first = np.unique(side, return_index=True)
        self.sums[changed] += np.add.reduceat(changes, first)
        self.strengths[:, changed] = (self.sums[changed] // SCALE).T


def _form(batch: Batch) -> Ints:
    draws = Dice(game_keys(batch.seed, batch.game)).roll(Purpose.FORM, 2)
    return _FORM.at(draws.T.ravel())


def _attack_edges(on_turf: Flags, weather: Ints) -> Ints:
    footing = np.where(on_turf, tuned.TURF_EDGE, effect(weather, "mud"))
    edges = np.zeros((len(footing), max(Attack) + 1), SMALL)
    for attack in tuned.NEEDS_FOOTING:
        edges[:, attack] = footing
    for attack, percent in tuned.WEATHER_ON_PASSES.items():
        edges[:, attack] += effect(weather, "passing") * percent // 100
    return edges


def _kicking(kicker: Kicker) -> int:
    """A short record is pulled toward the average, as if more ordinary kicks were added to it."""
    average = round(tuned.AVERAGE_KICKER_PERCENT * 10)
    surplus = kicker.good * 1000 - kicker.attempts * average
    return surplus // (kicker.attempts + tuned.KICKER_PRIOR_ATTEMPTS)


def _tenths(specialist: Specialist, limits: tuple[int, int]) -> int:
    return round(min(max(specialist.average, limits[0]), limits[1]) * 10)
