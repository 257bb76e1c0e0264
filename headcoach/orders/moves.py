"""What orders ask of a franchise's front office. Men are named by their ids."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from headcoach.text.script.model import Script, Statement, Token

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
)
MOST_STAFF = 3


class Offer(NamedTuple):
    player: int
    amount: int = 0
    drop: int | None = None
    """Who makes room, if the offer wins."""


class Goods(NamedTuple):
    players: frozenset[int]
    picks: frozenset[tuple[int, str]]
    """A round, and the team whose pick it was at first."""
    cash: int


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


def read_moves(script: Script, team: str, ids: Mapping[int, int]) -> Moves:
    """Of a script without errors. `ids` has the team's men by jersey."""

    def own(statement: Statement) -> list[int]:
        return [ids[token.number] for token in statement.having("Jersey")]

    def others(*tags: str) -> list[int]:
        return [token.number for each in script.tagged(*tags) for token in each.having("Id")]

    def offers(tag: str) -> list[Offer]:
        return [
            Offer(
                each.tokens[1].number,
                sum(token.number for token in each.having("Amount")),
                *own(each),
            )
            for each in script.tagged(tag)
        ]

    return Moves(
        lessons=[
            (each.tag == "TRAIN", man)
            for each in script.tagged("TRAIN", "COACH")
            for man in own(each)
        ],
        retraining={own(each)[0]: each.tokens[2].word for each in script.tagged("RETRAIN")},
        staff=next((each.tokens[1].number for each in reversed(script.tagged("STAFF"))), None),
        scouted=others("SCOUT"),
        scouts_opponent=any(each.tokens[1].word == "OPPONENT" for each in script.tagged("SCOUT")),
        draft=others("DRAFT") or None,
        bids=offers("BID"),
        claims=offers("CLAIM"),
        waived=[man for each in script.tagged("WAIVE") for man in own(each)],
        trades=list(dict.fromkeys(trade_of(each, team) for each in script.tagged("TRADE"))),
    )


def trade_of(statement: Statement, team: str) -> Trade:
    _, partner, _, *assets = statement.tokens
    middle = next(at for at, token in enumerate(assets) if token.word == "GET" and not token.role)
    key = partner.text.lower()
    return Trade(key, _goods(assets[:middle], team), _goods(assets[middle + 1 :], key))


def _goods(tokens: Sequence[Token], giver: str) -> Goods:
    picks: list[tuple[int, str]] = []
    for token in tokens:
        if token.role == "Round":
            picks.append((token.number, giver))
        elif token.role == "TeamKey":
            picks[-1] = picks[-1][0], token.text.lower()
    players = frozenset(token.number for token in tokens if token.role == "Id")
    return Goods(
        players, frozenset(picks), sum(each.number for each in tokens if each.role == "Amount")
    )
