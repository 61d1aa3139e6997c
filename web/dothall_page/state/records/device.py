"""These records belong to this browser or this tab, and so go in no file."""

from dothall_page.state.records.learner import token
from dothall_page.state.records.teacher import class_entry
from dothall_page.storage.kinds import Kind, Owner, Place, shaped, stamped, whole_number

#: This has, by id, each learner's picture ("" until they pick one) and when they came.
LEARNERS = Kind("learners", Owner.DEVICE, 1, stamped(shaped(str, int)))
#: This has, by the id of each learner who was reset, the id that took its place. A learner who was
#: removed has their own id again.
RETIRED = Kind("retired", Owner.DEVICE, 1, stamped(shaped(str)))
#: `id` is the learner who played last, and `cleared` is the one that the last clearing left.
LAST_LEARNER = Kind("last-learner", Owner.DEVICE, 1, stamped(shaped(str)))
#: This has, by room, the learner who last ran that class here and the name of its record.
CONTROL = Kind("control", Owner.DEVICE, 1, stamped(shaped(str, str)))
#: This has, by learner, the class that their visits open on, or "" if none of theirs is running.
OPENS_ON = Kind("opens-on", Owner.DEVICE, 1, stamped(shaped(str)))
#: This has, by learner, the class that they last joined here as a pupil, or "" if it has gone.
PUPILS = Kind("pupils", Owner.DEVICE, 1, stamped(shaped(str)))
#: Each class's record has, by member, the `made_as` of the place that the teacher has named.
PLACES = Kind("places", Owner.DEVICE, 1, stamped(whole_number))
#: This says, by room, whether the private link or file was kept since the names last changed.
LINKS_KEPT = Kind("links-kept", Owner.DEVICE, 1, stamped(shaped(bool)))
#: This has, for each of the teacher's records, a checksum of the text that was last in a file.
COPIED = Kind("copied", Owner.DEVICE, 1, stamped(shaped(str)))
#: This has, for each key of an earlier release, its checksum when it was last migrated. The stamp
#: counts how often it has been migrated.
MIGRATED = Kind("moved", Owner.DEVICE, 1, stamped(whole_number))
#: This tells the loader about the browser's learners: see `shell/first_screen.py`.
VISITORS = Kind("visitors", Owner.DEVICE, 1, stamped(shaped(dict)), place=Place.LOCAL)

#: `id` is the learner at this tab, once they have said so, and until then it is `assumed`.
#: `asked` is there while the page waits to be told.
PLAYING = Kind("playing", Owner.TAB, 1, stamped(shaped(str)), place=Place.TAB)
#: `id` is the `cleared` of LAST_LEARNER for which this tab last forgot its own records.
TAB_CLEARED = Kind("tab-cleared", Owner.TAB, 1, stamped(shaped(str)), place=Place.TAB)
#: `hidden` is there while a teacher has Names off.
NAMES_HIDDEN = Kind("names-hidden", Owner.TAB, 1, stamped(shaped(bool)), place=Place.TAB)
#: This has the token and names that came in a private link, in a record named by the room.
BORROWED = Kind("borrowed", Owner.TAB, 1, class_entry, place=Place.TAB)
#: `fingerprint` is the lesson that the editor is in the middle of.
DRAFT = Kind("draft", Owner.TAB, 1, stamped(shaped(str)), place=Place.TAB)
#: This is the list of names or codes that a teacher is in the middle of checking, by its screen.
PASTED = Kind("pasted", Owner.TAB, 1, stamped(shaped(str)), place=Place.TAB)
#: This is a frame's own history: see `shell/frame_history.py`.
FRAME_HISTORY = Kind("frame-history", Owner.TAB, 1, stamped(shaped(str)), place=Place.TAB)
#: This holds one token, by its room, for a frame that can store nothing else.
LAST_SEAT = Kind(
    "last-seat", Owner.TAB, 1, lambda _, value: token(value), max, place=Place.WINDOW_NAME
)
