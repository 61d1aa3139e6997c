"""For the teacher: settings, progress, and what the site does and does not do with data."""

from dothall.markup import Content, Markup, tag
from dothall.words import phrase, say
from dothall_page.screens.screen import Screen
from dothall_page.state.save_format import DamagedSave, NewerSave, read_file, write_save
from dothall_page.widgets.controls import button, offline_mark, page
from dothall_page.widgets.fields import copy_field, field
from dothall_page.widgets.settings_fields import settings_fields
from dothall_page.widgets.way_out import way_out

_PRIVACY = (
    phrase("Dot Hall has no accounts, ads, cookies or analytics."),
    phrase(
        "It asks for nothing from anywhere but this site and, for online play, its room server."
    ),
    phrase("Your games and progress stay in this browser. Reset, under More, removes them."),
    phrase(
        "A room keeps made-up names and moves. It is deleted after a day unused, and a class "
        "after 14 days or when it is ended."
    ),
    phrase("Like any website, the host of this site can see the network address of each visit."),
)


class MoreScreen(Screen):
    exported = ""
    confirming = False

    def do_set(self, choice: str) -> None:
        self.app.settings.choose(*choice.split("="))

    def do_full_screen(self) -> None:
        if self.app.device.full_screen():
            self.app.show_game()
        else:
            self.app.tell(say("Full screen is not allowed here."))

    def do_share(self) -> None:
        def show() -> None:
            from dothall_page.screens.paper.share import ShareScreen

            self.app.show(ShareScreen(self.app))

        self.with_paper(show)

    def do_print(self) -> None:
        self.open_sheet(self.app.table.sitting.position, {})

    def do_privacy(self) -> None:
        self.app.show(PrivacyScreen(self.app))

    def do_export(self) -> None:
        self.app.store.refresh()
        self.exported = write_save(self.app.store.save)
        self.app.device.download(
            "dothall-progress.json", self.exported.encode(), "application/json"
        )

    def do_aside(self, key: str) -> None:
        text = self.app.device.read(key) or ""
        self.app.device.download(f"{key}.json", text.encode(errors="replace"), "application/json")

    def take_file(self, content: bytes) -> None:
        try:
            save = read_file(content)
        except NewerSave:
            self.app.tell(say("That file is from a newer Dot Hall. Nothing was changed."))
        except DamagedSave:
            self.app.tell(
                say("That is not a Dot Hall progress file, or it is damaged. Nothing was changed.")
            )
        else:
            self.app.store.earn(save.progress)
            for timeline in save.timelines[:1]:
                if self.app.table.allows(timeline):
                    self.app.table.begin(timeline.now)
            self.app.tell(say("The progress in that file has been added."))

    def do_reset(self, sure: str = "") -> None:
        self.confirming = not sure
        if sure == "yes":
            self.app.table.start_afresh()
            self.app.tell(say("All clear for the next class."))

    def view(self) -> Markup:
        actions = (
            button(say("Share or embed"), "share", picture="out", cls="main"),
            button(say("Print"), "print", picture="print"),
            button(say("Full screen"), "full_screen", picture="full"),
            button(say("Privacy"), "privacy"),
        )
        translated = self.app.settings["lang"] != "en"
        return page(
            "more",
            say("More"),
            tag("div", actions, offline_mark(), cls="choices"),
            settings_fields(self.app.settings.__getitem__),
            tag("p", say("This language was translated by an AI model.")) if translated else None,
            self._progress(),
        )

    def _progress(self) -> list[Content]:
        if self.confirming:
            yes = button(say("Yes, remove them"), "reset", "yes")
            return [
                field(say("Remove all games and stars?"), yes, button(say("No"), "reset", "no"))
            ]
        chooser = tag("input", type="file", cls="unseen")
        buttons = (
            button(say("Export"), "export"),
            tag("label", say("Import"), chooser, cls="button"),
            button(say("Reset"), "reset"),
            [
                button(say("Save set aside: {number}", number=n), "aside", key)
                for n, key in enumerate(self.app.store.aside_keys(), 1)
            ],
        )
        stuck = self.exported and self.app.device.confined
        return [
            field(say("Progress"), buttons),
            copy_field(say("No file? Copy this into one:"), "export", self.exported)
            if stuck
            else None,
            None
            if self.app.store.working
            else way_out(self.app, say("Nothing can be saved here.")),
        ]


class PrivacyScreen(Screen):
    def view(self) -> Markup:
        licences = tag("a", say("Licences"), href="licences.txt", target="_blank", cls="button")
        credit = say(
            "Ariadne’s String is by Gordon Hamilton. Snake is Sid Sackson’s, and Snakes is Ben "
            "Orlin’s."
        )
        paragraphs = (tag("p", say(sentence)) for sentence in _PRIVACY)
        return page("privacy", say("Privacy"), paragraphs, tag("p", credit), licences, back="more")
