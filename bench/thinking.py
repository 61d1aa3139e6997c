"""Thinking in Chromium, unthrottled: time to an answer, the longest task, and the heap."""

from collections.abc import Iterator
from itertools import product

from playwright.sync_api import Page, sync_playwright

import dothall
from bench.support.slow_tablet import new_tablet, percentile, report, wait_until_ready
from dothall.core.chance import Chance
from dothall.core.position import Position
from e2e.support.launch import serving

POSITIONS_PER_HALL = 100

WATCH = """
window.longestTask = window.since = 0;
new PerformanceObserver((list) => {
  for (const task of list.getEntries()) {
    if (task.startTime >= since) longestTask = Math.max(longestTask, task.duration);
  }
}).observe({type: "longtask"});
const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (...given) => {
  const made = await instantiate(...given);
  window.heap ??= Object.values(made.exports ?? {}).find((e) => e instanceof WebAssembly.Memory);
  return made;
};
// Milliseconds from `start` until the line over the board no longer says `busy`.
window.timed = async (start, busy) => {
  const began = performance.now();
  start();
  since = performance.now(); // opening the position is not thinking about it
  do await new Promise((resume) => setTimeout(resume, 10));
  while (document.querySelector(".line").textContent.includes(busy));
  since = Infinity;
  return performance.now() - began;
};
"""


def early_positions(board: str, count: int) -> list[Position]:
    """Nought to seven random moves in: the hard end of the game."""
    chance, found = Chance(board), list[Position]()
    while len(found) < count:
        position = dothall.load(board)
        for _ in range(len(found) % 8):
            position = (
                position if position.over else position.play(chance.pick(position.legal_moves()))
            )
        found += [] if position.over else [position]
    return found


def his_turns_on_8x8() -> Iterator[Position]:
    """His first four, in games from a central spool with short steps, which are the hardest."""
    for seed, seat in product(range(4), range(2)):
        hall = dothall.load("ariadne:8x8")
        while len(hall.moves) < 8 and not hall.over:
            if hall.player == seat:
                yield hall
                hall = hall.play(dothall.rival("daedalus").choose(hall, seed))
            elif len(hall.moves) < 2:
                hall = hall.play(Chance(seed).pick(["d4", "c4", "e3"]))
            else:
                hall = hall.play(dothall.rival("saver").choose(hall, seed))


def hint_time(page: Page, position: Position) -> float:
    page.evaluate("code => location.hash = code", position.code)
    page.wait_for_selector(f'svg[data-code="{position.code}"]')
    ask = "() => timed(() => document.querySelector('[data-do=ask-for-hint]').click(), 'Working')"
    return float(page.evaluate(ask)) / 1000


def rival_time(page: Page, position: Position, rival: str) -> float:
    seats = ",".join(rival if seat == position.player else "you" for seat in range(2))
    visit = """([seats, code]) => timed(() => {
      history.replaceState(null, "", `?seats=${seats}#${code}`);
      dispatchEvent(new HashChangeEvent("hashchange"));
    }, "thinking")"""
    return float(page.evaluate(visit, [seats, position.code])) / 1000


def report_longest_task(page: Page) -> None:
    report("  longest task (0 if none reached 50 ms)", page.evaluate("longestTask"), "ms", 50)
    page.evaluate("longestTask = 0")


def main() -> None:
    with sync_playwright() as playwright, serving() as site, new_tablet(playwright) as tablet:
        tablet.add_init_script(WATCH)
        page = tablet.new_page()
        page.goto(site + "#ariadne:5x5")
        wait_until_ready(page)
        page.wait_for_timeout(1000)
        page.evaluate("longestTask = 0")
        page.locator("[data-do=ask-for-hint]").click()
        page.get_by_text("There is a win").wait_for()
        report("longest task while the solver is fetched", page.evaluate("longestTask"), "ms")
        page.evaluate("longestTask = 0")
        halls = [f"ariadne:{side}x{side}" for side in (5, 6, 7)]
        times = [hint_time(page, p) for h in halls for p in early_positions(h, POSITIONS_PER_HALL)]
        report(
            f"value and best move, 99th percentile of {len(times)}", percentile(times, 0.99), "s", 1
        )
        report("value and best move, slowest", max(times), "s")
        report_longest_task(page)
        times = [hint_time(page, position) for position in early_positions("ariadne:8x8", 100)]
        report("the same on 8×8, median of 100", percentile(times, 0.5), "s")
        report("the same on 8×8, slowest", max(times), "s")
        report_longest_task(page)
        times = [rival_time(page, position, "daedalus") for position in his_turns_on_8x8()]
        report(f"Daedalus in games on 8×8, slowest of {len(times)}", max(times), "s", 1)
        report_longest_task(page)
        for board, rival in (
            ("snake:4x4", "planner"),
            ("snakes:5x5", "curly"),
            ("ariadne:7x7", "daedalus"),
            ("snakes:4x4", "daedalus"),
            ("snakes:5x5", "daedalus"),
            ("ariadne:12x12", "daedalus"),
        ):
            times = [rival_time(page, position, rival) for position in early_positions(board, 8)]
            report(f"{rival} on {board}, slowest of 8, with its 0.7 s pause", max(times), "s")
            report_longest_task(page)
        report("WebAssembly heap", page.evaluate("heap.buffer.byteLength") / 1e6, "MB", 150)


if __name__ == "__main__":
    main()
