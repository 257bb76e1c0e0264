"""Many games of one fixture, a chunk at a time, so that memory stays flat."""

import multiprocessing
import signal
from collections.abc import Generator
from functools import partial

from headcoach.engine.fixtures import Batch, Fixture
from headcoach.engine.games import play_out
from headcoach.engine.totals import Totals, fold_totals

CHUNK_GAMES = 10_000
"""Fewer rows spend their time in Python, and more gain little for their memory."""


def play_series(
    fixture: Fixture, seed: int, games: int, jobs: int = 1
) -> Generator[Totals, None, None]:
    """The totals of games 0, 1, 2 ... in order. They do not depend on `jobs`."""
    chunks = _chunks(games, jobs)
    play = partial(play_chunk, fixture, seed)
    if jobs == 1 or len(chunks) == 1:
        yield from map(play, chunks)
        return
    # Leaving the block, by Ctrl-C too, stops the workers.
    with multiprocessing.get_context("spawn").Pool(min(jobs, len(chunks)), _leave_ctrl_c) as pool:
        yield from pool.imap(play, chunks)


def play_chunk(fixture: Fixture, seed: int, games: range) -> Totals:
    return fold_totals(play_out(Batch.repeating(fixture, seed, games)).log, len(games))


def _chunks(games: int, jobs: int) -> list[range]:
    """Chunks of one size, and as many for each worker."""
    count = -(-games // CHUNK_GAMES)
    if count > 1:
        count += -count % jobs
    return [range(games * index // count, games * (index + 1) // count) for index in range(count)]


def _leave_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
