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
            "Each obstacle spends one command. Bump just turns, so Bump, Jump leaps at the second."
        ),
        ">..x. ##..# ##x## ##...",
        "BJ",
    ),
    PitDemo(
        phrase("Jump at a wall"),
        phrase(
            "Walls and live heads cannot be jumped. Jump is still spent: it goes right, left or "
            "back, the first way that it can crawl or leap."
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
