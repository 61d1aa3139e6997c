"""The page as a whole. Every change comes through `run`, which then redraws."""

import traceback
from collections.abc import Callable
from functools import partial

from dothall.codes import load
from dothall.core.grid import Point
from dothall.core.links import read_link
from dothall.core.markup import Markup, join
from dothall.core.words import say
from dothall.registry import GAMES
from dothall_page import routes
from dothall_page.actions import (
    Action,
    Back,
    Copy,
    Dismiss,
    Drag,
    NextChallenge,
    OpenInNewTab,
    Press,
    Preview,
    Printing,
    PrintPage,
    SaveCopy,
    ShowNames,
    Tap,
    ToggleReading,
    ToggleSound,
)
from dothall_page.features.lesson_player.hooks import InCourse
from dothall_page.features.play.journey import next_challenge
from dothall_page.features.rooms.membership import Membership
from dothall_page.platform.device import Device
from dothall_page.routes.lessons import AboutLessons, HandIn, Lesson, PickCard
from dothall_page.routing.addresses import Addresses
from dothall_page.routing.reading import pinned_by
from dothall_page.routing.regions import Region, markup_of
from dothall_page.routing.screen import Navigator, Visit
from dothall_page.shell.announcer import Announcer
from dothall_page.shell.first_screen import FirstScreen
from dothall_page.shell.frame_history import FrameHistory
from dothall_page.shell.history_owners import Eras
from dothall_page.shell.notice_bar import notice_bar
from dothall_page.shell.opening_history import OpeningHistory
from dothall_page.shell.placeholders import CarryOn, paused_view
from dothall_page.shell.redraw import Redraw
from dothall_page.shell.router import Router
from dothall_page.shell.screen_maker import ScreenMaker
from dothall_page.shell.storage_notices import StorageNotices
from dothall_page.state.games.local_games import LocalGames
from dothall_page.state.games.saved_game import SavedGame
from dothall_page.state.jobs import Tasks
from dothall_page.state.learners import PICTURES, Learners
from dothall_page.state.migration import move_in
from dothall_page.state.notices import Notice, Notices
from dothall_page.state.records.device import LAST_SEAT
from dothall_page.state.saves import Saves
from dothall_page.state.saving_copies import Copies
from dothall_page.state.settings import Settings
from dothall_page.state.shared_tablet import SharedTablet, follow_clearing
from dothall_page.storage.store import Store


class App:
    def __init__(self, device: Device) -> None:
        if device.edition.start:
            device = device._replace(history=OpeningHistory(device.history, device.edition.start))
        self._notices = Notices()
        self._course = InCourse(device, self._notices, self.run)
        self._device = device = self._course.device
        self._storage_notices = told = StorageNotices(self._notices, device.display.confined)
        self._store = store = Store(
            device.storage, device.clock, self._records_changed, told.tell_of_damage
        )
        move_in(store)
        follow_clearing(store)
        self._learners, self.saves, display = Learners(store), Saves(store), device.display
        self.settings = Settings(display, self.saves)
        self._addresses = Addresses(self.settings, device.edition)
        link = read_link(device.history.address())
        self._addresses.follow(link)
        history, eras = device.history, Eras(store, lambda: self._teaching)
        if history.frame is not None:
            history = FrameHistory(history, store, eras)
        self.games = LocalGames(self.saves, pinned_by(link))
        self._tablet = SharedTablet(
            self._learners, self.saves, self.games, self._change_hands, self.settings.apply
        )
        self._membership = Membership(
            device, self._tablet, self.settings, self._notices, self.run, lambda: self.router
        )
        tasks = Tasks(device.clock, device.downloads, self.run)
        self._copies = Copies(
            store, self._learners, device.downloads, device.clock, tasks, display.confined
        )
        shared = self.saves, self.games, self.settings, self._addresses, self._membership
        self._maker = maker = ScreenMaker(device, *shared, self._tablet, self._course, self._copies)
        self.router: Router = Router(
            history,
            self._addresses,
            maker,
            device.downloads,
            display,
            self._new_visit,
            eras,
        )
        self._redraw = Redraw(display, self._after_frame)
        self._announcer = Announcer(device.speaker, self.settings)
        draw = partial(self._own_game_drawn, maker)
        self._first_screen = FirstScreen(self._tablet, self.settings, tasks, draw)
        self._running = False
        #: Exceptions since the child last got something done.
        self._failures = 0

    @property
    def troubled(self) -> bool:
        return bool(self._failures)

    @property
    def _teaching(self) -> bool:
        """Whether the screen is one of the teacher's."""
        if session := self._membership.session:
            return session.teaching
        route = self.router.route
        hers = isinstance(route, AboutLessons | routes.MyClasses | routes.NewClass)
        return hers and not isinstance(route, Lesson | HandIn | PickCard)

    def start(self) -> None:
        def begin() -> None:
            self._tell_of_failure()
            self.games.carry_on()
            self.router.follow_address()
            self._say_who_is_playing()

        self.run(begin)

    def _say_who_is_playing(self) -> None:
        """A lesson's link goes straight there, though the last child may have left."""
        route = self.router.route
        asks_anyway = isinstance(route, routes.Who | routes.MoveIn) or routes.room_of(route)
        if self._learners.unsure and not (asks_anyway or self._notices.showing):
            sentence = say("Playing as {name}.", name=say(PICTURES[self._learners.picture]))
            self._notices.tell(self, Notice(sentence, self._maker.not_me(route), say("Not me")))

    def address_changed(self) -> None:
        self.run(self.router.follow_address)

    def resized(self) -> None:
        self.router.screen.resized()

    def old_keys_changed(self) -> None:
        """Take in what a tab of an earlier release may have written."""
        move_in(self._store)
        self._records_changed()

    def page_hidden(self, for_good: bool) -> None:
        if self._first_screen.due:
            self.run(self._first_screen.keep)
        if self._device.edition.scorm:
            self.run(partial(self._course.page_hidden, for_good))
        self._save(at_once=True)

    def page_shown(self) -> None:
        if session := self._membership.session:
            session.check_in()

    def dispatch(self, action: Action) -> None:
        self.run(partial(self._act, action), board_first=isinstance(action, Tap | Drag))

    def dispatch_late(self, action: Action) -> None:
        """The child did this before they could see any notice, so the notice stays."""
        self.run(partial(self._carry_out, action))

    def action_for_key(self, key: str, point: Point | None) -> Action | None:
        return None if self._membership.paused else self.router.screen.action_for_key(key, point)

    def run(self, change: Callable[[], None], board_first: bool = False) -> None:
        """Make a change, and redraw. Events, timers and messages all come through here."""
        if self._running:
            change()
            return
        self._running = True
        try:
            change()
            self._draw(board_first)
        except Exception:
            traceback.print_exc()
            self._failures += 1
            self.router.show_trouble(self._carry_on)
            self._draw()
        finally:
            self._running = False
            self._save()

    def _save(self, at_once: bool = False) -> None:
        self._store.save(at_once)
        self._course.save(at_once)

    def view(self) -> tuple[Region, Region]:
        router, forbidden = self.router, self._device.display.tabs_forbidden
        address = self._addresses.shared(router.route) if forbidden else None
        membership = self._membership
        notice = self._notices.showing or membership.reminder or self._copies.offer(self._teaching)
        main = paused_view(membership.stranded) if membership.paused else router.screen.view()
        bar = notice_bar(notice, router.visit.tasks.fetching, address)
        main = self._announcer.with_buttons(main)
        session = membership.session
        if router.screen.has_names or (session and session.ticket.names.pupils):
            # A browser translates a page by sending its words away.
            return _untranslated(bar), _untranslated(main)
        return bar, main

    def _draw(self, board_first: bool = False) -> None:
        self.router.screen.update()
        bar, main = self.view()
        self._redraw.draw((bar, main), board_first)
        # Writing the address is slow too, so it waits with the words.
        if not self._redraw.behind:
            self.router.write_address()
            self._announcer.follow(self.router.screen, main)
            self._first_screen.follow()

    def _own_game_drawn(self, maker: ScreenMaker) -> Markup:
        main = maker.own_game(self._new_visit(self.router)).view()
        return join(
            map(markup_of, (notice_bar(None, False, None), self._announcer.with_buttons(main)))
        )

    def _after_frame(self, change: Callable[[], None]) -> None:
        self._device.clock.after_frame(partial(self.run, change))

    def _new_visit(self, navigator: Navigator) -> Visit:
        tasks = Tasks(self._device.clock, self._device.downloads, self.run)
        return Visit(navigator, tasks, self._notices)

    def _act(self, action: Action) -> None:
        if self.router.leaving:
            return
        if not isinstance(action, CarryOn):
            self._failures = 0
        idle = isinstance(action, Press | Preview | Printing | OpenInNewTab) or (
            isinstance(action, Tap) and action.echo
        )
        if not idle:
            # The child has gone on to something else.
            self.router.stay_here()
            self._notices.dismiss()
        self._carry_out(action)
        if not idle:
            self._announcer.wake()

    def _carry_out(self, action: Action) -> None:
        router, display = self.router, self._device.display
        match action:
            case routes.Route():
                router.go(action)
            case NextChallenge(game, after):
                route = next_challenge(GAMES[game], self.saves.progress, after)
                if isinstance(route, routes.Play):
                    self.games.begin(SavedGame.at(load(route.code), route.seats))
                    route = routes.Play()
                router.go(route)
            case Back():
                router.back()
            case Copy(element_id) if display.copy(element_id):
                router.visit.tell(say("Copied."), briefly=True)
            case Copy():
                router.visit.tell(say("Now copy the selected text."))
            case OpenInNewTab():
                display.open_tab(self._addresses.of(router.route))
            case SaveCopy():
                tell = partial(self._storage_notices.tell_of_copy, router, action)
                self._copies.save(action, tell)
            case PrintPage():
                display.print_page()
                if display.confined:
                    router.visit.tell(
                        say("Nothing to print? This frame may not allow it."), OpenInNewTab()
                    )
            case Printing(begun):
                router.screen.printing(begun)
            case ShowNames(shown):
                self.settings.show_names(shown)
            case ToggleSound():
                self._announcer.toggle_sound()
            case ToggleReading():
                if not self._announcer.toggle_reading():
                    router.visit.tell(say("This device has no voice of its own for this language."))
            case Dismiss():
                pass
            case _:
                router.screen.act(action)

    def _records_changed(self) -> None:
        def take_in() -> None:
            teaching = self._teaching
            if cleared := follow_clearing(self._store):
                self._membership.leave()
            if self._tablet.follow_removal() and (cleared or not teaching):
                reset = "" if self._learners.asking else say("Your work was reset in another tab.")
                self.router.replace(routes.Play(), reset)
            self.settings.apply()
            self._membership.check_the_ticket()
            self._tell_of_failure()

        self.run(take_in)

    def _tell_of_failure(self) -> None:
        self._storage_notices.follow(self._store.failing, bool(self._copies.offer(self._teaching)))

    def _change_hands(self) -> None:
        """Forget the last learner, and take up the one who is playing now."""
        # A child's reset in another tab is nothing to do with the class that she is running.
        if not self._teaching:
            self._membership.leave()
            self._store.forget(LAST_SEAT)
        self._copies.unconfirmed = None
        self.settings.apply()
        self.games.forget()
        # The Back button must lead to no game or seat of another child, or from before a reset.
        self.router.forget_ended_eras()
        self.games.carry_on()

    def _carry_on(self) -> None:
        """First the same screen again. If that fails too, the one before, or the move before."""
        route = self.router.route
        if self._failures < 2:
            self.router.reopen()
        elif isinstance(route, routes.Play):
            timeline = self.games.timeline
            self.games.change(timeline.undone() or timeline)
            self.router.reopen()
        else:
            self.router.replace(route.parent)


def _untranslated(region: Region) -> Region:
    return region._replace(attributes=region.attributes | {"translate": "no"})
