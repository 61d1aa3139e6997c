"""The computer snakes' ladder, and a drawn tick of a full pit in Chromium, unthrottled."""

from statistics import median

from playwright.sync_api import sync_playwright

from bench.slow_tablet import new_tablet, percentile, report, wait_until_ready
from dothall.chance import Chance
from dothall.games.pit.arenas import arena
from dothall.games.pit.computers import commanded
from dothall.games.pit.contest_pits import contest_pit
from dothall.slices import finish
from e2e.launch import serving

GAMES = 200

# From the timer that runs a tick to the end of the frame that shows it.
TICKS = """async () => {
  const [times, later, patch] = [[], window.setTimeout, dothall.patch];
  let began = 0;
  window.setTimeout = (job, wait) => later(() => { began = performance.now(); job(); }, wait);
  while (document.querySelector("[data-do=tick]:enabled")) {
    document.querySelector("[data-do=tick]").click();
    times.push(await new Promise((done) => {
      dothall.patch = (...given) => {
        patch(...given);
        requestAnimationFrame(() => later(() => done(performance.now() - began)));
      };
    }));
    dothall.patch = patch;
  }
  return times;
}"""


def outlives(strong: str, weak: str, seed: int) -> bool:
    pit, seat = arena("duel", seed // 2), 1 + seed % 2
    while not pit.over:
        pit = finish(commanded(pit, {seat: strong, 3 - seat: weak}, seed)).tick()
    return pit.standings[0] == seat


def mean_places(snakes: int, games: int) -> list[float]:
    """By starting number, when all pass the Initial Test and then jump one time in three."""
    totals = [0] * snakes
    for seed in range(games):
        pit, chance = contest_pit(snakes, seed), Chance(seed)
        for number in pit.living:
            pit = pit.command(number, "J" + "".join(chance.pick("BBJ") for _ in range(200)))
        while not pit.over:
            pit = pit.tick()
        for place, number in enumerate(pit.standings, 1):
            totals[number - 1] += place
    return [total / games for total in totals]


def main() -> None:
    with sync_playwright() as playwright, serving() as site, new_tablet(playwright) as tablet:
        page = tablet.new_page()
        page.goto(site + "?pit=menu")
        wait_until_ready(page)
        page.get_by_role("button", name="36 snakes").click()
        times = page.evaluate(TICKS)
    quarter = len(times) // 4
    report(
        f"60×60, 36 snakes: 95th percentile of {len(times)} ticks",
        percentile(times, 0.95),
        "ms",
        50,
    )
    report("median of the first quarter", median(times[:quarter]), "ms")
    report("median of the last quarter", median(times[-quarter:]), "ms")
    for snakes in (2, 8, 15, 36):
        print(f"{snakes} snakes, mean place:", *(f"{p:.1f}" for p in mean_places(snakes, 400)))
    for strong, weak in ("hermit", "drifter"), ("hunter", "hermit"):
        share = sum(outlives(strong, weak, seed) for seed in range(GAMES)) / GAMES
        print(f"{strong} outlives {weak} in {share:.1%} of {GAMES} duels (target: 65%)")


if __name__ == "__main__":
    main()
