"""Getting better: by playing well, by training and coaching, and at a new position."""

from headcoach.league.franchise import rosters
from headcoach.league.leaders import worth
from headcoach.league.model import Club, League, Member
from headcoach.league.settings import FranchiseSettings
from headcoach.league.turn import Turn, attempt
from headcoach.orders import franchise_rules
from headcoach.orders.franchise_rules import MoveRefusedError
from headcoach.team.abilities import HIGHEST_RANK, Abilities, derive, shifted, within_ranks
from headcoach.team.fit import are_similar
from headcoach.team.positions import POSITIONS

STEP = 0.1

_SEASON_GAMES = 16
_FOR_PLAYING, _FOR_A_WIN = 10, 5
_WORTH_A_POINT = 100


def change_rank(man: Member, by: float) -> None:
    """Abilities that were set by hand move as far as derived ones would."""
    old, man.rank = man.rank, within_ranks(round(man.rank + by, 2))
    tables = derive(man.position, old), derive(man.position, man.rank)
    man.abilities = list(tables[1] if man.derived else shifted(Abilities(*man.abilities), *tables))


def learn_from_the_games(turn: Turn) -> None:
    """A season of any length teaches as much. The young learn double, and the old nothing."""
    league, rules = turn.league, turn.league.settings.franchise
    for outing in turn.outings:
        for man, line in outing.men:
            for_stats = max(worth(line.stats), 0) // _WORTH_A_POINT if line else 0
            points = _FOR_PLAYING + (_FOR_A_WIN if outing.margin > 0 else 0) + for_stats
            eagerness = 1 if man.age < rules.decline else 0
            if franchise_rules.takes_training(man.age, rules.young):
                eagerness += 1
            man.experience += points * eagerness * _SEASON_GAMES // league.season.regular_weeks
            while man.experience >= (needed := _experience_for_a_step(league, man)):
                man.experience -= needed
                _improve(outing.club, man, "by playing")


def give_lessons(turn: Turn) -> None:
    rules = turn.league.settings.franchise
    for club, moves in turn.moves_by_club():
        if moves.staff is not None:
            club.office.staff = moves.staff
        for is_training, identity in moves.lessons:
            with attempt(f"{'training' if is_training else 'coaching'} #{identity}", club):
                _teach(rules, club, rosters.own_man(club, identity), is_training)
        for identity, position in moves.retraining.items():
            with attempt(f"retraining #{identity}", club):
                _retrain(rules, club, rosters.own_man(club, identity), position)


def can_learn(rules: FranchiseSettings, man: Member) -> bool:
    return man.lessons < rules.lessons and man.rank < HIGHEST_RANK


def _teach(rules: FranchiseSettings, club: Club, man: Member, is_training: bool) -> None:
    office = club.office
    franchise_rules.check_lesson_kind(is_training, man.age, rules.young)
    if not can_learn(rules, man):
        raise MoveRefusedError("he can learn no more this season")
    points = office.training if is_training else office.coaching
    franchise_rules.check_points_left(is_training, points)
    if is_training:
        office.training -= 1
    else:
        office.coaching -= 1
    man.lessons += 1
    _improve(club, man, "by training" if is_training else "by coaching")


def _retrain(rules: FranchiseSettings, club: Club, man: Member, position: str) -> None:
    if position == man.position:
        raise MoveRefusedError("he plays there already")
    franchise_rules.check_points_left(is_training=False, points=club.office.coaching)
    others = (each.position for each in club.members if each is not man)
    rosters.check_starters(club, [position, *others])
    club.office.coaching -= 1
    loss = rules.retraining_near if are_similar(man.position, position) else rules.retraining_far
    man.position, man.derived = position, True
    change_rank(man, -loss)
    rosters.refill(club, [man.jersey])
    job = POSITIONS[position]
    club.news.append(f"{man.jersey} {man.name} is now a {job} of rank {man.rank:.1f}.")


def _experience_for_a_step(league: League, man: Member) -> int:
    """Each half rank above the league's starters adds the basic amount again."""
    above = max(round(10 * (man.rank - league.market.level)), 0)
    return league.settings.franchise.experience * (5 + above) // 5


def _improve(club: Club, man: Member, how: str) -> None:
    if man.rank < HIGHEST_RANK:
        change_rank(man, STEP)
        club.news.append(f"{man.jersey} {man.name} has risen to {man.rank:.1f} {how}.")
