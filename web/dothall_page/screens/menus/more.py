"""For the teacher: settings, and the progress on this tablet."""

from collections.abc import Callable
from dataclasses import dataclass

from dothall.markup import Content, tag
from dothall.words import say
from dothall_page import routes
from dothall_page.actions import Action, Choose, OpenFile
from dothall_page.platform.display import Display
from dothall_page.platform.downloads import Downloads
from dothall_page.routes.addresses import Addresses
from dothall_page.screens.screen import Screen, Visit
from dothall_page.state.local_games import LocalGames
from dothall_page.state.save_format import DamagedSave, NewerSave, read_save
from dothall_page.state.saves import Saves
from dothall_page.state.settings import Settings
from dothall_page.widgets.controls import button, home_screen_advice, offline_mark, page
from dothall_page.widgets.fields import copy_field, field, file_button
from dothall_page.widgets.regions import Region
from dothall_page.widgets.settings_fields import settings_fields
from dothall_page.widgets.sound_buttons import sound_buttons
from dothall_page.widgets.way_out import way_out


class FullScreen(Action):
    once = True


class Export(Action):
    once = True


@dataclass(frozen=True)
class SaveAside(Action):
    once = True
    key: str


@dataclass(frozen=True)
class AskToReset(Action):
    asking: bool


class Reset(Action):
    pass


class MoreScreen(Screen):
    def __init__(
        self,
        visit: Visit,
        saves: Saves,
        games: LocalGames,
        settings: Settings,
        addresses: Addresses,
        display: Display,
        downloads: Downloads,
        reset: Callable[[], None],
    ) -> None:
        self._visit, self._saves, self._games, self._settings = visit, saves, games, settings
        self._addresses, self._display, self._downloads = addresses, display, downloads
        self._reset = reset
        self.start()

    def start(self) -> None:
        self._exported = self._problem = ""
        self._confirming = False

    def update(self) -> None:
        self._aside_keys = self._saves.storage.aside_keys()

    def act(self, action: Action) -> None:
        self._problem = ""
        match action:
            case Choose(name, value):
                self._settings.choose(name, value)
            case FullScreen() if self._display.full_screen():
                self._visit.navigator.go(routes.Play())
            case FullScreen():
                self._visit.tell(say("Full screen is not allowed here."))
            case Export():
                self._exported = self._saves.export()
                self._save_file("dothall-progress.json", self._exported)
            case SaveAside(key):
                self._save_file(f"{key}.json", self._saves.storage.read(key) or "")
            case OpenFile(content):
                self._import(content)
            case AskToReset(asking):
                self._confirming = asking
            case Reset():
                self._reset()
                self.start()
                self._visit.tell(say("All clear for the next class."))
            case _:
                super().act(action)

    def _save_file(self, name: str, text: str) -> None:
        self._downloads.save_file(name, text.encode(errors="replace"), "application/json")

    def _import(self, content: bytes) -> None:
        self._exported, self._confirming = "", False
        try:
            save = read_save(content)
        except NewerSave:
            self._problem = say("That file is from a newer Dot Hall. Nothing was changed.")
            return
        except DamagedSave:
            self._problem = say(
                "That is not a Dot Hall progress file, or it is damaged. Nothing was changed."
            )
            return
        added = self._saves.add(save)
        self._settings.apply()
        if save.damaged:
            self._problem = say("Some of that file is damaged, and was left out.")
        if added:
            sentence = say("The progress in that file has been added.")
            offer = routes.SavedGames() if save.timelines else None
            self._visit.tell(sentence, offer, say("Saved games"))
        elif not save.damaged:
            self._visit.tell(say("All that is in that file was here already."))

    def view(self) -> Region:
        actions = (
            button(say("Share or embed"), routes.Share(), picture="out", cls="main"),
            button(say("Print"), routes.Print(self._games.now.code), picture="print"),
            button(say("Full screen"), FullScreen(), picture="full"),
            button(say("Privacy"), routes.Privacy()),
        )
        translated = self._settings.current["lang"] != "en"
        return page(
            "more",
            say("More"),
            tag("div", actions, offline_mark(), cls="choices"),
            settings_fields(self._settings.current),
            field(say("Sound"), sound_buttons(self._settings)),
            tag("p", say("This language was translated by an AI model.")) if translated else None,
            self._question() if self._confirming else self._progress(),
        )

    def _question(self) -> Content:
        answers = button(say("Yes, remove them"), Reset()), button(say("No"), AskToReset(False))
        warning = say(
            "This tablet will also forget its rooms. To keep a class that you opened here, first "
            "copy its private link."
        )
        question = field(say("Remove every player’s games and stars?"), answers)
        return tag("div", question, tag("p", warning, data_reveal=True), cls="way-out")

    def _progress(self) -> list[Content]:
        buttons = (
            button(say("Export"), Export()),
            file_button(say("Import")),
            button(say("Reset"), AskToReset(True)),
            [
                button(say("Save set aside: {number}", number=number), SaveAside(key))
                for number, key in enumerate(self._aside_keys, 1)
            ],
        )
        rows: list[Content] = [field(say("Progress"), buttons, problem=self._problem)]
        if self._exported and self._display.confined:
            rows.append(copy_field(say("No file? Copy this into one:"), "export", self._exported))
        if not self._saves.storage.working:
            game = self._games.now
            address = self._addresses.shared(routes.Play(game.code, game.seats))
            why = say("Nothing can be saved here.")
            rows.append(way_out(why, address, self._display.tabs_forbidden))
        elif self._addresses.site.on_the_web:
            rows.append(home_screen_advice())
        return rows
