"""Playing the game at the table, against rivals or friends."""

from functools import partial

from dothall.markup import Content, Markup
from dothall.position import Position
from dothall.records import record_for
from dothall.words import say
from dothall_page.parts.controls import button
from dothall_page.parts.players import badges, best_badge, names_at
from dothall_page.progress import earned_by
from dothall_page.screens.board_screen import BoardScreen, stage
from dothall_page.sitting import PERSON, Sitting
from dothall_page.timeline import Timeline

# A rival takes at least this long, so that a child sees their own move land first.
_RIVAL_PAUSE_MILLISECONDS = 700


class PlayScreen(BoardScreen):
    record_shown = False

    @property
    def sitting(self) -> Sitting:
        return self.app.table.sitting

    @property
    def position(self) -> Position:
        return self.sitting.position

    @property
    def listening(self) -> bool:
        return self.sitting.rival_to_move is None

    def enter(self) -> None:
        jobs, clock = self.app.jobs, self.app.device.now
        due = clock() + _RIVAL_PAUSE_MILLISECONDS

        def decided(move: str) -> None:
            jobs.later("rival", max(0, due - clock()), partial(self._play, move))

        if rival := self.sitting.rival_to_move:
            jobs.work("rival", rival.think(self.position, self.sitting.seed), decided)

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

    def do_record(self) -> None:
        self.record_shown = not self.record_shown

    def clear_marks(self) -> None:
        super().clear_marks()
        self.record_shown = False

    def do_print(self) -> None:
        self.app.with_part("print", self._print)

    def _print(self) -> None:
        from dothall_print.halls import blank_halls
        from dothall_print.paper import paper_for
        from dothall_print.pdf import to_pdf

        document = blank_halls(self.position, paper_for(self.app.device.locale))
        self.app.device.download("halls.pdf", to_pdf(document), "application/pdf")

    def view(self) -> Markup:
        title, line = say(self.sitting.game.title), self.line(*self._news())
        top = badges(self.sitting)
        if self.position.score is not None:
            top.append(best_badge(self.sitting, self.app.store.save.progress))
        return stage("play", title, top, line, self.picture(), self._offers(), self._tools())

    def _news(self) -> tuple[str, str]:
        sitting, position, guide = self.sitting, self.position, self.guide
        names = names_at(sitting)
        if self.record_shown and (record := record_for(position)):
            return say("The most there can be: {score}.", score=guide.score_words(record)), ""
        if position.over:
            return self._result(names), guide.ending(position, names)
        recap = guide.recap(position, names, self.app.picture_view)
        name = names[position.player]
        if sitting.rival_to_move:
            return say("{name} is thinking…", name=name), recap
        turn = say("Your turn.") if sitting.people == 1 else say("{name}’s turn.", name=name)
        turn = turn if position.players > 1 else ""
        rival = next((rival for rival in sitting.game.rivals if rival.name in sitting.seats), None)
        if rival and sitting.cursor < position.players:
            recap = say("{name}: {habit}", name=say(rival.title), habit=say(rival.habit))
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
            return say("You win! A star for your map.") if self._starred else say("You win!")
        return say("{name} wins!", name=names[winners[0]])

    @property
    def _starred(self) -> bool:
        return self.position.grid in self.sitting.game.boards and bool(earned_by(self.sitting))

    def _offers(self) -> list[Content]:
        offers: list[Content] = []
        if self.position.over:
            again = say("Rematch") if self.position.players > 1 else say("Try again")
            offers.append(button(again, "rematch", picture="swap", cls="main"))
        if record_for(self.position):
            offers.append(button(say("Record"), "record", picture="cup", pressed=self.record_shown))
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
        ]
