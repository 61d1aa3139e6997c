"""A child or a teacher reads one of these sentences when the server says no."""

from typing import Literal

from dothall.core.words import phrase, say
from dothall.rooms.protocol import Error

#: "turned-away" comes as a view, and "lost" is for a command that could not be sent.
RefusalReason = Error | Literal["turned-away", "lost"]

_BUSY = phrase("The room server is too busy. Try again in a few minutes.")
OUT_OF_STEP = phrase("This page and its room server are different versions. Reload the page.")
_MOVED_ON = phrase("Something changed just then, so that did not count. Try again.")
_NOT_SAVED = phrase("The server could not save that, so it did not count. Try again.")

#: After one of these refusals, the page is no longer in the room.
FINAL_REFUSALS: dict[RefusalReason, str] = {
    "no-room": phrase("There is no room with that code. It may have closed."),
    "locked": phrase("The teacher has locked this class."),
    "full": phrase("That room is full."),
    "removed": phrase("The teacher has taken you out of this class."),
    "left": phrase("You have given up your seat."),
    "ended": phrase("This class has ended."),
    "bad-code": phrase("The room server does not know that game."),
    "wrong-key": phrase("That private link is not right. Copy all of it, and try again."),
    "which-card": phrase("Tap your picture."),
    "wrong-card": phrase("That card is not one of this class’s. Ask your teacher."),
    "turned-away": phrase("Your teacher did not let you in. Is that your picture?"),
    "damaged": phrase("The server cannot read that room. Please open a new one."),
    "server-full": _BUSY,
    "too-many-rooms": phrase("Too many rooms have been opened from this network today."),
    "too-many-guesses": phrase("Too many wrong codes have been tried here. A card still works."),
    "newer-room": _BUSY,
}
_WARNINGS: dict[RefusalReason, str] = {
    "lost": phrase("That did not get through. Check the Wi-Fi, and try again."),
    "storage": _NOT_SAVED,
    "failed": _NOT_SAVED,
    "malformed": OUT_OF_STEP,
    "too-big": OUT_OF_STEP,
    "too-fast": phrase("That was too fast. Wait a moment, and try again."),
    "paused": phrase("The class is paused, so that did not count."),
    "worn-out": phrase("This class has played all that it can. The teacher can open a new one."),
    "no-such-partner": phrase("No other pupil in this class has that card. Check it again."),
    "too-many-cards": phrase("A class has at most 80 pupils."),
    "too-many-lessons": phrase("Four lessons are open already. Close one first."),
    "bad-start": phrase("The start must be from now to 13 days ahead."),
    "too-few-snakes": phrase("More have entered than that. Add some snakes."),
    "entry-closed": phrase("This contest is full, or has started."),
    "not-qualified": phrase("That queue does not last long enough yet."),
}


def sentence_for(why: RefusalReason) -> str:
    """Return a refusal's sentence. Those with none come from a screen that was a moment behind."""
    return say(FINAL_REFUSALS.get(why) or _WARNINGS.get(why, _MOVED_ON))
