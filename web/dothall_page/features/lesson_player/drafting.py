"""A child draws a puzzle on this part of a screen, with taps, drags and keys, and can undo."""

from collections.abc import Callable, Sequence

from dothall.core.grid import Grid, Point
from dothall.core.markup import Markup
from dothall.core.words import say
from dothall.problems.making import Draft, Objection, PuzzleForm
from dothall_page.actions import Action, Drag, Tap
from dothall_page.board.cursor import BOARD_ACTIONS, Cursor, MoveCursor, board_key
from dothall_page.routing import Region, ScreenPart
from dothall_page.widgets.board import board, floor, tap_targets
from dothall_page.widgets.controls import tool
from dothall_page.widgets.stage import stage, status_line


class UndoPillar(Action):
    pass


class CheckPuzzle(Action):
    once = True


class Drafting(ScreenPart):
    def __init__(
        self,
        form: PuzzleForm,
        draft: Draft,
        cursor: Cursor,
        notation: str,
        on_change: Callable[[Draft, bool], None],
    ) -> None:
        """`on_change` is given each new draft, and whether it has been checked and passed."""
        self._form, self._draft, self._cursor = form, draft, cursor
        self._notation, self._on_change = notation, on_change
        self._objection: Objection | None = None

    def action_for_key(self, key: str, point: Point | None) -> Action | None:
        return UndoPillar() if key == "Backspace" else board_key(key, point, self._form.grid)

    def act(self, action: Action) -> bool:
        match action:
            case MoveCursor(point):
                self._cursor.move_to(point)
            case Tap(point, echo=False):
                self._add(point)
            case Drag(start, end):
                # A line that is drawn from a new pillar has both its ends.
                if start != end and not self._objection_to(start) and not self._form.game:
                    self._add(start)
                self._add(end)
            case UndoPillar() if self._draft:
                self._change(self._draft[:-1])
            case CheckPuzzle() if len(self._draft) >= self._form.fewest:
                if fault := self._form.fault(self._draft):
                    self._objection = Objection(fault)
                else:
                    self._on_change(self._draft, True)
        return isinstance(action, (*BOARD_ACTIONS, UndoPillar, CheckPuzzle))

    def _objection_to(self, pillar: Point) -> Objection | None:
        return self._form.objection(self._draft, pillar, self._notation)

    def _add(self, pillar: Point) -> None:
        self._objection = self._objection_to(pillar)
        if not self._objection:
            self._change((*self._draft, pillar))

    def _change(self, draft: Draft) -> None:
        self._draft, self._objection = draft, None
        self._on_change(draft, False)

    def stage(self, title: str, top: Sequence[Markup], way_out: Markup, advice: str) -> Region:
        """Draw the screen. Checking is among the tools, where a second tap answers nothing."""
        form, draft = self._form, self._draft
        under, shapes = form.figure(draft)
        shapes = [*shapes, *(self._objection.marks if self._objection else ())]
        cursor, words = self._cursor.on(form.grid), form.describe(draft)
        targets = tap_targets(form.grid, form.landmarks(draft), cursor, lambda at: at in draft)
        ready = len(draft) >= form.fewest
        return stage(
            "making",
            title,
            top=top,
            line=self._line(advice),
            picture=floor(under, shapes, words, targets)
            if isinstance(under, Grid)
            else board(under, shapes, words, targets),
            offers=[],
            tools=[
                way_out,
                tool(say("Undo"), UndoPillar(), "undo", enabled=bool(draft)),
                tool(say("Check it"), CheckPuzzle(), "next", enabled=ready, cls="main"),
            ],
        )

    def _line(self, advice: str) -> Region:
        form, draft = self._form, self._draft
        if self._objection:
            words, marks = self._objection
            return status_line(words, mood="refused" if marks else "missed")
        prompt = say("Press Check it, or Undo.")
        if len(draft) < form.most:
            prompt = form.prompt(draft, self._notation)
        if not draft:
            return status_line(say(form.brief), f"{prompt} {advice}".strip())
        return status_line(say(form.brief), prompt, spoken=form.describe(draft))
