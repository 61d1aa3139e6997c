"""The coach gives hints and records for this tablet's game, downloading the search if it must."""

from collections.abc import Sequence

from dothall.core.pictures.marks import suggestion
from dothall.core.pictures.shapes import Shape
from dothall.core.words import say
from dothall_page.actions import Action
from dothall_page.features.play.note import Note
from dothall_page.routing import Visit
from dothall_page.state.games.match import Status


class AskForHint(Action):
    pass


class AskForRecord(Action):
    pass


class ShowExample(Action):
    pass


class Coach:
    def __init__(self, visit: Visit) -> None:
        self._visit, self._games, self._saves = visit, visit.shared.games, visit.shared.saves
        #: The first note is on show, and asking again brings the next.
        self._notes: Sequence[Note] = ()
        #: This praises a finished game that equals the record. It is None until looked up.
        self._praise: str | None = None

    def status(self, usual: Status) -> Status:
        if "coach" in self._visit.jobs:
            return Status(say("Working it out…"))
        if self._notes:
            return Status(self._notes[0].main, self._notes[0].aside)
        if self._praise:
            return usual._replace(aside=self._praise, won=True)
        better = self._games.now.better_move
        return usual._replace(aside=say("The star is the better move.")) if better else usual

    @property
    def marks(self) -> tuple[Shape, ...]:
        if self._notes:
            return self._notes[0].marks
        game, better = self._games.now, self._games.now.better_move
        return (suggestion(game.game.guide.course(game.position, better)),) if better else ()

    @property
    def has_example(self) -> bool:
        return bool(self._notes) and self._notes[0].has_example

    def clear(self) -> None:
        self._notes = ()
        self._visit.jobs.cancel("coach")

    def next_turn(self) -> None:
        self.clear()
        self._praise = None
        self._visit.jobs.cancel("record")

    def update(self) -> None:
        game = self._games.now
        finished_here = game.game.has_records and game.finished and game.given < game.cursor
        if self._praise is None and finished_here:
            self._praise = ""
            self._visit.jobs.fetch("record", ("search",), self._compare, failed=lambda: None)

    def _compare(self) -> None:
        from dothall_page.features.play.hints import praise_for

        self._praise = praise_for(self._games.now.position, self._saves.progress)

    def act(self, action: Action) -> None:
        match action:
            case AskForHint() if self._notes and self._notes[0].is_hint:
                self._show(self._notes[1:] or self._notes)
            case AskForHint() if "coach" in self._visit.jobs:
                pass
            case AskForHint() | AskForRecord() | ShowExample():
                self._visit.fetch("coach", ("search",), lambda: self._answer(action), retry=action)
            case _:
                raise TypeError(f"The play screen offers no {action!r}")

    def _answer(self, action: Action) -> None:
        from dothall_page.features.play.hints import hints_for, record_note
        from dothall_page.state.examples import show_example

        position = self._games.now.position
        if isinstance(action, AskForHint):
            self._visit.jobs.work("coach", hints_for(position), self._show)
        elif isinstance(action, AskForRecord):
            self._show([record_note(position, self._saves.progress)])
        else:
            show_example(self._games, position.board)

    def _show(self, notes: Sequence[Note]) -> None:
        self._notes = notes
        if notes[0].is_hint:
            self._games.mark_hinted()
