"""Each learner owns records of these kinds."""

import re
from collections.abc import Hashable, Set
from typing import Any

from dothall.core.words import say_count
from dothall.games.ariadne.step_book import top_levels
from dothall.work import TaskWork
from dothall_page.state.games.save_format import checked_game, checked_timeline
from dothall_page.state.progress import starred
from dothall_page.storage.kinds import (
    Counted,
    Entries,
    Kind,
    Owner,
    Place,
    contents,
    require,
    shaped,
    stamped,
    whole_number,
)


def _seed(name: str, value: Any) -> Any:
    require(re.fullmatch(r"[0-9]{1,11}", name))
    return whole_number(value)


def token(value: Any) -> Any:
    """Read a room's secret token. The pattern is the room protocol's."""
    require(re.fullmatch(r"[A-Za-z0-9_-]{22,64}", value))
    return value


def task_work(name: str, value: Any) -> Any:
    """Read the work on one task of a lesson, whose number is the entry's name."""
    require(re.fullmatch(r"1?[0-9]", name))
    TaskWork.read(value)
    return value


def more_edited(one: str, other: str) -> str:
    return max(one, other, key=lambda text: (TaskWork.read(text).edits, text))


def _book_entry(name: str, value: Any) -> Any:
    require(0 < whole_number(value) <= top_levels()[name])
    return value


def _stickers_and_stamps(entries: Entries) -> Set[Hashable]:
    return {name for name, level in entries.items() if level == top_levels()[name]}


def _positions(entries: Entries) -> Set[Hashable]:
    """Return a hash for each position that a move led to. Their moves would take quadratic room."""
    positions = set()
    for game in contents(entries).values():
        position = hash(game["board"])
        for move in game["moves"]:
            positions.add(position := hash((position, move)))
    return positions


_STARS = Counted(lambda n: say_count("{count} star", "{count} stars", n), starred, each_thing=True)
_IN_THE_BOOK = Counted(
    lambda n: say_count("{count} sticker or stamp", "{count} stickers and stamps", n),
    _stickers_and_stamps,
    each_thing=True,
)
_GAMES = Counted(lambda n: say_count("{count} game", "{count} games", n), _positions)
_LESSONS_BEGUN = Counted(
    lambda n: say_count("work on {count} lesson", "work on {count} lessons", n), dict.items
)

#: Marks are numbers that only go up. `state/progress.py` names them.
MARKS = Kind("marks", Owner.LEARNER, 1, lambda _, n: whole_number(n), max, counted=_STARS)
#: This has what each mark was before a link last brought stars, so that they can be taken back.
MARKS_BEFORE = Kind("marks-before", Owner.LEARNER, 1, stamped(shaped(int, int)), not_exported=True)
#: The Book of Steps has a number that only goes up for each way and gap: see `step_book.py`.
BOOK = Kind("book", Owner.LEARNER, 1, _book_entry, max, counted=_IN_THE_BOOK)
#: This is to the Book what MARKS_BEFORE is to the marks.
BOOK_BEFORE = Kind("book-before", Owner.LEARNER, 1, stamped(shaped(int, int)), not_exported=True)
SETTINGS = Kind("settings", Owner.LEARNER, 1, stamped(shaped(str)))
#: Each game that a person has moved in has a record, named by its seed. Each page that plays on
#: writes an entry of its own, so no way that the game went is written over.
SAVED_GAMES = Kind(
    "game", Owner.LEARNER, 1, stamped(checked_game), place=Place.ON_DEMAND, counted=_GAMES
)
#: Each record says where a tab had got to, with the games that its Undo runs back through.
TIMELINES = Kind("timeline", Owner.LEARNER, 1, stamped(checked_timeline))
#: This says when each seed for lessons was first used. The earliest is the learner's own.
SEEDS = Kind("seeds", Owner.LEARNER, 1, _seed, min)
#: This has, by a lesson's fingerprint, the seed that the learner chose after beginning it twice.
CHOSEN_SEEDS = Kind("chosen-seeds", Owner.LEARNER, 1, stamped(whole_number))
#: This is work on a lesson outside a class, in a record named FINGERPRINT.SEED.
WORK = Kind("work", Owner.LEARNER, 1, task_work, more_edited, counted=_LESSONS_BEGUN)
#: This is work that a class's server does not have yet, in a record named ROOM.NUMBER.SEED.
CLASS_WORK = Kind("class-work", Owner.LEARNER, 1, task_work, more_edited)
#: These are the tokens, by room, that the server has accepted as a player's.
SEATS = Kind("seats", Owner.LEARNER, 1, stamped(token, removable=True))
#: These tokens must not go in a child's file. One that the server has not yet accepted may be a
#: teacher's, and one in a class with work stands for whoever last showed a card on this tablet.
PASSES = Kind("passes", Owner.LEARNER, 1, stamped(token, removable=True), not_exported=True)
#: The loader shows this until Python is ready: see `shell/first_screen.py`.
FIRST_SCREEN = Kind(
    "first-screen", Owner.LEARNER, 1, stamped(shaped(dict)), place=Place.LOCAL, not_exported=True
)
