"""These records hold work on lessons that belongs to no learner of this browser."""

from dothall_page.state.records.learner import more_edited, task_work
from dothall_page.storage.kinds import Kind, Owner, Place, shaped, stamped

#: A record named FINGERPRINT.PUPIL holds hand-in codes that a learning platform has not given back.
#: An entry is named ACTIVITY.sent.CHECKSUM, or ACTIVITY.here.CHECKSUM if it was never sent.
UNSENT = Kind("unsent", Owner.DEVICE, 1, stamped(shaped(str)))
#: This holds a teacher's own tries at a lesson's tasks, and is named as a learner's work is.
TRIED_WORK = Kind("tried-work", Owner.TAB, 1, task_work, more_edited, place=Place.TAB)
