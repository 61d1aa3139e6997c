"""Each question has a lettered card. Mixed questions say which letters each instruction is for."""

from string import ascii_lowercase

from dothall.core.words import say
from dothall.lessons.lesson import Lesson
from dothall.tasks.kinds.practice import QuestionsTask
from dothall_print.cards import QUESTION_CARDS, TASK_PAPERS, OnPaper


@TASK_PAPERS.register(QuestionsTask)
def questions_on_paper(task: QuestionsTask, lesson: Lesson, seed: str) -> OnPaper:
    cards, answers, letters = [], [], dict[str, list[str]]()
    for number, letter in enumerate(ascii_lowercase[: task.goal]):
        question = task.question(seed, number)
        first, *others = (blank and say(blank) for blank in question.blanks)
        cards.append(QUESTION_CARDS.maker_for(question)(question, [f"{letter}) {first}", *others]))
        answers.append(f"{letter})\u00a0{question.answer_on_paper(lesson.notation)}")
        letters.setdefault(say(question.asking_on_paper), []).append(letter)
    mixed = (f"{', '.join(own)}) {asking}" for asking, own in letters.items())
    return OnPaper("\n".join(mixed if len(letters) > 1 else letters), cards, "   ".join(answers))
