"""The lesson plan, in the same words as its sheet."""

from dothall.markup import tag
from dothall.registry import GAMES
from dothall.words import say
from dothall_page import routes
from dothall_page.screens.screen import Screen
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.regions import Region
from dothall_print.sheets.lesson import SECTIONS, TITLE


class LessonPlanScreen(Screen):
    def view(self) -> Region:
        sections = (
            tag("section", tag("h2", say(title)), (tag("p", say(p)) for p in points), cls="prose")
            for title, points in SECTIONS.items()
        )
        game = next(game for game in GAMES.values() if "lesson" in game.sheets)
        sheet = routes.Print(game.standard.code, (("sheet", "lesson"),))
        to_paper = button(say("Print"), sheet, picture="print", cls="main")
        return page("lesson-plan", say(TITLE), to_paper, sections)
