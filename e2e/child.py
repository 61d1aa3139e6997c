"""Working the real page as a child would."""

from playwright.sync_api import expect

import dothall

expect.set_options(timeout=20_000)


class Child:
    def __init__(self, page, site):
        self.page, self.site = page, site
        #: The page itself, or the frame that the game is embedded in.
        self.frame = page.main_frame
        self.errors = []
        self._last_tapped = None
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))

    def open(self, address=""):
        self.page.goto(self.site + address)
        return self.ready()

    def ready(self):
        self.frame.wait_for_selector("html[data-ready]", state="attached", timeout=90_000)
        return self

    def visit(self, code):
        """Follow a link without loading the page again."""
        self.frame.evaluate("code => location.hash = code", code)
        self.sees(code)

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
        box = self.point(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, *moves):
        for name in (name for move in moves for name in move.split("-")):
            if name == self._last_tapped:
                self.page.wait_for_timeout(450)  # or it would be a double tap
            self._last_tapped = name
            self.point(name).tap()

    def button(self, name):
        return self.frame.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).tap()

    def do(self, *actions):
        """Press buttons by what they do, in any language: `action` or `action=value`."""
        for action, _, value in (one.partition("=") for one in actions):
            selector = f'[data-do="{action}"]' + (value and f'[data-with="{value}"]')
            self.frame.locator(selector).first.dispatch_event("click")
            expect(self.frame.locator("[aria-busy=true]")).to_have_count(0)
            expect(self.frame.get_by_text("Calling the room server")).to_have_count(0)
        return self

    def choose_game(self, name):
        self.press("Games")
        self.frame.locator(f'.cover[data-with="{name}"]').tap()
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
        """Raw touch input. Each step is the list of places where fingers now are."""
        session = self.page.context.new_cdp_session(self.page)
        down = 0
        for fingers in steps:
            kind = "touchStart" if len(fingers) > down else "touchMove" if fingers else "touchEnd"
            points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(fingers)]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            down = len(fingers)
        session.detach()
