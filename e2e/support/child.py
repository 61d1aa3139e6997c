"""Working the real page as a child would."""

import json
from contextlib import suppress
from math import dist

from playwright.sync_api import Error, expect

import dothall

expect.set_options(timeout=20_000)

#: A function that makes one request of the store of snapshots.
IN_SNAPSHOTS = """async (ask) => {
  const result = (request) => new Promise((done) => request.onsuccess = () => done(request.result));
  const database = await result(indexedDB.open("dothall"));
  const store = database.transaction("snapshots.1", "readwrite").objectStore("snapshots.1");
  return result(ask(store)).finally(() => database.close());
}"""

_RECORDS = """async () => {
  const result = (request) => new Promise((done) => request.onsuccess = () => done(request.result));
  const database = await result(indexedDB.open("dothall-records"));
  const store = database.transaction("records").objectStore("records");
  const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
  database.close();
  return Object.fromEntries(keys.map((key, n) => [key, texts[n]]));
}"""

# The waits in offline.js and snapshots.js.
_PATIENCE = """{
  const real = setTimeout;
  const hurried = () => sessionStorage.hurry || document.querySelector("[data-ready]");
  window.setTimeout = (then, wait, ...rest) =>
    real(then, [1500, 3000, 4000].includes(wait) && !hurried() ? 60_000 : wait, ...rest);
}"""


def _middle(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def _click(element):
    element.first.dispatch_event("click")


def middle_of(element):
    return _middle(element.bounding_box())


def scrolled_to(element):
    """Its middle, once it is in view. As with a tap, it is found again if a redraw replaces it."""
    for _ in range(3):
        try:
            element.scroll_into_view_if_needed()
        except Error as error:
            if "not attached" not in error.message:
                raise
        else:
            if box := element.bounding_box():
                return _middle(box)
    raise AssertionError(f"{element} keeps being replaced.")


class Child:
    def __init__(self, page, site):
        self.page, self.site = page, site
        #: The page itself, or the frame that the game is embedded in.
        self.frame = page.main_frame
        self.errors = []
        self._last_spot = (-99, -99)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))

    def forgive_errors(self, *phrases):
        """Forget the errors so far that say any of these. Any other still fails the test."""
        self.errors[:] = [e for e in self.errors if not any(phrase in e for phrase in phrases)]

    def open(self, address=""):
        self.page.goto(self.site + address)
        return self.ready()

    def ready(self):
        """Until Python runs, and the first screen has either arrived or failed to."""
        arrived = "html[data-ready] :is(main:not(#waiting), #waiting [data-do=carry-on])"
        self.frame.wait_for_selector(arrived, state="attached", timeout=90_000)
        return self

    def visit(self, code):
        """Follow a link without loading the page again."""
        self.frame.evaluate("code => location.hash = code", code)
        self.sees(code)

    def keep_offline(self):
        """Install the offline copy now. On a busy machine the page itself would wait for 30 s."""
        self.page.evaluate("void navigator.serviceWorker.register('worker.js')")
        self.page.wait_for_selector("html[data-offline]", state="attached", timeout=60_000)
        self.page.wait_for_function("() => navigator.serviceWorker.controller")

    def reload(self):
        self.page.reload()
        self.ready()

    @property
    def board(self):
        return self.frame.locator("svg[data-code]")

    @property
    def line(self):
        return self.frame.locator(".line")

    @property
    def code(self):
        return self.board.get_attribute("data-code")

    def sees(self, code):
        expect(self.board).to_have_attribute("data-code", code)

    def point(self, name):
        return self.frame.locator(f'[data-point="{name}"]')

    def centre(self, name):
        return middle_of(self.point(name))

    def touch(self, element):
        """A tap on the same spot as the one before waits, or it would be a double tap."""
        spot = scrolled_to(element)
        if dist(spot, self._last_spot) < 40:
            self.page.wait_for_timeout(450)
        self._last_spot = spot
        element.tap()

    def double_tap(self, element):
        """The events carry their own times, so that a busy machine cannot stretch the gap."""
        self.page.wait_for_timeout(450)
        (x, y), start = scrolled_to(element), self.page.evaluate("Date.now() / 1000")
        spot = {"x": x, "y": y}
        session = self.page.context.new_cdp_session(self.page)
        for number, points in enumerate(([spot], [], [spot], [])):
            event = {"type": "touchStart" if points else "touchEnd", "touchPoints": points}
            session.send("Input.dispatchTouchEvent", event | {"timestamp": start + number * 0.07})
            self.page.wait_for_timeout(70)
        self.page.wait_for_timeout(600)

    def tap(self, *moves):
        if self.frame.locator(".more-panel").count():
            self._close_more()
        for name in (name for move in moves for name in move.split("-")):
            self.touch(self.point(name))
            self.wait_for_words()

    def wait_for_words(self):
        """A move reaches the board at once, but its words and its address come a frame later."""
        self.frame.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")

    def button(self, name):
        return self.frame.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.touch(self.in_reach(self.button(name), self.touch))

    def in_reach(self, button, press):
        """Return a button, once the More panel has been opened or closed to let a finger at it.

        The button may also be on its way, on this screen or on the next.
        """
        more, panel = (self.frame.locator(one) for one in ("[data-do=open-more]", ".more-panel"))
        button.or_(more).first.wait_for(state="attached")
        if not (button.count() or panel.count()) and self._is_behind_more(button, more):
            press(more)
        if panel.count() and not panel.locator(button).count():
            self._close_more()
        return button

    def _is_behind_more(self, button, more):
        """Look in the panel. Opening it would cancel a screen that is on its way, so wait first."""
        with suppress(Error):
            button.first.wait_for(state="attached", timeout=300)
        expect(self.frame.locator("#notices[aria-busy]")).to_have_count(0)
        return not button.count() and more.count()

    def _close_more(self):
        self.frame.locator(".more-panel .veil").dispatch_event("click")

    @property
    def screen(self):
        return self.frame.locator("main").get_attribute("id")

    def is_on(self, screen):
        expect(self.frame.locator("main")).to_have_id(screen)
        return self

    def do(self, *actions):
        """Press buttons by their actions, in any language: `verb`, or `verb=value` of a field."""
        for verb, _, value in (one.partition("=") for one in actions):
            field = f"""[data-with*=':"{value}"'], [data-with*=":{value}}}"]""" if value else "*"
            before = self.frame.evaluate("location.href")
            _click(self.in_reach(self.frame.locator(f'[data-do="{verb}"]:is({field})'), _click))
            if verb == "back":
                self.frame.wait_for_function("before => location.href !== before", arg=before)
            expect(self.frame.locator("[aria-busy=true], #calling")).to_have_count(0)
        return self

    def choose_game(self, name):
        self.press("Games")
        self.touch(self.frame.locator(f'.game-tile[data-look="{name}"]'))
        return self

    def play_out(self, choose):
        """Take every turn that is offered, to the end of the game."""
        while True:
            expect(self.line).not_to_contain_text("thinking")
            position = dothall.load(self.code)
            if position.over:
                return position
            self.tap(choose(position))
            expect(self.board).not_to_have_attribute("data-code", position.code)

    def touches(self, *steps):
        """Raw touch input. Each step is the places where fingers now are, or a wait."""
        session = self.page.context.new_cdp_session(self.page)
        down = []
        for fingers in steps:
            if isinstance(fingers, int):
                self.page.wait_for_timeout(fingers)
                continue
            points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(fingers)]
            event = {"type": "touchMove", "touchPoints": points}
            if len(points) > len(down):
                event["type"] = "touchStart"
            elif len(points) < len(down):
                event = {"type": "touchEnd", "touchPoints": down[len(points) :] if points else []}
            session.send("Input.dispatchTouchEvent", event)
            down = points
        session.detach()

    def hold_python(self):
        """Holds back Python's next download. Returns a function that lets it start."""
        held = []
        self.page.route("**/python.*.wasm", lambda route: held.append(route), times=1)
        return lambda: (held[0].continue_(), self.ready())

    def before_python(self, address=""):
        """Goes as far as the first screen. Returns a function that lets Python start."""
        self.page.goto("about:blank")
        carry_on = self.hold_python()
        self.page.goto(self.site + address)
        self.page.wait_for_selector("html[data-waiting]", state="attached")
        return carry_on

    def be_patient(self):
        """Later starts wait for an update and a snapshot, however busy the machine is."""
        self.page.context.add_init_script(_PATIENCE)

    def wait_for_snapshot(self):
        """Until the next start can be from one."""
        self.be_patient()
        kept = f"async () => (await ({IN_SNAPSHOTS})((s) => s.getAll())).some((one) => one.blob)"
        for _ in range(150):
            if self.frame.evaluate(kept):
                return self
            self.page.wait_for_timeout(200)
        raise AssertionError("No snapshot was kept.")

    def records(self, kind=""):
        """The records in IndexedDB whose keys hold `kind`, once nothing is waiting to be stored."""
        for _ in range(100):
            texts = self.frame.evaluate(_RECORDS)
            if not any("journal" in key for key in texts):
                return [json.loads(text) for key, text in texts.items() if kind in key]
            self.page.wait_for_timeout(100)
        raise AssertionError("A journal was never stored.")

    def put_in_local_storage(self, texts):
        """Before the game is opened, as if an earlier release had left them there."""
        blank = '<link rel="icon" href="data:,">'
        self.page.route(
            "**/blank", lambda route: route.fulfill(body=blank, content_type="text/html")
        )
        self.page.goto(self.site + "blank")
        self.page.evaluate("(texts) => void Object.assign(localStorage, texts)", texts)
        return self

    def download(self, *buttons):
        with self.page.expect_download() as download:
            self.press(*buttons)
        return download.value.path()

    def open_file(self, path):
        self.frame.locator("[type=file]").set_input_files(path)
        return self.frame.locator(".opened")

    @property
    def resumed(self):
        return self.frame.evaluate("dothall.snapshots.resumed")
