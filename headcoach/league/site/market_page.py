"""What the page of the market shows."""

from headcoach.league.franchise import contracts, trades
from headcoach.league.franchise.retirement import retiring
from headcoach.league.model.clubs import by_id
from headcoach.league.model.league import League


def context(league: League) -> dict[str, object]:
    market, leaving = league.market, by_id(retiring(league))
    ending = [each for club in league.clubs.values() for each in contracts.ending(league, club)]
    pools = {
        "On waivers": market.waivers,
        "Free agents": market.free_agents,
        "Out of contract" if league.season.is_over else "Contracts that end this season": ending,
        "Prospects": market.prospects,
    }
    staying = {
        title: [player for player in players if player.id not in leaving]
        for title, players in pools.items()
    }
    lists = {"Retiring": list(leaving.values())} | staying
    return {
        "deadline": trades.deadline_in_words(league),
        "lists": {title: players for title, players in lists.items() if players},
        "team_of": {each.id: key for key, club in league.clubs.items() for each in club.players},
        "traded_picks": [pick for pick in market.picks if pick.holder != pick.origin],
    }
