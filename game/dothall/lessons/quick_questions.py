"""A teacher can put one of these questions about any board, or any picture in the Length Lab.

Its words are ours, so none of hers reach the server, and each pupil reads it in their language.
"""

from dothall.codes import load
from dothall.core.pictures.marks import suggestion
from dothall.core.pictures.shapes import DrawOptions
from dothall.core.position import Position
from dothall.core.words import say
from dothall.lab.lab import GRID, Lab
from dothall.lab.picture import draw_lab
from dothall.questions.steps_picture import Figure, describe
from dothall.registry import GAMES
from dothall.tasks.boards import scene_of_game, still_figure
from dothall.tasks.kinds.lab import which_is_longer
from dothall.tasks.scenes import Poll


def read_picture(code: str) -> Lab | Position:
    """Return what a Lab's code or a game's holds, or raise BadCode."""
    return Lab.read(code) if code.strip().lower().startswith("lab:") else load(code)


def quick_questions(picture: Lab | Position, notation: str) -> dict[str, Poll]:
    """Return the questions that suit a picture, by the names that a class stores."""
    if isinstance(picture, Lab):
        figure = Figure(GRID, draw_lab(picture, DrawOptions(notation=notation)))
        aloud = _do_you_agree(figure, describe(picture.steps))
        return {"longer": which_is_longer(picture, notation), "agree": aloud}
    scene, questions = scene_of_game([picture]), {}
    if picture.players > 1 and not picture.over:
        sides = {str(seat): GAMES[picture.game].guide.side(seat) for seat in range(picture.players)}
        asking = f"{scene.caption} {say('Who will win?')}"
        questions["winner"] = Poll(asking, sides, scene.figure, scene.description)
        questions["win"] = _can_they_win(picture, sides[str(picture.player)], scene.description)
    return questions | {"agree": _do_you_agree(scene.figure, scene.description)}


def _do_you_agree(figure: Figure, description: str) -> Poll:
    choices = {"yes": say("Yes"), "no": say("No"), "unsure": say("Not sure")}
    return Poll(say("Listen to your teacher. Do you agree?"), choices, figure, description)


def _can_they_win(position: Position, name: str, description: str) -> Poll:
    guide, figure = GAMES[position.game].guide, still_figure(position)
    wins = (m for m in position.legal_moves() if position.play(m).winners == (position.player,))
    move = next(wins, "")
    marks = [suggestion(guide.course(position, move))] if move else []
    verdict = say("The move to the star wins.") if move else say("No move wins at once.")
    return Poll(
        say("Can {name} win with one move?", name=name),
        {"yes": say("Yes"), "no": say("No")},
        figure,
        description,
        "yes" if move else "no",
        lambda *_: (verdict, Figure(position, [*figure.shapes, *marks])),
    )
