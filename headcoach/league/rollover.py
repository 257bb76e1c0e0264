"""From one season to the next."""

from headcoach.league import condition
from headcoach.league.competitions.groups import exchanges, regrouped
from headcoach.league.competitions.season import final_ranking, open_season, table_of
from headcoach.league.franchise import ageing, draft, finances, manager, opening, prospects
from headcoach.league.model import Group
from headcoach.league.settings import Settings
from headcoach.league.turn import Turn
from headcoach.league.week import BEFORE_THE_GAMES, BUSINESS, Phase, go_through
from headcoach.text.errors import HeadcoachError
from headcoach.text.wording import counted

OFF_SEASON: tuple[Phase, ...] = (*BUSINESS, ageing.grow_older, draft.hold_the_draft)
PRE_SEASON: tuple[Phase, ...] = (
    finances.open_the_books,
    prospects.bring_on_a_class,
    manager.review_the_lineups,
)


def next_season(turn: Turn, settings: Settings) -> None:
    league, old = turn.league, turn.league.season
    if not old.is_over:
        left = counted(len(old.timetable) - old.week + 1, "week")
        raise HeadcoachError(f"season {old.number} has {left} to go; `league play --all` ends it")
    turn.title = f"The start of season {old.number + 1}"
    league.ranking = final_ranking(league)
    league.market.moves = []
    go_through(turn, BEFORE_THE_GAMES)
    if league.is_franchise:
        go_through(turn, OFF_SEASON)
    groups = _promote_and_relegate(turn)
    for club in league.clubs.values():
        condition.start_afresh(club)
    before, league.settings = league.settings, settings
    open_season(league, old.number + 1, regrouped(league, groups, before))
    if league.is_franchise:
        go_through(turn, PRE_SEASON)
    opening.follow_the_switch(turn)


def _promote_and_relegate(turn: Turn) -> list[Group]:
    league, groups = turn.league, turn.league.season.groups
    places: dict[str, str] = {}
    for down, up in exchanges(groups, table_of(league), league.settings.season.promoted):
        places |= {down: up, up: down}
        promoted, relegated = league.clubs[up].name, league.clubs[down].name
        turn.notices.append(f"{promoted} go up, and {relegated} go down.")
    return [
        Group(group.name, [places.get(team, team) for team in group.teams], group.tier)
        for group in groups
    ]
