"""A redraw applies to the page only the regions that differ from those on it."""

import re
from collections.abc import Callable, Sequence

from dothall.core.markup import Markup, attribute_name
from dothall_page.platform.display import Display, Patch
from dothall_page.routing import Region, markup_of

Children = Sequence[Region | Markup]
_TO_REVEAL = r"<(?>[^<>]* data-reveal)[^<>]*>[^<]*"


class Redraw:
    def __init__(self, display: Display, after_frame: Callable[[Callable[[], None]], None]) -> None:
        self._display, self._after_frame = display, after_frame
        #: This is the view that is on the page, or None while we cannot be sure of it.
        self._shown: Children | None = None
        self._held: list[Patch] = []
        self._revealed = ""
        self._revealed_in: tuple[int, ...] = ()

    @property
    def behind(self) -> bool:
        """Whether some patches are waiting for the next frame."""
        return bool(self._held)

    def draw(self, view: Children, board_first: bool = False) -> None:
        """Draw a view. With `board_first`, a move gets this frame and the words get the next."""
        self.catch_up()
        patches: list[Patch] = []
        if self._shown is None:
            patches.append(Patch((), "contents", "".join(map(markup_of, view))))
        else:
            _compare_children(self._shown, view, (), patches)
        now, later = _move_and_rest(patches) if board_first else (patches, [])
        self._apply(now)
        self._shown, self._held = view, later
        if later:
            self._after_frame(self.catch_up)

    def catch_up(self) -> None:
        held, self._held = self._held, []
        self._apply(held)

    def _apply(self, patches: list[Patch]) -> None:
        if patches:
            shown, self._shown = self._shown, None
            self._display.apply(patches)
            self._shown = shown
            self._reveal(patches)

    def _reveal(self, patches: list[Patch]) -> None:
        """Scroll to an element that asks to be seen, but only once, and not at each keystroke."""
        for path, _, change in patches:
            if isinstance(change, dict):
                continue
            text = change if isinstance(change, str) else "".join(map(str, change))
            asking = re.search(_TO_REVEAL, text) if " data-reveal" in text else None
            if asking and asking[0] != self._revealed:
                self._display.reveal("[data-reveal]")
            if asking or path == self._revealed_in[: len(path)]:
                self._revealed, self._revealed_in = asking[0] if asking else "", path


def _move_and_rest(patches: list[Patch]) -> tuple[list[Patch], list[Patch]]:
    """Split off the patches that put a new position on the board, if they can be split off."""
    moved = (
        path for path, kind, change in patches if kind == "attributes" and "data-code" in change
    )
    board = next(moved, None)
    if board is None:
        return patches, []
    move, rest = list[Patch](), list[Patch]()
    for patch in patches:
        path, kind, _ = patch
        if kind == "children" and path == board[: len(path)]:
            return patches, []  # the way to the board changes too
        # The picture's own frame changes with the board's, when the view pulls back.
        drawn = kind == "children" or len(path) == len(board) + 1
        in_picture = drawn and path[: len(board)] == board
        (move if in_picture or path == board else rest).append(patch)
    return move, rest


def _compare(old: Region, new: Region, path: tuple[int, ...], patches: list[Patch]) -> None:
    if old.attributes != new.attributes:
        changed = {
            attribute_name(name): _written(new.attributes.get(name))
            for name in old.attributes | new.attributes
            if old.attributes.get(name) != new.attributes.get(name)
        }
        patches.append(Patch(path, "attributes", changed))
    if old.contents == new.contents:
        return
    if isinstance(new.contents, Markup):
        patches.append(Patch(path, "contents", new.contents))
    else:
        assert not isinstance(old.contents, Markup), "a key stands for one kind of region"
        _compare_children(old.contents, new.contents, path, patches)


def _compare_children(
    old: Children, new: Children, path: tuple[int, ...], patches: list[Patch]
) -> None:
    old_keys, new_keys = _keys(old), _keys(new)
    if old_keys == new_keys:
        pairs = [(n, old[n], child) for n, child in enumerate(new) if child is not old[n]]
    else:
        pairs, order, passed = [], list[int | str](), 0
        for place, (key, child) in enumerate(zip(new_keys, new, strict=True)):
            # Children that stay are never moved, since that would restart their animations.
            if key in old_keys[passed:]:
                passed = old_keys.index(key, passed) + 1
                order.append(passed - 1)
                pairs.append((place, old[passed - 1], child))
            else:
                order.append(markup_of(child))
        patches.append(Patch(path, "children", order))
    for place, before, after in pairs:
        if before is not after and isinstance(before, Region) and isinstance(after, Region):
            _compare(before, after, (*path, place), patches)


def _keys(children: Children) -> list[str]:
    return [child.key if isinstance(child, Region) else child for child in children]


def _written(value: object) -> str | None:
    if value is None or value is False:
        return None
    return "" if value is True else str(value)
