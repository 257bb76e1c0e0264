"""How ranks change: by playing, training, coaching and retraining, and with age."""

from headcoach.league.franchise import rosters
from headcoach.league.franchise.settings import FranchiseSettings
from headcoach.league.model.clubs import Club, LeaguePlayer
from headcoach.league.model.league import League
from headcoach.league.model.turn import Turn, attempt
from headcoach.league.statistics.leaders import worth
from headcoach.league.teams import kickers
from headcoach.orders import franchise_rules
from headcoach.team.abilities import HIGHEST_RANK, Abilities, derive, shifted, within_ranks
from headcoach.team.fit import are_similar
from headcoach.team.positions import POSITIONS

STEP = 0.1

_SEASON_GAMES = 16
_FOR_PLAYING, _FOR_A_WIN = 10, 5
_WORTH_A_POINT = 100
_YEARS_LATER = {"K": 4, "P": 4, "QB": 2, "HB": -1}
"""Kickers, punters and quarterbacks decline later than others, and halfbacks earlier."""


def change_rank(player: LeaguePlayer, by: float) -> None:
    """Abilities that were set by hand move as far as derived ones would."""
    old, player.rank = player.rank, within_ranks(round(player.rank + by, 2))
    if player.is_kicker:
        return
    before, after = derive(player.position, old), derive(player.position, player.rank)
    own = Abilities(*player.abilities)
    player.abilities = list(after if player.derived else shifted(own, before, after))


def learn_from_the_games(turn: Turn) -> None:
    """A season of any length teaches as much. The young learn double, and the old nothing."""
    league, rules = turn.league, turn.league.settings.franchise
    for club_game in turn.club_games:
        for player, line in (each for each in club_game.players if not each[0].is_kicker):
            for_stats = max(worth(line.stats), 0) // _WORTH_A_POINT if line else 0
            points = _FOR_PLAYING + (_FOR_A_WIN if club_game.margin > 0 else 0) + for_stats
            rate = 1 if player.age < rules.decline else 0
            if franchise_rules.takes_training(player.age, rules.young):
                rate += 1
            player.experience += points * rate * _SEASON_GAMES // league.season.regular_weeks
            while player.experience >= (needed := _experience_for_a_step(league, player)):
                player.experience -= needed
                _improve(club_game.club, player, "by playing")


def give_lessons(turn: Turn) -> None:
    rules = turn.league.settings.franchise
    for club, moves in turn.moves_by_club():
        if moves.staff is not None:
            club.office.staff = moves.staff
        for is_training, player_id in moves.lessons:
            with attempt(f"{'training' if is_training else 'coaching'} #{player_id}", club):
                _teach(rules, club, rosters.own_player(club, player_id), is_training)
        for player_id, position in moves.retraining.items():
            with attempt(f"retraining #{player_id}", club):
                _retrain(rules, club, rosters.own_player(club, player_id), position)


def lessons_left(rules: FranchiseSettings, player: LeaguePlayer) -> int:
    return max(rules.lessons - player.lessons, 0) if player.rank < HIGHEST_RANK else 0


def _teach(rules: FranchiseSettings, club: Club, player: LeaguePlayer, is_training: bool) -> None:
    office = club.office
    franchise_rules.check_lesson(
        is_training,
        age=player.age,
        oldest_trainee=rules.young,
        can_learn=lessons_left(rules, player) > 0,
        points=office.training if is_training else office.coaching,
    )
    if is_training:
        office.training -= 1
    else:
        office.coaching -= 1
    player.lessons += 1
    _improve(club, player, "by training" if is_training else "by coaching")


def _retrain(rules: FranchiseSettings, club: Club, player: LeaguePlayer, position: str) -> None:
    franchise_rules.check_retraining(position, plays=player.position, points=club.office.coaching)
    others = (each.position for each in club.players if each is not player)
    rosters.check_starters(club, [position, *others])
    club.office.coaching -= 1
    loss = rules.retraining_near if are_similar(player.position, position) else rules.retraining_far
    player.position, player.derived = position, True
    change_rank(player, -loss)
    rosters.refill(club, [player.jersey])
    club.report(player, f"is now a {POSITIONS[position]} of rank {player.rank:.1f}")


def _experience_for_a_step(league: League, player: LeaguePlayer) -> int:
    """Each half rank above the league's starters adds the basic amount again."""
    above = max(round(10 * (player.rank - league.market.level)), 0)
    return league.settings.franchise.experience * (5 + above) // 5


def _improve(club: Club, player: LeaguePlayer, how: str) -> None:
    if player.rank < HIGHEST_RANK:
        change_rank(player, STEP)
        club.report(player, f"has risen to {player.rank:.1f} {how}")


def years_in_decline(league: League, player: LeaguePlayer) -> int:
    """This is 1 in his first year of decline, and 0 or less before it."""
    return player.age - league.settings.franchise.decline - _YEARS_LATER.get(player.position, 0) + 1


def grow_older(turn: Turn) -> None:
    """Kickers take no lessons and learn nothing from games, so the young ones gain by the year."""
    league, rules = turn.league, turn.league.settings.franchise
    signed = (player for club in league.clubs.values() for player in club.players)
    for player in (*signed, *league.market.free_agents):
        if player.is_kicker and player.age <= rules.young:
            change_rank(player, STEP)
        player.age += 1
        if (years := years_in_decline(league, player)) > 0:
            luck = league.dice("age", player.id).uniform(0, 2)
            change_rank(player, -STEP * round(luck * years * rules.decline_a_year / STEP))
    for club in league.clubs.values():
        kickers.update_figures(club)
