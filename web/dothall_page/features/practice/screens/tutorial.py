"""Ariadne guides a newcomer through one game, a sentence at a time."""

from dothall import IllegalMove
from dothall.core.grid import Point, name_of, write_move
from dothall.core.pictures.shapes import Circle, DrawOptions, Group, Line, Shape, Token
from dothall.core.words import say
from dothall.games.ariadne.rules import Hall
from dothall.games.ariadne.tutorial import START, TASKS, script_for
from dothall_page import routes
from dothall_page.actions import Action
from dothall_page.board.playable_board import BOARD_ACTIONS, BoardInput
from dothall_page.board.players import badge
from dothall_page.board.tools import next_challenge_tool, play_stage
from dothall_page.routes.lessons import Teachers
from dothall_page.routing.regions import Region
from dothall_page.routing.screen import Completed, Errand, Screen, Visit
from dothall_page.state.games.match import News, Player
from dothall_page.state.progress import SKIPPED, TUTORIAL, WON
from dothall_page.state.saves import Saves
from dothall_page.state.settings import Settings
from dothall_page.widgets.controls import tool

_REPLY_MILLISECONDS = 1100


class SkipTutorial(Action):
    once = True


class TutorialScreen(Screen):
    def __init__(
        self,
        visit: Visit,
        board_input: BoardInput,
        saves: Saves,
        settings: Settings,
        errand: Errand | None = None,
        pinned: bool = False,
    ) -> None:
        """A page that is `pinned` to one game was set up for pupils."""
        self._errand, self._pinned = errand, pinned
        self._visit, self._input, self._saves, self._settings = visit, board_input, saves, settings
        self._hall, self._task = START, 0
        #: The last tap was a fair step but not the one that was asked for, or missed the trap.
        self._strayed = False

    def start(self) -> None:
        if self._hall.player == 0 and not self._hall.over:
            self._visit.tasks.later("reply", _REPLY_MILLISECONDS, self._reply)

    def update(self) -> None:
        if self._errand:
            self._errand.refresh()

    def action_for_key(self, key: str, point: Point | None) -> Action | None:
        return self._input.action_for_key(key, point)

    def act(self, action: Action) -> None:
        if isinstance(action, SkipTutorial):
            self._saves.earn({TUTORIAL: SKIPPED})
            self._visit.navigator.replace(routes.Play())
        elif not isinstance(action, BOARD_ACTIONS):
            super().act(action)
        else:
            before = self._input.refused
            after = self._input.act(action, my_turn=self._hall.player == 1)
            if isinstance(after, Hall):
                self._stepped(after)
            elif (refused := self._input.refused) and refused is not before:
                self._was_refused(refused)

    @property
    def _pillar(self) -> Point:
        """The one that does the task."""
        return script_for(self._hall.threads[1][0]).pillars[self._task]

    @property
    def _options(self) -> DrawOptions:
        """It takes no ² for granted."""
        options = self._settings.draw_options._replace(help=False)
        return options._replace(notation="times") if options.notation == "roots" else options

    def _stepped(self, after: Hall) -> None:
        trapped = after.over and self._task == len(TASKS) - 1
        self._strayed = not (self._task == 0 or trapped or after.threads[1][-1] == self._pillar)
        if not self._strayed:
            self._task += 1
            self._show(after)
            self.start()
        if trapped:
            self._saves.earn({TUTORIAL: WON})
            self._visit.navigator.finish(Completed(TUTORIAL))
            if self._errand:
                self._errand.answered("done")

    def _was_refused(self, refused: IllegalMove) -> None:
        self._strayed = self._task == len(TASKS) - 1
        if refused.reason == "short" and (tried := refused.refusal.attempt):
            move = name_of(tried[1])
            self._input.refused = self._input.guide.why_not(
                self._hall, move, refused, self._options
            )
        if self._hall.over or refused.reason != TASKS[self._task].meets:
            return
        # Tapping one's own head is `short` too, but is no step.
        if refused.refusal.attempt and len({*refused.refusal.attempt}) == 2:
            self._input.refused = IllegalMove(say(TASKS[self._task].explained), refused.refusal)
            self._task, self._strayed = self._task + 1, False

    def _reply(self) -> None:
        minotaur, theseus = self._hall.threads
        self._show(self._hall.play(script_for(theseus[0]).replies[len(minotaur) - 1]))

    def _show(self, hall: Hall) -> None:
        self._hall = hall
        self._input.start_from(hall)

    def view(self) -> Region:
        hall, options = self._hall, self._options
        minotaur = Player(
            say("Minotaur"), says=say("Grr. Trapped!") if hall.over else say("You cannot trap me!")
        )
        guide = Player(say("Ariadne"), "face-ariadne", says=self._ariadnes_words())
        errand, tools = self._errand, [tool(say("Games"), routes.Games(), "map")]
        onward = errand.onward() if errand else next_challenge_tool(TUTORIAL)
        if errand:
            tools = [errand.way_out()]
        elif not hall.over:
            tools.append(tool(say("Skip"), SkipTutorial(), "next"))
        if not (errand or self._pinned or self._settings.for_pupils):
            tools.append(tool(say("Teachers"), Teachers(), "teacher"))
        return play_stage(
            "tutorial",
            say("Learn to play"),
            self._input,
            options,
            top=[badge(hall, 0, minotaur), badge(hall, 1, guide)],
            news=self._news(),
            marks=self._marks(),
            offers=[onward] if hall.over else [],
            tools=tools,
        )

    def _ariadnes_words(self) -> str:
        if self._hall.over and self._settings.draw_options.notation == "roots":
            return say("Bravo! Next, we write 2×2 as 2².")
        if self._hall.over:
            return say("Well done, Theseus!")
        return (
            say("Follow me, Theseus!") if self._task else say("You are Theseus. I will guide you.")
        )

    def _news(self) -> News:
        if self._hall.over:
            why = say("Every longer step of his is blocked.")
            return News(say("You trapped the Minotaur!"), why, won=True)
        if self._hall.player == 0:
            return News(say("Now the Minotaur steps…"))
        words = say(TASKS[self._task].words)
        if self._task == 0:
            teachers = self._errand.words if self._errand else ""
            return News(teachers or say("Trap the Minotaur, so that he cannot move!"), words)
        if self._strayed:
            words = (
                say("He could still get out. Follow the hand.")
                if self._task == len(TASKS) - 1
                else say("That is a fair step, but follow the hand.")
            )
        return News(words, unseen=self._directions())

    @property
    def _hand(self) -> Point | None:
        """Where it points, if anywhere. The trap is the child's own to find, at first."""
        hidden = self._task == 0 or (self._task == len(TASKS) - 1 and not self._strayed)
        return None if hidden or self._hall.player == 0 else self._pillar

    def _directions(self) -> str:
        """The marks, for a screen reader."""
        if self._hand:
            return say("The hand is at {point}.", point=name_of(self._hand))
        ends = self._hall.threads[0][-1], *self._hall.reachable(0)
        return say("His way out is {step}.", step=write_move(*ends))

    def _marks(self) -> list[Shape]:
        hall, last = self._hall, self._task == len(TASKS) - 1
        if len(hall.threads[0]) == 1:
            return [Group((Token(hall.threads[0][0], "head-0"),))]
        if hall.player == 0:
            return []
        marks: list[Shape] = []
        if last:
            for way_out in hall.reachable(0):
                escape = (
                    Line((hall.threads[0][-1], way_out), "escape"),
                    Circle(way_out, 0.26, "reach"),
                )
                marks.append(Group(escape, "p0"))
        if pillar := self._hand:
            hand = Circle(pillar, 0.34, "pointed-out"), Token(pillar, "finger", "finger guiding")
            marks.append(Group(hand))
        return marks
