"""These are the teacher's notes on each day of the unit and on its homework."""

from dothall.core.words import phrase
from dothall.lessons.guidance import Notes, Passage, TaskNote

_WARM_UP, _ACTIVITY, _GAME = phrase("Warm-up"), phrase("Activity"), phrase("Game")
_CLOSING, _CHECK = phrase("Closing discussion"), phrase("Short check")
_ALONE = phrase("Pupils work alone and in silence. Each question has one try, and no feedback.")
_CLASS_TALK = Passage(
    phrase("Votes and work"),
    phrase(
        "In a live lesson, tap Votes and work on your class’s screen. When all have voted, press "
        "Show the votes, perhaps “Talk, then vote again”, and then Reveal. With no server, press "
        "Show of hands beside the task, and type the counts. For other tasks, Show these first "
        "picks work for the projector."
    ),
)


def _ready(text: str) -> tuple[Passage, ...]:
    return Passage(phrase("Before you start"), text), _CLASS_TALK


def _help(first: str, short: str, behind: str, ahead: str) -> tuple[Passage, ...]:
    return (
        Passage(phrase("Which work to show first"), first),
        Passage(phrase("If you are short of time"), short),
        Passage(phrase("For pupils who are behind"), behind),
        Passage(phrase("For pupils who are ahead"), ahead),
    )


_DAY_1 = Notes(
    phrase(
        "Pupils learn the game, compare steps by eye and by swinging, and find that both can fail."
    ),
    (
        TaskNote(
            phrase(
                "Project it. Say: “Both steps pass three columns. Are they as long as each other?” "
                "Show the votes, and then reveal the swing."
            ),
            phrase(
                "B is longer. Many will say that they are the same, because they count a slanted "
                "gap as one."
            ),
            _WARM_UP,
        ),
        TaskNote(
            phrase(
                "Play it once on the projector, and then let pupils try. Say: “The circle round "
                "your thread’s end is your last step, swung all the way round. Your next step "
                "must get outside it.”"
            ),
            phrase(
                "Pupils forget that a thread may not touch itself, and that an equal step is too "
                "short."
            ),
            _GAME,
        ),
        TaskNote(
            phrase(
                "Strider always takes his longest step. Afterwards ask: “Why did he run out of "
                "steps?”"
            ),
            phrase("A long step uses up all the shorter ones, so it often loses."),
            _GAME,
        ),
        TaskNote(
            phrase(
                "Say: “Guess first. A guess is never marked.” Reveal it, and ask who was surprised."
            ),
            phrase(
                "A, which goes 4 across, is longer. Pupils who add 3 across and 2 up will pick B."
            ),
            _ACTIVITY,
        ),
        TaskNote(
            phrase(
                "Show the votes. If the class is split, have pairs talk and vote again before you "
                "reveal it."
            ),
            phrase(
                "B, which goes 3 across and 3 up, is longer. Pupils who look only at the longer "
                "of across and up will pick A."
            ),
            _ACTIVITY,
        ),
        TaskNote(
            phrase(
                "Stop the class. Show the votes, and write the counts where they can stay until "
                "day 2. Let two pupils try a ruler on the sheet, and vote again. Do not settle it."
            ),
            phrase(
                "The class will split. B is longer, but by only 1 mm on paper, so rulers will "
                "disagree and the swing is too close to call."
            ),
            _ACTIVITY,
        ),
        TaskNote(
            phrase(
                "Say: “Make a pair that fools the class. Solve it yourself, and then try other "
                "people’s.” Ask whose fooled the most."
            ),
            phrase(
                "A straight step beside a slanted one often fools. A pair is sent back if it would "
                "fool nobody, or if a swing cannot settle it."
            ),
            _ACTIVITY,
            ("added", "longest-leg", "close"),
        ),
        TaskNote(
            phrase(
                "Show the votes. Ask: “When did our eyes work? When did swinging work? Why does "
                "neither work here?” Take each idea, and test it on a pair from today. End with: "
                "“We need something that we can count.”"
            ),
            phrase(
                "Adding is the favourite idea. It picks B here, but it also picked B in task 4, "
                "and was wrong."
            ),
            _CLOSING,
        ),
        TaskNote(
            phrase(
                "Say: “You have not been taught this yet. It is fine to be unsure.” Do not go "
                "over it, since day 5 asks the same kinds of question."
            ),
            phrase("Scores will be low. The report uses this only to show growth."),
            _CHECK,
        ),
    ),
    phrase("Common Core: making and testing conjectures (MP3), and choosing tools (MP5)."),
    phrase(
        "The step 3 across and 3 up is just longer than the step 4 across and 1 up. Keep that to "
        "yourself until day 2."
    ),
    _ready(
        phrase(
            "Bring a few rulers and strips of paper, and print some sheets even if you have "
            "tablets. No formula appears today, so do not mention one. The game outside the "
            "lessons does show one, so send home only the homework and the page for families."
        )
    ),
    _help(
        phrase(
            "In task 7, start with a pair that fools anyone who adds, then one that fools "
            "anyone who looks only at the long side, and last one that is simply close. Show "
            "where each method lets them down."
        ),
        phrase(
            "Cut task 5, and stop task 7 once each pupil has tried one puzzle. Keep the near "
            "tie and the check."
        ),
        phrase(
            "Give them a piece of string to lay along one step and carry to the other. In the "
            "game, the large marks in their own colour show the pillars that are allowed."
        ),
        phrase(
            "Ask for two different steps that are as close in length as they can find, and for a "
            "way to convince you which is longer."
        ),
    ),
)

_DAY_2 = Notes(
    phrase(
        "Pupils build the square on a step, find its area in tiles, and use it to settle a near "
        "tie."
    ),
    (
        TaskNote(
            phrase(
                "Show the votes, and have pairs talk and vote again. Ask: “What makes a square a "
                "square?” Check a corner with the corner of a sheet of paper."
            ),
            phrase(
                "It is a square. Many will call it a diamond, as if turning a shape changed it."
            ),
            _WARM_UP,
        ),
        TaskNote(
            phrase(
                "Build one together. Count how far its side goes across, and up or down. Ask: “If "
                "I turn it a quarter turn, how does the next side go?”"
            ),
            phrase(
                "Across and up swap, and one of them changes direction. Without that change, "
                "pupils get a rhombus. Others go straight up from each end."
            ),
            _ACTIVITY,
            ("rhombus", "leaning", "right"),
        ),
        TaskNote(
            phrase(
                "Say: “Counting bits of tiles is only a guess. Can we cut the square into pieces "
                "that we know?” Cut one together, and ask: “Which rectangle is this triangle half "
                "of?”"
            ),
            phrase(
                "The square on 2 by 1 has 4×1 + 1 = 5 tiles, and on 3 by 2 it has 4×3 + 1 = 13. "
                "Expect a triangle counted as its whole rectangle, and the middle left out."
            ),
            _ACTIVITY,
            ("triangle-whole", "middle-missed", "right"),
        ),
        TaskNote(
            phrase(
                "Say: “Here is another way. Put it in a box, and take away what is not the square.”"
            ),
            phrase(
                "The square on 3 by 1 has 16 − 4×1½ = 10 tiles, and on 4 by 2 it has 36 − 4×4 = "
                "20. Expect the box given as the answer. Two triangles make a rectangle, which "
                "avoids halves."
            ),
            _ACTIVITY,
            ("box-given", "triangle-whole", "right"),
        ),
        TaskNote(
            phrase(
                "Point to yesterday’s vote. Say: “Here are the squares on those two steps. Use "
                "the way that you like best.”"
            ),
            phrase(
                "The square on 4 by 1 has 17 tiles, and on 3 by 3 it has 18. Cutting the second "
                "leaves no middle."
            ),
            _ACTIVITY,
            ("wrong", "cut", "box"),
        ),
        TaskNote(
            phrase(
                "Say: “Now tell me why it works.” Project a sentence, and have its reader point to "
                "each number in the picture."
            ),
            phrase("The box has 49 tiles, and four triangles of 6 leave 25."),
            _ACTIVITY,
            ("corners-added", "triangle-whole", "right"),
        ),
        TaskNote(
            phrase(
                "Saver takes his shortest step. Ask pupils to picture the square on each of their "
                "steps as it grows."
            ),
            phase=_GAME,
        ),
        TaskNote(
            phrase(
                "Ask: “Did both ways give the same number? Is the step 18 long? What is 18?” "
                "Reveal it, settle yesterday’s vote, and write up: “A longer step has a bigger "
                "square.”"
            ),
            phrase(
                "The 18 counts the tiles in the square. The step itself is a little over 4 long. "
                "Correct anyone who calls 18 its length."
            ),
            _CLOSING,
        ),
        TaskNote(
            _ALONE,
            phrase("The areas are 8 or 10, and 20 or 26. Answers of 16 and 36 are the boxes."),
            _CHECK,
        ),
    ),
    phrase(
        "Common Core: finding area by composing and decomposing (6.G.A.1), and properties of "
        "quadrilaterals (5.G.B.3)."
    ),
    phrase("The two squares have 17 and 18 tiles, so the step 3 across and 3 up is the longer."),
    _ready(
        phrase(
            "Have yesterday’s vote on the board. Pupils need the area of a rectangle. If someone "
            "spots a rule, have them write it down and keep it secret until day 3."
        )
    ),
    _help(
        phrase(
            "Show a rhombus beside a true square first. In task 5, start with a slip, then a "
            "cutter, and last a boxer, since day 3’s proof uses the box."
        ),
        phrase(
            "Cut task 7. Then give half of the class task 3 and the other half task 4, and "
            "have them explain to each other."
        ),
        phrase(
            "Let them cut out a square and its triangles with scissors, and fit two triangles "
            "into a rectangle. One way of working is enough."
        ),
        phrase("Ask for a square of exactly 2 tiles, and then of 29. Can they make one of 3?"),
    ),
)

_DAY_3 = Notes(
    phrase(
        "Pupils pool their squares in a table, find and test a rule, and explain why it must hold."
    ),
    (
        TaskNote(
            phrase(
                "Ask: “What do you notice? Yesterday, 4 across and 1 up had 17. What comes next?” "
                "Show the votes, and collect reasons before you reveal it."
            ),
            phrase(
                "It is 26. Some see gaps of 3, 5, 7 and 9. Others see one more than a square "
                "number."
            ),
            _WARM_UP,
        ),
        TaskNote(
            phrase(
                "Say: “Each of you has different squares, and we need them all.” Project the "
                "class’s table as it fills. On paper, draw the table on the board, and have "
                "pupils write in theirs."
            ),
            phrase(
                "The rows are 1, 4, 9, 16; then 2, 5, 10, 17; then 5, 8, 13, 20; then 10, 13, 18, "
                "25. If two pupils disagree, have them compare their working."
            ),
            _ACTIVITY,
            ("cut", "box"),
        ),
        TaskNote(
            phrase(
                "Before they open it, give pairs two minutes with the table. Ask: “How does each "
                "row differ from the first? Can you say a rule?” Then say: “A rule must work on a "
                "square that we have not seen.” On a tablet they choose a rule, and on paper they "
                "write their own."
            ),
            phrase(
                "The rows add 1, 4 and 9 to the first row. Expect “across × across + up”, which "
                "fits two rows and then fails. A failed test is good work, and is not marked."
            ),
            _ACTIVITY,
            ("add", "one", "both"),
        ),
        TaskNote(
            phrase(
                "Say: “It has worked so far. Why would it work every time?” Let pupils drag the "
                "triangles before you show anything. On paper, they draw where the triangles go."
            ),
            phrase(
                "The top right triangle must move first. The bare floor was the tilted square, "
                "and becomes two upright ones. Some will think that moving the triangles frees "
                "more floor."
            ),
            _ACTIVITY,
        ),
        TaskNote(
            phrase("Say: “The game has been using our rule all along. Now it shows the working.”"),
            phase=_GAME,
        ),
        TaskNote(
            phrase(
                "Show the votes. Project task 4 again, and have one pupil drag the triangles while "
                "another explains. Ask: “What stayed the same? Did we use the numbers?” Vote "
                "again, reveal it, and write up the rule with the class’s name on it."
            ),
            phrase(
                "Many will trust the table most. Remind them of the false rule that fitted half "
                "of it."
            ),
            _CLOSING,
        ),
        TaskNote(
            _ALONE,
            phrase(
                "Watch for 4×4 worked as 8, for across and up simply added, and for pillars "
                "counted in place of gaps."
            ),
            _CHECK,
        ),
    ),
    phrase(
        "Common Core: evaluating expressions (5.OA.A.1), exponents if you write 3×3 as 3² "
        "(6.EE.A.1), area (6.G.A.1) and regularity (MP8)."
    ),
    phrase(
        "A step’s square has across × across + up × up tiles. The same four triangles leave "
        "either the tilted square or those two squares bare."
    ),
    _ready(
        phrase(
            "Draw an empty table on the board, with across from 1 to 4 along the top, and up from "
            "0 to 3 down the side. On paper, hand out all four versions of the sheet, which fill "
            "it between them. A pupil who works alone fills it from further squares of their own. "
            "Later tasks show the rule, so set Pace to 2 in a live class, and move it on one task "
            "at a time."
        )
    ),
    _help(
        phrase(
            "Ask for a pattern along one row. In task 3, show rules that failed their test, "
            "and only then the rule that passed."
        ),
        phrase(
            "Cut task 5, and stop task 2 as soon as the table is full. If you must, move tasks 4 "
            "and 6 to the start of day 4, but do not drop them."
        ),
        phrase(
            "Have them box every square in. Cover all but the first two rows of the table, and "
            "ask what has been added."
        ),
        phrase(
            "Ask why 2 across and 3 up matches 3 across and 2 up. Then ask for the square on a "
            "step 20 across and 7 up, by the rule and by a box."
        ),
    ),
)

_DAY_4 = Notes(
    phrase(
        "Pupils use the rule to settle near ties and true ties, find numbers that no step has, "
        "and correct mistakes."
    ),
    (
        TaskNote(
            phrase("Show the votes. Then say: “Use our rule on both.” Vote again, and reveal it."),
            phrase(
                "They are exactly as long: 5×5 and 4×4 + 3×3 both make 25 tiles. So the slanted "
                "step is exactly 5 long."
            ),
            _WARM_UP,
        ),
        TaskNote(
            phrase(
                "Say: “Do not trust your eyes. Work out both squares.” Have paper at hand for the "
                "working."
            ),
            phrase(
                "Some pairs fool anyone who adds across and up, and others anyone who looks only "
                "at the larger of the two."
            ),
            _ACTIVITY,
            ("added", "longest-leg", "right"),
        ),
        TaskNote(
            phrase(
                "Say: “Knowing which is not enough. Say why.” Project two sentences, and ask which "
                "would convince a doubter."
            ),
            phrase("Some give adding or looks as the reason, even with both squares worked out."),
            _ACTIVITY,
            ("by-looks", "added", "right"),
        ),
        TaskNote(
            phrase(
                "Say: “Some of these numbers have no step at all. How will you know when to stop "
                "looking?”"
            ),
            phrase(
                "Up to 25, the squares have only 1, 2, 4, 5, 8, 9, 10, 13, 16, 17, 18, 20 and 25 "
                "tiles. The 25 has two different steps. Without a list, pupils give up."
            ),
            _ACTIVITY,
        ),
        TaskNote(
            phrase("Say: “Find where it first goes wrong. What was this person thinking?”"),
            phrase(
                "They meet pillars counted for gaps, 3×3 worked as 6, and a box given for its "
                "square. Many blame the last line, because the wrong answer is there."
            ),
            _ACTIVITY,
            ("later", "right"),
        ),
        TaskNote(
            phrase(
                "A step is made only once its tiles have been worked out. Meanwhile, open the "
                "report, and sit with the pupils who share a mistake."
            ),
            phrase("Good players look for the next number up, so as to save their long steps."),
            _GAME,
        ),
        TaskNote(
            phrase(
                "Show the votes. Ask for a pair where adding works, and a pair where it fails. "
                "Then ask: “How many failures does it take to spoil a rule?”"
            ),
            phrase(
                "It is sometimes true, and one failure is enough. Here adding gives 6 and 7, but "
                "the squares have 26 and 25 tiles."
            ),
            _CLOSING,
        ),
        TaskNote(
            _ALONE,
            phrase(
                "One pair catches pupils who add, and one those who look only at the long side. "
                "One is a true tie, at 50 tiles. Their order differs from pupil to pupil."
            ),
            _CHECK,
        ),
    ),
    phrase(
        "Common Core: evaluating expressions (5.OA.A.1), exponents if you write 3×3 as 3² "
        "(6.EE.A.1), and critiquing reasoning (MP3)."
    ),
    phrase(
        "Steps are equal when their squares are equal, as 5 across is with 4 across and 3 up. No "
        "step’s square has 3, 6, 7, 11, 12, 14 or 15 tiles."
    ),
    _ready(
        phrase(
            "Keep the rule and the table on the wall. Look at day 3’s check, and note who needs "
            "you during the game."
        )
    ),
    _help(
        phrase(
            "In tasks 2 and 3, show the wrong reasons before the right one. For the missing "
            "numbers, ask someone who tried steps at random, and then someone who listed them "
            "in order."
        ),
        phrase(
            "Stop task 2 after four questions, and shorten the game. Keep the true tie and the "
            "mistakes."
        ),
        phrase(
            "Give them a list of the squares from 1×1 to 7×7, and have them write the two "
            "products before they add."
        ),
        phrase(
            "Ask for the next true tie after 25. It is 50, from 7 by 1 and 5 by 5. Then ask "
            "whether any square has 3, 7, 11, 15 or 19 tiles, and what they notice."
        ),
    ),
)

_DAY_5 = Notes(
    phrase(
        "Pupils use the rule to win, defend a claim against a doubter, and show what they have "
        "learned."
    ),
    (
        TaskNote(
            phrase(
                "Show the votes. Ask: “Remember Strider. Would one game be enough to show that it "
                "is always true? Would one show that it is not?”"
            ),
            phrase(
                "It is sometimes true. The marked step is the longest that is allowed here, and "
                "it wins at once."
            ),
            _WARM_UP,
        ),
        TaskNote(
            phrase(
                "Say: “Finding the step is half of the job. A doubter will try to get away, and "
                "you must say exactly why they cannot.”"
            ),
            phrase(
                "One reply is clear of the threads, and only just too short. Pupils who judge by "
                "eye will miss that, so ask them for both numbers of tiles."
            ),
            _ACTIVITY,
            ("short", "touch", "right"),
        ),
        TaskNote(
            phrase("Project a sentence. Ask: “Could a doubter still argue with it?”"),
            phrase("Some think that an equal step is long enough."),
            _ACTIVITY,
            ("by-looks", "must-match", "right"),
        ),
        TaskNote(
            phrase(
                "Say: “This time the other thread gets one more step. Where could it go, and what "
                "will you do then?”"
            ),
            phrase("Most try the shortest step first. Hints come after two misses."),
            _ACTIVITY,
            ("wrong", "right"),
        ),
        TaskNote(
            phrase(
                "Say: “Play both threads, and stop one step before the end. Then set it for the "
                "class.”"
            ),
            phrase(
                "Some step must win, and some other must not. If a pupil is stuck, have them take "
                "short steps until the waiting thread has only one or two small marks left."
            ),
            _GAME,
            ("several", "only"),
        ),
        TaskNote(
            phrase(
                "Say: “If you think that a step wins, claim it before you tap. Your partner asks "
                "about pillars, and you say why each fails. Then tap, and see who was right.”"
            ),
            phrase(
                "Listen for “that square has 10 tiles, and you need more than 13”, in place of "
                "“it looks too short”."
            ),
            _GAME,
        ),
        TaskNote(
            phrase(
                "Show the votes. Have a pair defend a finished game while the class doubts. Then "
                "ask: “What could we not do on day 1 that we can do now?” Tell them that their "
                "rule is known as Pythagoras’ theorem."
            ),
            phrase(
                "The best reason covers every pillar, just as the sliding triangles covered every "
                "step."
            ),
            _CLOSING,
        ),
        TaskNote(
            _ALONE,
            phrase(
                "It is the first check with new numbers, and the report shows each pupil’s growth. "
                "The garden has no dots to count, so it shows who can use the rule elsewhere."
            ),
            _CHECK,
        ),
    ),
    phrase(
        "Common Core: building and critiquing arguments (MP3), evaluating expressions (5.OA.A.1) "
        "and area (6.G.A.1)."
    ),
    phrase(
        "A thread is stuck when every pillar is either too near, which the rule decides, or "
        "blocked."
    ),
    _ready(
        phrase(
            "Take the rule and the table off the wall before the last check, and leave it a full "
            "seven minutes."
        )
    ),
    _help(
        phrase(
            "In task 3, start with a reason that rests on looks, then one that would allow an "
            "equal step, and last one that compares the tiles."
        ),
        phrase("Cut task 4, and then task 6. Never cut the last check."),
        phrase(
            "Have them write the tiles of the other thread’s last step first, and then try one "
            "pillar at a time."
        ),
        phrase(
            "Ask for a position in which just one step wins, and have them defend it against a "
            "partner."
        ),
    ),
)


def _homework(goal: str, *steps: str) -> Notes:
    return Notes(goal, tuple(map(TaskNote, steps)))


_WITH_FAMILY = phrase("Send the page for families home with this.")

UNIT_NOTES = {
    "slant-1": _DAY_1,
    "slant-1-home": _homework(
        phrase("Pupils judge two more pairs of steps, and teach the game to someone at home."),
        phrase(
            "A is longer. A guess is never marked. On paper, pupils check it with a strip of paper."
        ),
        phrase("A is longer, but only just. Ask next day who could tell."),
        _WITH_FAMILY,
    ),
    "slant-2": _DAY_2,
    "slant-2-home": _homework(
        phrase(
            "Pupils build a square, find the tiles in two, and make one as a puzzle for the class."
        ),
        phrase("Look for a rhombus."),
        phrase("The squares have 5 and 13 tiles. Look for the box given as the answer."),
        phrase("A rhombus or an upright square is sent back. The largest has 26 tiles."),
    ),
    "slant-3": _DAY_3,
    "slant-3-home": _homework(
        phrase("Pupils measure one more square, and then use the rule on five steps."),
        phrase("Ask next day whether the rule agreed with their measuring."),
        phrase("Look for 4×4 worked as 8."),
    ),
    "slant-4": _DAY_4,
    "slant-4-home": _homework(
        phrase("Pupils settle four near ties, and find two mistakes."),
        phrase("These differ by one tile at most."),
        phrase("Ask next day what the person was thinking."),
    ),
    "slant-5": _DAY_5,
    "slant-5-home": _homework(
        phrase("Pupils defend one more claim, and show the rule to someone at home."),
        phrase("They can use someone at home as the doubter."),
        phrase("They can read their sentence to someone at home."),
        phrase("Ask who could explain the rule with a drawing."),
    ),
}
