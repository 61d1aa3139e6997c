"""`App` is the page as a whole. Every change comes through its `run`, which then redraws."""

import traceback
from collections.abc import Callable
from functools import partial

from dothall.core.grid import Point
from dothall.core.links import read_link
from dothall.core.markup import Markup, join
from dothall.core.words import say
from dothall_page.actions import (
    Action,
    Back,
    CloseMore,
    CopyText,
    Dismiss,
    Drag,
    OpenInNewTab,
    OpenMore,
    Press,
    Preview,
    Printing,
    PrintInNewTab,
    PrintPage,
    ShowNames,
    Tap,
    ToggleFullScreen,
    ToggleReading,
    ToggleSound,
)
from dothall_page.feature_list import FEATURES, HomeRoute
from dothall_page.platform.device import Device
from dothall_page.routing import (
    Region,
    Route,
    Screen,
    SharedState,
    Visit,
    markup_of,
    open_screen,
    pinned_by,
)
from dothall_page.routing.addresses import Addresses
from dothall_page.shell.audio_feedback import AudioFeedback
from dothall_page.shell.first_screen import FirstScreen
from dothall_page.shell.frame_history import FrameHistory
from dothall_page.shell.full_screen import with_full_screen_button
from dothall_page.shell.history_owners import HistoryOwners
from dothall_page.shell.looks import with_look
from dothall_page.shell.more_panel import MorePanel
from dothall_page.shell.notice_bar import notice_bar
from dothall_page.shell.opening_history import OpeningHistory
from dothall_page.shell.placeholders import CarryOn
from dothall_page.shell.redraw import Redraw
from dothall_page.shell.router import Router
from dothall_page.state.learners import Learners
from dothall_page.state.local_games import LocalGames
from dothall_page.state.migration import migrate
from dothall_page.state.notices import Notice
from dothall_page.state.records.device import LAST_SEAT
from dothall_page.state.saves import Saves
from dothall_page.state.saving_copies import Copies
from dothall_page.state.settings import Settings
from dothall_page.state.shared_tablet import SharedTablet, follow_clearing
from dothall_page.storage.store import Store


class App:
    def __init__(self, device: Device) -> None:
        if device.packaging.start:
            device = device._replace(history=OpeningHistory(device.history, device.packaging.start))
        self.shared = shared = SharedState(device, self.run)
        self._hooks = shared.hooks = [one.hooks(shared) for one in FEATURES if one.hooks]
        self._device = device = shared.device
        self._notices, display = shared.notices, device.display
        store = Store(device.storage, device.clock, self._records_changed, self._tell_of_damage)
        self._store, shared.store, self._store_was_failing = store, store, False
        migrate(store)
        follow_clearing(store)
        learners, link = Learners(store), read_link(device.history.address())
        self.saves = shared.saves = Saves(store)
        self.settings = shared.settings = Settings(display, self.saves)
        shared.addresses = Addresses(self.settings, device.packaging)
        shared.addresses.follow(link)
        history, owners = device.history, HistoryOwners(store, lambda: self._teaching)
        if history.frame is not None:
            history = FrameHistory(history, store, owners)
        self.games = shared.games = LocalGames(self.saves, pinned_by(link))
        shared.tablet = SharedTablet(
            learners, self.saves, self.games, self._change_hands, self.settings.apply
        )
        shared.copies = Copies(store, learners, device, shared.new_jobs())
        self.router: Router = Router(history, shared, owners)
        self._redraw = Redraw(
            display, lambda then: device.clock.after_frame(partial(self.run, then))
        )
        self._audio = AudioFeedback(device.speaker, self.settings)
        self._more = MorePanel(display, self.settings)
        self._first_screen = FirstScreen(shared, self._own_game_drawn)
        self._running = False
        #: This counts the exceptions since the child last got something done.
        self._failures = 0

    @property
    def failed(self) -> bool:
        return bool(self._failures)

    @property
    def _teaching(self) -> bool:
        """Whether the screen is one of the teacher's."""
        session = self.shared.session
        return session.teaching if session else self.router.route.for_teachers

    def start(self) -> None:
        def begin() -> None:
            self._tell_of_failure()
            self.games.carry_on()
            self.router.follow_address()
            for hooks in self._hooks:
                hooks.started()

        self.run(begin)

    def address_changed(self) -> None:
        self.run(self.router.follow_address)

    def resized(self) -> None:
        self.router.screen.resized()

    def old_keys_changed(self) -> None:
        """Take in what a tab of an earlier release may have written."""
        migrate(self._store)
        self._records_changed()

    def page_hidden(self, for_good: bool) -> None:
        if self._first_screen.due:
            self.run(self._first_screen.keep)
        for hooks in self._hooks:
            hooks.page_hidden(for_good)
        self._save(at_once=True)

    def page_shown(self) -> None:
        if session := self.shared.session:
            session.check_in()

    def dispatch(self, action: Action) -> None:
        self.run(partial(self._act, action), board_first=isinstance(action, Tap | Drag))

    def dispatch_late(self, action: Action) -> None:
        """Carry out an action from before the child could see any notice, so the notice stays."""
        self._more.hear(action)
        self.run(partial(self._carry_out, action))

    def action_for_key(self, key: str, point: Point | None) -> Action | None:
        if self._more.is_open:
            return CloseMore() if key == "Escape" else None
        covered = self.shared.first_answer(lambda hooks: hooks.cover())
        return None if covered else self.router.screen.action_for_key(key, point)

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
            self.router.show_error(self._carry_on)
            self._draw()
        finally:
            self._running = False
            self._save()

    def _save(self, at_once: bool = False) -> None:
        self._store.save(at_once)
        for hooks in self._hooks:
            hooks.save(at_once)

    def view(self) -> tuple[Region, Region]:
        router, forbidden = self.router, self._device.display.tabs_forbidden
        address = self.shared.addresses.to_copy(router.route) if forbidden else None
        notice = (
            self._notices.showing
            or self.shared.first_answer(lambda hooks: hooks.reminder())
            or self.shared.copies.offer(self._teaching)
        )
        main = self.shared.first_answer(lambda hooks: hooks.cover()) or router.screen.view()
        bar = notice_bar(notice, router.visit.jobs.fetching, address)
        main = self._more.finish(router.screen, with_look(main, router.screen.look))
        if self._device.packaging.scorm and self._device.display.confined:
            main = with_full_screen_button(main)
        session = self.shared.session
        if router.screen.has_names or (session and session.credentials.names.pupils):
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
            self._audio.follow(self.router.screen, main)
            self._more.follow(self.router.screen, main)
            self._first_screen.follow()

    def _own_game_drawn(self) -> Markup:
        screen = open_screen(Visit(self.shared), HomeRoute())
        assert isinstance(screen, Screen)
        main = self._more.finish(screen, with_look(screen.view(), screen.look))
        return join(map(markup_of, (notice_bar(None, False, None), main)))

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
            self.router.cancel_going()
            self._notices.dismiss()
            self._more.hear(action)
        self._carry_out(action)
        if not idle:
            self._audio.wake()

    def _carry_out(self, action: Action) -> None:
        router, display = self.router, self._device.display
        match action:
            case Route():
                router.go(action)
            case Back():
                router.back()
            case CopyText(element_id) if display.copy(element_id):
                router.visit.tell(say("Copied."), briefly=True)
            case CopyText():
                router.visit.tell(say("Now copy the selected text."))
            case OpenInNewTab():
                display.open_tab(self.shared.addresses.for_a_new_tab(router.route))
            case PrintPage() | PrintInNewTab() | Printing():
                self._print(action)
            case ShowNames(shown):
                self.settings.show_names(shown)
            case ToggleFullScreen():
                if not display.full_screen():
                    router.visit.tell(say("Full screen is not allowed here."))
            case ToggleSound():
                self._audio.toggle_sound()
            case ToggleReading():
                if not self._audio.toggle_reading():
                    self._more.hear(CloseMore())  # on a small screen it would cover the notice
                    router.visit.tell(say("This device has no voice of its own for this language."))
            case Dismiss() | OpenMore() | CloseMore():
                pass
            case _ if not self.shared.first_answer(lambda hooks: hooks.act(action)):
                router.screen.act(action)

    def _print(self, action: Action) -> None:
        """Print the screen. A sandbox refuses in silence, so an offer stands until it begins."""
        router, display = self.router, self._device.display
        match action:
            case PrintPage():
                display.print_page()
                if display.confined:
                    doubt = say("Nothing to print? This frame may not allow it.")
                    router.visit.tell(doubt, PrintInNewTab(), say("Print from a new tab"))
            case Printing(begun):
                if (notice := self._notices.showing) and notice.offer == PrintInNewTab():
                    self._notices.dismiss()
                router.screen.printing(begun)
            case _ if not display.print_in_new_tab(say("Choose Print in your browser’s menu.")):
                router.visit.tell(say("This frame allows no printing and no new tabs."))
                router.screen.cannot_print()

    def _records_changed(self) -> None:
        def take_in() -> None:
            tablet, teaching = self.shared.tablet, self._teaching
            if cleared := follow_clearing(self._store):
                for hooks in self._hooks:
                    hooks.changed_hands()
            if tablet.follow_removal() and (cleared or not teaching):
                reset = "" if tablet.learners.asking else say("Your work was reset in another tab.")
                self.router.replace(HomeRoute(), reset)
            self.settings.apply()
            for hooks in self._hooks:
                hooks.records_changed()
            self._tell_of_failure()

        self.run(take_in)

    def _tell_of_failure(self) -> None:
        """Say once that nothing is being saved, unless the lasting offer of a file says so."""
        was_failing, self._store_was_failing = self._store_was_failing, self._store.failing
        if not self._store.failing:
            self._notices.withdraw(self._store)
        elif not (was_failing or self.shared.copies.offer(self._teaching)):
            sentence = say("This browser is not saving your work here.")
            offer = OpenInNewTab() if self._device.display.confined else None
            self._notices.tell(self._store, Notice(sentence, offer))

    def _tell_of_damage(self, newer: bool) -> None:
        sentence = (
            say("Your saved games are from a newer Dot Hall. They have been set aside, unharmed.")
            if newer
            else say("A saved game was damaged. It has been set aside, so you can play on.")
        )
        self._notices.tell("damage", Notice(sentence))

    def _change_hands(self) -> None:
        """Forget the last learner, and take up the one who is playing now."""
        # A child's reset in another tab must not take the teacher out of her class.
        if not self._teaching:
            for hooks in self._hooks:
                hooks.changed_hands()
            self._store.forget(LAST_SEAT)
        self.shared.copies.unconfirmed = None
        self.settings.apply()
        self.games.forget()
        # The Back button must lead to no game or seat of another child, or from before a reset.
        self.router.forget_owners_who_left()
        self.games.carry_on()

    def _carry_on(self) -> None:
        """Try the same screen again. If that fails too, go back a screen, or back a move."""
        route = self.router.route
        if self._failures < 2:
            self.router.reopen()
        elif isinstance(route, HomeRoute):
            timeline = self.games.timeline
            self.games.change(timeline.undone() or timeline)
            self.router.reopen()
        else:
            self.router.replace(route.parent)


def _untranslated(region: Region) -> Region:
    return region._replace(attributes=region.attributes | {"translate": "no"})
