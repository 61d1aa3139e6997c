"""This is the list of the page's features. The shell knows them only through it."""

from dothall_page.features.book import declaration as book
from dothall_page.features.classes import declaration as classes
from dothall_page.features.learners import declaration as learners
from dothall_page.features.lesson_editor import declaration as lesson_editor
from dothall_page.features.lesson_player import declaration as lesson_player
from dothall_page.features.pit import declaration as pit
from dothall_page.features.play import declaration as play
from dothall_page.features.play.routes import PlayRoute as HomeRoute
from dothall_page.features.practice import declaration as practice
from dothall_page.features.print import declaration as printing
from dothall_page.features.puzzles import declaration as puzzles
from dothall_page.features.reports import declaration as reports
from dothall_page.features.review import declaration as review
from dothall_page.features.rooms import declaration as rooms
from dothall_page.features.sharing import declaration as sharing
from dothall_page.features.teachers import declaration as teachers
from dothall_page.routing.reading import LINK_READERS

__all__ = ["FEATURES", "HomeRoute"]

# The order decides who is asked first. A puzzle's address may name a room, so rooms come after
# puzzles. Nobody is asked who they are until they have agreed to leave a room. Play takes any
# address that is left, and has the last word on where a visit starts.
FEATURES = (
    lesson_player.FEATURE,
    puzzles.FEATURE,
    pit.FEATURE,
    rooms.FEATURE,
    printing.FEATURE,
    learners.FEATURE,
    book.FEATURE,
    classes.FEATURE,
    lesson_editor.FEATURE,
    practice.FEATURE,
    reports.FEATURE,
    review.FEATURE,
    sharing.FEATURE,
    teachers.FEATURE,
    play.FEATURE,
)
LINK_READERS.extend(feature.read_link for feature in FEATURES if feature.read_link)
