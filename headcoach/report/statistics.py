"""Each player's statistics, added up from the events of a game."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from headcoach.report.events import Event
from headcoach.report.names import GamePlayer

Credit = tuple[GamePlayer | None, dict[str, int]]

_PERSONAL_FOUL_YARDS = 15


def player_statistics(events: Iterable[Event]) -> dict[GamePlayer, Counter[str]]:
    stats: dict[GamePlayer, Counter[str]] = defaultdict(Counter)
    for event in events:
        for player, amounts in (*_for_the_play(event), *_for_the_outcome(event)):
            if player is not None:
                for key, amount in amounts.items():
                    stats[player][key] += amount  # unlike `update`, this turns a bool into an int
    return stats


def _for_the_play(event: Event) -> Iterator[Credit]:
    yards, good = event.yards, event.good
    match event.kind:
        case "run" | "kneel":
            yield event.carrier, {"rushes": 1, "rush_yards": yards}
        case "pass":
            caught, picked = event.complete, event.intercepted
            thrown = {"passes": 1, "completions": caught, "pass_yards": yards}
            thrown |= {"interceptions": picked, "touchdown_passes": event.touchdown}
            yield event.passer, thrown
            yield event.carrier, {"targets": 1, "receptions": caught, "receiving_yards": yards}
            if picked:
                yield event.defender, {"interceptions_made": 1}
        case "sack":
            yield event.passer, {"sacks": 1, "sack_yards": -yards}
            yield event.defender, {"sacks_made": 1}
        case "field_goal":
            yield event.carrier, {"field_goal_attempts": 1, "field_goals": good}
        case "extra_point":
            yield event.carrier, {"extra_point_attempts": 1, "extra_points": good}
        case "penalty":
            yield event.offender, {"penalties": 1, "penalty_yards": abs(yards)}
        case "punt":
            yield event.carrier, {"punts": 1, "punt_yards": yards}
    if event.returned:
        kick = "punt" if event.kind == "punt" else "kick"
        yield event.defender, {f"{kick}_returns": 1, f"{kick}_return_yards": event.return_yards}


def _for_the_outcome(event: Event) -> Iterator[Credit]:
    if (event.kind in ("run", "sack") or event.complete) and not event.touchdown:
        yield event.defender, {"tackles": 1}
    if event.fumbled:
        yield event.fumbler, {"fumbles": 1, "fumbles_lost": event.fumble_lost}
    if event.fumble_lost and not event.returned:
        yield event.defender, {"fumbles_recovered": 1}
    if event.kind == "penalty" and event.foul and event.foul.yards == _PERSONAL_FOUL_YARDS:
        yield event.offender, {"personal_fouls": 1}
    yield event.injured, {"injuries": 1}
    if event.points:
        yield event.carrier, {"points": event.points, "touchdowns": event.touchdown}
    if event.defense_points:
        scored = {"touchdowns": event.return_touchdown, "safeties": event.safety}
        yield event.defender, {"points": event.defense_points, **scored}
