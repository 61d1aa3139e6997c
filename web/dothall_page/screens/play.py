"""Playing the game at the table, against rivals or friends."""

from functools import partial

from dothall.markup import Content, Markup
from dothall.position import Position
from dothall.words import say
from dothall_page.parts.controls import button
from dothall_page.parts.players import badges, names_at
from dothall_page.progress import earned_by
from dothall_page.screens.board_screen import BoardScreen, stage
from dothall_page.sitting import PERSON, Sitting
from dothall_page.timeline import Timeline

# A rival takes at least this long, so that a child sees their own move land first.
_RIVAL_PAUSE_MILLISECONDS = 700


class PlayScreen(BoardScreen):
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
        return stage("play", title, top, line, self.picture(), self._offers(), self._tools())

    def _news(self) -> tuple[str, str]:
        sitting, position, guide = self.sitting, self.position, self.guide
        names = names_at(sitting)
        if position.over:
            return self._result(names), guide.ending(position, names)
        recap = guide.recap(position, names, self.app.picture_view)
        name = names[position.player]
        if sitting.rival_to_move:
            return say("{name} is thinking…", name=name), recap
        turn = say("Your turn.") if sitting.people == 1 else say("{name}’s turn.", name=name)
        rival = next((rival for rival in sitting.game.rivals if rival.name in sitting.seats), None)
        if rival and not recap and sitting.cursor < position.players:
            recap = say("{name}: {habit}", name=say(rival.title), habit=say(rival.habit))
        return f"{turn} {guide.prompt(position)}", recap

    def _result(self, names: list[str]) -> str:
        (winner,) = self.position.winners
        if self.sitting.people == 1 and self.sitting.seats[winner] == PERSON:
            return (
                say("You win! A star for your map.") if earned_by(self.sitting) else say("You win!")
            )
        return say("{name} wins!", name=names[winner])

    def _offers(self) -> list[Content]:
        offers: list[Content] = []
        if self.position.over:
            offers.append(button(say("Rematch"), "rematch", picture="swap", cls="main"))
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
