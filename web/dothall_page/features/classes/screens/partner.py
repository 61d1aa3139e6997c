"""A second pupil signs in on a tablet here, or two who were sharing say who is still at it."""

from dothall.core.markup import Content, Markup, tag
from dothall.core.words import phrase, say
from dothall.rooms import protocol
from dothall.rooms.names import spoken_name
from dothall.rooms.replies import Reply
from dothall_page.actions import Action
from dothall_page.features.classes.routes import ClassHomeRoute, PartnerRoute, PickCardRoute
from dothall_page.features.classes.screens.pick_card import JoinWithCard, PickCardScreen
from dothall_page.features.play.routes import GamesRoute
from dothall_page.features.rooms.routes import RoomRoute
from dothall_page.routing import Region, RoomScreen, Screen, Visit, screen_for
from dothall_page.state.room.partners import must_ask_who_is_here, pupils_at
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.portraits import portrait


class SayWhoIsHere(Action):
    once = True
    members: tuple[int, ...]


class StopAddingPartner(Action):
    once = True


@screen_for(PartnerRoute)
def open_partner(visit: Visit, route: PartnerRoute) -> Screen | None:
    if not (pupils := pupils_at(visit.session.view)):
        return None
    return WhoIsHereScreen(visit) if pupils[1:] else AddPartnerScreen(visit, route)


class AddPartnerScreen(PickCardScreen):
    _asking, _back = phrase("Who is your partner?"), StopAddingPartner()

    def __init__(self, visit: Visit, route: PartnerRoute) -> None:
        super().__init__(visit, PickCardRoute(route.room))
        self._session = visit.session

    def start(self) -> None:
        self._picked = None
        if not self._waiting:
            self._session.ask(protocol.AddPartner(""))
        self.connected()

    @property
    def _waiting(self) -> int:
        return self._session.view["roll"]["partner_waiting"]

    def _listed(self, reply: Reply | None) -> None:
        if reply and "pictures" in reply:
            you = self._session.view["you"]
            reply["pictures"] = [one for one in reply["pictures"] if one["member"] != you]
        super()._listed(reply)

    def update(self) -> None:
        if pupils_at(self._session.view)[1:]:
            self._visit.jobs.later("paired", 0, self._go_home)

    def _go_home(self) -> None:
        self._visit.navigator.replace(ClassHomeRoute(self._code))

    def act(self, action: Action) -> None:
        match action:
            case JoinWithCard(card):
                self._picked = None
                self._session.ask(protocol.AddPartner(card))
            case StopAddingPartner():
                self._session.ask(protocol.WorkAlone(), lambda _: None)
                self._go_home()
            case _:
                super().act(action)

    def _advice(self) -> Content:
        return tag("p", say("Your partner can scan their card with this tablet, or sign in below."))

    def view(self) -> Region:
        if not self._waiting:
            return super().view()
        return page(
            "at-the-door",
            say(self._asking),
            tag(
                "div",
                tag("h2", say("Wait for your teacher to let your partner in.")),
                role="status",
            ),
            tag("p", say("Your number is {number}.", number=self._waiting)),
            back=self._back,
        )


class WhoIsHereScreen(RoomScreen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._pupils = pupils_at(self._session.view)

    def act(self, action: Action) -> None:
        if not isinstance(action, SayWhoIsHere):
            super().act(action)
            return
        session, navigator = self._session, self._visit.navigator
        home = self._visit.on_reply("who", lambda _: navigator.replace(RoomRoute(session.code)))
        match action.members:
            case ():
                session.ask(protocol.GiveUpSeat())
            case (member,) if member != session.view["you"]:
                navigator.replace(RoomRoute(session.code, card=str(member)))
            case (_,):
                session.ask(protocol.WorkAlone(), home)
            case _:
                session.ask(protocol.StayTogether(), home)

    def view(self) -> Region:
        session, both = self._session, self._pupils

        def answer(label: str, *pupils: int) -> Markup:
            faces = tag("span", (portrait(both[n].name) for n in pupils), cls="faces")
            members = tuple(both[n].member for n in pupils)
            return button((faces, tag("b", label)), SayWhoIsHere(members), cls="learner")

        alone = (answer(say("Only {name}", name=spoken_name(both[n].name)), n) for n in (0, 1))
        unsure = must_ask_who_is_here(session.view, session.now())
        return page(
            "who-is-here",
            say("Who is here?"),
            tag("div", answer(say("Both of us"), 0, 1), alone, cls="who-is-here"),
            button(say("Someone else"), SayWhoIsHere(())),
            back=GamesRoute() if unsure else ClassHomeRoute(session.code),
        )
