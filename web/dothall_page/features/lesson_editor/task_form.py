"""What a teacher can choose about one task."""

from collections.abc import Iterator, Mapping
from functools import partial

from dothall.core.markup import Markup, tag
from dothall.core.words import say
from dothall.lab.lab import Lab
from dothall.lessons.tasks import LONGEST_WORDS, MINUTES, Task, boards_for
from dothall.questions.topics import LEVELS, TOPICS
from dothall.registry import GAMES, RIVALS
from dothall_page.actions import Action, Typed
from dothall_page.widgets.controls import button
from dothall_page.widgets.fields import field, stepper_field, text_field


class SetTask(Action):
    #: One of its fields.
    name: str
    value: str | int


class TypedWords(Typed):
    pass


class TypedPicture(Typed):
    pass


def task_form(task: Task, typed_picture: str, problem: str) -> Markup:
    words = text_field(say("Your words"), TypedWords, task.instruction, maxlength=LONGEST_WORDS)
    minutes = stepper_field(say("Minutes"), partial(SetTask, "minutes"), task.minutes, MINUTES)
    return tag("div", _own_fields(task, typed_picture, problem), words, minutes, cls="form")


def _own_fields(task: Task, typed_picture: str, problem: str) -> Iterator[Markup]:
    def choice(label: str, name: str, options: Mapping[str, str] | Mapping[int, str]) -> Markup:
        now = getattr(task, name)
        return field(
            label,
            (
                button(words, SetTask(name, key), pressed=key == now)
                for key, words in options.items()
            ),
        )

    if task.topic:
        yield choice(
            say("Practice"), "topic", {topic: say(full) for topic, (_, full) in TOPICS.items()}
        )
    if task.kind in ("practice", "puzzle", "ticket"):
        yield choice(say("Level"), "level", {level: "★" * level for level in LEVELS})
    if task.board:
        boards: dict[str, list[str]] = {}
        for board in boards_for(task.kind):
            boards.setdefault(board.partition(":")[0], []).append(board)
        firsts = {
            task.board if game == task.game.name else each[0]: say(GAMES[game].title)
            for game, each in boards.items()
        }
        if len(firsts) > 1:
            yield choice(say("Game"), "board", firsts)
        sizes = {
            board: board.partition(":")[2].replace("x", "×") for board in boards[task.game.name]
        }
        in_order = sorted(sizes, key=lambda board: [*map(int, sizes[board].split("×"))])
        label = say("Longest board") if task.kind == "table" else say("Board")
        yield choice(label, "board", {board: sizes[board] for board in in_order})
    if task.kind == "game":
        rivals = {name: say(RIVALS[name].title) for name in task.rivals}
        yield choice(say("Against"), "rival", {**rivals, "": say("Partner")})
    if len(task.amounts) > 1:
        yield stepper_field(say("How many"), partial(SetTask, "amount"), task.amount, task.amounts)
    if task.picture:
        lab = Lab.read(task.picture)
        asking, why = Lab(lab.steps).code, Lab(lab.steps, "why", lab.chosen).code
        questions = {
            task.picture if lab.show != "why" else asking: say("Which step is longer?"),
            task.picture if lab.show == "why" else why: say("Why does the sum work?"),
        }
        yield choice(say("Question"), "picture", questions)
        hint = say("Paste a link from the Length Lab")
        yield text_field(say("Picture"), TypedPicture, typed_picture, problem, placeholder=hint)
