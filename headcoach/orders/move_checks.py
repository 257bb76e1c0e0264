"""Warnings of the franchise moves that the league will refuse, as far as a desk file shows."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from headcoach.orders import franchise_rules, rules
from headcoach.orders.desk import Desk, DeskFranchise, DeskPlayer
from headcoach.orders.franchise_rules import Holdings, MoveRefusedError
from headcoach.orders.moves import MOVE_TAGS, Offer, Trade, trade_of
from headcoach.plan.syntax.script import Script, Statement, Token
from headcoach.text.findings import Fault
from headcoach.text.source import Span


def move_faults(script: Script, desk: Desk) -> Iterator[Fault]:
    if desk.business:
        yield from _MoveChecker(script, desk, desk.business).warnings()
        return
    for statement in script.tagged(*MOVE_TAGS):
        message = f".{statement.tag} is for a franchise, and this league is not one"
        yield Fault(rules.NO_FRANCHISE, statement.tag_span, message, "remove it")


class _MoveChecker:
    """Goes through the moves as a turn does, and counts what each of them uses up."""

    def __init__(self, script: Script, desk: Desk, franchise: DeskFranchise) -> None:
        self.script, self.desk, self.franchise = script, desk, franchise
        self.players = {player.jersey: player for player in desk.roster}
        self.found: list[Fault] = []

    def warnings(self) -> list[Fault]:
        self._check_lessons()
        self._check_renewals()
        self._check_market()
        franchise = self.franchise
        for statement in self.script.tagged("SPONSOR"):
            with self._warning_at(statement.span):
                franchise_rules.check_sponsor(fee=franchise.sponsor)
        for earlier, statement in enumerate(self.script.tagged("BUILD")):
            with self._warning_at(statement.span):
                franchise_rules.check_stand(
                    self.desk.name,
                    price=franchise.stand_price,
                    stands=franchise.stands,
                    is_building=franchise.is_building or earlier > 0,
                    cash=franchise.cash,
                )
        return self.found

    @contextmanager
    def _warning_at(self, span: Span) -> Iterator[None]:
        try:
            yield
        except MoveRefusedError as reason:
            hint = f"{reason}; {reason.advice}" if reason.advice else str(reason)
            self.found.append(Fault(rules.WILL_BE_REFUSED, span, "this move will be refused", hint))

    def _own(self, tag: str) -> Iterator[tuple[Token, DeskPlayer]]:
        """A jersey that is not on the roster has a finding of its own."""
        tokens = (token for each in self.script.tagged(tag) for token in each.values("Jersey"))
        return ((each, self.players[each.number]) for each in tokens if each.number in self.players)

    def _check_lessons(self) -> None:
        franchise = self.franchise
        points = {"TRAIN": franchise.training, "COACH": franchise.coaching}
        lessons = Counter(franchise.lessons_left)
        for tag in points:
            for token, player in self._own(tag):
                with self._warning_at(token.span):
                    franchise_rules.check_lesson(
                        tag == "TRAIN",
                        age=player.age,
                        oldest_trainee=franchise.young,
                        can_learn=lessons[player.jersey] > 0 or not franchise.lessons_left,
                        points=points[tag],
                    )
                    points[tag] -= 1
                    lessons[player.jersey] -= 1
        for node in self.script.nodes("RETRAIN"):
            if pupil := self.players.get(node.jersey.number):
                with self._warning_at(node.jersey.span):
                    position, left = node.position.word, points["COACH"]
                    franchise_rules.check_retraining(position, plays=pupil.position, points=left)
                    points["COACH"] -= 1

    def _check_renewals(self) -> None:
        franchise = self.franchise
        fees = dict(franchise.renewal_fees)
        for token, player in self._own("RENEW"):
            with self._warning_at(token.span):
                franchise_rules.check_renewal(
                    self.desk.name,
                    franchise.ids.get(player.jersey, 0),
                    contracts=franchise.contracts,
                    retiring=franchise.retiring,
                    fee=fees.get(player.jersey),
                    left=franchise.renewals - len(franchise.renewal_fees) + len(fees),
                    cash=franchise.cash,
                )
                del fees[player.jersey]

    def _check_market(self) -> None:
        franchise, everyone = self.franchise, self.franchise.everyone()
        for statement in self.script.tagged("SCOUT", "DRAFT"):
            for token in statement.values("Id"):
                with self._warning_at(token.span):
                    if statement.tag == "DRAFT":
                        franchise_rules.check_draft_wish(
                            token.number, prospects=franchise.prospects
                        )
                    else:
                        own = franchise.rosters.get(self.desk.team, ())
                        franchise_rules.check_scouting(token.number, everyone=everyone, own=own)
        for statement in self.script.tagged("BID", "CLAIM"):
            with self._warning_at(statement.span):
                self._check_signing(statement)
        for statement in self.script.tagged("TRADE"):
            with self._warning_at(statement.span):
                self._check_trade(trade_of(statement, self.desk.team))
        for number in (node.offer for node in self.script.nodes("ACCEPT")):
            with self._warning_at(number.span):
                franchise_rules.check_acceptance(number.number, offers=franchise.offers)
                self._check_room(franchise.players_gained.get(number.number, 0))

    def _check_signing(self, statement: Statement) -> None:
        franchise, node = self.franchise, statement.node
        player, retiring = node.player.number, franchise.retiring
        if statement.tag == "CLAIM":
            franchise_rules.check_claim(player, waivers=franchise.waivers, retiring=retiring)
        else:
            franchise_rules.check_bid(
                self.desk.name,
                Offer(
                    player, node.amount.number, node.drop and franchise.ids.get(node.drop.number)
                ),
                on_sale=franchise.free_agents + franchise.auctioned,
                retiring=retiring,
                least_bid=franchise.least_bid,
                cash=franchise.cash,
            )
        needs_room = not node.drop and player not in franchise.kickers + franchise.auctioned
        if needs_room and not self.script.tagged("TRADE", "ACCEPT"):
            self._check_room(1)

    def _check_trade(self, trade: Trade) -> None:
        franchise, own = self.franchise, self.desk.team

        def holdings_of(key: str) -> Holdings:
            picks = [(number, origin) for number, origin, owner in franchise.picks if owner == key]
            return Holdings(key, franchise.rosters.get(key, ()), picks)

        # The partner may renew a contract in this turn too, so only the team's own are sure.
        renewed = {franchise.ids.get(player.jersey) for _, player in self._own("RENEW")}
        franchise_rules.check_trade(
            own,
            trade,
            is_open=franchise.trades_are_open,
            deadline=0,
            teams=franchise.rosters,
            holdings_of=holdings_of,
            retiring=franchise.retiring,
            auctioned={*franchise.auctioned} & {*trade.gives.players} - renewed,
        )
        gets, gives = ({*each.players} - {*franchise.kickers} for each in (trade.gets, trade.gives))
        self._check_room(len(gets) - len(gives))

    def _check_room(self, gained: int) -> None:
        if len(self.script.tagged("TRADE", "ACCEPT")) <= 1:  # or else another trade may make room
            size = len(self.players) + gained - len(list(self._own("WAIVE")))
            franchise_rules.check_roster_size(self.desk.name, size)
