import time
from pathlib import Path

from headcoach.league.folder import LeagueFolder
from headcoach.league.franchise.opening import starters_rank
from headcoach.league.week.phases import next_season, play_week
from tests.benchmarks.league import twenty_eight_teams
from tests.benchmarks.measuring import HEADCOACH, Result, cost
from tests.league.invariants import assert_sound

SEASONS = 30


def play_season(folder):
    """Its CPU time with the rollover, and the starters' mean rank after each step."""
    seconds, ranks, is_over = 0, [], False
    while not is_over:
        start = time.process_time()
        with folder.step() as turn:
            is_over = turn.league.season.is_over
            next_season(turn, turn.league.settings) if is_over else play_week(turn)
        seconds += time.process_time() - start
        ranks.append(starters_rank(assert_sound(folder, by_the_checker=is_over)))
    return seconds, ranks


def measure(_options):
    teams = twenty_eight_teams()
    for folder in ("L", "again"):
        cost([HEADCOACH, "league", "new", folder, *teams, "--franchise"])
    folder = LeagueFolder(Path("L"))
    began = starters_rank(assert_sound(folder))
    seasons = [play_season(folder) for _ in range(SEASONS)]
    ranks = [rank for _, its_ranks in seasons for rank in its_ranks]
    detail = f"it began at {began:.2f}, and stayed from {min(ranks):.2f} to {max(ranks):.2f}"
    drift = max(abs(rank - began) for rank in ranks)
    yield Result("franchise, greatest drift of the starters' rank", drift, detail, at_most=0.2)
    league = assert_sound(folder)
    champions = {each.winners["Championship"] for each in league.honours}
    detail = f"every roster, player and account was checked after each of {len(ranks)} steps"
    yield Result("franchise, different champions", len(champions), detail, at_least=10)
    # The first is played again now, since a shared machine's speed drifts over minutes.
    last, first = seasons[-1][0], play_season(LeagueFolder(Path("again")))[0]
    megabytes = folder.record.path.stat().st_size / 2**20
    detail = f"{last:.1f} against {first:.1f} CPU-seconds; the record has {megabytes:.0f} MB"
    yield Result("franchise, season 30 / season 1", last / first, detail, at_most=1.5)
