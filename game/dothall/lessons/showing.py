"""Sort a class's work on one question, choose what to show, and lay drawings over each other."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import product
from typing import NamedTuple, TypeVar

from dothall.core.grid import Grid, Point, legs
from dothall.core.pausable import Pausable
from dothall.core.pictures.shapes import Circle, Extent, Group, Line, Shape
from dothall.core.words import labelled, say
from dothall.lessons.lesson import Lesson, task_seed
from dothall.questions.marking import marker_for
from dothall.questions.steps_picture import Figure
from dothall.tasks.scenes import Scene, Stroke
from dothall.tasks.task import LessonTask
from dothall.work import Round, TaskWork

K = TypeVar("K")
#: Besides mistakes and methods, the notes can ask for work by these tags.
RIGHT, WRONG = "right", "wrong"


class Drawing(NamedTuple):
    """A drawing is one round of a pupil's work: a question, a puzzle or a game."""

    task: LessonTask
    seed: str
    number: int
    work: Round

    @classmethod
    def of(
        cls, lesson: Lesson, task: int, pupil: int, work: TaskWork, number: int | None = None
    ) -> "Drawing":
        """Take a round from the work of the pupil with that seed. By default it is their latest."""
        if number is None:
            number = 0 if lesson.tasks[task].has_gallery else max(len(work.rounds) - 1, 0)
        one = work.rounds[number] if number < len(work.rounds) else Round()
        return cls(lesson.tasks[task], task_seed(lesson, work.seed_for(pupil), task), number, one)

    def after(self, step: int) -> "Drawing":
        """Return it as it was after this many answers."""
        return self._replace(work=self.work._replace(answers=self.work.answers[:step]))

    def scene(self) -> Pausable[Scene | None]:
        """Draw it, unless it has no picture or is stored work that the task cannot follow."""
        try:
            scene = self.task.shifted(self.work.shift).scene(self.seed, self.number, self.work)
            return scene if scene is None or isinstance(scene, Scene) else (yield from scene)
        except ValueError:
            return None


class Study(NamedTuple):
    """A study is a drawing at its most telling moment: its first mistake, if it has one."""

    drawing: Drawing
    scene: Scene | None
    #: Drawings are grouped under these words, by what was answered and by how.
    answer: str
    method: str
    #: The notes ask for it by any of these.
    tags: frozenset[str]


def study(drawing: Drawing) -> Pausable[Study]:
    task, seed, number, work = drawing
    try:
        marks = yield from task.mark_round(seed, number, work)
    except ValueError:
        return Study(drawing, None, say("Still working"), "", frozenset())
    latest = yield from drawing.scene()
    method, method_words = latest.method if latest else ("", "")
    # In a game, only a few of the answers are marked, and none of those tells its story.
    each = marks.marked if len(marks.marked) == len(work.answers) else ()
    judged = [(n, one) for n, one in enumerate(each, 1) if one.mark.skill or one.mark.mistake]
    missed = [(step, one) for step, one in judged if not one.mark.right]
    answer, tags, scene = say("Still working"), {method}, latest
    telling = task.telling_answer
    if missed or (judged and marks.finished):
        step, (attempt, mark) = missed[0] if missed else judged[-1 if telling is None else telling]
        answer = marker_for(attempt).verdict(mark)
        # Copies of one picture have an anchor, and so their numbers can be compared.
        if latest and latest.anchor and attempt.answer.isdecimal():
            answer = labelled(attempt.answer, answer)
        tags |= {WRONG, *(one.mark.mistake or "" for _, one in missed)} if missed else {RIGHT}
        if missed or telling is not None:
            drawing = drawing.after(step)
            scene = yield from drawing.scene()
    elif marks.finished or task.for_gallery(seed, TaskWork(0, (work,))).made:
        answer = latest.caption if latest and not (each or task.has_gallery) else say("Finished")
        tags.add(RIGHT)
    return Study(drawing, scene, answer, method_words, frozenset(tags - {""}))


def grouped(studies: Mapping[K, Study], by_method: bool) -> dict[str, list[K]]:
    """Group drawings under their headings. Mistakes come first, and then the largest groups."""
    groups: dict[str, list[K]] = {}
    for key, one in studies.items():
        heading = (one.method or say("No method yet")) if by_method else one.answer
        groups.setdefault(heading, []).append(key)

    def place(heading: str) -> tuple[bool, bool, int, str]:
        tags = studies[groups[heading][0]].tags
        if by_method:
            return False, not studies[groups[heading][0]].method, -len(groups[heading]), heading
        return WRONG not in tags, RIGHT not in tags, -len(groups[heading]), heading

    return {heading: groups[heading] for heading in sorted(groups, key=place)}


def first_to_show(studies: Mapping[K, Study], wanted: Sequence[str], most: int) -> list[K]:
    """Pick a drawing for each tag that the notes want, in order, if anyone's has it.

    If that finds fewer than two, pick the commonest mistakes, and then each right method.
    """
    picked: list[K] = []
    # A finished example of a method comes before one that went wrong, or is only begun.
    best_first = sorted(studies, key=lambda key: RIGHT not in studies[key].tags)
    for tag in wanted:
        picked += [key for key in best_first if tag in studies[key].tags and key not in picked][:1]
    if len(picked) > 1:
        return picked[:most]
    wrong = {key: one for key, one in studies.items() if WRONG in one.tags}
    right = {key: one for key, one in studies.items() if RIGHT in one.tags}
    ways = [keys[0] for keys in grouped(right, by_method=True).values()][: most // 2]
    mistakes = [keys[0] for keys in grouped(wrong, by_method=False).values()][: most - len(ways)]
    return mistakes + ways


def overlaid(studies: Sequence[Study]) -> Pausable[tuple[Figure, int] | None]:
    """Lay strokes over the question that most pupils had, and count whose fit it.

    Each pupil's copy of the question may be turned or mirrored, and is turned back.
    """
    drawn = [(one.drawing, one.scene) for one in studies if one.scene and one.scene.strokes]
    if not drawn:
        return None
    forms = [_form_of(scene) for _, scene in drawn]
    commonest = Counter(forms).most_common(1)[0][0]
    drawing, base = drawn[forms.index(commonest)]
    floor, shapes = ((yield from drawing.after(0).scene()) or base).figure
    strokes, count = list[Stroke](), 0
    for (_, scene), form in zip(drawn, forms, strict=True):
        if form == commonest and (move := _lining_up(scene.anchor, base.anchor)):
            strokes += (tuple(map(move, stroke)) for stroke in scene.strokes)
            count += 1
    # The more pupils drew a line, the stronger it is.
    lines = Counter(edge for stroke in strokes for edge in _edges(stroke))
    marks: list[Shape] = []
    for (start, end), times in sorted(lines.items(), key=lambda line: line[1]):
        style = f"overlaid by-{min(1 + 4 * times // count, 4)}"
        marks.append(Line((start, end), style) if start != end else Circle(start, 0.25, style))
    grid = floor if isinstance(floor, Grid) else floor.grid
    extent = Extent.of(grid, (point for stroke in strokes for point in stroke))
    return Figure(floor, [*shapes, Group(tuple(marks), extent=extent)]), count


def _edges(stroke: Stroke) -> set[tuple[Point, Point]]:
    pairs = zip(stroke, stroke[1:] or stroke, strict=False)
    return {(min(pair), max(pair)) for pair in pairs}


def _form_of(scene: Scene) -> object:
    """Return something that is the same for two scenes only if their pictures may be lined up."""
    if scene.anchor:
        return tuple(sorted(legs(scene.anchor[0], scene.anchor[-1])))
    floor = scene.figure.floor
    return floor if isinstance(floor, Grid) else floor.board


def _lining_up(anchor: Stroke, base: Stroke) -> Callable[[Point], Point] | None:
    """Return the turn or mirroring, and the shift, that puts one anchor on another."""
    for line, swap, x_sign, y_sign in product((anchor, anchor[::-1]), (1, -1), (1, -1), (1, -1)):
        if not line:
            return lambda point: point
        move = _moving(line[0], base[0], swap, x_sign, y_sign)
        if tuple(map(move, line)) == base:
            return move
    return None


def _moving(
    start: Point, to: Point, swap: int, x_sign: int, y_sign: int
) -> Callable[[Point], Point]:
    def move(point: Point) -> Point:
        x, y = (point[0] - start[0], point[1] - start[1])[::swap]
        return to[0] + x_sign * x, to[1] + y_sign * y

    return move
