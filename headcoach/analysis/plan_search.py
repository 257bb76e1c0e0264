"""Searching for a game plan by simulation.

One option is worth a fraction of a point, which takes thousands of games to measure. So every game
tries a random option from each group at once, and least squares separates their effects. A second
round spends its games on the best options of the first.
"""

from collections.abc import Sequence
from math import ceil
from random import Random
from typing import NamedTuple

import numpy as np

from headcoach.analysis.plan_options import NO_CHANGE, OPTION_GROUPS, Option, late_game_orders
from headcoach.analysis.trials import Difference, Trials, compare
from headcoach.engine import MAX_SEED
from headcoach.engine.fixtures import Entrant
from headcoach.plan.language import parse_plan, plan_in
from headcoach.plan.syntax.formatting import formatted_script
from headcoach.team.model import Team
from headcoach.text.source import Source

SEARCH_GAMES = 120_000
FEWEST_SEARCH_GAMES = 2_000

_PLANS_A_ROUND = 96
_SHARES = (0.45, 0.35, 0.2)
"""The shares of the games that go to the two rounds, and to the test of the result."""
_FINALISTS = 2
_DECIDED_MARGIN = 14
"""Margins are capped at this many points, because the aim is to win and not to run up the score."""


class Suggestion(NamedTuple):
    text: str
    gain: Difference
    test_seed: int
    test_games: int


def suggest(team: Team, trials: Trials, games: int) -> Suggestion:
    """Find a plan and measure its gain, playing about `games` games in all."""
    first, second, test = (int(games * share) for share in _SHARES)
    dice = Random(trials.seed)
    worth, _ = _effects(team, trials, OPTION_GROUPS, range(first // _PLANS_A_ROUND), dice)
    finalists = [
        [NO_CHANGE, *sorted(options[1:], key=lambda option: -worth[option])[:_FINALISTS]]
        for options in OPTION_GROUPS
    ]
    fresh = range(first, first + second // _PLANS_A_ROUND)
    confirmed, standard_error = _effects(team, trials, finalists, fresh, dice)
    for option in confirmed:
        # The first round overstates the options that it picked, so it counts for less.
        confirmed[option] = (3 * confirmed[option] + worth[option]) / 4
    best = [max(options[1:], key=confirmed.__getitem__) for options in finalists]
    chosen = [option for option in best if confirmed[option] > standard_error / 2]

    seed, rounds = (trials.seed + 1) % (MAX_SEED + 1), 2 * len(trials.opponents)
    test = ceil(test / (2 * rounds)) * rounds
    gain, _ = compare(Entrant(team), _with_plan(team, chosen), trials._replace(seed=seed), test)
    text = formatted_script(parse_plan(Source("", _plan_text(chosen)))).text
    return Suggestion(text, gain, seed, test)


def _effects(
    team: Team, trials: Trials, groups: Sequence[Sequence[Option]], games: range, dice: Random
) -> tuple[dict[Option, float], float]:
    """Each option's worth in points over doing nothing, and a typical standard error."""
    columns = [[options[n % len(options)] for n in range(_PLANS_A_ROUND)] for options in groups]
    for column in columns:
        dice.shuffle(column)
    plans = list(map(list, zip(*columns, strict=True)))
    margins = trials.margins([_with_plan(team, plan) for plan in plans], games)
    results = margins.clip(-_DECIDED_MARGIN, _DECIDED_MARGIN).mean(axis=1)
    options = [option for group in groups for option in group[1:]]
    design = np.array([[1, *(option in plan for option in options)] for plan in plans], float)
    fitted = np.linalg.lstsq(design, results)[0]
    variance = np.sum((results - design @ fitted) ** 2) / (len(plans) - len(fitted))
    errors = np.sqrt(variance * np.diag(np.linalg.pinv(design.T @ design)))
    # Rounded, so that the last bits of one processor's arithmetic decide nothing.
    worth = dict(zip(options, fitted[1:].round(6).tolist(), strict=True))
    return worth, round(float(np.median(errors)), 6)


def _with_plan(team: Team, options: list[Option]) -> Entrant:
    return Entrant(team, plan=plan_in("", _plan_text(options)))


def _plan_text(options: list[Option]) -> str:
    parts = [
        "\n".join([f"$ {reason[0].upper()}{reason[1:]}.", *lines, ""])
        for reason, lines in (*options, late_game_orders(options))
        if lines
    ]
    return "\n".join(parts) or "$ Nothing that was tried beats the computer coach.\n"
