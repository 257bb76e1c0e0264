"""A sentence or two for each play."""

from collections.abc import Callable, Iterator, Sequence

from headcoach.engine.terms import FREE_KICK_SPOT, GOAL_LINE, RETURN_FOUL_YARDS
from headcoach.plan.playbook import PASSES, RUNS, Attack
from headcoach.report.events import Event
from headcoach.text.wording import counted

_FAKES = {"FAKEPUNT": "punt", "FAKEFG": "field goal"}
_MANNERS = {"draw": "takes a draw", "sneak": "sneaks ahead", "reverse": "comes round on a reverse"}
_BIG_RUN = 12
_BIG_CATCH = 25
_LONGEST_POSSIBLE_KICK = 60


def describe(event: Event, team_names: Sequence[str]) -> str:
    return " ".join([_ACTIONS[event.kind](event), *_aftermath(event, team_names)])


def _one_of(event: Event, *phrasings: str) -> str:
    """Pick a phrasing by the situation, so that the wording varies but a replay reads the same."""
    return phrasings[(event.clock * 7 + event.spot * 3 + event.down) % len(phrasings)]


def _gain(yards: int) -> str:
    if yards < 0:
        return f"a loss of {-yards}"
    return counted(yards, "yard") if yards else "no gain"


def _tackle(event: Event) -> str:
    if event.touchdown or event.fumbled:
        return "."
    if event.out_of_bounds:
        return f", forced out by {event.defender}."
    verb = _one_of(event, "tackled", "brought down", "stopped", "hauled down", "wrapped up")
    return f", {verb} by {event.defender}."


def _run(event: Event) -> str:
    runner, gain = event.carrier, _gain(event.yards)
    if event.scramble:
        how = _one_of(event, "scrambles", "finds nobody open and runs", "slips out of the pocket")
        return f"{runner} {how} for {gain}{_tackle(event)}"
    if event.call in _FAKES:
        return f"It is a FAKE {_FAKES[event.call]}! {runner} runs for {gain}{_tackle(event)}"
    run = RUNS[event.call]
    if event.yards <= 0 and not event.fumbled:
        met = _one_of(event, "meets", "drops", "catches")
        attempt = f"tries a {run.manner}" if run.manner else f"tries it {run.lane}"
        return f"{runner} {attempt}, but {event.defender} {met} him for {gain}."
    if run.manner:
        action = _MANNERS.get(run.manner, f"runs a {run.manner}")
        return f"{runner} {action} for {gain}{_tackle(event)}"
    if event.yards >= _BIG_RUN:
        verb = _one_of(event, "breaks loose", "bursts", "finds daylight", "races")
    else:
        verb = _one_of(event, "runs", "carries", "goes", "drives")
    return f"{runner} {verb} {run.lane} for {gain}{_tackle(event)}"


def _pass(event: Event) -> str:
    passer, receiver, defender = event.passer, event.carrier, event.defender
    if event.call == "SPIKE":
        return f"{passer} spikes the ball to stop the clock."
    call = PASSES[event.call]
    throw = "screen" if call.routes[0].depth is Attack.SCREEN else "pass"
    if call.passer != "QB":
        throw = "halfback pass"
    if event.intercepted:
        where = " in the end zone" if event.spot + event.flight >= GOAL_LINE else ""
        run = f" and returned {_gain(event.return_yards)}" if event.return_yards > 0 else ""
        return f"{passer}'s {throw} for {receiver} is INTERCEPTED by {defender}{where}{run}."
    if not event.complete:
        return _one_of(
            event,
            f"{passer}'s {throw} for {receiver} is incomplete.",
            f"{passer} looks for {receiver}, but {defender} breaks it up.",
            f"{passer} misses {receiver}.",
            f"{passer}'s {throw} falls incomplete, {defender} covering {receiver}.",
        )
    if throw != "pass":
        verb = f"throws a {throw} to"
    elif call.fakes_a_run:
        verb = _one_of(event, "fakes a hand-off and finds", "play-fakes and hits")
    elif event.yards >= _BIG_CATCH:
        verb = _one_of(event, "connects with", "hits a streaking", "finds an open")
    else:
        verb = _one_of(event, "finds", "hits", "completes to", "throws to")
    return f"{passer} {verb} {receiver} for {_gain(event.yards)}{_tackle(event)}"


def _sack(event: Event) -> str:
    passer, rusher, loss = event.passer, event.defender, _gain(event.yards)
    return _one_of(
        event,
        f"{passer} is sacked by {rusher} for {loss}.",
        f"{rusher} breaks through and sacks {passer} for {loss}.",
    )


def _penalty(event: Event) -> str:
    opening = _one_of(event, "Flag on the play:", "Penalty:", "A flag is down:")
    foul, walked = event.foul.name if event.foul else "a foul", abs(event.yards)
    is_shortened = walked < max(event.foul.yards if event.foul else 0, 1)
    distance = "half the distance to the goal" if is_shortened else counted(walked, "yard")
    return f"{opening} {foul} by {event.offender}, {distance}."


def _place_kick(event: Event) -> str:
    kick = "extra point" if event.kind == "extra_point" else f"{event.yards}-yard field goal"
    if event.good:
        return f"{event.carrier}'s {kick} is good."
    miss = "BLOCKED" if event.blocked else _one_of(event, "wide left", "wide right", "no good")
    if event.yards > _LONGEST_POSSIBLE_KICK and not event.blocked:
        miss = "short"
    return f"{event.carrier}'s {kick} is {miss}."


def _punt(event: Event) -> str:
    if event.blocked:
        where = " in the end zone" if event.return_touchdown else ""
        return f"{event.carrier}'s punt is BLOCKED, and {event.defender} recovers it{where}."
    return f"{event.carrier} punts {counted(event.yards, 'yard')}{_fielded(event)}"


def _kickoff(event: Event) -> str:
    if event.call == "ONSIDE":
        result = "and the kickers RECOVER it" if event.onside_recovered else None
        return f"{event.carrier} tries an onside kick, {result or f'but {event.defender} has it'}."
    verb = "takes the free kick" if event.spot == FREE_KICK_SPOT else "kicks off"
    return f"{event.carrier} {verb} {counted(event.yards, 'yard')}{_fielded(event)}"


def _fielded(event: Event) -> str:
    if event.touchback:
        return " into the end zone."
    if event.fair_catch:
        return f"; fair catch by {event.defender}."
    if not event.returned:
        return ", and the ball is downed."
    preposition = "" if event.return_yards > 0 else "for "
    return f"; {event.defender} returns it {preposition}{_gain(event.return_yards)}."


_ACTIONS: dict[str, Callable[[Event], str]] = {
    "run": _run,
    "pass": _pass,
    "sack": _sack,
    "kneel": lambda event: f"{event.carrier} takes a knee.",
    "punt": _punt,
    "field_goal": _place_kick,
    "extra_point": _place_kick,
    "kickoff": _kickoff,
    "penalty": _penalty,
}


def _ruling(event: Event) -> str:
    if event.touchdown or event.return_touchdown:
        return "TOUCHDOWN!"
    if event.touchback:
        return "Touchback."
    if event.safety:
        return "SAFETY!"
    if event.first_down:
        return "First down."
    return "The ball goes over on downs." if event.turnover_on_downs else ""


def _aftermath(event: Event, team_names: Sequence[str]) -> Iterator[str]:
    if event.fumbled:
        yield _fumble(event, team_names)
    if event.flagged_blocker:
        distance = "half the distance to the goal"
        if event.walked_off == RETURN_FOUL_YARDS:
            distance = counted(event.walked_off, "yard")
        yield f"Flag on the return: an illegal block by {event.flagged_blocker}, {distance}."
    if ruling := _ruling(event):
        yield ruling
    if event.foul and event.kind != "penalty":
        yield f"A penalty for {event.foul.name} is declined."
    if event.injured:
        hurt = _one_of(event, "is hurt", "limps off", "is helped from the field")
        relief = f"; {event.substitute} comes in" if event.substitute else ""
        yield f"{event.injured} {hurt}{relief}."
    if event.timeout is not None:
        yield f"Timeout, {team_names[event.timeout]}."
    if event.two_minute_warning:
        yield "Two-minute warning."


def _fumble(event: Event, team_names: Sequence[str]) -> str:
    if not event.fumble_lost:
        return "He fumbles, but his own side recovers."
    if event.returned:
        return f"He FUMBLES, and {team_names[event.offense]} recover."
    run = f" and returns it {_gain(event.return_yards)}" if event.return_yards else ""
    return f"FUMBLE! {event.defender} recovers{run}."
