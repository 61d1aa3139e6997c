"""During a game, this screen shows the teacher the room's code, every board and her controls."""

from dataclasses import replace

from dothall.core.markup import Content, Markup, join, tag
from dothall.core.words import say
from dothall.rooms import protocol
from dothall.rooms.names import spoken_name
from dothall.rooms.views import HostView, Person, TeacherView
from dothall_page.actions import Action
from dothall_page.features.classes.class_controls import (
    CALL_OFF,
    BackToLessons,
    StartNextRound,
    controls,
)
from dothall_page.features.classes.class_parts import class_title, record_board
from dothall_page.features.classes.door_queue import door_queue
from dothall_page.features.classes.live_boards import live_boards
from dothall_page.features.classes.routes import ClassGameRoute
from dothall_page.features.classes.teaching_screen import TeachingScreen, class_page, send
from dothall_page.features.rooms.routes import InviteRoute
from dothall_page.routing import Region, region, screen_for
from dothall_page.state.room.tables import names_at
from dothall_page.widgets.confirm import NeverMind
from dothall_page.widgets.controls import button
from dothall_page.widgets.rooms import contest_card, invitation, name_list


@screen_for(ClassGameRoute)
class ClassGameScreen(TeachingScreen):
    @property
    def _class(self) -> TeacherView | HostView:
        view = self._session.view
        assert view["kind"] == "teacher" or view["kind"] == "host"
        return view

    @property
    def _pupils(self) -> list[Person]:
        """The pupils, sorted by alias in a listed class, or their order would name them."""
        pupils = self._session.pupils
        return sorted(pupils, key=self._label_of) if self._roll["listed"] else pupils

    def _label_of(self, pupil: Person) -> str:
        """Return a pupil's alias, which the boards show, with any real name beside it."""
        alias, name = spoken_name(pupil["name"]), self._name_of(pupil)
        return f"{alias} ({name})" if name else alias

    def start(self) -> None:
        super().start()
        self._link_kept = self._session.credentials.link_kept

    def update(self) -> None:
        if self._session.for_contests:
            self._now = self._session.count_down(self._visit.jobs)

    def act(self, action: Action) -> None:
        if isinstance(action, StartNextRound | BackToLessons) and not _in_play(self._class):
            action = replace(action, sure=True)
        super().act(action)

    def _carry_out(self, action: Action) -> None:
        match action:
            case StartNextRound():
                self._session.ask(protocol.NextRound(self._class["round"]))
            case BackToLessons():
                self._session.ask(protocol.EndGame())
            case _:
                super()._carry_out(action)

    def view(self) -> Region:
        code, view = self._session.code, self._class
        playing = view["kind"] == "teacher" and view["started"]
        first = [
            region("controls", "div", join(controls(code, view)), cls="choices"),
            region("panel", "div", join(self._panel(playing)), cls="panel"),
            door_queue(view["roll"]["queue"], view["pupils"], self._label_of),
        ]
        if view["kind"] == "teacher" and playing:
            first.append(live_boards(code, view["tables"]))
        else:
            first.append(region("lobby", "div", join(self._lobby()), cls="lobby"))
        return class_page(
            "class",
            self._game_header(playing),
            region("first", "div", tuple(first), cls="screenful" if playing else "column"),
            region("rest", "div", join(record_board(view), self._points()), cls="column"),
        )

    def _game_header(self, playing: bool) -> Markup:
        code, view = self._session.code, self._class
        here = sum(pupil["here"] for pupil in view["pupils"])
        status = say("Round {number}. Pupils: {count}.", number=view["round"], count=here)
        if away := len(view["pupils"]) - here:
            status += " " + say("Away: {count}.", count=away)
        trouble = "" if self._session.in_touch else say("Out of touch. Trying to get back…")
        label, link = f"{say('Room code')} {code}", self._addresses.invitation(code)
        invite = button(
            code, InviteRoute(code), cls="room-code", aria_label=label, data_invite=link
        )
        return self._header(
            class_title(view["board"]), status, invite if playing else None, trouble
        )

    def _panel(self, playing: bool) -> Content:
        if isinstance(self._asking, StartNextRound | BackToLessons):
            return self._question(self._asking, say("Some games are not finished. Go on?"))
        return (
            self._question(CALL_OFF, say("Call off this contest?"))
            or self._results_to_paste()
            or self._keeping_prompt(not (playing or self._link_kept))
        )

    def _lobby(self) -> list[Content]:
        session, view = self._session, self._class
        rows: list[Content] = [invitation(session.code, self._addresses.invitation(session.code))]
        if view["kind"] == "host" and view["contest"]:
            return [*rows, contest_card(view, self._now, self._clock)]
        here = [self._label_of(pupil) for pupil in self._pupils if pupil["here"]]
        rows.append(name_list(here) if here else tag("p", say("Pupils’ names appear here.")))
        if view["kind"] == "teacher" and view["tables"]:
            pairs = [" – ".join(names_at(table)) for table in view["tables"]]
            rows += tag("h2", say("Pairs that you have set")), name_list(pairs)
        return rows

    def _points(self) -> Content:
        def row(pupil: Person) -> Markup:
            name, member = self._label_of(pupil), pupil["member"]
            asking = send(protocol.Remove(member), ask_first=True)
            remove: Content = button(say("Remove"), asking, aria_label=f"{say('Remove')} {name}")
            remark = "" if pupil["here"] else say("away")
            if self._asking == asking:
                yes = button(say("Yes"), send(protocol.Remove(member)))
                remove, remark = (button(say("No"), NeverMind()), yes), say("Remove?")
            # A listed pupil is taken out for the year, which is not for the middle of a game.
            cells = _with_halves(pupil["points"]), remark, None if self._roll["listed"] else remove
            return tag("tr", tag("th", name, scope="row"), (tag("td", cell) for cell in cells))

        ranked = sorted(self._pupils, key=lambda pupil: -pupil["points"])
        caption = tag("caption", say("Pupils and points"))
        return tag("table", caption, map(row, ranked)) if ranked else None


def _with_halves(points: float) -> str:
    whole, half = divmod(points, 1)
    return f"{int(whole) or ''}½" if half else str(int(whole))


def _in_play(view: TeacherView | HostView) -> bool:
    if view["kind"] == "host":
        return bool(view["contest"] and not view["contest"]["standings"])
    return view["started"] and any(table["player"] is not None for table in view["tables"])
