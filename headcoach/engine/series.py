"""Many games of one fixture, a chunk at a time, so that memory stays flat."""

import multiprocessing
import signal
from collections.abc import Callable, Generator, Sequence
from functools import partial
from typing import TypeVar

from headcoach.engine.fixtures import Batch, Fixture
from headcoach.engine.games import totals_of
from headcoach.engine.totals import Totals

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")

CHUNK_GAMES = 25_000
"""Fewer rows spend their time in Python, and more gain nothing for their memory."""


def play_series(
    fixture: Fixture, seed: int, games: int, jobs: int = 1
) -> Generator[Totals, None, None]:
    """The totals of games 0, 1, 2 ... in order. They do not depend on `jobs`."""
    yield from in_processes(partial(play_chunk, fixture, seed), chunks_of(games, jobs), jobs)


def in_processes(
    work: Callable[[_Task], _Result], tasks: Sequence[_Task], jobs: int
) -> Generator[_Result, None, None]:
    """Each task's result, in order."""
    if jobs == 1 or len(tasks) == 1:
        yield from map(work, tasks)
        return
    # Leaving the block, by Ctrl-C too, stops the workers.
    with multiprocessing.get_context("spawn").Pool(min(jobs, len(tasks)), _leave_ctrl_c) as pool:
        yield from pool.imap(work, tasks)


def play_chunk(fixture: Fixture, seed: int, games: range) -> Totals:
    return totals_of(Batch.repeating(fixture, seed, games))


def chunks_of(games: int, jobs: int = 1) -> list[range]:
    """Chunks of one size, and as many for each worker."""
    count = -(-games // CHUNK_GAMES)
    if count > 1:
        count += -count % jobs
    return [range(games * index // count, games * (index + 1) // count) for index in range(count)]


def _leave_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
