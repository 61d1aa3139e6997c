"""The teacher has this row of buttons while her class plays a game or a contest."""

from dothall.core.markup import Content
from dothall.core.words import say
from dothall.rooms import protocol
from dothall.rooms.views import HostView, TeacherView
from dothall_page.features.classes.routes import ClassPupilsRoute, PairsRoute
from dothall_page.features.classes.teaching_screen import SaveResults, send, switch
from dothall_page.features.pit.routes import ContestEntryRoute, ContestPitRoute, ScheduleRoute
from dothall_page.state.room.tables import position_of
from dothall_page.widgets.confirm import NeedsYes
from dothall_page.widgets.controls import button

CALL_OFF = send(protocol.CancelContest(), ask_first=True)


class StartNextRound(NeedsYes):
    pass


class BackToLessons(NeedsYes):
    pass


def controls(code: str, view: TeacherView | HostView) -> list[Content]:
    roll = view["roll"]
    return [
        _for_games(code, view) if view["kind"] == "teacher" else _for_contests(code, view),
        switch(say("Pause"), protocol.Pause, view["paused"]),
        None if roll["listed"] else switch(say("Lock"), protocol.Lock, roll["locked"]),
        button(say("Results (CSV)"), SaveResults()),
        button(say("Pupils and cards"), ClassPupilsRoute(code)),
        button(say("End the game"), BackToLessons()),
    ]


def _for_games(code: str, view: TeacherView) -> list[Content]:
    start = None if view["started"] else button(say("Start"), send(protocol.Start()), cls="main")
    if position_of(view["board"]).players == 1:
        return [start]
    return [
        start or button(say("Next round"), StartNextRound(), cls="main"),
        switch(say("Pair again as they finish"), protocol.KeepPairing, view["keep_pairing"]),
        button(say("Set pairs"), PairsRoute(code)),
    ]


def _for_contests(code: str, view: HostView) -> list[Content]:
    contest = view["contest"]
    to_the_pit = ContestPitRoute(code)
    if not contest or contest["standings"]:
        return [
            button(say("New contest"), ScheduleRoute(code), cls="main"),
            button(say("Go to the pit"), to_the_pit, enabled=bool(contest)),
        ]
    cancel = button(say("Cancel the contest"), CALL_OFF)
    if contest["log"]:
        return [button(say("Go to the pit"), to_the_pit, cls="main"), cancel]
    way_in = to_the_pit if contest["mine"] else ContestEntryRoute(code)
    return [
        button(
            say("Start now"), send(protocol.Start()), cls="main", enabled=bool(contest["entrants"])
        ),
        button(say("Change the contest"), ScheduleRoute(code)),
        button(say("Go to the pit"), way_in),
        cancel,
    ]
