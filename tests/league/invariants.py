"""What must hold of a franchise after every step, for the tests and the benchmark alike."""

from collections import Counter

import headcoach
from headcoach.league.franchise.finances import OUTSIDE
from headcoach.league.teams.available_players import fielded
from tests.support import codes


def assert_legal_rosters(league, *, by_the_checker):
    """The checker takes 20 ms a team, so a long run uses it only now and then."""
    for club in league.clubs.values():
        team = fielded(club, league.settings.condition)
        jerseys = [player.jersey for player in club.members]
        assert 22 <= len(jerseys) == len(set(jerseys)) <= 45
        assert all(
            0 <= player.jersey <= 99 and 1 <= min(player.abilities) <= player.rank + 4 <= 9
            for player in club.members
        )
        fit = {player.jersey for player in team.players} - {
            player.jersey for player in club.members if not player.can_play
        }
        assert len(fit & {*team.lineups["LO"], *team.lineups["LD"]}) == 22
        assert all(
            len(set(lineup)) == 11 and set(lineup[:9]) <= fit for lineup in team.lineups.values()
        )
        lines = {"K": team.kicker, "P": team.punter}
        assert len({player.position for player in club.kickers}) == len(club.kickers)
        for player in club.kickers:
            assert lines[player.position].jersey == player.jersey not in jerseys
        if by_the_checker:
            assert codes(headcoach.dumps(team)) == [], club.key


def assert_nobody_lost_or_doubled(league, record):
    market = league.market
    pools = [market.prospects, market.free_agents, market.waivers]
    players = [
        player.id
        for pool in (*pools, *(club.players for club in league.clubs.values()))
        for player in pool
    ]
    retired = [player_id for (player_id,) in record.database.execute("SELECT player FROM retired")]
    assert sorted(players + retired) == list(range(1, league.next_id))


def assert_the_ledger_balances(league, record):
    balances = Counter()
    for entry in record.ledger():
        assert type(entry["amount"]) is int
        balances[entry["payer"]] -= entry["amount"]
        balances[entry["payee"]] += entry["amount"]
    cash = {key: club.office.cash for key, club in league.clubs.items()}
    assert dict(balances) == cash | {OUTSIDE: -sum(cash.values())}


def assert_sound(folder, *, by_the_checker=True):
    with folder.reading() as (turn, record):
        assert_legal_rosters(turn.league, by_the_checker=by_the_checker)
        assert_nobody_lost_or_doubled(turn.league, record)
        assert_the_ledger_balances(turn.league, record)
    return turn.league
