"""From a route to its screen, which is handed just what it uses.

A screen is imported here when it is first opened, by which time its archives have been fetched.
"""

import random
from typing import TYPE_CHECKING

import dothall
from dothall.core.links import read_link
from dothall.core.position import Position
from dothall.core.words import say
from dothall.registry import GAMES
from dothall_page import routes
from dothall_page.archives import with_needs
from dothall_page.board.cursor import Cursor
from dothall_page.board.playable_board import BoardInput
from dothall_page.features.play.journey import first_route
from dothall_page.features.play.local_match import LocalMatch
from dothall_page.features.play.screens.play import PlayScreen
from dothall_page.routes import Route, archives_for, lessons
from dothall_page.routing.screen import Screen, Visit
from dothall_page.routing.shared_state import Services
from dothall_page.state.games.local_games import Arrival
from dothall_page.state.games.match import Match
from dothall_page.state.games.own_records import own_record
from dothall_page.state.games.saved_game import SavedGame
from dothall_page.state.roles import class_to_open, note_teacher, pupils_class

if TYPE_CHECKING:
    from dothall_page.shell.lesson_screens import LessonScreens
    from dothall_page.state.room.session import Session

# These can be opened from a lesson, and leave its settings in force.
_ASIDES = routes.Rules, routes.Review, routes.TryOut, routes.Leave, routes.OpenQuestion
# These show one learner's work, or add to it.
_OWN_WORK = (
    routes.Play, routes.Games, routes.Map, routes.FromMap, routes.FromJourney, routes.Puzzle,
    routes.SavedGames, routes.More, routes.MoveOut, routes.PitMenu, routes.FromPitMenu,
    lessons.Lesson, lessons.HandIn,
)  # fmt: skip


class ScreenMaker(Services):
    def refusal(self, route: Route) -> str:
        """Why this site cannot show a route; empty if it can."""
        connection = self.device.connection
        if connection.available or "online" not in with_needs(archives_for(route)):
            return ""
        if connection.blocked:
            return say("This site’s room server has no HTTPS, so the browser blocks online play.")
        if self.device.edition.one_file:
            return say("Online play needs a Dot Hall site. This copy is a file.")
        return say("This site has no room server, so there is no online play here.")

    def question_before(self, route: Route) -> Route | None:
        """What has to be answered before a route can be shown, if anything."""
        if question := self.membership.question_before(route):
            return question
        private = isinstance(route, _OWN_WORK) and not routes.room_of(route)
        return self.not_me(route) if private and self.tablet.learners.asking else None

    def not_me(self, route: Route) -> Route:
        """Ask who is playing. They then get what a route is for, with none of another's moves."""
        if isinstance(route, routes.Play) and route.code:
            shown = SavedGame.at(dothall.load(route.code), route.seats)
            if own := self.games.before_own_moves(shown):
                route = routes.Play(own.code, own.seats) if own.linked else routes.Play()
        return routes.Who(link=self.addresses.of(route))

    def allowed_parent(self, route: Route) -> Route:
        """A page that is pinned to one game has no home screen to go back to."""
        homeless = self.games.pinned and isinstance(route, routes.Map)
        return routes.Play() if homeless else route.parent

    def on_arrival(self, route: Route) -> Route:
        """Where a visit starts. A link that asks for something gets it."""
        if isinstance(route, lessons.Teachers):
            note_teacher(self.saves.store)
        if self.tablet.learners.unsure and route == routes.Play():
            return routes.Who()
        # A seat is one child's, and so would be the work done in it.
        if self.tablet.learners.unsure and isinstance(route, routes.Room):
            return route if route.token or route.card else routes.Who(route.room)
        if route != routes.Play():
            return route
        return self._her_class() or first_route(self.saves, self.games)

    def _her_class(self) -> Route | None:
        """Where a teacher's visit starts. An embed or a pupils' link is never about her class."""
        for_children = self.games.pinned or self.settings.linked_for_pupils
        if for_children or self.device.display.confined or not self.device.connection.available:
            return None
        room = class_to_open(self.saves.store, alone=len(self.tablet.learners.pictures) == 1)
        return routes.MyClasses() if room is None else routes.Room(room) if room else None

    def prepare(self, route: Route, arrival: Arrival) -> None:
        """Bring shared state in line with a route, whether its screen is new or was kept."""
        self.membership.follow(route, arrival)
        learners = self.tablet.learners
        if (
            isinstance(route, routes.Who)
            and (learners.unsure or route.link)
            and not self.tablet.vacant
        ):
            learners.ask_who()
        if isinstance(route, lessons.InLesson):
            self.settings.lock(self._lessons.settings_for(route))
        elif not isinstance(route, _ASIDES):
            self.settings.lock({})
        if isinstance(route, routes.Play) and route.code:
            wanted = SavedGame.at(dothall.load(route.code), route.seats, linked=True)
            self.games.open(wanted, arrival)
        if isinstance(route, routes.PitGame | routes.PitPuzzle) and arrival is not Arrival.RETURN:
            from dothall_page.features.pit.saves import PitGames

            PitGames(self.saves.store).forget_if_finished(route.saved_as)

    def make(self, route: Route, visit: Visit) -> Screen | Route:
        """The screen, or the route to go to instead. Raises BadCode."""
        session = self.membership.session
        if session and not session.ready:
            from dothall_page.features.rooms.calling import CallingScreen

            return CallingScreen(
                self.device.connection, session, self.saves.class_work.waiting_for(session.code)
            )
        if isinstance(route, lessons.AboutLessons):
            return self._lessons.make(route, visit) or route.parent
        made = (
            self._for_play(route, visit)
            or self._for_learning(route, visit)
            or self._for_menus(route, visit)
            or self._for_sharing(route)
            or self._for_coaching(route, visit)
            or self._for_paper(route, visit)
            or self._for_the_pit(route, visit)
            or (session and self._for_a_room(route, visit, session))
        )
        # What is left is a screen that this member or this kind of room does not have.
        return made or route.parent

    @property
    def _lessons(self) -> "LessonScreens":
        from dothall_page.shell.lesson_screens import LessonScreens

        return LessonScreens(*self)

    def _board_input(self, position: Position) -> BoardInput:
        return BoardInput(position, self.settings, self.device.display)

    def _play(self, visit: Visit, match: Match) -> Screen:
        board_input = self._board_input(match.position)
        return PlayScreen(
            visit, match, board_input, self.games, self.saves, self.settings, self.addresses
        )

    def own_game(self, visit: Visit) -> Screen:
        match = LocalMatch(self.games, self.saves, self.tablet.learners, self.device.clock)
        return self._play(visit, match)

    def _for_play(self, route: Route, visit: Visit) -> Screen | None:
        match route:
            case routes.Play():
                return self.own_game(visit)
            case routes.Rules(game=game):
                from dothall_page.features.play.screens.rules import RulesScreen

                return RulesScreen(visit, GAMES[game], self.settings)
        return None

    def _for_learning(self, route: Route, visit: Visit) -> Screen | None:
        saves, settings, display = self.saves, self.settings, self.device.display
        match route:
            case routes.Tutorial():
                from dothall.games.ariadne.tutorial import START
                from dothall_page.features.practice.screens.tutorial import TutorialScreen

                board_input = BoardInput(START, settings, display, asks_sums=False)
                return TutorialScreen(
                    visit, board_input, saves, settings, pinned=bool(self.games.pinned)
                )
            case routes.Practice():
                from dothall_page.features.practice.screens.practice import PracticeScreen

                return PracticeScreen(visit, route, Cursor(display), saves, settings)
            case routes.Lab(code):
                from dothall_page.features.practice.screens.lab import LabScreen

                return LabScreen(visit, code, saves, settings, display, self.device.clock)
            case routes.LabLink(code):
                from dothall_page.features.practice.screens.lab_link import LabLinkScreen

                return LabLinkScreen(code, settings, self.addresses)
        return None

    def _for_menus(self, route: Route, visit: Visit) -> Screen | Route | None:
        device, games = self.device, self.games
        match route:
            case routes.Games() if games.pinned:
                return routes.Map(games.pinned.name)
            case routes.Games():
                from dothall_page.features.play.screens.games import HomeScreen

                start = read_link(device.edition.start)
                own = lessons.lesson_route(start.query, start.fragment)
                has_rooms, for_pupils = not device.edition.one_file, self.settings.for_pupils
                offers = has_rooms, for_pupils, pupils_class(self.saves.store)
                return HomeScreen(device.clock, self.tablet.learners, own, *offers)
            case routes.Map(game):
                from dothall_page.features.play.screens.map import MapScreen

                return MapScreen(
                    visit, GAMES[game], games, self.saves, self.tablet.learners, device.clock
                )
            case routes.SetUp(game):
                from dothall_page.features.play.screens.set_up import SetUpScreen

                return SetUpScreen(visit, GAMES[game], games)
            case routes.Who():
                from dothall_page.features.learners.screens.who import WhoScreen

                return WhoScreen(visit, route, self.tablet, self.settings.for_pupils)
            case routes.MoveOut():
                from dothall_page.features.learners.screens.move_in import MoveOutScreen

                return MoveOutScreen(self.tablet, self.addresses)
            case routes.MoveIn(code):
                from dothall_page.features.learners.screens.move_in import MoveInScreen

                return MoveInScreen(visit, code, self.tablet)
            case routes.SavedGames():
                from dothall_page.features.play.screens.saved_games import SavedGamesScreen

                return SavedGamesScreen(visit, games)
            case routes.More():
                from dothall_page.features.learners.screens.more import MoreScreen

                shared = self.tablet, self.copies, self.settings, self.addresses
                return MoreScreen(visit, *shared, device.display, device.downloads)
            case routes.Privacy():
                from dothall_page.features.learners.screens.privacy import PrivacyScreen

                return PrivacyScreen()
            case routes.Join(typed, problem):
                from dothall_page.features.rooms.screens.join import JoinScreen

                return JoinScreen(visit, typed, problem)
            case routes.NewClass():
                from dothall_page.features.rooms.screens.join import NewClassScreen

                return NewClassScreen(visit, games, self.settings)
            case routes.MyClasses():
                from dothall_page.features.classes.screens.my_classes import MyClassesScreen

                kept = self.tablet, self.membership.seats, self.addresses
                return MyClassesScreen(visit, device.connection, device.clock, *kept)
        return None

    def _for_sharing(self, route: Route) -> Screen | None:
        if not isinstance(route, routes.Share | routes.SharePuzzle | routes.SharePitPuzzle):
            return None
        from dothall_page.features.sharing import subjects
        from dothall_page.features.sharing.screens.share import ShareScreen

        subject: subjects.Subject
        match route:
            case routes.Share():
                subject = subjects.SharedGame(self.games.now)
            case routes.SharePuzzle(code=code):
                subject = subjects.SharedPuzzle(route.parent, dothall.load(code))
            case routes.SharePitPuzzle(number):
                from dothall_page.features.sharing.screens.share_pit_puzzle import SharedPitPuzzle

                subject = SharedPitPuzzle(number)
        return ShareScreen(subject, self.settings, self.addresses)

    def _for_coaching(self, route: Route, visit: Visit) -> Screen | Route | None:
        match route:
            case routes.Puzzle():
                from dothall_page.features.puzzles.screens.puzzle import PuzzleScreen

                board_input = self._board_input(GAMES[route.game].standard)
                shared = self.games, self.saves, self.settings
                return PuzzleScreen(visit, route, board_input, *shared, self.device.clock)
            case routes.Records(game) if GAMES[game].has_records:
                from dothall_page.features.puzzles.screens.records import RecordsScreen

                return RecordsScreen(visit, GAMES[game], self.games, self.saves)
            case routes.OpenQuestion(room, code):
                from dothall.best_scores import record_for
                from dothall_page.features.puzzles.screens.open_question import OpenQuestionScreen

                position, games = dothall.load(code), None if room else self.games
                if not position.moves:
                    position = own_record(self.saves.progress, position.board) or position
                if (record := record_for(position)) and (record.open or position.over):
                    return OpenQuestionScreen(visit, position, record, games, self.addresses)
                return routes.Records(position.game) if record and not room else None
            case routes.TryOut(code=code, better=better):
                from dothall_page.features.review.screens.try_out import TryOutScreen

                return TryOutScreen(self._board_input(dothall.load(code)), better, self.settings)
            case routes.Paste():
                from dothall_page.features.review.screens.paste import PasteScreen

                return PasteScreen(visit, self.games)
            case routes.Review(room, code):
                from dothall_page.features.review.screens.review import ReviewScreen

                names = route.names or self._names_in_room(code)
                return ReviewScreen(visit, code, room, names, self.games, self.settings)
        return None

    def _names_in_room(self, code: str) -> list[str] | None:
        if not (session := self.membership.session):
            return None
        from dothall_page.state.room.tables import names_at, tables_in

        tables = (table for table in tables_in(session.view) if table["code"] == code)
        return next(map(names_at, tables), None)

    def _for_paper(self, route: Route, visit: Visit) -> Screen | None:
        match route:
            case routes.Print(code, options):
                from dothall_page.features.print.screens.print import PrintScreen

                position = dothall.load(code or self.games.now.board)
                shared = self.saves.store, self.settings, self.addresses
                used = self.device.display, self.device.downloads
                return PrintScreen(visit, position, dict(options), *shared, *used)
        return None

    def _for_the_pit(self, route: Route, visit: Visit) -> Screen | None:
        if isinstance(route, routes.PitMap):
            from dothall_page.features.pit.screens.pit_map import MapEditorScreen

            return MapEditorScreen(visit, route.map, self.saves.store, self.addresses)
        if "pit" not in route.needs:
            return None
        from dothall.games.pit.arenas import arena
        from dothall_page.features.pit.choices import chosen_kind, chosen_pace
        from dothall_page.features.pit.saves import PitGames
        from dothall_page.features.pit.screens.pit_game import LocalPit, LocalPitScreen
        from dothall_page.features.pit.screens.pit_menu import PitMenuScreen
        from dothall_page.features.pit.screens.pit_puzzle import JumpingSnakeScreen
        from dothall_page.features.pit.screens.pit_rules import PitRulesScreen
        from dothall_page.features.pit.screens.pit_tutorial import PitTutorialScreen

        saves, used = self.saves, (visit, self.device.display, self.device.clock)
        match route:
            case routes.PitMenu(link):
                return PitMenuScreen(visit, link, saves, self.device.display, self.addresses)
            case routes.PitGame():
                local = LocalPit.at(route, chosen_kind(saves), float(chosen_pace(saves)))
                return LocalPitScreen(*used, PitGames(saves.store), local)
            case routes.WatchPit():
                local = LocalPit(arena("crowd", random.randrange(1000)), mine=0)
                return LocalPitScreen(*used, PitGames(saves.store), local)
            case routes.PitPuzzle():
                return JumpingSnakeScreen(*used, route, saves)
            case routes.PitTutorial(step):
                return PitTutorialScreen(*used, step, saves)
        return PitRulesScreen(visit)

    def _for_a_room(self, route: Route, visit: Visit, session: "Session") -> Screen | Route | None:
        from dothall_page.features.classes.screens.class_game import TeacherScreen
        from dothall_page.features.classes.screens.ended_class import EndedScreen
        from dothall_page.features.classes.screens.pairs import PairsScreen
        from dothall_page.features.play.remote_match import RemoteMatch
        from dothall_page.features.rooms.calling import ClassRecordsScreen, InviteScreen
        from dothall_page.features.rooms.screens.leave import LeaveScreen

        match route:
            case routes.Leave():
                return LeaveScreen(visit, session, self.membership.walk_out)
            case routes.Room() if session.roll and session.roll["ended"]:
                return EndedScreen(session, self.device.clock)
            case routes.Room() if session.roll and not session.roll["playing"]:
                return lessons.ClassHome(session.code)
            case routes.Room() if session.teaching:
                used = self.device.clock, self.device.display, self.device.downloads
                return TeacherScreen(visit, session, self.settings, self.addresses, *used)
            case routes.Room() if session.for_contests:
                return routes.ContestEntry(session.code)
            case routes.Room():
                return self._play(visit, RemoteMatch(session))
            case routes.Invite():
                return InviteScreen(session, self.addresses)
            case routes.ClassRecords():
                return ClassRecordsScreen(session)
            case routes.Pairs() if session.view["kind"] == "teacher":
                alone = dothall.load(session.view["board"]).players == 1
                return None if alone else PairsScreen(session)
            case routes.Watch(member=member) if session.view["kind"] == "teacher":
                on_the_roll = str(member) in session.view["roll"]["cards"]
                return self._play(visit, RemoteMatch(session, member)) if on_the_roll else None
        in_contest = "contest" in route.needs and session.for_contests
        return self._for_a_contest(route, visit, session) if in_contest else None

    def _for_a_contest(self, route: Route, visit: Visit, session: "Session") -> Screen | None:
        from dothall_page.features.pit.saves import PitGames
        from dothall_page.features.pit.screens.contest_entry import EntryScreen
        from dothall_page.features.pit.screens.contest_pit import ContestScreen
        from dothall_page.features.pit.screens.schedule import ScheduleScreen

        match route:
            case routes.Schedule() if session.teaching:
                return ScheduleScreen(visit, session, self.device.clock)
            case routes.ContestEntry():
                return EntryScreen(
                    visit,
                    session,
                    self.device.display,
                    self.device.clock,
                    PitGames(self.saves.store),
                )
            case routes.ContestPit() if session.contest:
                return ContestScreen(visit, self.device.display, self.device.clock, session)
        return None
