"""This module replays what static/early-taps.js recorded while Python was loading.

Each tap counts as it would have later, but only on the board that the child could see.
"""

import json
import re
from html import unescape
from typing import Any

from dothall.core.grid import point_named
from dothall_page.actions import Action, Drag, Tap, read_action
from dothall_page.routing import markup_of
from dothall_page.shell.app import App
from dothall_page.shell.gestures import EDGE_PIXELS, Gestures, Landing, Pointer, Unclicked


def replay(record: str, app: App, gestures: Gestures) -> bool:
    """Replay the events. Return whether their board is still shown, so that a drag may go on."""
    early = json.loads(record)
    seen, shown, pressed = f'data-code="{early["code"]}"', _shown(app), set[str]()
    if seen not in shown:
        shown = ""
    # The gestures hear all of it even so, since they must know of a thumb that is resting.
    for event in early["events"]:
        action, verb = _gesture(event, gestures), event.get("verb")
        if verb and (event["type"] == "click" or isinstance(action, Unclicked)):
            action = None if verb in pressed else _button(verb, shown)
            pressed.add(verb)
        elif not (isinstance(action, Tap | Drag) and seen in shown):
            continue
        if action:
            app.dispatch_late(action)
            shown = _shown(app)
    return seen in shown


def _shown(app: App) -> str:
    router = app.router
    stays = router.route.takes_early_taps and not router.going_on
    return markup_of(app.view()[1]) if stays else ""


def _button(verb: str, shown: str) -> Action | None:
    found = re.search(
        rf'data-do="{re.escape(verb)}"(?: data-with="([^"]*)")?(?! disabled)[ >]', shown
    )
    return read_action(verb, unescape(found[1] or "")) if found else None


def _gesture(event: dict[str, Any], gestures: Gestures) -> Action | None:
    point = point_named(event["point"]) if "point" in event else None
    if event["type"] == "click":
        return Tap(point) if point and not gestures.explains_click(event["time"]) else None
    pointer = Pointer(event["id"], event["x"], event["y"], event["time"], point)
    if point:
        pointer = pointer._replace(spacing=event["spacing"])
    match event["type"]:
        case "pointerdown":
            at_edge = event["margin"] < EDGE_PIXELS
            landing = Landing(event["finger"], event["first"], at_edge, event["control"])
            return gestures.down(pointer, landing)
        case "pointermove":
            return gestures.move(pointer)
        case "pointerup":
            return gestures.up(pointer)
    return gestures.cancel(pointer.id)
