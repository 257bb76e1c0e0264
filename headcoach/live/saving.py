"""A game in progress as a file: a football situation, with its history.

Under the same rules, replaying the decisions restores the game exactly. Under later ones they
would lead elsewhere, so the game goes on from the situation, with its plays and statistics.
"""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import msgspec

from headcoach.engine import MAX_SEED, RULES_VERSION
from headcoach.engine.fixtures import Entrant, Fixture, Situation, check_situation
from headcoach.engine.terms import AWAY, HOME, Phase
from headcoach.live.decisions import Decision, Pace, SideName
from headcoach.live.game import LiveGame, Stage
from headcoach.live.sideline import Sideline
from headcoach.plan.language import plan_in
from headcoach.report.game import Game
from headcoach.team.building import team_in
from headcoach.team.writing import team_source
from headcoach.text.errors import HeadcoachError
from headcoach.text.files import read_at_most, write_over

FORMAT = 1
MARK = b'{"headcoach_game":'
MAX_BYTES = 2 * 1024 * 1024

_SIDES: tuple[SideName, SideName] = ("home", "away")
_Next = Literal["scrimmage", "kickoff", "extra_point", "nothing"]
_PHASES: dict[_Next, int] = {
    "scrimmage": Phase.SCRIMMAGE,
    "kickoff": Phase.KICKOFF,
    "extra_point": Phase.TRY,
    "nothing": Phase.OVER,
}


@dataclass(frozen=True)
class _Side:
    team: str
    plan: str | None
    out: list[int]


@dataclass(frozen=True)
class _Moment:
    period: int
    clock: int
    offense: SideName
    next: _Next
    spot: int
    down: int
    distance: int
    score: tuple[int, int]
    timeouts: tuple[int, int]


@dataclass(frozen=True)
class _Position:
    home: _Side
    away: _Side
    situation: _Moment | None
    history: Game | None


@dataclass(frozen=True)
class _Saved:
    headcoach_game: int
    rules: int
    seed: int
    neutral: bool
    people: list[SideName]
    start: _Position
    decisions: list[Decision]
    now: _Position
    seats: list[SideName]
    tempo: dict[SideName, Pace]
    wants_timeout: list[SideName]
    answers: dict[SideName, str]


class Keeper:
    """Writes a game to its file after every decision, unless another program has written there."""

    def __init__(self, path: Path, sideline: Sideline) -> None:
        self.path, self._sideline = path, sideline
        self._on_disk = read_at_most(path, MAX_BYTES) if path.exists() else None
        game, fixture = sideline.game, sideline.game.fixture
        self._texts: dict[object, str] = {}
        self._start = self._position(fixture.home, fixture.away, fixture.start, game.earlier)
        self._now = self._start

    def save(self) -> None:
        game = self._sideline.game
        if game.stage in (Stage.CALLS, Stage.OVER):  # else the last whole play stands
            home, away = game.entrant_now(HOME), game.entrant_now(AWAY)
            self._now = self._position(home, away, game.situation, game.so_far())
        sideline = self._sideline
        saved = _Saved(
            headcoach_game=FORMAT,
            rules=RULES_VERSION,
            seed=game.seed,
            neutral=game.fixture.neutral,
            people=[_SIDES[side] for side in sorted(sideline.people)],
            start=self._start,
            decisions=game.decisions,
            now=self._now,
            seats=[_SIDES[side] for side in sorted(sideline.seats)],
            tempo={_SIDES[side]: pace for side, pace in sideline.tempo.items()},
            wants_timeout=[_SIDES[side] for side in sorted(sideline.wants_timeout)],
            answers={_SIDES[side]: answer for side, answer in sideline.answers.items()},
        )
        data = msgspec.json.encode(saved)
        write_over(self.path, self._on_disk if self.path.exists() else None, data)
        self._on_disk = data

    def _position(
        self, home: Entrant, away: Entrant, situation: Situation | None, history: Game | None
    ) -> _Position:
        moment = _moment(situation) if situation else None
        return _Position(self._side(home), self._side(away), moment, history)

    def _side(self, entrant: Entrant) -> _Side:
        if (team := entrant.team) not in self._texts:
            self._texts[team] = team_source(team, team.name).text
        plan = entrant.plan.text if entrant.plan else None
        return _Side(self._texts[team], plan, sorted(entrant.absent))


def resume(path: Path) -> Sideline:
    data = read_at_most(path, MAX_BYTES)
    try:
        stored = json.loads(data)
        if stored["headcoach_game"] > FORMAT:
            raise HeadcoachError(f"{path}: a newer headcoach saved this game; upgrade to resume it")
        saved = msgspec.convert(stored, _Saved)
        return _sideline(_restored(path, saved), saved)
    except (
        ValueError,
        LookupError,
        TypeError,
        OverflowError,
        RecursionError,
        msgspec.ValidationError,
    ) as error:
        cause = "the saved game is damaged" if data.startswith(MARK) else "this is not a saved game"
        raise HeadcoachError(f"{path}: {cause}") from error


def _sideline(game: LiveGame, saved: _Saved) -> Sideline:
    people, seats, wants_timeout = (
        set(map(_SIDES.index, sides)) for sides in (saved.people, saved.seats, saved.wants_timeout)
    )
    tempo = {_SIDES.index(side): pace for side, pace in saved.tempo.items()}
    sideline = Sideline(game, people, tempo, wants_timeout, seats=seats)
    for answer in saved.answers.values() if saved.rules == RULES_VERSION else ():
        sideline.answer(answer)
    return sideline


def _restored(path: Path, saved: _Saved) -> LiveGame:
    is_exact = saved.rules == RULES_VERSION
    position = saved.start if is_exact else saved.now
    home, away = (
        Entrant(
            team_in(str(path), side.team),
            frozenset(side.out),
            plan=plan_in(str(path), side.plan) if side.plan else None,
        )
        for side in (position.home, position.away)
    )
    start = _situation(position.situation) if position.situation else None
    if not 0 <= saved.seed <= MAX_SEED:
        raise ValueError("the seed is out of range")
    game = LiveGame(Fixture(home, away, saved.neutral, start=start), saved.seed, position.history)
    for decision in saved.decisions if is_exact else ():
        game.decide(decision)
    return game


def _moment(situation: Situation) -> _Moment:
    values: dict[str, Any] = vars(situation) | {"offense": _SIDES[situation.offense]}
    phase = values.pop("phase")
    return _Moment(**values, next=next(name for name, code in _PHASES.items() if code == phase))


def _situation(moment: _Moment) -> Situation:
    values: dict[str, Any] = vars(moment) | {"offense": _SIDES.index(moment.offense)}
    phase = _PHASES[values.pop("next")]
    situation = Situation(**values, phase=phase)
    check_situation(situation)
    return situation
