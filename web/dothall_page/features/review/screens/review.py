"""The review goes through a game move by move, and says who could force a win."""

from dothall import BadCode
from dothall.codes import replay
from dothall.core.markup import Markup, tag
from dothall.core.pictures.marks import suggestion
from dothall.core.position import Position
from dothall.core.search.review import Review
from dothall.core.words import say
from dothall.registry import GAMES
from dothall_page.actions import Action, Back
from dothall_page.features.review.routes import ReviewRoute, TryOutRoute
from dothall_page.routing import PlayOn, Region, Screen, Visit, screen_for
from dothall_page.state.games.saved_game import PERSON, SavedGame
from dothall_page.state.journey import look_of
from dothall_page.state.progress import duel_key
from dothall_page.widgets.board import board
from dothall_page.widgets.controls import art, button, tool
from dothall_page.widgets.stage import controls, stage, status_line, strip

_MOVE_MILLISECONDS = 1800


class LookAt(Action):
    move: int


class ShowWhy(Action):
    once = True


class PlayOnFromHere(Action):
    pass


def check_reviewable(position: Position) -> None:
    if not GAMES[position.game].search:
        raise BadCode(say("Only games for one or two players can be reviewed."))


@screen_for(ReviewRoute)
class ReviewScreen(Screen):
    def __init__(self, visit: Visit, route: ReviewRoute) -> None:
        super().__init__(visit)
        positions, games = replay(route.code), self._games
        self._end = end = positions[-1]
        check_reviewable(end)
        self._room, self._own = route.room, not route.room and games.now.code == route.code
        names = route.names or _names_in_the_room(visit, route.code)
        table = games.now if self._own else SavedGame.at(end, (PERSON,) * end.players)
        self._names, self._guide = names or table.names, GAMES[end.game].guide
        self._table = None if names else table
        self._review = Review(positions, GAMES[end.game].quick_solver)
        #: The review is looking at the move with this number.
        self._number = len(end.moves)
        self._analysis_done = False
        #: Best play after the slip goes through these positions. The first is on show.
        self._best_line: list[Position] = []

    def start(self) -> None:
        self._best_line = []
        if self._own and self._games.now.code == self._end.code:
            # A child could undo the end of the game, and win with what the review showed them.
            self._games.mark_hinted()
        if self._analysis_done:
            self._solve_the_rest()
        else:
            search = self._review.solve_backwards(to_the_turning_point=True)
            self._visit.jobs.work("review", search, self._analysed)

    def _analysed(self, _: None) -> None:
        """Go to the move that turned the game, without waiting for the slow, early positions."""
        self._analysis_done, review = True, self._review
        if review.turning_point is not None:
            self._number = review.turning_point + 1
        elif review.earliest_known:
            self._number = min(review.earliest_known, len(self._end.moves))
        self._solve_the_rest()

    def _solve_the_rest(self) -> None:
        if self._review.better:
            self._visit.jobs.work("review", self._review.solve_backwards(), lambda _: None)

    def act(self, action: Action) -> None:
        navigator, better = self._visit.navigator, self._better
        match action:
            case LookAt(move):
                self._number, self._best_line = move, []
                self._visit.jobs.cancel("why")
            case ShowWhy():
                line = self._review.best_play_after(self._number - 1)
                self._visit.jobs.work("why", line, self._play_out)
            case PlayOnFromHere() if self._room:
                navigator.go(TryOutRoute(self._room, self._shown.code, better))
            case PlayOnFromHere():
                navigator.finish(PlayOn(self._shown, self._end.code, better))
                navigator.back()
            case _:
                super().act(action)

    def _play_out(self, line: list[Position]) -> None:
        self._best_line = line
        if line[1:]:
            self._visit.jobs.later("why", _MOVE_MILLISECONDS, lambda: self._play_out(line[1:]))

    @property
    def _better(self) -> str:
        return self._review.better.get(self._number - 1, "")

    @property
    def _shown(self) -> Position:
        """Return the position to show. For a slip, it is the one before, which can be bettered."""
        return self._review.positions[self._number - 1 if self._better else self._number]

    @property
    def look(self) -> str:
        duel = self._table.duel if self._own and self._table else None
        return look_of(duel_key(duel.name)) if duel else GAMES[self._end.game].look

    def view(self) -> Region:
        position, guide, number, last = self._shown, self._guide, self._number, len(self._end.moves)
        options = self._settings.draw_options._replace(help=False, coordinates=True)
        options = self._table.with_players(options) if self._table else options
        shapes = guide.shapes(self._best_line[0] if self._best_line else position, options)
        if self._better and not self._best_line:
            played = guide.course(position, self._end.moves[number - 1])
            better = guide.course(position, self._better)
            shapes += suggestion(played, wise=False), suggestion(better)
        why = [tool(say("Why?"), ShowWhy(), "look")] if self._better else []
        play_on = tool(
            say("Play on from here"), PlayOnFromHere(), "play", not position.over, cls="main"
        )
        tools = [
            tool(say("Close"), Back(), "close"),
            tool(say("Earlier"), LookAt(number - 1), "back", enabled=number > 0),
            tool(say("Later"), LookAt(number + 1), "next", enabled=number < last),
        ]
        title = say("Where did it turn?")
        return stage(
            "review",
            title,
            top=[strip([self._cell(move) for move in range(last + 1)])],
            line=status_line(*self._explanation()),
            picture=board(position, shapes, title),
            offers=controls(why, play_on),
            tools=tools,
        )

    def _cell(self, number: int) -> Markup:
        value, slip = self._review.values.get(number), number - 1 in self._review.better
        if value and self._end.players == 2:
            winner = 0 if value > 0 else 1
            rival = self._table.faces[winner] if self._table else ""
            sign = art(rival or self._guide.face(winner), f"face p{winner}")
        else:
            sign = tag("b", "?" if value is None else value or "=")
        spoken = tag("span", f" {self._heading(number)} {self._outlook(number)}", cls="unseen")
        return button(
            (sign, tag("small", f"{number}!" if slip else number), spoken),
            LookAt(number),
            pressed=number == self._number,
            cls="slip" if slip else None,
            data_reveal=number == self._number,
        )

    def _explanation(self) -> tuple[str, str]:
        number = self._number
        if not self._analysis_done:
            return say("Working it out…"), ""
        if self._best_line:
            return self._what_follows(self._best_line[0])
        if self._better:
            return self._heading(number), say(
                "{name} played {played}. Better: the star, {better}.",
                name=self._names[self._shown.player],
                played=self._end.moves[number - 1],
                better=self._better,
            )
        clean = not self._review.better and number == len(self._end.moves)
        if clean and 0 in self._review.values:
            return say("Nobody slipped in this game."), self._outlook(number)
        if not self._review.better and 0 < number == self._review.earliest_known:
            return say("It was settled by move {number}.", number=number), self._outlook(number)
        return self._heading(number), self._outlook(number)

    def _what_follows(self, position: Position) -> tuple[str, str]:
        guide, names, slip = self._guide, self._names, self._end.moves[self._number - 1]
        after = say("After {slip}…", slip=slip)
        if position.over:
            result = guide.state_of_play(position, names)
            return f"{after} {result}", guide.ending(position, names)
        if len(position.moves) == self._number:
            return after, self._outlook(self._number)
        mover = position.start(position.grid).play_all(position.moves[:-1]).player
        name, move = names[mover], position.moves[-1]
        if mover == self._shown.player:
            return after, say("{name} can do no better than {move}.", name=name, move=move)
        return after, say("{name} can answer with {move}.", name=name, move=move)

    def _heading(self, number: int) -> str:
        if number - 1 in self._review.better:
            return say("Move {number} gave it away.", number=number)
        return say("After move {number}.", number=number) if number else say("At the start.")

    def _outlook(self, number: int) -> str:
        value = self._review.values.get(number)
        if value is None:
            return say("There are too many moves here to check.")
        if self._end.score is not None:
            return say("Best possible: {score}.", score=self._guide.score_words(value))
        if not value:
            return say("Best play makes it a draw.")
        return say("{name} can force a win.", name=self._names[0 if value > 0 else 1])


def _names_in_the_room(visit: Visit, code: str) -> list[str] | None:
    """Return the players' names, if this game is on one of the room's tables."""
    if not (session := visit.shared.session):
        return None
    from dothall_page.state.room.tables import names_at, tables_in

    return next((names_at(one) for one in tables_in(session.view) if one["code"] == code), None)
