"""The Length Lab is a free board on which a child moves two steps and compares them."""

from dothall.core.grid import Point
from dothall.core.markup import Markup
from dothall.core.pictures.shapes import Circle, Dots, DrawOptions, Group, Line
from dothall.core.sums import with_numbers
from dothall.core.words import say
from dothall.lab.lab import GRID, SLIDES, Lab
from dothall.lab.picture import draw_lab
from dothall.questions.comparing import LETTERS, SAME, longer_of
from dothall.questions.steps_picture import describe
from dothall.registry import FIRST_GAME
from dothall_page.actions import Action, Drag, Preview, Tap
from dothall_page.board.cursor import BOARD_ACTIONS, Cursor, LetGo, MoveCursor, board_key
from dothall_page.board.players import plain_badge
from dothall_page.board.tools import back_tool, next_challenge_tool
from dothall_page.features.practice.routes import LabRoute
from dothall_page.features.print.routes import PrintRoute
from dothall_page.features.sharing.routes import LabLinkRoute
from dothall_page.routing import Region, Route, Screen, TaskContext, Visit, screen_for
from dothall_page.state.journey import look_of
from dothall_page.state.progress import LAB
from dothall_page.widgets.board import floor, tap_targets
from dothall_page.widgets.controls import tool
from dothall_page.widgets.stage import controls, stage, status_line

_SWING_MILLISECONDS, _SLIDE_MILLISECONDS, _FRAME_MILLISECONDS = 2200, 900, 25


class Predict(Action):
    answer: str


class PredictFloor(Action):
    once = True
    answer: str


class ShowSquare(Action):
    step: int


class CompareSteps(Action):
    pass


class SwingAgain(Action):
    pass


class SlideTriangle(Action):
    pass


@screen_for(LabRoute)
class LabScreen(Screen):
    def __init__(self, visit: Visit, route: LabRoute, in_task: TaskContext | None = None) -> None:
        """Open a picture. In a lesson's task, it cannot be changed until it has been answered."""
        super().__init__(visit)
        self._lab = self._first = Lab.read(route.code)
        self._in_task, self._cursor = in_task, Cursor(self._display)

    @property
    def _unlocked(self) -> bool:
        return not self._in_task or self._in_task.done

    @property
    def _plain(self) -> bool:
        """Whether the Lab has no numbers and no Why, which depends on what it was opened with."""
        return self._first.is_plain(self._settings.draw_options.notation)

    @property
    def _options(self) -> DrawOptions:
        usual = self._settings.draw_options
        return usual if self._plain else usual._replace(notation=with_numbers(usual.notation))

    def start(self) -> None:
        self._set(self._lab)

    def _set(self, lab: Lab, milliseconds: int = 0) -> None:
        """Show a picture, playing its swing or its latest slide if a duration is given."""
        self._lab, self._prediction = lab, ""
        #: This end has been tapped, and will move to the next pillar that is tapped.
        self._held: Point | None = None
        #: The picture will be this if the finger that is dragging lifts now.
        self._dragged: Lab | None = None
        began = self._clock.now()

        def frame() -> None:
            self._fraction_played = min((self._clock.now() - began) / milliseconds, 1)
            if self._fraction_played < 1:
                self._visit.jobs.later("motion", _FRAME_MILLISECONDS, frame)

        self._fraction_played = 1.0
        self._visit.jobs.cancel("motion")
        if milliseconds and not self._display.reduces_motion():
            frame()

    @property
    def route(self) -> Route | None:
        return None if self._in_task else LabRoute(self._lab.code)

    def update(self) -> None:
        if self._in_task:
            self._in_task.refresh()

    def action_for_key(self, key: str, point: Point | None) -> Action | None:
        return board_key(key, point, GRID)

    def act(self, action: Action) -> None:
        lab = self._lab
        match action:
            case Predict(answer):
                self._set(Lab(lab.steps, "longer"), _SWING_MILLISECONDS)
                self._prediction = answer
                if self._in_task and not self._unlocked:
                    self._in_task.answered(answer)
                if self._plain and not self._in_task:
                    self._saves.earn({LAB: 1})
            case PredictFloor(answer) if lab.asks_about_floor:
                self._slide()
                self._prediction = answer
            case SwingAgain():
                self._set(lab, _SWING_MILLISECONDS)
            case CompareSteps():
                self._set(Lab(lab.steps))
            case ShowSquare(step):
                self._set(Lab(lab.steps, "why", step))
            case SlideTriangle():
                self._slide()
            case MoveCursor(point):
                self._cursor.move_to(point)
            case LetGo():
                self._held = None
            case Preview(start, end) if self._unlocked:
                self._dragged = lab.moved(start, end) if start in lab.ends and end else None
            case Drag(start, end) if start in lab.ends and self._unlocked:
                self._set(lab.moved(start, end))
            case Tap(point, echo=False) if self._held:
                self._set(lab.moved(self._held, point))
            case Tap(point, echo=False) if point in lab.ends and self._unlocked:
                self._held = point
            case Tap(echo=False) | Drag() if lab.show == "why" and lab.slid < SLIDES:
                if not lab.asks_about_floor:
                    self._slide()
            case _ if not isinstance(action, (*BOARD_ACTIONS, PredictFloor)):
                super().act(action)

    def _slide(self) -> None:
        lab = self._lab
        if self._in_task and not self._unlocked and (lab.slid >= SLIDES - 1 or not lab.slanted):
            self._in_task.answered("done")
        if not lab.slanted:
            return
        if lab.slid == SLIDES:
            self._set(lab._replace(slid=0))
            return
        self._set(lab._replace(slid=lab.slid + 1), _SLIDE_MILLISECONDS)
        if self._lab.slid == SLIDES:
            self._saves.earn({LAB: 1})

    @property
    def look(self) -> str:
        return "" if self._in_task else look_of(LAB)

    def view(self) -> Region:
        lab, title = self._lab, say("Length Lab")
        shapes = draw_lab(lab, self._options, self._fraction_played)
        # The dragged step is drawn over the old picture, so that the view stays put under a finger.
        dragged = (self._dragged or lab).steps
        if moved := [number for number in (0, 1) if dragged[number] != lab.steps[number]]:
            step = dragged[moved[0]]
            shapes.append(Group((Line(step, "pulled"), Dots(step, 0.3, "chosen")), f"p{moved[0]}"))
        for end, number in lab.ends.items() if self._unlocked else ():
            ring = Circle(end, 0.34, "chosen" if end == self._held else "handle")
            shapes.append(Group((ring,), f"p{number}"))
        notes = {end: say("an end of {letter}", letter=LETTERS[n]) for end, n in lab.ends.items()}
        targets = tap_targets(GRID, notes, self._cursor.on(GRID), lab.ends.__contains__)
        usual = plain_badge(title, say("Drag the ends of the steps."), "face-ariadne")
        return stage(
            "lab",
            title,
            top=[self._in_task.badge() if self._in_task else usual],
            line=self._line(),
            picture=floor(GRID, shapes, describe(lab.steps), targets),
            offers=controls(self._offers()),
            tools=self._tools(),
        )

    def _tools(self) -> list[Markup]:
        lab, unlocked = self._lab, self._unlocked
        views = []
        if not self._plain:
            why = lab.show == "why"
            views = [
                tool(say("Compare"), CompareSteps(), "swap", unlocked, pressed=not why),
                tool(say("Why?"), ShowSquare(lab.chosen), "look", unlocked, pressed=why),
            ]
        if self._in_task:
            return [self._in_task.way_out(), *views]
        sheet = PrintRoute(FIRST_GAME.standard.code, (("sheet", "lab"), ("picture", lab.code)))
        return [
            back_tool(),
            *views,
            tool(say("Link"), LabLinkRoute(lab.code), "out"),
            tool(say("Print"), sheet, "print"),
        ]

    def _line(self) -> Region:
        lab, (main, aside) = self._lab, self._lab.caption(self._options.notation)
        if self._held:
            return status_line(say("Now tap the pillar to move it to."))
        fooling = self._plain and self._in_task and self._in_task.done
        if fooling and lab.show == "longer":
            aside = say("Now drag the ends, to make a pair that fools a partner.")
        if self._prediction and not (self._plain and lab.too_close):
            if self._prediction == (SAME if lab.show == "why" else longer_of(lab.steps)):
                return status_line(f"{say('Yes!')} {main}", aside, "ended right")
            return status_line(f"{say('Surprise!')} {main}", aside)
        if fooling:
            aside = aside or say("Let your partner predict.")
            return status_line(main, aside, spoken=describe(lab.steps))
        if self._in_task and self._in_task.words and lab == self._first:
            return status_line(self._in_task.words, main, spoken=describe(lab.steps))
        if lab.show == "ask":
            return status_line(main, say("Predict, then see."), spoken=describe(lab.steps))
        return status_line(main, aside, spoken=f"{lab.slid}." if lab.slid else "")

    def _offers(self) -> list[Markup]:
        lab, in_task = self._lab, self._in_task
        if lab.show == "longer":
            again = tool(say("Swing again"), SwingAgain(), "redo")
            if in_task or self._plain:
                return [again, self._onward()]
            return [again, tool(say("Why does the rule work?"), ShowSquare(0), "look", cls="main")]
        if lab.show == "ask":
            letters = (tool(one, Predict(one), cls=f"lettered p{n}") for n, one in enumerate("AB"))
            return [*letters, tool(say("The same"), Predict(SAME))]
        offers = [
            tool(one, ShowSquare(n), pressed=n == lab.chosen, cls=f"lettered p{n}")
            for n, one in enumerate("AB")
        ]
        if in_task and not lab.slanted:
            counted = tool(say("OK"), SlideTriangle(), cls="main")
            return [*offers, in_task.onward() if in_task.done else counted]
        if lab.asks_about_floor:
            answers = {"more": say("Grow"), "less": say("Shrink"), SAME: say("The same")}
            # A step's letter would look like a fourth answer here.
            return [tool(label, PredictFloor(one)) for one, label in answers.items()]
        if lab.slid < SLIDES:
            slide = tool(say("Slide a triangle"), SlideTriangle(), "play", lab.slanted, cls="main")
            return [*offers, slide]
        return [*offers, tool(say("Slide back"), SlideTriangle(), "undo"), self._onward()]

    def _onward(self) -> Markup:
        return self._in_task.onward() if self._in_task else next_challenge_tool(LAB)
