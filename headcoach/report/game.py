"""A finished game, in the shape of its JSON. It holds no arrays and no internal codes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

from headcoach.engine import RULES_VERSION
from headcoach.engine.fixtures import Batch, Fixture
from headcoach.engine.games import play_out
from headcoach.engine.terms import AWAY, HOME, LAST_PERIOD
from headcoach.engine.totals import TOTAL_KEYS, fold_totals
from headcoach.engine.weather import WEATHER_NAMES
from headcoach.plan.playbook import SPECIALS
from headcoach.report.commentary import describe
from headcoach.report.events import Event, events_of
from headcoach.report.names import GamePlayer, game_players, short_names
from headcoach.report.statistics import player_statistics

SideName = Literal["home", "away"]
SIDE_NAMES: tuple[SideName, SideName] = ("home", "away")


@dataclass(frozen=True, kw_only=True)
class FiredOrder:
    side: str
    text: str


@dataclass(frozen=True, kw_only=True)
class Play:
    period: int
    clock: int
    offense: str
    down: int | None
    distance: int | None
    spot: int
    kind: str
    call: str
    defense_call: str
    yards: int
    return_yards: int
    turnover: bool
    score: tuple[int, int]
    text: str
    orders: tuple[FiredOrder, ...] = ()
    # Games stored by earlier releases lack the keys from here on.
    scorer: int | None = None
    """The jersey of the player who scored, on the side whose score rose."""
    passer: int | None = None
    """The jersey of the player who threw the pass, or was sacked."""
    fumbled: bool = False
    return_penalty_yards: int = 0
    """What a foul on the return cost, walked off from where the return ended."""
    package: str | None = None
    """Who was on the field for a run or a pass, as is the next."""
    defense_package: str | None = None


@dataclass(frozen=True, kw_only=True)
class PlayerLine:
    jersey: int
    name: str
    position: str
    stats: Mapping[str, int]
    short_name: str = ""
    """What the game's reports call him. `with_short_names` gives it to a game stored without it."""


@dataclass(frozen=True, kw_only=True)
class Side:
    name: str
    score: int
    periods: tuple[int, ...]
    totals: Mapping[str, int]
    players: tuple[PlayerLine, ...]


@dataclass(frozen=True, kw_only=True)
class Game:
    seed: int
    game: int
    rules: int
    weather: str
    home: Side
    away: Side
    plays: tuple[Play, ...]

    def to_dict(self) -> dict[str, Any]:
        """The game as `headcoach play --json` prints it."""

        def with_lists(items: list[tuple[str, Any]]) -> dict[str, Any]:
            return {key: list(value) if isinstance(value, tuple) else value for key, value in items}

        return asdict(self, dict_factory=with_lists)


def side_named(game: Game, name: str) -> Side:
    return game.home if name == "home" else game.away


def with_short_names(game: Game) -> Game:
    """The game with a short name for each player, which earlier releases did not store."""
    sides = (game.home, game.away)
    if all(player.short_name for side in sides for player in side.players):
        return game

    def named(side: Side, names: Sequence[str]) -> Side:
        pairs = zip(side.players, names, strict=True)
        return replace(side, players=tuple(replace(each, short_name=name) for each, name in pairs))

    home, away = map(named, sides, short_names([side.players for side in sides]))
    return replace(game, home=home, away=away)


def play_game(fixture: Fixture, seed: int, game: int) -> Game:
    return play_games(Batch.repeating(fixture, seed, range(game, game + 1)))[0]


def play_games(batch: Batch) -> list[Game]:
    played = play_out(batch)
    log, sides = played.log, played.sides
    totals, games = fold_totals(log, len(batch.game)).table.tolist(), []
    for row, (seed, game) in enumerate(zip(batch.seed.tolist(), batch.game.tolist(), strict=True)):
        squads = [sides.squads[number] for number in sides.squad[2 * row : 2 * row + 2]]
        players = game_players(squads)
        events = list(events_of(log.of_game(row), squads, players))
        names = [squad.team.name for squad in squads]
        home, away = sides_of(events, names, players, totals[row])
        games.append(
            Game(
                seed=seed,
                game=game,
                rules=RULES_VERSION,
                weather=WEATHER_NAMES[sides.weather[row]],
                home=home,
                away=away,
                plays=plays_of(events, names),
            )
        )
    return games


def sides_of(
    events: Sequence[Event],
    names: Sequence[str],
    players: Sequence[Sequence[GamePlayer]],
    totals: Sequence[Sequence[int]],
) -> Iterator[Side]:
    stats = player_statistics(events)
    for side in (HOME, AWAY):
        periods = _points_by_period(events, side)
        player_lines = (
            PlayerLine(
                jersey=each.player.jersey,
                name=each.player.name,
                position=each.player.position,
                stats=stats[each],
                short_name=each.short_name,
            )
            for each in players[side]
        )
        yield Side(
            name=names[side],
            score=sum(periods),
            periods=periods,
            totals=dict(zip(TOTAL_KEYS, totals[side], strict=True)),
            players=tuple(player_lines),
        )


def _points(event: Event, side: int) -> int:
    return event.points if event.offense == side else event.defense_points


def _scorer(event: Event) -> GamePlayer | None:
    if event.points:
        return event.carrier
    return event.defender if event.defense_points else None


def _jersey(player: GamePlayer | None) -> int | None:
    return player.player.jersey if player else None


def _points_by_period(events: Sequence[Event], side: int) -> tuple[int, ...]:
    periods = [0] * max([LAST_PERIOD, *(event.period for event in events[-1:])])
    for event in events:
        periods[event.period - 1] += _points(event, side)
    return tuple(periods)


def plays_of(
    events: Sequence[Event],
    team_names: Sequence[str],
    score: tuple[int, int] = (0, 0),
    earlier: Sequence[Play] = (),
) -> tuple[Play, ...]:
    plays, (home, away) = [], score
    resting = {play.offense for play in earlier if play.package == "reserves"}
    for event in events:
        home, away = home + _points(event, HOME), away + _points(event, AWAY)
        has_down = event.call not in SPECIALS or SPECIALS[event.call].when == "scrimmage"
        orders = [FiredOrder(side=SIDE_NAMES[whose], text=order) for whose, order in event.orders]
        text, side = describe(event, team_names), SIDE_NAMES[event.offense]
        if event.package == "reserves" and event.call not in SPECIALS and side not in resting:
            resting.add(side)
            text = f"The reserves are in for {team_names[event.offense]}. {text}"
        play = Play(
            period=event.period,
            clock=event.clock,
            offense=side,
            down=event.down if has_down else None,
            distance=event.distance if has_down else None,
            spot=event.spot,
            kind=event.kind,
            call=event.call,
            defense_call=event.defense_call,
            yards=event.yards,
            return_yards=event.return_yards,
            turnover=event.intercepted or event.fumble_lost,
            score=(home, away),
            text=text,
            orders=tuple(orders),
            scorer=_jersey(_scorer(event)),
            passer=_jersey(event.passer) if event.kind in ("pass", "sack") else None,
            fumbled=event.fumbled,
            return_penalty_yards=event.walked_off,
            package=None if event.call in SPECIALS else event.package,
            defense_package=None if event.call in SPECIALS else event.defense_package,
        )
        plays.append(play)
    return tuple(plays)
