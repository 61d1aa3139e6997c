"""This package has all that a feature is built on: its declaration, routes, screens and hooks."""

from dothall_page.routing.feature import Feature
from dothall_page.routing.outcomes import Outcome, PlayOn, RulesRead
from dothall_page.routing.reading import (
    CUT_SHORT,
    OfAGame,
    check_pinned,
    game_in,
    pinned_by,
    position_in,
    read_route,
)
from dothall_page.routing.regions import Region, markup_of, region
from dothall_page.routing.route import (
    OWN_LESSON,
    ForTeachers,
    InRoom,
    Location,
    OfALesson,
    OnlyInRoom,
    Route,
    lesson_in,
    route_named,
    word_in,
)
from dothall_page.routing.screen import (
    RoomScreen,
    Screen,
    ScreenPart,
    TaskContext,
    Visit,
    open_screen,
    screen_for,
)
from dothall_page.routing.shared_state import Hooks, SharedState

__all__ = [
    "CUT_SHORT", "OWN_LESSON", "Feature", "ForTeachers", "Hooks", "InRoom", "Location", "OfAGame",
    "OfALesson", "OnlyInRoom", "Outcome", "PlayOn", "Region", "RoomScreen", "Route", "RulesRead",
    "Screen", "ScreenPart", "SharedState", "TaskContext", "Visit", "check_pinned", "game_in",
    "lesson_in", "markup_of", "open_screen", "pinned_by", "position_in", "read_route", "region",
    "route_named", "screen_for", "word_in",
]  # fmt: skip
