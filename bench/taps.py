"""From a finger lifting to the redrawn board, on the slow profile, on 7×7 with Help.

The baseline is the same board's markup, rewritten by a line of JavaScript with no Python. Each tap
is followed at once by its baseline, so that both meet the same noise. Both are timed to the end of
the next frame, but only the tap pays for the event's way to the page.
"""

import sys
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import BrowserContext, CDPSession, Page, sync_playwright

import dothall
from bench.support.slow_tablet import new_tablet, percentile, report, slow_page, wait_until_ready
from e2e.support.launch import serving

GAMES = 8
_REST_MILLISECONDS = 80

WATCH = """
window.times = [];
const frameEnds = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
addEventListener("pointerup", (event) => {
  [window.lifted, window.words] = [event.timeStamp, null];
  frameEnds().then(() => times.push(performance.now() - event.timeStamp));
});
// The words over the board follow in a frame of their own.
new MutationObserver((changes) => {
  if (window.lifted && changes.some((change) => change.target.parentElement?.closest(".line"))) {
    frameEnds().then(() => (window.words = performance.now() - lifted));
  }
}).observe(document, {subtree: true, childList: true, characterData: true});
// The page's own elements are put back afterwards, outside the timing.
window.timedRewrite = async (before) => {
  const hall = document.querySelector(".hall");
  const [own, after] = [hall.firstElementChild, hall.innerHTML];
  hall.innerHTML = before;
  await new Promise((done) => setTimeout(done, 550));
  const began = performance.now();
  hall.innerHTML = after;
  await frameEnds();
  const taken = performance.now() - began;
  hall.replaceChildren(own);
  return taken;
};
"""


def timed_tap(page: Page, touch: CDPSession, move: str) -> float:
    page.wait_for_timeout(550)  # for animations to end, and so that this is no double tap
    box = page.locator(f'[data-point="{move}"]').bounding_box()
    assert box
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    page.evaluate("times.length = 0")
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    page.wait_for_timeout(_REST_MILLISECONDS)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_timeout(300)
    page.wait_for_function("() => times.length && words")
    return float(page.evaluate("times[0]"))


def tappable_page(tablet: BrowserContext, address: str) -> tuple[Page, CDPSession]:
    tablet.add_init_script(WATCH)
    page = slow_page(tablet)
    page.goto(address + "?help=on#ariadne:7x7")
    wait_until_ready(page)
    page.wait_for_selector("html[data-offline]", state="attached", timeout=180_000)
    return page, tablet.new_cdp_session(page)


def game(seed: int) -> Iterator[tuple[str, str]]:
    """Each move of a game, with the code that it leads to."""
    hall = dothall.load("ariadne:7x7")
    while not hall.over:
        move = dothall.rival("counter" if seed % 2 else "saver").choose(hall, seed)
        hall = hall.play(move)
        yield move, hall.code


def measure(address: str, games: int) -> tuple[list[float], list[float], list[float]]:
    ours, words, baseline = list[float](), list[float](), list[float]()
    with sync_playwright() as playwright, new_tablet(playwright) as tablet:
        page, touch = tappable_page(tablet, address)
        for seed in range(games):
            for move, code in game(seed):
                before = page.locator(".hall").inner_html()
                ours.append(timed_tap(page, touch, move))
                words.append(page.evaluate("words"))
                assert page.locator("svg[data-code]").get_attribute("data-code") == code
                baseline.append(page.evaluate("timedRewrite", before))
            page.get_by_role("button", name="More").click()
            page.get_by_role("button", name="New game").click()
    return ours, words, baseline


def main() -> None:
    with serving() as address:
        ours, words, baseline = measure(address, int(sys.argv[1]) if sys.argv[1:] else GAMES)
    report(f"tap to redrawn board, median of {len(ours)}", median(ours), "ms")
    report("tap to redrawn board, 95th percentile", percentile(ours, 0.95), "ms", 100)
    report("tap to redrawn words, median", median(words), "ms")
    report("tap to redrawn words, 95th percentile", percentile(words, 0.95), "ms")
    report("markup rewritten with no Python, median", median(baseline), "ms")
    report("markup rewritten with no Python, 95th percentile", percentile(baseline, 0.95), "ms")
    report("ratio of the medians", median(ours) / median(baseline), "×", 1.5)


if __name__ == "__main__":
    main()
