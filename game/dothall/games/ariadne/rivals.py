from math import inf

from dothall.core.grid import point_named, squared_length
from dothall.core.rivals import Rival, by_merit
from dothall.core.words import phrase
from dothall.games.ariadne.rules import Hall


def _longest(hall: Hall, move: str) -> float:
    pillar, thread = point_named(move), hall.threads[hall.player]
    if thread:
        return squared_length(thread[-1], pillar)
    corners = [(x, y) for x in (0, hall.grid.width - 1) for y in (0, hall.grid.height - 1)]
    return -min(squared_length(pillar, corner) for corner in corners)


def _shortest(hall: Hall, move: str) -> float:
    thread = hall.threads[hall.player]
    return -squared_length(thread[-1], point_named(move)) if thread else 0


def _most_steps_left(hall: Hall, move: str) -> float:
    if not hall.threads[hall.player]:
        pillar = point_named(move)
        return -squared_length(pillar, hall.grid.opposite(pillar))
    after = hall.play(move)
    if after.over:
        return inf
    return after.reach[hall.player].bit_count() - after.reach[after.player].bit_count()


STRIDER = Rival(
    "strider",
    phrase("Strider"),
    phrase("Always takes the longest step."),
    (Hall.game,),
    by_merit(_longest),
    lines={
        "ready": phrase("Big steps are best!"),
        "worried": phrase("Oh. Where did the room go?"),
        "pleased": phrase("Keep up, little legs!"),
        "won": phrase("Long legs win!"),
        "lost": phrase("Too big, too soon!"),
    },
)
SAVER = Rival(
    "saver",
    phrase("Saver"),
    phrase("Always takes the shortest step."),
    (Hall.game,),
    by_merit(_shortest),
    lines={
        "ready": phrase("No hurry. Small steps."),
        "worried": phrase("It is getting tight here."),
        "pleased": phrase("I have steps to spare."),
        "won": phrase("Slow and steady!"),
        "lost": phrase("You shut me in. Well done!"),
    },
)
COUNTER = Rival(
    "counter",
    phrase("Counter"),
    phrase("Counts the steps that each of you has left."),
    (Hall.game,),
    by_merit(_most_steps_left),
    lines={
        "ready": phrase("I am counting…"),
        "worried": phrase("I count so few steps!"),
        "pleased": phrase("Have you counted yours?"),
        "won": phrase("It all added up."),
        "lost": phrase("I did not count on that!"),
    },
)
