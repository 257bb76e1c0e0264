import statistics
import time
from pathlib import Path

from tests.benchmarks.measuring import HEADCOACH, Result, cost
from tests.web.visitor import SOUND, Visitor, build_page, chromium

VISITS, KEYSTROKES = 7, 100

# The times are taken in the page, each at the first frame after the change.
_STOPWATCH = """
window.whenShown = isThere => new Promise(done => {
    const observer = new MutationObserver(() => {
        if (!isThere()) return;
        observer.disconnect();
        requestAnimationFrame(() => done(performance.now()));
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
});
window.milestones = Promise.all(
    ["h1", "[data-state=ready]"].map(what => whenShown(() => document.querySelector(what))),
);
addEventListener("keydown", ({ timeStamp }) => {
    const underline = () => Boolean(document.querySelector(".cm-lintRange-error"));
    const before = underline();
    window.wait = whenShown(() => underline() !== before).then(now => now - timeStamp);
}, true);
"""


def visit(browser, page):
    context = browser.new_context(offline=True)
    context.add_init_script(_STOPWATCH)
    return Visitor(context, page.absolute().as_uri())


def first_visit(page):
    """The seconds to the first heading and to a working checker, in a browser with no cache."""
    with chromium() as browser:
        return [each / 1000 for each in visit(browser, page).page.evaluate("milestones")]


def keystrokes(page):
    """Make and mend an error in the largest shipped team, never repeating a text."""
    with chromium() as browser:
        visitor = visit(browser, page)
        visitor.choose_from("Ready-made teams", "comets.team")
        visitor.sees(SOUND)
        visitor.follow("Text")
        visitor.text.get_by_text(".ND").click()
        keyboard, waits = visitor.page.keyboard, []
        keyboard.press("Home")
        keyboard.insert_text("$x\n")
        keyboard.press("ArrowUp")
        for number in range(KEYSTROKES):
            keyboard.press("End")
            keyboard.insert_text("x")
            keyboard.press("Home")
            visitor.page.wait_for_timeout(300)
            keyboard.press("$" if number % 2 else "Delete")
            waits.append(visitor.page.evaluate("wait"))
        return waits


def seconds_for_the_odds(page):
    """The time of 10,000 games, once a first game has unpacked the engine."""
    with chromium() as browser:
        visitor = visit(browser, page)
        visitor.follow("Play a game")
        visitor.press("Play one game")
        visitor.sees("Download the game's page")
        start = time.perf_counter()
        visitor.press("Get the odds")
        visitor.sees("10,000 games, with seed")
        return time.perf_counter() - start


def measure(_options):
    page = build_page(Path("headcoach.html"))
    yield Result("the web page, MB", page.stat().st_size / 1e6, "as one file", at_most=25)
    readable, ready = zip(*(first_visit(page) for _ in range(VISITS)), strict=True)
    for title, times, limit in [("something to read", readable, 1), ("ready", ready, 6)]:
        detail = f"median of {VISITS}, from {min(times):.2f} to {max(times):.2f}"
        yield Result(f"{title}, s", statistics.median(times), detail, at_most=limit)
    waits = keystrokes(page)
    detail = f"95th percentile of {len(waits)}; the median is {statistics.median(waits):.1f}"
    slow = statistics.quantiles(waits, n=20)[-1]
    yield Result("keystroke to underline, ms", slow, detail, at_most=100)
    sim = cost([HEADCOACH, "sim", "rebels", "comets", "-n", 10_000, "--jobs", 1])
    detail = f"`sim` takes {sim.seconds:.1f} s on one core"
    yield Result("the odds from 10,000 games, s", seconds_for_the_odds(page), detail)
