"""The teacher downloads the game here, as one file or as a SCORM package."""

from functools import partial

from dothall.core.markup import Content, Markup, tag
from dothall.core.pausable import Pausable
from dothall.core.words import file_stem, say
from dothall.lessons.built_in import LESSONS, SINGLE_LESSONS
from dothall.lessons.reading import read_lesson
from dothall.lessons.unit import UNIT
from dothall_page.actions import Action, Choose
from dothall_page.features.sharing.one_file import PARTS, edition_for, one_file
from dothall_page.features.sharing.routes import FilesRoute
from dothall_page.features.sharing.scorm_package import MOST_MEGABYTES, scorm_package
from dothall_page.features.sharing.small_package import can_load_from, small_page
from dothall_page.routing import Region, Route, Screen, Visit, screen_for
from dothall_page.widgets.controls import art, button, page
from dothall_page.widgets.fields import choice_field
from dothall_page.widgets.link_warnings import FOR_IPADS
from dothall_page.widgets.new_tab import way_out


class MakeFile(Action):
    once = True
    scorm: bool
    #: Whether it is a package that loads the game from this site.
    small: bool = False


@screen_for(FilesRoute)
def open_files(visit: Visit, route: FilesRoute) -> Screen | None:
    return None if route.room else FilesScreen(visit, route)


class FilesScreen(Screen):
    def __init__(self, visit: Visit, route: FilesRoute) -> None:
        super().__init__(visit)
        self._lesson = read_lesson(route.lesson) if route.lesson else None
        self._offered = {one.code: one for one in (*LESSONS.values(), self._lesson) if one}

    @property
    def route(self) -> Route:
        return FilesRoute("", self._lesson.code if self._lesson else "")

    @property
    def _home(self) -> str:
        """This is the site's address, unless it is only a laptop's on one day's Wi-Fi."""
        site = self._addresses.public
        return site.site if site and can_load_from(site) else ""

    def start(self) -> None:
        self._visit.jobs.cancel("file")
        #: These are the file that was asked for last, and its name once it has been saved.
        self._asked: MakeFile | None = None
        self._saved = ""

    def act(self, action: Action) -> None:
        match action:
            case Choose(_, code):
                self._lesson = self._offered.get(code)
                self.start()
            case MakeFile(small=True):
                self._asked, self._saved = action, ""
                self._arrived(action, {})
            case MakeFile():
                self._asked, self._saved = action, ""
                arrived = self._visit.jobs.expect("file", partial(self._arrived, action))
                self._downloads.packed(PARTS, arrived)
            case _:
                super().act(action)

    def _arrived(self, asked: MakeFile, packed: dict[str, bytes] | None) -> None:
        if packed is None:
            self._visit.tell_of_fetch_failure(asked)
        else:
            self._visit.jobs.work("file", self._make(packed, asked), self._save)

    def _make(self, packed: dict[str, bytes], asked: MakeFile) -> Pausable[tuple[str, bytes, str]]:
        lesson, language = self._lesson, self._settings.current["lang"]
        packaging = edition_for(lesson, language if lesson else "", self._home, asked.scorm)
        content = small_page(packaging) if asked.small else (yield from one_file(packed, packaging))
        stem = f"dothall-{file_stem(lesson.heading)}" if lesson else "dothall"
        if lesson and asked.scorm:
            name = f"{stem}-small.zip" if asked.small else f"{stem}.zip"
            return name, (yield from scorm_package(content, lesson)), "application/zip"
        return f"{stem}.html", content, "text/html"

    def _save(self, file: tuple[str, bytes, str]) -> None:
        self._downloads.save_file(*file)
        self._saved = file[0]

    def view(self) -> Region:
        lesson = self._lesson
        everything = say("It has everything but online rooms and classes.")
        file_words = (
            say("It plays from a double-click, a memory stick or your platform’s files, offline."),
            say("Pupils end with a hand-in code.") if lesson else everything,
            say("An iPad cannot run it from the Files app, and needs a link."),
        )
        first = "" if lesson else say("Choose a lesson first.")
        scorm_words = (
            say("Your school’s platform hosts the lesson, and keeps the marks."),
            say("Upload the zip as it is. In Moodle, add a “SCORM package” activity."),
            say(
                "It is up to {size} MB. If Moodle takes only 2 MB, ask its administrator to raise "
                "PHP’s upload_max_filesize.",
                size=MOST_MEGABYTES,
            ),
            first,
        )
        small_words = (
            say("The same, in a few kB, so it fits any upload limit."),
            say("It runs the game from {site}, which gets no names or answers.", site=self._home),
            first,
        )
        small = MakeFile(True, True), "way-scorm", say("Small SCORM package"), small_words
        # A copy of the one file may be on the web, but it is not a site with the game's files.
        has_site = self._home and not self._visit.shared.device.packaging.one_file
        return page(
            "files",
            say("One file, or SCORM"),
            self._choices(),
            self._card(MakeFile(False), "way-file", say("One file"), file_words),
            self._card(MakeFile(True), "way-scorm", say("SCORM package"), scorm_words),
            self._card(*small) if has_site else None,
            tag("p", say(FOR_IPADS)),
        )

    def _choices(self) -> Markup:
        """Offer the unit as one choice, which then asks for its day and for the part of that."""
        lesson = self._lesson
        chosen, number = (lesson.code, UNIT.day_of(lesson)) if lesson else ("", 0)
        own = (one for one in self._offered.values() if not one.name)
        names = {
            "": say("All the games"),
            chosen if number else UNIT.days[0].lesson.code: say(UNIT.title),
            **{one.code: one.heading for one in (*SINGLE_LESSONS, *own)},
        }
        fields = [choice_field(say("It opens with"), "lesson", chosen, names)]
        if number:
            day = UNIT.days[number - 1]
            days = {one.lesson.code: str(n) for n, one in enumerate(UNIT.days, 1)}
            parts = {one.code: one.heading for one in day}
            fields.append(choice_field(say("Day"), "lesson", day.lesson.code, days))
            fields.append(choice_field(say("Lesson"), "lesson", chosen, parts))
        return tag("div", fields, cls="form")

    def _card(self, action: MakeFile, picture: str, title: str, words: tuple[str, ...]) -> Markup:
        busy = self._asked == action and "file" in self._visit.jobs
        download = button(
            say("Making it…") if busy else say("Download"),
            action,
            picture="down",
            cls="main",
            enabled="file" not in self._visit.jobs and bool(self._lesson or not action.scorm),
            aria_label=f"{say('Download')}: {title}",
            aria_busy=str(busy).lower(),
        )
        about = tag("div", tag("h2", title), (tag("p", line) for line in words if line))
        saved = self._news() if self._asked == action and self._saved else None
        intro = tag("div", art(picture), about, cls="intro")
        status = tag("div", saved, role="status")
        return tag("section", intro, download, status, cls="card take-away")

    def _news(self) -> Content:
        if not self._display.confined:
            where = say("Look for {name} in your downloads.", name=self._saved)
            return tag("p", where, cls="prompt")
        why = say("No file? This frame may not allow downloads.")
        return way_out(why, self._addresses.to_copy(self.route), self._display.tabs_forbidden)
