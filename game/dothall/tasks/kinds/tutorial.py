"""The pupil goes through the tutorial. Its one round has the one answer `DONE`."""

from dothall.core.words import phrase, say
from dothall.registry import FIRST_GAME
from dothall.tasks.task import LessonTask, RoundMarks, mark_as_done
from dothall.work import Round


class TutorialTask(LessonTask):
    kind, label = "tutorial", phrase("Learn to play")
    game_played = FIRST_GAME
    art = "face-ariadne"

    @property
    def about(self) -> str:
        return say("Trap the Minotaur, so that he cannot move!")

    def mark(self, seed: str, number: int, one: Round) -> RoundMarks:
        return mark_as_done(one)
