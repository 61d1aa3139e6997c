"""The pupil answers some questions of their own on one topic. Each round is one question."""

import sys
from abc import abstractmethod
from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from dothall.core.cache import Cache
from dothall.core.chance import Chance
from dothall.core.pictures.shapes import DrawOptions
from dothall.core.words import labelled, phrase, say, say_count
from dothall.lab.lab import code_of_pair
from dothall.questions.marking import marker_for
from dothall.questions.question import Exercise, Question, answered
from dothall.questions.registry import QUESTION_KINDS, make_question
from dothall.questions.steps_picture import Figure, describe, hall_with
from dothall.questions.topics import TOPICS
from dothall.tasks.fields import ChoiceField, NumberField, TaskField
from dothall.tasks.scenes import Scene
from dothall.tasks.task import LevelledTask, Marked, RoundMarks
from dothall.work import Round

_FARTHEST_LOOK = 40


class _Dealt(NamedTuple):
    """This holds the seed and the case of each question that a pupil has had on one topic."""

    seeds: "array[int]"
    cases: list[str]


# There is room for 20,000 pupils.
_dealt = Cache[str, _Dealt](megabytes=14)
_DEALT_BYTES = 700
# A question is made to choose it, and again to ask it or to mark each answer.
_made = lru_cache(maxsize=64)(make_question)


class QuestionsTask(LevelledTask):
    """A task of this sort asks one question for each of its `topics`."""

    level: int = 2

    @property
    @abstractmethod
    def topics(self) -> Sequence[str]: ...

    @property
    def goal(self) -> int:
        return len(self.topics)

    @property
    def about(self) -> str:
        return say_count("{count} question", "{count} questions", self.goal)

    def question(self, seed: str, number: int) -> Question:
        """Return one of a pupil's own questions. A seed gives the same ones in every release."""
        topics, level = self.topics, self.level
        topic = topics[number]
        key, turn = f"{topic}/{level}/{seed}", topics[:number].count(topic)
        if not (dealt := _dealt.get(key)):
            _dealt.keep(key, dealt := _Dealt(array("I"), []), _DEALT_BYTES)
        while len(dealt.seeds) <= turn:
            dealt.seeds.append(_next_seed(topic, level, seed, dealt.cases))
            dealt.cases.append(sys.intern(_made(topic, level, dealt.seeds[-1]).case))
        return _made(topic, level, dealt.seeds[turn])

    def mark(self, seed: str, number: int, one: Round) -> RoundMarks:
        exercise, attempts = answered(self.question(seed, number), one.answers, self.one_try)
        return RoundMarks(exercise.done, Marked.each(attempts))

    def scene(self, seed: str, number: int, one: Round) -> Scene:
        question = self.question(seed, number)
        exercise, attempts = answered(question, one.answers, self.one_try)
        # The pupil's own picture gives more away after each miss, and this one must not.
        plain = Exercise.of(question)._replace(answer=exercise.answer)
        figure = Figure(question.grid, plain.shapes(DrawOptions(notation="times")))
        said = (marker_for(attempt).answer_in_words() for attempt in attempts[-1:])
        caption = "".join(labelled(say("Answer"), words) for words in said)
        return Scene(figure, caption, describe(question.steps), code_of_pair(question.steps))


def _next_seed(topic: str, level: int, seed: str, asked: Sequence[str]) -> int:
    """Choose the next question. If it can, it sets its kind's trap and repeats no case."""
    first, kind = Chance(f"{seed}/{len(asked)}").below(10**6), QUESTION_KINDS[topic]
    trap = kind.traps[len(asked) % len(kind.traps)] if level > 1 else None
    faults: dict[int, tuple[bool, int]] = {}
    for tried in range(first, first + _FARTHEST_LOOK):
        question = _made(topic, level, tried)
        no_trap = bool(trap) and trap not in kind.marker(question.written).possible_mistakes()
        faults[tried] = no_trap, asked.count(question.case)
        if not any(faults[tried]):
            break
    return min(faults, key=faults.__getitem__)


class PracticeTask(QuestionsTask):
    kind, label = "practice", phrase("Practice")
    topic: str = "sum"
    amount: int = 5

    def own_fields(self) -> Iterator[TaskField]:
        titles = {topic: say(title) for topic, (_, title) in TOPICS.items()}
        yield ChoiceField("topic", say("Practice"), titles)
        yield from super().own_fields()
        yield NumberField("amount", say("How many"), range(1, 13))

    @property
    def topics(self) -> Sequence[str]:
        return (self.topic,) * self.amount

    @property
    def title(self) -> str:
        return say(TOPICS[self.topic][1])

    @property
    def identifier(self) -> str:
        return f"{self.kind}-{self.topic}"

    def thumbnail(self) -> Figure:
        question = self.question("", 0)
        return Figure(question.grid, hall_with(question.grid, question.steps))
