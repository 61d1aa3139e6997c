"""This screen tells a teacher in five minutes what Dot Hall is, and how to get it to a class."""

from dothall.codes import load
from dothall.core.markup import Content, Markup, tag
from dothall.core.pictures.shapes import DrawOptions
from dothall.core.words import phrase, say
from dothall.lab.lab import Lab
from dothall.lessons.built_in import SINGLE_LESSONS
from dothall.lessons.lesson import Lesson
from dothall.lessons.unit import UNIT
from dothall.registry import FIRST_GAME
from dothall.reports.summary import SKILLS
from dothall.tasks.kinds.game import GameTask
from dothall.tasks.kinds.lab import LabTask
from dothall.tasks.kinds.practice import PracticeTask
from dothall_page.actions import SaveCopy
from dothall_page.features.classes.routes import MyClassesRoute
from dothall_page.features.learners.routes import PrivacyRoute
from dothall_page.features.lesson_editor.routes import (
    LessonNotesRoute,
    LessonsRoute,
    SetUnitRoute,
    TeachRoute,
    UnitRoute,
)
from dothall_page.features.practice.routes import TutorialRoute
from dothall_page.features.print.routes import PrintRoute
from dothall_page.features.sharing.routes import FilesRoute, ShareRoute
from dothall_page.features.teachers.routes import BackupRoute, TeachersRoute
from dothall_page.routing import Region, Screen, markup_of, screen_for
from dothall_page.state.copied import uncopied_work
from dothall_page.state.saving_copies import in_words
from dothall_page.widgets.board import board
from dothall_page.widgets.controls import art, button, page
from dothall_page.widgets.covers import cover
from dothall_page.widgets.lesson_cover import lesson_cover, unit_cover
from dothall_page.widgets.link_warnings import FOR_IPADS
from dothall_page.widgets.task_picture import task_picture

_EXAMPLE = "ariadne:5x5:a1,e2,a2,d3,c3"
#: Each skill has the task whose picture shows it, and a sentence on what a child does.
_SKILL_EXAMPLES = {
    "counting": (
        PracticeTask(topic="count", level=1),
        phrase("Reading a slanted step from the grid."),
    ),
    "sum": (
        LabTask(picture=Lab(show="why").code),
        phrase("3×3 + 2×2 = 13 tiles: a longer step has a bigger square."),
    ),
    "comparing": (LabTask(), phrase("Which is longer, when a ruler cannot tell?")),
    "planning": (
        GameTask(rival="daedalus"),
        phrase("Why the longest step often loses."),
    ),
}


@screen_for(TeachersRoute)
class TeachersScreen(Screen):
    def update(self) -> None:
        self._uncopied = uncopied_work(self._store)

    def view(self) -> Region:
        facts = (
            say("It is free, with no accounts, ads or tracking. No child’s name reaches a server."),
            say("It needs an iPad on iPadOS 16.4, or Chrome or Firefox 112, or anything newer."),
        )
        return page(
            "teachers",
            say("For teachers"),
            self._about_a_copy(),
            self._introduction(),
            tag("h2", say("A week’s unit")),
            unit_cover(UnitRoute(), SetUnitRoute() if self._has_server else None),
            tag("h2", say("Single lessons")),
            tag("div", map(self._cover, SINGLE_LESSONS), cls="covers alike one-wide"),
            tag("h2", say("Getting it to your class")),
            tag("div", self._ways(), cls="covers alike"),
            None if self._addresses.public else tag("p", say(FOR_IPADS)),
            tag("h2", say("What it practises")),
            tag("ul", map(_skill, _SKILL_EXAMPLES), cls="covers alike practised"),
            tag("h2", say("Good to know")),
            (tag("p", fact) for fact in facts),
            tag("div", button(say("Privacy"), PrivacyRoute()), cls="choices"),
        )

    def _cover(self, lesson: Lesson) -> Markup:
        teach = TeachRoute("", lesson.code) if self._has_server else None
        return lesson_cover(lesson, LessonNotesRoute("", lesson.code), teach)

    def _about_a_copy(self) -> Markup:
        if not self._uncopied:
            return tag("p", hidden=True)
        things = tag("b", say("Not in any copy yet: {things}.", things=in_words(self._uncopied)))
        words = things, " ", say("A browser can forget your work after a week away.")
        save = button(say("Save a copy"), SaveCopy(teacher=True), picture="down")
        return tag("div", tag("p", words), save, cls="prompt")

    def _introduction(self) -> Markup:
        hall = load(_EXAMPLE)
        shapes = FIRST_GAME.guide.shapes(hall, DrawOptions(notation="times"))
        about = say(
            "In Ariadne’s String, every step must be longer than your last. So children "
            "work out 3×3 + 2×2 because they want to win. The Snake games come with it."
        )
        words = tag("h2", say("Pencil maths games for grades 4 to 6")), tag("p", about)
        first: Content = (
            button(say("Try it: one minute"), TutorialRoute(), picture="play", cls="main"),
            button(say("Lessons"), LessonsRoute(), picture="rules"),
            button(say("My classes"), MyClassesRoute(), picture="cup")
            if self._has_server
            else button(say("One file"), FilesRoute(), picture="down"),
            button(say("Backup"), BackupRoute(), picture="swap"),
        )
        picture = markup_of(board(hall, shapes, say(FIRST_GAME.title)))
        beside = tag("div", words, tag("div", first, cls="choices"))
        return tag("section", picture, beside, cls="card hero")

    def _ways(self) -> list[Markup]:
        ways = []
        if self._addresses.public:
            about = say("Project a QR code, post a link, or embed it in your site. Best for iPads.")
            ways.append(cover(art("way-link"), say("A link"), about, ShareRoute()))
        if self._has_server:
            about = say("Pupils join with a code. See every board live, and who understood.")
            ways.append(cover(art("way-class"), say("A live class"), about, MyClassesRoute()))
        file = say("For a memory stick or a shared folder. It needs no network. Not for iPads.")
        scorm = say("For Moodle and other platforms, which then keep the marks.")
        paper = say("Blank halls, puzzles and worksheets, for pencils.")
        return [
            *ways,
            cover(art("way-file"), say("One file"), file, FilesRoute()),
            cover(art("way-scorm"), say("SCORM package"), scorm, FilesRoute("", UNIT.name)),
            cover(art("way-paper"), say("On paper"), paper, PrintRoute(FIRST_GAME.standard.code)),
        ]


def _skill(name: str) -> Markup:
    task, about = _SKILL_EXAMPLES[name]
    words = tag("div", tag("b", say(SKILLS[name])), tag("p", say(about)))
    return tag("li", task_picture(task), words, cls="intro")
