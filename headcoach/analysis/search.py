"""Searching for a game plan by simulation.

One idea moves a game by a fraction of a point, which takes thousands of games to see. So every
game tries an idea for each question at once, in random combinations, and least squares tells
their effects apart. A second round spends its games on the ideas that are left.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from headcoach.analysis.comparison import Difference, compare
from headcoach.analysis.ideas import NOTHING, QUESTIONS, Idea, clock_sense
from headcoach.analysis.trials import Trials
from headcoach.engine import MAX_SEED
from headcoach.engine.fixtures import Entrant
from headcoach.plan.language import PLAN, plan_in
from headcoach.team.model import Team
from headcoach.text.script.formatting import formatted_script
from headcoach.text.script.parser import parse_script
from headcoach.text.source import Source

SEARCH_GAMES = 120_000
FEWEST_SEARCH_GAMES = 2_000

_PLANS_A_ROUND = 96
_SHARES = (0.45, 0.35, 0.2)
"""Of the games: for each round, and for the test of the result."""
_FINALISTS = 2
_DECIDED_MARGIN = 14
"""What counts is winning, so a rout is worth no more than this."""


class Suggestion(NamedTuple):
    text: str
    gain: Difference
    test_seed: int
    test_games: int


def suggest(team: Team, trials: Trials, games: int) -> Suggestion:
    """`games` is for the search and the test together."""
    first, second, test = (int(games * share) for share in _SHARES)
    dice = Random(trials.seed)
    worth, _ = _effects(team, trials, QUESTIONS, range(first // _PLANS_A_ROUND), dice)
    finalists = [
        [NOTHING, *sorted(ideas[1:], key=lambda idea: -worth[idea])[:_FINALISTS]]
        for ideas in QUESTIONS
    ]
    fresh = range(first, first + second // _PLANS_A_ROUND)
    confirmed, doubt = _effects(team, trials, finalists, fresh, dice)
    for idea in confirmed:
        # The first round flatters the ideas that it picked, so it counts for less.
        confirmed[idea] = (3 * confirmed[idea] + worth[idea]) / 4
    best = [max(ideas[1:], key=confirmed.__getitem__) for ideas in finalists]
    chosen = [idea for idea in best if confirmed[idea] > doubt / 2]

    seed, rounds = (trials.seed + 1) % (MAX_SEED + 1), 2 * len(trials.opponents)
    test = -(-test // (2 * rounds)) * rounds
    gain, _ = compare(Entrant(team), _following(team, chosen), trials._replace(seed=seed), test)
    return Suggestion(_text(chosen), gain, seed, test)


def _effects(
    team: Team, trials: Trials, questions: Sequence[Sequence[Idea]], games: range, dice: Random
) -> tuple[dict[Idea, float], float]:
    """Each idea's worth in points over doing nothing, and a typical standard error."""
    columns = [[ideas[n % len(ideas)] for n in range(_PLANS_A_ROUND)] for ideas in questions]
    for column in columns:
        dice.shuffle(column)
    plans = list(map(list, zip(*columns, strict=True)))
    margins = trials.margins([_following(team, plan) for plan in plans], games)
    results = margins.clip(-_DECIDED_MARGIN, _DECIDED_MARGIN).mean(axis=1)
    ideas = [idea for its_ideas in questions for idea in its_ideas[1:]]
    design = np.array([[1, *(idea in plan for idea in ideas)] for plan in plans], float)
    fitted = np.linalg.lstsq(design, results)[0]
    variance = np.sum((results - design @ fitted) ** 2) / (len(plans) - len(fitted))
    errors = np.sqrt(variance * np.diag(np.linalg.pinv(design.T @ design)))
    # Rounded, so that the last bits of one processor's arithmetic decide nothing.
    worth = dict(zip(ideas, fitted[1:].round(6).tolist(), strict=True))
    return worth, round(float(np.median(errors)), 6)


def _following(team: Team, ideas: list[Idea]) -> Entrant:
    return Entrant(team, plan=plan_in("", _text(ideas)))


def _text(ideas: list[Idea]) -> str:
    parts = [
        "".join(
            f"{line}\n" for line in (f"$ {idea.reason[0].upper()}{idea.reason[1:]}.", *idea.lines)
        )
        for idea in (*ideas, clock_sense(ideas))
        if idea.lines
    ]
    text = "\n".join(parts) or "$ Nothing that was tried beats the computer coach.\n"
    return formatted_script(parse_script(PLAN, Source("", text))).text
