"""The lineup swaps and the weak slots that matter most.

A short trial of every idea picks the promising ones, and fresh games measure those, so that the
figures are not flattered by the luck that picked them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any, NamedTuple

from headcoach.analysis.trials import SEASON_GAMES, Estimate, Trials, wins
from headcoach.engine.fixtures import Entrant
from headcoach.team.abilities import derive, shifted, within_ranks
from headcoach.team.model import ByTag, Player, Team
from headcoach.team.selection import merit
from headcoach.team.slots import LINEUPS, Slot, slots_of
from headcoach.team.summary import starters_rank, who

_STARTERS = ("LO", "LD")
_MOST_SWAPS = 8
_SWAPS_MEASURED, _SLOTS_MEASURED = 4, 5
_WORTH_TRYING = -0.1
"""In ranks of fit: the engine may rate a man a little higher than the lineup picker does."""

SCREENING_GAMES = 18_000
MEASURING_GAMES = 24_000


class Idea(NamedTuple):
    lineup: str
    slot: Slot
    jersey: int
    """Who comes in, or who is raised."""
    text: str
    team: Team


class Advice(NamedTuple):
    idea: Idea
    points: Estimate
    wins: Estimate

    def to_dict(self) -> dict[str, Any]:
        idea = self.idea
        where = {"lineup": idea.lineup, "slot": idea.slot.code, "jersey": idea.jersey}
        return where | {
            "text": idea.text,
            "points": self.points.to_dict(),
            "wins": self.wins.to_dict(),
        }


def advise(team: Team, trials: Trials) -> tuple[list[Advice], list[Advice]]:
    """The swaps that clearly help, and the slots where a better man would help most."""
    swaps, upgrades = _swaps(team), list(_upgrades(team))
    screening = range(SCREENING_GAMES // (1 + len(swaps) + len(upgrades)))
    screened = _best_first(team, swaps + upgrades, trials, screening)
    finalists = [
        *[each.idea for each in screened if each.idea in swaps][:_SWAPS_MEASURED],
        *[each.idea for each in screened if each.idea in upgrades][:_SLOTS_MEASURED],
    ]
    fresh = range(screening.stop, screening.stop + MEASURING_GAMES // (1 + len(finalists)))
    measured = _best_first(team, finalists, trials, fresh)
    helpful = [each for each in measured if each.points.value > each.points.reach]
    return [each for each in helpful if each.idea in swaps], [
        each for each in measured if each.idea in upgrades
    ]


def target_rank(team: Team) -> float:
    """What a weak slot is raised to: a rank above the starters' mean."""
    return within_ranks(round(fmean(starters_rank(team, tag) for tag in _STARTERS) + 1, 1))


def _best_first(team: Team, ideas: Sequence[Idea], trials: Trials, games: range) -> list[Advice]:
    if not ideas:
        return []
    now, *versions = trials.margins([Entrant(team), *(Entrant(idea.team) for idea in ideas)], games)
    advice = [
        Advice(
            idea,
            Estimate.of_mean(margins - now),
            Estimate.of_mean(wins(margins) - wins(now), SEASON_GAMES),
        )
        for idea, margins in zip(ideas, versions, strict=True)
    ]
    return sorted(advice, key=lambda each: -each.points.value)


def _places(team: Team) -> Iterator[tuple[str, int, Slot, Player]]:
    men = {man.jersey: man for man in team.players}
    for tag in _STARTERS:
        for index, slot in enumerate(slots_of(tag, team.defense)):
            yield tag, index, slot, men[team.lineups[tag][index]]


def _swaps(team: Team) -> list[Idea]:
    """For each slot, the best man from the bench and the best exchange within the lineup."""
    starters, promising = {jersey for tag in _STARTERS for jersey in team.lineups[tag]}, []
    bench = [man for man in team.players if man.jersey not in starters]
    for tag, index, slot, man in _places(team):
        if rival := max(bench, key=lambda each: merit(each, tag, slot), default=None):
            gain = merit(rival, tag, slot) - merit(man, tag, slot)
            is_different = (rival.abilities, rival.position) != (man.abilities, man.position)
            if gain > _WORTH_TRYING and is_different:
                text = (
                    f"Start {who(team, rival.jersey)} at {slot.label}, for {who(team, man.jersey)}"
                )
                promising.append(
                    (gain, Idea(tag, slot, rival.jersey, text, _with(team, tag, {index: rival})))
                )
        for its_tag, other, its_slot, mate in _places(team):
            if its_tag == tag and other > index:
                now = merit(man, tag, slot) + merit(mate, tag, its_slot)
                if (
                    gain := merit(mate, tag, slot) + merit(man, tag, its_slot) - now
                ) > -_WORTH_TRYING:
                    moves = f"{who(team, mate.jersey)} to {slot.label}"
                    text = f"Move {moves}, and {who(team, man.jersey)} to {its_slot.code}"
                    promising.append(
                        (
                            gain,
                            Idea(
                                tag,
                                slot,
                                mate.jersey,
                                text,
                                _with(team, tag, {index: mate, other: man}),
                            ),
                        )
                    )
    return [idea for _, idea in sorted(promising, key=lambda pair: -pair[0])[:_MOST_SWAPS]]


def _upgrades(team: Team) -> Iterator[Idea]:
    target = target_rank(team)
    for tag, _, slot, man in _places(team):
        if man.rank < target:
            tables = derive(man.position, man.rank), derive(man.position, target)
            better = replace(man, rank=target, abilities=shifted(man.abilities, *tables))
            players = tuple(better if each is man else each for each in team.players)
            text = (
                f"{LINEUPS[tag].capitalize()}, {slot.label}: {who(team, man.jersey)} ({man.rank})"
            )
            yield Idea(tag, slot, man.jersey, text, replace(team, players=players))


def _with(team: Team, tag: str, men: dict[int, Player]) -> Team:
    lineup = tuple(
        men[at].jersey if at in men else jersey for at, jersey in enumerate(team.lineups[tag])
    )
    return replace(team, lineups=ByTag({**team.lineups, tag: lineup}))
