"""Playing the game at the table, against rivals or friends."""

from collections.abc import Sequence
from functools import partial

from dothall.grid import Point
from dothall.markup import Content, Markup
from dothall.position import Position
from dothall.registry import RIVALS
from dothall.words import say
from dothall_page.screens.board_screen import BoardScreen, Note
from dothall_page.state.progress import WON, earned_by
from dothall_page.state.saved_game import PERSON, SavedGame
from dothall_page.state.timeline import Timeline
from dothall_page.widgets.controls import button
from dothall_page.widgets.players import badges, best_badge, names_at

# A rival takes at least this long, so that a child sees their own move land first.
_RIVAL_PAUSE_MILLISECONDS = 700


class PlayScreen(BoardScreen):
    #: The note on show, then those that asking again will bring.
    notes: Sequence[Note] = ()

    @property
    def sitting(self) -> SavedGame:
        return self.app.table.sitting

    @property
    def position(self) -> Position:
        return self.sitting.position

    @property
    def listening(self) -> bool:
        return self.sitting.rival_to_move is None

    def enter(self) -> None:
        jobs, clock, sitting = self.app.jobs, self.app.device.now, self.sitting
        rival, due = sitting.rival_to_move, clock() + _RIVAL_PAUSE_MILLISECONDS

        def think() -> None:
            if rival and self.sitting == sitting:
                jobs.work("rival", rival.think(sitting.position, sitting.seed), decided)

        def decided(move: str) -> None:
            jobs.later("rival", max(0, due - clock()), partial(self._play, move))

        if rival and rival.searches:
            self.app.with_part("search", think)
        elif rival:
            think()

    def tap(self, point: Point, echo: bool) -> None:
        if not self.listening and "rival" not in self.app.jobs:
            self.enter()  # its download failed, and this is the child trying again
        super().tap(point, echo)

    def moved(self, after: Position) -> None:
        self._play(after.moves[-1])

    def _play(self, move: str) -> None:
        self._go(self.app.table.timeline.play(move))

    def _go(self, timeline: Timeline | None) -> None:
        if timeline:
            self.app.jobs.cancel_all()
            self.clear_marks()
            self.app.table.change(timeline)
            self.enter()

    def do_undo(self) -> None:
        self._go(self.app.table.timeline.undone())

    def do_redo(self) -> None:
        self._go(self.app.table.timeline.redone())

    def do_new(self) -> None:
        self._go(self.app.table.timeline.begin(self.sitting.again(swap=False)))

    def do_rematch(self) -> None:
        self._go(self.app.table.timeline.begin(self.sitting.again(swap=True)))

    def do_my_game(self) -> None:
        timeline = self.app.table.timeline
        if timeline.displaced:
            self._go(timeline.resumed(timeline.displaced))

    def clear_marks(self) -> None:
        super().clear_marks()
        self.notes = ()

    def do_hint(self) -> None:
        position = self.position

        def search() -> None:
            from dothall_page.screens.coaching.hints import hints_for

            if self.position == position:
                self.app.jobs.work("hint", hints_for(position), self._show)

        if self.notes and self.notes[0].helps:
            self._show(self.notes[1:] or self.notes)
        elif "hint" not in self.app.jobs:
            self.app.with_part("search", search)

    def do_record(self) -> None:
        def show() -> None:
            from dothall_page.screens.coaching.records import record_note

            self._show([record_note(self.position)])

        self.app.with_part("search", show)

    def do_review(self) -> None:
        def show() -> None:
            from dothall_page.screens.coaching.review import ReviewScreen

            self._mark_hinted()  # for whoever undoes the end and wins with what they saw
            self.app.show(ReviewScreen(self.app, self.sitting))

        self.app.with_part("search", show)

    def _show(self, notes: Sequence[Note]) -> None:
        self.clear_marks()
        self.notes = notes
        if notes[0].helps:
            self._mark_hinted()

    def _mark_hinted(self) -> None:
        self.app.table.change(self.app.table.timeline.changed(self.sitting._replace(hinted=True)))

    def view(self) -> Markup:
        top = badges(self.sitting)
        if self.position.score is not None:
            top.append(best_badge(self.position, self.app.store.save.progress))
        title, line = say(self.sitting.game.title), self.line(*self._news())
        picture = self.picture(*self.notes[0].marks) if self.notes else self.picture()
        return self.stage("play", title, top, line, picture, self._offers(), self._tools())

    def _news(self) -> tuple[str, str]:
        sitting, position, guide = self.sitting, self.position, self.guide
        names = names_at(sitting)
        if "hint" in self.app.jobs:
            return say("Working it out…"), ""
        if self.notes:
            return self.notes[0].main, self.notes[0].aside
        if position.over:
            return self._result(names), guide.ending(position, names)
        recap = guide.recap(position, names, self.app.draw_options)
        name = names[position.player]
        if sitting.rival_to_move:
            return say("{name} is thinking…", name=name), recap
        turn = say("Your turn.") if sitting.people == 1 else say("{name}’s turn.", name=name)
        turn = turn if position.players > 1 else ""
        rival = next((rival for rival in sitting.game.rivals if rival.name in sitting.seats), None)
        if rival and sitting.cursor < position.players:
            habit = rival.habit_on(position) if rival.habit_on else rival.habit
            recap = say("{name}: {habit}", name=say(rival.title), habit=say(habit))
        return f"{turn} {guide.prompt(position)}", recap

    def _result(self, names: list[str]) -> str:
        position, sitting = self.position, self.sitting
        if position.score is not None:
            return say("You made {score}!", score=self.guide.score_words(position.score))
        winners = position.winners
        if len(winners) == position.players:
            return say("It is a draw!")
        if len(winners) > 1:
            return say("The win is shared: {names}!", names=", ".join(names[w] for w in winners))
        if sitting.people == 1 and sitting.seats[winners[0]] == PERSON:
            if not self._on_the_map(winners[0]):
                return say("You win!")
            clean = self.app.store.save.progress.get(next(iter(earned_by(sitting)))) == WON
            return say("You win! A star for your map.") if clean else say("You win, with hints!")
        return say("{name} wins!", name=names[winners[0]])

    def _on_the_map(self, seat: int) -> bool:
        sitting = self.sitting
        stop = self.position.grid, seat
        return bool(earned_by(sitting)) and stop in sitting.game.pack(
            RIVALS[sitting.seats[1 - seat]]
        )

    def _offers(self) -> list[Content]:
        position, offers = self.position, list[Content]()
        if position.over:
            again = say("Rematch") if position.players > 1 else say("Try again")
            offers.append(button(again, "rematch", picture="swap", cls="main"))
            if position.players <= 2:
                offers.append(button(say("Where did it turn?"), "review", picture="look"))
        elif position.players <= 2 and self.sitting.people:
            offers.append(button(say("Hint"), "hint", picture="hint", enabled=self.listening))
        if position.score is not None:
            example = self.notes[0].offer if self.notes else None
            offers.append(example or button(say("Record"), "record", picture="cup"))
        if self.app.table.timeline.displaced:
            offers.append(button(say("Back to my game"), "my_game", picture="back"))
        return offers

    def _tools(self) -> list[Markup]:
        timeline = self.app.table.timeline
        newcomer = not self.sitting.played and not timeline.at and not self.app.store.save.progress
        return [
            button(say("Games"), "games", picture="map"),
            button(say("Undo"), "undo", picture="undo", enabled=bool(timeline.undone())),
            button(say("Redo"), "redo", picture="redo", enabled=bool(timeline.redone())),
            button(say("New"), "new", picture="new", aria_label=say("New game")),
            self.help_button(),
            button(say("Rules"), "rules", picture="rules", cls="main" if newcomer else None),
            button(say("Print"), "print", picture="print"),
            button(say("More"), "more", picture="more", cls="if-room"),
        ]
