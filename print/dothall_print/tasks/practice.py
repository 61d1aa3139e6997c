"""Each question has a lettered card."""

from dothall.core.words import say
from dothall.lessons.lesson import Lesson
from dothall.tasks.kinds.practice import QuestionsTask
from dothall_print.cards import QUESTION_CARDS, TASK_PAPERS, OnPaper, gathered, labels_for


@TASK_PAPERS.register(QuestionsTask)
def questions_on_paper(task: QuestionsTask, lesson: Lesson, seed: str) -> OnPaper:
    parts = []
    for number, label in enumerate(labels_for(task.goal)):
        question = task.question(seed, number)
        first, *others = (blank and say(blank) for blank in question.blanks)
        card = QUESTION_CARDS.maker_for(question)(question, [label + first, *others])
        answer = question.answer_on_paper(lesson.notation)
        parts.append(OnPaper(say(question.asking_on_paper), [card], answer))
    return gathered(parts)
