"""What orders ask of a franchise's front office. Players are given by their ids."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from headcoach.orders.reading import last_number
from headcoach.plan.syntax.script import Node, Script, Statement, Token

MOVE_TAGS = (
    "TRAIN",
    "COACH",
    "RETRAIN",
    "STAFF",
    "SCOUT",
    "DRAFT",
    "BID",
    "CLAIM",
    "WAIVE",
    "TRADE",
    "ACCEPT",
    "RENEW",
    "SPONSOR",
    "BUILD",
)
MOST_STAFF = 3
MOST_STANDS = 4
OFFER_NUMBERS = range(10_000, 100_000)


class Offer(NamedTuple):
    player: int
    amount: int = 0
    drop: int | None = None
    """Who makes room, if the offer wins."""


class Goods(NamedTuple):
    players: tuple[int, ...]
    picks: tuple[tuple[int, str], ...]
    """A round, and the team whose pick it was at first."""
    cash: int

    @classmethod
    def of(cls, players: Iterable[int], picks: Iterable[tuple[int, str]], cash: int) -> "Goods":
        """The same goods are equal in whatever order they were named."""
        return cls(tuple(sorted(set(players))), tuple(sorted(set(picks))), cash)


class Trade(NamedTuple):
    partner: str
    gives: Goods
    gets: Goods

    def mirrored(self, proposer: str) -> "Trade":
        """As the partner must order it."""
        return Trade(proposer, self.gets, self.gives)


@dataclass(kw_only=True)
class Moves:
    lessons: list[tuple[bool, int]] = field(default_factory=list)
    """True for training, and False for coaching."""
    retraining: dict[int, str] = field(default_factory=dict)
    staff: int | None = None
    scouted: list[int] = field(default_factory=list)
    scouts_opponent: bool = False
    draft: list[int] | None = None
    bids: list[Offer] = field(default_factory=list)
    claims: list[Offer] = field(default_factory=list)
    waived: list[int] = field(default_factory=list)
    trades: list[Trade] = field(default_factory=list)
    accepted: list[int] = field(default_factory=list)
    """The numbers of offers."""
    renewed: list[int] = field(default_factory=list)
    sponsor: str | None = None
    builds: bool = False


def read_moves(script: Script, team: str, ids: Mapping[int, int]) -> Moves:
    """The moves in a script without errors. `ids` has the id of each of the team's jerseys."""

    def own(jerseys: Iterable[Token]) -> list[int]:
        return [ids[jersey.number] for jersey in jerseys]

    def offer(node: Node, amount: int) -> Offer:
        return Offer(node.player.number, amount, ids[node.drop.number] if node.drop else None)

    def named(tag: str) -> list[int]:
        return [player.number for node in script.nodes(tag) for player in node.players]

    return Moves(
        lessons=[
            (node.kind.upper() == "TRAIN", player)
            for node in script.nodes("TRAIN", "COACH")
            for player in own(node.jerseys)
        ],
        retraining={
            ids[each.jersey.number]: each.position.word for each in script.nodes("RETRAIN")
        },
        staff=last_number(script, "STAFF"),
        scouted=named("SCOUT"),
        scouts_opponent=any(node.opponent for node in script.nodes("SCOUT")),
        draft=named("DRAFT") or None,
        bids=[offer(node, node.amount.number) for node in script.nodes("BID")],
        claims=[offer(node, 0) for node in script.nodes("CLAIM")],
        waived=[player for node in script.nodes("WAIVE") for player in own(node.jerseys)],
        trades=list(dict.fromkeys(trade_of(each, team) for each in script.tagged("TRADE"))),
        accepted=[node.offer.number for node in script.nodes("ACCEPT")],
        renewed=[player for node in script.nodes("RENEW") for player in own(node.jerseys)],
        sponsor=next((node.terms.word for node in reversed(script.nodes("SPONSOR"))), None),
        builds=bool(script.tagged("BUILD")),
    )


def trade_of(statement: Statement, team: str) -> Trade:
    trade = statement.node
    partner = trade.partner.text.lower()
    return Trade(partner, _goods(trade.gives, team), _goods(trade.gets, partner))


def _goods(assets: Sequence[Node], giver: str) -> Goods:
    picks = (asset for asset in assets if asset.round)
    return Goods.of(
        (asset.player.number for asset in assets if asset.player),
        ((p.round.number, p.origin.text.lower() if p.origin else giver) for p in picks),
        sum(asset.cash.number for asset in assets if asset.cash),
    )
