"""A knockout from round to round: playoffs, a cup or a plate."""

from collections.abc import Callable
from random import Random
from typing import Any

from headcoach.league.competitions.draws import draw_round, rounds_for
from headcoach.league.model.season import Knockout, Match, Round, Season, Tie
from headcoach.league.settings import CupSettings

Dice = Callable[..., Random]

_TITLES = {2: "Final", 4: "Semi-final", 8: "Quarter-final"}


def weeks_for(teams: int, rules: CupSettings) -> int:
    """The final is always one game."""
    return max((rounds_for(teams) - 1) * rules.legs + 1, 0) if teams > 1 else 0


def advance(season: Season, knockout: Knockout, dice: Dice) -> None:
    """Settle what can be settled, and draw the next round once the last is complete."""
    if not knockout.seeds or knockout.winner:
        return
    for tie in knockout.rounds[-1].ties if knockout.rounds else ():
        if not tie.winner:
            _settle(season, tie)
    if knockout.rounds and not all(tie.winner for tie in knockout.rounds[-1].ties):
        return
    beaten = set(losers(knockout.rounds))
    alive = [team for team in knockout.seeds if team not in beaten]
    if len(alive) == 1:
        knockout.winner = alive[0]
    else:
        _draw(season, knockout, alive, dice(knockout.rules.name, len(knockout.rounds)))


def losers(rounds: list[Round]) -> list[str]:
    ties = (tie for each in rounds for tie in each.ties if tie.winner)
    return [team for tie in ties for team in tie.teams if team != tie.winner]


def add_match(season: Season, **details: Any) -> Match:
    season.matches.append(Match(number=len(season.matches), **details))
    return season.matches[-1]


def _draw(season: Season, knockout: Knockout, alive: list[str], dice: Random) -> None:
    rules, pools = knockout.rules, [alive]
    origins = dict.fromkeys(knockout.origin.get(team) for team in alive)
    if knockout.by_origin and 1 < len(origins) < len(alive):
        pools = [[team for team in alive if knockout.origin[team] == each] for each in origins]
    survivors = 2 ** (rounds_for(max(map(len, pools))) - 1)
    drawn = [
        teams
        for pool in pools
        for teams in draw_round(pool, survivors, rules.draw, dice, knockout.origin)
    ]
    is_final = len(alive) == 2
    title = _TITLES.get(2 * survivors, f"Round {len(knockout.rounds) + 1}")
    if len(pools) > 1:
        title = f"Conference {title.lower()}"
    if knockout.has_wild_cards and not knockout.rounds and survivors > 1:
        title = "Wild-card round"
    weeks = [knockout.weeks.pop(0) for _ in range(1 if is_final else rules.legs)]
    ties = [Tie(teams, winner=teams[0] if len(teams) == 1 else None) for teams in drawn]
    knockout.rounds.append(Round(title, ties))
    for tie in (each for each in ties if not each.winner):
        for week in weeks:
            decides = week == weeks[-1]
            may_be_level = not decides or (rules.replays and rules.legs == 1 and not is_final)
            home, away = tie.teams if decides else tie.teams[::-1]
            leg = "second" if decides else "first"
            match = add_match(
                season,
                week=week,
                competition=rules.name,
                stage=f"{title}, {leg} leg" if len(weeks) > 1 else title,
                home=home,
                away=away,
                neutral=is_final and rules.neutral_final,
                if_level="stands" if may_be_level else "play on",
            )
            tie.matches.append(match.number)


def _settle(season: Season, tie: Tie) -> None:
    first, last = season.matches[tie.matches[0]], season.matches[tie.matches[-1]]
    if first.score and first is not last:
        last.head_start = (first.score[1], first.score[0]) if last.week > first.week else (0, 0)
    if not last.score:
        return
    home, away = (points + start for points, start in zip(last.score, last.head_start, strict=True))
    if home != away:
        tie.winner = last.home if home > away else last.away
        return
    replay = add_match(
        season,
        week=last.week,
        competition=last.competition,
        stage=f"{last.stage}, replay",
        home=last.away,
        away=last.home,
        if_level="play on",
    )
    tie.matches.append(replay.number)
