"""This module turns DOM events into actions. It has one listener, since each costs a proxy."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy, to_js
from pyscript import document, window

from dothall.core.grid import Grid, Point, point_named
from dothall_page.actions import Action, OpenFile, Printing, Submit, Tap, Typed, read_action
from dothall_page.shell.app import App
from dothall_page.shell.early_taps import replay
from dothall_page.shell.gestures import EDGE_PIXELS, Gestures, Landing, Pointer, Unclicked
from dothall_page.storage.old_keys import is_old
from dothall_page.widgets.board import BoardBox

_BOARD = "svg[data-grid]"
_CONTROLS = "button, a, label, input, select, textarea"


class Listener:
    def __init__(self, app: App, framed: bool) -> None:
        self._app, self._framed = app, framed
        self._gestures = Gestures()
        #: The board is measured as a pointer goes down, since later it could cost a layout.
        self._board: BoardBox | None = None
        self._element: Any = None
        self._tapped_the_board = False
        self._clicked_for_the_browser = False
        self._handlers: dict[str, Callable[[Any], None]] = {
            "pointerdown": self._pointer_landed,
            "pointermove": self._pointer_moved,
            "pointerup": self._pointer_lifted,
            "pointercancel": lambda event: self._send(self._gestures.cancel(event.pointerId)),
            "touchstart": self._touch_started,
            "touchend": self._touch_ended,
            "contextmenu": self._menu_asked_for,
            "click": self._clicked,
            "input": self._typed,
            "change": self._file_chosen,
            "keydown": self._key_pressed,
            "beforeprint": lambda _: app.dispatch(Printing(True)),
            "afterprint": lambda _: app.dispatch(Printing(False)),
            "popstate": lambda _: app.address_changed(),
            "hashchange": lambda _: app.address_changed(),
            "resize": lambda _: app.resized(),
            "storage": lambda event: app.old_keys_changed() if is_old(str(event.key)) else None,
            "pagehide": lambda event: app.page_hidden(for_good=not event.persisted),
            # A tablet may close a hidden page without another word.
            "visibilitychange": lambda _: (
                app.page_hidden(False) if document.hidden else app.page_shown()
            ),
            "pageshow": lambda _: app.old_keys_changed(),
        }
        listen = create_proxy(lambda event: self._handlers[event.type](event))
        for kind in self._handlers:
            window.addEventListener(kind, listen, to_js({"passive": False}))

    def catch_up(self, record: str) -> None:
        """Replay what was done before there was a listener. A gesture may still be going on."""
        if replay(record, self._app, self._gestures) and self._gestures.pressing:
            element = document.querySelector(_BOARD)
            board = _box_of(element)
            # A notice may have pushed the board from under the finger.
            if all(p.point in (None, board.point_at(p.x, p.y)) for p in self._gestures.pointers):
                self._element, self._board = element, board
                return
        self._gestures.spoil()

    def _send(self, action: Action | None) -> None:
        # The board may have gone since the finger landed on it.
        if action and self._element and self._element.isConnected:
            self._app.dispatch(action)

    def _pointer(self, event: Any, on_board: bool = True) -> Pointer:
        x, y, board = event.clientX, event.clientY, self._board
        if not (board and on_board):
            return Pointer(event.pointerId, x, y, event.timeStamp)
        return Pointer(event.pointerId, x, y, event.timeStamp, board.point_at(x, y), board.spacing)

    def _pointer_landed(self, event: Any) -> None:
        if event.button > 0:
            return
        target, board = event.target, document.querySelector(_BOARD)
        self._element, self._board = board, _box_of(board) if board else None
        self._clicked_for_the_browser = False
        # A press on something that lies over the board is not a press on the board.
        pointer = self._pointer(event, on_board=bool(board) and board.contains(target))
        margin = min(
            pointer.x, pointer.y, window.innerWidth - pointer.x, window.innerHeight - pointer.y
        )
        landing = Landing(
            finger=event.pointerType == "touch",
            first=event.isPrimary,
            at_edge=margin < EDGE_PIXELS,
            control=_signature(target.closest(_CONTROLS)),
        )
        self._send(self._gestures.down(pointer, landing))

    def _pointer_moved(self, event: Any) -> None:
        if self._gestures.pressing and event.pointerType == "mouse" and not event.buttons:
            self._send(self._gestures.cancel(event.pointerId))  # it was let go outside the page
        elif self._gestures.pressing or self._app.router.screen.aiming:
            self._send(self._gestures.move(self._pointer(event)))

    def _pointer_lifted(self, event: Any) -> None:
        pointer = self._pointer(event)
        action = self._gestures.up(pointer)
        self._tapped_the_board = isinstance(action, Tap)
        if not isinstance(action, Unclicked):
            self._send(action)
        elif (control := event.target.closest(_CONTROLS)) and self._takes(control, pointer.time):
            control.focus()
            control.click()
            self._clicked_for_the_browser = True

    def _touch_started(self, event: Any) -> None:
        """Keep a drag from scrolling any page or, with a resting thumb, from zooming this one.

        `touch-action` would be the way, but browsers ignore it on the shapes inside an SVG.
        """
        if event.touches.length > 1:
            ours = self._gestures.is_beside_a_resting_finger() and event.target.closest(_BOARD)
        else:
            ours = event.target.matches(".targets circle") and (self._framed or _stage_scrolls())
        if ours and event.cancelable:
            event.preventDefault()

    def _touch_ended(self, event: Any) -> None:
        """Stop the mouse events that follow a tap on the board, which would delay the redraw."""
        if self._tapped_the_board and event.cancelable:
            event.preventDefault()

    def _menu_asked_for(self, event: Any) -> None:
        """Stop the menu of a resting thumb's long press, which would take every later touch."""
        resting = self._gestures.finger_down and not event.target.closest("a, input, textarea")
        if resting and document.querySelector(_BOARD):
            event.preventDefault()

    def _takes(self, control: Any, time: float) -> bool:
        once = control.hasAttribute("data-do") and _action_of(control).once
        return self._gestures.takes_click(_signature(control), once, time)

    def _clicked(self, event: Any) -> None:
        control = event.target.closest(_CONTROLS)
        if not control:
            explained = self._gestures.explains_click(event.timeStamp)
            if not explained and (point := _point_of(event.target)):
                self._app.dispatch(Tap(point))
        elif (
            event.detail
            and not control.matches("input, select, textarea")
            and (self._clicked_for_the_browser or not self._takes(control, event.timeStamp))
        ):
            event.preventDefault()
        elif control.hasAttribute("data-do"):
            self._app.dispatch(_action_of(control))

    def _file_chosen(self, event: Any) -> None:
        chooser = event.target
        if chooser.matches("[type=file]") and chooser.files.length:
            read = self._app.router.visit.jobs.expect("file", self._app.dispatch)
            # One byte too many is enough for the file to be refused.
            most = int(chooser.getAttribute("data-most")) + 1
            reading = chooser.files.item(0).slice(0, most).arrayBuffer()
            reading.then(lambda content: read(OpenFile(content.to_bytes())))
            chooser.value = ""  # so that the same file can be chosen again

    def _typed(self, event: Any) -> None:
        if name := event.target.getAttribute("data-typed"):
            self._app.dispatch(Typed(name, event.target.value))

    def _key_pressed(self, event: Any) -> None:
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        if event.target.hasAttribute("data-typed"):
            # There is no <form>, since a sandbox may forbid submitting one.
            if event.key == "Enter" and event.target.matches("input"):
                self._app.dispatch(Submit())
        elif event.key == "Enter" and event.target.closest(_CONTROLS):
            return  # the browser presses it
        elif action := self._app.action_for_key(event.key, _point_of(event.target)):
            event.preventDefault()
            self._app.dispatch(action)


def _stage_scrolls() -> bool:
    """Whether the window is so small that the stage lets a finger scroll it: see zoomed.css."""
    stage = document.querySelector(".stage")
    return bool(stage) and window.getComputedStyle(stage).overflowY == "auto"


def _box_of(board: Any) -> BoardBox:
    box = board.getBoundingClientRect()
    grid = Grid(*map(int, board.getAttribute("data-grid").split("x")))
    view = tuple(map(float, board.getAttribute("viewBox").split()))
    return BoardBox(grid, view, box.left, box.top, box.width, box.height)


def _action_of(control: Any) -> Action:
    return read_action(control.getAttribute("data-do"), control.getAttribute("data-with") or None)


def _signature(control: Any) -> str:
    """Return a text that identifies a control even if its fields change, as a stepper's do."""
    if not control:
        return ""
    screen = control.closest("main, #notices, body").id
    return f"{screen} {control.getAttribute('data-do')} {control.textContent}"


def _point_of(element: Any) -> Point | None:
    target = element.closest("[data-point]")
    return point_named(target.getAttribute("data-point")) if target else None
