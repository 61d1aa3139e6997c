"""This module turns pointer events into actions, for a finger, a pen and a mouse alike.

Children hold a tablet by its edge and rest a hand on it as they write, so a finger that lies still
does not get in another's way. Fingers that land together, or move together, are a pinch.
"""

from dataclasses import dataclass
from math import dist, inf
from typing import NamedTuple

from dothall.core.grid import Point
from dothall_page.actions import Action, Drag, Press, Preview, Tap

EDGE_PIXELS = 32
_SLIP_PIXELS = 24
_ECHO_PIXELS = 36
_ECHO_MILLISECONDS = 400
_TOGETHER_MILLISECONDS = 250
_CLICK_MILLISECONDS = 1000
# A finger that stays down for longer than this was resting.
_LONGEST_TAP_MILLISECONDS = 2000
_LONGEST_EDGE_TAP_MILLISECONDS = 700


class Pointer(NamedTuple):
    id: int
    x: float
    y: float
    time: float
    #: This is the nearest point, if the pointer is over the board.
    point: Point | None = None
    #: There are this many pixels from one point to the next.
    spacing: float = 100

    def near(self, other: "Pointer", pixels: float) -> bool:
        return dist((self.x, self.y), (other.x, other.y)) <= min(pixels, self.spacing * 0.7)


class Landing(NamedTuple):
    """These facts about a pointer are known only as it goes down."""

    finger: bool = False
    #: Whether no other finger is on the screen, even if we never heard that one was lifted.
    first: bool = True
    #: Whether it is so near the edge of the screen that it may just be holding the tablet.
    at_edge: bool = False
    #: This tells the button under it from any other. It is empty if there is no button.
    control: str = ""


@dataclass
class _Contact:
    start: Pointer
    landing: Landing
    #: These say where it was when the latest other finger landed, and where it is now.
    rest: Pointer
    latest: Pointer
    slipped: bool = False
    spoiled: bool = False
    #: Whether another finger was down, so that the browser will make no click of this.
    accompanied: bool = False
    #: Beside a finger in the middle of the board, a drag cannot be told from a pinch.
    may_drag: bool = True


class _Release(NamedTuple):
    pointer: Pointer
    control: str
    #: For the second half of a double tap, this is the control that the first half landed on.
    echo_of: str | None


class Gestures:
    def __init__(self) -> None:
        self._contacts: dict[int, _Contact] = {}
        self._release: _Release | None = None
        self._preview = Preview()
        self._lifted_at, self._lifted_in_vain = -inf, False

    @property
    def pressing(self) -> bool:
        return bool(self._contacts)

    @property
    def finger_down(self) -> bool:
        return any(contact.landing.finger for contact in self._contacts.values())

    @property
    def pointers(self) -> list[Pointer]:
        """These are the pointers that are down, each where it was last heard of."""
        return [contact.latest for contact in self._contacts.values()]

    def down(self, pointer: Pointer, landing: Landing) -> Action | None:
        if landing.finger and landing.first:
            self._contacts = {n: p for n, p in self._contacts.items() if not p.landing.finger}
        contact = _Contact(pointer, landing, pointer, pointer)
        for other in self._contacts.values():
            other.rest = other.latest
            if other.landing.finger and other.start.id != pointer.id:
                self._meet(other, contact)
        self._contacts[pointer.id] = contact
        if self._preview.start and not landing.at_edge:
            return self._previewing(Preview())
        return Press(pointer.point) if pointer.point and not contact.spoiled else None

    def _meet(self, earlier: _Contact, contact: _Contact) -> None:
        """Decide which of two contacts is resting, or that they are a pinch."""
        age = contact.start.time - earlier.start.time
        if not contact.landing.finger:
            earlier.spoiled = True  # the hand that holds the pen
            return
        earlier.accompanied = contact.accompanied = True
        takes_hold = contact.landing.at_edge and not contact.landing.control
        if earlier.landing.at_edge:
            earlier.spoiled = True
        elif takes_hold and not earlier.spoiled and age < _LONGEST_TAP_MILLISECONDS:
            contact.spoiled = True
        else:
            earlier.spoiled = True
            contact.spoiled |= age < _TOGETHER_MILLISECONDS
            contact.may_drag &= earlier.start.point is None

    def is_beside_a_resting_finger(self) -> bool:
        """Whether the latest contact would be taken for a pinch by the browser, but not by us."""
        contact = next(reversed(self._contacts.values()), None)
        return bool(contact and contact.accompanied and contact.may_drag and not contact.spoiled)

    def move(self, pointer: Pointer) -> Action | None:
        contact = self._contacts.get(pointer.id)
        if not contact:
            return self._previewing(Preview(None, pointer.point))
        contact.latest = pointer
        contact.slipped |= not pointer.near(contact.start, _SLIP_PIXELS)
        if contact.spoiled:
            return self._pinch_if_moved(contact)
        if contact.slipped and contact.may_drag and contact.start.point:
            return self._previewing(Preview(contact.start.point, pointer.point))
        return None

    def _pinch_if_moved(self, resting: _Contact) -> Action | None:
        fingers = [contact for contact in self._contacts.values() if contact.landing.finger]
        if resting.latest.near(resting.rest, _SLIP_PIXELS) or all(p.spoiled for p in fingers):
            return None
        for contact in fingers:
            contact.spoiled = True
        return self._previewing(Preview())

    def spoil(self) -> None:
        """Ignore all the pointers that are down now, until they are lifted."""
        for contact in self._contacts.values():
            contact.spoiled = True

    def up(self, pointer: Pointer) -> Action | None:
        contact = self._contacts.pop(pointer.id, None)
        self._lifted_at, self._lifted_in_vain = pointer.time, not contact or contact.spoiled
        if not contact or contact.spoiled:
            return None
        start, echo_of = contact.start, self._echo_of(contact.start)
        self._release = _Release(pointer, contact.landing.control, echo_of)
        if contact.slipped or not pointer.near(start, _SLIP_PIXELS):
            if contact.may_drag and start.point and pointer.point:
                self._preview = Preview()
                return Drag(start.point, pointer.point)
            return self._previewing(Preview())
        longest = (
            _LONGEST_EDGE_TAP_MILLISECONDS if contact.landing.at_edge else _LONGEST_TAP_MILLISECONDS
        )
        if contact.landing.finger and pointer.time - start.time > longest:
            return None
        if contact.landing.control and contact.accompanied:
            return Unclicked()
        return Tap(pointer.point, echo_of is not None) if start.point and pointer.point else None

    def cancel(self, pointer_id: int) -> Action | None:
        """Forget a pointer that the browser has taken over, to scroll or to zoom."""
        contact = self._contacts.pop(pointer_id, None)
        return self._previewing(Preview()) if contact and not contact.spoiled else None

    def explains_click(self, time: float) -> bool:
        """Whether a pointer made this click, and not a screen reader or a switch."""
        return time - self._lifted_at <= _CLICK_MILLISECONDS

    def takes_click(self, control: str, once: bool, time: float) -> bool:
        """Whether a click counts. It does not if the control just appeared under the finger."""
        if self._lifted_in_vain and time - self._lifted_at <= _ECHO_MILLISECONDS:
            return False
        release = self._release
        if not release or time - release.pointer.time > _ECHO_MILLISECONDS:
            return True
        # Safari gives the click of a near miss to the nearest button. A tap on the board is none.
        if release.control != control and (release.control or release.pointer.point):
            return False
        return release.echo_of is None or (release.echo_of == control and not once)

    def _echo_of(self, start: Pointer) -> str | None:
        last = self._release
        soon = last and start.time - last.pointer.time < _ECHO_MILLISECONDS
        if not (last and soon and start.near(last.pointer, _ECHO_PIXELS)):
            return None
        return last.control if last.echo_of is None else last.echo_of

    def _previewing(self, preview: Preview) -> Action | None:
        """Return the preview only if it has changed, since most movement needs no redraw."""
        changed, self._preview = preview != self._preview, preview
        return preview if changed else None


class Unclicked(Action):
    """A finger has tapped a control, but the browser will send no click."""
