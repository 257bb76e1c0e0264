"""Finding a club's kicker, punter and returners, and the figures for their team lines."""

from collections.abc import Sequence
from typing import NamedTuple

from headcoach.sheets.account import Account
from headcoach.sheets.model import SheetPlayer, side_of
from headcoach.sheets.positions import KICK_RETURNER, KICKER, PUNT_RETURNER, PUNTER
from headcoach.team.abilities import AVERAGE_RANK
from headcoach.team.checks.team_lines import BELIEVABLE_YARDS
from headcoach.team.editing.team_lines import USUAL_FIGURES
from headcoach.team.slots import FEWEST_PLAYERS
from headcoach.team.tags import Tag


class _Job(NamedTuple):
    duty: str
    plays: str
    result: str


_JOBS = {
    Tag.PUNTER: _Job(PUNTER, "punts", "punt_yards"),
    Tag.KICKER: _Job(KICKER, "field_goal_attempts", "field_goals"),
    Tag.KICK_RETURNER: _Job(KICK_RETURNER, "kick_returns", "kick_return_yards"),
    Tag.PUNT_RETURNER: _Job(PUNT_RETURNER, "punt_returns", "punt_return_yards"),
}
RETURN_TAGS = (Tag.KICK_RETURNER, Tag.PUNT_RETURNER)
_FEWEST_PLAYS = 5
"""Fewer than this were an emergency or a trick, and not his job."""
_FIELD_GOALS_A_RANK = _PUNT_YARDS_A_RANK = 2


class Specialist(NamedTuple):
    player: SheetPlayer
    figures: tuple[float, ...] | None
    """His figures, in the order of `USUAL_FIGURES`, if the sheets tell."""
    is_from_rank: bool = False
    """Whether we made the figures up from his rank."""


def find_specialists(players: Sequence[SheetPlayer], account: Account) -> dict[str, Specialist]:
    """By the tags PU, FG, KR and PR, for those of whom the sheets say anything."""
    is_whole_team = len(players) >= FEWEST_PLAYERS
    found = {}
    for tag, job in _JOBS.items():
        is_return = tag in RETURN_TAGS
        fewest = 1 if is_return and is_whole_team else _FEWEST_PLAYS
        able = [each for each in players if side_of(each.position) or not is_return]
        claims = {each: _claim(each, job, is_return, fewest) for each in able}
        if best := max(
            (each for each in able if any(claims[each][:4])), key=claims.__getitem__, default=None
        ):
            average = _average(tag, players if is_return else [best], account)
            is_from_rank = not (
                is_return or (best.figure(job.plays) and job.result in best.figures)
            )
            figures = _field_goals(best) if tag == Tag.KICKER else average
            found[tag] = Specialist(best, figures, is_from_rank)
    return found


def usual_figures(tag: str) -> tuple[float, ...]:
    return tuple(USUAL_FIGURES[tag].values())


def _claim(player: SheetPlayer, job: _Job, is_return: bool, fewest: int) -> tuple[float, ...]:
    """The first four are reasons to give him the job, and the rest break ties."""
    plays, is_listed = player.figure(job.plays), player.position == job.duty
    return (
        plays if is_listed or plays >= fewest else 0,
        1 / player.duties[job.duty] if job.duty in player.duties else 0,
        is_listed,
        player.skills.get("return", 0) if is_return and player.position != "QB" else 0,
        player.is_active,
        player.as_player().abilities.speed if is_return else player.rank or AVERAGE_RANK,
        player.experience,
    )


def _field_goals(kicker: SheetPlayer) -> tuple[float, ...] | None:
    if kicker.figure("field_goal_attempts") and "field_goals" in kicker.figures:
        return round(kicker.figure("field_goals")), round(kicker.figure("field_goal_attempts"))
    if kicker.rank is None or kicker.position != KICKER:
        return None
    good, attempts = usual_figures(Tag.KICKER)
    return round(good + _FIELD_GOALS_A_RANK * (kicker.rank - AVERAGE_RANK)), round(attempts)


def _average(tag: str, players: Sequence[SheetPlayer], account: Account) -> tuple[float] | None:
    """A punter's own average, or a whole team's on returns."""
    job = _JOBS[tag]
    counted = [each for each in players if job.result in each.figures]
    if tag in BELIEVABLE_YARDS and (plays := sum(each.figure(job.plays) for each in counted)):
        average = round(sum(each.figure(job.result) for each in counted) / plays, 1)
        title, least, most = BELIEVABLE_YARDS[tag]
        if plays < _FEWEST_PLAYS:
            account.warn(f"The sheet has few {job.plays.replace('_', ' ')}, and may lack some.")
        if least <= average <= most:
            return (average,)
        tell = account.note if plays < _FEWEST_PLAYS else account.warn
        tell(f"Did not believe a {title} average of {average} yards.")
    elif tag == Tag.PUNTER and players[0].position == PUNTER and (rank := players[0].rank):
        return (round(usual_figures(tag)[0] + _PUNT_YARDS_A_RANK * (rank - AVERAGE_RANK), 1),)
    return None
