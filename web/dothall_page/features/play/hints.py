"""The coach's answers are here, apart from it, because they need the search to be downloaded."""

from collections.abc import Mapping

from dothall import Unsolved
from dothall.best_scores import record_for
from dothall.core.chance import Chance
from dothall.core.grid import move_points
from dothall.core.pausable import Pausable
from dothall.core.pictures.marks import coordinates, quarter_holding, suggestion
from dothall.core.position import Position
from dothall.core.search.perfect_play import best_move
from dothall.core.words import say
from dothall.registry import GAMES
from dothall_page.features.play.note import Note
from dothall_page.state.own_records import own_record


def hints_for(position: Position) -> Pausable[list[Note]]:
    guide, solver = GAMES[position.game].guide, GAMES[position.game].quick_solver
    try:
        value, move = yield from best_move(solver(position.grid), position, Chance(position.code))
    except Unsolved:
        return [Note(say("There are too many moves to check yet. Ask again later."), is_hint=False)]
    if position.score is not None:
        verdict = say("You can still make {score}.", score=guide.score_words(value))
    elif value < 0:
        advice = say("Undo, or hope for a slip!")
        return [Note(say("There is no sure win from here."), advice, is_hint=False)]
    else:
        verdict = say("There is a win from here!") if value else say("You can force a draw.")
    again = say("Tap Hint again for more.")
    area = quarter_holding(position.grid, move_points(move)[-1])
    star = coordinates(position.grid), suggestion(guide.course(position, move))
    return [
        Note(verdict, again),
        Note(say("Look in the shaded part."), again, (area,)),
        Note(say("Try the star: {move}.", move=move), marks=star),
    ]


def record_note(position: Position, progress: Mapping[str, int]) -> Note:
    record = record_for(position)
    if not record:
        return Note(say("There is no record for this board yet. Set one!"), is_hint=False)
    if own := own_record(progress, position.board):
        score = GAMES[position.game].guide.score_words(own.score or 0)
        ours = say("Our computer only found {number}.", number=record.score)
        return Note(say("The record is yours: {score}!", score=score), ours, is_hint=False)
    standing = say("The record: {record}.", record=record.standing)
    if record.published:
        standing = f"{record.standing}."
    question = say("This is an open question. Can you beat it?") if record.open else ""
    return Note(standing, question, is_hint=False, has_example=True)


def praise_for(finished: Position, progress: Mapping[str, int]) -> str:
    """Return praise for a game that equals the record, or else an empty string."""
    record = record_for(finished)
    if not record or finished.score != record.score or own_record(progress, finished.board):
        return ""
    if record.open:
        return say("That equals the best score that we know of!")
    if record.published:
        return say("That equals the published record!")
    return say("That equals the record. Nobody can do better!")
