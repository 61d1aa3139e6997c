from dothall.core.guide import Demo
from dothall.core.words import phrase

_LONGER = phrase("Longer steps")
_NO_TOUCHING = phrase("No touching")

ARIADNE = (
    Demo(
        phrase("Spools"),
        phrase(
            "The Minotaur sets a spool on any pillar. Then Theseus sets his. "
            "He may not use the same pillar, or the one opposite it."
        ),
        "5x5",
        "",
        "b2 b2 d4 d3",
    ),
    Demo(
        _LONGER,
        phrase(
            "Take turns to pull your thread straight to a pillar. "
            "Each step must be longer than your last one."
        ),
        "5x5",
        "a1 e4",
        "c2 e5 e2 a4",
    ),
    Demo(
        _NO_TOUCHING,
        phrase("A step may not touch or cross any thread, not even your own."),
        "5x5",
        "b2 d2 b3 d4",
        "e3 b1 c5",
    ),
    Demo(
        phrase("Losing"),
        phrase("If it is your turn and you have no step left, you lose."),
        "5x5",
        "b3 c1",
        "a4 b5 b2 e2",
    ),
)

LONGEST_STRING = (
    Demo(
        _LONGER,
        phrase("Set your spool on any pillar. Each step must be longer than your last one."),
        "4x4",
        "",
        "a1 b1 c2 c3 b4",
    ),
    Demo(
        _NO_TOUCHING,
        phrase("A step may not touch or cross your thread."),
        "4x4",
        "b2 b3 c4",
        "a2 d2",
    ),
    Demo(
        phrase("Your score"),
        phrase("Take as many steps as you can. Small steps leave you more to choose from."),
        "3x3",
        "",
        "b2 b1 a2 c3",
    ),
)
