import re
from typing import Self

from dothall.core.errors import BadCode
from dothall.core.links import Link
from dothall.core.words import quoted, say
from dothall.questions.topics import LEVELS, TOPICS
from dothall_page.routing import Route, word_in


class _FromTheLabyrinth(Route):
    back_to = "map"
    shows_own_work = True


class TutorialRoute(_FromTheLabyrinth):
    takes_early_taps = True


class PracticeRoute(_FromTheLabyrinth):
    """With no level this leads to the child's own level, and with no seed to a new question."""

    topic: str = "count"
    level: int = 0
    seed: int = 0

    @classmethod
    def read(cls, link: Link) -> Self:
        topic = word_in(link, "topic") or "count"
        level, seed = word_in(link, "level") or "0", word_in(link, "seed") or "0"
        known = topic in TOPICS and level in map(str, (0, *LEVELS))
        if not (known and re.fullmatch(r"[0-9]{1,9}", seed)):
            name = quoted(f"{topic} {level} {seed}")
            raise BadCode(say("There is no practice called {name}.", name=name))
        return cls(topic, int(level), int(seed))

    @property
    def way_back(self) -> str:
        return say("My questions")


class LabRoute(_FromTheLabyrinth):
    code: str = ""

    @property
    def way_back(self) -> str:
        return say("My picture")
