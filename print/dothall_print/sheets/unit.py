"""One page tells a teacher about the whole unit, and another goes home to families."""

from dothall.codes import load
from dothall.core.words import labelled, say
from dothall.lessons.notes import NOTES
from dothall.lessons.unit import UNIT, Day
from dothall.lessons.unit_pages import ABOUT_THE_UNIT, FOR_FAMILIES, FOR_TEACHERS
from dothall.registry import FIRST_GAME
from dothall_print.blocks import Abreast, Block, Column, Prose
from dothall_print.dotted import BoardsToPlay, GameBoard
from dothall_print.layout import Page
from dothall_print.order import Order
from dothall_print.sheets.lesson import pages_to_read, passages


def unit_name(order: Order) -> str:
    return say(UNIT.title)


def unit_page(order: Order) -> list[Page]:
    blocks = (
        Prose(say(ABOUT_THE_UNIT)),
        Column(*map(_day, UNIT.days), gap=2),
        Column(*passages(FOR_TEACHERS), gap=2),
    )
    title = order.title or labelled(unit_name(order), say("The whole unit"))
    return pages_to_read(order, title, order.link("", {"screen": "unit"}), blocks, 1)


def _day(day: Day) -> Block:
    goal, at_home = (say(NOTES[lesson.name].goal) for lesson in day)
    return Column(
        Prose("", day.lesson.heading, 1.1), Prose(goal), Prose(labelled(say("Homework"), at_home))
    )


def family_page(order: Order) -> list[Page]:
    """The page has no formula, and neither has the game that its code opens."""
    game = FIRST_GAME
    link = order.link(game.standard.code, {"notation": "plain"})
    ending = game.demos[-1]
    moves = ",".join(f"{ending.set_up} {ending.tries}".split())
    finished = load(f"{game.name}:{ending.size}:{moves}")
    caption = say(
        "A ring is a spool, and a big dot is a head. The Minotaur’s thread is the solid one."
    )
    stuck = say("In this game, it is stuck.")
    rules = Column(
        *(Prose(f"{number}. {say(demo.rule)}") for number, demo in enumerate(game.demos, 1)),
        Prose(f"{caption} {stuck}"),
        gap=0.8,
    )
    playing = say("The dots are the pillars. Use two colours of pencil.")
    if link:
        playing += " " + say("To play on a screen, scan the code at the top.")
    halls = BoardsToPlay(game.standard, say("Winner:"))
    blocks = (
        Column(*passages(FOR_FAMILIES), gap=2),
        Column(
            Prose(say(game.blurb), say(game.title), 1.1),
            Abreast(GameBoard(finished), rules),
            gap=1.5,
        ),
        Column(Prose(playing, say("Play here"), 1.1), halls, halls, gap=2),
    )
    title = order.title or labelled(unit_name(order), say("Page for families"))
    return pages_to_read(order, title, link, blocks, 1)
