"""Being in a room. It is above the screens, so a pause or a new game reaches any of them."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from dothall.core.errors import BadCode
from dothall.core.words import say
from dothall.rooms.names import give_names_in, read_card_code
from dothall_page import routes
from dothall_page.platform.device import Device
from dothall_page.routes import Route, room_of
from dothall_page.routes.lessons import AboutLessons, ClassHome, PickCard
from dothall_page.state.games.local_games import Arrival
from dothall_page.state.jobs import Run, Tasks
from dothall_page.state.notices import Notice, Notices
from dothall_page.state.roles import note_pupil, note_teacher, pupils_class
from dothall_page.state.settings import Settings
from dothall_page.state.shared_tablet import SharedTablet

# All of these are in the archive called `online`, which is here whenever there is a session.
if TYPE_CHECKING:
    from dothall.rooms.views import View, Waiting
    from dothall_page.features.reports.mark_keeper import MarkKeeper
    from dothall_page.state.room.outbox import Outbox
    from dothall_page.state.room.refusals import Why
    from dothall_page.state.room.seats import Seats
    from dothall_page.state.room.session import Session

_SHOWING_PLAY = routes.Room, routes.Watch, routes.ContestPit
_SHOWING_THE_QUEUE = routes.Room, ClassHome


class Steering(Protocol):
    """What a room may do to the screens."""

    @property
    def route(self) -> Route: ...

    def replace(self, route: Route, saying: str = "") -> None: ...

    def forget_screens(self, unwanted: Callable[[Route], bool]) -> None: ...


class Membership:
    def __init__(
        self,
        device: Device,
        tablet: SharedTablet,
        settings: Settings,
        notices: Notices,
        run: Run,
        router: Callable[[], Steering],
    ) -> None:
        self._device, self._tablet, self._settings = device, tablet, settings
        self._notices, self._run, self._router = notices, run, router
        self._games, self._work = tablet.games, tablet.saves.class_work
        self.session: Session | None = None
        self.outbox: Outbox | None = None
        self._keeper: MarkKeeper | None = None
        #: These end when the room is left.
        self._tasks = Tasks(device.clock, device.downloads, run)
        #: The card that was shown to get in, and whether it is waiting for the outbox.
        self._card, self._flushing = "", False
        #: Where the member was going when they were asked whether to leave.
        self._bound_for: Route = routes.Play()

    @property
    def seats(self) -> "Seats":
        from dothall_page.state.room.seats import Seats

        return Seats(self._tablet.saves.store, self._tablet.learners)

    @property
    def _language(self) -> str:
        return self._settings.current["lang"]

    @property
    def mark_keeper(self) -> "MarkKeeper":
        """The keeper of the class's marks, for its teacher. It needs the archive `classes`."""
        from dothall_page.features.reports.mark_keeper import MarkKeeper

        assert self.session
        if not self._keeper:
            self._keeper = MarkKeeper(self.session, self._tablet.saves.store, self._tasks)
        return self._keeper

    @property
    def _inside(self) -> "Session | None":
        return self.session if self.session and self.session.ready else None

    @property
    def paused(self) -> bool:
        """The way out is never covered."""
        session = self._inside
        covered = session and session.view["paused"] and not (session.teaching or self._at_homework)
        return bool(covered) and not isinstance(self._router().route, routes.Leave)

    @property
    def _at_homework(self) -> bool:
        """A pause or a game that the teacher has walked away from must not follow pupils home."""
        roll = self.session and self.session.roll
        unattended = bool(roll and not roll["attended"])
        return unattended and isinstance(self._router().route, AboutLessons)

    @property
    def stranded(self) -> str:
        """Why a pause may never end, if there is a reason."""
        session = self._inside
        if session and not session.in_touch:
            return say("Out of touch. Trying to get back…")
        away = session and session.roll and not session.roll["attended"]
        return say("The teacher’s screen is not connected.") if away else ""

    @property
    def reminder(self) -> Notice | None:
        """What is happening in the room, on a screen that does not show it."""
        if not (session := self.session):
            return None
        from dothall_page.features.rooms.announcements import reminder
        from dothall_page.state.room.refusals import OUT_OF_STEP

        route = self._router().route
        if session.outdated:
            return Notice(say(OUT_OF_STEP), lasting=True)
        if session.roll and session.roll["queue"] and not isinstance(route, _SHOWING_THE_QUEUE):
            waiting = say("Waiting to be let in: {count}", count=len(session.roll["queue"]))
            return Notice(waiting, routes.Room(session.code), say("Back to the class"), True)
        if not session.ready or self.paused or isinstance(route, _SHOWING_PLAY):
            return None
        if not session.in_touch:
            return Notice(say("Out of touch. Trying to get back…"), lasting=True)
        if self._at_homework or not (sentence := reminder(session.view)):
            return None
        if session.for_contests:
            return Notice(sentence, routes.ContestPit(session.code), say("Go to the pit"), True)
        return Notice(sentence, routes.Room(session.code), say("Back to the game"), True)

    def question_before(self, route: Route) -> Route | None:
        """Nobody leaves a room without being asked, whichever button or link led out of it."""
        session = self._inside
        if not session or _needs_a_session(route):
            return None
        self._bound_for = route
        return routes.Leave(session.code)

    def follow(self, route: Route, arrival: Arrival) -> None:
        """Join, create or leave a room, as the route that is coming up asks."""
        if isinstance(route, routes.NewRoom):
            self._enter().create(route.code or self._games.now.board, {}, False, "", "")
        elif isinstance(route, routes.OpenClass):
            session, settings = self._enter(names=route.names), dict(route.settings)
            language = settings.get("lang", self._language)
            session.create(route.board, settings, True, route.lesson, language)
        elif room_of(route):
            self._join(route, arrival)
        else:
            self.leave()

    def walk_out(self, for_good: bool = False) -> None:
        """The member has said that they mean to."""
        session, destination = self.session, self._bound_for
        assert session
        if for_good:
            session.ticket.give_up()
        self.leave()
        if for_good or session.ticket.borrowed:
            self._router().replace(destination, say("This device no longer controls the class."))
        else:
            self._router().replace(destination)
            way_back = routes.Room(session.code), say("Go back in")
            self._notices.tell(self, Notice(say("You have left the room."), *way_back))

    def check_the_ticket(self) -> None:
        """Control that another tab has given up is given up here too."""
        session = self._inside
        if session and session.teaching and not session.ticket.held:
            self.walk_out(for_good=True)
        elif session:
            session.ticket.take_in_names()

    def leave(self) -> None:
        self._notices.withdraw(self)
        if self.session:
            self.session.close()
            self.session.ticket.put_down()
            self._tasks.cancel_all()
            self._keeper = None
            self.session, self.outbox, self._bound_for = None, None, routes.Play()
            self._card, self._flushing = "", False
            self._settings.suggest("", False)
            self._settings.impose({})
            give_names_in("")
            self._router().forget_screens(_needs_a_session)

    def _join(self, route: Route, arrival: Arrival) -> None:
        from dothall.rooms.names import read_code

        # The server says that there is no such room, if this is not even a code.
        code, session = read_code(room_of(route)) or room_of(route)[:20], self.session
        link = route if isinstance(route, routes.Room) else routes.Room()
        private, card = link.token, link.card
        if session and session.code == code and private in ("", session.ticket.token) and not card:
            self._bring_names(session, link.names)
            return
        # Borrowed control outlasts a reload, but is not handed to whoever opens the pupils' link.
        borrowed = self.seats.borrowed(code)
        if borrowed and arrival is Arrival.LINK:
            self.seats.give_back(code, borrowed)
        # The last child's work can be sent only while this browser still holds their card.
        flushing = bool(card) and not self._inside and self._work.waiting_for(code)
        entered = self._enter(code, private or self.seats.borrowed(code), link.names)
        self._card, self._flushing = card, flushing
        entered.join(self._language, "" if flushing else card, again=flushing)

    def _enter(self, code: str = "", private: str = "", names: str = "") -> "Session":
        from dothall_page.state.room.credentials import Ticket
        from dothall_page.state.room.outbox import Outbox
        from dothall_page.state.room.session import Session

        self.leave()
        device, ticket = self._device, Ticket(self.seats, code, private)
        self.session = Session(device.connection, device.clock, ticket, self._run, self)
        self.outbox = Outbox(self.session, self._work)
        self._bring_names(self.session, names)
        return self.session

    def _bring_names(self, session: "Session", code: str) -> None:
        from dothall_page.state.room.class_names import ClassNames

        try:
            if code:
                session.ticket.bring_names(ClassNames.read(code))
        except BadCode as error:
            self.room_warned(str(error))

    def room_changed(self, before: "View | None") -> None:
        from dothall_page.features.rooms.announcements import tidings_of

        session, router = self.session, self._router()
        assert session
        settings = session.view["settings"]
        if session.teaching:
            # The projector writes sums as the pupils' tablets do. The rest is the teacher's own.
            settings = {"notation": settings.get("notation", "")}
        self._settings.impose(settings, in_class=bool(session.roll))
        give_names_in(session.roll["language"] if session.roll else "")
        route, room = router.route, routes.Room(session.code)
        aside = bool(room_of(route)) and not isinstance(route, routes.Room)
        if session.roll and self._follow_the_roll(session, before):
            return
        if not before:
            router.replace(route if aside else room)
            return
        sentence, new_game, new_pit, moved_on = tidings_of(before, session.view)
        if new_game or moved_on:
            self._notices.withdraw(self)
        if new_game and aside:
            router.replace(room)
            sentence = sentence or say("Your new game has begun.")
        if new_pit:
            router.forget_screens(lambda kept: isinstance(kept, routes.ContestPit))
            if isinstance(route, routes.ContestPit):
                router.replace(route if session.contest and session.contest["mine"] else room)
        if sentence:
            self.room_warned(sentence)

    def _follow_the_roll(self, session: "Session", before: "View | None") -> bool:
        """True if that took the member to another screen."""
        from dothall_page.features.rooms.class_changes import roll_call, support_in

        assert self.outbox
        assert session.roll
        if self._flushing:
            with_the_card = routes.Room(session.code, card=self._card)
            self.outbox.flush(lambda: self._router().replace(with_the_card))
            return True
        if before and not session.teaching:
            self.outbox.take_back_what_was_lost(before["roll"])
        self.outbox.send()
        if session.teaching:
            self._as_the_teacher(session, before)
        elif not before:
            note_pupil(self._tablet.saves.store, session.code)
        support, router = support_in(session.view), self._router()
        if support and not (before and support_in(before) == support):
            self._settings.suggest(support["language"], support["reading"])
        if not (call := roll_call(before, session.view, session.code, router.route)):
            return False
        if call.projecting:
            self._settings.show_names(False)
        if call.route and before:
            self._notices.withdraw(self)
        if call.route:
            router.forget_screens(_needs_a_session)
            router.replace(call.route, call.sentence)
        return bool(call.route)

    def _as_the_teacher(self, session: "Session", before: "View | None") -> None:
        roll = session.roll
        assert roll
        # A pupil who has been removed keeps their name for as long as that can be undone.
        kept = {*map(int, roll["cards"]), *(one["member"] for one in roll["set_aside"])}
        session.ticket.forget_names({*range(1, roll["dealt"] + 1)} - kept)
        session.ticket.check_places({n: card["made_as"] for n, card in roll["cards"].items()})
        if not before or before["roll"]["ended"] != roll["ended"]:
            session.ticket.open_on_it(not roll["ended"])
        if not (before or session.ticket.borrowed):
            note_teacher(self._tablet.saves.store)
        self._tasks.fetch("keeper", ("classes",), lambda: self.mark_keeper.follow(), lambda: None)
        if self._card:
            self._card = ""
            self.room_warned(say("This browser controls the class. A card needs another one."))

    def room_waiting(self, waiting: "Waiting") -> None:
        assert self.session
        give_names_in(waiting["language"])
        note_pupil(self._tablet.saves.store, self.session.code)

    def room_ended(self, why: "Why") -> None:
        from dothall_page.state.room.refusals import sentence_for

        session, destination, router = self.session, self._bound_for, self._router()
        assert session
        card, ticket, hers = self._card, session.ticket, session.ticket.held
        if self._flushing:
            self._enter(session.code).join(self._language, card)
            return
        if session.asked_to_erase or (why == "left" and not session.roll):
            ticket.give_up()
        ticket.turned_away()
        store = self._tablet.saves.store
        if why == "no-room" and pupils_class(store) == session.code != "":
            note_pupil(store, "")
        self.leave()
        if session.asked_to_erase:
            router.replace(routes.MyClasses(), say("The class has been erased."))
        elif hers and why in ("no-room", "ended", "wrong-key") and not ticket.borrowed:
            ticket.open_on_it(False)
            router.replace(routes.MyClasses(), say("The server no longer has that class."))
        elif why == "left" and session.ready and not session.roll:
            router.replace(destination, sentence_for(why))
        elif why == "which-card" or (why == "left" and session.roll):
            signed_out = say("This tablet is signed out. Tap your picture, or scan your card.")
            router.replace(PickCard(session.code), signed_out if session.ready else "")
        elif why == "wrong-card" and (typed := read_card_code(card)):
            check = say("No card in this class has that code. Check it again.")
            router.replace(PickCard(session.code, typed), check)
        elif why in ("wrong-card", "turned-away", "too-many-guesses", "locked"):
            router.replace(PickCard(session.code), sentence_for(why))
        elif hers or why == "wrong-key" or not session.code:
            router.replace(routes.Games(), sentence_for(why))
        else:
            router.replace(routes.Join("" if session.ready else session.code, sentence_for(why)))

    def room_warned(self, sentence: str) -> None:
        self._notices.tell(self, Notice(sentence))


def _needs_a_session(route: Route) -> bool:
    return bool(room_of(route)) or isinstance(route, routes.NewRoom | routes.OpenClass)
