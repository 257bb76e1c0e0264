"""The moves that a desk can see will be refused. They never void the rest of the orders."""

from collections.abc import Iterator

from headcoach.orders import rules
from headcoach.orders.desk import Business, Desk
from headcoach.orders.moves import MOVE_TAGS, Goods, trade_of
from headcoach.plan.syntax.script import Script, Statement
from headcoach.team.syntax.shapes import MOST_PLAYERS
from headcoach.text.findings import Fault
from headcoach.text.source import Span

Doubt = tuple[Span, str]


def doomed_moves(script: Script, desk: Desk) -> Iterator[Fault]:
    statements = script.tagged(*MOVE_TAGS)
    if desk.business is None:
        for statement in statements:
            message, hint = (
                f".{statement.tag} is for a franchise, and this league is none",
                "remove it",
            )
            yield Fault(rules.NO_FRANCHISE, statement.tokens[0].span, message, hint)
        return
    doubts = [*_lessons(script, desk, desk.business)]
    for statement in statements:
        doubts += [
            *_wrong_men(statement, desk.business),
            *_offer(script, statement, desk, desk.business),
        ][:1]
    for span, reason in doubts:
        yield Fault(rules.WILL_BE_REFUSED, span, "this move will be refused", reason)


def _lessons(script: Script, desk: Desk, business: Business) -> Iterator[Doubt]:
    ages = {man.jersey: man.age for man in desk.roster}
    left = {"TRAIN": business.training, "COACH": business.coaching}
    for statement in script.tagged(*left):
        for token in (each for each in statement.values("Jersey") if each.number in ages):
            fitting = "TRAIN" if ages[token.number] <= business.young else "COACH"
            if fitting != statement.tag:
                yield token.span, f"he is {ages[token.number]}, so write .{fitting}"
                continue
            left[fitting] -= 1
            if left[fitting] == -1:
                yield token.span, "your points for this season are spent by then"


def _wrong_men(statement: Statement, business: Business) -> Iterator[Doubt]:
    pools = {
        "BID": (business.free_agents, "a free agent"),
        "CLAIM": (business.waivers, "on waivers"),
        "DRAFT": (business.prospects, "a prospect"),
    }
    everyone = [man for pool, _ in pools.values() for man in pool]
    everyone += [man for roster in business.rosters.values() for man in roster]
    pool, title = pools.get(statement.tag, (everyone, "in the league"))
    for token in statement.values("Id"):
        if token.number not in pool:
            yield token.span, f"{token.text} is not {title}; market.txt lists those who are"


def _offer(script: Script, statement: Statement, desk: Desk, business: Business) -> Iterator[Doubt]:
    if statement.tag == "TRADE":
        trade = trade_of(statement, desk.team)
        if not business.trades_are_open:
            yield statement.span, "the deadline has passed"
        if trade.partner == desk.team or trade.partner not in business.rosters:
            yield statement.tokens[1].span, "no other team has that key"
            return
        waived = sum(len(each.values("Jersey")) for each in script.tagged("WAIVE"))
        growth = len(trade.gets.players) - len(trade.gives.players) - waived
        if len(desk.roster) + growth > MOST_PLAYERS and len(script.tagged("TRADE")) == 1:
            yield statement.span, f"you would have over {MOST_PLAYERS} men; .WAIVE some"
        for key, goods in ((desk.team, trade.gives), (trade.partner, trade.gets)):
            yield from ((statement.span, reason) for reason in _not_theirs(business, key, goods))
    for amount in statement.values("Amount") if statement.tag == "BID" else ():
        if not business.least_bid <= amount.number <= business.cash:
            yield (
                amount.span,
                f"a bid is from {business.least_bid:,} to your cash, which is {business.cash:,}",
            )
    makes_room = statement.values("Jersey") or script.tagged("WAIVE", "TRADE")
    if statement.tag in ("BID", "CLAIM") and len(desk.roster) == MOST_PLAYERS and not makes_room:
        yield statement.span, "your roster is full; add DROP and the jersey of the man to let go"


def _not_theirs(business: Business, key: str, goods: Goods) -> Iterator[str]:
    for identity in sorted(goods.players - set(business.rosters.get(key, ()))):
        yield f"#{identity} is not with {key}"
    for number, origin in sorted(goods.picks):
        if (number, origin, key) not in business.picks:
            yield f"{key} do not hold the pick of {origin} in round {number}"
