"""DOM events in, calls on the app out. There is one listener, since each would be a proxy."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pyodide.ffi import create_proxy, to_js
from pyscript import document, window

from dothall.grid import Point, point_named
from dothall_page.shell.app import App
from dothall_page.shell.gestures import Pointer
from dothall_page.widgets.board import locate

_BOARD = "svg[data-code]"
_LARGEST_FILE = 2_000_000


class Listener:
    """Turns DOM events into calls on the app."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._lifted_at = 0.0
        self._handlers: dict[str, Callable[[Any], None]] = {
            "pointerdown": lambda event: app.feel(partial(app.gestures.down, _pointer(event))),
            "pointermove": self._pointer_moved,
            "pointerup": self._pointer_lifted,
            "pointercancel": lambda event: app.feel(partial(app.gestures.cancel, event.pointerId)),
            "click": self._clicked,
            "input": self._typed,
            "change": self._file_chosen,
            "keydown": self._key_pressed,
            "hashchange": lambda _: app.act(app.follow_address),
            "storage": lambda _: app.act(app.store.refresh),
        }
        listen = create_proxy(lambda event: self._handlers[event.type](event))
        for kind in self._handlers:
            window.addEventListener(kind, listen)
        if app.device.confined:
            self._handlers["touchstart"] = _hold_still
            window.addEventListener("touchstart", listen, to_js({"passive": False}))

    def _pointer_moved(self, event: Any) -> None:
        if self.app.gestures.watching:
            self.app.feel(partial(self.app.gestures.move, _pointer(event)))

    def _clicked(self, event: Any) -> None:
        if button := event.target.closest("[data-do]"):
            action, value = button.getAttribute("data-do"), button.getAttribute("data-with")
            self.app.act(partial(self.app.do, action, value or ""))
        elif event.timeStamp - self._lifted_at > 1000 and (point := _point_of(event.target)):
            # A click that no pointer made comes from a screen reader or a switch.
            self.app.act(partial(self.app.screen.tap, point, echo=False))

    def _pointer_lifted(self, event: Any) -> None:
        self._lifted_at = event.timeStamp
        self.app.feel(partial(self.app.gestures.up, _pointer(event)))

    def _file_chosen(self, event: Any) -> None:
        def read(content: Any) -> None:
            self.app.act(partial(self.app.screen.take_file, content.to_bytes()))

        chooser = event.target
        if chooser.matches("[type=file]") and chooser.files.length:
            chooser.files.item(0).slice(0, _LARGEST_FILE).arrayBuffer().then(read)
            chooser.value = ""  # so that the same file can be chosen again

    def _typed(self, event: Any) -> None:
        if action := event.target.getAttribute("data-typed"):
            self.app.act(partial(self.app.do, action, event.target.value))

    def _key_pressed(self, event: Any) -> None:
        def pressed() -> bool:
            used = self.app.screen.key(event.key, _point_of(event.target))
            if used:
                event.preventDefault()
            return used

        if event.ctrlKey or event.metaKey or event.altKey:
            return
        if not event.target.hasAttribute("data-typed"):
            self.app.feel(pressed)
        elif event.key == "Enter" and event.target.matches("input"):
            # There is no <form>, since a sandbox may forbid submitting one.
            self.app.act(partial(self.app.do, "submit"))


def _hold_still(event: Any) -> None:
    """Keeps the host page from scrolling under a finger that is on a dot, and does nothing else.

    `touch-action` would be the way, but browsers ignore it on the shapes inside an SVG.
    """
    if event.touches.length == 1 and event.target.matches(".targets circle") and event.cancelable:
        event.preventDefault()


def _pointer(event: Any) -> Pointer:
    x, y = event.clientX, event.clientY
    pointer = Pointer(event.pointerId, x, y, event.timeStamp, event.isPrimary and event.button <= 0)
    board = document.querySelector(_BOARD)
    # A press on something that lies over the board is not a press on the board.
    if not board or (event.type == "pointerdown" and not board.contains(event.target)):
        return pointer
    box = board.getBoundingClientRect()
    size = board.getAttribute("data-code").split(":")[1]
    point, spacing = locate(size, x - box.left, y - box.top, box.width, box.height)
    return pointer._replace(point=point, spacing=spacing)


def _point_of(element: Any) -> Point | None:
    target = element.closest("[data-point]")
    return point_named(target.getAttribute("data-point")) if target else None
