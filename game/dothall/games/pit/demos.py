from typing import NamedTuple

from dothall.core.words import phrase


class PitDemo(NamedTuple):
    title: str
    rule: str
    rows: str
    queue: str = ""


DEMOS = (
    PitDemo(
        phrase("Crawling"),
        phrase(
            "Snakes crawl by themselves. At an obstacle they turn right if they can, or else left."
        ),
        ">...x. #....# ##..##",
    ),
    PitDemo(
        phrase("Jumping"),
        phrase("Jump leaps over the next obstacle, if that is boxes or bodies."),
        ">..xx.. ##.###. ######.",
        "J",
    ),
    PitDemo(
        phrase("Bumping"),
        phrase(
            "Each obstacle spends one command. Here Bump turns at the first box, and Jump leaps "
            "over the second."
        ),
        ">..x. ##..# ##x## ##...",
        "BJ",
    ),
    PitDemo(
        phrase("Jump at a wall"),
        phrase(
            "No snake can jump a wall or a live head. The Jump is spent, and the snake tries to "
            "crawl or leap right, then left, then back."
        ),
        "##.## ##.## >..## ##x## ##...",
        "J",
    ),
    PitDemo(
        phrase("Cornered"),
        phrase(
            "A snake with nowhere to crawl jumps by itself: ahead if it can, or else right, left "
            "or back."
        ),
        ">..x.. #####x ###...",
    ),
    PitDemo(
        phrase("Winning"),
        phrase(
            "A snake that cannot move dies, and the last one alive wins. In one tick, lower "
            "numbers move first, and die first."
        ),
        ">..#... ##.#.#. ####.#< ####.##",
    ),
)
