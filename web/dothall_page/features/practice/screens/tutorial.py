"""Ariadne guides a newcomer through one game, a sentence at a time."""

from dothall import IllegalMove
from dothall.core.grid import Point, name_of, write_move
from dothall.core.pictures.shapes import Circle, DrawOptions, Group, Line, Shape, Token
from dothall.core.position import Position
from dothall.core.sums import PLAIN
from dothall.core.words import say
from dothall.games.ariadne.rules import Hall
from dothall.games.ariadne.tutorial import START, TASKS, script_for
from dothall.questions.attempts import Attempt
from dothall_page.actions import Action
from dothall_page.board.playable_board import PlayableBoard
from dothall_page.board.players import badges
from dothall_page.board.tools import next_challenge_tool
from dothall_page.features.play.routes import GamesRoute, PlayRoute
from dothall_page.features.practice.routes import TutorialRoute
from dothall_page.features.teachers.routes import TeachersRoute
from dothall_page.routing import Region, Screen, TaskContext, Visit, screen_for
from dothall_page.state.games.match import Player, Status
from dothall_page.state.journey import look_of
from dothall_page.state.progress import SKIPPED, TUTORIAL, WON
from dothall_page.widgets.controls import tool

_REPLY_MILLISECONDS = 1100
_LAST_TASK = len(TASKS) - 1


class SkipTutorial(Action):
    once = True


@screen_for(TutorialRoute)
class TutorialScreen(Screen):
    def __init__(
        self, visit: Visit, route: TutorialRoute, in_task: TaskContext | None = None
    ) -> None:
        super().__init__(visit)
        self._in_task, self._hall, self._task = in_task, START, 0
        self._part = self._board = PlayableBoard(
            visit,
            START,
            self._stepped,
            lambda: self._hall.player == 1,
            asks_sums=False,
            restyle=_for_newcomers,
            on_attempt=self._was_refused,
        )
        #: Whether the last tap was a fair step but not the one asked for, or missed the trap.
        self._strayed = False

    def start(self) -> None:
        if self._hall.player == 0 and not self._hall.over:
            self._visit.jobs.later("reply", _REPLY_MILLISECONDS, self._reply)

    def update(self) -> None:
        if self._in_task:
            self._in_task.refresh()

    def act(self, action: Action) -> None:
        if isinstance(action, SkipTutorial):
            self._saves.earn({TUTORIAL: SKIPPED})
            self._visit.navigator.replace(PlayRoute())
        else:
            super().act(action)

    @property
    def _pillar(self) -> Point:
        """Return the pillar that the child must tap to do the current task."""
        return script_for(self._hall.threads[1][0]).pillars[self._task]

    def _stepped(self, after: Position) -> None:
        assert isinstance(after, Hall)
        trapped = after.over and self._task == _LAST_TASK
        self._strayed = not (self._task == 0 or trapped or after.threads[1][-1] == self._pillar)
        if not self._strayed:
            self._task += 1
            self._show(after)
            self.start()
        if trapped:
            self._saves.earn({TUTORIAL: WON})
            if self._in_task:
                self._in_task.answered("done")

    def _was_refused(self, _: Attempt) -> None:
        self._strayed = self._task == _LAST_TASK
        refused = self._board.refused
        if not refused or refused.reason != TASKS[self._task].meets:
            return
        # Tapping one's own head is `short` too, but is no step.
        if refused.refusal.attempt and len({*refused.refusal.attempt}) == 2:
            self._board.refused = IllegalMove(say(TASKS[self._task].explained), refused.refusal)
            self._task, self._strayed = self._task + 1, False

    def _reply(self) -> None:
        minotaur, theseus = self._hall.threads
        self._show(self._hall.play(script_for(theseus[0]).replies[len(minotaur) - 1]))

    def _show(self, hall: Hall) -> None:
        self._hall = hall
        self._board.start_from(hall)

    @property
    def look(self) -> str:
        return "" if self._in_task else look_of(TUTORIAL)

    def view(self) -> Region:
        hall = self._hall
        growl = say("Grr. Trapped!") if hall.over else say("You cannot trap me!")
        guide = Player(say("Ariadne"), "face-ariadne", says=self._ariadnes_words())
        in_task, tools = self._in_task, [tool(say("Games"), GamesRoute(), "map")]
        onward = in_task.onward() if in_task else next_challenge_tool(TUTORIAL)
        if in_task:
            tools = [in_task.way_out()]
        elif not hall.over:
            tools.append(tool(say("Skip"), SkipTutorial(), "next"))
        # A page that is pinned to one game was set up for pupils.
        if not (in_task or self._games.pinned or self._settings.for_pupils):
            tools.append(tool(say("Teachers"), TeachersRoute(), "teacher"))
        return self._board.stage(
            "tutorial",
            say("Learn to play"),
            top=badges(hall, (Player(say("Minotaur"), says=growl), guide), self._board.options),
            status=self._status(),
            marks=self._marks(),
            offers=[onward] if hall.over else [],
            tools=tools,
        )

    def _ariadnes_words(self) -> str:
        if self._hall.over and self._settings.draw_options.notation == "roots":
            return say("Bravo! Next, we write 2×2 as 2².")
        if self._hall.over:
            return say("Well done, Theseus!")
        if self._task:
            return say("Follow me, Theseus!")
        return say("You are Theseus. I will guide you.")

    def _status(self) -> Status:
        if self._hall.over:
            why = say("Every longer step of his is blocked.")
            return Status(say("You trapped the Minotaur!"), why, won=True)
        if self._hall.player == 0:
            return Status(say("Now the Minotaur steps…"))
        words = say(TASKS[self._task].words)
        if self._task == 0:
            teachers = self._in_task.words if self._in_task else ""
            return Status(teachers or say("Trap the Minotaur, so that he cannot move!"), words)
        if self._strayed and self._task == _LAST_TASK:
            words = say("He could still get out. Follow the hand.")
        elif self._strayed:
            words = say("That is a fair step, but follow the hand.")
        return Status(words, unseen=self._directions())

    @property
    def _hand(self) -> Point | None:
        """Return where the hand points, if anywhere. At first the child seeks the trap alone."""
        hidden = self._task == 0 or (self._task == _LAST_TASK and not self._strayed)
        return None if hidden or self._hall.player == 0 else self._pillar

    def _directions(self) -> str:
        """Describe the marks on the board for a screen reader."""
        if self._hand:
            return say("The hand is at {point}.", point=name_of(self._hand))
        ends = self._hall.threads[0][-1], *self._hall.reachable(0)
        return say("His way out is {step}.", step=write_move(*ends))

    def _marks(self) -> list[Shape]:
        hall, head = self._hall, self._hall.threads[0][-1]
        if len(hall.threads[0]) == 1:
            return [Group((Token(head, "head-0"),))]
        if hall.player == 0:
            return []
        marks: list[Shape] = []
        if self._task == _LAST_TASK:
            for way_out in hall.reachable(0):
                escape = Line((head, way_out), "escape"), Circle(way_out, 0.26, "reach")
                marks.append(Group(escape, "p0"))
        if pillar := self._hand:
            hand = Circle(pillar, 0.34, "pointed-out"), Token(pillar, "finger", "finger guiding")
            marks.append(Group(hand))
        return marks


def _for_newcomers(options: DrawOptions) -> DrawOptions:
    """Turn Help off, and write 2×2 for 2², which a newcomer may not have met."""
    if options.notation == PLAIN:
        # With no numbers, Help's circle is all that shows how long a step must be.
        return options
    notation = "times" if options.notation == "roots" else options.notation
    return options._replace(help=False, notation=notation)
