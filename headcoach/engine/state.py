"""The situation in every game that is still being played."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from headcoach.engine.arrays import SMALL, Bits, Columns, Flags, Ints, opponent, side_in
from headcoach.engine.dice import Dice, Purpose, first_play_key, game_keys
from headcoach.engine.fixtures import Batch, Fixture, Situation
from headcoach.engine.terms import (
    GOAL_LINE,
    KICKOFF_SPOT,
    LAST_PERIOD,
    PERIOD_SECONDS,
    Clock,
    Phase,
    by_period,
)

_SECONDS_AFTER = by_period(lambda period: max(LAST_PERIOD - period, 0) * PERIOD_SECONDS)


@dataclass
class State(Columns):
    """Seen from the offense, which on a kick is the kicking side."""

    offense: Ints
    """A side, as `side_in` numbers it."""
    phase: Ints
    period: Ints
    clock: Ints
    clock_status: Ints
    spot: Ints
    """Yards from the offense's own goal line."""
    down: Ints
    line_to_gain: Ints
    points: Ints
    defense_points: Ints
    timeouts: Ints
    defense_timeouts: Ints
    possessions: Ints
    defense_possessions: Ints
    fatigue: Ints
    """Of the offense's own defense, which is resting: in thousandths of a rank."""
    defense_fatigue: Ints
    is_owed_a_down: Flags
    second_half_kicker: Ints
    last_period: Ints
    """At its end, a tie stands."""
    game_key: Bits
    play_key: Bits

    @classmethod
    def at_start(cls, batch: Batch) -> Self:
        rows = np.arange(len(batch.fixture))
        keys = game_keys(batch.seed, batch.game)
        loses_toss = Dice(keys).roll(Purpose.TOSS, 1)[0] % 2
        opening = Situation(phase=Phase.KICKOFF, spot=KICKOFF_SPOT)
        starts = [fixture.start or opening for fixture in batch.fixtures]

        def given(name: str) -> Ints:
            return batch.each_game([getattr(start, name) for start in starts]).astype(SMALL)

        from_toss = batch.each_game([start is opening for start in starts])
        side = np.where(from_toss, loses_toss, given("offense"))
        head_start = batch.each_game([fixture.head_start for fixture in batch.fixtures])
        score = given("score") + head_start.astype(SMALL)
        return cls(
            offense=side_in(rows, side),
            phase=given("phase"),
            period=given("period"),
            clock=given("clock"),
            clock_status=np.full(len(rows), Clock.STOPPED, SMALL),
            spot=given("spot"),
            down=given("down"),
            line_to_gain=np.minimum(given("spot") + given("distance"), GOAL_LINE),
            points=score[rows, side],
            defense_points=score[rows, 1 - side],
            timeouts=given("timeouts")[rows, side],
            defense_timeouts=given("timeouts")[rows, 1 - side],
            possessions=np.zeros(len(rows), SMALL),
            defense_possessions=np.zeros(len(rows), SMALL),
            fatigue=np.zeros(len(rows), SMALL),
            defense_fatigue=np.zeros(len(rows), SMALL),
            is_owed_a_down=np.zeros(len(rows), bool),
            second_half_kicker=opponent(side_in(rows, loses_toss)),
            last_period=batch.each_game(list(map(_last_period, batch.fixtures))).astype(SMALL),
            game_key=keys,
            play_key=first_play_key(keys, side, np.zeros_like(rows)),
        )

    @property
    def defense(self) -> Ints:
        return opponent(self.offense)

    @property
    def distance(self) -> Ints:
        return self.line_to_gain - self.spot

    @property
    def lead(self) -> Ints:
        return self.points - self.defense_points

    @property
    def in_overtime(self) -> Flags:
        return self.period > LAST_PERIOD

    @property
    def is_rushed(self) -> Flags:
        rushed: Flags = (self.clock_status == Clock.RUSHED) & (self.phase == Phase.SCRIMMAGE)
        return rushed

    @property
    def seconds_left(self) -> Ints:
        """In regulation, or in this period of overtime."""
        seconds: Ints = self.clock + _SECONDS_AFTER(self.period)
        return seconds

    @property
    def dice(self) -> Dice:
        return Dice(self.play_key)

    def change_sides(self, rows: Ints) -> None:
        """Make the defense the offense. Only the rules do this, on their own copy."""
        self.offense[rows] = opponent(self.offense[rows])
        for ours, theirs in (
            (self.points, self.defense_points),
            (self.timeouts, self.defense_timeouts),
            (self.fatigue, self.defense_fatigue),
            (self.possessions, self.defense_possessions),
        ):
            ours[rows], theirs[rows] = theirs[rows], ours[rows]


def _last_period(fixture: Fixture) -> int:
    return np.iinfo(SMALL).max if fixture.needs_winner else LAST_PERIOD + fixture.overtime
