"""The wall has a tile for each pupil. In a live lesson, it shows their board or drawing as well."""

from collections.abc import Mapping, Sequence

from dothall.core.markup import Markup, join, tag
from dothall.core.pausable import Pausable
from dothall.core.words import labelled, say
from dothall.lessons.showing import Drawing
from dothall.rooms.views import AssignmentView, Person, Progress
from dothall_page.features.classes.class_parts import button_region
from dothall_page.features.classes.class_work import ClassWork
from dothall_page.features.classes.routes import PupilWorkRoute
from dothall_page.features.classes.sliced import Sliced
from dothall_page.routing import Region, Visit, region
from dothall_page.state.room.session import live_lesson_in
from dothall_page.widgets.portraits import portrait
from dothall_page.widgets.task_picture import figure_region

_QUIET_SECONDS = 120


def _picture(drawing: Drawing) -> Pausable[Region | None]:
    scene = yield from drawing.scene()
    return figure_region(scene.figure) if scene else None


class Wall:
    def __init__(self, visit: Visit) -> None:
        self._session = visit.session
        self._pictures = Sliced[int, Drawing, Region | None](visit, _picture)
        #: Each tile is kept with all that it was drawn from, since most stay the same.
        self._drawn: dict[tuple[int, int], tuple[object, Region]] = {}

    def update(self) -> None:
        """The wall may be on the projector, so it draws no vote, no check and nothing hidden."""
        assert self._session.roll
        wanted = {}
        if live := live_lesson_in(self._session.roll):
            work = ClassWork(live)
            drawn = [not task.is_taken_in_turn for task in work.lesson.tasks]
            for member in work.members:
                at = live["progress"][str(member)]
                if at and drawn[at["task"]] and not work.is_hidden(member, at["task"]):
                    wanted[member] = work.drawing(member, at["task"])
        self._pictures.update(wanted)

    def tiles(
        self,
        assignment: AssignmentView,
        tasks: int,
        pupils: Sequence[Person],
        labels: Mapping[int, str],
        remarks: Mapping[int, str],
        now: float,
    ) -> Region:
        """Draw a tile for each pupil whom it is for, so that an answer redraws only theirs."""
        number, live, tiles = assignment["number"], assignment["mode"] == "live", []
        for pupil in pupils:
            if (key := str(member := pupil["member"])) not in assignment["progress"]:
                continue
            at, picture = assignment["progress"][key], self._pictures.results.get(member)
            quiet = int(now - at["at"]) if at and live else 0
            minutes = quiet // 60 if quiet >= _QUIET_SECONDS else 0
            facts = (
                at,
                tasks,
                pupil,
                live,
                minutes,
                labels[member],
                remarks.get(member, ""),
                picture if live else None,
            )
            kept = self._drawn.get((number, member))
            if not kept or kept[0] != facts:
                route = PupilWorkRoute(self._session.code, number, member)
                kept = self._drawn[number, member] = facts, _tile(route, *facts)
            tiles.append(kept[1])
        return region(
            "pupils", "div", tuple(tiles), cls="pupils tiles wall" if live else "pupils tiles"
        )


def _standing(at: Progress | None, tasks: int, quiet_minutes: int) -> tuple[str, str]:
    """Say how a pupil is getting on, and return the style of their tile."""
    if not at:
        return say("not begun"), ""
    if len(at["done"]) == tasks:
        return say("finished"), "won"
    if at["task"] in at["done"]:
        return say("has done task {number}", number=at["task"] + 1), ""
    state = say("task {number}", number=at["task"] + 1)
    if at["stuck"]:
        return labelled(state, say("stuck")), "stuck"
    if quiet_minutes:
        return labelled(state, say("quiet for {count} min", count=quiet_minutes)), "stuck"
    return state, ""


def _tile(
    route: PupilWorkRoute,
    at: Progress | None,
    tasks: int,
    pupil: Person,
    live: bool,
    quiet_minutes: int,
    label: str,
    remark: str,
    picture: Region | None,
) -> Region:
    state, style = _standing(at, tasks, quiet_minutes if pupil["here"] else 0)
    if live and not pupil["here"]:
        state, style = f"{state} ({say('away')})", f"{style} away"
    marks = "".join("●" if at and n in at["done"] else "○" for n in range(tasks))
    who = _who(pupil["name"], label, state + remark, marks)
    contents = [region("who", "span", who, cls="whose")]
    if picture:
        contents.append(region("work", "span", (picture,), cls="on-show"))
    return button_region(route.member, route, tuple(contents), cls=style.strip() or None)


def _who(name: int, label: str, state: str, marks: str) -> Markup:
    dots = tag("span", marks, cls="dots", aria_hidden="true")
    return join(portrait(name), tag("span", tag("b", label), " ", tag("small", state), dots))
