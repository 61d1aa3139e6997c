"""A game's rules are shown as chapters, each with a title, a rule and a loop of frames."""

from abc import abstractmethod
from typing import Generic, TypeVar

from dothall.core.markup import tag
from dothall.core.words import say
from dothall_page.actions import Action
from dothall_page.board.tools import back_tool
from dothall_page.routing import Region, RulesRead, Screen, Visit
from dothall_page.widgets.controls import tool
from dothall_page.widgets.stage import controls, stage

F = TypeVar("F")


class ShowChapter(Action):
    number: int


class PauseAnimation(Action):
    pass


class FinishRules(Action):
    pass


class AnimatedRulesScreen(Screen, Generic[F]):
    def __init__(self, visit: Visit, chapters: list[tuple[str, str]]) -> None:
        super().__init__(visit)
        self._chapters, self._paused = chapters, False
        self._open(0)

    @abstractmethod
    def frames_of(self, chapter: int) -> list[F]: ...

    @abstractmethod
    def milliseconds(self, frame: F) -> int: ...

    @abstractmethod
    def scene(self, frame: F, title: str) -> tuple[Region, Region]:
        """Draw a frame's line of words and its picture."""

    def start(self) -> None:
        if self._paused:
            self._visit.jobs.cancel("frame")
        else:
            wait = self.milliseconds(self._frames[self._frame])
            self._visit.jobs.later("frame", wait, self._advance)

    def act(self, action: Action) -> None:
        match action:
            case ShowChapter(number):
                self._open(number)
                self.start()
            case PauseAnimation():
                self._paused = not self._paused
                self.start()
            case FinishRules():
                self._visit.navigator.finish(RulesRead())
                self._visit.navigator.back()
            case _:
                super().act(action)

    def _open(self, chapter: int) -> None:
        self._chapter, self._frames = chapter, self.frames_of(chapter)
        self._frame, self._paused = 0, False

    def _advance(self) -> None:
        self._frame = (self._frame + 1) % len(self._frames)
        self.start()

    def view(self) -> Region:
        title, words = map(say, self._chapters[self._chapter])
        chapters = [
            tool(str(n + 1), ShowChapter(n), pressed=n == self._chapter, spoken=f"{n + 1}. {name}")
            for n, name in enumerate(say(other) for other, _ in self._chapters)
        ]
        onward = tool(say("Next"), ShowChapter(self._chapter + 1), "next", cls="main")
        if self._chapter + 1 == len(self._chapters):
            onward = tool(say("Play!"), FinishRules(), "play", cls="main")
        tools = [
            back_tool(),
            tool(say("Pause"), PauseAnimation(), "pause", pressed=self._paused),
            onward,
        ]
        line, picture = self.scene(self._frames[self._frame], title)
        top = [tag("li", tag("h2", title), tag("p", words), cls="rule")]
        return stage(
            "rules",
            say("Rules"),
            top=top,
            line=line,
            picture=picture,
            offers=controls(chapters),
            tools=tools,
        )
