"""The lesson plan. The page shows the same words."""

from dothall.words import phrase, say
from dothall_print.layout import Page, heading
from dothall_print.lettering import paragraph
from dothall_print.order import Order

TITLE = phrase("Ariadne’s String: a 45-minute lesson")

SECTIONS = {
    phrase("Goal"): (
        phrase(
            "Pupils compare slanted lengths without a ruler, by working out across × across + "
            "up × up, and defend a plan with reasons."
        ),
    ),
    phrase("You need"): (
        phrase(
            "For each pair: a tablet, or a page of blank 5×5 halls with columns for sums. One "
            "step chart to fill in."
        ),
    ),
    phrase("The lesson"): (
        phrase(
            "5 min. Project the four Rules demos. Before each red mark, ask: is this step allowed?"
        ),
        phrase("8 min. Play Strider as a class. Pupils call out the across, the up and the sum."),
        phrase(
            "7 min. Draw 4 across and 1 up, then 3 across and 3 up. Vote on which is longer, and "
            "try a ruler. Then work out 4×4 + 1×1 = 17 and 3×3 + 3×3 = 18."
        ),
        phrase(
            "15 min. Pairs play and write every sum, swapping who starts. Early finishers fill in "
            "the step chart."
        ),
        phrase("6 min. Project one pair’s game with “Where did it turn?” and discuss the slip."),
        phrase("4 min. Exit ticket."),
    ),
    phrase("Questions to ask"): (
        phrase("Why does Strider run out of steps so soon? Does the shortest step always win?"),
        phrase("Does 2 across and 3 up beat 3 across and 2 up? How do you know?"),
        phrase("Why is Theseus kept from starting exactly opposite the Minotaur?"),
    ),
    phrase("Exit ticket"): (
        phrase(
            "Your last step was 3 across and 1 up. Write its sum. May you now go 2 across and 2 "
            "up? Why? Give a step that is long enough."
        ),
        phrase(
            "Answers: 3×3 + 1×1 = 10. No, because 2×2 + 2×2 = 8. For example, 3 across and 2 up "
            "makes 13."
        ),
    ),
    phrase("Common Core"): (
        phrase(
            "Grades 4 and 5 write 3×3 + 2×2. That practises times tables and, in grade 5, writing "
            "expressions (5.OA.A.2)."
        ),
        phrase("Grade 6 writes 3² + 2², evaluating whole-number exponents (6.EE.A.1)."),
        phrase(
            "All grades construct arguments and critique those of others (MP3). Square roots are "
            "grade 8: the game shows them, but this lesson does not teach them."
        ),
    ),
}


def lesson_plan(order: Order) -> list[Page]:
    """On one page, in the largest type that fits."""
    order, size = order._replace(extras=frozenset()), 4.0
    while True:
        page, rest = heading(
            order, order.title or say(TITLE), link=order.link(order.position.board)
        )
        for title, points in SECTIONS.items():
            inks, rest = paragraph(rest, say(title), size * 1.15, bold=True)
            for point in points:
                more, rest = paragraph(rest.trimmed(top=size * 0.25), say(point), size)
                inks += more
            page, rest = page + inks, rest.trimmed(top=size * 0.8)
        if rest.height >= 0:
            return [tuple(page)]
        size -= 0.2
