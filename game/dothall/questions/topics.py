"""This module lists the kinds of question and their levels."""

from dothall.core.words import phrase

#: Each line names a file in `kinds/`, and gives a short title and a full one. The titles are here
#: because the map shows them before those files have been downloaded.
TOPICS = {
    "count": (phrase("Count"), phrase("Count across and up")),
    "sum": (phrase("Tiles"), phrase("Work out the tiles")),
    "longer": (phrase("Longer"), phrase("Which is longer?")),
    "order": (phrase("Order"), phrase("Put them in order")),
    "beat": (phrase("Beat it"), phrase("Just beat this step")),
}
LEVELS = (1, 2, 3)
#: A level is passed once this many of its questions have been right first time.
TO_PASS = 3
