"""Warnings of the franchise moves that the league will refuse, as far as a desk file shows."""

from collections.abc import Iterator
from contextlib import contextmanager

from headcoach.orders import franchise_rules, rules
from headcoach.orders.desk import Desk, DeskFranchise
from headcoach.orders.franchise_rules import MoveRefusedError, Status
from headcoach.orders.moves import MOVE_TAGS, trade_of
from headcoach.plan.syntax.script import Script, Statement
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
    def __init__(self, script: Script, desk: Desk, franchise: DeskFranchise) -> None:
        self.script, self.desk, self.franchise = script, desk, franchise
        self.found: list[Fault] = []

    def warnings(self) -> list[Fault]:
        self._check_lessons("TRAIN", self.franchise.training)
        self._check_lessons("COACH", self.franchise.coaching)
        self._check_renewals()
        checks = {
            "TRADE": self._check_trade,
            "BID": self._check_signing,
            "CLAIM": self._check_signing,
            "ACCEPT": self._check_acceptance,
            "SPONSOR": self._check_sponsor,
            "BUILD": self._check_building,
        }
        for statement in self.script.tagged(*MOVE_TAGS):
            before = len(self.found)
            self._check_ids(statement)
            if statement.tag in checks:
                checks[statement.tag](statement)
            del self.found[before + 1 :]  # one reason is enough for each move
        return self.found

    @contextmanager
    def _warning_at(self, span: Span, advice: str = "") -> Iterator[None]:
        try:
            yield
        except MoveRefusedError as reason:
            hint = f"{reason}; {advice}" if advice else str(reason)
            self.found.append(Fault(rules.WILL_BE_REFUSED, span, "this move will be refused", hint))

    def _check_lessons(self, tag: str, points: int) -> None:
        ages = {player.jersey: player.age for player in self.desk.roster}
        is_training, young = tag == "TRAIN", self.franchise.young
        jerseys = (token for each in self.script.nodes(tag) for token in each.jerseys)
        for token in (each for each in jerseys if each.number in ages):
            with self._warning_at(token.span):
                franchise_rules.check_lesson_kind(is_training, ages[token.number], young)
                left, points = points, points - 1
                if left >= 0:  # warn only of the first lesson too many
                    franchise_rules.check_points_left(is_training, left)

    def _check_renewals(self) -> None:
        franchise, left = self.franchise, self.franchise.renewals
        fees, jerseys = dict(franchise.renewal_fees), {each.jersey for each in self.desk.roster}
        tokens = (token for each in self.script.nodes("RENEW") for token in each.jerseys)
        for token in (each for each in tokens if each.number in jerseys):
            with self._warning_at(token.span):
                franchise_rules.check_league_has("contracts", franchise.contracts)
                player = franchise.ids.get(token.number, 0)
                franchise_rules.check_not_retiring(player, franchise.retiring)
                franchise_rules.check_renewal(token.number in fees, left)
                franchise_rules.check_cash(self.desk.name, fees.pop(token.number), franchise.cash)
                left -= 1

    def _check_acceptance(self, statement: Statement) -> None:
        number = statement.node.offer
        with self._warning_at(number.span, "your report lists those that you have"):
            franchise_rules.check_offer(number.number, self.franchise.offers)

    def _check_sponsor(self, statement: Statement) -> None:
        with self._warning_at(statement.span):
            franchise_rules.check_league_has("sponsors", self.franchise.sponsor)

    def _check_building(self, statement: Statement) -> None:
        franchise = self.franchise
        is_repeated = statement is not self.script.tagged("BUILD")[0]
        with self._warning_at(statement.span):
            franchise_rules.check_league_has("stadium building", franchise.stand_price)
            franchise_rules.check_building(franchise.stands, franchise.is_building or is_repeated)
            franchise_rules.check_cash(self.desk.name, franchise.stand_price, franchise.cash)

    def _check_ids(self, statement: Statement) -> None:
        pools: dict[str, tuple[Status, list[int]]] = {
            "BID": ("a free agent", self.franchise.free_agents + self.franchise.auctioned),
            "CLAIM": ("on waivers", self.franchise.waivers),
            "DRAFT": ("a prospect", self.franchise.prospects),
        }
        status, pool = pools.get(statement.tag) or ("in the league", self.franchise.everyone())
        for token in statement.values("Id"):
            with self._warning_at(token.span, "market.txt lists those who are"):
                franchise_rules.check_status(token.number, status, pool)
            with self._warning_at(token.span):
                if statement.tag != "SCOUT":
                    franchise_rules.check_not_retiring(token.number, self.franchise.retiring)

    def _check_signing(self, statement: Statement) -> None:
        if statement.tag == "BID":
            amount = statement.node.amount
            with self._warning_at(amount.span, f"you have {self.franchise.cash:,}"):
                franchise_rules.check_least_bid(amount.number, self.franchise.least_bid)
                franchise_rules.check_cash(self.desk.name, amount.number, self.franchise.cash)
        needs_room = (
            statement.node.player.number not in self.franchise.kickers + self.franchise.auctioned
        )
        if needs_room and not (
            statement.node.drop or self.script.tagged("WAIVE", "TRADE", "ACCEPT")
        ):
            with self._warning_at(statement.span, "add DROP and the jersey of a player to let go"):
                franchise_rules.check_roster_has_room(self.desk.name, len(self.desk.roster) + 1)

    def _check_trade(self, statement: Statement) -> None:
        desk, franchise = self.desk, self.franchise
        trade = trade_of(statement, desk.team)
        with self._warning_at(statement.span):
            franchise_rules.check_deadline(franchise.trades_are_open)
        with self._warning_at(statement.node.partner.span):
            franchise_rules.check_partner(desk.team, trade.partner, franchise.rosters)
        renewed = (each.number for node in self.script.nodes("RENEW") for each in node.jerseys)
        # The partner may renew a contract in this turn too, so only the team's own are sure.
        auctioned = set(franchise.auctioned).difference(map(franchise.ids.get, renewed))
        for player in trade.gives.players:
            with self._warning_at(statement.span, ".RENEW him first"):
                franchise_rules.check_under_contract(player, auctioned)
        if len(self.script.tagged("TRADE", "ACCEPT")) == 1:  # or else another trade may make room
            waived = sum(len(each.jerseys) for each in self.script.nodes("WAIVE"))
            gets, gives = (
                {*each.players} - {*franchise.kickers} for each in (trade.gets, trade.gives)
            )
            size = len(desk.roster) + len(gets) - len(gives) - waived
            with self._warning_at(statement.span, ".WAIVE some"):
                franchise_rules.check_roster_has_room(desk.name, size)
        for key, goods in ((desk.team, trade.gives), (trade.partner, trade.gets)):
            picks = [(number, origin) for number, origin, owner in franchise.picks if owner == key]
            with self._warning_at(statement.span):
                franchise_rules.check_holds_goods(key, goods, franchise.rosters.get(key, ()), picks)
