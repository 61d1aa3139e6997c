"""A drawn tick of a full pit in Chromium, how fair the pits are, and the computers' ladder."""

from collections.abc import Sequence
from statistics import median

from playwright.sync_api import Page, sync_playwright

from bench.support.slow_tablet import new_tablet, percentile, report, wait_until_ready
from dothall.core.chance import Chance
from dothall.core.pausable import finish
from dothall.games.pit.arenas import arena, seat_in
from dothall.games.pit.computers import commanded
from dothall.games.pit.contest_pits import contest_pit
from dothall.games.pit.maps import link_of
from dothall.games.pit.pit import played_out
from e2e.support.launch import serving

# Milliseconds between ticks at the game's quickest pace.
QUICKEST = 330
GAMES = 200
DUELS = 2000
CONTESTS = 4000

# From the timer that runs a tick to the end of the frame that shows it.
TICKS = """async (rest) => {
  const [times, later, patch] = [[], window.setTimeout, dothall.patch];
  let began = 0;
  window.setTimeout = (job, wait) => later(() => { began = performance.now(); job(); }, wait);
  while (document.querySelector("[data-do=tick]:enabled")) {
    document.querySelector("[data-do=tick]").click();
    times.push(await new Promise((done) => {
      dothall.patch = (...given) => {
        const start = began; // the timer that scrolls the window sets it again
        patch(...given);
        requestAnimationFrame(() => later(() => done(performance.now() - start)));
      };
    }));
    dothall.patch = patch;
    await new Promise((rested) => later(rested, rest));
  }
  return times;
}"""


def outlives(strong: str, weak: str, seed: int) -> bool:
    pit, seat = arena("duel", seed // 2), 1 + seed % 2
    while not pit.over:
        pit = finish(commanded(pit, {seat: strong, 3 - seat: weak}, seed)).tick()
    return pit.standings[0] == seat


def mean_places(snakes: int, commands: str) -> list[float]:
    """By starting number, when all pass the Initial Test and then pick among these commands."""
    totals = [0] * snakes
    for seed in range(CONTESTS):
        pit, chance = contest_pit(snakes, seed), Chance(seed)
        for number in pit.living:
            pit = pit.command(number, "J" + "".join(chance.pick(commands) for _ in range(60)))
        for place, number in enumerate(played_out(pit).standings, 1):
            totals[number - 1] += place
    return [total / CONTESTS for total in totals]


def tick_times(page: Page, site: str, name: str, rest: int, buttons: Sequence[str]) -> list[float]:
    """The player has the snake that will win, so that every tick has a forecast to make."""
    pit = arena(name, 1)
    page.goto("about:blank")
    page.goto(f"{site}?pit=play&snake={played_out(pit).standings[0]}#{link_of(pit)}")
    wait_until_ready(page)
    page.wait_for_selector(".pit")
    for label in buttons:
        if not page.get_by_role("button", name=label).count():
            page.get_by_role("button", name="More").dispatch_event("click")
        page.get_by_role("button", name=label).dispatch_event("click")
    times: list[float] = page.evaluate(TICKS, rest)
    return times


def drawn_ticks() -> None:
    views = (
        ("a duel, as the baseline", "duel", QUICKEST, ()),
        ("60×60, 36 snakes, close up", "swarm", QUICKEST, ()),
        ("the same, with no rest between ticks", "swarm", 0, ()),
        ("60×60, all in view, with See far", "swarm", QUICKEST, ("See far", "Zoom", "Zoom")),
    )
    with sync_playwright() as playwright, serving() as site, new_tablet(playwright) as tablet:
        page = tablet.new_page()
        for title, name, rest, buttons in views:
            times = tick_times(page, site, name, rest, buttons)
            report(f"{title}: median of {len(times)} ticks", median(times), "ms")
            report(f"{title}: 95th percentile", percentile(times, 0.95), "ms", 50)


def fairness() -> None:
    ends = [(played_out(arena("duel", seed)), seat_in("duel", seed)) for seed in range(DUELS)]
    won = sum(pit.standings[0] == seat for pit, seat in ends) / DUELS
    tied = sum(not pit.living for pit, _ in ends) / DUELS
    print(f"with no commands the player wins {won:.1%} of {DUELS} duels (target: 40 to 60%)")
    print(f"both die on one tick in {tied:.1%}")
    for snakes, commands in (8, "BBJ"), (15, "BBJ"), (35, "BBJ"), (36, "BBJ"), (36, "B"), (36, "J"):
        places = mean_places(snakes, commands)
        print(
            f"{snakes} snakes picking from {commands}: mean places {min(places):.1f} to "
            f"{max(places):.1f} (target: within 2 of {(snakes + 1) / 2})"
        )


def main() -> None:
    drawn_ticks()
    fairness()
    for strong, weak in ("hermit", "drifter"), ("hunter", "hermit"):
        share = sum(outlives(strong, weak, seed) for seed in range(GAMES)) / GAMES
        print(f"{strong} outlives {weak} in {share:.1%} of {GAMES} duels (target: 65%)")


if __name__ == "__main__":
    main()
