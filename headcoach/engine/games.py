"""The loop: every step plays one snap of every game that is not over."""

from dataclasses import replace

from headcoach.engine.coaching import ComputerCoach
from headcoach.engine.decisions import Calls, ClockOrders, Coach, as_played
from headcoach.engine.fixtures import Batch
from headcoach.engine.log import Log, Setting, joined
from headcoach.engine.plays import Play, Ruling
from headcoach.engine.resolution import resolve
from headcoach.engine.rules.clock import run_clock
from headcoach.engine.rules.downs import advance
from headcoach.engine.sides import Sides
from headcoach.engine.state import State
from headcoach.engine.terms import Phase


class Games:
    """Games in progress. Call `snap` and `huddle` in turn, deciding for each row of `state`."""

    def __init__(self, batch: Batch) -> None:
        self.sides = Sides.of(batch)
        self.state = State.at_start(batch)
        self._steps: list[Log] = []
        self._whistled: tuple[Setting, Play, Ruling] | None = None

    @property
    def are_over(self) -> bool:
        return len(self.state) == 0

    @property
    def log(self) -> Log:
        return joined(self._steps)

    def snap(self, calls: Calls) -> None:
        if self._whistled:
            raise ValueError("the last play still waits for its huddle")
        before = self.state
        calls = as_played(calls, before)
        play = resolve(before, self.sides, calls)
        self.state, ruling = advance(before, play)
        situation = (before.period, before.clock, before.down, before.distance, before.spot)
        timed = replace(play, seconds=before.clock - self.state.clock)
        self._whistled = Setting(before.offense, *situation, *calls), timed, ruling

    def huddle(self, orders: ClockOrders) -> None:
        if not self._whistled:
            raise ValueError("there is no play to huddle after")
        setting, play, ruling = self._whistled
        state, interval = run_clock(self.state, orders, setting.clock)
        self._steps.append(Log(setting, play, ruling, interval).compact())
        self._whistled = None
        playing = state.phase != Phase.OVER
        self.state = state if playing.all() else state[playing]


def play_out(batch: Batch, coach: Coach | None = None) -> Games:
    coach = coach or ComputerCoach()
    games = Games(batch)
    while not games.are_over:
        games.snap(coach.call_plays(games.state, games.sides))
        games.huddle(coach.manage_clock(games.state, games.sides))
    return games
