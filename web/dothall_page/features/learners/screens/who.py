from contextlib import suppress

from dothall import BadCode
from dothall.core.links import read_link
from dothall.core.markup import Content, Markup, tag
from dothall.core.words import say, say_count
from dothall_page.actions import Action, SaveCopy
from dothall_page.features.learners.routes import MoveInRoute, MoveOutRoute, WhoRoute
from dothall_page.features.play.routes import PlayRoute
from dothall_page.features.practice.routes import TutorialRoute
from dothall_page.features.rooms.routes import RoomRoute
from dothall_page.features.teachers.routes import TeachersRoute
from dothall_page.routing import Region, Route, Screen, Visit, read_route, screen_for
from dothall_page.state.learners import PICTURES
from dothall_page.widgets.controls import art, button, page
from dothall_page.widgets.fields import field


class PlayAs(Action):
    once = True
    id: str


class OpenPanel(Action):
    panel: str = ""


class TakePicture(Action):
    once = True
    picture: str


class RemoveLearner(Action):
    once = True


class TakeBackStars(Action):
    once = True


@screen_for(WhoRoute)
class WhoScreen(Screen):
    def __init__(self, visit: Visit, route: WhoRoute) -> None:
        super().__init__(visit)
        self._route, self._learners = route, self._tablet.learners

    def start(self) -> None:
        self._panel = "new" if self._tablet.vacant else ""

    def update(self) -> None:
        self._stars = {id: self._tablet.stars_of(id) for id in self._learners.pictures}
        self._vacant = self._tablet.vacant

    def act(self, action: Action) -> None:
        tablet = self._tablet
        match action:
            case OpenPanel(panel):
                self._panel = panel
            case PlayAs(id):
                tablet.hand_to(id)
                self._visit.navigator.replace(self._onward())
            case TakePicture(picture) if self._panel == "new":
                tablet.welcome(picture)
                self._visit.navigator.replace(self._onward())
            case TakePicture(picture):
                self._panel = ""
                self._learners.set_picture(picture, self._learners.playing)
            case RemoveLearner():
                self._panel = ""
                tablet.remove_learner()
            case TakeBackStars():
                tablet.saves.take_back_stars()
                self._visit.tell(say("Those stars have been taken back."))
            case _:
                super().act(action)

    def _onward(self) -> Route:
        if self._route.room:
            return RoomRoute(self._route.room)
        with suppress(BadCode):
            if (route := read_route(read_link(self._route.link))) != PlayRoute():
                return route
        return TutorialRoute() if self._tablet.needs_the_tutorial else PlayRoute()

    def view(self) -> Region:
        learners, title = self._learners, say("Who is playing?")
        tiles = [] if self._vacant else [self._learner(id) for id in learners.pictures]
        if tiles and learners.free_pictures:
            plus = tag("b", "+", cls="plus", aria_hidden="true"), tag("b", say("New player"))
            tiles.append(_tile(plus, OpenPanel("new"), self._panel == "new", say("New player")))
        # On a shared tablet, this is the first screen.
        first = self._learners.unsure and not (self._route.room or self._settings.for_pupils)
        teachers = button(say("Teachers"), TeachersRoute(), picture="teacher") if first else None
        everyone, way_back = tag("div", tiles, cls="learners"), not learners.asking
        return page("who", title, everyone, self._below(), corner=teachers, way_back=way_back)

    def _learner(self, id: str) -> Markup:
        picture, stars = self._learners.pictures[id], self._stars[id]
        name = say(PICTURES[picture])
        label = art(f"me-{picture}"), tag("b", name), " ", tag("small", f"★ {stars}")
        spoken = f"{name}, {say_count('{count} star', '{count} stars', stars)}"
        playing = id == self._learners.playing and not self._learners.unsure
        return _tile(label, PlayAs(id), playing and self._panel != "new", spoken)

    def _below(self) -> Content:
        learners, name = self._learners, say(PICTURES[self._learners.picture])
        bring = button(say("Bring my stars from another tablet"), MoveInRoute(), picture="out")
        if self._panel in ("new", "picture"):
            pictures = (
                _tile((art(f"me-{one}"), tag("b", say(PICTURES[one]))), TakePicture(one))
                for one in (PICTURES if self._vacant else learners.free_pictures)
            )
            heading = tag("h2", say("Pick your picture."), data_reveal=True)
            choices = tag("div", pictures, cls="learners")
            return heading, choices, bring if self._panel == "new" else None
        if self._panel == "remove":
            answers = (
                button(say("Export first"), SaveCopy()),
                button(say("Yes, remove them"), RemoveLearner()),
                button(say("No"), OpenPanel()),
            )
            question = say("Remove {name}, with all their stars, games and lesson work?", name=name)
            asked = tag("p", question, data_reveal=True)
            return tag("div", asked, tag("div", answers, cls="choices"), cls="way-out")
        if learners.unsure:
            return None
        can_change = bool(learners.free_pictures)
        undo = button(say("Undo the stars that were brought here"), TakeBackStars())
        own = (
            button(say("Change my picture"), OpenPanel("picture"), enabled=can_change),
            button(say("Take my stars to another tablet"), MoveOutRoute()),
            undo if self._tablet.saves.brought_stars else None,
            button(say("Remove"), OpenPanel("remove")) if len(learners.pictures) > 1 else None,
        )
        return field(name, own), bring


def _tile(
    label: Content, action: Action, pressed: bool | None = None, spoken: str | None = None
) -> Markup:
    return button(label, action, pressed=pressed, cls="learner", aria_label=spoken)
