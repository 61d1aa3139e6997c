"""Each pupil has a page to take home, in plain words, which says nothing of any other child."""

from functools import cache
from itertools import product

from dothall.core.markup import Content, Markup, tag
from dothall.core.words import phrase, say
from dothall.lessons.follow_ups import FOLLOW_UPS
from dothall.lessons.lesson import Lesson
from dothall.reports.rating import Cell, mostly_right
from dothall.reports.report import Pupil
from dothall.reports.summary import without_shared
from dothall.reports.tomorrow import NextStep, closing_score, comes_before_teaching, firm_needs
from dothall_page.actions import PrintPage
from dothall_page.features.reports.evidence import Evidence
from dothall_page.features.reports.report_parts import called, in_order
from dothall_page.features.reports.routes import FamilyPagesRoute
from dothall_page.routing import Region, Screen, Visit, screen_for
from dothall_page.widgets.controls import button, names_switch, page

_DOTS = 16, 11
_SKILLS = {
    "counting": phrase("Count how far a slanted line goes across, and how far it goes up."),
    "building": phrase("Draw a square that is tilted."),
    "area": phrase("Find the area of a tilted square: how many small squares it covers."),
    "sum": phrase("Find a tilted square’s area by multiplying: across × across, plus up × up."),
    "comparing": phrase("Tell which of two slanted lines is longer, without a ruler."),
    "planning": phrase("Think ahead in a game."),
}
_ADVICE = {
    "added": phrase("Multiply before adding. For 2 across and 1 up, it is 4 + 1, not 2 + 1."),
    "doubled": phrase("Multiply each number by itself, not by 2. So 3 gives 9, not 6."),
    "squared-total": phrase(
        "Multiply before adding. For 2 across and 1 up, it is 4 + 1, not 3 × 3."
    ),
    "counted-pillars": phrase("Count the spaces between the dots, not the dots themselves."),
    "other-leg": phrase("Across means sideways. Up means towards the top of the page."),
    "longest-leg": phrase("Use both numbers, across and up, and not just the bigger one."),
    "rhombus": phrase("Four equal sides are not enough. Test each corner with a book’s corner."),
    "box-given": phrase("After drawing a box round the square, take away the box’s four corners."),
    "triangle-whole": phrase("A corner triangle covers only half of the rectangle around it."),
}
_AT_HOME = {
    "counting": phrase(
        "Take turns to join two dots with a slanted line. The other person says how many spaces "
        "it goes across and up. Each side of the square below goes 2 one way and 1 the other."
    ),
    "building": phrase(
        "Join two dots with a slanted line, and ask your child to make it into a square, like the "
        "one below. Test each corner with the corner of a book."
    ),
    "area": phrase(
        "Draw an upright box round the square below. The box covers 9 small squares, and each "
        "corner covers 1, which leaves 5. Now draw a bigger tilted square, and do the same."
    ),
    "sum": phrase(
        "Take turns to join two dots, and score across × across, plus up × up. A side of the "
        "square below scores 2 × 2 + 1 × 1 = 5. Who can score exactly 25? (Try 4 and 3.)"
    ),
    "comparing": phrase(
        "Each draw a slanted line between two dots, and guess which is longer. For each, work out "
        "across × across, plus up × up. The bigger answer is the longer line. Check with a ruler."
    ),
}
_A_GAME = phrase(
    "Take turns to join two dots. Each line must be longer than the one before, and may not touch "
    "another. Whoever cannot go loses. Ask your child how to tell which line is longer."
)


@screen_for(FamilyPagesRoute)
class FamilyPagesScreen(Screen):
    has_names = True

    def __init__(self, visit: Visit, route: FamilyPagesRoute) -> None:
        super().__init__(visit)
        self._evidence = Evidence(visit, route)

    def start(self) -> None:
        self._evidence.open()
        self._visit.at_the_end(self._evidence.close)

    def update(self) -> None:
        self._evidence.update()

    def view(self) -> Region:
        findings, title = self._evidence.findings, say("Pages for families")
        if not findings:
            return page("family-pages", title, tag("p", say("Working it out…"), aria_busy="true"))
        named = self._settings.shows_names(projected=self._evidence.live)
        pupils = in_order(findings.pupils, named)
        printing = button(
            say("Print"), PrintPage(), picture="print", enabled=bool(pupils), cls="main"
        )
        unnamed = tag("p", say("Turn Names on to print each pupil’s name."), cls="prompt")
        return page(
            "family-pages",
            title,
            tag("div", printing, say("Each pupil has one page."), cls="choices"),
            None if named else unnamed,
            (
                _page_for(one, findings.lesson, findings.next_steps[one.key], named)
                for one in pupils
            ),
            corner=names_switch(named),
        )


def _page_for(pupil: Pupil, lesson: Lesson | None, step: NextStep, named: bool) -> Markup:
    needs, score = firm_needs(pupil.summary, step), closing_score(lesson, pupil.summary)
    lacking = {skill for one in needs for skill in FOLLOW_UPS[one].skills}
    can = [
        tag("li", say(words))
        for skill, words in _SKILLS.items()
        if skill not in lacking and _has_shown(pupil, step, skill, bool(score and score.passed))
    ]
    practice: list[Content] = [
        tag("li", say(_SKILLS[_skill_of(one)]), " ", say(_ADVICE[one]) if one in _ADVICE else None)
        for one in needs[:3]
    ]
    started = pupil.summary and (pupil.summary["done"] or pupil.summary["tried"])
    so_far = (
        say("Your child has made a start.") if started else say("We have no work to go on yet.")
    )
    otherwise = say("We need to see more work before we can say.")
    if comes_before_teaching(lesson):
        otherwise = say("We have only just begun this topic, so it is too early to say.")
    elif step.needs:
        otherwise = say("Nothing stands out. We will go over one idea again in class, to be sure.")
    elif step.ready:
        otherwise = say("Nothing needs extra practice now. Your child is ready to go on.")
    return tag(
        "article",
        tag("h2", tag("bdi", called(pupil, named))),
        tag("p", say("In maths, we are learning about slanted lines and squares on dotted paper.")),
        tag("h3", say("What your child can do")),
        tag("ul", can) if can else tag("p", so_far),
        tag("h3", say("What to practise")),
        tag("ul", practice) if practice else tag("p", otherwise),
        tag("h3", say("One thing to try at home")),
        tag("p", say(_AT_HOME[_skill_of(needs[0])] if needs else _A_GAME)),
        _dots(with_a_square=bool(needs)),
        cls="card for-family",
    )


def _skill_of(idea: str) -> str:
    return FOLLOW_UPS[idea].skills[0]


def _has_shown(pupil: Pupil, step: NextStep, skill: str, passed_the_check: bool) -> bool:
    """A check may ask only one question in a skill, which is enough if the check was passed."""
    if any(
        outcome == "passed" and _skill_of(one) == skill for one, outcome in step.outcomes.items()
    ):
        return True
    right, tried, band, _ = Cell.of(pupil.summary and without_shared(pupil.summary), skill)
    enough = tried >= (1 if passed_the_check else 2)
    return band == "secure" or (enough and mostly_right(right, tried) and skill in FOLLOW_UPS)


@cache
def _dots(with_a_square: bool) -> Markup:
    across, down = _DOTS
    dots = "".join(f"M{x} {y}h0" for x, y in product(range(across), range(down)))
    square = tag("polygon", points="2,4 4,3 3,1 1,2") if with_a_square else None
    view = f"-0.5 -0.5 {across} {down}"
    return tag("svg", tag("path", d=dots), square, viewBox=view, aria_hidden="true")
