"""One screen plays every match, whether it is on this tablet or in a room."""

from collections.abc import Mapping
from typing import NamedTuple

from dothall.core.markup import Markup, tag
from dothall.core.pictures.marks import entrance
from dothall.core.pictures.shapes import Shape
from dothall.core.words import phrase, say
from dothall.registry import FIRST_GAME, GAMES
from dothall_page.actions import Action, Drag, Tap
from dothall_page.board.cursor import LetGo
from dothall_page.board.playable_board import PlayableBoard
from dothall_page.board.players import badges, best_words, plain_badge
from dothall_page.board.tools import (
    as_a_record,
    back_tool,
    help_tool,
    hint_tool,
    keep_record_tool,
    next_challenge_tool,
    rules_tool,
)
from dothall_page.features.classes.routes import AskClassRoute, ClassRecordsRoute
from dothall_page.features.learners.routes import MoreRoute
from dothall_page.features.play.coach import AskForHint, AskForRecord, Coach, ShowExample
from dothall_page.features.play.local_match import LocalMatch
from dothall_page.features.play.routes import GamesRoute, PlayRoute, RulesRoute
from dothall_page.features.print.routes import PrintRoute
from dothall_page.features.puzzles.routes import OpenQuestionRoute, PuzzleRoute
from dothall_page.features.review.routes import ReviewRoute
from dothall_page.features.rooms.routes import InviteRoute
from dothall_page.features.teachers.routes import TeachersRoute
from dothall_page.routing import (
    Outcome,
    PlayOn,
    Region,
    Route,
    RulesRead,
    Screen,
    Visit,
    screen_for,
)
from dothall_page.state.games import match as commands
from dothall_page.state.games.match import Match, MatchCommand, RoomInfo
from dothall_page.state.journey import look_of
from dothall_page.state.own_records import keep_if_a_record
from dothall_page.state.progress import best_key, duel_key, earned_by, next_puzzle
from dothall_page.widgets.board import cover_picture
from dothall_page.widgets.controls import button, page, tool


class PrintPosition(Action):
    pass


class _ButtonStyle(NamedTuple):
    label: str
    picture: str | None = None
    cls: str | None = None
    spoken: str | None = None


_TOOLS: dict[type[MatchCommand], _ButtonStyle] = {
    commands.Undo: _ButtonStyle(phrase("Undo"), "undo"),
    commands.Redo: _ButtonStyle(phrase("Redo"), "redo"),
    commands.NewGame: _ButtonStyle(phrase("New"), "new", spoken=phrase("New game")),
    commands.AskToResign: _ButtonStyle(phrase("Resign"), "flag"),
}
# These answer a question. While one is asked, nothing else is on offer.
_ANSWERS: dict[type[MatchCommand], _ButtonStyle] = {
    commands.GiveUp: _ButtonStyle(phrase("Yes")),
    commands.KeepPlaying: _ButtonStyle(phrase("No"), cls="main"),
    commands.Agree: _ButtonStyle(phrase("Yes"), cls="main"),
    commands.DeclineOffer: _ButtonStyle(phrase("No")),
    commands.Withdraw: _ButtonStyle(phrase("Never mind")),
    commands.FetchRival: _ButtonStyle(phrase("Try again"), cls="main"),
}


@screen_for(PlayRoute)
class PlayScreen(Screen):
    def __init__(self, visit: Visit, route: Route, match: Match | None = None) -> None:
        super().__init__(visit)
        self._match = match = match or LocalMatch(visit.shared)
        self._part = self._board = PlayableBoard(
            visit,
            match.position,
            match.play,
            lambda: match.my_turn,
            restyle=match.with_players,
            own_seat=match.is_own_seat,
        )
        self._coach = Coach(visit)
        self._turn = match.turn
        self._rules_read = self._rival_missing = self._touched = False

    @property
    def route(self) -> Route | None:
        game = self._games.now
        return None if self._match.room_info else PlayRoute(game.code, game.seats)

    def act(self, action: Action) -> None:
        match = self._match
        if isinstance(action, Tap | Drag | MatchCommand):
            self._touched = isinstance(action, Tap | Drag)
        if isinstance(action, LetGo):
            self._coach.clear()
        if isinstance(action, Tap) and not match.my_turn and commands.FetchRival in match.commands:
            match.obey(commands.FetchRival())
        elif isinstance(action, MatchCommand):
            match.obey(action)
        elif isinstance(action, PrintPosition):
            self._visit.navigator.go(PrintRoute(match.position.code))
        elif not self._board.act(action):
            self._board.start_from(match.position)
            self._coach.act(action)

    def update(self) -> None:
        match = self._match
        if (turn := match.turn) != self._turn:
            self._turn = turn
            self._board.start_from(match.position)
            self._coach.next_turn()
        match.update(self._visit.jobs)
        room_info, local = match.room_info, self._games.now
        if (
            (room_info.is_class and not room_info.projected)
            if room_info
            else local.given < local.cursor
        ):
            keep_if_a_record(self._saves, match.position)
        if not room_info:
            self._coach.update()
            self._explain_a_missing_rival()

    def _explain_a_missing_rival(self) -> None:
        was, self._rival_missing = self._rival_missing, commands.FetchRival in self._match.commands
        if self._rival_missing and not was and self._visit.jobs.failure.answer:
            self._visit.tell_of_fetch_failure()

    def returned(self, outcome: Outcome) -> None:
        if isinstance(outcome, RulesRead):
            self._rules_read = True
        elif isinstance(outcome, PlayOn):
            self._games.play_on(*outcome)

    @property
    def look(self) -> str:
        duel = self._match.duel
        return look_of(duel_key(duel.name)) if duel else GAMES[self._match.position.game].look

    def view(self) -> Region:
        match, options = self._match, self._board.options
        position, room_info = match.position, match.room_info
        title = say(GAMES[position.game].title)
        if room_info and not room_info.has_table:
            return self._waiting(title, room_info)
        top: list[Region | Markup] = [*badges(position, match.players, self._settings.draw_options)]
        if position.score is not None and not room_info:
            best = best_words(position, self._saves.progress)
            top.append(plain_badge(say("Your best"), best, "star"))
        allowed = match.commands
        status = match.status(options) if room_info else self._coach.status(match.status(options))
        if GAMES[position.game].sets_a_record(position):
            status = as_a_record(status)
        return self._board.stage(
            "room" if room_info else "play",
            title,
            top=top,
            status=status,
            marks=() if room_info else self._coach.marks or self._entrance(),
            offers=_buttons(_ANSWERS, allowed) or self._offers(allowed, room_info, status.won),
            tools=self._room_tools(allowed, room_info) if room_info else self._own_tools(allowed),
            wide_offer=bool(room_info and room_info.seat_free),
        )

    def _entrance(self) -> tuple[Shape, ...]:
        """Bring the rival on, if the child has not yet touched a new game."""
        game = self._games.now
        face = next(filter(None, game.faces), "")
        untouched = face and game.just_begun and not (game.played or self._touched)
        return (entrance(game.position.grid, face),) if untouched else ()

    def _waiting(self, title: str, room_info: RoomInfo) -> Region:
        status, position = self._match.status(self._settings.draw_options), self._match.position
        words = tag("div", tag("h2", status.main), tag("p", status.aside), role="status")
        if room_info.projected:
            return page("between", title, words)
        rules = rules_tool(RulesRoute(room_info.code, position.game))
        meanwhile = tag("div", rules, self._puzzle_offer(room_info), cls="choices")
        # An empty board is not shown, because a child would try to play on it.
        cover = cover_picture(GAMES[position.game])
        return page("between", title, words, cover, meanwhile, back=PlayRoute())

    def _puzzle_offer(self, room_info: RoomInfo) -> Markup:
        """Offer a puzzle of the class's game or, if that has none, of the first game."""
        game = GAMES[self._match.position.game]
        game = game if game.puzzles else FIRST_GAME
        assert game.puzzles
        grade = game.puzzles.grades[0]
        seed = next_puzzle(self._saves.progress, game.name, grade)
        return tool(say("Puzzle"), PuzzleRoute(grade, seed, game.name, room_info.code), "hint")

    def _offers(
        self, allowed: Mapping[type[MatchCommand], bool], room_info: RoomInfo | None, won: bool
    ) -> list[Markup]:
        match, position = self._match, self._match.position
        game, offers = GAMES[position.game], list[Markup]()
        local, room_code = self._games.now, room_info.code if room_info else ""
        if onward := game.sets_a_record(position):
            offers.append(keep_record_tool(OpenQuestionRoute(room_code, position.code)))
        elif onward := not room_info and (local.scored or (won and local.against_one_rival)):
            keys = [best_key(local.board)] if position.players == 1 else earned_by(local)
            offers.append(next_challenge_tool(next(iter(keys), ""), game.name))
        if room_info and room_info.seat_free:
            link = self._addresses.invitation(room_info.code)
            facts = {"value": link, "data_invite": link, "aria_label": say("Link")}
            offers.append(tag("input", type="text", readonly=True, **facts))
        # After a loss to a rival, the first thing to tap is the move that turned the game.
        beaten = bool(game.search) and not room_info and local.lost_to_a_rival
        if commands.PlayAgain in allowed:
            again = say("Rematch") if position.players > 1 and not match.duel else say("Try again")
            again = say("Play again") if match.duel and won else again
            again = say("Have a go") if local.is_example and not room_info else again
            style = "main" if match.over and not (onward or beaten) else None
            offers.append(tool(again, commands.PlayAgain(), "swap", cls=style))
        if game.search and (match.over or (room_info and room_info.projected)):
            review = ReviewRoute(room_code, position.code)
            offers.append(
                tool(say("Where did it turn?"), review, "look", cls="main" if beaten else None)
            )
        elif game.search and not room_info and local.people:
            offers.append(hint_tool(AskForHint(), match.my_turn))
        if room_info and room_info.projected:
            offers.append(tool(say("Ask a question"), AskClassRoute(room_code, position.code)))
        if room_info and room_info.is_class and room_info.idle and not room_info.projected:
            offers.append(self._puzzle_offer(room_info))
        if game.has_records and not room_info:
            if self._coach.has_example:
                offers.append(tool(say("Example"), ShowExample(), "look"))
            elif not local.scored:
                offers.append(_record_tool())
        if commands.BackToMyGame in allowed and not onward:
            offers.append(tool(say("Back to my game"), commands.BackToMyGame(), "back"))
        return offers

    def _own_tools(self, allowed: Mapping[type[MatchCommand], bool]) -> list[Markup]:
        games, rules = self._games, RulesRoute(game=self._match.position.game)
        has_played = games.now.played or games.timeline.at or self._saves.progress
        teachers = tool(say("Teachers"), TeachersRoute(), "teacher")
        undo, *other_commands = _buttons(_TOOLS, allowed)
        new = not (has_played or self._rules_read)
        # A newcomer needs the rules in sight more than Help.
        aids = help_tool(self._settings.draw_options), rules_tool(rules, "main" if new else None)
        return [
            tool(say("Games"), GamesRoute(), "map"),
            undo,
            *(reversed(aids) if new else aids),
            *other_commands,
            # At the end of a game, the offers have no room for it.
            *([_record_tool()] if games.now.scored and games.now.game.has_records else []),
            tool(say("Print"), PrintPosition(), "print"),
            tool(say("Settings"), MoreRoute(), "cog"),
            # A page that is pinned to one game was set up for pupils.
            *([] if games.pinned or self._settings.for_pupils else [teachers]),
        ]

    def _room_tools(
        self, allowed: Mapping[type[MatchCommand], bool], room_info: RoomInfo
    ) -> list[Markup]:
        toggle_help = help_tool(self._settings.draw_options)
        if room_info.projected:
            return [back_tool(), toggle_help]
        tools = [tool(say("Leave"), PlayRoute(), "close"), *_buttons(_TOOLS, allowed)]
        if not room_info.is_class:
            link = None if room_info.seat_free else self._addresses.invitation(room_info.code)
            invite = button(
                say("Invite"), InviteRoute(room_info.code), picture="out", data_invite=link
            )
            tools += invite, toggle_help
        if room_info.has_records:
            tools.append(tool(say("Record"), ClassRecordsRoute(room_info.code), "cup"))
        return [*tools, rules_tool(RulesRoute(room_info.code, self._match.position.game))]


def _record_tool() -> Markup:
    return tool(say("Record"), AskForRecord(), "cup")


def _buttons(
    styles: Mapping[type[MatchCommand], _ButtonStyle], allowed: Mapping[type[MatchCommand], bool]
) -> list[Markup]:
    return [
        tool(say(label), command(), picture, allowed[command], None, cls, spoken and say(spoken))
        for command, (label, picture, cls, spoken) in styles.items()
        if command in allowed
    ]
