"""Telling an owner why a move was refused."""

from collections.abc import Iterator
from contextlib import contextmanager

from headcoach.league.franchise.ledger import Refusal
from headcoach.league.model import Club


@contextmanager
def attempt(move: str, *clubs: Club) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        for club in clubs:
            club.news.append(f"Refused: {move}, since {refusal}.")
