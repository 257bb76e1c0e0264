"""What the page of the market shows."""

import re
from collections import defaultdict

from headcoach.league.franchise import contracts, trades
from headcoach.league.franchise.retirement import retiring
from headcoach.league.model.clubs import by_id
from headcoach.league.model.league import League

_KINDS = {
    "trades": r" trade ",
    "renewals": r" keep ",
    "the auction": r" re-sign | sign .*\) from ",
    "the draft": r"^Round \d",
    "signings": r" sign | claim ",
    "players let go": r" cut | waive |on waivers",
    "retirements": r" will retire| retires at ",
    "stadiums": r" new stand",
}
"""The record keeps a move only as a sentence, so its verb decides the heading."""
_OTHER_KIND = "other news"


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
        "weeks": _moves_by_week(league),
        "lists": {title: players for title, players in lists.items() if players},
        "team_of": {each.id: key for key, club in league.clubs.items() for each in club.players},
        "traded_picks": [pick for pick in market.picks if pick.holder != pick.origin],
    }


def _moves_by_week(league: League) -> dict[int, dict[str, list[str]]]:
    """The latest week comes first. In each, the headings are in the order of the turn."""
    weeks: defaultdict[int, dict[str, list[str]]] = defaultdict(dict)
    for week, text in league.market.moves:
        kind = next((kind for kind, verb in _KINDS.items() if re.search(verb, text)), _OTHER_KIND)
        weeks[week].setdefault(kind, []).append(text)
    return dict(sorted(weeks.items(), reverse=True))
