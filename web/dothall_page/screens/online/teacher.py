"""The teacher's screen: the code to project, every board live, and the controls."""

import csv
import io
from functools import lru_cache
from typing import TYPE_CHECKING

from dothall.markup import Content, Markup, tag
from dothall.pictures import shapes
from dothall.registry import GAMES
from dothall.rooms.names import spoken_name
from dothall.rooms.views import RoomView
from dothall.words import say
from dothall_page.screens.online.contest import EntryScreen, ScheduleScreen
from dothall_page.screens.online.parts import (
    invitation,
    names_at,
    position_of,
    record_board,
    state_of,
)
from dothall_page.screens.online.room import RoomScreen
from dothall_page.screens.screen import Screen
from dothall_page.widgets.board import board
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import copy_field, field

if TYPE_CHECKING:
    from dothall_page.screens.online.session import Session
    from dothall_page.shell.app import App


class TeacherScreen(Screen):
    def __init__(self, app: "App", session: "Session") -> None:
        super().__init__(app)
        self.session = session
        #: What is waiting for a second tap, or is shown only on request.
        self.opened = ""

    def do_open(self, what: str = "") -> None:
        self.opened = "" if what == self.opened else what

    def do_switch(self, verb: str) -> None:
        self.session.ask(verb, on=not self.session.view["paused" if verb == "pause" else "locked"])

    def do_next_round(self) -> None:
        self.opened = ""
        self.session.ask("next-round", round=self.session.view["round"])

    def do_remove(self, member: str) -> None:
        self.session.ask("remove", member=int(member))

    def do_end(self) -> None:
        self.session.ask("end")

    def do_watch(self, member: str) -> None:
        self.app.show(RoomScreen(self.app, self.session, int(member)))

    def do_results(self) -> None:
        def save(answer: RoomView) -> None:
            name = f"dothall-{self.session.code}.csv"
            self.app.device.download(name, as_csv(answer["results"]), "text/csv")

        self.session.ask("results", save)

    def view(self) -> Markup:
        view = self.session.view
        title, own = self._pit_controls() if "contest" in view else self._game_controls()
        controls = (
            own,
            button(say("Lock"), "switch", "lock", pressed=view["locked"]),
            button(say("Results (CSV)"), "results"),
            button(say("Private link"), "open", "link", pressed=self.opened == "link"),
            button(say("End the class"), "open", "end"),
        )
        status = say(
            "Round {number}. Pupils: {count}.", number=view["round"], count=len(view["pupils"])
        )
        return page(
            "class",
            title,
            invitation(self.session),
            tag(
                "p",
                status if self.session.in_touch else say("Out of touch. Trying to get back…"),
                role="status",
            ),
            tag("div", controls, cls="choices"),
            self._opened(),
            tag("div", map(_live_board, view["tables"]), cls="live"),
            record_board(view),
            self._pupils(view["pupils"]),
            back="leave",
        )

    def _game_controls(self) -> tuple[str, list[Content]]:
        view, start = self.session.view, position_of(self.session.view["board"])
        unfinished = any(table["player"] is not None for table in view["tables"])
        next_round = ("open", "round") if unfinished else ("next_round",)
        return f"{say(GAMES[start.game].title)} {start.grid.label}", [
            button(say("Next round"), *next_round, cls="main") if start.players > 1 else None,
            button(say("Pause"), "switch", "pause", pressed=view["paused"]),
        ]

    def _pit_controls(self) -> tuple[str, list[Content]]:
        contest = self.session.view["contest"]
        free = not contest or bool(contest["standings"]) or not contest["log"]
        return say("Snakepit"), [
            button(say("New contest"), "schedule", cls="main", enabled=free),
            button(say("Go to the pit"), "contest", enabled=bool(contest)),
        ]

    def do_schedule(self) -> None:
        self.app.show(ScheduleScreen(self.app, self.session))

    def do_contest(self) -> None:
        self.app.show(EntryScreen(self.app, self.session))

    def _opened(self) -> Markup | None:
        if self.opened == "link":
            link = f"{self.session.invite}#teacher={self.session.token}"
            return copy_field(
                say("This link controls the class. Keep it off the projector."), "private", link
            )
        questions = {
            "end": (say("End the class, and delete its results?"), "end"),
            "round": (say("Some games are not finished. Go on?"), "next_round"),
        }
        if self.opened not in questions:
            return None
        question, action = questions[self.opened]
        return tag(
            "div",
            field(question, button(say("Yes"), action), button(say("No"), "open")),
            cls="way-out",
        )

    def _pupils(self, pupils: list[RoomView]) -> Content:
        def row(pupil: RoomView) -> Markup:
            name, number = spoken_name(pupil["name"]), pupil["member"]
            if self.opened == f"pupil-{number}":
                # No comes first, under the finger, in case that was a double tap.
                remove: Content = button(say("No"), "open"), button(say("Yes"), "remove", number)
            else:
                remove = button(
                    say("Remove"), "open", f"pupil-{number}", aria_label=f"{say('Remove')} {name}"
                )
            cells = f"{pupil['points']:g}", "" if pupil["here"] else say("away"), remove
            return tag("tr", tag("th", name, scope="row"), (tag("td", cell) for cell in cells))

        ranked = sorted(pupils, key=lambda pupil: -pupil["points"])
        return tag("table", tag("caption", say("Points")), map(row, ranked)) if pupils else None


def _live_board(table: RoomView) -> Markup:
    member = next(seat["member"] for seat in table["seats"] if "member" in seat)
    words = tag("b", " – ".join(names_at(table))), " ", tag("small", state_of(table))
    return button((_thumbnail(table["code"]), words), "watch", member)


@lru_cache(maxsize=128)
def _thumbnail(code: str) -> Markup:
    position = position_of(code)
    return board(
        position, GAMES[position.game].guide.shapes(position, shapes.DrawOptions(still=True)), None
    )


def as_csv(rows: list[RoomView]) -> bytes:
    """Every cell is generated, and none starts as a formula would. The mark at the start tells
    Excel that this is UTF-8."""
    file = io.StringIO()
    writer = csv.DictWriter(file, ["round", "name", "seat", "against", "result", "total", "code"])
    writer.writeheader()
    for row in rows:
        against = " & ".join(map(spoken_name, row["against"]))
        writer.writerow(
            row
            | {"name": spoken_name(row["name"]), "against": against, "total": f"{row['total']:g}"}
        )
    return file.getvalue().encode("utf-8-sig")
