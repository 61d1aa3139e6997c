"""A child works through a problem on this part of a screen, with taps, drags, keys and buttons."""

from collections.abc import Callable, Sequence

from dothall.core.grid import Grid, Point, write_move
from dothall.core.markup import Markup, join, tag
from dothall.core.pictures.marks import celebration
from dothall.core.words import say
from dothall.problems.problem import HALF, Part, Working, as_written
from dothall.questions.quiz import typed_after, what_to_type_next
from dothall_page.actions import Action, Drag, Preview, Tap
from dothall_page.board.answering import NextQuestion, PickAnswer
from dothall_page.board.cursor import BOARD_ACTIONS, Cursor, KeyIn, LetGo, MoveCursor, board_key
from dothall_page.board.keypad import keypad
from dothall_page.routing import Region, ScreenPart
from dothall_page.widgets.board import board, floor, tap_targets
from dothall_page.widgets.controls import tool
from dothall_page.widgets.stage import controls, stage, status_line

#: On a keyboard, each of these starts a half, as in 4.5, 4,5 or 4 1/2.
_HALF_KEYS = (".", ",", "/", "½")
#: Choices with more letters than this between them get a row each.
_ONE_ROW = 32


class Solving(ScreenPart):
    def __init__(self, working: Working, cursor: Cursor, on_answer: Callable[[str], None]) -> None:
        """`on_answer` is given each answer, and must `show` what follows from it."""
        self._cursor, self._on_answer = cursor, on_answer
        self.show(working)

    def show(self, working: Working) -> None:
        self.working, self.part, self._typed = working, working.part, ""
        #: This is the first of two taps, or the start of a drag and then where it has got to.
        self._held: tuple[Point, ...] = ()
        #: This is the reply to a tap that was no answer.
        self._remark = ""

    @property
    def aiming(self) -> bool:
        return bool(self._held)

    def action_for_key(self, key: str, point: Point | None) -> Action | None:
        if not self.part:
            return NextQuestion() if key == "Enter" else None
        if self.part.takes == "halves" and key in _HALF_KEYS:
            return KeyIn(HALF)
        return board_key(key, point, self.working.problem.grid, keying=self.part.is_typed)

    def act(self, action: Action) -> bool:
        match action, self.part:
            case MoveCursor(point), _:
                self._cursor.move_to(point)
            case LetGo(), _:
                self._held = ()
            case PickAnswer(answer), Part(choices=choices) if answer in choices:
                self._on_answer(answer)
            case KeyIn(key), Part(is_typed=True) as part:
                self._key_in(key, part)
            case Drag(start, end), Part(takes="drag") if self._has_grip(start):
                self._held = (start,)
                self._tap(end)
            case Preview(start, end), Part(takes="drag") if start or self._held[1:]:
                self._held = (start, end) if start and end and self._has_grip(start) else ()
            case Tap(point, echo=False) | Drag(_, point), Part(takes="pillar" | "pillars"):
                self._tap(point)
            case Tap(point, echo=False), Part(takes="drag") if self._held or self._has_grip(point):
                self._tap(point)
        return isinstance(action, (*BOARD_ACTIONS, PickAnswer))

    def _key_in(self, key: str, part: Part) -> None:
        typed = self._typed
        if key == "Enter" and part.accepts(typed, self.working.problem.grid):
            self._on_answer(typed)
        elif key == "Backspace" or part.takes == "products":
            self._typed = typed_after("sum", typed, key)
        elif part.accepts(typed + key, self.working.problem.grid):
            self._typed += key

    def _has_grip(self, point: Point) -> bool:
        return self.working.problem.has_grip(self.working, point)

    def _tap(self, point: Point) -> None:
        assert self.part
        if self._held[:1] == (point,):
            self._held = ()
        elif self.part.takes != "drag" and self._has_grip(point):
            # A line is drawn from such a pillar, so it is never an answer itself.
            self._remark = self.working.problem.about_grip(self.working, point)
        elif self._held or self.part.takes == "pillar":
            self._on_answer(write_move(*self._held[:1], point))
        else:
            self._held = (point,)

    def stage(
        self,
        title: str,
        *,
        top: Sequence[Region | Markup],
        onward: Sequence[Markup],
        way_out: tuple[str, Action],
        advice: str = "",
        cheer: bool = False,
    ) -> Region:
        """Draw the screen. It shows `advice` until a miss, and offers `onward` at the end."""
        part, tools = self.part, [tool(*way_out, "back")]
        if part and part.is_typed:
            # There is always one more key, so that no other moves from under a finger or the focus.
            extra = "+" if part.takes == "products" else HALF
            label, enabled = as_written(extra).strip(), part.takes != "number"
            tools = keypad(*way_out, tool(label, KeyIn(extra), enabled=enabled, cls="key"))
        labels = part.choices if part else {}
        choices = [tool(label, PickAnswer(answer)) for answer, label in labels.items()]
        return stage(
            "problem",
            title,
            top=top,
            line=self.line(advice),
            picture=self._picture(cheer and not part and self.working.problem.has_right_answers),
            offers=controls(choices) if part else onward,
            tools=tools,
            keying=bool(part and part.is_typed),
            listing=len("".join(labels.values())) > _ONE_ROW,
        )

    def line(self, advice: str = "") -> Region:
        working, part = self.working, self.part
        if not part:
            mood = "ended right" if working.problem.has_right_answers else ""
            return status_line(*working.problem.conclusion(working.passed), mood)
        asking: str = part.asking
        if part.is_typed:
            asking = join(asking, " ", tag("i", as_written(self._typed), cls="typed"))
        if self._held:
            if part.takes != "drag":
                return status_line(asking, say("Now tap the last corner."))
            is_dragging = len(self._held) > 1
            return status_line(
                asking, part.aside if is_dragging else say("Now tap the space for it.")
            )
        if self._remark:
            return status_line(self._remark, part.aside, "missed")
        if next_to_type := what_to_type_next(self._typed):
            return status_line(asking, next_to_type)
        if working.wrong:
            tries = say("Try {number}.", number=len(working.wrong) + 1)
            main, aside = (asking, working.reply) if part.is_typed else (working.reply, asking)
            return status_line(main, aside, "" if self._typed else "missed", tries, working.mistake)
        spoken = "" if self._typed else working.problem.describe(working)
        return status_line(asking, f"{part.aside} {advice}".strip(), spoken=spoken)

    def _picture(self, cheer: bool) -> Region:
        working, problem = self.working, self.working.problem
        under, shapes = working.figure
        grid = under if isinstance(under, Grid) else under.grid
        shapes = [*shapes, *problem.in_hand(working, self._held), *[celebration(grid)] * cheer]
        targets = None
        if self.part and self.part.is_on_the_dots:
            cursor = self._cursor.on(grid)
            targets = tap_targets(grid, problem.landmarks(working), cursor, self._has_grip)
        if isinstance(under, Grid):
            return floor(under, shapes, problem.describe(working), targets)
        return board(under, shapes, problem.describe(working), targets)
