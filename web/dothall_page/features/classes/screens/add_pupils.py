"""The teacher gives a class its list here, or updates it, and names those who have come."""

from collections.abc import Callable, Iterable, Sequence

from dothall.core.markup import tag
from dothall.core.words import say
from dothall.rooms.names import spoken_name
from dothall.rooms.protocol import BringBack, Command, DealCards, Remove
from dothall.rooms.replies import RoomReply
from dothall.rooms.views import Person
from dothall_page.actions import Action
from dothall_page.features.classes.routes import InTeachersClass
from dothall_page.features.classes.screens.new_listed_class import RosterScreen
from dothall_page.features.classes.teaching_screen import TeachingScreen
from dothall_page.routing import Region, Visit, screen_for
from dothall_page.state.room.class_names import ClassNames
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.portraits import portrait


class ThisPupilIs(Action):
    member: int
    #: This is a place in the new list, or -1 for none of them.
    name: int


class MatchAgain(Action):
    pass


class AddPupilsRoute(InTeachersClass):
    pass


@screen_for(AddPupilsRoute)
class AddPupilsScreen(TeachingScreen):
    has_names = True

    def __init__(self, visit: Visit, route: AddPupilsRoute) -> None:
        super().__init__(visit)
        titled = self._roll["listed"] or bool(self._session.credentials.names.title)
        self._roster = RosterScreen(visit, self._use, self._named, titled)
        #: These are the list, once she has checked it, and by member the place of their name in it.
        self._list: ClassNames | None = None
        self._matched: dict[int, int] = {}

    def start(self) -> None:
        super().start()
        self._roster.start()

    def update(self) -> None:
        self._roster.update()

    @property
    def _removals(self) -> dict[int, int]:
        """By member, these are the numbers with which removed pupils can be brought back."""
        return {
            one["member"]: one["number"] for one in self._roll["set_aside"] if not one["lesson"]
        }

    def _named(self) -> tuple[dict[int, str], dict[int, str]]:
        def named(members: Iterable[int]) -> dict[int, str]:
            names = self._session.credentials.names
            return {member: name for member in members if (name := names.name_of(member))}

        return named(pupil["member"] for pupil in self._session.pupils), named(self._removals)

    def _use(self, names: ClassNames) -> None:
        self._list, self._matched = names, {}
        self._add_if_matched()

    @property
    def _spare(self) -> dict[int, str]:
        """The names that nobody has yet, by their places in the list."""
        names = enumerate(self._list.pupils if self._list else ())
        return {place: name for place, name in names if place not in self._matched.values()}

    @property
    def _nameless(self) -> list[Person]:
        """The pupils that the teacher has yet to be asked about.

        Once there is a list, a pupil with no name here has one in another of her browsers.
        """
        if self._roll["listed"] or not self._spare:
            return []
        names, pupils = self._session.credentials.names, self._session.pupils
        unasked = (pupil for pupil in pupils if pupil["member"] not in self._matched)
        return [one for one in unasked if not names.name_of(one["member"])]

    def act(self, action: Action) -> None:
        match action:
            case ThisPupilIs(member, name):
                self._matched[member] = name
                self._add_if_matched()
            case MatchAgain() if self._matched:
                self._matched.popitem()
            case MatchAgain():
                self._list = None
            case _:
                self._roster.act(action)

    def _add_if_matched(self) -> None:
        session, names, changes = self._session, self._list, self._roster.changes
        if self._nameless or "deal" in self._visit.jobs or not names:
            return
        first, credentials = self._roll["dealt"] + 1, session.credentials
        new = {str(member): name for member, name in enumerate(self._spare.values(), first)}
        known = {str(member): names.pupils[n] for member, n in self._matched.items() if n >= 0}
        known |= {str(member): name for member, name in changes.renamed.items()}
        credentials.change_names(known | ({"title": names.title} if names.title else {}))
        # Store the names now, in case the page is closed before the answer. That is safe only in a
        # listed class, since in any other those numbers may go to newcomers.
        if early := self._roll["listed"] and session.in_touch:
            credentials.change_names(new, sure=False)
        go_back = self._visit.on_reply("deal", lambda _: self._visit.navigator.back())

        def answered(answer: RoomReply | str) -> None:
            if not isinstance(answer, str):
                credentials.change_names(new)
            elif early:
                credentials.change_names(dict.fromkeys(new), sure=False)
            go_back(answer)

        self._list, self._matched = None, {}
        back = (BringBack(self._removals[member]) for member in changes.returning)
        commands = [*map(Remove, changes.leaving), *back, DealCards(first, len(new))]
        self._ask_in_turn(commands, answered)

    def _ask_in_turn(
        self, commands: Sequence[Command], then: Callable[[RoomReply | str], None]
    ) -> None:
        """Pass on the last reply, or the first refusal. Only a few commands can be on their way."""

        def answered(answer: RoomReply | str) -> None:
            if isinstance(answer, str) or len(commands) == 1:
                then(answer)
            else:
                self._ask_in_turn(commands[1:], then)

        self._session.ask(commands[0], answered)

    def view(self) -> Region:
        if not (nameless := self._nameless):
            return self._roster.view()
        member, alias = nameless[0]["member"], nameless[0]["name"]
        who = tag("h2", say("Who is {name}?", name=spoken_name(alias)))
        how = tag("p", say("Ask the class. They keep their picture and their work."))
        names = sorted(self._spare.items(), key=lambda one: one[1].casefold())
        return page(
            "matching",
            say("Still to match: {count}", count=len(nameless)),
            tag("div", portrait(alias), tag("div", who, how), cls="intro"),
            tag("div", (button(name, ThisPupilIs(member, n)) for n, name in names), cls="pupils"),
            button(say("None of these"), ThisPupilIs(member, -1)),
            back=MatchAgain(),
        )
