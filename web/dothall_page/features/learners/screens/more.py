"""This screen has the settings, and can export, import or reset the work of whoever is playing."""

from collections import Counter

from dothall.core.markup import Content, tag
from dothall.core.words import say
from dothall_page.actions import Action, Choose, SaveCopy
from dothall_page.features.learners.routes import MoreRoute, PrivacyRoute
from dothall_page.features.play.routes import PlayRoute, SavedGamesRoute
from dothall_page.features.print.routes import PrintRoute
from dothall_page.features.sharing.routes import ShareRoute
from dothall_page.routing import Region, Screen, Visit, screen_for
from dothall_page.state.fetch_failures import NOT_READ
from dothall_page.state.learners import PICTURES
from dothall_page.state.records.learner import SAVED_GAMES
from dothall_page.state.saving_copies import in_words
from dothall_page.storage.copies import count, exported_kinds, records_of
from dothall_page.storage.kinds import Kind, Owner
from dothall_page.widgets import copies
from dothall_page.widgets.confirm import NeedsYes, NeverMind
from dothall_page.widgets.controls import button, home_screen_advice, offline_mark, page
from dothall_page.widgets.fields import field
from dothall_page.widgets.new_tab import way_out
from dothall_page.widgets.settings_fields import settings_fields
from dothall_page.widgets.sound_buttons import sound_buttons


class FullScreen(Action):
    once = True


class Reset(NeedsYes):
    pass


@screen_for(MoreRoute)
class MoreScreen(Screen):
    def __init__(self, visit: Visit, route: MoreRoute) -> None:
        super().__init__(visit)
        self._part = self._opener = copies.CopyControls(visit, Owner.LEARNER)

    def start(self) -> None:
        #: While Reset is waiting for a Yes, this counts what it would remove.
        self._to_remove: Counter[Kind] | None = None

    def update(self) -> None:
        self._set_aside = copies.set_aside_texts(self._store, teachers=False)

    def act(self, action: Action) -> None:
        self._to_remove = None
        match action:
            case Choose(name, value):
                self._settings.choose(name, value)
            case FullScreen() if self._display.full_screen():
                self._visit.navigator.go(PlayRoute())
            case FullScreen():
                self._visit.tell(say("Full screen is not allowed here."))
            case Reset(sure=False):
                fetched = self._visit.jobs.expect("reset", self._ask_to_reset)
                self._store.fetch(exported_kinds(Owner.LEARNER), fetched)
            case Reset():
                self._opener.clear()
                self._tablet.reset_learner()
                self._visit.tell(say("All clear. You can start again."))
            case NeverMind():
                pass
            case _:
                super().act(action)

    def _ask_to_reset(self, fetched: bool) -> None:
        if fetched:
            self._to_remove = count(
                self._store, records_of(self._store, exported_kinds(Owner.LEARNER))
            )
        else:
            self._visit.tell(say(NOT_READ))

    def view(self) -> Region:
        actions = (
            button(say("Share or embed"), ShareRoute(), picture="out", cls="main"),
            button(say("Print"), PrintRoute(self._games.chosen.code), picture="print"),
            button(say("Full screen"), FullScreen(), picture="full"),
            button(say("Privacy"), PrivacyRoute()),
        )
        translated = self._settings.current["lang"] != "en"
        return page(
            "more",
            say("More"),
            tag("div", actions, offline_mark(), cls="choices"),
            settings_fields(self._settings.current),
            field(say("Sound"), sound_buttons(self._settings)),
            tag("p", say("This language was translated by an AI model.")) if translated else None,
            self._progress() if self._to_remove is None else self._question(self._to_remove),
            copies.copy_as_text(self._visit.shared.copies.unconfirmed, Owner.LEARNER),
        )

    def _question(self, work: Counter[Kind]) -> Content:
        name = say(PICTURES[self._tablet.learners.picture])
        answers = (
            button(say("Export first"), SaveCopy()) if work else None,
            button(say("Yes, remove them"), Reset(sure=True)),
            button(say("No"), NeverMind()),
        )
        return tag(
            "div",
            tag("b", say("Remove {name}’s stars, games and lesson work?", name=name)),
            tag("p", say("This will go: {things}.", things=in_words(work))) if work else None,
            tag("p", say("Other players’ work stays, and so does the teacher’s.")),
            tag("div", answers, cls="choices"),
            cls="way-out",
            data_reveal="question",
        )

    def _progress(self) -> list[Content]:
        learners, outcome = self._tablet.learners, self._opener.outcome
        buttons = (
            button(say("Export"), SaveCopy()),
            copies.open_button(say("Import")),
            button(say("Reset"), Reset()),
            copies.set_aside_buttons(self._set_aside),
        )
        whose = say("{name}’s work", name=say(PICTURES[learners.picture]))
        has_games = outcome and outcome.added[SAVED_GAMES]
        games = button(say("Saved games"), SavedGamesRoute()) if has_games else None
        rows: list[Content] = [
            field(whose if learners.listed else say("Progress"), buttons),
            copies.what_was_opened(self._opener, games),
        ]
        if self._store.failing:
            game = self._games.now
            address = self._addresses.to_copy(PlayRoute(game.code, game.seats))
            why = say("Nothing can be saved here.")
            rows.append(way_out(why, address, self._display.tabs_forbidden))
        elif self._addresses.site.on_the_web:
            rows.append(home_screen_advice())
        return rows
