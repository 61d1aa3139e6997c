"""Import each kind of question that `TOPICS` lists."""

from dothall.core.kind_files import kind_named
from dothall.questions.question import Question
from dothall.questions.topics import TOPICS

QUESTION_KINDS: dict[str, type[Question]] = {
    topic: kind_named("dothall.questions.kinds", topic, "Question") for topic in TOPICS
}


def make_question(topic: str, level: int, seed: int) -> Question:
    """Return the question that a topic, a level and a seed name in every release."""
    return QUESTION_KINDS[topic].deal(level, seed)
