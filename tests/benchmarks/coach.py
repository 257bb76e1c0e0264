import asyncio
import gc
import statistics
import time
from pathlib import Path

from headcoach.api.games import fixture_of
from headcoach.live.game import LiveGame
from headcoach.live.saving import GameSaver
from headcoach.live.sideline import Sideline
from headcoach.ui.coach.app import Coach
from tests.benchmarks.measuring import Result


async def answer_times():
    """From the answer to a painted screen, with the game saved."""
    sideline = Sideline(LiveGame(fixture_of("herons", "pilots", neutral=False), 1), {0})
    app, times = Coach(sideline, GameSaver(Path("x.game"), sideline).save), []
    async with app.run_test(size=(80, 24)) as pilot:
        while app.question:
            painted, start = asyncio.Event(), time.perf_counter()
            app.action_take_advice()
            app.call_after_refresh(painted.set)
            await painted.wait()
            times.append(1000 * (time.perf_counter() - start))
            await pilot.pause()
    return times


def measure(_options):
    gc.set_threshold(1_000_000)  # as the command does
    times = asyncio.run(answer_times())
    detail = f"{len(times)} answers; median {statistics.median(times):.0f}, worst {max(times):.0f}"
    slow = statistics.quantiles(times, n=20)[-1]
    yield Result("coach, ms to answer a call at the 95th percentile", slow, detail, at_most=100)
