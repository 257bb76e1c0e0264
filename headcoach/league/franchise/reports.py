"""What a franchise adds to an owner's desk and reports. They show no other club's true ranks."""

from collections.abc import Iterator

from headcoach.league.franchise import trades
from headcoach.league.franchise.scouting import estimate
from headcoach.league.model.clubs import Club, by_id
from headcoach.league.model.league import League
from headcoach.orders.desk import DeskFranchise
from headcoach.text.tables import columns
from headcoach.text.wording import listed, printable


def desk_franchise_of(league: League, club: Club) -> DeskFranchise:
    market, rules = league.market, league.settings.franchise
    return DeskFranchise(
        cash=club.office.cash,
        training=club.office.training,
        coaching=club.office.coaching,
        young=rules.young,
        least_bid=rules.least_bid,
        trades_are_open=trades.are_open(league),
        prospects=[player.id for player in market.prospects],
        free_agents=[player.id for player in market.free_agents],
        waivers=[player.id for player in market.waivers],
        rosters={key: sorted(by_id(each.players)) for key, each in league.clubs.items()},
        picks=[(pick.round, pick.origin, pick.holder) for pick in market.picks],
    )


def front_office(league: League, club: Club) -> Iterator[str]:
    office = club.office
    rows = [[reason, f"{change:+,}"] for reason, change in office.statement]
    yield from (f"  {line}" for line in columns([*rows, ["cash now", f"{office.cash:,}"]], "<>"))
    income = league.settings.franchise.gate + league.settings.franchise.television
    yield f"In thousands, your payroll is {club.payroll:,} and an average income {income:,}."
    points = f"{office.training} for training and {office.coaching} for coaching"
    yield f"Points left this season: {points}. Next season's staff is {office.staff}."
    picks = (
        f"round {pick.round}" if pick.origin == club.key else f"round {pick.round} of {pick.origin}"
        for pick in league.market.picks
        if pick.holder == club.key
    )
    yield f"Your draft picks: {listed([*picks] or ['none'])}."
    if office.wishes:
        yield f"Your draft list: {' '.join(f'#{player_id}' for player_id in office.wishes)}"
    if not league.season.is_over:
        yield f"Trades close after week {trades.deadline(league)}, until the season is over."


def market_report(league: League, club: Club) -> str:
    market, lines = league.market, [f"The market as the scouts of {club.name} see it"]
    pools = {
        "On waivers": market.waivers,
        "Free agents": market.free_agents,
        "Prospects": market.prospects,
    }
    for title, players in pools.items():
        guesses = {player.id: estimate(league, club, player) for player in players}
        rows = [["Id", "Name", "Pos", "Age", "Rank"]]
        for each in sorted(players, key=lambda each: (-guesses[each.id].rank, each.id)):
            guess = str(guesses[each.id])
            rows.append([f"#{each.id}", each.name, each.position, str(each.age), guess])
        table = columns(rows, "><<><") if players else ["Nobody."]
        lines += ["", title, "-" * len(title), *table]
    return "".join(f"{printable(line)}\n" for line in lines)
