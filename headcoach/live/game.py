"""One game on the engine, stopped at every decision."""

from dataclasses import replace
from enum import Enum, auto

import numpy as np

from headcoach.engine import RULES_VERSION
from headcoach.engine.bench import STARTING_SLOTS
from headcoach.engine.coaching import ComputerCoach
from headcoach.engine.decisions import Calls, ClockOrders, Offer
from headcoach.engine.fixtures import Batch, Entrant, Fixture, Situation
from headcoach.engine.games import Games
from headcoach.engine.plans.tables import orders_in
from headcoach.engine.state import State
from headcoach.engine.terms import DEFENSE_CODE, OFFENSE_CODE, Phase, Tempo
from headcoach.engine.totals import TOTAL_KEYS, fold_totals
from headcoach.engine.weather import WEATHER_NAMES
from headcoach.live.decisions import Decision, Huddle, Pace, Penalty, Snap, Substitution
from headcoach.live.history import continued, so_far_at
from headcoach.plan.model import starting_slots
from headcoach.plan.playbook import DEFENSIVE_CALLS, OFFENSIVE_CALLS
from headcoach.report.events import Event, events_of, men_of
from headcoach.report.game import SIDE_NAMES, Game, Play, plays_of, sides_of
from headcoach.team.model import ByTag, Player
from headcoach.team.slots import LINEUP_SIZE, LINEUPS

_TEMPOS: dict[Pace, int] = {
    "normal": Tempo.NORMAL,
    "hurry": Tempo.HURRY,
    "slow": Tempo.SLOW,
    "brisk": Tempo.BRISK,
}


class Stage(Enum):
    CALLS = auto()
    PENALTY = auto()
    CLOCK = auto()
    OVER = auto()


class LiveGame:
    """`earlier` is what was played before the fixture's starting situation."""

    def __init__(self, fixture: Fixture, seed: int, earlier: Game | None = None) -> None:
        self.fixture, self.seed, self.earlier = fixture, seed, earlier
        self.decisions: list[Decision] = []
        self.plays: list[Play] = list(earlier.plays) if earlier else []
        self.offer: Offer | None = None
        self._games, self._coach = Games(Batch.repeating(fixture, seed, range(1))), ComputerCoach()
        self._squads = [self._games.sides.squads[each] for each in self._games.sides.squad]
        self.names = [squad.team.name for squad in self._squads]
        is_mirror = len({*self.names}) == 1
        self.titles = [
            name + f" ({side})" * is_mirror
            for name, side in zip(self.names, SIDE_NAMES, strict=True)
        ]
        self._men = men_of(self._squads)
        self._events: list[Event] = []
        self._totals = np.zeros((2, len(TOTAL_KEYS)), int)
        self.situation = situation_in(self._games.state)
        self._score = self.situation.score
        self.stage = Stage.OVER if self.situation.phase == Phase.OVER else Stage.CALLS

    def advice(self) -> Snap | Penalty | Huddle:
        """What the computer coach would decide now, for both sides."""
        games = self._games
        if self.offer:
            return Penalty(bool(self._coach.judge_penalties(self.offer)[0]))
        if self.stage is Stage.CALLS:
            call, defense_call = games.advice(self._coach)
            return Snap(OFFENSIVE_CALLS[call[0]], DEFENSIVE_CALLS[defense_call[0]])
        tempo, ours, until, theirs = self._coach.manage_clock(games.state, games.sides)
        pace = next(name for name, code in _TEMPOS.items() if code == tempo[0])
        return Huddle(pace, bool(ours[0]), int(until[0]), bool(theirs[0]))

    def decide(self, decision: Decision) -> None:
        """Raises `ValueError` for a decision that is not open now."""
        match decision, self.stage:
            case Snap() as snap, Stage.CALLS:
                self._snap(snap)
            case Substitution() as change, Stage.CALLS:
                self._substitute(change)
            case Penalty() as penalty, Stage.PENALTY:
                self._settle([penalty.accepted])
            case Huddle() as huddle, Stage.CLOCK:
                self._huddle(huddle)
            case _:
                raise ValueError(f"{decision} does not fit the game at this point")
        self.decisions.append(decision)

    @property
    def clock_is_running(self) -> bool:
        return self.stage is Stage.CLOCK and bool(self._games.clock_runs[0])

    def orders_due(self, side: int) -> list[str]:
        """Those of a side's plan that have taken effect for the coming snap."""
        fired, plan = self._games.fired, self._squads[side].plan
        if self.stage is not Stage.CALLS or not plan:
            return []
        bits = fired.offense_orders if side == self.situation.offense else fired.defense_orders
        return [order.text for order in orders_in(plan, int(bits[0]))]

    def unfinished_play(self) -> Play | None:
        """The play that waits for its penalty or its huddle."""
        if self.stage not in (Stage.PENALTY, Stage.CLOCK):
            return None
        events = list(events_of(self._games.preview(), self._squads, self._men))
        return plays_of(events, self.names, self._score)[0]

    def starters(self, side: int) -> dict[str, Player]:
        squad, men = self._squads[side], self._games.sides.men[:STARTING_SLOTS, side].tolist()
        slots = starting_slots(squad.team.defense)
        return {slot: squad.men[man] for slot, man in zip(slots, men, strict=True)}

    def available(self, side: int) -> list[Player]:
        squad, out = self._squads[side], int(self._games.sides.out[side])
        roster = squad.men[: len(squad.team.players)]
        return [man for identity, man in enumerate(roster) if not out >> identity & 1]

    def entrant_now(self, side: int) -> Entrant:
        """The side as it would have to turn up, to go on from here."""
        squad, men = self._squads[side], self._games.sides.men[:, side].reshape(-1, LINEUP_SIZE)
        lineups = {
            tag: tuple(squad.men[man].jersey for man in lineup)
            for tag, lineup in zip(LINEUPS, men.tolist(), strict=True)
        }
        fit = {man.jersey for man in self.available(side)}
        absent = frozenset(man.jersey for man in squad.team.players) - fit
        return Entrant(replace(squad.team, lineups=ByTag(lineups)), absent, plan=squad.plan)

    def so_far(self) -> Game:
        home, away = sides_of(self._events, self.names, self._men, self._totals.tolist())
        game = Game(
            seed=self.seed,
            game=0,
            rules=RULES_VERSION,
            weather=WEATHER_NAMES[self._games.sides.weather[0]],
            home=home,
            away=away,
            plays=tuple(self.plays),
        )
        start = self.fixture.start
        return continued(self.earlier or so_far_at(start, game), game) if start else game

    def _snap(self, snap: Snap) -> None:
        if snap.call not in OFFENSE_CODE or snap.defense_call not in DEFENSE_CODE:
            raise ValueError(f"{snap.call} or {snap.defense_call} is not in the playbook")
        codes = OFFENSE_CODE[snap.call], DEFENSE_CODE[snap.defense_call]
        offer = self._games.snap(Calls(*(np.array([code]) for code in codes)))
        if len(offer.rows):
            self.offer, self.stage = offer, Stage.PENALTY
        else:
            self._settle([])

    def _settle(self, accepts: list[bool]) -> None:
        self._games.settle(np.array(accepts, bool))
        self.offer, self.stage = None, Stage.CLOCK
        self.situation = situation_in(self._games.state)

    def _huddle(self, huddle: Huddle) -> None:
        orders = (
            _TEMPOS[huddle.tempo],
            huddle.offense_timeout,
            huddle.lets_it_run_to,
            huddle.defense_timeout,
        )
        self._games.huddle(ClockOrders(*(np.array([each]) for each in orders)))
        log = self._games.take_log()
        events = list(events_of(log, self._squads, self._men))
        self._events += events
        self._totals += fold_totals(log, 1).table[0]
        self.plays += plays_of(events, self.names, self._score)
        self._score = self.plays[-1].score
        if self._games.are_over:
            seconds = int(log.interval.seconds[0])
            self.stage = Stage.OVER
            self.situation = replace(
                self.situation, phase=Phase.OVER, clock=self.situation.clock - seconds
            )
        else:
            self.stage, self.situation = Stage.CALLS, situation_in(self._games.state)

    def _substitute(self, change: Substitution) -> None:
        side = SIDE_NAMES.index(change.side)
        slots, squad = list(self.starters(side)), self._squads[side]
        men = [man for man in self.available(side) if man.jersey == change.jersey]
        if not men or change.slot not in slots:
            raise ValueError(f"{change.jersey} cannot play {change.slot}")
        place = side, slots.index(change.slot), squad.men.index(men[0])
        self._games.sides.line_up(*(np.array([each]) for each in place))


def situation_in(state: State) -> Situation:
    """Of a state's first game."""
    offense = int(state.offense[0]) & 1

    def home_and_away(ours: int, theirs: int) -> tuple[int, int]:
        return (int(theirs), int(ours)) if offense else (int(ours), int(theirs))

    return Situation(
        period=int(state.period[0]),
        clock=int(state.clock[0]),
        offense=offense,
        phase=int(state.phase[0]),
        spot=int(state.spot[0]),
        down=int(state.down[0]),
        distance=int(state.distance[0]),
        score=home_and_away(state.points[0], state.defense_points[0]),
        timeouts=home_and_away(state.timeouts[0], state.defense_timeouts[0]),
    )
