"""Doing a lesson from what is on the screen, on a `Tablet` or in a browser."""

import re

import dothall
from dothall.core.chance import Chance
from dothall.core.grid import Grid, name_of, point_named
from dothall.games.ariadne.tutorial import script_for
from tests.support.problem_answers import answer_from_the_screen, legs_on_the_screen
from tests.support.simulated_pupils import choice_for, number_for

_NOT_ANSWERS = ("Back", "Lesson", "Gallery", "Close", "Rules", "Full screen")
_NOT_ANSWERS += ("More", "Sound", "Read aloud")
#: Each sort of puzzle is known by a word on the screen. A pupil with a mistake makes the second.
_PUZZLES = {
    "two steps": ("b2-f2-c5-f7", "a1-a6-c2-g6"),
    "tilted square": ("c1-f2-e5-b4", "b1-d2-c4-a3"),
    "both threads": ("a1-b2-a2-b4-a4-d2", "a2-b2-b3-c4-b5-b1"),
}


class Hands:
    """A subclass gives `screen`, `html`, `line`, `buttons`, `press`, `tap` and `wait`."""

    def __init__(self, mistake=None):
        self.mistake, self._chance = mistake, Chance(f"hands/{mistake}")

    @property
    def position(self):
        return dothall.load(re.search(r'data-code="([^"]*)"', self.html)[1])

    def do_task(self):
        """Up to the button that leads on, which it returns."""
        for _ in range(300):
            if onward := {"Next task", "Done"} & {*self.buttons()}:
                return onward.pop()
            self.step()
        raise AssertionError(f"{self.screen} has no end: {self.line}")

    def do_lesson(self):
        while (onward := self.do_task()) != "Done":
            self.press(onward)
        self.press("Done")

    def step(self):
        getattr(type(self), "_" + self.screen.replace("-", "_"), Hands._press_anything)(self)

    def _press_anything(self):
        """Guess, on a screen that has no method here. A task that needs more must be given one."""
        self.press(self._chance.pick([b for b in self.buttons() if b not in _NOT_ANSWERS]))

    def _tutorial(self):
        for pillar in script_for((0, 0)).pillars:
            self.tap(name_of(pillar))
            self.wait()

    def _lab(self):
        self.press(next(one for one in ("Slide a triangle", "Grow", "B") if one in self.buttons()))

    def _type(self, step):
        line = self.line
        part = "across" if "many across" in line else "up" if "How many" in line else "sum"
        missed = "line sum missed" in self.html
        self.press(*str(number_for(part, step, None if missed else self.mistake)), "OK")

    def _questions(self):
        if "Next" in self.buttons():
            self.press("Next")
        else:
            self.answer_a_question()

    def answer_a_question(self):
        buttons, html = self.buttons(), self.html
        label = re.search(r'aria-label="(Step A goes[^"]*)"', html)[1]
        steps = [(*map(point_named, ends),) for ends in re.findall(r"from (\w+) to (\w+)", label)]
        mistake = None if "line missed" in html else self.mistake
        if "Rub out" in buttons and "1" in buttons:
            self._type(steps[0])
        elif "that beats A" in html:
            side = int(re.search(r'data-grid="(\d+)', html)[1])
            self.tap(choice_for("beat", Grid(side, side), steps, mistake).partition("-")[2])
        elif "The same" in buttons:
            self.press(choice_for("longer", None, steps, mistake).replace("same", "The same"))
        elif "C" in buttons:
            self.press(*choice_for("order", None, steps))
        else:
            self._press_anything()

    def _lesson_squares(self):
        wanted = "Measure a", "across × across + up ×"
        if "Where does it go" in self.line:
            wanted = "{} across, {} up".format(*legs_on_the_screen(self.html))
        self.press(next(label for label in self.buttons() if label.startswith(wanted)))

    def _problem(self):
        """Answer a part from what a screen reader is told, and otherwise by trial and error."""
        buttons, line, html = self.buttons(), self.line, self.html
        if "Next" in buttons:
            self.press("Next")
        elif "Gallery" in buttons and "line ended" in html:
            self.press("Gallery")
        elif "explaining" in html and "data-point" in html:
            stars = re.search(r"Follow the stars: (\w+)", line)
            self.tap(stars[1] if stars else "a1")
        elif answer := answer_from_the_screen(line, html, self.mistake):
            if isinstance(answer, str):
                self.press(*answer, "OK")
            else:
                for point in answer:
                    self.tap(name_of(point))
        elif shown := [label for label in buttons if f"Try this one: {label}" in line]:
            self.press(max(shown, key=len))
        elif "There is no such step" in buttons or "data-point" not in html:
            self._press_anything()
        else:
            moves = self.position.legal_moves()
            self.tap(next(move for move in moves if self.position.play(move).over))

    def _making(self):
        while "Undo" in self.buttons():
            self.press("Undo")
        puzzles = next(both for words, both in _PUZZLES.items() if words in self.line)
        self.tap(puzzles[bool(self.mistake)])
        self.press("Check it")

    def _lesson_puzzle(self):
        self.wait()
        if "Next puzzle" in self.buttons():
            self.press("Next puzzle")
        else:
            self.tap(dothall.solve(self.position).best_moves[0])

    def _lesson_game(self):
        if "thinking" in self.line:
            self.wait()
            return
        position = self.position
        self.tap(move := position.legal_moves()[0])
        while "Rub out" in self.buttons():
            self._type((position.threads[position.player][-1], point_named(move)))

    def _lesson_solitaire(self):
        if self.position.over:
            self.press("Table")
        else:
            self.tap(self.position.legal_moves()[0])

    def _lesson_table(self):
        self.press(re.search(r'class="stop"[^>]*><span>(?:<data[^>]*>)?([^<]*)', self.html)[1])

    def _lesson_guess(self):
        self.press("8", "That is my guess")


class TabletHands(Hands):
    def __init__(self, tablet, mistake=None):
        super().__init__(mistake)
        self.tablet = tablet

    def __getattr__(self, name):
        return getattr(self.tablet, name)
