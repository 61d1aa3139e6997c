"""The page as a whole. Every change comes through `run`, which then redraws."""

import contextlib
import traceback
from collections.abc import Callable
from functools import partial

from dothall.codes import load
from dothall.grid import Point
from dothall.links import read_link
from dothall.markup import Markup, join
from dothall.registry import GAMES
from dothall.words import say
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
    ShowNames,
    Tap,
    ToggleReading,
    ToggleSound,
)
from dothall_page.platform.device import Device
from dothall_page.platform.frame_history import FrameHistory
from dothall_page.platform.storage import StorageError
from dothall_page.routes.addresses import Addresses
from dothall_page.routes.journey import next_challenge
from dothall_page.routes.reading import pinned_by
from dothall_page.screens.screen import Navigator, Visit
from dothall_page.shell.announcer import Announcer
from dothall_page.shell.in_course import InCourse
from dothall_page.shell.membership import Membership
from dothall_page.shell.notice_bar import notice_bar
from dothall_page.shell.opening import OpeningHistory
from dothall_page.shell.placeholders import CarryOn, paused_view
from dothall_page.shell.redraw import Redraw
from dothall_page.shell.router import Router
from dothall_page.shell.screen_maker import ScreenMaker
from dothall_page.shell.still import Still
from dothall_page.state.learners import PICTURES, Learners, LearnersStorage
from dothall_page.state.local_games import LocalGames
from dothall_page.state.notices import Notice, Notices
from dothall_page.state.safe_storage import PREFIX, SafeStorage
from dothall_page.state.saved_game import SavedGame
from dothall_page.state.saves import Saves
from dothall_page.state.settings import Settings
from dothall_page.state.shared_tablet import SharedTablet
from dothall_page.state.tasks import Tasks
from dothall_page.widgets.regions import Region, markup_of


class App:
    def __init__(self, device: Device) -> None:
        if device.edition.start:
            device = device._replace(history=OpeningHistory(device.history, device.edition.start))
        self._notices = Notices()
        self._course = InCourse(device, self._notices, self.run)
        device = self._course.device
        self._learners = learners = Learners(device.storage, device.tab_storage)
        device = device._replace(
            storage=LearnersStorage(device.storage, lambda: learners.playing),
            tab_storage=LearnersStorage(device.tab_storage, lambda: learners.playing),
        )
        self._device, display = device, device.display
        self.saves = Saves(
            SafeStorage(device.storage, self._notices, display.confined), device.clock
        )
        self.settings = Settings(display, self.saves, device.tab_storage)
        self._addresses = Addresses(self.settings, device.edition)
        link = read_link(device.history.address())
        self._addresses.follow(link)
        self.saves.follow_era()
        history = device.history
        if history.frame is not None:
            history = FrameHistory(history, device.tab_storage, self.saves.era)
        self.games = LocalGames(self.saves, pinned_by(link))
        self._membership = Membership(
            device,
            self.games,
            self.saves.lesson_work,
            self.settings,
            self._notices,
            self.run,
            lambda: self.router,
        )
        shared = self.saves, self.games, self.settings, self._addresses, self._membership
        self._tablet = SharedTablet(learners, self.saves, self.games, self._change_hands)
        maker = ScreenMaker(device, *shared, self._tablet, self._course, self._reset)
        self.router: Router = Router(
            history,
            self._addresses,
            maker,
            device.downloads,
            display,
            self._new_visit,
            self._era,
        )
        self._redraw = Redraw(display, self._after_frame)
        self._announcer = Announcer(device.speaker, self.settings)
        self._still = Still(
            device.storage,
            self.saves,
            self.games,
            self.settings,
            Tasks(device.clock, device.downloads, self.run),
            partial(self._own_game_drawn, maker),
        )
        self._running = False
        #: Exceptions since the child last got something done.
        self._failures = 0

    @property
    def troubled(self) -> bool:
        return bool(self._failures)

    def start(self) -> None:
        def begin() -> None:
            self._take_in_the_save()
            self.games.carry_on()
            link = self._device.history.address()
            self.router.follow_address()
            self._say_who_is_playing(link)

        self.run(begin)

    def _say_who_is_playing(self, link: str) -> None:
        """A lesson's link goes straight there, though the last child may have left."""
        route = self.router.route
        asks_anyway = isinstance(route, routes.Who | routes.MoveIn) or routes.room_of(route)
        if self._learners.unsure and not (asks_anyway or self._notices.showing):
            sentence = say("Playing as {name}.", name=say(PICTURES[self._learners.picture]))
            self._notices.tell(self, Notice(sentence, routes.Who(link=link), say("Not me")))

    def address_changed(self) -> None:
        self.run(self.router.follow_address)

    def resized(self) -> None:
        self.router.screen.resized()

    def storage_changed(self) -> None:
        def take_in() -> None:
            self._take_in_the_save()
            self._membership.check_the_ticket()

        self.run(take_in)

    def page_hidden(self, for_good: bool) -> None:
        if self._still.due:
            self.run(self._still.keep)
        if self._device.edition.scorm:
            self.run(partial(self._course.page_hidden, for_good))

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
            # A sleeping tab hears of no Reset, and must not write back what that removed.
            if self.saves.follow_era():
                self._start_afresh()
                self.router.replace(routes.Play(), say("All clear for the next class."))
            elif self._tablet.follow_removal():
                self.router.replace(routes.Who())
            else:
                change()
            self._draw(board_first)
        except Exception:
            traceback.print_exc()
            self._failures += 1
            self.router.show_trouble(self._carry_on)
            self._draw()
        finally:
            self._running = False

    def view(self) -> tuple[Region, Region]:
        router, forbidden = self.router, self._device.display.tabs_forbidden
        address = self._addresses.shared(router.route) if forbidden else None
        membership = self._membership
        notice = self._notices.showing or membership.reminder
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
            self._still.follow()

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

    def _take_in_the_save(self) -> None:
        self.saves.refresh()
        self.settings.apply()

    def _reset(self) -> None:
        self.saves.refresh()
        self._learners.back_to_one()
        self.saves.reset()
        self._start_afresh()

    @property
    def _era(self) -> str:
        """The Back button must lead to no game or seat from before a Reset, or of another child."""
        return self.saves.era + self._learners.playing

    def _forget_the_learner(self) -> None:
        self._membership.leave()
        self.saves.change_learner()
        self.settings.apply()
        self.games.forget()
        self.router.begin_era(self._era)

    def _change_hands(self) -> None:
        self._forget_the_learner()
        self.games.carry_on()

    def _start_afresh(self) -> None:
        """Forget, in this tab, all that a Reset has removed from the browser."""
        self._learners.back_to_one()
        self._learners.refresh()
        # No game is taken up: the tab that did the Reset may not have removed them all yet.
        self._forget_the_learner()
        self._notices.clear()
        self._device.window_name.remove(PREFIX)
        with contextlib.suppress(StorageError):
            for key in self._device.tab_storage.keys_from(PREFIX):
                self._device.tab_storage.remove(key)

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
