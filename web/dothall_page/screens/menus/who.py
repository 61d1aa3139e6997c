"""Who is playing? Each child who shares the tablet taps their own picture."""

from contextlib import suppress
from dataclasses import dataclass

from dothall import BadCode
from dothall.links import read_link
from dothall.markup import Content, Markup, tag
from dothall.words import say, say_count
from dothall_page import routes
from dothall_page.actions import Action
from dothall_page.routes.journey import first_route
from dothall_page.routes.lessons import Teachers
from dothall_page.routes.reading import read_route
from dothall_page.screens.screen import Screen, Visit
from dothall_page.state.learners import PICTURES
from dothall_page.state.shared_tablet import NOT_SAVING, SharedTablet
from dothall_page.widgets.controls import art, button, page
from dothall_page.widgets.fields import field
from dothall_page.widgets.regions import Region


@dataclass(frozen=True)
class PlayAs(Action):
    once = True
    id: str


@dataclass(frozen=True)
class OpenPanel(Action):
    panel: str = ""


@dataclass(frozen=True)
class TakePicture(Action):
    once = True
    picture: str


class RemoveLearner(Action):
    once = True


class WhoScreen(Screen):
    def __init__(
        self, visit: Visit, which: routes.Who, tablet: SharedTablet, for_pupils: bool
    ) -> None:
        self._visit, self._which, self._tablet = visit, which, tablet
        self._learners, self._for_pupils = tablet.learners, for_pupils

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
                self._go_on(tablet.hand_to(id))
            case TakePicture(picture) if self._panel == "new":
                self._go_on(tablet.welcome(picture))
            case TakePicture(picture):
                self._stay(tablet.change_picture(picture))
            case RemoveLearner():
                self._stay(tablet.remove_learner())
            case _:
                super().act(action)

    def _go_on(self, done: bool) -> None:
        if not done:
            self._visit.tell(say(NOT_SAVING))
        else:
            self._visit.navigator.replace(self._onward())

    def _onward(self) -> routes.Route:
        if self._which.room:
            return routes.Room(self._which.room)
        if self._which.link:
            with suppress(BadCode):
                return read_route(read_link(self._which.link))
        return first_route(self._tablet.saves, self._tablet.games)

    def _stay(self, done: bool) -> None:
        self._panel = ""
        if not done:
            self._visit.tell(say(NOT_SAVING))

    def view(self) -> Region:
        learners, title = self._learners, say("Who is playing?")
        tiles = [] if self._vacant else [self._tile(id) for id in learners.pictures]
        if tiles and learners.free_pictures:
            plus = tag("b", "+", cls="plus", aria_hidden="true"), tag("b", say("New player"))
            tiles.append(
                button(
                    plus,
                    OpenPanel("new"),
                    pressed=self._panel == "new",
                    cls="learner",
                    aria_label=say("New player"),
                )
            )
        # On a shared tablet, this is the first screen.
        first = self._learners.unsure and self._which == routes.Who() and not self._for_pupils
        teachers = button(say("Teachers"), Teachers(), picture="teacher") if first else None
        return page("who", title, tag("div", tiles, cls="learners"), self._below(), corner=teachers)

    def _tile(self, id: str) -> Markup:
        picture, stars = self._learners.pictures[id], self._stars[id]
        name = say(PICTURES[picture])
        label = art(f"me-{picture}"), tag("b", name), " ", tag("small", f"★ {stars}")
        spoken = f"{name}, {say_count('{count} star', '{count} stars', stars)}"
        playing = (
            id == self._learners.playing and not self._learners.unsure and self._panel != "new"
        )
        return button(label, PlayAs(id), pressed=playing, cls="learner", aria_label=spoken)

    def _below(self) -> Content:
        learners, name = self._learners, say(PICTURES[self._learners.picture])
        bring = button(say("Bring my stars from another tablet"), routes.MoveIn(), picture="out")
        if self._panel in ("new", "picture"):
            pictures = (
                button(
                    (art(f"me-{one}"), tag("b", say(PICTURES[one]))),
                    TakePicture(one),
                    cls="learner",
                )
                for one in (PICTURES if self._vacant else learners.free_pictures)
            )
            heading = tag("h2", say("Pick your picture."), data_reveal=True)
            return (
                heading,
                tag("div", pictures, cls="learners"),
                bring if self._panel == "new" else None,
            )
        if self._panel == "remove":
            answers = (
                button(say("Yes, remove them"), RemoveLearner()),
                button(say("No"), OpenPanel()),
            )
            warning = say("They opened a class here. To keep it, first copy its private link.")
            question = say("Remove {name}, with all their games, stars and rooms?", name=name)
            return tag(
                "div",
                tag("p", question, data_reveal=True),
                tag("p", warning) if self._tablet.runs_a_class else None,
                tag("div", answers, cls="choices"),
                cls="way-out",
            )
        if learners.unsure:
            return None
        own = (
            button(
                say("Change my picture"), OpenPanel("picture"), enabled=bool(learners.free_pictures)
            ),
            button(say("Take my stars to another tablet"), routes.MoveOut()),
            button(say("Remove"), OpenPanel("remove")) if len(learners.pictures) > 1 else None,
        )
        return field(name, own), bring
