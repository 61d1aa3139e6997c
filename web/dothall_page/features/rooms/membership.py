"""These hooks keep the page in its room, so that a pause or a new game reaches any screen."""

from typing import TYPE_CHECKING

from dothall.core.errors import BadCode
from dothall.core.markup import join, tag
from dothall.core.words import say
from dothall.rooms.names import give_names_in, read_card_code, read_code
from dothall_page.archives import with_needs
from dothall_page.features.classes.routes import (
    ClassHomeRoute,
    MyClassesRoute,
    PickCardRoute,
    ProjectorRoute,
)
from dothall_page.features.lesson_player.routes import ClassLessonRoute
from dothall_page.features.pit.routes import ContestPitRoute
from dothall_page.features.play.routes import GamesRoute, PlayRoute, WatchRoute
from dothall_page.features.rooms.routes import (
    CallingRoute,
    JoinRoute,
    LeaveRoute,
    NewRoomRoute,
    OpenClassRoute,
    RoomRoute,
)
from dothall_page.routing import Hooks, Region, Route, SharedState, region
from dothall_page.routing.route import NOT_FOR_PUPILS
from dothall_page.state.local_games import Arrival
from dothall_page.state.notices import Notice
from dothall_page.state.roles import note_pupil, note_teacher, pupils_class
from dothall_page.widgets.controls import button

# All of these are in the archive called `online`, which is here whenever there is a session.
if TYPE_CHECKING:
    from dothall.rooms.views import View, Waiting
    from dothall_page.state.room.refusals import RefusalReason
    from dothall_page.state.room.seats import Seats
    from dothall_page.state.room.session import Session

_SHOWING_PLAY = RoomRoute, WatchRoute, ContestPitRoute
_SHOWING_THE_QUEUE = RoomRoute, ClassHomeRoute


class Membership(Hooks):
    def __init__(self, shared: SharedState) -> None:
        super().__init__(shared)
        self._device, self._notices = shared.device, shared.notices
        #: These are the card shown to get in, and whether it waits for the outbox to be emptied.
        self._card, self._flushing = "", False
        #: The member was going here when they were asked whether to leave.
        self._destination: Route = PlayRoute()

    def refusal(self, route: Route) -> str:
        connection = self._device.connection
        if connection.available or "online" not in with_needs(route.needs):
            return ""
        if connection.blocked:
            return say("This site’s room server has no HTTPS, so the browser blocks online play.")
        if self._device.packaging.one_file:
            return say("Online play needs a Dot Hall site. This copy is a file.")
        return say("This site has no room server, so there is no online play here.")

    def stand_in(self, route: Route) -> Route | None:
        return CallingRoute() if self._shared.session and not self._inside else None

    @property
    def _seats(self) -> "Seats":
        from dothall_page.state.room.seats import Seats

        return Seats(self._shared.store, self._shared.tablet.learners)

    @property
    def _language(self) -> str:
        return self._shared.settings.current["lang"]

    @property
    def _session(self) -> "Session":
        assert self._shared.session
        return self._shared.session

    @property
    def _inside(self) -> "Session | None":
        return self._shared.session if self._shared.session and self._shared.session.ready else None

    @property
    def _paused(self) -> bool:
        """Whether a pause hides the screen. It never hides the question about leaving."""
        session = self._inside
        covered = session and session.view["paused"] and not (session.teaching or self._at_homework)
        return bool(covered) and not isinstance(self._shared.navigator.route, LeaveRoute)

    @property
    def _at_homework(self) -> bool:
        """Whether a pupil is at lessons with no teacher, where no pause or game may intrude."""
        roll = self._shared.session and self._shared.session.roll
        at_lessons = isinstance(self._shared.navigator.route, ClassHomeRoute | ClassLessonRoute)
        return bool(roll and not roll["attended"] and at_lessons)

    def cover(self) -> Region | None:
        """Hide the screen during a pause. If it may never end, say why and offer a way out."""
        if not (self._paused and (session := self._inside)):
            return None
        why = ""
        if not session.in_touch:
            why = say("Out of touch. Trying to get back…")
        elif session.roll and not session.roll["attended"]:
            why = say("The teacher’s screen is not connected.")
        words = tag("h1", say("Paused. Eyes on the teacher!"), tabindex=-1)
        way_out = (tag("p", why), button(say("Leave"), PlayRoute())) if why else None
        return region("paused", "main", join(words, way_out), id="paused")

    def reminder(self) -> Notice | None:
        """Say what is happening in the room, if the screen that is up does not show it."""
        if not (session := self._shared.session):
            return None
        from dothall_page.features.rooms.announcements import reminder
        from dothall_page.state.room.refusals import OUT_OF_STEP

        route = self._shared.navigator.route
        if session.outdated:
            return Notice(say(OUT_OF_STEP), lasting=True)
        if isinstance(route, ProjectorRoute) and route.window and session.in_touch:
            return None
        if session.roll and session.roll["queue"] and not isinstance(route, _SHOWING_THE_QUEUE):
            waiting = say("Waiting to be let in: {count}", count=len(session.roll["queue"]))
            return Notice(waiting, RoomRoute(session.code), say("Back to the class"), True)
        if not session.ready or self._paused or isinstance(route, _SHOWING_PLAY):
            return None
        if not session.in_touch:
            return Notice(say("Out of touch. Trying to get back…"), lasting=True)
        if self._at_homework or not (sentence := reminder(session.view)):
            return None
        if session.for_contests:
            return Notice(sentence, ContestPitRoute(session.code), say("Go to the pit"), True)
        return Notice(sentence, RoomRoute(session.code), say("Back to the game"), True)

    def question_before(self, route: Route) -> Route | None:
        """Ask before anyone leaves a room, whichever button or link led out of it."""
        session = self._inside
        if not session or _needs_a_session(route):
            return None
        self._destination = route
        return LeaveRoute(session.code)

    def prepare(self, route: Route, arrival: Arrival) -> None:
        """Join, create or leave a room, as the route that is coming up asks."""
        if isinstance(route, NewRoomRoute):
            self._enter().create(route.code or self._shared.games.chosen.board, {}, False, "", "")
        elif isinstance(route, OpenClassRoute):
            session, settings = self._enter(names=route.names), dict(route.settings)
            language = settings.get("lang", self._language)
            session.create(route.board, settings, True, route.lesson, language)
        elif route.in_room:
            self._join(route, arrival)
        else:
            self.leave()

    def walk_out(self, for_good: bool = False) -> None:
        """Leave the room and go on, now that the member has said that they mean to."""
        session, destination, router = self._session, self._destination, self._shared.navigator
        if for_good:
            session.credentials.give_up()
        self.leave()
        if for_good or session.credentials.borrowed:
            router.replace(destination, say("This device no longer controls the class."))
        else:
            router.replace(destination)
            way_back = RoomRoute(session.code), say("Go back in")
            self._notices.tell(self, Notice(say("You have left the room."), *way_back))

    def records_changed(self) -> None:
        """Read the names again, or give up control if another tab has given it up."""
        session = self._inside
        if session and session.teaching and not session.credentials.in_control:
            self.walk_out(for_good=True)
        elif session:
            session.credentials.reload_names()

    def changed_hands(self) -> None:
        self.leave()

    def leave(self) -> None:
        self._notices.withdraw(self)
        if self._shared.session:
            self._shared.session.close()
            self._shared.session.credentials.end_borrowing()
            for hooks in self._shared.hooks:
                hooks.room_left()
            self._shared.session, self._shared.outbox, self._destination = None, None, PlayRoute()
            self._card, self._flushing = "", False
            self._shared.settings.suggest("", False)
            self._shared.settings.impose({})
            give_names_in("")
            self._shared.navigator.forget_screens(_needs_a_session)

    def _join(self, route: Route, arrival: Arrival) -> None:
        # The server says that there is no such room, if this is not even a code.
        code, session = read_code(route.in_room) or route.in_room[:20], self._shared.session
        link = route if isinstance(route, RoomRoute) else RoomRoute()
        private, card = link.token, link.card
        staying = session and session.code == code and private in ("", session.credentials.token)
        if session and staying and not card:
            self._bring_names(session, link.names)
            return
        in_control = private or self._seats.controls(code, self._seats.token_for(code))
        if in_control and not card and self._shared.settings.linked_for_pupils:
            raise BadCode(say(NOT_FOR_PUPILS))
        # Borrowed control outlasts a reload, but is not handed to whoever opens the pupils' link.
        borrowed = self._seats.borrowed(code)
        if borrowed and arrival is Arrival.LINK:
            self._seats.end_borrowing(code, borrowed)
        # The last child's work can be sent only while this browser still holds their card.
        unsent = self._shared.saves.class_work
        flushing = bool(card) and not self._inside and unsent.waiting_for(code)
        entered = self._enter(code, private or self._seats.borrowed(code), link.names)
        self._card, self._flushing = card, flushing
        entered.join(self._language, "" if flushing else card, again=flushing)

    def _enter(self, code: str = "", private: str = "", names: str = "") -> "Session":
        from dothall_page.state.room.credentials import Credentials
        from dothall_page.state.room.outbox import Outbox
        from dothall_page.state.room.session import Session

        self.leave()
        shared, credentials = self._shared, Credentials(self._seats, code, private)
        session = Session(self._device, credentials, shared.run, self)
        shared.session, shared.outbox = session, Outbox(session, shared.saves.class_work)
        self._bring_names(session, names)
        return session

    def _bring_names(self, session: "Session", code: str) -> None:
        from dothall_page.state.room.class_names import ClassNames

        try:
            if code:
                session.credentials.bring_names(ClassNames.read(code))
        except BadCode as error:
            self.room_warned(str(error))

    def room_changed(self, before: "View | None") -> None:
        from dothall_page.features.rooms.announcements import what_changed

        session, router = self._session, self._shared.navigator
        settings = session.view["settings"]
        if session.teaching:
            # The projector writes numbers as the pupils' tablets do. The rest is the teacher's own.
            settings = {"notation": settings.get("notation", "")}
        self._shared.settings.impose(settings, in_class=bool(session.roll))
        give_names_in(session.roll["language"] if session.roll else "")
        route, room = router.route, RoomRoute(session.code)
        aside = bool(route.in_room) and not isinstance(route, RoomRoute)
        if session.roll and self._follow_the_class(session, before):
            return
        if not before:
            router.replace(route if aside else room)
            return
        sentence, new_game, new_pit, moved_on = what_changed(before, session.view)
        if new_game or moved_on:
            self._notices.withdraw(self)
        if new_game and aside:
            router.replace(room)
            sentence = sentence or say("Your new game has begun.")
        if new_pit:
            router.forget_screens(lambda kept: isinstance(kept, ContestPitRoute))
            if isinstance(route, ContestPitRoute):
                router.replace(route if session.contest and session.contest["mine"] else room)
        if sentence:
            self.room_warned(sentence)

    def _follow_the_class(self, session: "Session", before: "View | None") -> bool:
        """Act on a change in the class, and return whether it took the member to another screen."""
        from dothall_page.features.rooms.class_changes import support_in, where_to_go

        assert self._shared.outbox
        assert session.roll
        if self._flushing:
            with_the_card = RoomRoute(session.code, card=self._card)
            self._shared.outbox.flush(lambda: self._shared.navigator.replace(with_the_card))
            return True
        if before and not session.teaching:
            self._shared.outbox.take_back_what_was_lost(before)
        self._shared.outbox.send()
        if session.teaching:
            self._as_the_teacher(session, before)
        elif not before:
            note_pupil(self._shared.store, session.code)
        for hooks in self._shared.hooks:
            hooks.class_changed()
        support, router = support_in(session.view), self._shared.navigator
        if support and not (before and support_in(before) == support):
            self._shared.settings.suggest(support["language"], support["reading"])
        if not (destination := where_to_go(before, session, router.route)):
            return False
        if destination.projecting:
            self._shared.settings.show_names(False)
        if destination.route and before:
            self._notices.withdraw(self)
        if destination.route:
            router.forget_screens(_needs_a_session)
            router.replace(destination.route, destination.sentence)
        return bool(destination.route)

    def _as_the_teacher(self, session: "Session", before: "View | None") -> None:
        roll = session.roll
        assert roll
        # A pupil who has been removed keeps their name for as long as that can be undone.
        kept = {*map(int, roll["cards"]), *(one["member"] for one in roll["set_aside"])}
        session.credentials.forget_names({*range(1, roll["dealt"] + 1)} - kept)
        made_as = {n: card["made_as"] for n, card in roll["cards"].items()}
        session.credentials.check_member_numbers(made_as)
        if not before or before["roll"]["ended"] != roll["ended"]:
            session.credentials.set_opens_at_start(not roll["ended"])
        if not (before or session.credentials.borrowed):
            note_teacher(self._shared.store)
        if self._card:
            self._card = ""
            self.room_warned(say("This browser controls the class. A card needs another one."))

    def room_waiting(self, waiting: "Waiting") -> None:
        give_names_in(waiting["language"])
        note_pupil(self._shared.store, self._session.code)

    def room_ended(self, why: "RefusalReason") -> None:
        from dothall_page.state.room.refusals import sentence_for

        session, destination, router = self._session, self._destination, self._shared.navigator
        card, credentials = self._card, session.credentials
        in_control = credentials.in_control
        if self._flushing:
            self._enter(session.code).join(self._language, card)
            return
        if session.asked_to_erase or (why == "left" and not session.roll):
            credentials.give_up()
        credentials.turned_away()
        store = self._shared.store
        if why == "no-room" and pupils_class(store) == session.code != "":
            note_pupil(store, "")
        self.leave()
        if session.asked_to_erase:
            router.replace(MyClassesRoute(), say("The class has been erased."))
        elif in_control and why in ("no-room", "ended", "wrong-key") and not credentials.borrowed:
            credentials.set_opens_at_start(False)
            router.replace(MyClassesRoute(), say("The server no longer has that class."))
        elif why == "left" and session.ready and not session.roll:
            router.replace(destination, sentence_for(why))
        elif why == "which-card" or (why == "left" and session.roll):
            signed_out = say("This tablet is signed out. Tap your picture, or scan your card.")
            router.replace(PickCardRoute(session.code), signed_out if session.ready else "")
        elif why == "wrong-card" and (typed := read_card_code(card)):
            check = say("No card in this class has that code. Check it again.")
            router.replace(PickCardRoute(session.code, typed), check)
        elif why in ("wrong-card", "turned-away", "too-many-guesses", "locked"):
            router.replace(PickCardRoute(session.code), sentence_for(why))
        elif in_control or why == "wrong-key" or not session.code:
            router.replace(GamesRoute(), sentence_for(why))
        else:
            router.replace(JoinRoute("" if session.ready else session.code, sentence_for(why)))

    def room_warned(self, sentence: str) -> None:
        self._notices.tell(self, Notice(sentence))


def _needs_a_session(route: Route) -> bool:
    return bool(route.in_room) or isinstance(route, NewRoomRoute | OpenClassRoute)
