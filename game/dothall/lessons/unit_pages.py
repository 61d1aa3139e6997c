"""These are the words of the unit's page for teachers, and of its page for families."""

from dothall.core.words import phrase
from dothall.lessons.guidance import Passage

ABOUT_THE_UNIT = phrase(
    "In five lessons of 45 minutes, pupils in grades 4 to 6 find the rule for the area of a "
    "tilted square, explain it, and use it to win a game."
)

#: These follow the list of the five days.
FOR_TEACHERS = (
    Passage(
        phrase("What pupils need first"),
        phrase(
            "They need times tables up to 9×9, and the area of a rectangle. Half of a rectangle "
            "is taught on day 2. No formula appears before day 3, and square roots are never "
            "needed."
        ),
    ),
    Passage(
        phrase("How a day runs"),
        phrase(
            "Each day has a warm-up, an activity, a game or puzzles to swap, a closing discussion "
            "and a short check, and then ten minutes of homework. You can teach it live, share its "
            "link, or print it. Live, each guess is a vote, whose answer waits until you reveal "
            "it. A task that you cut stays on their list, and lowers nobody’s rating."
        ),
    ),
    Passage(
        phrase("Standards"),
        phrase(
            "Common Core 6.G.A.1 is finding area by composing and decomposing, on days 2 and 3. "
            "5.OA.A.1 is evaluating expressions, on days 3 to 5. 6.EE.A.1 is whole-number "
            "exponents, which you meet by writing 3×3 as 3². Pupils build and critique arguments "
            "(MP3) all week."
        ),
    ),
    Passage(
        phrase("Where it leads"),
        phrase(
            "The rule is Pythagoras’ theorem, told as a fact about areas. In grade 8 (8.G.B.6 to "
            "8.G.B.8), pupils meet this same proof again, and take a square root to turn the area "
            "into a length."
        ),
    ),
    Passage(
        phrase("What you will learn about your class"),
        phrase(
            "The checks on days 1 and 5 ask the same six kinds of question, and the report shows "
            "the growth between them. It also names the mistakes that a pupil keeps making. "
            "Guesses are never marked."
        ),
    ),
)

#: The page gives the game's rules and some halls to play on as well. It goes home on day 1.
FOR_FAMILIES = (
    Passage(
        phrase("What we are doing this week"),
        phrase(
            "Your child is learning a pencil game in which each line must be longer than the "
            "last. Some slanted lines are too close for a ruler, so the class will look for a way "
            "to be sure. They will draw squares on the lines, count the tiles inside, and find a "
            "rule for themselves."
        ),
    ),
    Passage(
        phrase("How you can help"),
        phrase(
            "Play the game together, and let your child teach you. To compare two lines, mark one "
            "on a strip of paper. Ask: “How do you know that one is longer? Can you draw it for "
            "me?” Homework should take ten minutes, and it is fine to stop then."
        ),
    ),
    Passage(
        phrase("Please keep a secret"),
        phrase(
            "You may remember a formula for slanted lines from your own school days. Please do "
            "not give it away. By the end of the week, your child should be able to show you why "
            "it works."
        ),
    ),
)
