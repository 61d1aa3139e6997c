"""This screen asks before anyone leaves a room, and lets them give up a seat or a class."""

from dothall.core.markup import Content, Markup, tag
from dothall.core.words import say
from dothall.rooms import protocol
from dothall_page.actions import Action
from dothall_page.features.rooms.membership import Membership
from dothall_page.features.rooms.routes import LeaveRoute, RoomRoute
from dothall_page.routing import Region, RoomScreen, Visit, screen_for
from dothall_page.widgets.confirm import AskingScreen, NeedsYes
from dothall_page.widgets.controls import button, page


class Stay(Action):
    once = True


class WalkOut(Action):
    once = True


class UnpauseAndWalkOut(Action):
    once = True


class LeaveForGood(NeedsYes):
    pass


@screen_for(LeaveRoute)
class LeaveScreen(AskingScreen, RoomScreen):
    def __init__(self, visit: Visit, route: LeaveRoute) -> None:
        super().__init__(visit)
        self._walk_out = visit.shared.hooks_of(Membership).walk_out

    def _carry_out(self, action: Action) -> None:
        session = self._session
        match action:
            case Stay():
                self._visit.navigator.replace(RoomRoute(session.code))
            case WalkOut():
                self._walk_out(False)
            case UnpauseAndWalkOut():
                unpaused = self._visit.on_reply("unpause", lambda _: self._walk_out(False))
                session.ask(protocol.Pause(False), unpaused)
            case LeaveForGood() if session.teaching:
                self._walk_out(True)
            case LeaveForGood():
                session.ask(protocol.GiveUpSeat())
            case _:
                super()._carry_out(action)

    @property
    def _place_is_kept(self) -> bool:
        """Whether a pupil loses nothing by giving up their place, and so need not be asked."""
        roll = self._session.roll
        return bool(roll and (roll["listed"] or roll["count"] or not roll["playing"]))

    def view(self) -> Region:
        session = self._session
        title = say("Leave the class?") if session.roll else say("Leave the room?")
        ways = self._for_the_teacher() if session.teaching else self._for_a_player()
        return page("leave", title, button(say("Stay"), Stay(), cls="main"), ways, back=Stay())

    def _for_a_player(self) -> list[Content]:
        hand_on = say("Someone else can use this tablet.")
        if self._place_is_kept:
            return [
                _way(say("Leave for now"), WalkOut(), say("Your work is kept for you.")),
                _way(say("Not me"), LeaveForGood(sure=True), hand_on),
            ]
        sure = say("You cannot get this seat back. Give it up?")
        return [
            _way(say("Leave for now"), WalkOut(), say("Your seat is kept for you.")),
            _way(say("Give up my seat"), LeaveForGood(), hand_on),
            self._question(LeaveForGood(), sure),
        ]

    def _for_the_teacher(self) -> list[Content]:
        ways: list[Content] = []
        carries_on = say("The class carries on without you.")
        if self._session.roll and self._session.roll["ended"]:
            carries_on = say("This class has ended.")
        elif self._session.view["paused"]:
            ways.append(_way(say("Unpause and leave"), UnpauseAndWalkOut(), carries_on))
            carries_on = say("Every pupil’s screen stays paused.")
        only_the_link = say("Only the private link leads back.")
        if self._session.credentials.borrowed:
            return [*ways, _way(say("Give up control"), WalkOut(), f"{carries_on} {only_the_link}")]
        way_back = say("“My classes”, under Games, leads back.")
        sure = say(
            "This browser will forget the class and its names. Do you have its private link "
            "or a copy?"
        )
        return [
            *ways,
            _way(say("Leave for now"), WalkOut(), f"{carries_on} {way_back}"),
            _way(say("Give up control"), LeaveForGood(), only_the_link),
            self._question(LeaveForGood(), sure),
        ]


def _way(label: str, action: Action, what_follows: str) -> Markup:
    return tag("div", button(label, action), tag("p", what_follows), cls="card way")
