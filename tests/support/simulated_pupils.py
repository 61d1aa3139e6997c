"""Pupils who answer a lesson by rule: rightly, or by a planted mistake, and now and then slip.

What each mistake gives is written out here, apart from the code that is to recognise it.
"""

from dothall.codes import load
from dothall.core.chance import Chance
from dothall.core.grid import legs, name_of, point_named, squared_length
from dothall.core.pausable import finish
from dothall.lab.lab import Lab
from dothall.lessons.hand_in import hand_in_code
from dothall.lessons.lesson import task_seed
from dothall.lessons.marking import mark_work
from dothall.problems.problem import NOT_SURE, Working
from dothall.problems.tilted import Tilted
from dothall.questions.attempts import Attempt, read_steps, write_steps
from dothall.questions.question import answered
from dothall.reports.summary import summarise
from dothall.tasks.boards import answer_for
from dothall.tasks.kinds.game import seat_in
from dothall.tasks.kinds.make import DRAFT
from dothall.tasks.problems import ProblemsTask
from dothall.tasks.puzzle_forms import FORMS
from dothall.tasks.registry import TASK_KINDS
from dothall.work import Round, TaskWork

#: The first release had these kinds of task and of question.
FIRST_KINDS = tuple(
    TASK_KINDS[name]()
    for name in (
        "tutorial",
        "lab",
        "practice",
        "puzzle",
        "game",
        "solitaire",
        "table",
        "guess",
        "ticket",
    )
)
FIRST_TOPICS = ("count", "sum", "longer", "order", "beat")
PLANTED = ("added", "doubled", "squared-total", "counted-pillars", "other-leg", "longest-leg")
#: These mistakes are made in building a square, or in finding its tiles.
PLANTED_IN_SQUARES = ("rhombus", "triangle-whole", "box-given")

_SUMS = {
    "added": lambda a, b: a + b,
    "doubled": lambda a, b: 2 * a + 2 * b,
    "squared-total": lambda a, b: (a + b) ** 2,
    "counted-pillars": lambda a, b: (a + 1) ** 2 + (b + 1) ** 2,
}


def number_for(part, step, mistake=None):
    across, up = legs(*step)
    if part == "sum":
        return _SUMS.get(mistake, lambda a, b: a * a + b * b)(across, up)
    own, other = (across, up) if part == "across" else (up, across)
    return {"counted-pillars": own + 1, "other-leg": other}.get(mistake, own)


def choice_for(topic, grid, steps, mistake=None):
    def length(step):
        return max(legs(*step)) if mistake == "longest-leg" else number_for("sum", step, mistake)

    if topic == "longer":
        first, second = map(length, steps)
        return "same" if first == second else "AB"[second > first]
    if topic == "order":
        return "".join(sorted("ABCD"[: len(steps)], key=lambda a: length(steps["ABCD".index(a)])))
    others = [(steps[0][0], point) for point in grid.points() if point != steps[0][0]]
    longer = [step for step in others if length(step) > length(steps[0])] or others
    return write_steps(min(longer, key=length))


def corners_for(grid, step, mistake=None):
    """A rhombus has the step's mirror image for its next side, if there is room for one."""
    (x0, y0), (x1, y1) = step
    x, y = x1 - x0, y1 - y0
    sides = [(-y, x), (y, -x)]
    if mistake == "rhombus":
        mirrored = (-x, y), (x, -y), (y, x), (-y, -x)
        sides = [(a, b) for a, b in mirrored if a * y != b * x] + sides
    pairs = (((x1 + a, y1 + b), (x0 + a, y0 + b)) for a, b in sides)
    return write_steps(next(pair for pair in pairs if all(map(grid.holds, pair))))


def triangle_for(step, mistake=None):
    across, up = legs(*step)
    return across * up / (1 if mistake == "triangle-whole" else 2)


def tiles_for(step, way, mistake=None):
    across, up = legs(*step)
    triangles = 4 * triangle_for(step, mistake)
    if way == "cut":
        return int(triangles + (across - up) ** 2)
    return int((across + up) ** 2 - (0 if mistake == "box-given" else triangles))


def in_halves(number):
    return f"{int(number) or ''}h" if number % 1 else str(int(number))


class Simulated:
    def __init__(self, seed, mistake=None, slips=0.1):
        self.seed, self._mistake, self._slips = seed, mistake, slips
        self._chance = Chance(f"pupil/{seed}")
        #: Given the choice, they always find a square's tiles in this way.
        self._way = "box" if mistake == "box-given" else Chance(f"way/{seed}").pick(("cut", "box"))

    def work(self, lesson):
        tasks = []
        for number, task in enumerate(lesson.tasks):
            rounds = tuple(self._rounds(lesson, task, task_seed(lesson, self.seed, number)))
            tasks.append(TaskWork(sum(len(one.answers) for one in rounds), rounds))
        return tuple(tasks)

    def steps(self, lesson):
        """A task's number and its work so far, after each answer."""
        for task, whole in enumerate(self.work(lesson)):
            work = TaskWork()
            for place, one in enumerate(whole.rounds):
                for count in range(1, len(one.answers) + 1):
                    work = work.with_round(place, one._replace(answers=one.answers[:count]))
                    yield task, str(work)

    def summary(self, lesson):
        return summarise(finish(mark_work(lesson, self.seed, self.work(lesson))))

    def code(self, lesson):
        work = self.work(lesson)
        return hand_in_code(lesson, self.seed, work, finish(mark_work(lesson, self.seed, work)))

    def _rounds(self, lesson, task, seed, count=0):
        for number in range(count or task.goal):
            if task.kind in ("practice", "ticket"):
                yield self._question(task.question(seed, number), task.kind == "ticket")
            elif isinstance(task, ProblemsTask):
                untaught = task.kind == "check" and task.which == "first"
                yield self._problem(task.problem(seed, number), task.one_try, untaught)
            elif task.kind == "make":
                yield from self._puzzles(task.puzzle_form)
            elif task.kind == "puzzle":
                _, _, position, answer = finish(task.puzzle(seed, number))
                first = self._slipped(answer, position.legal_moves())
                yield Round(0, tuple(dict.fromkeys((first, answer))))
            elif task.kind in ("game", "solitaire", "table"):
                yield self._game(lesson, task, number)
            elif task.kind == "lab" and (lab := Lab.read(task.picture)).show != "why":
                answer = choice_for("longer", None, lab.steps, self._mistake)
                yield Round(0, (self._slipped(answer, ("A", "B", "same")),))
            else:
                yield Round(0, ("8" if task.kind == "guess" else "done",))

    def _slipped(self, meant, possible):
        """A slip is any other answer that is near at hand."""
        if self._chance.fraction() >= self._slips:
            return meant
        return self._chance.pick([other for other in possible if other != meant])

    def _number(self, part, step):
        meant, reach = number_for(part, step, self._mistake), 10 if part == "sum" else 2
        return str(self._slipped(meant, range(max(meant - reach, 0), meant + reach + 1)))

    def _question(self, question, one_try):
        """After one miss, the reply sets them right."""
        answers, topic, grid, steps = [], question.topic, question.grid, question.steps
        while not (exercise := answered(question, answers, one_try)[0]).done:
            if quiz := exercise.quiz:
                right = str(number_for(quiz.parts[0], quiz.step))
                answers.append(right if quiz.wrong else self._number(quiz.parts[0], quiz.step))
            elif exercise.misses:
                answers.append(choice_for(topic, grid, steps))
            else:
                meant = choice_for(topic, grid, steps, self._mistake)
                ends = [point for point in grid.points() if point != steps[0][0]]
                possible = {"longer": ("A", "B", "same"), "order": (meant[::-1],)}.get(
                    topic, [write_steps((steps[0][0], end)) for end in ends]
                )
                answers.append(self._slipped(meant, possible))
        return Round(0, tuple(answers))

    def _problem(self, problem, one_try, untaught):
        """After one miss, the reply sets them right. Before the teaching, they can only guess."""
        working, answers = Working(problem), []
        while part := working.part:
            if working.wrong:
                answer = part.solution
            elif untaught and part.is_typed:
                answer = self._chance.pick(
                    (NOT_SURE, *self._near(part.solution)[:3], part.solution)
                )
            elif untaught:
                answer = self._chance.pick([*part.choices])
            else:
                answer = self._first_try(part, problem.grid)
            working, _ = working.given(answer, one_try)
            answers.append(answer)
        return Round(0, tuple(answers))

    def _puzzles(self, form):
        """They draw at random until the puzzle will do, and then try a ready-made one."""
        draft = ()
        while len(draft) < form.fewest or form.fault(draft):
            free = [at for at in form.grid.points() if not form.objection(draft, at, "times")]
            draft = (*draft, self._chance.pick(free)) if free else ()
            if form is FORMS["square"] and len(draft) == 2:
                square = Tilted(*draft)
                draft = square.corners if square.fits(form.grid) else ()
        own = form.code_of(draft)
        other = self._chance.pick([code for code in form.ready_made if code != own])
        drafts = [DRAFT + form.write(draft[: count + 1]) for count in range(len(draft))]
        for before, code in (drafts, own), ([], other):
            yield Round(0, (*before, code, *self._problem(form.puzzle(code), False, False).answers))

    def _first_try(self, part, grid):
        if part.marker.kind == "prediction":
            return self._way if self._way in part.choices else self._chance.pick([*part.choices])
        meant, pillars = self._meant(part, grid), [*map(name_of, grid.points())]
        if part.takes in ("number", "halves", "products"):
            possible = self._near(meant, part.takes == "halves")
        elif part.takes in ("pillars", "drag"):
            start = meant.partition("-")[0]
            possible = [f"{start}-{end}" for end in pillars if end != start]
        else:
            possible = [*part.choices, *(pillars if part.takes == "pillar" else ())]
        return self._slipped(meant, possible)

    def _meant(self, part, grid):
        kind, mistake = part.marker.kind, self._mistake
        if kind in ("across", "up"):
            return str(number_for(kind, read_steps(part.question)[0], mistake))
        if kind not in ("corners", "triangle", "area", "sum", "garden", "longer"):
            return part.solution
        written, _, way = part.question.partition(" ")
        steps = read_steps(written)
        if kind == "corners":
            return corners_for(grid, steps[0], mistake)
        if kind == "triangle":
            return in_halves(triangle_for(steps[0], mistake))
        if kind == "longer":
            return choice_for(kind, grid, steps, mistake)
        if kind == "area" and way == "alone":
            return str(tiles_for(steps[0], self._way, mistake))
        if kind == "area":
            # The triangle's tiles have been put right by now, and are written on the picture.
            return str(tiles_for(steps[0], way, mistake if mistake == "box-given" else None))
        # A garden has no pillars to count.
        miscounted = kind == "garden" and mistake == "counted-pillars"
        return str(number_for("sum", steps[0], None if miscounted else mistake))

    @staticmethod
    def _near(meant, halves=False):
        middle = int(meant.rstrip("h") or 0) * (1 + halves)
        near = range(max(middle - 10, 0), middle + 11)
        return [in_halves(number / (1 + halves)) for number in near]

    def _game(self, lesson, task, number):
        board = self._chance.shuffled(task.boards)[0] if task.boards else task.board
        if task.kind == "table":
            board = task.boards[(self.seed + number) % len(task.boards)]
        position, one = load(board), task.new_round(board) if task.boards else Round()
        while not position.over:
            moves = position.legal_moves()
            thread = position.threads[position.player] if position.game == "ariadne" else ()
            if thread:
                moves = sorted(moves, key=lambda m: squared_length(thread[-1], point_named(m)))[:4]
            move = self._chance.pick(moves)
            if thread and lesson.sums != "shown" and position.player == seat_in(number):
                step = thread[-1], point_named(move)
                typed = self._number("sum", step), str(number_for("sum", step))
                for answer in dict.fromkeys(typed):
                    one = one.plus(answer_for(Attempt("sum", write_steps(step), answer)))
            position, one = position.play(move), one.plus(move)
        return one
