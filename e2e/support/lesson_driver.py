"""Doing a lesson in a browser."""

from playwright.sync_api import expect

from tests.support.lesson_driver import Hands

_LABELS = """() => [...document.querySelectorAll("main button:enabled")]
  .map((button) => button.getAttribute("aria-label") ?? button.textContent.trim())"""
# Other tests hold the gestures. A lesson is hundreds of taps, and these need no pause between them.
_CLICK = "(element) => element.dispatchEvent(new MouseEvent('click', {bubbles: true}))"


class BrowserHands(Hands):
    def __init__(self, child, mistake=None):
        super().__init__(mistake)
        self.child, self._page = child, child.frame

    @property
    def screen(self):
        return self._page.evaluate("document.querySelector('main').id")

    @property
    def html(self):
        return self._page.evaluate("document.querySelector('main').outerHTML")

    @property
    def line(self):
        return self._page.evaluate("document.querySelector('.line').textContent")

    def buttons(self):
        return self._page.evaluate(_LABELS)

    def press(self, *labels):
        for label in labels:
            if label not in self.buttons():
                self.child.do("open-more")
            self._page.evaluate(
                f"(label) => ({_CLICK})([...document.querySelectorAll('main button:enabled')]"
                f"[({_LABELS})().indexOf(label)])",
                label,
            )

    def tap(self, *moves):
        for name in (name for move in moves for name in move.split("-")):
            self._page.evaluate(f"({_CLICK})(document.querySelector('[data-point={name}]'))")
            self.child.wait_for_words()

    def wait(self):
        expect(self.child.line).not_to_contain_text("…")
